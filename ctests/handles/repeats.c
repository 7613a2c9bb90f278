/* A repeated check makes no system call, and still reads no memory that has gone. */
#define _GNU_SOURCE
#include "suites.h"

#include <linux/seccomp.h>
#include <malloc.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

static bool passes(const struct kind *kind, uint64_t value) {
    return mpishim_from_value(kind->id, value, &(mpishim_handle){0}) == MPISHIM_OK;
}

/* The repeat runs in a child, which the kernel ends at its first system call. */
static void check_twice(const struct kind *kind, uint64_t value) {
    int status;
    CHECK(passes(kind, value));
    pid_t child = (pid_t)syscall(SYS_clone, SIGCHLD, 0, 0, 0, 0);
    if (child == 0) {
        bool is_confined = prctl(PR_SET_SECCOMP, SECCOMP_MODE_STRICT) == 0;
        syscall(SYS_exit, !is_confined ? 2 : !passes(kind, value));
    }
    CHECK_EQ(waitpid(child, &status, 0), child);
    CHECK_EQ(status, 0);
}

#define STARTED(call)                                                                              \
    do {                                                                                           \
        MPI_Request it;                                                                            \
        CONTEXT("%s", #call);                                                                      \
        CHECK_MPI(call);                                                                           \
        check_twice(KIND(REQUEST), VALUE(it));                                                     \
        CHECK_MPI(MPI_Wait(&it, MPI_STATUS_IGNORE));                                               \
    } while (0)

static void requests(void) {
    const MPI_Comm world = MPI_COMM_WORLD;
    int datum = 1, got, rank = world_rank();
    STARTED(MPI_Isend(&datum, 1, MPI_INT, MPI_PROC_NULL, 0, world, &it));
    STARTED(MPI_Irecv(&got, 1, MPI_INT, rank, 0, world, &it) ||
            MPI_Send(&datum, 1, MPI_INT, rank, 0, world));
    STARTED(MPI_Issend(&datum, 1, MPI_INT, rank, 0, world, &it) ||
            MPI_Recv(&got, 1, MPI_INT, rank, 0, world, MPI_STATUS_IGNORE));
    STARTED(MPI_Iallreduce(&datum, &got, 1, MPI_INT, MPI_SUM, world, &it));
    STARTED(start_generalized(&it) || MPI_Grequest_complete(it));
}

/* Open MPI takes these requests and all datatypes from the heap, which shrinks when they go. */
static void after_the_heap_has_shrunk(void) {
    enum { MANY = 20000 };
    static MPI_Request requests[MANY];
    static uint64_t types[MANY];
    for (int i = 0; i < MANY; i++) {
        CHECK_MPI(start_generalized(&requests[i]));
        CHECK(passes(KIND(REQUEST), VALUE(requests[i])));
    }
    uint64_t late = VALUE(requests[MANY - 1]), early = VALUE(requests[100]);
    for (int i = 0; i < MANY; i++) {
        CHECK_MPI(MPI_Grequest_complete(requests[i]) || MPI_Wait(&requests[i], MPI_STATUS_IGNORE));
    }
    malloc_trim(0);
    CHECK(THIS_ABI != MPISHIM_ABI_OPEN_MPI || late > VALUE(sbrk(0)));
    CHECK(!passes(KIND(REQUEST), late) && !passes(KIND(REQUEST), early));

    for (int i = 0; i < MANY; i++) {
        CHECK(passes(KIND(DATATYPE), types[i] = KIND(DATATYPE)->make()));
    }
    for (int i = 0; i < MANY; i++) {
        KIND(DATATYPE)->destroy(types[i]);
    }
    malloc_trim(0);
    for (int i = 0; i < MANY; i += 97) {
        CHECK(!passes(KIND(DATATYPE), types[i]));
    }
}

void test_repeats(void) {
    after_the_heap_has_shrunk();
    FOR_EACH_KIND(kind) {
        CONTEXT("%s", kind->name);
        uint64_t value = kind->make();
        /* MPICH's files have only a mark to show. */
        if (kind != KIND(FILE) || THIS_ABI == MPISHIM_ABI_OPEN_MPI) {
            check_twice(kind, value);
        }
        kind->destroy(value);
    }
    /* Intel MPI has now had a session, so it might have released the blocks of its pools. */
    requests();
}
