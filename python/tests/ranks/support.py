"""Data and assertions that the tests share."""

import contextlib

import numpy as np
import pytest

import mpishim

INTEGERS = [f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)]
REALS = [*INTEGERS, "float32", "float64", "longdouble"]
DTYPES = [*REALS, "float16", "complex64", "complex128", "clongdouble", "bool"]


def data(rank, count, dtype="float64"):
    """Values that differ between ranks and between elements."""
    values = np.arange(count) * 3 + rank
    return (values % 2 if dtype == "bool" else values).astype(dtype)


@contextlib.contextmanager
def guarded(expected, step=1):
    """Gives a receive buffer, then checks its values and the elements around them."""
    whole = np.ones(len(expected) * step + 1, expected.dtype)
    wanted = whole.copy()
    wanted[:-1:step] = expected
    yield whole[:-1:step]
    assert whole.tolist() == wanted.tolist()


@contextlib.contextmanager
def refused(code, match=None, error=mpishim.Error):
    with pytest.raises(error, match=match) as caught:
        yield caught
    assert caught.value.code.removeprefix("MPISHIM_ERR_") in code.split("|"), caught.value
