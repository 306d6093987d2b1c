"""Print the visible texts of the data tables as C++, for lupdate to find."""

import csv
import json
from collections.abc import Iterator
from pathlib import Path

RESOURCES = Path(__file__).resolve().parents[1] / "resources"
VISIBLE = {
    "tables/options.json": {"label", "help"},
    "tables/configs.json": {"help"},
    "tables/failures.json": {"cause", "fix"},
    "tables/failure-classes.json": {"cause", "fix"},
    "tables/defects.json": {"cause", "fix"},
    "tables/toolchains.json": {"title"},
    "tables/projects.json": {"name"},
    "tables/known-bad.csv": {"reason"},
    "starters/*.json": {"description"},
}


def texts_in(node: object, keys: set[str]) -> Iterator[str]:
    """The values of those keys, at any depth."""
    if isinstance(node, dict):
        yield from (value for key, value in node.items() if key in keys and isinstance(value, str))
        node = list(node.values())
    if isinstance(node, list):
        for inner in node:
            yield from texts_in(inner, keys)


for pattern, names in VISIBLE.items():
    for path in sorted(RESOURCES.glob(pattern)):
        content = path.read_text(encoding="utf-8")
        table = list(csv.DictReader(content.splitlines())) if path.suffix == ".csv" else json.loads(content)
        for text in texts_in(table, names):
            print(f'QT_TRANSLATE_NOOP("tables", {json.dumps(text, ensure_ascii=False)});')
