"""Prove that the installed practice wheel computes. The last line printed is the report."""

import json
import sys

import tfwizard_practice as practice

product = practice.matmul([[1, 2], [3, 4]], [[5, 6], [7, 8]])
if product != [[19, 22], [43, 50]]:
    sys.exit(f"ArithmeticError: a matrix product came out as {product}")

report = {
    "summary": f"{practice.self_test()} kernels computed the right result",
    "instruction_sets": practice.instruction_sets(),
    "capabilities": practice.cuda_capabilities(),
}
print("tfwizard-report: " + json.dumps(report))
