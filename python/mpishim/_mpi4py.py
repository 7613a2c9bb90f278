"""Reads and makes mpi4py objects, in ways that versions 3.1 and 4 share."""

from __future__ import annotations

import ctypes
import os
import sys

from ._native import api

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_constants: dict[int, object] = {}


def imported() -> Any:
    """mpi4py.MPI if the program has imported it, else None."""
    return sys.modules.get("mpi4py.MPI")


def require() -> Any:
    """Import mpi4py.MPI and make sure, once, that it runs on the same MPI as we do."""
    from mpi4py import MPI

    if not _constants:
        api.check_library(os.fsencode(MPI.__file__))
        _constants.update({id(value): value for value in vars(MPI).values()})
    return MPI


def is_instance(value: object, class_name: str) -> bool:
    # Session is missing from mpi4py 3.1.
    return isinstance(value, getattr(imported(), class_name, ()))


def is_constant(value: object) -> bool:
    """Whether this is one of mpi4py's own objects, such as MPI.COMM_WORLD."""
    return id(value) in _constants


def read(value: object) -> int:
    """The handle that an mpi4py object holds now."""
    return int(imported()._handleof(value))


def storage(value: object) -> memoryview:
    """A view of the handle in an mpi4py object. Writing to it does not give ownership."""
    mpi = imported()
    size = mpi._sizeof(value)
    view = memoryview((ctypes.c_char * size).from_address(mpi._addressof(value))).cast("B")
    return view.cast("I") if size == 4 else view.cast("Q")


def create(class_name: str, native: int) -> Any:
    """An object of the most specific class, which mpi4py does not free when it is collected."""
    mpi = require()
    if not hasattr(mpi, class_name):
        raise ImportError(f"this mpi4py has no MPI.{class_name}; upgrade to mpi4py 4")
    value = getattr(mpi, class_name)()
    storage(value)[0] = native
    if class_name != "Comm" or not value:
        return value
    if value.Is_inter():
        return mpi.Intercomm(value)
    classes = {mpi.CART: mpi.Cartcomm, mpi.GRAPH: mpi.Graphcomm, mpi.DIST_GRAPH: mpi.Distgraphcomm}
    return classes.get(value.Get_topology(), mpi.Intracomm)(value)


def memory(address: int, nbytes: int, readonly: bool) -> Any:
    mpi = require()
    return (getattr(mpi, "buffer", None) or mpi.memory).fromaddress(address, nbytes, readonly)
