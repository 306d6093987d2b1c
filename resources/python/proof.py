"""What the smoke tests share. They run on Python 3.5 too."""

import json
import os
import sys
import time
from typing import Any, Callable, Dict

WANTS_GPU = "--gpu" in sys.argv
GPU_FILTERS = ["CUDA_VISIBLE_DEVICES", "HIP_VISIBLE_DEVICES", "ROCR_VISIBLE_DEVICES"]

# TensorFlow would take all the memory of every card, and others may be using them.
os.environ["TF_FORCE_GPU_ALLOW_GROWTH"] = "true"


def best_seconds(work: Callable[[], object]) -> float:
    """Time the quickest of several runs, after one to warm up. An unoptimized build gets just one."""
    work()
    times = []  # type: list[float]
    while len(times) < 5 and sum(times) < 3:
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def try_gpu(report: Dict[str, Any], on_gpu: Callable[[], Any], on_cpu: Callable[[], Any]) -> None:
    """Report either the times of a number that both devices agree on, or why the GPU did not compute it."""
    report["built_for_gpu"] = True
    try:
        found, expected = on_gpu(), on_cpu()
        if not abs(found - expected) <= 0.01 * abs(expected):
            raise ArithmeticError("the GPU computed " + str(found) + ", and the CPU " + str(expected))
        report["gpu"] = {"seconds": best_seconds(on_gpu), "cpu_seconds": best_seconds(on_cpu)}
    except Exception as error:  # each release has its own classes
        report["gpu_problem"] = str(error).strip().split("\n")[0]
        report["gpus_hidden_by"] = [name for name in GPU_FILTERS if os.environ.get(name) in {"", "-1"}]
        print("The GPU is not used: " + report["gpu_problem"])


def finish(report: Dict[str, Any]) -> None:
    """Print the report, as the last line."""
    print("\ntfwizard-report: " + json.dumps(report))
