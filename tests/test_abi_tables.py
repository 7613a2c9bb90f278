"""Every row of src/mpi/abi/table.rs matches each real mpi.h."""

import re

import harness

ABIS = ("mpich", "open_mpi", "standard")
STATUS = {
    "size": "sizeof(MPI_Status)",
    "source": "offsetof(MPI_Status, MPI_SOURCE)",
    "tag": "offsetof(MPI_Status, MPI_TAG)",
    "error": "offsetof(MPI_Status, MPI_ERROR)",
}
PROGRAM = """
#define _GNU_SOURCE
#include <dlfcn.h>
#include <mpi.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#define COMPARE(theirs, ours) \\
    printf("%s %s\\n", #theirs, (intptr_t)(theirs) == (intptr_t)(ours) ? "same" : "differs");
#define SYMBOL(name) dlsym(RTLD_DEFAULT, name)

int main(void) {
ROWS
}
"""


def rows(table, abi):
    """{name: this ABI's value} for one macro of the table, whose last three cells are the ABIs."""
    source = (harness.ROOT / "src/mpi/abi/table.rs").read_text()
    body = re.search(rf"^{table}! \{{\n(.*?)^\}}", source, re.DOTALL | re.MULTILINE)[1]
    lines = [line.partition("//")[0].strip() for line in body.splitlines()]
    pairs = [line.removesuffix(";").split(": ") for line in lines if line]
    assert pairs
    return {name: cells.split(", ")[-3:][ABIS.index(abi)] for name, cells in pairs}


def test_constants_match_the_real_header(mpi, tmp_path):
    constants = rows("handles", mpi.abi) | rows("integers", mpi.abi)
    if "sessions" not in mpi.features:
        del constants["SESSION_NULL"]
    expected = {f"MPI_{name}": value for name, value in constants.items()}
    expected |= {STATUS[name]: value for name, value in rows("status", mpi.abi).items()}
    comparisons = [
        f"COMPARE({theirs}, {f'SYMBOL({ours})' if 'ompi_' in ours else ours})"
        for theirs, ours in expected.items()
    ]
    source = tmp_path / "compare_constants.c"
    source.write_text(PROGRAM.replace("ROWS", "\n".join(comparisons)))
    lines = mpi.run([mpi.compile(source, link_mpishim=False)]).stdout.splitlines()
    assert len(lines) == len(expected)
    assert [line for line in lines if not line.endswith(" same")] == []
