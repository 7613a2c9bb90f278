/* Bad arguments are refused before MPI sees them. The communicator is the world itself, whose
   error handler would end the job, and every rank makes the same mistakes. */
#include "epochs.h"

static int32_t cells[2][2 * MAX_RANKS];
static mpishim_handle world;
static mpishim_buffer in, out, read_only, repeated, floats;

static void point_to_point(void) {
    const int32_t bad_ranks[] = {size, -77, MPISHIM_ROOT, MPISHIM_ALL_RANKS, INT32_MAX};
    mpishim_transfer transfer = 77;
    for (size_t i = 0; i < LENGTH(bad_ranks); i++) {
        int32_t bad = bad_ranks[i];
        REFUSED(mpishim_send(world, &in, bad, 0, 0, &transfer), RANK, "rank");
        REFUSED(mpishim_recv(world, &out, bad, 0, 0, NULL, &transfer), RANK, "rank");
        REFUSED(mpishim_sendrecv(world, &in, bad, 0, &out, rank, 0, NULL), RANK, "rank");
        REFUSED(mpishim_sendrecv(world, &in, rank, 0, &out, bad, 0, NULL), RANK, "rank");
        CHECK_ERR(mpishim_broadcast(world, &out, bad), MPISHIM_ERR_RANK);
    }
    CHECK_ERR(mpishim_send(world, &in, MPISHIM_ANY_SOURCE, 0, 0, NULL), MPISHIM_ERR_RANK);
    CHECK_ERR(mpishim_broadcast(world, &out, MPISHIM_PROC_NULL), MPISHIM_ERR_RANK);
    REFUSED(mpishim_send(world, &in, rank, MPISHIM_ANY_TAG, 0, NULL), TAG, "tag");
    REFUSED(mpishim_send(world, &in, rank, -77, 0, &transfer), TAG, "-77");
    REFUSED(mpishim_recv(world, &out, rank, -77, 0, NULL, NULL), TAG, "-77");
    REFUSED(mpishim_sendrecv(world, &in, rank, 0, &out, rank, -77, NULL), TAG, "-77");

    REFUSED(mpishim_send(world, &in, rank, 0, 64, NULL), ARGUMENT, "mode");
    REFUSED(mpishim_recv(world, &out, rank, 0, MPISHIM_MODE_READY, NULL, NULL), ARGUMENT, "mode");
    CHECK_ERR(mpishim_send(world, &in, rank, 0, MPISHIM_MODE_PERSISTENT, NULL),
              MPISHIM_ERR_NULL_POINTER);
    CHECK_ERR(mpishim_recv(world, &out, rank, 0, MPISHIM_MODE_PERSISTENT, NULL, NULL),
              MPISHIM_ERR_NULL_POINTER);
    CHECK_ERR(mpishim_bsend_attach(-1, 1), MPISHIM_ERR_COUNT);
    CHECK_ERR(mpishim_bsend_attach(8, -1), MPISHIM_ERR_COUNT);
    CHECK_ERR(mpishim_bsend_attach(INT64_MAX, INT64_MAX), MPISHIM_ERR_RANGE);

    CHECK_ERR(mpishim_send(world, NULL, rank, 0, 0, NULL), MPISHIM_ERR_NULL_POINTER);
    REFUSED(mpishim_recv(world, &read_only, rank, 0, 0, NULL, &transfer), READ_ONLY, "read-only");
    REFUSED(mpishim_recv(world, &repeated, rank, 0, 0, NULL, NULL), READ_ONLY, "overlap");
    REFUSED(mpishim_sendrecv(world, NULL, rank, 0, &read_only, rank, 0, NULL), READ_ONLY,
            "read-only");
    REFUSED(mpishim_sendrecv(world, &floats, rank, 0, &out, rank, 0, NULL), TYPE, "one type");
    REFUSED(mpishim_sendrecv(world, &out, rank, 0, &out, rank, 0, NULL), BUFFER, "overlap");

    REFUSED(mpishim_send(predefined(MPISHIM_COMM_NULL), &in, 0, 0, 0, NULL), HANDLE, "null");
    CHECK_ERR(mpishim_barrier(predefined(MPISHIM_INT)), MPISHIM_ERR_HANDLE);
    CHECK_ERR(mpishim_barrier((mpishim_handle){0}), MPISHIM_ERR_HANDLE);
    CHECK_EQ(transfer, 77);
}

static void collectives(void) {
    mpishim_buffer shorter;
    CHECK_OK(mpishim_buffer_section(&out, 2 * size - 1, 0, NULL, &shorter));
    CHECK_ERR(mpishim_allreduce(world, &in, &shorter, MPISHIM_SUM), MPISHIM_ERR_COUNT);
    CHECK_ERR(mpishim_allreduce(world, &floats, &out, MPISHIM_SUM), MPISHIM_ERR_TYPE);
    CHECK_ERR(mpishim_allreduce(world, &in, &read_only, MPISHIM_SUM), MPISHIM_ERR_READ_ONLY);
    REFUSED(mpishim_allreduce(world, &out, &out, MPISHIM_SUM), BUFFER, "overlap");
    const mpishim_constant bad_ops[] = {MPISHIM_REPLACE, MPISHIM_NO_OP, MPISHIM_OP_NULL,
                                        MPISHIM_INT, -1};
    for (size_t i = 0; i < LENGTH(bad_ops); i++) {
        CHECK_ERR(mpishim_allreduce(world, &in, &out, bad_ops[i]), MPISHIM_ERR_OP);
    }
    CHECK_ERR(mpishim_alltoall(world, &in, &shorter), MPISHIM_ERR_COUNT);
    CHECK_ERR(mpishim_alltoall(world, &in, &read_only), MPISHIM_ERR_READ_ONLY);
    REFUSED(mpishim_alltoall(world, &out, &out), BUFFER, "overlap");
    if (size > 1) {
        CHECK_ERR(mpishim_alltoall(world, &shorter, &in), MPISHIM_ERR_COUNT);
    }
    /* Only the root may give read-only memory. */
    CHECK_ERR(mpishim_broadcast(world, &read_only, next),
              size > 1 ? MPISHIM_ERR_READ_ONLY : MPISHIM_OK);
    CHECK_OK(mpishim_broadcast(world, rank == 0 ? &read_only : &out, 0));
}

/* Spoils the last block of one side at a time. */
static void blocks(int typed) {
    int64_t unit = typed ? 4 : 1, counts[2][MAX_RANKS], displacements[2][MAX_RANKS];
    mpishim_handle types[2][MAX_RANKS];
    mpishim_blocks sides[2];
    for (int side = 0; side < 2; side++) {
        for (int peer = 0; peer < size; peer++) {
            counts[side][peer] = 2;
            displacements[side][peer] = 2 * peer * unit;
            types[side][peer] = predefined(MPISHIM_INT32_T);
        }
        sides[side] =
            (mpishim_blocks){size, counts[side], displacements[side], typed ? types[side] : NULL};
    }
#define SPOILED(place, value, code)                                                                \
    do {                                                                                           \
        __typeof__(place) good = place;                                                            \
        place = value;                                                                             \
        CHECK_ERR((typed ? mpishim_alltoallw : mpishim_alltoallv)(world, &in, &sides[0], &out,     \
                                                                  &sides[1]),                      \
                  code);                                                                           \
        place = good;                                                                              \
    } while (0)
    for (int side = 0; side < 2; side++) {
        CONTEXT("%s, side %d", typed ? "alltoallw" : "alltoallv", side);
        SPOILED(counts[side][size - 1], 3, MPISHIM_ERR_COUNT);
        SPOILED(counts[side][size - 1], -1, MPISHIM_ERR_COUNT);
        SPOILED(counts[side][size - 1], (1LL << 32) + 2, MPISHIM_ERR_COUNT);
        SPOILED(displacements[side][size - 1], (2 * size - 2) * unit + 1, MPISHIM_ERR_COUNT);
        SPOILED(displacements[side][size - 1], -unit, MPISHIM_ERR_COUNT);
        SPOILED(sides[side].length, size - 1, MPISHIM_ERR_COUNT);
        SPOILED(sides[side].counts, NULL, MPISHIM_ERR_NULL_POINTER);
        if (typed) {
            SPOILED(types[side][size - 1], predefined(MPISHIM_INT64_T), MPISHIM_ERR_COUNT);
            SPOILED(types[side][size - 1], predefined(MPISHIM_DATATYPE_NULL), MPISHIM_ERR_HANDLE);
            SPOILED(types[side][size - 1], world, MPISHIM_ERR_HANDLE);
        } else {
            SPOILED(sides[side].datatypes, types[side], MPISHIM_ERR_ARGUMENT);
        }
    }
    SPOILED(out.flags, MPISHIM_BUFFER_READ_ONLY, MPISHIM_ERR_READ_ONLY);
    CONTEXT("%s", "");
}

static void one_sided(void) {
    window w = open_window(ALLOCATED, sizeof cells, 4);
    mpishim_handle win = w.handle;
    const mpishim_buffer *one = WRAP(cells[0][0], INT32), *result = WRAP(cells[1][0], INT32);
    CHECK_ERR(mpishim_win_fence(win, 1u << 20), MPISHIM_ERR_ARGUMENT);
    CHECK_ERR(mpishim_win_fence(world, 0), MPISHIM_ERR_HANDLE);
    CHECK_ERR(mpishim_win_lock(win, 0, 77, 0), MPISHIM_ERR_ARGUMENT);
    CHECK_ERR(mpishim_win_lock(win, MPISHIM_ALL_RANKS, MPISHIM_LOCK_EXCLUSIVE, 0),
              MPISHIM_ERR_ARGUMENT);
    CHECK_ERR(mpishim_win_lock(win, size, MPISHIM_LOCK_SHARED, 0), MPISHIM_ERR_RANK);
    epoch e = begin_epoch(win, FLUSH_ALL);
    CHECK_ERR(mpishim_win_flush(win, size), MPISHIM_ERR_RANK);
    CHECK_ERR(mpishim_win_unlock(win, size), MPISHIM_ERR_RANK);
    CHECK_ERR(mpishim_put(win, &in, size, 0, NULL), MPISHIM_ERR_RANK);
    CHECK_ERR(mpishim_get(win, &out, MPISHIM_ANY_SOURCE, 0, NULL), MPISHIM_ERR_RANK);
    CHECK_ERR(mpishim_get(win, &read_only, 0, 0, NULL), MPISHIM_ERR_READ_ONLY);
    CHECK_ERR(mpishim_get(win, &read_only, MPISHIM_PROC_NULL, 0, NULL), MPISHIM_ERR_READ_ONLY);
    REFUSED(mpishim_get(win, &repeated, 0, 0, NULL), READ_ONLY, "overlap");
    CHECK_ERR(mpishim_accumulate(win, &in, 0, 0, MPISHIM_NO_OP, NULL), MPISHIM_ERR_OP);
    CHECK_ERR(mpishim_get_accumulate(win, NULL, &out, 0, 0, MPISHIM_SUM, NULL),
              MPISHIM_ERR_NULL_POINTER);
    CHECK_ERR(mpishim_get_accumulate(win, &in, result, 0, 0, MPISHIM_SUM, NULL), MPISHIM_ERR_COUNT);
    CHECK_ERR(mpishim_get_accumulate(win, &floats, &out, 0, 0, MPISHIM_SUM, NULL),
              MPISHIM_ERR_TYPE);
    CHECK_ERR(mpishim_fetch_and_op(win, &in, &out, 0, 0, MPISHIM_SUM), MPISHIM_ERR_COUNT);
    CHECK_ERR(mpishim_fetch_and_op(win, WRAP(cells[0][0], FLOAT32), result, 0, 0, MPISHIM_SUM),
              MPISHIM_ERR_TYPE);
    CHECK_ERR(mpishim_compare_and_swap(win, one, &in, result, 0, 0), MPISHIM_ERR_COUNT);
    CHECK_ERR(mpishim_compare_and_swap(win, one, WRAP(cells[0][1], UINT32), result, 0, 0),
              MPISHIM_ERR_TYPE);
    end_epoch(&e);
    close_window(&w);
}

void test_refusals(void) {
    world = predefined(MPISHIM_COMM_WORLD);
    memset(cells[0], 1, sizeof cells[0]);
    in = wrapped(cells[0], 8 * size, MPISHIM_ELEMENT_INT32);
    out = read_only = repeated = wrapped(cells[1], 8 * size, MPISHIM_ELEMENT_INT32);
    floats = wrapped(cells[0], 8 * size, MPISHIM_ELEMENT_FLOAT32);
    read_only.flags |= MPISHIM_BUFFER_READ_ONLY;
    repeated.strides[0] = 0;

    point_to_point();
    collectives();
    blocks(0);
    blocks(1);
    one_sided();
    for (size_t i = 0; i < LENGTH(cells[0]); i++) {
        CHECK(cells[0][i] == 0x01010101 && cells[1][i] == 0);
    }

    /* No refused call left a message behind. */
    mpishim_status status;
    CHECK_OK(
        mpishim_sendrecv(world, &in, next, 11, &out, MPISHIM_ANY_SOURCE, MPISHIM_ANY_TAG, &status));
    CHECK_STATUS(status, previous, 11, 2 * size);
}
