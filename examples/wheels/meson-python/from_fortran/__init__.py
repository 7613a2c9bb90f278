import mpishim.portable

from . import _mean


def mean(comm, x):
    return _mean.mean(mpishim.c2f(comm, standard=True), x)
