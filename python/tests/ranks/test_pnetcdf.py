"""The real PnetCDF, through its flexible API."""

import os
from ctypes import POINTER, byref, c_char_p, c_int, c_longlong, c_void_p

import gpu
import numpy as np
import pytest
from support import data

import mpishim
from mpishim import Buffer

NC_DOUBLE = 6
lib = mpishim.load(os.environ["TEST_PNETCDF"])
lib.ncmpi_create.argtypes = [mpishim.Comm, c_char_p, c_int, mpishim.Info, POINTER(c_int)]
lib.ncmpi_inq_file_info.argtypes = [c_int, mpishim.Info.Pointer]
lib.ncmpi_def_dim.argtypes = [c_int, c_char_p, c_longlong, POINTER(c_int)]
lib.ncmpi_put_vara_all.argtypes = lib.ncmpi_get_vara_all.argtypes = [
    *(c_int, c_int, POINTER(c_longlong), POINTER(c_longlong)),
    *(c_void_p, c_longlong, mpishim.Datatype),
]


@pytest.fixture
def access(comm):
    """Reads or writes this rank's share of a variable."""
    ncid, dimension, variable = c_int(), c_int(), c_int()
    path = os.fsencode(os.environ["TEST_FILE"])
    with mpishim.Info.create({"nc_var_align_size": "1024"}) as hints:
        assert lib.ncmpi_create(comm, path, 0, hints, byref(ncid)) == 0
    assert lib.ncmpi_def_dim(ncid, b"x", 4096 * comm.size, dimension) == 0
    assert lib.ncmpi_def_var(ncid, b"v", NC_DOUBLE, 1, byref(dimension), byref(variable)) == 0
    assert lib.ncmpi_enddef(ncid) == 0
    used = mpishim.Info.Pointer.out()
    assert lib.ncmpi_inq_file_info(ncid, used) == 0
    with used.value.adopt() as hints:
        assert hints.get("nc_var_align_size") == "1024"

    def access(array, mode, **options):
        function = lib.ncmpi_put_vara_all if mode == "r" else lib.ncmpi_get_vara_all
        buffer = Buffer(array)
        where = c_longlong(4096 * comm.rank), c_longlong(buffer.count)
        with buffer.map(mode, **options) as m:
            assert function(ncid, variable, *where, m.address, m.count, m.datatype) == 0

    yield access
    assert lib.ncmpi_close(ncid) == 0


@pytest.mark.parametrize("cut", [np.s_[::-1, ::2], np.s_[1:3, 8:-8]])
def test_a_numpy_slice(access, comm, cut):
    source = data(comm.rank, 4096).reshape(4, 1024)
    target, expected = np.zeros((2, 4, 1024))
    expected[cut] = source[cut]
    access(source[cut], "r")
    access(target[cut], "w")
    assert np.array_equal(target, expected)
    flat = np.zeros(source[cut].size)
    access(flat, "w")
    assert np.array_equal(flat, source[cut].ravel())


def test_read_only_memory_as_a_private_copy(access, comm, tmp_path):
    """PnetCDF swaps bytes inside an input of more than 4 KiB."""
    data(comm.rank, 513).tofile(tmp_path / "doubles")
    access(np.memmap(tmp_path / "doubles", "float64", "r"), "r", copy=True)
    access(back := np.zeros(513), "w")
    assert np.array_equal(back, data(comm.rank, 513))


def test_a_device_buffer(access, comm):
    access(gpu.Array(data(comm.rank, 2000), np.s_[::2]), "r", host=True)
    access(back := gpu.Array(np.zeros(1000)), "w", host=True)
    assert np.array_equal(back.read(), data(comm.rank, 2000)[::2])
