/* A library for fast_paths.c to load and unload. */
#include <stdint.h>

uint64_t variable;

/* Open MPI's name for Fortran's MPI_IN_PLACE. */
int mpi_fortran_in_place_;
