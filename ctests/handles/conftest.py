import pytest

FILES = """kinds main round_trip predefined live requests bad_input arrays info datatypes ownership
    freeing status sentinels life_cycle threads numbering random heap mistakes matrix seccomp
    repeats stale callbacks lock_order messages fast_paths cache attributes"""


@pytest.fixture
def handles_program(mpi):
    """The program of suites in main.c."""
    return mpi.compile([f"ctests/handles/{name}.c" for name in FILES.split()], name="handles")


@pytest.fixture
def run_suites(mpi, handles_program, tmp_path):
    """Runs suites in one job, requires that each passed, and returns the output."""

    def run(suites, ranks=1, options=(), **settings):
        argv = [handles_program, *options, *suites.split()]
        output = mpi.run(argv, ranks, cwd=tmp_path, **settings).stdout
        for suite in suites.split():
            assert f"{suite} passed" in output
        return output

    return run
