/* Profiling wrappers, which mpishim's calls pass through. They sleep between MPI's completing an
   operation and mpishim's hearing of it, so that a write-back that can be late is late. They also
   check what mpishim makes of lock types and assertions, which no result would show. */
#define _GNU_SOURCE
#include "runner.h"

#include <unistd.h>

_Thread_local int linger;
_Thread_local const Step *synchronizing;

static int after(int code) {
    if (linger) {
        usleep((useconds_t)linger);
        linger = 0;
    }
    return code;
}

int MPI_Wait(MPI_Request *request, MPI_Status *status) {
    return after(PMPI_Wait(request, status));
}

int MPI_Win_lock(int type, int target, int assertions, MPI_Win win) {
    const Step *step = synchronizing;
    if (step && strcmp(step->name, "lock") == 0 && type != lock_type_in(step, true)) {
        differs("MPI got the lock type %d, not %d", type, lock_type_in(step, true));
    }
    return PMPI_Win_lock(type, target, assertions, win);
}

int MPI_Win_fence(int assertions, MPI_Win win) {
    /* Leaving an assertion out is always right. */
    if (synchronizing && assertions & ~assertions_in(synchronizing, true)) {
        differs("MPI got the assertions %#x, not %#x", assertions,
                assertions_in(synchronizing, true));
    }
    return after(PMPI_Win_fence(assertions, win));
}

int MPI_Win_flush(int target, MPI_Win win) {
    return after(PMPI_Win_flush(target, win));
}

int MPI_Win_flush_all(MPI_Win win) {
    return after(PMPI_Win_flush_all(win));
}

int MPI_Win_unlock(int target, MPI_Win win) {
    return after(PMPI_Win_unlock(target, win));
}

int MPI_Win_unlock_all(MPI_Win win) {
    return after(PMPI_Win_unlock_all(win));
}
