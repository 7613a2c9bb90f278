#!/bin/sh
# Builds and runs the three first programs, in target/first/. `make first` runs this.
set -eu
cd "$(dirname "$0")/../.."

# Open MPI otherwise refuses to run as root, or with more ranks than cores, as in a container.
export OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1
export OMPI_MCA_rmaps_base_oversubscribe=1 PRTE_MCA_rmaps_default_mapping_policy=:oversubscribe

# From the root of the clone. libgreet.so stands for your own MPI library.
root=$PWD src=$PWD/examples/first lib=$PWD/target/release
mkdir -p target/first && cd target/first
mpif90 -shared -fPIC "$src/greet.c" "$src/greet.f90" -o libgreet.so

# C
mpicc "$src/first.c" -I"$root/include" ./libgreet.so -L"$lib" -Wl,-rpath,"$lib" -lmpishim -o from_c
mpiexec -n 2 ./from_c

# Fortran
mpif90 "$src/first.f90" -I../fortran ./libgreet.so -L../fortran -lmpishim_fortran \
    -L"$lib" -Wl,-rpath,"$lib" -lmpishim -o from_fortran
mpiexec -n 2 ./from_fortran

# Python
PYTHONPATH=$root/python mpiexec -n 2 "$root/.local/venv/bin/python" "$src/first.py"
