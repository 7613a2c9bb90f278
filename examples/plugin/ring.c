#include "ring.h"

/* Returns the first failure. Its message stays in mpishim_last_error(). */
#define TRY(call)                                                                                  \
    do {                                                                                           \
        mpishim_result result = (call);                                                            \
        if (result != MPISHIM_OK) {                                                                \
            return result;                                                                         \
        }                                                                                          \
    } while (0)

mpishim_result ring_exchange_halo(mpishim_handle comm, double *field, int64_t rows,
                                  int64_t columns) {
    if (field == NULL || columns < 3) {
        return mpishim_set_error(MPISHIM_ERR_ARGUMENT,
                                 "the field has no inner column; give it 3 or more columns");
    }
    int32_t rank, size;
    TRY(mpishim_comm_rank(comm, &rank));
    TRY(mpishim_comm_size(comm, &size));
    const int32_t neighbour[2] = {(rank + size - 1) % size, (rank + 1) % size};
    const int64_t stride = columns * (int64_t)sizeof *field;

    mpishim_buffer halo[2], edge[2];
    for (int side = 0; side < 2; side++) {
        double *outer = side ? field + columns - 1 : field, *inner = side ? outer - 1 : outer + 1;
        TRY(mpishim_buffer_strided(outer, MPISHIM_ELEMENT_FLOAT64, 1, &rows, &stride, 0,
                                   &halo[side]));
        TRY(mpishim_buffer_strided(inner, MPISHIM_ELEMENT_FLOAT64, 1, &rows, &stride, 0,
                                   &edge[side]));
    }

    /* A message's tag is the side that it fills: with two ranks, both neighbours are the same. */
    mpishim_transfer transfers[4];
    for (int side = 0; side < 2; side++) {
        TRY(mpishim_recv(comm, &halo[side], neighbour[side], side, MPISHIM_MODE_STANDARD, NULL,
                         &transfers[side]));
        TRY(mpishim_send(comm, &edge[side], neighbour[side], 1 - side, MPISHIM_MODE_STANDARD,
                         &transfers[2 + side]));
    }
    return mpishim_wait_all(4, transfers, NULL);
}

mpishim_result ring_draw_ticket(mpishim_handle counter, int64_t *ticket) {
    int64_t one = 1;
    mpishim_buffer step, before;
    TRY(mpishim_buffer_wrap(&one, sizeof one, MPISHIM_ELEMENT_INT64, 0, &step));
    TRY(mpishim_buffer_wrap(ticket, sizeof *ticket, MPISHIM_ELEMENT_INT64, 0, &before));
    TRY(mpishim_win_lock(counter, 0, MPISHIM_LOCK_SHARED, 0));
    TRY(mpishim_fetch_and_op(counter, &step, &before, 0, 0, MPISHIM_SUM));
    return mpishim_win_unlock(counter, 0);
}
