/* What is cached between calls, and the calls that give MPI a whole list of requests. */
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

/* Transfers that are pending beside a failure go on, though MPI reuses the requests of earlier
 * ones. */
static void fail_beside_pending(way how) {
    int32_t two[2] = {7, 8}, got[2] = {0}, arrived[2], one, done = 0;
    mpishim_transfer all[3], send;
    mpishim_result result = MPISHIM_OK;
    int64_t index;
    CHECK_OK(mpishim_send(comm, WRAP(two, INT32), next, 0, MPISHIM_MODE_SYNCHRONOUS, &all[0]));
    CHECK_OK(mpishim_recv(comm, WRAP(got, INT32), previous, 1, 0, NULL, &all[1]));
    CHECK_OK(mpishim_recv(comm, WRAP(one, INT32), previous, 2, 0, NULL, &all[2]));
    CHECK_OK(mpishim_send(comm, WRAP(two, INT32), next, 2, 0, &send));
    while (how == TEST_ANY && !done) {
        result = mpishim_test_any(3, all, &index, &done, NULL);
    }
    result = how == TEST_ANY ? result : mpishim_wait_any(3, all, &index, NULL);
    CONTEXT("way %d", how);
    CHECK_EQ(result, MPISHIM_ERR_MPI);
    CHECK_EQ(index, 2);
    CHECK_OK(mpishim_wait(&send, NULL));
    CHECK_MPI(MPI_Barrier(MPI_COMM_WORLD));
    CHECK_OK(mpishim_send(comm, WRAP(two, INT32), next, 1, 0, NULL));
    CHECK_OK(mpishim_recv(comm, WRAP(arrived, INT32), previous, 0, 0, NULL, NULL));
    CHECK_OK(mpishim_wait_all(3, all, NULL));
    CHECK(got[1] == 8 && arrived[1] == 8);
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
    for (int turn = 0; turn < 8; turn++) {
        fail_beside_pending(turn % 2 ? TEST_ANY : WAIT_ANY);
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
        /* The first call learns what the second finds cached. */
        for (int call = 0; call < 2; call++) {
            CHECK_OK(mpishim_alltoallw(shim_comm(native), &out, &blocks, &into, &blocks));
            CHECK_ERR(mpishim_alltoallw(shim_comm(native), &out, &blocks, &too_short, &blocks),
                      MPISHIM_ERR_COUNT);
        }
        mpishim_handle stale = shim_comm(native);
        CHECK_MPI(MPI_Type_free(&type));
        CHECK_OK(mpishim_allreduce(stale, &out, &into, MPISHIM_SUM));
        CHECK_ERR(mpishim_alltoallw(stale, &out, &blocks, &into, &blocks), MPISHIM_ERR_FREED);
        CHECK_MPI(MPI_Comm_free(&native));
        CHECK_ERR(mpishim_allreduce(stale, &out, &into, MPISHIM_SUM), MPISHIM_ERR_FREED);
    }
}

/* Several share a place in a thread's cache, and from the ninth on they displace one another. */
static void handles_in_turn(void) {
    enum { MOST = 12 };
    mpishim_handle comms[MOST], wins[MOST];
    mpishim_buffer memory;
    for (int i = 0; i < MOST; i++) {
        CHECK_OK(mpishim_comm_split(comm, i % 2 ? rank : 0, 0, &comms[i]));
        CHECK_OK(mpishim_win_allocate(4 * (i + 1), MPISHIM_ELEMENT_INT32, 4, NULL, comm, &memory,
                                      &wins[i]));
        CHECK_OK(mpishim_win_lock(wins[i], rank, MPISHIM_LOCK_SHARED, 0));
    }
    for (int in_use = 1; in_use <= MOST; in_use++) {
        for (int turn = 0; turn < 3 * in_use; turn++) {
            const int i = turn % in_use, ranks = i % 2 ? 1 : size;
            int32_t own = turn + rank, back = -1, all[MAX_RANKS];
            mpishim_buffer shares;
            CONTEXT("handle %d of %d", i, in_use);
            CHECK_OK(mpishim_buffer_wrap(all, 4 * ranks, MPISHIM_ELEMENT_INT32, 0, &shares));
            CHECK_OK(mpishim_allgather(comms[i], WRAP(own, INT32), &shares));
            CHECK_EQ(all[ranks - 1], turn + (i % 2 ? rank : size - 1));
            CHECK_ERR(mpishim_send(comms[i], &shares, ranks, 0, 0, NULL), MPISHIM_ERR_RANK);
            CHECK_OK(mpishim_put(wins[i], WRAP(own, INT32), rank, i, NULL));
            CHECK_ERR(mpishim_put(wins[i], WRAP(own, INT32), rank, i + 1, NULL), MPISHIM_ERR_COUNT);
            CHECK_OK(mpishim_win_flush(wins[i], rank));
            CHECK_OK(mpishim_get(wins[i], WRAP(back, INT32), rank, i, NULL));
            CHECK_OK(mpishim_win_flush(wins[i], rank));
            CHECK_EQ(back, own);
        }
    }
    for (int i = 0; i < MOST; i++) {
        CHECK_OK(mpishim_win_unlock(wins[i], rank));
        CHECK_OK(mpishim_free(&wins[i]));
        CHECK_OK(mpishim_free(&comms[i]));
    }
}

/* Plain MPI frees what mpishim has made but never used, and gives its value to the next. */
static void unused_until_freed(void) {
    for (int turn = 0; turn < 4; turn++) {
        mpishim_handle made[2], stale[2], later[2];
        MPI_Comm native;
        MPI_Win native_win;
        CHECK_OK(mpishim_dup(comm, &made[0]));
        CHECK_OK(mpishim_win_create_dynamic(NULL, comm, &made[1]));
        native = native_comm(made[0]), stale[0] = shim_comm(native);
        CHECK_OK(mpishim_win_unwrap(made[1], &native_win));
        CHECK_OK(mpishim_win_wrap(native_win, &stale[1]));
        CHECK_MPI(MPI_Comm_free(&native));
        CHECK_MPI(MPI_Win_free(&native_win));
        CHECK_OK(mpishim_dup(comm, &later[0]));
        CHECK_OK(mpishim_win_create_dynamic(NULL, comm, &later[1]));
        for (int i = 0; i < 2; i++) {
            int32_t fortran;
            CHECK_ERR(mpishim_c2f(made[i], &fortran), MPISHIM_ERR_FREED);
            CHECK_ERR(mpishim_c2f(stale[i], &fortran), MPISHIM_ERR_FREED);
            CHECK_ERR(mpishim_free(&made[i]), MPISHIM_ERR_FREED);
            CHECK_OK(mpishim_c2f(later[i], &fortran));
            CHECK_OK(mpishim_free(&later[i]));
        }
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

/* Columns that are staged on the stack, prefetched, and on Open MPI given a datatype. */
static void columns(void) {
    enum { ROWS = 3000, WIDTH = 128 };
    static int64_t grid[ROWS][WIDTH];
    const int64_t lengths[] = {5, 256, 257, ROWS};
    for (size_t turn = 0; turn < 2 * LENGTH(lengths); turn++) {
        const int64_t rows = lengths[turn / 2], sent = rows - 1, is_reversed = turn % 2;
        const int64_t down = sizeof grid[0], step = is_reversed ? -down : down;
        mpishim_buffer from, to;
        mpishim_status status;
        memset(grid, 0, sizeof grid);
        for (int64_t i = 0; i < rows; i++) {
            grid[i][1] = 1 + i + ROWS * rank;
        }
        CHECK_OK(mpishim_buffer_strided(&grid[is_reversed * (sent - 1)][1], MPISHIM_ELEMENT_INT64,
                                        1, &sent, &step, 0, &from));
        CHECK_OK(
            mpishim_buffer_strided(&grid[0][2], MPISHIM_ELEMENT_INT64, 1, &rows, &down, 0, &to));
        CHECK_OK(mpishim_sendrecv(comm, &from, next, 0, &to, previous, 0, &status));
        CHECK_STATUS(status, previous, 0, sent);
        for (int64_t i = 0; i < ROWS; i++) {
            CHECK_EQ(grid[i][2], i < sent ? (is_reversed ? sent - i : 1 + i) + ROWS * previous : 0);
            CHECK_EQ(grid[i][0] | grid[i][3], 0);
        }
    }
}

/* Each list of ranks is given twice, and there are more of them than a window caches. A list that
 * was taken for another would hang, or leave a put out of its epoch. */
static void listed_ranks(void) {
    enum { LISTS = 24 };
    mpishim_buffer memory;
    mpishim_handle win;
    CHECK_OK(mpishim_win_allocate(4, MPISHIM_ELEMENT_INT32, 4, NULL, comm, &memory, &win));
    for (int32_t turn = 0; turn < 2 * LISTS; turn++) {
        const int length = 1 + turn % LISTS / 2, is_alone = turn % 2;
        const int32_t from = is_alone ? rank : previous, to = is_alone ? rank : next;
        int32_t origins[LISTS], targets[LISTS], value[] = {100 * turn + rank};
        for (int i = 0; i < length; i++) {
            origins[i] = i + 1 < length ? MPISHIM_PROC_NULL : from;
            targets[i] = i + 1 < length ? MPI_PROC_NULL : to;
        }
        CHECK_OK(mpishim_win_post(win, length, origins, 0));
        CHECK_OK(mpishim_win_start(win, length, targets, 0));
        CHECK_OK(mpishim_put(win, WRAP(value, INT32), to, 0, NULL));
        CHECK_OK(mpishim_win_complete(win));
        CHECK_OK(mpishim_win_wait(win));
        CHECK_EQ(*(int32_t *)memory.address, 100 * turn + from);
        /* Intel MPI can hang in a start if the post of a later epoch has arrived. */
        CHECK_OK(mpishim_barrier(comm));
    }
    CHECK_OK(mpishim_free(&win));
}

/* Pending sends of short columns each hold their own copy until they are received. */
static void pending_columns(void) {
    enum { ROWS = 257, SENDS = 40 };
    static int64_t grid[ROWS][SENDS], got[ROWS];
    mpishim_transfer sends[SENDS];
    const int64_t down = sizeof grid[0];
    for (int i = 0; i < ROWS * SENDS; i++) {
        grid[i / SENDS][i % SENDS] = i + rank;
    }
    for (int turn = 0; turn < 2 * SENDS; turn++) {
        const int column = turn % SENDS;
        const int64_t rows = column < 4 ? ROWS - column : column;
        mpishim_buffer from;
        mpishim_status status;
        if (turn < SENDS) {
            CHECK_OK(mpishim_buffer_strided(&grid[0][column], MPISHIM_ELEMENT_INT64, 1, &rows,
                                            &down, 0, &from));
            CHECK_OK(mpishim_send(comm, &from, next, column, MPISHIM_MODE_SYNCHRONOUS * (turn % 2),
                                  &sends[column]));
            continue;
        }
        CHECK_OK(mpishim_recv(comm, WRAP(got, INT64), previous, column, 0, &status, NULL));
        CHECK_STATUS(status, previous, column, rows);
        for (int i = 0; i < rows; i++) {
            CHECK_EQ(got[i], i * SENDS + column + previous);
        }
    }
    CHECK_OK(mpishim_wait_all(SENDS, sends, NULL));
}

static void add_twice(void *from, void *into, int *count, MPI_Datatype *datatype) {
    (void)datatype;
    for (int i = 0; i < *count; i++) {
        ((int32_t *)into)[i] += 2 * ((int32_t *)from)[i];
    }
}

/* What a first call has let through must not let a later, wrong one through. */
static void later_mistakes(void) {
    int32_t from[8] = {rank, -1, rank + 1, -1}, to[8], all[2 * MAX_RANKS + 1], own;
    MPI_Datatype type;
    MPI_Op native;
    mpishim_handle column, op;
    mpishim_buffer out, into, shares, uneven;
    mpishim_status status;
    CHECK_MPI(MPI_Type_vector(2, 1, 2, MPI_INT, &type));
    CHECK_MPI(MPI_Type_commit(&type));
    CHECK_OK(mpishim_datatype_wrap(type, &column));
    CHECK_OK(mpishim_buffer_section(WRAP(from, INT32), 1, 0, &column, &out));
    CHECK_OK(mpishim_buffer_section(WRAP(to, INT32), 1, 0, &column, &into));
    CHECK_OK(mpishim_buffer_wrap(all, 8 * size, MPISHIM_ELEMENT_INT32, 0, &shares));
    CHECK_OK(mpishim_buffer_wrap(all, 8 * size + 4, MPISHIM_ELEMENT_INT32, 0, &uneven));
    CHECK_MPI(MPI_Op_create(add_twice, 0, &native));
    CHECK_OK(mpishim_op_wrap(native, &op));
    CHECK_OK(mpishim_op_constant(op, &own));
    for (int call = 0; call < 3; call++) {
        memset(to, 0, sizeof to);
        CHECK_OK(mpishim_sendrecv(comm, &out, next, 0, &into, previous, 0, &status));
        CHECK_STATUS(status, previous, 0, 1);
        CHECK(to[0] == previous && to[1] == 0 && to[2] == previous + 1 && to[3] == 0);
        CHECK_ERR(mpishim_sendrecv(comm, &out, next, 0, &out, previous, 0, NULL),
                  MPISHIM_ERR_BUFFER);

        memset(to, 0, sizeof to);
        CHECK_OK(mpishim_broadcast(comm, rank ? &into : &out, 0));
        CHECK(rank == 0 || (to[0] == 0 && to[1] == 0 && to[2] == 1 && to[3] == 0));
        CHECK_ERR(mpishim_allgather(comm, &out, &out), MPISHIM_ERR_BUFFER);

        memset(all, 0, sizeof all);
        all[2 * rank] = all[2 * rank + 1] = rank + call + 1;
        CHECK_OK(mpishim_allgather(comm, NULL, &shares));
        for (int i = 0; i <= 2 * size; i++) {
            CHECK_EQ(all[i], i < 2 * size ? i / 2 + call + 1 : 0);
        }
        CHECK_EQ(mpishim_allgather(comm, NULL, &uneven), size > 1 ? MPISHIM_ERR_COUNT : MPISHIM_OK);

        CHECK_OK(mpishim_allreduce(comm, WRAP(from, INT32), WRAP(to, INT32), MPISHIM_BOR));
        CHECK_ERR(mpishim_allreduce(comm, WRAP(from, FLOAT32), WRAP(to, FLOAT32), MPISHIM_BOR),
                  MPISHIM_ERR_OP);
        CHECK_OK(mpishim_allreduce(comm, WRAP(from, INT32), WRAP(to, INT32), own));
        CHECK(to[4] == 0 && to[1] < 0);
    }
    into.flags |= MPISHIM_BUFFER_READ_ONLY;
    CHECK_ERR(mpishim_recv(comm, &into, previous, 0, 0, NULL, NULL), MPISHIM_ERR_READ_ONLY);
    CHECK_MPI(MPI_Type_free(&type));
    CHECK_MPI(MPI_Op_free(&native));
    if (strcmp(getenv("MPISHIM_CHECKS"), "full") == 0) {
        CHECK_ERR(mpishim_send(comm, &out, next, 0, 0, NULL), MPISHIM_ERR_FREED);
        CHECK(mpishim_allreduce(comm, WRAP(from, INT32), WRAP(to, INT32), own) != MPISHIM_OK);
    }
}

static const group groups[] = {
    {"long_lists", long_lists},
    {"failures_in_lists", failures_in_lists},
    {"reused_handles", reused_handles},
    {"handles_in_turn", handles_in_turn},
    {"unused_until_freed", unused_until_freed},
    {"later_mistakes", later_mistakes},
    {"columns", columns},
    {"listed_ranks", listed_ranks},
    {"pending_columns", pending_columns},
    {"own_dimensions", buffer_from_its_own_dimensions},
};

int main(int argc, char **argv) {
    (void)argc;
    return run_job(groups, LENGTH(groups), argv);
}
