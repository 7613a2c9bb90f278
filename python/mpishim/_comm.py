"""Communicators, with point-to-point transfers and collectives."""

from __future__ import annotations

import ctypes
from ctypes import byref

from . import _constants
from ._arguments import choice, int32, int64
from ._buffer import Buffer, as_buffer, optional_buffer
from ._constants import ANY_SOURCE, ANY_TAG
from ._datatype import Datatype
from ._errors import ArgumentError
from ._handle import Handle
from ._native import api, bare, last_error
from ._op import SUM, operation
from ._sources import describe
from ._status import Status
from ._structs import RawBlocks, RawBuffer, RawHandle
from ._transfer import Transfer, poll_dropped

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from typing_extensions import Self

_MODES = {
    "standard": _constants.MODE_STANDARD,
    "synchronous": _constants.MODE_SYNCHRONOUS,
    "buffered": _constants.MODE_BUFFERED,
    "ready": _constants.MODE_READY,
}
_send, _recv = bare("send"), bare("recv")
_new_status = Status.__new__


def _envelope(rank: object, name: str, tag: object) -> tuple[int, int]:
    return int32(rank, name, "RANK"), int32(tag, "tag", "TAG")


def _blocks(
    counts: Sequence[int],
    displacements: Sequence[int] | None,
    datatypes: Sequence[object] | None = None,
) -> RawBlocks:
    counts = [int64(count, "a count") for count in counts]
    if displacements is None:
        displacements, end = [], 0
        for count in counts:
            displacements.append(end)
            end += count
    length = len(counts)
    for name, entries in (("displacements", displacements), ("datatypes", datatypes)):
        if entries is not None and len(entries) != length:
            raise ArgumentError(
                f"there are {length} counts but {len(entries)} {name}; give one of each per rank",
                "COUNT",
            )
    integers = ctypes.c_int64 * length
    starts = integers(*(int64(start, "a displacement") for start in displacements))
    blocks = RawBlocks(length, integers(*counts), starts)
    if datatypes is not None:
        blocks.datatypes = (RawHandle * length)(*(Datatype(each)._raw for each in datatypes))
    return blocks


class Comm(Handle):
    """An MPI_Comm. Its transfers take a Buffer, or anything that Buffer takes."""

    @property
    def rank(self) -> int:
        """This process's rank."""
        rank = ctypes.c_int32()
        api.comm_rank(self._raw, rank)
        return rank.value

    @property
    def size(self) -> int:
        """The number of ranks."""
        size = ctypes.c_int32()
        api.comm_size(self._raw, size)
        return size.value

    def split(self, color: int = 0, key: int = 0) -> Self:
        """Return an owned communicator of the ranks with this `color`; null for UNDEFINED."""
        return self._from_call(api.comm_split, self._raw, int32(color, "color"), int32(key, "key"))

    # send and recv are the latency of a halo exchange, so they call no Python function when
    # given a Buffer and small plain integers, which ctypes passes unchanged. For a bare array
    # they make no Buffer, and `_owner` holds its memory until they return.

    def send(self, buf: object, dest: int, tag: int = 0, mode: str = "standard") -> None:
        """Send, in `mode` "standard", "synchronous", "buffered" or "ready"."""
        if isinstance(buf, Buffer):
            data = buf._as_parameter_
        else:
            data = byref(raw := RawBuffer())
            _owner = describe(buf, None, 0, None, raw)
        if not (type(dest) is type(tag) is int and -9 < dest < 2**30 - 1 and -9 < tag < 2**30 - 1):
            dest, tag = _envelope(dest, "dest", tag)
        flags = 0 if mode == "standard" else choice(mode, "mode", _MODES)
        result = _send(self._raw, data, dest, tag, flags, None)
        if result:
            raise last_error(result)

    def recv(self, buf: object, source: int = ANY_SOURCE, tag: int = ANY_TAG) -> Status:
        """Receive at most as many elements as `buf` holds."""
        if isinstance(buf, Buffer):
            data = buf._as_parameter_
        else:
            data = byref(raw := RawBuffer())
            _owner = describe(buf, None, 0, None, raw)
        if not (
            type(source) is type(tag) is int and -9 < source < 2**30 - 1 and -9 < tag < 2**30 - 1
        ):
            source, tag = _envelope(source, "source", tag)
        status = _new_status(Status)
        result = _recv(self._raw, data, source, tag, 0, byref(status), None)
        if result:
            raise last_error(result)
        return status

    def isend(
        self,
        buf: object,
        dest: int,
        tag: int = 0,
        mode: str = "standard",
        *,
        persistent: bool = False,
    ) -> Transfer:
        """Start a send; or, if `persistent`, prepare one for `Transfer.start`."""
        flags = choice(mode, "mode", _MODES) | (_constants.MODE_PERSISTENT if persistent else 0)
        arguments = self._raw, as_buffer(buf), *_envelope(dest, "dest", tag), flags
        return Transfer._begin(api.send, *arguments, persistent=persistent)

    def irecv(
        self, buf: object, source: int = ANY_SOURCE, tag: int = ANY_TAG, *, persistent: bool = False
    ) -> Transfer:
        """Start a receive; or, if `persistent`, prepare one for `Transfer.start`."""
        flags = _constants.MODE_PERSISTENT if persistent else 0
        arguments = self._raw, as_buffer(buf), *_envelope(source, "source", tag), flags, None
        return Transfer._begin(api.recv, *arguments, persistent=persistent)

    def sendrecv(
        self,
        sendbuf: object,
        dest: int,
        recvbuf: object,
        source: int = ANY_SOURCE,
        sendtag: int = 0,
        recvtag: int = ANY_TAG,
    ) -> Status:
        """Send and receive at once. If `sendbuf` is None, `recvbuf` is sent and then replaced."""
        sending = optional_buffer(sendbuf), *_envelope(dest, "dest", sendtag)
        receiving = as_buffer(recvbuf), *_envelope(source, "source", recvtag)
        status = _new_status(Status)
        api.sendrecv(self._raw, *sending, *receiving, status)
        return status

    def barrier(self) -> None:
        """Wait for every rank."""
        api.barrier(self._raw)
        poll_dropped()

    def broadcast(self, buf: object, root: int = 0) -> None:
        """Copy the root's `buf` to every rank."""
        api.broadcast(self._raw, as_buffer(buf), int32(root, "root", "RANK"))

    def allreduce(self, sendbuf: object, recvbuf: object, op: object = SUM) -> None:
        """Combine every rank's elements. If `sendbuf` is None, they are taken from `recvbuf`."""
        api.allreduce(self._raw, optional_buffer(sendbuf), as_buffer(recvbuf), operation(op))

    def alltoall(self, sendbuf: object, recvbuf: object) -> None:
        """Send an equal share of `sendbuf` to each rank."""
        api.alltoall(self._raw, as_buffer(sendbuf), as_buffer(recvbuf))

    def alltoallv(
        self,
        sendbuf: object,
        sendcounts: Sequence[int],
        recvbuf: object,
        recvcounts: Sequence[int],
        senddispls: Sequence[int] | None = None,
        recvdispls: Sequence[int] | None = None,
    ) -> None:
        """Send each rank its own count. Displacements are in elements, by default running sums."""
        sending = as_buffer(sendbuf), _blocks(sendcounts, senddispls)
        api.alltoallv(self._raw, *sending, as_buffer(recvbuf), _blocks(recvcounts, recvdispls))

    def alltoallw(
        self,
        sendbuf: object,
        sendcounts: Sequence[int],
        senddispls: Sequence[int],
        sendtypes: Sequence[object],
        recvbuf: object,
        recvcounts: Sequence[int],
        recvdispls: Sequence[int],
        recvtypes: Sequence[object],
    ) -> None:
        """Send each rank its own count of its own datatype. Displacements are in bytes."""
        sending = as_buffer(sendbuf), _blocks(sendcounts, list(senddispls), list(sendtypes))
        receiving = as_buffer(recvbuf), _blocks(recvcounts, list(recvdispls), list(recvtypes))
        api.alltoallw(self._raw, *sending, *receiving)

    def abort(self, code: int = 1) -> None:
        """End the job. A rank whose collective was refused leaves its peers waiting otherwise."""
        api.abort(self._raw, int32(code, "code"))
