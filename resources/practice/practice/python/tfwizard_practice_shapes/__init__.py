"""Matrix helpers, packed apart so that the practice wheel has a requirement to install."""

from typing import List, Sequence, Tuple

Matrix = Sequence[Sequence[float]]


def shape(matrix: Matrix) -> Tuple[int, int]:
    """Count the rows and columns."""
    widths = {len(row) for row in matrix}
    if len(widths) != 1:
        raise ValueError("a matrix needs rows of one length")
    return len(matrix), widths.pop()


def columns(matrix: Matrix) -> List[List[float]]:
    """Transpose."""
    return [list(column) for column in zip(*matrix)]
