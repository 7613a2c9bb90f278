"""Gives the rsmpi example owned, predefined and wrong handles, on 2 ranks."""

import ctypes
import math
import sys

import mpishim


class Handle(ctypes.Structure):
    """An mpishim_handle that Python does not check."""

    _fields_ = (("native", ctypes.c_uint64), ("rest", ctypes.c_uint64))


def bits(handle):
    return Handle.from_buffer_copy(type(handle).Stable.from_param(handle))


mpishim.init()
average = mpishim.load(sys.argv[1]).average
average.argtypes, average.restype = [Handle, ctypes.c_double], ctypes.c_double
world = mpishim.COMM_WORLD
assert average(bits(world), world.rank) == 0.5
assert average(bits(mpishim.COMM_SELF), world.rank) == world.rank

with world.split() as owned:
    kept = bits(owned)
    assert [average(kept, owned.rank) for _ in range(2)] == [0.5, 0.5]
for wrong in (kept, bits(mpishim.GROUP_EMPTY), bits(mpishim.COMM_NULL)):
    assert math.isnan(average(wrong, 0))
sys.stdout.write("passed\n")
mpishim.finalize()
