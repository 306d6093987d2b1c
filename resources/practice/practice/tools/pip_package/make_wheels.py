"""Pack the practice wheels with nothing but the standard library."""

import argparse
import base64
import hashlib
import re
import sys
import sysconfig
import zipfile
from pathlib import Path
from typing import Dict, Sequence

PRACTICE = Path(__file__).absolute().parents[2]
VERSION = (PRACTICE / "version.bzl").read_text().split('"')[1]
SHAPES = "tfwizard_practice_shapes"


def native_tag() -> str:
    """Name the running interpreter and platform as a wheel tag."""
    python = f"cp{sys.version_info.major}{sys.version_info.minor}"
    return f"{python}-{python}{sys.abiflags}-{re.sub('[-.]', '_', sysconfig.get_platform())}"


def record_line(path: str, content: bytes) -> str:
    """Describe one member for RECORD."""
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
    return f"{path},sha256={digest},{len(content)}\n"


def write_wheel(folder: Path, name: str, tag: str, sources: Dict[str, Path], requires: Sequence[str]) -> None:
    """Write one wheel whose members are the keys of sources."""
    stem = f"{re.sub('[-_.]+', '_', name)}-{VERSION}"
    info = f"{stem}.dist-info"
    members = {path: source.read_bytes() for path, source in sources.items()}
    members[f"{info}/METADATA"] = (
        f"Metadata-Version: 2.1\nName: {name}\nVersion: {VERSION}\n"
        "Summary: Part of tfwizard's practice project. Not TensorFlow.\n"
        + "".join(f"Requires-Dist: {requirement}\n" for requirement in requires)
    ).encode()
    pure = str(tag.endswith("-any")).lower()
    members[f"{info}/WHEEL"] = (
        f"Wheel-Version: 1.0\nGenerator: tfwizard\nRoot-Is-Purelib: {pure}\nTag: {tag}\n"
    ).encode()
    record = "".join(record_line(*member) for member in members.items()) + f"{info}/RECORD,,\n"
    members[f"{info}/RECORD"] = record.encode()

    wheel = folder / f"{stem}-{tag}.whl"
    with zipfile.ZipFile(wheel, "w") as archive:
        for path, content in members.items():
            entry = zipfile.ZipInfo(path)  # dated 1980, so equal builds give equal wheels
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    print(f"Wrote {wheel.name}")


def main() -> None:
    """Write both wheels."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--project_name", default="tfwizard_practice")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)

    python = PRACTICE / "python"
    shapes = {f"{SHAPES}/__init__.py": python / SHAPES / "__init__.py"}
    write_wheel(arguments.folder, SHAPES, "py3-none-any", shapes, [])
    package = {
        "tfwizard_practice/__init__.py": python / "tfwizard_practice/__init__.py",
        "tfwizard_practice/_native.so": python / "_native.so",
    }
    write_wheel(arguments.folder, arguments.project_name, native_tag(), package, [f"{SHAPES}=={VERSION}"])


if __name__ == "__main__":
    main()
