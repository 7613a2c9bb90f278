"""`mpishim run` names the mistakes of programs that know nothing of it."""

import re
from collections import Counter
from pathlib import Path

import pytest

import harness
from harness import doubles

HERE = Path(__file__).parent
GO_ON = ["--keep-going"]
INTERFACES = [
    pytest.param(flag, marks=pytest.mark.mpi(needs=name), id=name)
    for name, flag in {"mpif.h": "-DUSE_H", "mpi": "-DUSE_MPI", "mpi_f08": "-DUSE_F08"}.items()
]


@pytest.mark.short
def test_a_report_gives_the_rank_call_argument_and_caller(checked, wrong, place):
    outcome = checked([wrong, "last_rank"], 3)
    # A rank on another host may lose its connection, and report that error of MPI's.
    (report,) = [it for it in outcome.reports if "MPI raised" not in it]
    first, fix, *callers, freed = report.splitlines()
    assert outcome.status != 0
    assert first.startswith("mpishim: rank 2: MPI_Barrier, argument 1 (comm): 0x")
    assert re.search("is not a live communicator of .*; it has been freed", first)
    assert fix.startswith("    fix: a free ends every copy")
    assert freed.startswith("    freed by freed_comm (")
    assert place("wrong.c", "free") in freed
    assert [it.split()[2] for it in callers] == ["by_value", "last_rank", "run", "main"]
    assert callers[0].endswith(f"{place('wrong.c', 'by_value')} in {wrong}")
    assert "last_rank" not in outcome.stdout
    (closing,) = [it for it in outcome.closing_lines if "rank 2" in it]
    assert re.fullmatch(r"checked 7 MPI calls of rank 2 of 3 on .*; 1 finding", closing)


def test_a_mistake_of_every_rank_is_reported_once(checked, wrong):
    assert "MPI_Barrier" in checked([wrong, "by_value"], 6).only()


def test_handles_by_address_and_in_arrays(checked, wrong):
    cases = {
        "by_address": "MPI_Comm_free, argument 1 (comm): 0x",
        "value_for_address": "is itself a valid handle, not the address of one",
        "wild_address": "0x7008 is not the address of a handle",
        "in_requests": "MPI_Waitall, argument 2 (requests), element 2: 0x3039 is not a live",
        "in_struct": "MPI_Type_create_struct, argument 4 (types), element 1: ",
        "in_alltoallw": "MPI_Alltoallw, argument 8 (recvtypes), element 1: ",
        "in_neighbours": "MPI_Neighbor_alltoallw, argument 4 (sendtypes), element 1: ",
        "at_the_root": "MPI_Gather, argument 6 (recvtype): ",
        "on_the_stack": "MPI_Rget_accumulate, argument 12 (win): 0x3039 is not a live window",
        "never_set": "argument 1 (comm): it is zero, so this communicator was never set\n",
        "in_a_loop": "MPI_Comm_rank, argument 1 (comm): ",
    }
    outcome = checked([wrong, *cases], 2, GO_ON)
    assert Counter(outcome.stdout.splitlines()) == {f"{name} failed": 2 for name in cases}
    for name, words in cases.items():
        (report,) = (it for it in outcome.reports if f"called from {name} " in it)
        assert words in report
    assert len(outcome.reports) == len(cases) + 1
    assert "999 more" in outcome.stderr
    assert outcome.status != 0


@pytest.mark.parametrize(
    ("case", "words"),
    [
        ("before_init", "MPI_Comm_rank: MPI is not initialised"),
        ("after_finalize", "MPI_Finalize: MPI is already finalised"),
        ("init_again", "MPI_Init: MPI is already finalised"),
    ],
)
def test_life_cycle(checked, wrong, case, words):
    assert words in checked([wrong, case]).only()


def test_an_abort_is_never_skipped(checked, wrong):
    outcome = checked([wrong, "aborts"], flags=GO_ON)
    assert "MPI_Abort, argument 1" in outcome.only()
    assert "aborts" not in outcome.stdout


@pytest.mark.mpi("mpich4")
def test_a_finding_fails_a_run_whose_status_would_read_as_0(checked, wrong):
    assert checked([wrong, "exits_with_256"], flags=GO_ON).status == 1


def test_leaks_are_counted_by_who_made_them(checked, wrong, place, tmp_path):
    outcome = checked([wrong, "leaks"], 2, ["--leaks"], cwd=tmp_path)
    counts = re.findall(r"(\d+ [\w ]+) from (\w+) w\w+ never .*\n    made by (\w+)", outcome.stderr)
    assert sorted(counts) == [
        ("1 file", "MPI_File_open", "leaks"),
        ("1 group", "MPI_Comm_group", "leaks"),
        ("1 info object", "MPI_Info_create", "leaks"),
        ("1 operation", "MPI_Op_create", "leaks"),
        ("1 request", "MPI_Recv_init", "leaks"),
        ("3 communicators", "MPI_Comm_dup", "leaks"),
        ("3 datatypes", "MPI_Type_contiguous", "pair"),
    ]
    assert place("wrong.c", "leaks") in outcome.stderr
    assert re.search(
        r"made by pair .*\n    called from leaks .*\n    called from run ", outcome.stderr
    )
    assert outcome.status != 0


@pytest.mark.mpi("mpich4")
@pytest.mark.parametrize("command", [[harness.COMMAND], [harness.PYTHON, "-m", "mpishim"]])
def test_a_librarys_leaks_can_be_set_aside(checked, build, wrong, command):
    env = {"LIBRARY": build("library.c", shared=True, name="libkeeper.so")}

    def run(name):
        return checked([wrong, "library_leaks"], None, ["--ignore-leaks", name], command, env)

    assert "made by keeps_a_communicator" in run("keep").only()
    outcome = run("keeper")
    assert (outcome.status, outcome.reports) == (0, [])
    assert outcome.closing_lines[0].endswith("; 1 leak set aside")


def test_a_leaked_window_is_reported_before_mpi_can_crash_on_it(checked, wrong):
    report = checked([wrong, "leaks_a_window"], 2, ["--leaks"]).reports[0]
    assert "1 window from MPI_Win_allocate was never freed" in report


@pytest.mark.parametrize("interface", INTERFACES)
def test_fortran(checked, build, place, interface):
    program = build("wrong.F90", flags=[interface, "-fallow-argument-mismatch", "-w"])
    outcome = checked([program], 2, [*GO_ON, "--leaks"])
    assert Counter(outcome.stdout.splitlines()) == {"a name 0 1": 2, "failed T": 2}
    leak, barrier, send, wait = sorted(it.split(": ", 2)[2] for it in outcome.reports)
    assert leak.startswith("1 communicator from MPI_Comm_dup (Fortran)")
    assert re.search(r"made by wrong \(.*wrong.F90:", leak)
    assert barrier.startswith("MPI_Barrier (Fortran), argument 1 (comm): ")
    # gfortran 12 gives some calls through an interface the line on which their caller starts.
    line = place("wrong.F90", "barrier") if interface == "-DUSE_H" else "wrong.F90:"
    assert line in barrier.splitlines()[2]
    assert "freed by wrong (" in barrier
    assert send.startswith("MPI_Send (Fortran), argument 3 (datatype): 123456 ")
    assert wait.startswith("MPI_Waitall (Fortran), argument 2 (requests), element 2: 123456 ")


@pytest.mark.mpi(needs="mpif.h")
def test_fortrans_sentinels_in_c(checked, build):
    library = build("library.c", shared=True)
    in_place, ignore = checked(
        [build("sentinels.f90", libs=[library], flags=["-w"])], 1, GO_ON
    ).reports
    assert re.search(
        r"MPI_Allreduce, argument 1 \(sendbuf\): \w+ is Fortran's MPI_IN_PLACE", in_place
    )
    assert re.search(rf"called from total_ \(.*\) in {library}", in_place)
    assert re.search(r"MPI_Recv, argument 7 \(status\): \w+ is Fortran's MPI_STATUS_IGNORE", ignore)


def test_device_memory(mpi, checked, build):
    program = build("device.c", flags=doubles.C_FLAGS, libs=[doubles.client()])
    env = doubles.environment()
    # MPICH's standard ABI cannot be asked.
    told = {"MPISHIM_GPU_AWARE": "no" if mpi.abi == "standard" else None}
    report = checked([program], env=env | told).only()
    assert re.search(r"MPI_Recv, argument 1 \(buf\): \w+ is CUDA memory, .* not GPU-aware", report)
    aware = checked([program], env=env | {"MPISHIM_GPU_AWARE": "yes"})
    assert (aware.status, aware.reports) == (0, [])


@pytest.mark.mpi("openmpi4", "mpich4")
def test_a_library_that_brings_a_second_mpi(checked, wrong, other):
    library = other.compile(HERE / "library.c", shared=True, link_mpishim=False)
    report = checked([wrong, "loads"], 2, env={"LIBRARY": library}).only()
    assert "two MPI libraries" in report
    assert f"used by {library}" in report


@pytest.mark.mpi("openmpi4", "mpich4")
def test_another_mpis_launcher(checked, wrong, other):
    outcome = checked([wrong, "last_rank"], 3, launcher=other)
    assert "MPI_Init: the launcher is from another MPI" in outcome.only()


@pytest.mark.extra
@pytest.mark.mpi("mpich4")
def test_an_srun_that_connects_no_ranks(mpi, checked, build):
    program = build("right.c")
    with harness.slurm() as slurm:
        srun = slurm.launching(mpi, "none")
        assert "--mpi=pmi2" in checked([program], 2, launcher=srun).only()
        alone = checked([program], 2, launcher=srun, env={"MPISHIM_SINGLETON": "yes"})
        assert not any("--mpi=" in it for it in alone.reports)


@pytest.mark.mpi("openmpi4", "mpich4")
@pytest.mark.parametrize("is_linked", [True, False])
def test_a_serial_stand_in(checked, wrong, is_linked):
    stand_in = harness.compile("ctests/mismatch/stand_in.c", shared=True, link_mpishim=False)
    if is_linked:
        outcome = checked([wrong, "last_rank"], env={"LD_PRELOAD": stand_in})
    else:
        outcome = checked([wrong, "loads"], 2, env={"LIBRARY": stand_in})
    assert f"{stand_in} has a serial stand-in for MPI" in outcome.only()


@pytest.mark.mpi(needs=("pnetcdf", "mpi4py"))
def test_ctypes_gives_pnetcdf_a_communicator_as_an_int(mpi, checked, tmp_path):
    argv = [harness.PYTHON, HERE / "truncate.py", mpi.pnetcdf]
    outcome = checked(argv, 2, command=[harness.PYTHON, "-m", "mpishim"], cwd=tmp_path)
    if mpi.abi == "mpich":
        assert (outcome.status, outcome.reports) == (0, [])
    else:
        assert "truncated to 32 bits" in outcome.only()
        assert re.search(r"called from ncmpi_create in \S*libpnetcdf", outcome.only())


@pytest.mark.mpi(needs="mpi4py")
def test_a_call_through_dlsym(mpi, checked):
    code = "import ctypes, sys; from mpi4py import MPI; ctypes.CDLL(sys.argv[1]).MPI_Barrier(12345)"
    report = checked([harness.PYTHON, "-c", code, mpi.libmpi]).only()
    assert "MPI_Barrier, argument 1 (comm): 0x3039 is not a live communicator" in report


@pytest.mark.extra
def test_every_mistake_that_a_conversion_catches(mpi, checked, tmp_path):
    sources = [f"ctests/handles/{name}.c" for name in ("kinds", "mistakes")] + [HERE / "census.c"]
    if "mpif.h" in mpi.features:
        program = mpi.compile([*sources, HERE / "census.f90"], flags=["-DWITH_FORTRAN", "-w"])
    else:
        program = mpi.compile(sources)
    total, said = 0, ""
    for mistake in range(int(mpi.run([program]).stdout)):
        outcome = checked([program, mistake], flags=GO_ON, cwd=tmp_path)
        *expected, last = outcome.stdout.splitlines()
        assert last == "done", outcome.stderr
        heads = [it.splitlines()[0] for it in outcome.reports]
        assert len(heads) == len(expected), outcome.stderr
        for head, line in zip(heads, expected, strict=True):
            language, kind, hint = re.match(
                r"(\w+): .* live (?:Fortran )?(.*?) of .*?(;.*)", line
            ).groups()
            assert ("(Fortran)" in head) == (language == "Fortran")
            if "it is zero" in head:
                continue
            assert re.search(f"is not a live (Fortran )?{kind} of", head)
            # The guard may see more of the value than MPI is given, and know the mistake better.
            assert head.endswith(hint) or re.search("C handle|address of|been freed", head), line
        total, said = total + len(expected), said + outcome.stderr
    assert total > 100
    assert "looks like a C handle truncated to 32 bits" in said
