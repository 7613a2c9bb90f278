"""Calls with no memory left."""


def test_with_no_memory_left(mpi):
    assert "passed" in mpi.run([mpi.compile("ctests/handles/starved.c")], 1).stdout
