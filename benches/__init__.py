"""Measures mpishim beside its peers. `python -m benches --help` lists the options."""
