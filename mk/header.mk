# Regenerates what is derived from src/capi.
.PHONY: header
header:
	MPISHIM_BLESS=1 cargo test --release --test header
	fortran/generate.py
