"""The Rust reference, of the crate's public items."""

from __future__ import annotations

from .markdown import entries

START = """\
# Rust reference

The crate `mpishim` passes handles between `extern "C"` functions and rsmpi; see
[building](building.md#rust-and-rsmpi). `cargo doc` shows the same items.
"""


def page() -> str:
    return "\n".join([START, *entries("rust", "items")])
