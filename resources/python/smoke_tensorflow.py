"""Prove that the installed TensorFlow computes. The last line printed is the report."""

import json
import sys

import tensorflow as tf

result = tf.matmul([[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]])
product = (result.numpy() if tf.executing_eagerly() else tf.compat.v1.Session().run(result)).tolist()
if product != [[19, 22], [43, 50]]:
    sys.exit("ArithmeticError: a matrix product came out as " + str(product))

report = {"summary": "TensorFlow " + tf.__version__ + " computed the right result"}
print("tfwizard-report: " + json.dumps(report))
