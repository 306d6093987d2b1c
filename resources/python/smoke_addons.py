"""Prove that the custom ops of the installed Addons load. The last line printed is the report."""

import json
import sys
from pathlib import Path

import tensorflow as tf
import tensorflow_addons

libraries = sorted(Path(tensorflow_addons.__file__).parent.glob("custom_ops/**/*.so"))
if not libraries:
    sys.exit("ImportError: the wheel holds no custom op library")
for library in libraries:
    tf.load_op_library(str(library))

report = {"summary": "TensorFlow " + tf.__version__ + " loaded the op libraries: " + str(len(libraries))}
print("tfwizard-report: " + json.dumps(report))
