"""The work of `make dist`: the sdist, and wheels and a tarball for each machine, on glibc 2.17.

It uses the compilers that `tools/setup.sh dist` installs, and needs no MPI.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tarfile
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CROSS = ROOT / ".local/cross/bin"
WORK = ROOT / "target/dist"
NAME = f"mpishim-{tomllib.loads((ROOT / 'Cargo.toml').read_text())['package']['version']}"
MACHINES = ("x86_64", "aarch64")
# The Pythons that the stable ABI's wheel cannot serve.
OTHER_PYTHONS = ("3.9", "3.10", "3.14t")


def run(*argv: str | Path, cwd: Path = ROOT, env: dict[str, str] | None = None) -> None:
    path = os.pathsep.join([str(CROSS), str(Path(sys.executable).parent), os.environ["PATH"]])
    merged = os.environ | {"PATH": path, "MAKEFLAGS": ""} | (env or {})
    done = subprocess.run(argv, cwd=cwd, env=merged, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{done.stdout}{done.stderr}dist: this failed: {' '.join(map(str, argv))}")


def empty(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


def compilers(machine: str) -> dict[str, str]:
    """Each machine has a target folder, which its packages share and the next run reuses."""
    target, compiler = f"{machine}-unknown-linux-gnu", f"{machine}-conda-linux-gnu-gcc"
    # Panics name their source files, whose folders mean nothing on another machine.
    folders = (Path(os.getenv("CARGO_HOME", Path.home() / ".cargo")), ROOT)
    return {
        "CC": compiler,
        "CARGO_BUILD_TARGET": target,
        "CARGO_TARGET_DIR": str(WORK / machine / "cargo"),
        f"CARGO_TARGET_{target.upper().replace('-', '_')}_LINKER": compiler,
        "CARGO_ENCODED_RUSTFLAGS": "\x1f".join(f"--remap-path-prefix={it}=." for it in folders),
        "CARGO_PROFILE_RELEASE_STRIP": "debuginfo",
    }


def tarball(machine: str, output: Path) -> None:
    """It has the Fortran module as source alone, since module files belong to one compiler."""
    name = f"{NAME}-linux-{machine}"
    prefix = empty(WORK / machine / "stage") / name
    run("make", "install", f"PREFIX={prefix}", "FORTRAN=no", env=compilers(machine))
    for file in prefix.glob("lib/pkgconfig/*.pc"):
        file.write_text(re.sub(r"\Aprefix=.*", "prefix=${pcfiledir}/../..", file.read_text()))
    archive = output / f"{name}.tar.gz"
    run("tar", "--owner=0", "--group=0", "--sort=name", "-czf", archive, name, cwd=prefix.parent)


def wheels(machine: str, output: Path) -> None:
    """Builds the stable ABI's wheel from the sdist. The others differ only in their core."""
    stage, env = empty(WORK / machine / "source"), compilers(machine)
    with tarfile.open(output / f"{NAME}.tar.gz") as sdist:
        sdist.extractall(stage, filter="data")
    platform = f"linux_{machine}"
    env |= {"_PYTHON_HOST_PLATFORM": platform, "PYO3_CROSS": "1"}
    build = ["-m", "build", "--wheel", "--no-isolation", "--outdir", str(stage)]
    run(sys.executable, *build, stage / NAME, env=env | {"PYO3_CROSS_PYTHON_VERSION": "3.11"})

    (stable,) = stage.glob("*.whl")
    for version in OTHER_PYTHONS:
        abi = version.replace(".", "")
        run("wheel", "unpack", "--dest", empty(stage / "unpacked"), stable)
        files = stage / "unpacked" / NAME
        (files / "mpishim/_core.abi3.so").unlink()
        core = ("python/build_core.py", files / "mpishim", f".cpython-{abi}-{machine}-linux-gnu.so")
        run(sys.executable, *core, env=env | {"PYO3_CROSS_PYTHON_VERSION": version})
        tags = files / f"{NAME}.dist-info/WHEEL"
        tags.write_text(tags.read_text().replace("cp311-abi3", f"cp{abi.rstrip('t')}-cp{abi}"))
        run("wheel", "pack", "--dest-dir", stage, files)

    # This tags each with the oldest glibc that it can use.
    for wheel in stage.glob("*.whl"):
        run("auditwheel", "repair", f"--wheel-dir={output}", wheel)


def packages(machine: str, output: Path) -> None:
    tarball(machine, output)
    wheels(machine, output)


def main() -> None:
    parser = argparse.ArgumentParser(prog="make dist", description=__doc__)
    parser.add_argument("--machine", nargs="+", choices=MACHINES, default=MACHINES)
    parser.add_argument("--output", type=Path, default=ROOT / "dist")
    args = parser.parse_args()
    # Nothing reaches the output unless everything was built.
    drafts = empty(WORK / "packages")
    run(sys.executable, "-m", "build", "--sdist", "--no-isolation", "--outdir", drafts)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(lambda it: packages(it, drafts), args.machine))
    args.output.mkdir(parents=True, exist_ok=True)
    for file in sorted(drafts.iterdir()):
        print(shutil.copy(file, args.output))


if __name__ == "__main__":
    main()
