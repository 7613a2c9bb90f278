"""Windows whose ranks share no memory, as if each were on a node of its own."""

import numpy as np
from support import refused

from mpishim import Win


def test_free_is_refused_while_an_array_views_the_memory(comm):
    win = Win.allocate(1 << 20, comm, dtype="float64")
    view = np.asarray(win.memory)
    with refused("PENDING", "1 array"):
        win.free()
    view[:] = 1
    assert np.asarray(win.memory).sum() == view.size
    del view
    win.free()
