/* An LD_PRELOAD profiler that prints "profiled NAME" for each call that could communicate. */
#include <mpi.h>
#include <stdio.h>

#define PROFILE(name, parameters, arguments)                                                       \
    int MPI_##name parameters {                                                                    \
        printf("profiled " #name "\n");                                                            \
        fflush(stdout);                                                                            \
        return PMPI_##name arguments;                                                              \
    }

PROFILE(Comm_dup, (MPI_Comm c, MPI_Comm *out), (c, out))
PROFILE(Comm_split, (MPI_Comm c, int color, int key, MPI_Comm *out), (c, color, key, out))
PROFILE(Comm_free, (MPI_Comm * c), (c))
PROFILE(Barrier, (MPI_Comm c), (c))
PROFILE(Bcast, (void *b, int n, MPI_Datatype t, int root, MPI_Comm c), (b, n, t, root, c))
PROFILE(Allreduce, (const void *in, void *out, int n, MPI_Datatype t, MPI_Op op, MPI_Comm c),
        (in, out, n, t, op, c))
PROFILE(Send, (const void *b, int n, MPI_Datatype t, int to, int tag, MPI_Comm c),
        (b, n, t, to, tag, c))
PROFILE(Isend, (const void *b, int n, MPI_Datatype t, int to, int tag, MPI_Comm c, MPI_Request *r),
        (b, n, t, to, tag, c, r))
