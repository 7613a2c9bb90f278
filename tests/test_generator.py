"""The generated files are current."""

import sys

import harness

CHECK = [sys.executable, "-m", "tools.generator", "--check"]


def test_generated_files_are_current():
    harness.run(CHECK, cwd=harness.ROOT)
    harness.run([sys.executable, "-m", "tools.generator.reference", "--check"], cwd=harness.ROOT)


def test_a_changed_header_is_noticed(tmp_path):
    changed = tmp_path / "mpishim.h"
    changed.write_text(f"{(harness.INCLUDE / 'mpishim.h').read_text()}\n#define MPISHIM_NEW 1\n")
    result = harness.run([*CHECK, "--header", changed], cwd=harness.ROOT, check=False)
    assert result.returncode == 1
    assert "mpishim_constants.f90" in result.stderr
