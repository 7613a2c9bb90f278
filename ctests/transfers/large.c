/* Collectives and one-sided calls with counts and displacements that no int can hold. */
#define _DEFAULT_SOURCE
#include "../buffers/vast.h"
#include "job.h"

static char *source, *target;
static mpishim_buffer from, to;
static int64_t shift;

/* Each case sends the pattern from another offset, so that none can pass on the last one's data. */
static void begin(void) {
    if (!source) {
        source = vast_source();
        target = vast_blank();
    }
    shift++;
    from = wrapped(source + shift, VAST, MPISHIM_ELEMENT_INT8);
    to = wrapped(target, VAST, MPISHIM_ELEMENT_INT8);
}

static void check_arrival(void) {
    CHECK(has_pattern(target, VAST, shift));
    CHECK_EQ(target[VAST], 0);
}

static void broadcast(void) {
    begin();
    CHECK_OK(mpishim_broadcast(comm, rank == 0 ? &from : &to, 0));
    if (rank != 0) {
        check_arrival();
    }
}

static void allreduce(void) {
    begin();
    CHECK_OK(mpishim_allreduce(comm, &from, &to, MPISHIM_BOR));
    check_arrival();
}

static void alltoall(void) {
    begin();
    CHECK_OK(mpishim_alltoall(predefined(MPISHIM_COMM_SELF), &from, &to));
    check_arrival();
}

/* Rank 0 sends rank 1 `count` elements that end where the buffers do. Only those two ranks have
   such wide numbers, and only on one side. */
static void exchange_blocks(int typed, int64_t count) {
    begin();
    int64_t counts[2][MAX_RANKS] = {0}, displacements[2][MAX_RANKS] = {0}, start = VAST - count;
    mpishim_handle types[MAX_RANKS];
    for (int peer = 0; peer < size; peer++) {
        types[peer] = predefined(MPISHIM_SIGNED_CHAR);
    }
    if (rank < 2) {
        counts[rank][1 - rank] = count;
        displacements[rank][1 - rank] = start;
    }
    mpishim_blocks sent = {size, counts[0], displacements[0], typed ? types : NULL};
    mpishim_blocks received = {size, counts[1], displacements[1], typed ? types : NULL};
    CHECK_OK((typed ? mpishim_alltoallw : mpishim_alltoallv)(comm, &from, &sent, &to, &received));
    CHECK(rank != 1 || (has_pattern(target + start, count, start + shift) && !target[VAST]));
}

static void far_blocks(void) {
    exchange_blocks(0, 4);
    exchange_blocks(1, 4);
}

/* On Open MPI a long block is a message with the highest tag. Another such must not pass for it. */
static void stray_message(void) {
    begin();
    int64_t counts[2][MAX_RANKS] = {0};
    counts[rank][1 - rank] = VAST;
    mpishim_blocks sent = {size, counts[0], NULL, NULL}, received = {size, counts[1], NULL, NULL};
    if (rank == 0) {
        CHECK_OK(mpishim_send(comm, WRAP(shift, INT64), 1, INT32_MAX, 0, NULL));
        CHECK_OK(mpishim_alltoallv(comm, &from, &sent, &to, &received));
    } else {
        REFUSED(mpishim_alltoallv(comm, &from, &sent, &to, &received), COUNT, "MPI_TAG_UB");
        CHECK_OK(mpishim_recv(comm, &to, 0, INT32_MAX, 0, NULL, NULL));
    }
}

static void long_blocks(void) {
    if (running_on("Open MPI", "")) {
        stray_message();
    }
    exchange_blocks(0, VAST);
    exchange_blocks(1, VAST);
}

/* Rank 0 writes rank 1's window, and reads it back. */
static void write_and_read(int atomically) {
    mpishim_handle win;
    mpishim_transfer transfer = 0;
    begin();
    CHECK_OK(mpishim_win_create(&to, 1, NULL, comm, &win));
    if (rank == 0) {
        CHECK_OK(mpishim_win_lock(win, 1, MPISHIM_LOCK_EXCLUSIVE, 0));
        CHECK_OK(!atomically ? mpishim_put(win, &from, 1, 0, NULL)
                             : mpishim_accumulate(win, &from, 1, 0, MPISHIM_REPLACE, NULL));
        CHECK_OK(mpishim_win_flush(win, 1));
        CHECK_OK(!atomically
                     ? mpishim_get(win, &to, 1, 0, &transfer)
                     : mpishim_get_accumulate(win, NULL, &to, 1, 0, MPISHIM_NO_OP, &transfer));
        CHECK_OK(mpishim_wait(&transfer, NULL));
        check_arrival();
        CHECK_OK(mpishim_win_unlock(win, 1));
    }
    CHECK_OK(mpishim_barrier(comm));
    CHECK_OK(mpishim_free(&win));
    check_arrival();
}

static void put_and_get(void) {
    write_and_read(0);
}

static void atomics(void) {
    write_and_read(1);
}

static const group groups[] = {
    {"broadcast", broadcast},   {"allreduce", allreduce},     {"alltoall", alltoall},
    {"far_blocks", far_blocks}, {"long_blocks", long_blocks}, {"put_and_get", put_and_get},
    {"atomics", atomics},
};

int main(int argc, char **argv) {
    (void)argc;
    return run_job(groups, LENGTH(groups), argv);
}
