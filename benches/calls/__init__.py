"""Times every public call beside its peer, in each language, on one rank."""
