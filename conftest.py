"""Loads the harness's options, markers and fixtures for every test folder."""

pytest_plugins = ["harness.plugin"]
collect_ignore = ["python/tests/ranks"]
