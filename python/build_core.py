"""Builds the package's compiled core, for a checkout and for every wheel.

    build_core.py [FOLDER [SUFFIX]]

FOLDER is the package's. SUFFIX ends the file's name, and by default suits this Python.
"""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
# Older Pythons have no stable buffer protocol, and free-threaded ones no stable ABI.
HAS_STABLE_ABI = sys.version_info >= (3, 11) and not sysconfig.get_config_var("Py_GIL_DISABLED")
STABLE_SUFFIX = ".abi3.so"
SUFFIX = STABLE_SUFFIX if HAS_STABLE_ABI else sysconfig.get_config_var("EXT_SUFFIX")


def cargo(*arguments: str, **env: str) -> list[Path]:
    """Runs a cargo command that builds libraries, and returns the shared ones, in its order."""
    program = os.getenv("CARGO", "cargo")
    if not shutil.which(program):
        sys.exit(f"mpishim needs Rust to build, and {program} is not in PATH; get it with rustup")
    options = ["--lib", "--locked", "--message-format=json-render-diagnostics"]
    command = [program, arguments[0], *options, *arguments[1:]]
    done = subprocess.run(command, cwd=ROOT, env={**os.environ, **env}, stdout=subprocess.PIPE)
    if done.returncode:
        sys.exit("cargo could not build mpishim")
    messages = [json.loads(line) for line in done.stdout.splitlines() if line.startswith(b"{")]
    files = [Path(file) for it in messages for file in it.get("filenames", ())]
    return [it for it in files if it.suffix in (".so", ".dylib")]


def put(library: Path, destination: Path) -> None:
    """A running Python may have the old file mapped, so that is replaced and not overwritten."""
    destination.parent.mkdir(parents=True, exist_ok=True)
    draft = destination.with_name(f"{destination.name}.draft")
    shutil.copy(library, draft)
    draft.replace(destination)


def build_core(package: Path, suffix: str = SUFFIX) -> None:
    arguments = ["--profile=python", *["--features=stable-abi"] * (suffix == STABLE_SUFFIX)]
    if sys.platform == "darwin":
        arguments += ["--", "-Clink-arg=-Wl,-undefined,dynamic_lookup"]
    # Each kind of Python has a target folder, so that none undoes another's build.
    target = Path(os.getenv("CARGO_TARGET_DIR", "target"), f"python{suffix.removesuffix('.so')}")
    env = {"PYO3_PYTHON": sys.executable, "CARGO_TARGET_DIR": str(target)}
    # Cargo reports the crate itself after all that it depends on.
    core = cargo("rustc", "--package=mpishim-python", *arguments, **env)[-1]
    put(core, package / f"_core{suffix}")


if __name__ == "__main__":
    build_core(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "python/mpishim", *sys.argv[2:])
