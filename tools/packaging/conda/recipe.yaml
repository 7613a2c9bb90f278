# rattler-build build --recipe tools/packaging/conda
# It depends on no MPI: one build serves whichever the environment has.

package:
  name: mpishim
  version: 0.3.0

source:
  path: ../../..

build:
  number: 0
  script:
    # pip fetches the build tools that pyproject.toml names, as cargo fetches the crates.
    - unset PIP_NO_INDEX PIP_NO_BUILD_ISOLATION PIP_NO_DEPENDENCIES PIP_IGNORE_INSTALLED
    - make install PREFIX="$PREFIX" FORTRAN=no
    # The Python package's commands take their place, since its doctor can import modules too.
    - rm "$PREFIX"/bin/mpishim*
    - $PYTHON -m pip install --no-deps .

requirements:
  build:
    - ${{ compiler("c") }}
    - ${{ stdlib("c") }}
    - rust >=1.88
    - make
  host:
    - python
    - pip
  run:
    - python

tests:
  - script:
      - mpishim --version
      - mpishim-mpicc -show
      - mpishim-mpicxx -show
      - test -f "$(mpishim --abidir)/libmpi_abi.so.1"
      - python -c "import mpishim"

about:
  summary: Carries MPI handles and buffers between C, Fortran and Python, with one binary for every MPI
  license: MIT OR Apache-2.0
  license_file:
    - LICENSE-MIT
    - LICENSE-APACHE
