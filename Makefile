# make demo       install what is missing, build, and run the demo
# make first      the same for examples/first, with the mpicc and mpiexec in PATH
# make test       the same for the tests, on the system's Open MPI and MPICH
# make test-all   the tests on six MPI builds, and a sample on others
# make test-wide  other platforms, the packages, and outside projects built on the portable mpi.h
# Pass pytest options in PYTEST_ARGS. More targets are in tools/make/.

PYTHON := .local/venv/bin/python
PYTEST_ARGS ?=
is_linux := $(filter Linux,$(shell uname -s))

.PHONY: build build-tests demo first test test-all test-wide lint format clean

build:
	cargo build --release
ifneq ($(is_linux),)
	@test -L target/release/libmpishim.so.1 || ln -sf libmpishim.so target/release/libmpishim.so.1
	@ln -sf libmpishim_portable.so target/release/libmpishim_portable.so.0
	@mkdir -p target/release/abi
	@ln -sf ../libmpishim_as_standard.so target/release/abi/libmpi_abi.so.1
	@ln -sf libmpi_abi.so.1 target/release/abi/libmpi_abi.so
	@$(MAKE) --no-print-directory wrappers
endif
	$(MAKE) -C fortran
	@$(MAKE) --no-print-directory python-core

demo:
	@tools/setup.sh demo
	@$(MAKE) --no-print-directory build
	$(PYTHON) examples/demo/run.py

first:
	@tools/setup.sh demo
	@$(MAKE) --no-print-directory build
	examples/first/run.sh

# Before pytest starts: ranks that share the cores with cargo run up to 30 times slower.
build-tests: build
	cargo test --no-run

test:
	@tools/setup.sh test
	@$(MAKE) --no-print-directory build-tests
	$(PYTHON) -m pytest $(PYTEST_ARGS)

test-all:
	@tools/setup.sh all
	@$(MAKE) --no-print-directory build-tests
	$(PYTHON) -m pytest --mpi=all $(PYTEST_ARGS)

test-wide:
	@tools/setup.sh wide
	@$(MAKE) --no-print-directory build dist
	$(PYTHON) -m pytest --mpi=all --wide $(PYTEST_ARGS)

lint:
	@tools/setup.sh lint
	tools/lint.sh

format:
	@tools/setup.sh lint
	tools/lint.sh --fix

# Keeps .local/, which is slow to refill.
clean:
	rm -rf target build dist python/mpishim/*.so .mypy_cache .pytest_cache .ruff_cache

-include tools/make/*.mk
