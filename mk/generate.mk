# Rewrites every generated file, after a change to api/, to src/capi or to the constants.
.PHONY: generate
generate:
	@scripts/setup.sh demo
	$(PYTHON) -m api --exports
	MPISHIM_BLESS=1 cargo test --test header
	$(PYTHON) -m api
	@$(MAKE) --no-print-directory build
	PYTHONPATH=python $(PYTHON) -m api.reference
