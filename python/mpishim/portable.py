"""Import this before an extension module that mpishim-mpicc, -mpicxx or -mpifort built.

It loads the libraries that such a module needs, and no MPI, so the module needs no rpath.
"""

from ._library import load_portable

if not load_portable():
    raise ImportError("mpishim.portable needs Linux, and the libraries of mpishim's wheel")
