#!/bin/bash
# Like Addons' own script, this takes plain `python` from the PATH.
set -euo pipefail

stage=$(mktemp -d)
cp -r tensorflow_addons "$stage"
cp bazel-bin/_triple.so "$stage/tensorflow_addons/custom_ops"
cd "$stage"
python -c 'import setuptools
setuptools.setup(name="tensorflow_addons", version="0.23.0", packages=["tensorflow_addons"],
                 package_data={"": ["custom_ops/*.so"]})' --quiet bdist_wheel --dist-dir "$1"
