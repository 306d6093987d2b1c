"""tfwizard's practice package. This is not TensorFlow."""

from typing import List

from tfwizard_practice_shapes import Matrix, columns, shape

from . import _native


def matmul(left: Matrix, right: Matrix) -> List[List[float]]:
    """Multiply two matrices given as rows."""
    if shape(left)[1] != shape(right)[0]:
        raise ValueError(f"cannot multiply {shape(left)} by {shape(right)}")
    return [[_native.dot(list(row), column) for column in columns(right)] for row in left]


def self_test() -> int:
    """Check every kernel against a plain loop, and return how many there are."""
    return _native.self_test()


def instruction_sets() -> List[str]:
    """Name the instruction sets that the compiler was allowed to use."""
    return _native.instruction_sets().split()


def cuda_capabilities() -> List[str]:
    """Name the compute capabilities that the CUDA kernel was compiled for."""
    return [f"{number / 100:.1f}" for number in _native.cuda_architectures()]


def square_on_gpu(values: List[float]) -> List[float]:
    """Square each value on the GPU, or raise RuntimeError with the reason."""
    return _native.square_on_gpu(values)
