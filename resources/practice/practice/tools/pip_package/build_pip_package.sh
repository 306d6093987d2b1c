#!/bin/bash
# Usage, from the workspace's root: build_pip_package OUTPUT_FOLDER [--project_name NAME]
set -euo pipefail

# shellcheck source=/dev/null
source tools/python_bin_path.sh
exec "$PYTHON_BIN_PATH" "$0.runfiles/tfwizard_practice/practice/tools/pip_package/make_wheels.py" "$@"
