/* Windows beside plain MPI: ranks that make them with it, its constants, and epochs that it ends.
 */
#define _DEFAULT_SOURCE
#include <unistd.h>

#include "mixed.h"

#include "epochs.h"

/* The last rank calls MPI itself. */
static int is_plain(void) {
    return rank == size - 1;
}

static MPI_Win make_plainly(flavour kind, MPI_Comm on, int64_t **cell) {
    MPI_Win win;
    CHECK_MPI(kind == CREATED     ? MPI_Win_create(*cell, 16, 8, MPI_INFO_NULL, on, &win)
              : kind == ALLOCATED ? MPI_Win_allocate(16, 8, MPI_INFO_NULL, on, cell, &win)
              : kind == SHARED    ? MPI_Win_allocate_shared(16, 8, MPI_INFO_NULL, on, cell, &win)
                                  : MPI_Win_create_dynamic(MPI_INFO_NULL, on, &win));
    return win;
}

static mpishim_result make(flavour kind, const mpishim_handle *info, int64_t **cell,
                           mpishim_handle *win) {
    const mpishim_element int64 = MPISHIM_ELEMENT_INT64;
    mpishim_buffer memory = wrapped(*cell, 16, int64);
    mpishim_result result =
        kind == CREATED     ? mpishim_win_create(&memory, 8, info, comm, win)
        : kind == ALLOCATED ? mpishim_win_allocate(16, int64, 8, info, comm, &memory, win)
        : kind == SHARED    ? mpishim_win_allocate_shared(16, int64, 8, info, comm, &memory, win)
                            : mpishim_win_create_dynamic(info, comm, win);
    *cell = memory.address;
    return result;
}

static _Alignas(4096) int64_t cells[2];

/* Each rank puts its number to the next. A dynamic window needs no hint. */
static void announced(void) {
    mpishim_handle info, win;
    CHECK_OK(mpishim_info_create(&info));
    CHECK_OK(mpishim_info_set(info, "mpishim_plain_peers", "yes"));
    REFUSED(make(CREATED, &info, &(int64_t *){cells}, &win), ARGUMENT, "\"true\" or \"false\"");
    CHECK_OK(mpishim_info_set(info, "mpishim_plain_peers", "true"));
    for (flavour kind = 0; kind < FLAVOURS; kind++) {
        CONTEXT("flavour %d", kind);
        int64_t *cell = cells, value = 1 + rank;
        MPI_Win native;
        if (is_plain()) {
            native = make_plainly(kind, native_comm(comm), &cell);
            CHECK_OK(mpishim_win_wrap(native, &win));
        } else {
            CHECK_OK(make(kind, kind == DYNAMIC ? NULL : &info, &cell, &win));
        }
        if (kind != DYNAMIC) {
            *cell = 0;
            CHECK_OK(mpishim_win_fence(win, 0));
            CHECK_OK(mpishim_put(win, WRAP(value, INT64), next, 0, NULL));
            CHECK_OK(mpishim_win_fence(win, 0));
            CHECK_EQ(*cell, 1 + previous);
        }
        is_plain() ? CHECK_MPI(MPI_Win_free(&native)) : CHECK_OK(mpishim_free(&win));
    }
    CHECK_OK(mpishim_free(&info));
}

/* The plain rank goes on to another collective, which must not meet mpishim's. */
static void unannounced(void) {
    const flavour kind = atoi(getenv("FLAVOUR"));
    int64_t *cell = cells;
    mpishim_handle win;
    if (is_plain()) {
        MPI_Request request;
        MPI_Comm copy;
        make_plainly(kind, native_comm(comm), &cell);
        MPI_Iallreduce(MPI_IN_PLACE, cells, 1, MPI_INT64_T, MPI_SUM, native_comm(comm), &request);
        MPI_Comm_dup(native_comm(comm), &copy);
        FAIL("a collective that only one rank made has ended");
    }
    REFUSED(make(kind, NULL, &cell, &win), MISMATCH, "mpishim_plain_peers");
    puts("refused");
    fflush(stdout);
    /* The launcher drops output that it has not read when the job ends. */
    usleep(200000);
    MPI_Abort(MPI_COMM_WORLD, 42);
}

/* However late a rank comes, and whatever the user waits for. */
static void late_rank(void) {
    const char *seconds = getenv("SECONDS_LATE");
    int64_t *cell = cells, got[2] = {0}, sent = 7;
    MPI_Comm native = native_comm(comm);
    MPI_Request pending;
    mpishim_handle win;
    CHECK_MPI(MPI_Irecv(got, 2, MPI_INT64_T, previous, MPI_ANY_TAG, native, &pending));
    sleep(seconds && rank == 0 ? atoi(seconds) : 0);
    CHECK_OK(make(ALLOCATED, NULL, &cell, &win));
    CHECK_MPI(MPI_Send(&sent, 1, MPI_INT64_T, next, 0, native));
    CHECK_MPI(MPI_Wait(&pending, MPI_STATUS_IGNORE));
    CHECK(got[0] == sent && got[1] == 0);
    CHECK_OK(mpishim_free(&win));
}

/* A profiler. */
static int seen_type, seen_assertions;

int MPI_Win_lock(int type, int target, int assertions, MPI_Win win) {
    return PMPI_Win_lock(seen_type = type, target, seen_assertions = assertions, win);
}

int MPI_Win_fence(int assertions, MPI_Win win) {
    return PMPI_Win_fence(seen_assertions = assertions, win);
}

int MPI_Win_post(MPI_Group group, int assertions, MPI_Win win) {
    return PMPI_Win_post(group, seen_assertions = assertions, win);
}

int MPI_Win_start(MPI_Group group, int assertions, MPI_Win win) {
    return PMPI_Win_start(group, seen_assertions = assertions, win);
}

#define ASSERTS(call, assertions)                                                                  \
    (seen_assertions = -1, CHECK_OK(call), CHECK_EQ(seen_assertions, assertions))

/* MPI is given what the caller gave, in MPI's constants or in ours. */
static void constants(void) {
    const int types[][2] = {{MPI_LOCK_EXCLUSIVE, MPISHIM_LOCK_EXCLUSIVE},
                            {MPI_LOCK_SHARED, MPISHIM_LOCK_SHARED}};
    const uint32_t modes[][2] = {{MPI_MODE_NOCHECK, MPISHIM_ASSERT_NOCHECK},
                                 {MPI_MODE_NOSTORE, MPISHIM_ASSERT_NOSTORE},
                                 {MPI_MODE_NOPUT, MPISHIM_ASSERT_NOPUT},
                                 {MPI_MODE_NOPRECEDE, MPISHIM_ASSERT_NOPRECEDE},
                                 {MPI_MODE_NOSUCCEED, MPISHIM_ASSERT_NOSUCCEED}};
    window w = open_window(CREATED, 16, 1);
    for (int whose = 0; whose < 2; whose++) {
        for (size_t i = 1; i < LENGTH(modes); i++) {
            ASSERTS(mpishim_win_fence(w.handle, modes[i][whose]), modes[i][0]);
        }
        ASSERTS(mpishim_win_post(w.handle, 1, &previous,
                                 modes[0][whose] | modes[1][whose] | modes[2][whose]),
                MPI_MODE_NOCHECK | MPI_MODE_NOSTORE | MPI_MODE_NOPUT);
        CHECK_OK(mpishim_barrier(comm));
        ASSERTS(mpishim_win_start(w.handle, 1, &next, modes[0][whose]), MPI_MODE_NOCHECK);
        CHECK_OK(mpishim_win_complete(w.handle));
        CHECK_OK(mpishim_win_wait(w.handle));
        CHECK_OK(mpishim_barrier(comm));
        for (size_t i = 0; i < LENGTH(types); i++) {
            /* See hanging_lock. */
            ASSERTS(mpishim_win_lock(w.handle, rank, types[i][whose], modes[0][whose]),
                    running_on("Open MPI", "4.") ? 0 : MPI_MODE_NOCHECK);
            CHECK_EQ(seen_type, types[i][0]);
            CHECK_OK(mpishim_win_unlock(w.handle, rank));
        }
        CHECK_OK(mpishim_barrier(comm));
    }
    close_window(&w);
}

enum { ROWS = 40, COLUMNS = 4, PITCH = 6, FIRST = 3, COUNT = 150 };

/* Sections that are no arrays: elements from inside a row, in a get and in a get-accumulate, and
   records with a gap. Our fence or MPI's opens the epoch, and MPI's ends it. */
static void excerpts(void) {
    static int32_t grid[ROWS][PITCH];
    const mpishim_field fields[] = {{.offset = 0, .count = 1, .element = MPISHIM_ELEMENT_INT32},
                                    {.offset = 8, .count = 8, .element = MPISHIM_ELEMENT_INT8}};
    window w = open_window(CREATED, sizeof grid, 1);
    int32_t *exposed = w.memory.address;
    mpishim_buffer rows, part, records;
    mpishim_handle record;
    MPI_Win native;
    CHECK_OK(mpishim_win_unwrap(w.handle, &native));
    CHECK_OK(mpishim_buffer_strided(grid, MPISHIM_ELEMENT_INT32, 2, LIST(ROWS, COLUMNS),
                                    LIST(4 * PITCH, 4), 0, &rows));
    CHECK_OK(mpishim_buffer_section(&rows, COUNT, FIRST, NULL, &part));
    CHECK_OK(mpishim_record_datatype(LENGTH(fields), fields, 4 * COLUMNS, &record));
    CHECK_OK(mpishim_buffer_section(&rows, ROWS, 0, &record, &records));
    for (int i = 0; i < ROWS * PITCH; i++) {
        exposed[i] = 1000 * rank + i;
    }
    for (int turn = 0; turn < 6; turn++) {
        CONTEXT("turn %d", turn);
        const int how = turn % 3;
        memset(grid, -1, sizeof grid);
        turn < 3 ? CHECK_MPI(MPI_Win_fence(0, native)) : CHECK_OK(mpishim_win_fence(w.handle, 0));
        CHECK_OK(how < 2
                     ? mpishim_get(w.handle, how ? &records : &part, next, 0, NULL)
                     : mpishim_get_accumulate(w.handle, NULL, &part, next, 0, MPISHIM_NO_OP, NULL));
        CHECK_MPI(MPI_Win_fence(0, native));
        for (int i = 0; i < ROWS * PITCH; i++) {
            const int column = i % PITCH,
                      at = i / PITCH * COLUMNS + column - (how == 1 ? 0 : FIRST);
            const int is_fetched =
                column < COLUMNS && (how == 1 ? column != 1 : 0 <= at && at < COUNT);
            CHECK_EQ(grid[i / PITCH][column], is_fetched ? 1000 * next + at : -1);
        }
    }
    close_window(&w);
}

/* No datatype reaches device memory, so its result is lost, but never undoes a later write. */
static void no_late_write(void) {
    const scenario s = {.type = element_of(MPISHIM_ELEMENT_INT64), .count = 4, .on_device = 1};
    window w = open_window(ALLOCATED, 64, 1);
    MPI_Win native;
    CHECK_OK(mpishim_win_unwrap(w.handle, &native));
    array *fetched = new_array(s, BLANK);
    new_array_in(w.memory.address, s, seed_of(rank, 0));
    CHECK_OK(mpishim_win_fence(w.handle, 0));
    CHECK_OK(mpishim_get(w.handle, &fetched->buffer, next, 8, NULL));
    CHECK_MPI(MPI_Win_fence(0, native));
    fill(fetched, 98);
    REFUSED(mpishim_win_fence(w.handle, 0), DEVICE, "never delivered");
    CHECK_ARRAYS();
    free_arrays();
    close_window(&w);
}

int main(int argc, char **argv) {
    static const group groups[] = {{"announced", announced},         {"late_rank", late_rank},
                                   {"constants", constants},         {"excerpts", excerpts},
                                   {"no_late_write", no_late_write}, {"unannounced", unannounced}};
    (void)argc;
    return run_job(groups, LENGTH(groups), argv);
}
