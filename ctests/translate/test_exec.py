"""mpishim exec runs a program that was built for another MPI, or refuses it by name."""

import os
import re
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

import harness
from harness.foreign import EXEC

DEFAULT = pytest.mark.mpi("openmpi4", "mpich4")
PRIVATE = {"mpich": "MPIR_Err_create_code", "open_mpi": "ompi_comm_finalize"}


def with_run_path(guest):
    """The loader heeds an RPATH before LD_LIBRARY_PATH."""
    run_path = f"-Wl,--disable-new-dtags,-rpath,{guest.libmpi.parent}"
    return replace(guest, c_libs=[*guest.c_libs, run_path])


def test_a_program_and_the_libraries_that_it_opens(build, guest, reports):
    """The program has copies of MPI's variables; the libraries are bound lazily, and at once."""
    program = build(guest, "work.c", "program.c", flags=["-fno-pie", "-no-pie", "-fno-PIC"])
    lazy = build(with_run_path(guest), "work.c", shared=True)
    eager = build(guest, "work.c", shared=True, flags=["-fno-plt"], libs=["-Wl,-z,now"])
    unlinked = build(replace(guest, c_libs=[]), "work.c", shared=True)
    assert reports([*EXEC, program, lazy, eager, unlinked]) == 4


def test_fortran(build, guest, reports):
    assert reports([*EXEC, build(guest, "work.c", "with_module.f90", flags=["-w"])]) == 1
    assert reports.output.count("Fortran passed") == 2


@pytest.mark.extra
@pytest.mark.mpi("openmpi5", "mpich5")
def test_fortran_spawns_and_sends_partitions(mpi, build):
    guest = harness.get("mpich5" if mpi.abi == "open_mpi" else "openmpi5")
    program = build(guest, "with_header.f90", flags=["-w", "-std=legacy"])
    assert mpi.run([*EXEC, program, harness.COMMAND], 2).stdout.count("Fortran passed") == 2


@pytest.mark.mpi(further=True)
def test_the_vendors_extensions(mpi, build, guest):
    query = harness.compile("ctests/device/query.c", shared=True, link_mpishim=False)
    program = build(guest, "extensions.c")
    lines = mpi.run([*EXEC, program], env={"LD_PRELOAD": query}).stdout.splitlines()
    assert [lines[0], lines[1], lines[3]] == [
        "before: 0000 000",
        "yes: 1110 101",
        "after: 0000 000",
    ]
    has_float16 = mpi.name not in ("openmpi4", "mpich4", "mpich5-abi", "openmpi503")
    assert lines[2] == ("float16: 0x4200" if has_float16 else "float16: refused")


def test_the_command_chooses_the_launchers_mpi_without_loading_it(mpi, tmp_path):
    """Some take half a second to load."""
    env = {} if mpi.abi == "standard" else {"MPISHIM_LIBMPI": None}
    logging = ["env", "LD_DEBUG=libs", f"LD_DEBUG_OUTPUT={tmp_path}/log"]
    result = mpi.run([*logging, *EXEC, "printenv", "MPISHIM_LIBMPI"], 1, env=env)
    assert result.stdout.strip() == str(mpi.libmpi.resolve())
    log = "".join(it.read_text() for it in tmp_path.iterdir())
    started = {Path(it).resolve() for it in re.findall(r"calling init: (\S+)", log)}
    assert harness.LIBMPISHIM.resolve() in started
    assert mpi.libmpi.resolve() not in started


@DEFAULT
def test_through_a_script_with_a_run_path_to_its_own_mpi(build, guest, reports):
    library = build(with_run_path(guest), "work.c", shared=True)
    program = build(with_run_path(guest), "program.c", libs=[library])
    command = [harness.PYTHON, "-m", "mpishim", "exec", "--"]
    assert reports([*command, "sh", "-c", '"$0" && true', program]) == 1


@DEFAULT
def test_python_with_no_mpi_of_its_own(build, guest, reports):
    library = build(with_run_path(guest), "work.c", shared=True)
    code = "import ctypes, sys; ctypes.CDLL(sys.argv[1]).start_and_report()"
    assert reports([*EXEC, harness.PYTHON, "-c", code, library]) == 1


@pytest.mark.parametrize("is_linked", [True, pytest.param(False, marks=pytest.mark.mpi("mpich4"))])
def test_profilers_of_both_mpis_see_the_call(mpi, build, guest, reports, is_linked):
    host = mpi if is_linked else replace(mpi, c_libs=[])
    native = build(host, "profiler.c", shared=True, flags=['-DWHOSE="native"'])
    program = build(guest, "profiler.c", "work.c", "program.c", flags=['-DWHOSE="guest"'])
    assert reports(["env", f"LD_PRELOAD={native}", *EXEC, program]) == 1
    assert reports.output.count("guest profiler") == 2
    assert reports.output.count("native profiler") >= 2


@pytest.mark.extra
@pytest.mark.parametrize("name", ["mpich5", "openmpi5", "mpich5-abi"])
def test_its_own_mpi_need_not_be_installed(mpi, build, reports, name):
    """That of the launcher's own ABI is not translated, but runs on the launcher's MPI too."""
    guest = harness.get(name)
    libs = [guest.libmpi, "-Wl,--allow-shlib-undefined"]
    program = build(replace(guest, c_libs=libs), "work.c", "program.c")
    env = {"IS_NATIVE": "1"} if guest.abi == mpi.abi else {}
    assert reports([*EXEC, "env", program], env) == 1


@DEFAULT
def test_a_native_program_runs_as_it_is(mpi, build, reports):
    assert reports([*EXEC, build(mpi, "work.c", "program.c")], {"IS_NATIVE": "1"}) == 1


@DEFAULT
@pytest.mark.extra
def test_a_program_with_the_hook_of_gprof(build, guest, reports):
    program = build(guest, "work.c", "program.c", flags=["-pg"])
    assert reports([*EXEC, program, build(guest, "work.c", shared=True)]) == 2


@DEFAULT
@pytest.mark.parametrize("before", [[], ["env"]], ids=["directly", "started again"])
def test_its_surroundings_are_as_before(mpi, build, guest, before):
    program = build(with_run_path(guest), "surroundings.c")
    ignoring = ["sh", "-c", 'trap "" USR1; exec "$@"', "sh"]
    result = mpi.run([*ignoring, *EXEC, *before, program, "two words", "", "--x"], check=False)
    expected = [
        str(program.resolve()),
        "SIGUSR1 ignored",
        f"[{program}]",
        "[two words]",
        "[]",
        "[--x]",
    ]
    assert (result.returncode, result.output.splitlines()) == (42, expected)


@pytest.mark.mpi("openmpi4")
@pytest.mark.parametrize("ranks", [12, pytest.param(100, marks=pytest.mark.extra)])
def test_many_start_at_once_and_share_private_files(mpi, build, guest, tmp_path, ranks):
    argv = ["env", f"TMPDIR={tmp_path}", *EXEC, build(guest, "surroundings.c")]
    # Each waits until the launcher has started them all.
    together = f'touch $$; until [ "$(ls | wc -l)" -ge {ranks} ]; do sleep 1; done; "$@"; echo :$?'
    (tmp_path / "started").mkdir()
    result = mpi.run(["sh", "-c", together, "sh", *argv], ranks, cwd=tmp_path / "started")
    assert result.stdout.count(":42") == ranks
    (folder,) = tmp_path.glob("mpishim-*/*")
    assert folder.parent.stat().st_mode & 0o777 == 0o700
    assert not list(folder.glob("draft*"))
    # A cleaner of old files may take some, and a crash may leave one empty.
    for file in folder.iterdir():
        file.write_bytes(b"")
    assert mpi.run(argv, check=False).returncode == 42


@pytest.mark.mpi("openmpi4")
def test_a_full_disk(mpi, build, guest, tmp_path):
    """In our own mounts, TMPDIR has room for a few of the files, and /dev/shm for none."""
    harness.require(os.geteuid() == 0, "root, to make namespaces")
    script = """
        mount -t tmpfs -o size=16k small "$TMPDIR" || exit
        mount -t tmpfs -o size=4k full /dev/shm || exit
        echo >/dev/shm/filler
        "$@"; echo "both are full: $?"
        find "$TMPDIR" /dev/shm -name 'draft*' -o -type f -empty
        mount -o remount,size=4m /dev/shm
        "$@" >/dev/null; echo "one has room: $?"
    """
    argv = [harness.tool("unshare"), "--mount", "sh", "-c", script, "sh"]
    result = mpi.run([*argv, *EXEC, build(guest, "surroundings.c")], env={"TMPDIR": tmp_path})
    assert result.stdout.splitlines() == ["both are full: 125", "one has room: 42"]
    assert result.stderr.count("No space left on device") == 2
    assert "set TMPDIR" in result.stderr


@DEFAULT
def test_a_folder_that_others_can_write_is_passed_over(mpi, tmp_path):
    shared = tmp_path / f"mpishim-{os.geteuid()}"
    shared.mkdir()
    shared.chmod(0o777)
    result = mpi.run([*EXEC, "printenv", "LD_PRELOAD"], env={"TMPDIR": tmp_path})
    assert "/dev/shm/mpishim-" in result.stdout
    assert not list(shared.iterdir())


def refusal(mpi, *argv, env=None):
    result = mpi.run([*EXEC, *argv], env=env, check=False)
    assert (result.returncode, result.stdout) == (125, ""), result
    return result.stderr


@DEFAULT
def test_refusals_before_the_program_starts(mpi, build, guest, tmp_path):
    def needing(name, **options):
        libs = ["-Wl,-z,lazy,--unresolved-symbols=ignore-all"]
        return build(guest, "untranslatable.c", flags=[f'-DPRIVATE="{name}"'], libs=libs, **options)

    name = PRIVATE[guest.abi]
    assert f"needs {name}, which is that MPI's own" in refusal(mpi, needing(name))
    assert "of the module mpi_f08" in refusal(mpi, build(guest, "with_f08.f90"))

    opening = [harness.PYTHON, "-c", "import ctypes, sys; ctypes.CDLL(sys.argv[1]).report()"]
    # The running MPI has this one, to which the loader would bind it.
    name = PRIVATE[mpi.abi]
    library = needing(name, shared=True)
    assert f"needs {name}," in refusal(mpi, *opening, library, env={"LD_PRELOAD": mpi.libmpi})

    mixed = build(mpi, "program.c", libs=[build(guest, "work.c", shared=True)])
    assert "would misread each other's handles" in refusal(mpi, mixed)

    copy = shutil.copy(guest.libmpi, tmp_path / "libmpi-vendored.so")
    assert f"loads its own MPI, {copy}" in refusal(mpi, *opening, copy)


@pytest.mark.mpi("openmpi4")
@pytest.mark.extra
def test_a_static_mpi_is_refused(mpi, build, guest):
    archive = guest.libmpi.with_name("libmpich.a")
    libs = [archive, "-Wl,--unresolved-symbols=ignore-all"]
    program = build(replace(guest, c_libs=libs), "surroundings.c")
    assert "its MPI is linked statically" in refusal(mpi, program)


@DEFAULT
def test_mpi4py_beside_a_library_of_another_mpi_is_refused(mpi, build, guest):
    code = "import mpi4py; mpi4py.rc.initialize = False; from mpi4py import MPI; "
    code += "import ctypes, sys; ctypes.CDLL(sys.argv[1])"
    text = refusal(mpi, harness.PYTHON, "-c", code, build(guest, "work.c", shared=True))
    assert "MPI4PY_MPIABI" in text


@pytest.mark.mpi("openmpi4")
def test_a_missing_program(mpi):
    result = mpi.run([*EXEC, "no-such-program"], check=False)
    assert (result.returncode, "cannot run no-such-program" in result.stderr) == (127, True)


@DEFAULT
def test_the_doctor_names_the_command(mpi, build, guest):
    argv = [harness.COMMAND, "doctor", build(mpi, "surroundings.c"), build(guest, "surroundings.c")]
    assert "mpishim exec -- PROGRAM" in mpi.run(argv, 1, check=False).output
