"""Runs one build, bare or governed, from a cold start inside a memory cgroup of its own."""

import json
import os
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

TARGET = "//:all_steps"


@dataclass(frozen=True)
class Outcome:
    """What one build came to."""

    finished: bool
    seconds: float
    oom_kills: int
    evictions: int = 0
    restarts: int = 0
    lost_seconds: float = 0
    peak_megabytes: int = 0
    actions: int = 0


class Cgroup:
    """A memory limit with no swap, on cgroup v1 or v2."""

    def __init__(self, megabytes: int) -> None:
        own = dict(line.split(":", 2)[1:] for line in Path("/proc/self/cgroup").read_text().splitlines())
        self.unified = "memory" not in own
        base = Path("/sys/fs/cgroup") if self.unified else Path("/sys/fs/cgroup/memory" + own["memory"])
        self.folder = base / f"tfwizard-benchmark-{os.getpid()}"
        self.folder.mkdir()
        (self.folder / ("memory.max" if self.unified else "memory.limit_in_bytes")).write_text(str(megabytes << 20))
        (self.folder / ("memory.swap.max" if self.unified else "memory.swappiness")).write_text("0")

    def enter(self) -> None:
        """Move the calling process in."""
        (self.folder / "cgroup.procs").write_text(str(os.getpid()))

    def oom_kills(self) -> int:
        """Count the kernel's kills."""
        text = (self.folder / ("memory.events" if self.unified else "memory.oom_control")).read_text()
        return int(dict(line.split() for line in text.splitlines())["oom_kill"])

    def remove(self) -> None:
        """Kill what is left inside, and go."""
        while pids := (self.folder / "cgroup.procs").read_text().split():
            subprocess.run(["kill", "-KILL", *pids], check=False, capture_output=True)
            time.sleep(0.1)
        self.folder.rmdir()


@dataclass(frozen=True)
class Bench:
    """The programs under test and a folder to work in."""

    cli: Path
    bazel: Path
    home: Path

    @property
    def environment(self) -> dict[str, str]:
        """The same for bare and governed builds."""
        return {"PATH": "/usr/local/bin:/usr/bin:/bin", "HOME": str(self.home), "USER": "root", "LANG": "C.UTF-8"}

    @contextmanager
    def cold(self, megabytes: int) -> Iterator[Cgroup]:
        """No server and no outputs, though Bazel stays unpacked."""
        for base in self.home.glob(".cache/bazel/*/*"):
            if base.name != "install":
                shutil.rmtree(base)
        cgroup = Cgroup(megabytes)
        try:
            yield cgroup
        finally:
            cgroup.remove()

    def timed(self, command: list[str], workspace: Path, megabytes: int) -> tuple[Outcome, str]:
        """Time a whole command, and return its standard output too."""
        with self.cold(megabytes) as cgroup:
            start = time.monotonic()
            run = subprocess.run(
                command,
                cwd=workspace,
                env=self.environment,
                preexec_fn=cgroup.enter,
                capture_output=True,
                text=True,
                check=False,
            )
            return Outcome(run.returncode == 0, time.monotonic() - start, cgroup.oom_kills()), run.stdout

    def bare(self, workspace: Path, megabytes: int, jobs: int) -> Outcome:
        """Plain Bazel with a fixed job count. One job gets the memory flag that the how-tos advise."""
        memory = 2048 if jobs == 1 else jobs * 8192
        flags = [
            f"--jobs={jobs}",
            f"--local_cpu_resources={jobs}",
            f"--local_ram_resources={memory}",
            "--spawn_strategy=local",
        ]
        return self.timed([str(self.bazel), "build", *flags, TARGET], workspace, megabytes)[0]

    def build_command(self, workspace: Path, megabytes: int, jobs: int, *extra: str) -> list[str]:
        """The governed build's command line."""
        choices = ["--source", str(workspace), "--bazel", str(self.bazel), "--target", TARGET]
        return [
            str(self.cli),
            "build",
            *choices,
            "--jobs",
            str(jobs),
            "--memory-limit",
            f"{megabytes}M",
            "--json",
            *extra,
        ]

    def governed(self, workspace: Path, megabytes: int, jobs: int, *extra: str, remember: bool = False) -> Outcome:
        """Build through tfwizard, with no history unless remember is set."""
        if not remember:
            for learned in ("checkouts", "costs"):
                shutil.rmtree(self.home / ".local/share/tfwizard" / learned, ignore_errors=True)
        whole, output = self.timed(self.build_command(workspace, megabytes, jobs, *extra), workspace, megabytes)
        state = json.loads(output)
        return Outcome(
            whole.finished,
            whole.seconds,
            whole.oom_kills,
            state["evictions"],
            state["restarts"],
            state["lost_work_ms"] / 1000,
            state["peak_memory_bytes"] >> 20,
            state["actions_total"],
        )
