"""The command `mpishim`, which is also `python -m mpishim`."""

from __future__ import annotations

import argparse
import os
import shlex
import sys

from . import Error, __version__, _doctor, get_include, get_library
from ._launch import launch
from ._library import TRANSLATOR, find_shipped

_FOLDERS = {
    "abidir": ("abi/libmpi_abi.so.1", "libmpi_abi.so.1"),
    "fortrandir": ("fortran/Makefile", "the Fortran module's source"),
    "pkgconfigdir": ("pkgconfig/mpishim-portable.pc", "mpishim-portable.pc"),
}


def _linker_flags() -> list[str]:
    folder, file = os.path.split(get_library())
    name = "mpishim" if file == "libmpishim.so" else f":{file}"
    return [f"-L{folder}", f"-Wl,-rpath,{folder}", f"-l{name}"]


def main() -> int:
    parser = argparse.ArgumentParser(prog="mpishim")
    parser.add_argument("--version", action="version", version=f"mpishim {__version__}")
    parser.add_argument("--cflags", action="store_true", help="print the compiler's flags")
    parser.add_argument("--libs", action="store_true", help="print the linker's flags")
    for name, (_, what) in _FOLDERS.items():
        parser.add_argument(f"--{name}", action="store_true", help=f"print the folder of {what}")
    commands = parser.add_subparsers(dest="command")
    checked = commands.add_parser("run", help="run a program, and check each of its MPI calls")
    checked.add_argument("--keep-going", action="store_true", help="skip a wrong call and go on")
    checked.add_argument("--leaks", action="store_true", help="report objects never freed")
    checked.add_argument(
        "--ignore-leaks",
        action="append",
        default=[],
        metavar="LIBRARY",
        help="as --leaks, but not those of this library or Python package",
    )
    checked.add_argument("--quiet", action="store_true", help="print no closing line")
    checked.add_argument("program", nargs=argparse.REMAINDER, metavar="-- PROGRAM ARGUMENT...")
    translated = commands.add_parser("exec", help="run a program that was built for another MPI")
    translated.add_argument("program", nargs=argparse.REMAINDER, metavar="-- PROGRAM ARGUMENT...")
    doctor = commands.add_parser("doctor", help="show the MPI in use, and look for mismatches")
    doctor.add_argument("libraries", nargs="*", metavar="NAME", help="a program, library or module")
    doctor.add_argument("--json", action="store_true", help="print JSON")
    doctor.add_argument("--faults", action="store_true", help="name the MPI's known faults")
    args = parser.parse_args()
    folders = [name for name in _FOLDERS if getattr(args, name)]
    if bool(args.command) + (args.cflags or args.libs) + len(folders) != 1:
        parser.error("expected either doctor, run, exec, one folder, or --cflags and --libs")
    try:
        if args.command in ("run", "exec"):
            argv = args.program[args.program[:1] == ["--"] :]
            if not argv:
                commands.choices[args.command].error("no PROGRAM")
            if args.command == "exec":
                return launch("exec", TRANSLATOR, [argv], [])
            options = [args.keep_going, args.leaks, args.quiet]
            return launch("run", "libmpishim_guard.so", [argv, args.ignore_leaks], options)
        for name in folders:
            print(os.path.dirname(find_shipped(_FOLDERS[name][0], f"--{name}")))
            return 0
        if args.command:
            # As under `python -m`, a module in this folder can be named.
            sys.path.insert(0, os.getcwd())
            return _doctor.main(args.libraries, args.json, args.faults)
        flags = [f"-I{get_include()}"] if args.cflags else []
        print(shlex.join([*flags, *(_linker_flags() if args.libs else ())]))
    except (Error, OSError) as error:
        print(f"mpishim: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
