/* One-sided access: assertions, locks and predefined attributes. */
#include "suites.h"

static int attribute(MPI_Win win, int key) {
    int *value, found;
    CHECK_MPI(MPI_Win_get_attr(win, key, &value, &found));
    CHECK(found);
    return *value;
}

void test_windows(void) {
    MPI_Win win;
    int *memory, *base, found, old, one = 1;
    CHECK_MPI(MPI_Win_allocate(16, sizeof(int), MPI_INFO_NULL, comm, &memory, &win));
    CHECK_EQ(attribute(win, MPI_WIN_CREATE_FLAVOR), MPI_WIN_FLAVOR_ALLOCATE);
    CHECK_EQ(attribute(win, MPI_WIN_MODEL), MPI_WIN_UNIFIED);
    CHECK_EQ(attribute(win, MPI_WIN_DISP_UNIT), sizeof(int));
    CHECK(!MPI_Win_get_attr(win, MPI_WIN_BASE, &base, &found) && base == memory);

    memory[0] = memory[1] = 0;
    CHECK_MPI(MPI_Win_fence(MPI_MODE_NOPRECEDE, win));
    CHECK_MPI(MPI_Put(&rank, 1, MPI_INT, right, 0, 1, MPI_INT, win));
    CHECK_MPI(MPI_Put(&one, 1, MPI_INT, MPI_PROC_NULL, 1, 1, MPI_INT, win));
    CHECK_MPI(MPI_Win_fence(MPI_MODE_NOSTORE | MPI_MODE_NOSUCCEED, win));
    CHECK(memory[0] == left && memory[1] == 0);

    CHECK_MPI(MPI_Barrier(comm) || MPI_Win_lock(MPI_LOCK_EXCLUSIVE, 0, 0, win));
    CHECK_MPI(MPI_Fetch_and_op(&one, &old, MPI_INT, 0, 1, MPI_SUM, win) || MPI_Win_unlock(0, win));
    CHECK_MPI(MPI_Barrier(comm) || MPI_Win_lock(MPI_LOCK_SHARED, 0, MPI_MODE_NOCHECK, win));
    CHECK_MPI(MPI_Get_accumulate(NULL, 0, MPI_DATATYPE_NULL, &old, 1, MPI_INT, 0, 1, 1, MPI_INT,
                                 MPI_NO_OP, win));
    CHECK_MPI(MPI_Win_unlock(0, win));
    CHECK_EQ(old, size);
    CHECK_MPI(MPI_Win_free(&win));
    CHECK(win == MPI_WIN_NULL);
}
