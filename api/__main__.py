"""Writes the generated files. With --check, changes nothing and fails if one is out of date."""

from __future__ import annotations

import argparse
import subprocess
import sys
from pathlib import Path

from . import cpp, exports, extensions, fortran, python, reference
from .calls import CALLS
from .header import Header
from .mpi import abi, guard, library, portable, portable_header

ROOT = Path(__file__).resolve().parents[1]
NOTICE = "Written by `make generate` from api/. Do not edit."
COMMENTS = {".rs": "// {}", ".py": "# {}", ".pyi": "# {}", ".md": "<!-- {} -->"}
COMMENTS |= {".f90": "! {}", ".F90": "! {}", ".c": "/* {} */", ".h": "/* {} */"}
COMMENTS |= {".hpp": "// {}", ".pxd": "# {}"}


def finished(path: Path, text: str) -> str:
    text = f"{COMMENTS[path.suffix].format(NOTICE)}\n{text}"
    if path.suffix != ".rs":
        return text
    command = ["rustfmt", "--edition", "2024"]
    return subprocess.check_output(command, input=text, text=True, cwd=ROOT)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m api", description=__doc__)
    parser.add_argument("--check", action="store_true")
    parser.add_argument("--exports", action="store_true", help="only what the header is made from")
    parser.add_argument("--header", type=Path, default=ROOT / "include/mpishim.h")
    args = parser.parse_args()
    files = exports.files(CALLS) | library.files() | abi.files()
    if not args.exports:
        files |= guard.files((ROOT / "src/mpi/abi/table.rs").read_text())
        header = Header(args.header.read_text())
        handwritten = "".join(path.read_text() for path in ROOT.glob("fortran/src/*.f90"))
        files |= fortran.files(CALLS, header, handwritten)
        files |= python.files(CALLS, header, {it.name: it.type for it in abi.named_handles()})
        files |= cpp.files(CALLS, header) | extensions.files(header)
        files |= reference.files(CALLS, header)
        files |= portable.files() | portable_header.files()
    for name, draft in files.items():
        path = ROOT / name
        text = finished(path, draft)
        if path.exists() and path.read_text() == text:
            continue
        if args.check:
            sys.exit(f"{name} is out of date; run `make generate`")
        path.write_text(text)


if __name__ == "__main__":
    main()
