/* Broadcast and the three all-to-alls. */
#include "job.h"

static void broadcast(scenario s) {
    /* Odd ranks are dense: the layouts of the ranks need not agree. */
    for (int root = 0; root < size && root < 2; root++) {
        int from = (root + s.turn / 2) % size;
        array *a = new_array(rank % 2 ? on_host_dense(s) : s, seed_of(rank, root));
        CHECK_OK(mpishim_broadcast(comm, &a->buffer, from));
        expect_all(a, seed_of(from, root));
        CHECK_ARRAYS();
    }
}

static void alltoall(scenario s) {
    scenario all = with_count(s, s.count * size);
    array *from = new_array(all, seed_of(rank, 0));
    array *to = new_array(rank % 2 ? on_host_dense(all) : all, BLANK);
    CHECK_OK(mpishim_alltoall(comm, &from->buffer, &to->buffer));
    for (int peer = 0; peer < size; peer++) {
        expect_run(to, peer * s.count, s.count, seed_of(peer, 0), rank * s.count);
    }
    CHECK_ARRAYS();
}

/* The blocks differ in length, are received in reverse order, and have gaps that must survive. */
static void ragged(scenario s, int typed) {
    int64_t slot = s.count + 1, unit = typed ? s.type->size : 1;
    int64_t counts[2][MAX_RANKS], displacements[2][MAX_RANKS];
    mpishim_handle types[MAX_RANKS];
    array *from = new_array(with_count(s, slot * size), seed_of(rank, 0));
    array *to = new_array(with_count(s, slot * size), BLANK);
    for (int peer = 0; peer < size; peer++) {
        /* Without a common MPI datatype, the elements travel as bytes. */
        int64_t items = typed && !s.type->datatype ? s.type->size : 1;
        int64_t received = s.count / (1 + (2 * peer + rank) % 3), at = (size - 1 - peer) * slot + 1;
        counts[0][peer] = s.count / (1 + (2 * rank + peer) % 3) * items;
        counts[1][peer] = received * items;
        displacements[0][peer] = peer * slot * unit;
        displacements[1][peer] = at * unit;
        types[peer] = predefined(s.type->datatype ? s.type->datatype : MPISHIM_BYTE);
        expect_run(to, at, received, seed_of(peer, 0), rank * slot);
    }
    mpishim_blocks sent = {size, counts[0], displacements[0], typed ? types : NULL};
    mpishim_blocks received = {size, counts[1], displacements[1], typed ? types : NULL};
    CHECK_OK((typed ? mpishim_alltoallw : mpishim_alltoallv)(comm, &from->buffer, &sent,
                                                             &to->buffer, &received));
    CHECK_ARRAYS();
}

static void blocks_on_top_of_each_other(void) {
    int32_t from[2 * MAX_RANKS] = {0}, to[2 * MAX_RANKS];
    int64_t counts[MAX_RANKS], apart[MAX_RANKS], close[MAX_RANKS];
    mpishim_handle types[MAX_RANKS];
    for (int peer = 0; peer < size; peer++) {
        counts[peer] = 2;
        apart[peer] = 8 * peer;
        close[peer] = 4 * peer;
        types[peer] = predefined(MPISHIM_INT);
    }
    mpishim_blocks sent = {size, counts, apart, types}, received = {size, counts, close, types};
    REFUSED(mpishim_alltoallw(comm, WRAP(from, INT32), &sent, WRAP(to, INT32), &received), BUFFER,
            "ranks 0 and 1 overlap");
}

/* No rank leaves the barrier before the last has entered it. */
static void barrier(void) {
    int32_t *arrived;
    mpishim_buffer mine, first;
    mpishim_handle win;
    CHECK_OK(mpishim_win_allocate_shared(4 * MAX_RANKS, MPISHIM_ELEMENT_INT32, 4, NULL, comm, &mine,
                                         &win));
    CHECK_OK(mpishim_win_shared_query(win, 0, MPISHIM_ELEMENT_INT32, &first));
    arrived = first.address;
    for (int round = 1; round <= 50; round++) {
        __atomic_store_n(&arrived[rank], round, __ATOMIC_SEQ_CST);
        CHECK_OK(mpishim_barrier(comm));
        for (int peer = 0; peer < size; peer++) {
            CHECK(__atomic_load_n(&arrived[peer], __ATOMIC_SEQ_CST) >= round);
        }
    }
    CHECK_OK(mpishim_free(&win));
}

void test_collectives(void) {
    EACH_SCENARIO(s) {
        broadcast(s);
        alltoall(s);
        ragged(s, 0);
        if (s.layout == DENSE) {
            ragged(s, 1);
        }
    }
    if (size > 1) {
        blocks_on_top_of_each_other();
    }
    barrier();
}
