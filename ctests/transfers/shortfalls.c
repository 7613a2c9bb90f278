/* Collectives in which rank 1 sends less than rank 0 expects. Where MPI lets that pass, a staged
   buffer ends as a dense one does, with nothing of an earlier transfer in it. */
#include "mixed.h"

enum { SENT = 2, EXPECTED = 6, ROOM = 2 * EXPECTED };

typedef enum { BROADCAST, GATHER, SCATTER, GATHERV, SCATTERV, ALLTOALLV, CALLS } call;

static mpishim_buffer spread(double *memory, int64_t count, int64_t step) {
    mpishim_buffer buffer;
    double *first = step < 0 ? memory + ROOM - 1 : memory;
    CHECK_OK(mpishim_buffer_strided(first, MPISHIM_ELEMENT_FLOAT64, 1, &count, LIST(8 * step), 0,
                                    &buffer));
    return buffer;
}

/* Leaves other values in the memory that staging of this size reuses. */
static void soil(int64_t count) {
    double junk[ROOM], sink[ROOM];
    for (int i = 0; i < ROOM; i++) {
        junk[i] = 666;
    }
    mpishim_buffer from = spread(junk, count, -1), to = spread(sink, count, -1);
    CHECK_OK(mpishim_sendrecv(comm, &from, rank, 0, &to, rank, 0, NULL));
}

static mpishim_result fall_short(call which, int begins, double *memory, int64_t step) {
    double ones[ROOM] = {1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1};
    int64_t share = rank == 0 ? EXPECTED : SENT;
    int64_t length = which == GATHER || which == GATHERV || which == ALLTOALLV ? 2 * share : share;
    mpishim_buffer own = spread(ones, share, 1), all = spread(ones, 2 * share, 1);
    mpishim_buffer to = spread(memory, length, step);
    mpishim_blocks blocks = {2, LIST(share, share), NULL, NULL};
    mpishim_blocks sent = {2, LIST(share, SENT), NULL, NULL};
    mpishim_transfer transfer = 0;
    mpishim_result result;
    soil(length);
#define EITHER_FORM(name, ...)                                                                     \
    (begins ? mpishim_i##name(comm, __VA_ARGS__, &transfer) : mpishim_##name(comm, __VA_ARGS__))
    result = which == BROADCAST  ? EITHER_FORM(broadcast, rank == 0 ? &to : &own, 1)
             : which == GATHER   ? EITHER_FORM(gather, &own, &to, 0)
             : which == SCATTER  ? EITHER_FORM(scatter, &all, &to, 1)
             : which == GATHERV  ? EITHER_FORM(gatherv, &own, &to, &blocks, 0)
             : which == SCATTERV ? EITHER_FORM(scatterv, &all, &to, &blocks, 1)
                                 : EITHER_FORM(alltoallv, &all, &sent, &to, &blocks);
    return result ? result : mpishim_wait(&transfer, NULL);
}

void test_shortfalls(void) {
    /* Open MPI lets each of them pass. MPICH 5 hangs in some. */
    if (size != 2 || !running_on("Open MPI", "")) {
        return;
    }
    for (call which = 0; which < CALLS; which++) {
        for (int begins = 0; begins < 2; begins++) {
            CONTEXT("call %d, non-blocking %d", which, begins);
            double dense[ROOM] = {0}, reversed[ROOM] = {0};
            mpishim_result result = fall_short(which, begins, dense, 1);
            CHECK_EQ(fall_short(which, begins, reversed, -1), result);
            for (int i = 0; i < ROOM; i++) {
                CHECK(reversed[ROOM - 1 - i] == (result ? 0 : dense[i]));
            }
        }
    }
}
