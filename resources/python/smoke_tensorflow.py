"""Prove that the installed TensorFlow computes and learns, and time it."""

import sys
from typing import Any, Callable

import proof
import tensorflow as tf

if tf.__version__.startswith("1."):
    tf.compat.v1.enable_eager_execution()
tf.config.set_soft_device_placement(False)


def matrix_product() -> tf.Tensor:
    """Two matrices of a million numbers each."""
    matrix = tf.fill([1024, 1024], 0.5)
    return tf.matmul(matrix, matrix)


def convolution() -> tf.Tensor:
    """A layer of an image model."""
    return tf.nn.conv2d(tf.fill([8, 56, 56, 64], 0.5), tf.fill([3, 3, 64, 64], 0.25), [1, 1, 1, 1], "SAME")


def on(kind: str, *works: Callable[[], Any]) -> float:
    """Add up the means of the results, each of which that kind of device must have computed."""
    total = 0.0
    with tf.device("/" + kind + ":0"):
        for work in works:
            result = work()
            if kind not in result.device:
                raise RuntimeError("it ran on " + result.device)
            total += float(tf.reduce_mean(result).numpy())
    return total


def trained_slope() -> float:
    """Fit a line through points that lie on y = 3x, by gradient descent."""
    points = tf.constant([[1.0], [2.0], [3.0]])
    slope = tf.Variable([[0.0]])
    for _ in range(40):
        with tf.GradientTape() as tape:
            loss = tf.reduce_mean(tf.square(tf.matmul(points, slope) - 3 * points))
        slope.assign_sub(0.05 * tape.gradient(loss, slope))
    return float(slope.numpy()[0][0])


with tf.device("/CPU:0"):
    sums = tf.nn.conv2d(tf.reshape(tf.range(9.0), [1, 3, 3, 1]), tf.ones([2, 2, 1, 1]), [1, 1, 1, 1], "VALID")
    learned = trained_slope()
    product = tf.matmul([[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]).numpy().tolist()
if product != [[19, 22], [43, 50]]:
    sys.exit("ArithmeticError: a matrix product came out as " + str(product))
if sums.numpy().flatten().tolist() != [8, 12, 20, 24]:
    sys.exit("ArithmeticError: a convolution came out as " + str(sums.numpy().flatten()))
if not abs(learned - 3) < 0.01:
    sys.exit("ArithmeticError: training found a slope of " + str(learned) + " instead of 3")

report = {
    "summary": "TensorFlow " + tf.__version__ + " computed the right results and trained a small model",
    "version": "TensorFlow " + tf.__version__,
    "seconds": {
        "matmul": proof.best_seconds(lambda: on("CPU", matrix_product)),
        "conv2d": proof.best_seconds(lambda: on("CPU", convolution)),
    },
}
if proof.WANTS_GPU or tf.test.is_built_with_cuda() or getattr(tf.test, "is_built_with_rocm", bool)():
    proof.try_gpu(
        report, lambda: on("GPU", matrix_product, convolution), lambda: on("CPU", matrix_product, convolution)
    )
proof.finish(report)
