/* What is remembered between calls, and the calls that give MPI a whole list of requests. */
#include "mixed.h"

enum { MANY = 700 };

static int misdirected;

static void count_error(MPI_Comm *where, int *code, ...) {
    (void)where, (void)code;
    misdirected++;
}

/* Lists that are longer than a batch, on two communicators, with a persistent transfer among them.
 */
static void long_lists(void) {
    static int32_t got[MANY];
    static mpishim_transfer all[MANY];
    mpishim_handle on[2] = {comm};
    mpishim_status status;
    int64_t index;
    int32_t done;
    CHECK_OK(mpishim_dup(comm, &on[1]));
    for (int i = 0; i < MANY; i++) {
        uint32_t mode = i == 9 ? MPISHIM_MODE_PERSISTENT : 0;
        CHECK_OK(mpishim_recv(on[i / 600], WRAP(got[i], INT32), rank, i, mode, NULL, &all[i]));
    }
    CHECK_OK(mpishim_start(all[9]));
    for (int step = 0; step < MANY; step++) {
        int32_t i = step * 263 % MANY;
        CHECK_OK(mpishim_test_any(MANY, all, &index, &done, &status));
        CHECK(!done && index == MPISHIM_UNDEFINED);
        CHECK_OK(mpishim_send(on[i / 600], WRAP(i, INT32), rank, i, 0, NULL));
        CHECK_OK(mpishim_wait_any(MANY, all, &index, &status));
        CHECK(index == i && got[i] == i && (all[i] == 0 || i == 9));
        CHECK_STATUS(status, rank, i, 1);
    }
    CHECK_OK(mpishim_test_any(MANY, all, &index, &done, &status));
    CHECK(done && index == MPISHIM_UNDEFINED);
    CHECK_OK(mpishim_transfer_free(&all[9]));
    CHECK_OK(mpishim_free(&on[1]));
}

typedef enum { SINGLY, WAIT_ANY, TEST_ANY } way;

/* Two of four receives are too short. It gives how often the error went to another handler. */
static int fail_two(way how, uint32_t mode) {
    int32_t two[2] = {7, 8}, got[4][2];
    mpishim_transfer all[4], sends[4];
    misdirected = 0;
    for (int i = 0; i < 4; i++) {
        const mpishim_buffer *room = i % 2 ? WRAP(got[i][0], INT32) : WRAP(got[i], INT32);
        CHECK_OK(mpishim_recv(comm, room, previous, i, mode, NULL, &all[i]));
        CHECK_OK(mode ? mpishim_start(all[i]) : MPISHIM_OK);
        CHECK_OK(mpishim_send(comm, WRAP(two, INT32), next, i, 0, &sends[i]));
    }
    CHECK_OK(mpishim_wait_all(4, sends, NULL));
    for (int turn = 0, seen = 0; turn < 4; turn++) {
        mpishim_result result = MPISHIM_OK;
        mpishim_status status;
        int64_t index = turn;
        for (int32_t done = 0; how == TEST_ANY && !done;) {
            result = mpishim_test_any(4, all, &index, &done, &status);
        }
        if (how != TEST_ANY) {
            result = how == SINGLY ? mpishim_wait(&all[turn], &status)
                                   : mpishim_wait_any(4, all, &index, &status);
        }
        CONTEXT("way %d, mode %u, index %d", how, mode, (int)index);
        CHECK(index >= 0 && index < 4 && !(seen & 1 << index));
        seen |= 1 << index;
        CHECK_EQ(result, index % 2 ? MPISHIM_ERR_MPI : MPISHIM_OK);
        CHECK_EQ(status.error, index % 2 ? MPISHIM_CLASS_TRUNCATE : 0);
        CHECK(index % 2 || (status.tag == index && got[index][1] == 8));
        CHECK_OK(mpishim_transfer_free(&all[index]));
    }
    return misdirected;
}

static void failures_in_lists(void) {
    MPI_Errhandler counting;
    CHECK_MPI(MPI_Comm_create_errhandler(count_error, &counting));
    CHECK_MPI(MPI_Comm_set_errhandler(MPI_COMM_WORLD, counting));
    CHECK_MPI(MPI_Comm_set_errhandler(MPI_COMM_SELF, counting));
    /* Where a single wait finds the right handler, so does a list. */
    for (int persistent = 0; persistent < 2; persistent++) {
        uint32_t mode = persistent ? MPISHIM_MODE_PERSISTENT : 0;
        if (fail_two(SINGLY, mode) == 0) {
            CHECK_EQ(fail_two(WAIT_ANY, mode), 0);
            CHECK_EQ(fail_two(TEST_ANY, mode), 0);
        }
    }
    CHECK_MPI(MPI_Errhandler_free(&counting));
}

/* MPI gives a new object the value of the last one that was freed. */
static void reused_handles(void) {
    for (int turn = 0; turn < 8; turn++) {
        MPI_Comm native;
        MPI_Datatype type;
        mpishim_handle types[MAX_RANKS];
        int32_t ranks = turn % 2 ? 1 : size, length = 1 + turn % 3;
        int32_t from[MAX_RANKS * 3] = {0}, to[MAX_RANKS * 3];
        int64_t ones[MAX_RANKS], starts[MAX_RANKS];
        CHECK_MPI(MPI_Comm_split(MPI_COMM_WORLD, turn % 2 ? rank : 0, 0, &native));
        CHECK_MPI(MPI_Type_contiguous(length, MPI_INT, &type));
        CHECK_MPI(MPI_Type_commit(&type));
        for (int i = 0; i < ranks; i++) {
            CHECK_OK(mpishim_datatype_wrap(type, &types[i]));
            ones[i] = 1, starts[i] = 4 * length * i;
        }
        mpishim_blocks blocks = {(size_t)ranks, ones, starts, types};
        mpishim_buffer out, into, too_short;
        CHECK_OK(mpishim_buffer_wrap(from, 4 * length * ranks, MPISHIM_ELEMENT_INT32, 0, &out));
        CHECK_OK(mpishim_buffer_wrap(to, 4 * length * ranks, MPISHIM_ELEMENT_INT32, 0, &into));
        CHECK_OK(mpishim_buffer_section(&into, length * ranks - 1, 0, NULL, &too_short));
        /* The first call learns what the second finds remembered. */
        for (int call = 0; call < 2; call++) {
            CHECK_OK(mpishim_alltoallw(shim_comm(native), &out, &blocks, &into, &blocks));
            CHECK_ERR(mpishim_alltoallw(shim_comm(native), &out, &blocks, &too_short, &blocks),
                      MPISHIM_ERR_COUNT);
        }
        CHECK_MPI(MPI_Type_free(&type));
        CHECK_MPI(MPI_Comm_free(&native));
    }
}

static void buffer_from_its_own_dimensions(void) {
    int32_t grid[3][4];
    mpishim_buffer it;
    CHECK_OK(
        mpishim_buffer_strided(grid, MPISHIM_ELEMENT_INT32, 2, LIST(3, 2), LIST(16, 8), 0, &it));
    CHECK_OK(mpishim_buffer_strided(&grid[0][1], it.element, 2, it.shape, it.strides, 0, &it));
    CHECK(it.shape[0] == 3 && it.shape[1] == 2 && it.strides[0] == 16 && it.strides[1] == 8);
}

static const group groups[] = {
    {"long_lists", long_lists},
    {"failures_in_lists", failures_in_lists},
    {"reused_handles", reused_handles},
    {"own_dimensions", buffer_from_its_own_dimensions},
};

int main(int argc, char **argv) {
    (void)argc;
    return run_job(groups, LENGTH(groups), argv);
}
