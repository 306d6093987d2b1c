"""Builds with a flooding log, random pauses, throttle changes and killed windows. Run it under xvfb-run."""

import argparse
import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import workloads

LINES = 4000
STEPS = 660  # about five minutes


def watches_the_living(descriptor: Path) -> bool:
    """Whether it is one that the supervisor keeps on a process for as long as that lives."""
    try:
        about = str(descriptor.readlink()) + (descriptor.parents[1] / "fdinfo" / descriptor.name).read_text()
    except OSError:  # closed meanwhile
        return True
    watched = re.search(r"^/proc/(\d+)/statm|^Pid:\s+(\d+)", about, re.MULTILINE)
    return watched is not None and Path("/proc", watched[1] or watched[2]).exists()


@dataclass(frozen=True)
class Usage:
    """What one process holds. Descriptors on living processes vary with the jobs, and are not counted."""

    megabytes: float
    descriptors: int

    @staticmethod
    def of(pid: int) -> "Usage":
        """Read it from /proc."""
        private = re.findall(r"RssAnon:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[0]
        return Usage(int(private) / 1024, sum(not watches_the_living(one) for one in Path(f"/proc/{pid}/fd").iterdir()))


def is_flat(name: str, series: list[Usage]) -> bool:
    """Compare the second quarter, when caches have filled, with the last."""
    quarter = len(series) // 4
    early, late = series[quarter : 2 * quarter], series[-quarter:]
    memory = [max(one.megabytes for one in part) for part in (early, late)]
    descriptors = [min(one.descriptors for one in part) for part in (early, late)]
    print(f"  {name}: {memory[0]:.1f} then {memory[1]:.1f} MB, {descriptors[0]} then {descriptors[1]} descriptors")
    return memory[1] < memory[0] * 1.2 + 2 and descriptors[1] <= descriptors[0] + 2


def survivors(home: Path) -> list[str]:
    """The processes that were started with this home folder."""
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        try:
            if f"HOME={home}\0".encode() in (process / "environ").read_bytes():
                found.append((process / "comm").read_text().strip())
        except OSError:
            continue
    return found


def soak(programs: Path, home: Path, steps: int, rng: random.Random) -> bool:
    """Torment one build, and say whether all held."""
    environment = {**os.environ, "HOME": str(home), "PATH": "/usr/bin:/bin"}
    environment = {name: value for name, value in environment.items() if not name.startswith(("XDG_", "DBUS_"))}

    def cli(*words: str) -> dict[str, Any]:
        command = [str(programs / "tfwizard-cli"), *words, "--json"]
        return dict(json.loads(subprocess.run(command, env=environment, capture_output=True, check=False).stdout))

    def window() -> subprocess.Popen[bytes]:
        return subprocess.Popen([programs / "tfwizard"], env=environment, stderr=subprocess.DEVNULL)

    folder = home / "workspace"
    folder.mkdir()
    flood = f'seq -f "$0 %g a.cc:1:1: warning: unused [-Wunused]" {LINES}; sleep 2; touch "$1"'
    workloads.write_steps(folder, [["/bin/sh", "-c", flood, f"s{index}"] for index in range(steps)])

    state = cli("build", "--source", str(folder), "--target", "//:all_steps", "--jobs", "3", "--detach")
    kept, victim = window(), window()
    series: dict[str, list[Usage]] = {"supervisor": [], "window": []}
    while state["status"] in ("running", "paused"):
        try:
            series["supervisor"].append(Usage.of(state["supervisor_pid"]))
        except (OSError, IndexError):  # it has just ended
            break
        series["window"].append(Usage.of(kept.pid))
        choice = rng.random()
        if state["status"] == "paused" or choice < 0.15:
            cli("resume" if state["status"] == "paused" else "pause")
        elif choice < 0.5:
            cli("throttle", "--jobs", str(rng.randint(1, 4)), "--memory-limit", f"{rng.randint(4, 8)}G")
        elif choice < 0.7:
            victim.kill()
            victim.wait()
            victim = window()
        time.sleep(rng.uniform(0.5, 4))
        state = cli("runs", state["id"])
    for process in (kept, victim):
        process.kill()
        process.wait()
    time.sleep(2)

    state = cli("runs", state["id"])
    with Path(state["log"]).open("rb") as log:
        lines = [match[0] for line in log if (match := re.search(rb"s\d+ \d+ a\.cc", line))]
    left = survivors(home)
    print(
        f"{state['status']}: {len(lines)} lines, {len(set(lines))} different, of {steps * LINES}; left running: {left}"
    )
    flat = [is_flat(name, usage) for name, usage in series.items()]
    return state["status"] == "succeeded" and len(lines) == len(set(lines)) == steps * LINES and not left and all(flat)


def main() -> None:
    """Run builds until the time is up."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--programs", type=Path, default=workloads.ROOT / "build/bin")
    parser.add_argument("--minutes", type=float, default=30)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    rng = random.Random(arguments.seed)
    started = time.monotonic()
    held = []
    while time.monotonic() - started < arguments.minutes * 60:
        with tempfile.TemporaryDirectory() as home:
            held.append(soak(arguments.programs.resolve(), Path(home), STEPS, rng))
    print(f"{sum(held)} of {len(held)} builds held, in {(time.monotonic() - started) / 60:.0f} minutes")
    sys.exit(0 if all(held) else 1)


if __name__ == "__main__":
    main()
