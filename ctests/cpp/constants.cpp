// MPI's own constants in the methods, on two ranks. With ENTRY defined, the function has that name,
// so that one program can hold this file as compiled for two mpi.h files.
#include <mpi.h>

#include <mpishim.hpp>

#include "../check.h"

#ifndef ENTRY
#define ENTRY use_mpis_constants
#endif

using namespace mpishim;

static void concatenate(void *first, void *second, int *, MPI_Datatype *) {
    *static_cast<int *>(second) += 10 * *static_cast<int *>(first);
}

void ENTRY() {
    const Comm comm = Comm::world();
    const int own = comm.rank() + 1, peer = 1 - comm.rank();
    int got = 0;

    Transfer sent = comm.isend({&own, 1}, peer, 3);
    CHECK(comm.recv({&got, 1}, MPI_PROC_NULL).source == MPISHIM_PROC_NULL && got == 0);
    CHECK(comm.recv({&got, 1}, MPI_ANY_SOURCE, MPI_ANY_TAG).tag == 3 && got == peer + 1);
    sent.wait();

    MPI_Op op;
    MPI_Op_create(concatenate, 0, &op);
    comm.allreduce({&own, 1}, {&got, 1}, op);
    CHECK_EQ(got, 12);
    MPI_Op_free(&op);
    comm.allreduce({&own, 1}, {&got, 1}, MPI_SUM);
    CHECK_EQ(got, 3);

    CHECK_EQ(Assertions(MPI_MODE_NOPRECEDE).value, MPISHIM_ASSERT_NOPRECEDE);
    CHECK_EQ(Assertions(MPI_MODE_NOSTORE | MPISHIM_ASSERT_NOPUT).value,
             MPISHIM_ASSERT_NOSTORE | MPISHIM_ASSERT_NOPUT);
    auto [win, memory] = Win::allocate(sizeof own, MPISHIM_ELEMENT_INT32, comm);
    win.fence(MPI_MODE_NOPRECEDE);
    win.accumulate({&own, 1}, peer, 0, MPI_REPLACE);
    win.fence(MPI_MODE_NOSUCCEED);
    win.lock(peer, MPI_LOCK_EXCLUSIVE);
    win.get({&got, 1}, peer);
    win.unlock(peer);
    CHECK_EQ(got, own);
}
