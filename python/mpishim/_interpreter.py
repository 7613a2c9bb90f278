"""Refuses a Python that cannot run the package. Python 3.6 can read this file and __init__.py."""

import sys

_NAME, _VERSION = sys.implementation.name, sys.version_info[:2]
if _NAME != "cpython" or _VERSION < (3, 9):
    raise ImportError(
        f"mpishim needs CPython 3.9 or later, and this is {_NAME} {_VERSION[0]}.{_VERSION[1]}"
    )
