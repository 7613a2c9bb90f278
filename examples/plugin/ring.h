/* A plug-in for ranks in a ring. It is compiled once, without mpi.h, and runs under any MPI. */
#ifndef RING_H
#define RING_H

#include <mpishim.h>

/* `field` holds `rows` rows of `columns` doubles, in host or device memory. Fills its first and
   last column from the neighbouring ranks' nearest inner column. */
mpishim_result ring_exchange_halo(mpishim_handle comm, double *field, int64_t rows,
                                  int64_t columns);

/* Adds 1 to the int64_t at the start of rank 0's part of a window, and gives its old value. No
   two callers get the same ticket. */
mpishim_result ring_draw_ticket(mpishim_handle counter, int64_t *ticket);

#endif
