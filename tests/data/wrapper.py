"""Runs a command as its child and passes on the status, as TensorFlow's nvcc wrapper does."""

import subprocess
import sys

sys.exit(1 if subprocess.call(sys.argv[1:]) else 0)
