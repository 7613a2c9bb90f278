"""The Rust tests, as one entry in the common summary."""

import harness


def test_cargo():
    harness.run([harness.tool("cargo"), "test"], cwd=harness.ROOT, timeout=600)
