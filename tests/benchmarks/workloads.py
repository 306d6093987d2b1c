"""Seeded Bazel workspaces for the governor's benchmark. Each has the target //:all_steps."""

import json
import random
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "tests/data"


@dataclass(frozen=True)
class Allocation:
    """One stand-in action."""

    megabytes: int
    seconds: float


def draw(rng: random.Random, count: int, megabytes: tuple[int, int], seconds: tuple[float, float]) -> list[Allocation]:
    """Draw actions uniformly from two ranges."""
    return [Allocation(rng.randint(*megabytes), round(rng.uniform(*seconds), 2)) for _ in range(count)]


def start_workspace(folder: Path) -> None:
    """Lay out what every workload needs, with the practice project's offline stand-ins."""
    practice = ROOT / "resources/practice"
    for part in ("stubs", "third_party"):
        shutil.copytree(practice / part, folder / part, dirs_exist_ok=True)
    shutil.copy(practice / ".bazelignore", folder)
    shutil.copy(DATA / "steps.bzl", folder)
    (folder / "WORKSPACE").write_text((practice / "WORKSPACE").read_text().split("\npython_configure(")[0])
    subprocess.run(["cc", "-O1", "-o", folder / "allocate", DATA / "allocate.c"], check=True)


def finish_workspace(folder: Path, rules: list[str], names: list[str]) -> None:
    """Write the BUILD file."""
    head = 'load(":steps.bzl", "step", "trivia")'
    (folder / "BUILD").write_text(
        "\n".join([head, *rules, f'filegroup(name = "all_steps", srcs = {json.dumps(names)})\n'])
    )


def step_rule(name: str, command: list[str], after: list[str]) -> str:
    """Spell one step."""
    return f'step(name = "{name}", command = {json.dumps(command)}, after = {json.dumps(after)})'


def allocator(folder: Path, allocation: Allocation) -> list[str]:
    """The command of a stand-in action."""
    return [str(folder / "allocate"), str(allocation.megabytes), str(allocation.seconds)]


def write_steps(folder: Path, commands: list[list[str]]) -> None:
    """A workspace of independent actions."""
    start_workspace(folder)
    names = [f"a{index}" for index in range(len(commands))]
    rules = [step_rule(name, command, []) for name, command in zip(names, commands, strict=True)]
    finish_workspace(folder, rules, names)


def write_allocations(folder: Path, allocations: list[Allocation], *, wrapped: bool = False) -> None:
    """A workspace of stand-in actions, each behind a Python script if wrapped."""
    prefix = [sys.executable, "-S", str(DATA / "wrapper.py")] if wrapped else []
    write_steps(folder, [prefix + allocator(folder, one) for one in allocations])


def paced(folder: Path, seed: int) -> None:
    """Many small actions and a few of a third of the limit, as on 8 cores."""
    rng = random.Random(seed)
    allocations = draw(rng, 48, (100, 200), (1, 2)) + draw(rng, 6, (1200, 1700), (7, 9))
    rng.shuffle(allocations)
    write_allocations(folder, allocations)


def mix(folder: Path, seed: int, *, wrapped: bool = False) -> None:
    """Three classes of size in seeded proportions, growing at up to a gigabyte a second."""
    rng = random.Random(seed)
    allocations = draw(rng, rng.randint(8, 20), (30, 250), (0.3, 1.2))
    allocations += draw(rng, rng.randint(2, 6), (300, 900), (1, 3))
    allocations += draw(rng, rng.randint(4, 6), (1100, rng.randint(1400, 2600)), (2.5, 4))
    rng.shuffle(allocations)
    write_allocations(folder, allocations, wrapped=wrapped)


def template_source(name: str, types: int, leaves: int) -> str:
    """C++ whose compile takes memory and time in proportion to the containers and expression trees it instantiates."""
    lines = ["#include <map>", "#include <string>", "#include <vector>"]
    lines.append(
        "template<int A, int B> struct Tree "
        "{ enum { sum = 0 + Tree<A, (A + B) / 2>::sum + Tree<(A + B) / 2 + 1, B>::sum }; };"
        f"template<int A> struct Tree<A, A> {{ enum {{ sum = 1 }}; }}; int {name}_sum = Tree<0, {leaves}>::sum;"
    )
    for index in range(types):
        kind = f"{name}_{index}"
        lines.append(f"struct {kind} {{ std::string text; int number; }};")
        lines.append(
            f"inline int use_{kind}() {{ std::map<int, std::vector<{kind}>> m; m[1].resize(2); "
            "auto copy = m; copy[2].insert(copy[2].begin(), m[1][0]); return copy.size(); }"
        )
    return "\n".join([*lines, f"int {name}() {{ return use_{name}_0(); }}\n"])


def compiles(folder: Path, seed: int) -> None:
    """Real g++ on 24 light sources and 4 heavy ones."""
    rng = random.Random(seed)
    start_workspace(folder)
    sizes = [(rng.randint(15, 35), 1) for _ in range(24)] + [(30, rng.randint(85_000, 110_000)) for _ in range(4)]
    rng.shuffle(sizes)
    names = [f"c{index}" for index in range(len(sizes))]
    for name, size in zip(names, sizes, strict=True):
        (folder / f"{name}.cc").write_text(template_source(name, *size))
    finish_workspace(
        folder, [f'cc_library(name = "{name}", srcs = ["{name}.cc"], linkstatic = True)' for name in names], names
    )


def sleepers(folder: Path, count: int) -> None:
    """Long, small actions, for the supervisor to watch."""
    write_allocations(folder, [Allocation(10, 30)] * count)


def tensorflow_shaped(folder: Path, seed: int) -> None:
    """20,000 actions, most of them trivial, and a late link of 5 GB."""
    rng = random.Random(seed)
    start_workspace(folder)
    allocations = (
        draw(rng, 1700, (1, 5), (0, 0)) + draw(rng, 280, (100, 600), (0.5, 1.5)) + draw(rng, 19, (1500, 3000), (4, 7))
    )
    rng.shuffle(allocations)
    rules = [f'trivia(name = "t{index}", count = 100)' for index in range(180)]
    rules += [
        step_rule(f"a{index}", allocator(folder, one), [f"t{index % 180}"]) for index, one in enumerate(allocations)
    ]
    rules.append(step_rule("link", allocator(folder, Allocation(5120, 10)), [f"a{i}" for i in range(len(allocations))]))
    finish_workspace(folder, rules, ["link"])
