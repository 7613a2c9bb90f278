import mpishim.portable  # noqa: F401

from ._mean import mean

__all__ = ["mean"]
