"""What building again after one edit takes, beside the same Bazel command on the same warm server."""

import argparse
import json
import statistics
import subprocess
import time
from pathlib import Path

import workloads

ROUNDS = 5


def seconds_after_edit(
    source: Path, command: list[str], folder: str | None = None, environment: dict[str, str] | None = None
) -> float:
    """Add a comment to the source, and time the command."""
    with source.open("a") as file:
        file.write(f"// {time.time()}\n")
    started = time.monotonic()
    subprocess.run(command, check=True, capture_output=True, cwd=folder, env=environment)
    return time.monotonic() - started


def main() -> None:
    """Build once, then time both in turn. The source is put back afterwards."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cli", type=Path, default=workloads.ROOT / "build/bin/tfwizard-cli")
    parser.add_argument("source", type=Path, help="the C++ file to edit")
    parser.add_argument("choices", nargs=argparse.REMAINDER, help="the flags of `tfwizard-cli build`")
    arguments = parser.parse_args()

    build = [str(arguments.cli), "build", *arguments.choices]
    subprocess.run(build, check=True, capture_output=True)
    plan = json.loads(subprocess.run([*build, "--dry-run", "--json"], check=True, capture_output=True).stdout)
    bazel = next(step for step in plan["steps"] if step["kind"] == "build")["commands"][0]
    bare = [bazel["program"], *(word for word in bazel["arguments"] if "build_event" not in word)]

    original = arguments.source.read_bytes()
    ours, theirs = [], []
    try:
        for _ in range(ROUNDS):
            ours.append(seconds_after_edit(arguments.source, build))
            Path(bazel["environment"]["TMPDIR"]).mkdir(exist_ok=True)
            theirs.append(seconds_after_edit(arguments.source, bare, bazel["folder"], bazel["environment"]))
    finally:
        arguments.source.write_bytes(original)
    for name, times in (("tfwizard", ours), ("bare Bazel", theirs)):
        print(f"{name}: {statistics.median(times):.2f} s ({min(times):.2f} to {max(times):.2f})")


if __name__ == "__main__":
    main()
