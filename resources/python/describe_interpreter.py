"""Print what a build needs to know about this interpreter. Runs on Python 2.7 too, and imports no package."""

import json
import os
import site
import sys
import sysconfig

folders = getattr(site, "getsitepackages", lambda: [sysconfig.get_path("purelib")])()
folders += os.environ.get("PYTHONPATH", "").split(os.pathsep)

packages = {}
for folder in reversed([path for path in sys.path if os.path.isdir(path) and os.access(path, os.R_OK)]):
    for entry in os.listdir(folder):
        stem, extension = os.path.splitext(entry)
        if extension in (".dist-info", ".egg-info"):
            parts = stem.split("-")
            packages[parts[0].lower().replace(".", "_")] = "".join(parts[1:2])

description = {
    "version": ".".join(str(part) for part in sys.version_info[:3]),
    "prefix": sys.prefix,
    "libraries": sorted({folder for folder in folders if os.path.isdir(folder)}),
    "headers": os.path.exists(os.path.join(sysconfig.get_path("include"), "Python.h")),
    "header_folder": sysconfig.get_path("include"),
    "venv": os.path.exists(os.path.join(sysconfig.get_path("stdlib"), "ensurepip", "__init__.py")),
    "packages": packages,
    "folders": [path for path in sys.path if os.path.isdir(path)],
}
sys.stdout.write("\n" + json.dumps(description) + "\n")
