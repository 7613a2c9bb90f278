/* MPICH 4.0 refuses a null send buffer on the root's side of an intercommunicator, though it is not
   used there. Code that is built for that release can avoid this, but code that is built once
   cannot. */
#include "translate.h"

static const void *not_null(const void *sendbuf, int root) {
    static const double unused;
    return !sendbuf && (root == MPI_ROOT || root == MPI_PROC_NULL) ? &unused : sendbuf;
}

DEFINE(int, Reduce,
       (const void *sendbuf, void *recvbuf, int count, MPI_Datatype datatype, MPI_Op op, int root,
        MPI_Comm comm)) {
    return plain_Reduce(not_null(sendbuf, root), recvbuf, count, datatype, op, root, comm);
}

DEFINE(int, Reduce_c,
       (const void *sendbuf, void *recvbuf, MPI_Count count, MPI_Datatype datatype, MPI_Op op,
        int root, MPI_Comm comm)) {
    return plain_Reduce_c(not_null(sendbuf, root), recvbuf, count, datatype, op, root, comm);
}
