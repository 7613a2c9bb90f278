name: CI

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "0 3 * * 0"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # The tests expect Debian 12's MPIs, and root, to make hosts out of namespaces.
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    container:
      image: rust:1-bookworm
      options: --privileged --shm-size=2g
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # A test builds the examples of the last release.
      - uses: mamba-org/setup-micromamba@v2
      - run: git config --global --add safe.directory "$PWD"
      - run: make lint test-all docs
      - if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
        run: make test-wide
      - uses: actions/upload-artifact@v4
        with:
          name: packages-and-manual
          path: |
            dist/
            build/site/

  macos:
    runs-on: macos-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        mpi: [open-mpi, mpich]
    steps:
      - uses: actions/checkout@v4
      - run: brew install gcc ${{ matrix.mpi }}
      - run: make first
