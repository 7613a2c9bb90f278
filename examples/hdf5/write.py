"""Even and odd ranks each write a file with parallel HDF5 (1.10 or later).

mpiexec -n 4 python write.py libhdf5_openmpi.so
"""

import sys
from ctypes import POINTER, c_char_p, c_int, c_int64, c_uint, c_uint64, c_void_p

import numpy as np
from mpi4py import MPI

import mpishim

H5P_DEFAULT, H5F_ACC_TRUNC, H5S_SELECT_SET = 0, 2, 0
hid, sizes = c_int64, POINTER(c_uint64)
lib = mpishim.load(sys.argv[1])


def check(result, function, _arguments):
    if result < 0:
        raise OSError(f"{function.__name__} failed")
    return result


for name, (restype, *argtypes) in {
    "H5open": [c_int],
    "H5Pcreate": [hid, hid],
    "H5Pset_fapl_mpio": [c_int, hid, mpishim.Comm, mpishim.Info],
    "H5Fcreate": [hid, c_char_p, c_uint, hid, hid],
    "H5Screate_simple": [hid, c_int, sizes, sizes],
    "H5Sselect_hyperslab": [c_int, hid, c_int, sizes, sizes, sizes, sizes],
    "H5Dcreate2": [hid, hid, c_char_p, hid, hid, hid, hid, hid],
    "H5Dwrite": [c_int, hid, hid, hid, hid, hid, c_void_p],
    "H5Idec_ref": [c_int, hid],
}.items():
    function = getattr(lib, name)
    function.restype, function.argtypes, function.errcheck = restype, argtypes, check

lib.H5open()
double = hid.in_dll(lib, "H5T_NATIVE_DOUBLE_g")
access = lib.H5Pcreate(hid.in_dll(lib, "H5P_CLS_FILE_ACCESS_ID_g"))

color = MPI.COMM_WORLD.rank % 2
comm = MPI.COMM_WORLD.Split(color)
lib.H5Pset_fapl_mpio(access, comm, None)  # None is MPI_INFO_NULL
file = lib.H5Fcreate(f"part{color}.h5".encode(), H5F_ACC_TRUNC, H5P_DEFAULT, access)

values = 100.0 * MPI.COMM_WORLD.rank + np.arange(5)
start, count = c_uint64(comm.rank * values.size), c_uint64(values.size)
whole = lib.H5Screate_simple(1, c_uint64(comm.size * values.size), None)
mine = lib.H5Screate_simple(1, count, None)
dataset = lib.H5Dcreate2(file, b"values", double, whole, H5P_DEFAULT, H5P_DEFAULT, H5P_DEFAULT)
lib.H5Sselect_hyperslab(whole, H5S_SELECT_SET, start, None, count, None)
with mpishim.Buffer(values).map("r", host=True, contiguous=True) as data:
    lib.H5Dwrite(dataset, double, mine, whole, H5P_DEFAULT, data.address)

for identifier in (dataset, mine, whole, access, file):
    lib.H5Idec_ref(identifier)
comm.Free()
