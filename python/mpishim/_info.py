"""Info objects, which carry hints."""

from __future__ import annotations

import ctypes

from ._arguments import text
from ._constants import MAX_INFO_VALUE
from ._handle import Handle
from ._native import api

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from typing_extensions import Self

    from ._structs import RawHandle


class Info(Handle):
    """An MPI_Info."""

    @classmethod
    def create(cls, hints: Mapping[str, str] | None = None) -> Self:
        """Create an owned Info that holds `hints`."""
        self = cls._from_call(api.info_create)
        try:
            for key, value in dict(hints or {}).items():
                self.set(key, value)
        except BaseException:
            self.free()
            raise
        return self

    def set(self, key: str, value: str) -> None:
        """Add or replace a hint."""
        api.info_set(self._raw, text(key, "the key"), text(value, f"the value of {key!r}"))

    def get(self, key: str, default: str | None = None) -> str | None:
        """Return a hint's value, or `default` if it is not set."""
        value, found = ctypes.create_string_buffer(MAX_INFO_VALUE + 1), ctypes.c_int32()
        api.info_get(self._raw, text(key, "the key"), value, len(value), found)
        return value.value.decode(errors="surrogateescape") if found.value else default


def optional_info(info: object) -> RawHandle | None:
    return None if info is None else Info(info)._raw
