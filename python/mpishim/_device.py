"""Whether MPI takes device pointers, and devices that the library does not know."""

from __future__ import annotations

import ctypes
import sys

from . import _constants, _structs
from ._arguments import choice
from ._lifetime import keep_for_ever
from ._native import api

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_DEVICES = {"cuda": _constants.DEVICE_CUDA, "hip": _constants.DEVICE_HIP}
_ANSWERS = {
    None: _constants.GPU_AWARE_UNKNOWN,
    False: _constants.GPU_AWARE_NO,
    True: _constants.GPU_AWARE_YES,
}


def gpu_aware(device: str = "cuda") -> bool | None:
    """Whether MPI takes "cuda" or "hip" pointers; None if unknown. Only True avoids staging."""
    answer = ctypes.c_int32()
    api.gpu_aware(choice(device, "device", _DEVICES), answer)
    return next(meaning for meaning, code in _ANSWERS.items() if code == answer.value)


def set_gpu_aware(answer: bool | None) -> None:
    """Override what `gpu_aware` says; None removes the override."""
    api.gpu_aware_set(choice(answer, "the answer", _ANSWERS))


def _callback(prototype: Any, function: Callable[..., Any], on_error: int) -> Any:
    """ctypes would print an exception and return garbage, which could pass for success."""

    def guarded(context: object, *arguments: object) -> int:
        try:
            return int(function(*(0 if each is None else each for each in arguments)))
        except BaseException:
            sys.excepthook(*sys.exc_info())
            return on_error

    return prototype(guarded)


def register_device(
    locate: Callable[[int], tuple[int, int] | None],
    to_host: Callable[[int, int, int, int], object],
    to_device: Callable[[int, int, int, int], object],
    synchronize: Callable[[int], object] = lambda stream: None,
) -> None:
    """Teach mpishim, for the rest of the process, to stage the memory of another kind of device.

    `locate(address)` returns the (base, nbytes) of the allocation, or None if it is not this
    device's. The copies take (destination, source, nbytes, stream). An exception in a callback is
    printed, and fails the transfer.
    """

    def find(address: int, base: Any, nbytes: Any) -> bool:
        found = locate(address)
        if found is not None:
            base[0], nbytes[0] = found
        return found is not None

    def succeeding(function: Callable[..., object]) -> Callable[..., int]:
        def call(*arguments: int) -> int:
            function(*arguments)
            return 0

        return call

    callbacks = _structs.RawDeviceCallbacks(
        struct_size=ctypes.sizeof(_structs.RawDeviceCallbacks),
        locate=_callback(_structs.Locate, find, on_error=0),
        to_host=_callback(_structs.Copy, succeeding(to_host), on_error=1),
        to_device=_callback(_structs.Copy, succeeding(to_device), on_error=1),
        synchronize=_callback(_structs.Synchronize, succeeding(synchronize), on_error=1),
    )
    api.device_register(callbacks, ctypes.c_int32())
    keep_for_ever(callbacks)
