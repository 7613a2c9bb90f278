"""The kinds of handle that have no methods of their own."""

from ._handle import Handle


class Group(Handle):
    """An MPI_Group."""


class Request(Handle):
    """An MPI_Request. mpishim's own non-blocking calls return a Transfer instead."""


class Message(Handle):
    """An MPI_Message."""


class File(Handle):
    """An MPI_File."""


class Errhandler(Handle):
    """An MPI_Errhandler."""


class Session(Handle):
    """An MPI_Session."""
