"""Every regular call, once, in a file for each topic. `make generate` derives the rest;
docs/architecture.md lists it.

A call is a function with the parameters of its C form, each annotated with a role of
`../roles.py`. Its docstring serves every language. Its decorator takes:

- The Rust function that does the work, which gets the inputs in order and returns the results; or
  a whole expression; or FORTRAN_ONLY, for a procedure whose C body is in `fortran/mpishim/`.
- The signature of each Python method that it gives. One without parentheses is a property, and one
  that returns `Transfer` is the non-blocking form. Without any, the Python form is handwritten.
- `keeps=True` if it keeps or describes its data, though it has no window and no transfer.
- `waits=False` if it is too fast to release the GIL for.
- `then`, a Rust statement that ends its Python methods.
"""

from . import accesses, buffers, collectives, comms, handles, job, messages, native, windows

_IN_ORDER = (job, handles, comms, native, buffers, messages, collectives, windows, accesses)
CALLS = [call for file in _IN_ORDER for call in file.topic.calls]
