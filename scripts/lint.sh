#!/usr/bin/env bash
# Runs every linter, then names those that failed. With --fix, runs the formatters instead.
set -uo pipefail
cd "$(dirname "$0")/.." || exit
PATH=$PWD/.local/venv/bin:$PATH

failed=()
step() { "$@" || failed+=("${*:1:2}"); }

# on_files PATHSPECS COMMAND...: runs the command on the matching tracked files, if there are any.
on_files() {
    local pathspecs files
    read -ra pathspecs <<<"$1"
    shift
    mapfile -d '' files < <(git ls-files -z -- "${pathspecs[@]}")
    ((${#files[@]} == 0)) || step "$@" "${files[@]}"
}

# cbindgen writes include/mpishim.h.
c_files='*.c *.h *.cc *.cpp *.hpp *.cu :!include/mpishim.h'

if [[ ${1-} == --fix ]]; then
    step cargo fmt
    step ruff check --quiet --fix-only
    step ruff format --quiet
    on_files "$c_files" clang-format -i
else
    step cargo fmt --check
    step cargo clippy --quiet --all-targets -- -D warnings
    step ruff check --quiet
    step ruff format --quiet --check
    on_files "$c_files" clang-format --dry-run -Werror
    on_files '*.f90 *.F90' fortitude check --quiet
    on_files '*.sh scripts/mpirun .ci/run' shellcheck
    on_files 'python/mpishim/*.py tests/harness/*.py' mypy --strict
fi

if ((${#failed[@]})); then
    printf 'lint: failed: %s\n' "${failed[@]}" >&2
    exit 1
fi
