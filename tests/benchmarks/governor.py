"""The governor's benchmark: real Bazel under a real memory limit, with its baselines in the same run.

It needs root, for the cgroups, and about an hour on 2 cores.
"""

import argparse
import itertools
import json
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import workloads
from harness import Bench, Outcome

LIMIT = 4096
AMPLE = 16384
JOBS = 8


@dataclass(frozen=True)
class Plan:
    """How much to measure."""

    bench: Bench
    seed: int
    mixes: int
    rounds: int

    @contextmanager
    def workspace(self) -> Iterator[Path]:
        """An empty folder."""
        with tempfile.TemporaryDirectory(dir=self.bench.home) as folder:
            yield Path(folder)


def say(text: str) -> None:
    """Report at once, since the whole takes long."""
    print(text, flush=True)


def summarize(title: str, outcomes: list[Outcome]) -> None:
    """Report survival and what it cost."""
    say(
        f"{title}: {sum(one.finished for one in outcomes)} of {len(outcomes)} finished, "
        f"{sum(one.oom_kills for one in outcomes)} kernel OOM kills, "
        f"{sum(one.evictions for one in outcomes)} evictions, "
        f"{sum(one.restarts for one in outcomes)} restarts, {sum(one.lost_seconds for one in outcomes):.0f} s of work "
        f"lost, {sum(one.seconds for one in outcomes):.0f} s in all"
    )


def survival(plan: Plan) -> None:
    """Govern the mixes that plain --jobs=8 does not survive; every fourth also wrapped, and without eviction."""
    plain: list[Outcome] = []
    wrapped: list[Outcome] = []
    unevicted: list[Outcome] = []
    for seed in itertools.count(plan.seed):
        if len(plain) == plan.mixes:
            say(f"seeds {plan.seed} to {seed - 1}; plain Bazel survived the other {seed - plan.seed - plan.mixes}")
            break
        with plan.workspace() as folder, plan.workspace() as behind_python:
            workloads.mix(folder, seed)
            if plan.bench.bare(folder, LIMIT, JOBS).oom_kills == 0:
                continue
            plain.append(plan.bench.governed(folder, LIMIT, JOBS))
            say(f"  seed {seed}: {plain[-1]}")
            if len(plain) % 4 == 1:
                workloads.mix(behind_python, seed, wrapped=True)
                wrapped.append(plan.bench.governed(behind_python, LIMIT, JOBS))
                unevicted.append(plan.bench.governed(folder, LIMIT, JOBS, "--set", "eviction=no"))
    summarize("Governed, no history", plain)
    summarize("Through a Python wrapper", wrapped)
    summarize("With eviction off", unevicted)


def best_fixed_jobs(bench: Bench, folder: Path) -> tuple[int, Outcome]:
    """Raise --jobs until the build dies or stops getting faster."""
    best = (2, bench.bare(folder, LIMIT, 2))
    for jobs in range(3, JOBS + 1):
        outcome = bench.bare(folder, LIMIT, jobs)
        if not outcome.finished or outcome.seconds >= best[1].seconds:
            break
        best = (jobs, outcome)
    return best


def speed(plan: Plan, title: str, write: Callable[[Path, int], None], ample_jobs: int) -> None:
    """One seed a round, with every contender interleaved in it."""
    bench = plan.bench
    rounds: list[dict[str, Outcome]] = []
    for seed in range(plan.seed, plan.seed + plan.rounds):
        with plan.workspace() as folder:
            write(folder, seed)
            jobs, fixed = best_fixed_jobs(bench, folder)
            rounds.append(
                {
                    "best fixed": fixed,
                    "governed": bench.governed(folder, LIMIT, JOBS),
                    "peaks known": bench.governed(folder, LIMIT, JOBS, remember=True),
                    "one job": bench.bare(folder, LIMIT, 1),
                    "ample bare": bench.bare(folder, AMPLE, ample_jobs),
                    "ample governed": bench.governed(folder, AMPLE, ample_jobs),
                }
            )
        times = ", ".join(
            f"{name} {one.seconds:.1f} s{'' if one.finished else ' FAILED'}" for name, one in rounds[-1].items()
        )
        say(f"  {title}, seed {seed}, best fixed is --jobs={jobs}: {times}")
    for baseline, contender in (
        ("one job", "governed"),
        ("best fixed", "governed"),
        ("peaks known", "governed"),
        ("ample bare", "ample governed"),
    ):
        ratios = [
            one[baseline].seconds / one[contender].seconds
            for one in rounds
            if one[baseline].finished and one[contender].finished
        ]
        spread = f"{statistics.median(ratios):.2f}x ({min(ratios):.2f} to {max(ratios):.2f})" if ratios else "no result"
        say(f"{title}: speed of {contender} against {baseline}: {spread}, {len(ratios)} rounds")
    summarize(f"{title}, governed", [one["governed"] for one in rounds])


def cpu_seconds(pid: int) -> float:
    """A process's own CPU time."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def overhead(plan: Plan) -> None:
    """Measure the supervisor while it watches 64 running actions."""
    bench = plan.bench

    def state(*command: str) -> dict[str, list[dict[str, bool]]]:
        return dict(json.loads(subprocess.run(command, env=bench.environment, capture_output=True, check=True).stdout))

    with plan.workspace() as folder:
        workloads.sleepers(folder, 64)
        started = state(*bench.build_command(folder, AMPLE, 64, "--detach"))
        pid = int(str(started["supervisor_pid"]))
        while (
            sum(not one["held"] for one in state(str(bench.cli), "runs", str(started["id"]), "--json")["actions"]) < 64
        ):
            time.sleep(1)
        before = cpu_seconds(pid)
        time.sleep(20)
        share = (cpu_seconds(pid) - before) / 20
        status = dict(
            line.split(":")
            for line in Path(f"/proc/{pid}/status").read_text().splitlines()
            if line.startswith(("Vm", "Rss"))
        )
        state(str(bench.cli), "stop", "--json")
    say(
        f"Supervisor with 64 actions: {share:.1%} of a core; "
        f"peak resident {status['VmHWM'].strip()}, private {status['RssAnon'].strip()}"
    )


def shape(plan: Plan) -> None:
    """Build a generated workspace of TensorFlow's shape in 8 GB."""
    with plan.workspace() as folder:
        workloads.tensorflow_shaped(folder, plan.seed)
        say(f"TensorFlow's shape, generated: {plan.bench.governed(folder, 8192, JOBS)}")


PARTS: dict[str, Callable[[Plan], None]] = {
    "survival": survival,
    "paced": lambda plan: speed(plan, "paced", workloads.paced, JOBS),
    "g++": lambda plan: speed(plan, "g++", workloads.compiles, os.cpu_count() or 1),
    "overhead": overhead,
    "shape": shape,
}


def main() -> None:
    """Run the chosen parts."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=PARTS, help="run just this part; repeatable")
    parser.add_argument("--cli", type=Path, default=workloads.ROOT / "build/bin/tfwizard-cli")
    parser.add_argument("--bazel", type=Path, default=Path("/usr/bin/bazel"), help="Bazel 4 to 6")
    parser.add_argument("--seed", type=int, default=int(time.time()) % 100000, help="default: a fresh one")
    parser.add_argument("--mixes", type=int, default=20)
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    if os.geteuid() != 0:
        parser.error("only root can make the memory cgroups")
    with tempfile.TemporaryDirectory() as home:
        bench = Bench(arguments.cli.resolve(), arguments.bazel, Path(home))
        with Plan(bench, 0, 0, 0).workspace() as folder:  # Bazel unpacks itself on first use
            workloads.write_allocations(folder, [workloads.Allocation(1, 0)])
            if not bench.bare(folder, LIMIT, 1).finished:
                parser.error(f"{bench.bazel} does not build a trivial workspace")
        for name in arguments.only or PARTS:
            PARTS[name](Plan(bench, arguments.seed, arguments.mixes, arguments.rounds))


if __name__ == "__main__":
    main()
