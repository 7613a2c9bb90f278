# make demo       install what is missing, build, and run the demo
# make test       the same for the tests, on the system's Open MPI and MPICH
# make test-all   the tests on all six MPI builds
# make test-wide  other platforms, and other people's software built on the portable mpi.h
# Pass pytest options in PYTEST_ARGS. More targets are in mk/.

PYTHON := .local/venv/bin/python
PYTEST_ARGS ?=

.PHONY: build demo test test-all test-wide lint format clean

build:
	cargo build --release
	@test -L target/release/libmpishim.so.0 || ln -sf libmpishim.so target/release/libmpishim.so.0
	$(MAKE) -C portable
	$(MAKE) -C fortran
	@$(MAKE) --no-print-directory python-core

demo:
	@scripts/setup.sh demo
	@$(MAKE) --no-print-directory build
	$(PYTHON) examples/demo/run.py

test:
	@scripts/setup.sh test
	@$(MAKE) --no-print-directory build
	$(PYTHON) -m pytest $(PYTEST_ARGS)

test-all:
	@scripts/setup.sh all
	@$(MAKE) --no-print-directory build
	$(PYTHON) -m pytest --mpi=all $(PYTEST_ARGS)

test-wide:
	@scripts/setup.sh wide
	@$(MAKE) --no-print-directory build
	$(PYTHON) -m pytest --mpi=all --wide $(PYTEST_ARGS)

lint:
	@scripts/setup.sh lint
	scripts/lint.sh

format:
	@scripts/setup.sh lint
	scripts/lint.sh --fix

# Keeps .local/, which is slow to refill.
clean:
	rm -rf target build dist python/mpishim/*.so .mypy_cache .pytest_cache .ruff_cache

-include mk/*.mk
