/* A correct program for 3 ranks, which gives MPI rubbish wherever the standard says that it is
   ignored. It prints what it computed, and exits with the status in its argument. */
#include <mpi.h>
#include <poll.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

/* MPICH's standard ABI reads through any pointer that it is given. */
#ifdef MPI_ABI_VERSION
#define RUBBISH(Type) ((Type)(uintptr_t)0x2ff)
#else
#define RUBBISH(Type) ((Type)(uintptr_t)0xdeadbee8)
#endif

/* As mpi4py asks whether this MPI has a function. */
#if MPI_VERSION < 4
int MPI_Send_c(const void *, MPI_Count, MPI_Datatype, int, int, MPI_Comm);
#endif
#pragma weak MPI_Send_c

static int rank, all[3], ones[] = {1, 1, 1}, places[] = {0, 1, 2};

static void show(const char *what) {
    if (rank == 0) {
        printf("%s %d %d %d\n", what, all[0], all[1], all[2]);
    }
}

static void rooted(void) {
    const MPI_Datatype junk = RUBBISH(MPI_Datatype);
    const MPI_Datatype at_root = rank == 0 ? MPI_INT : junk, elsewhere = rank == 0 ? junk : MPI_INT;
    int mine = 10 + rank;
    all[0] = mine;
    MPI_Gather(rank == 0 ? MPI_IN_PLACE : &mine, 1, elsewhere, all, 1, at_root, 0, MPI_COMM_WORLD);
    MPI_Scatterv(all, ones, places, at_root, rank == 0 ? MPI_IN_PLACE : &mine, 1, elsewhere, 0,
                 MPI_COMM_WORLD);
    show("gathered");
    MPI_Datatype types[] = {MPI_INT, MPI_INT, MPI_INT};
    all[rank] = rank;
    MPI_Allgather(MPI_IN_PLACE, 0, junk, all, 1, MPI_INT, MPI_COMM_WORLD);
    MPI_Alltoallw(MPI_IN_PLACE, NULL, NULL, (MPI_Datatype[]){junk, junk, junk}, all, ones,
                  (int[]){0, 4, 8}, types, MPI_COMM_WORLD);
    show("exchanged");
}

static void between_groups(void) {
    MPI_Comm half, inter;
    MPI_Comm_split(MPI_COMM_WORLD, rank == 2, 0, &half);
    MPI_Intercomm_create(half, 0, rank == 1 ? RUBBISH(MPI_Comm) : MPI_COMM_WORLD, rank == 2 ? 0 : 2,
                         5, &inter);
    const int root = rank == 0 ? MPI_ROOT : rank == 1 ? MPI_PROC_NULL : 0;
    /* MPICH 4.0 reads the types of a rank that takes no part. */
    MPI_Gather(&rank, 1, rank == 0 ? RUBBISH(MPI_Datatype) : MPI_INT, all, 1,
               rank == 2 ? RUBBISH(MPI_Datatype) : MPI_INT, root, inter);
    show("across");
    /* The arrays have the remote group's length. */
    MPI_Datatype types[] = {MPI_INT, rank == 2 ? MPI_INT : RUBBISH(MPI_Datatype)};
    MPI_Alltoallw(places, ones, (int[]){4, 8}, types, all, ones, (int[]){0, 4}, types, inter);
    show("across");
    MPI_Comm_free(&inter);
    MPI_Comm_free(&half);
}

static int at_finalize(MPI_Comm comm, int key, void *value, void *extra) {
    (void)key, (void)value, (void)extra;
    MPI_Comm_size(comm, &all[0]);
    show("finalizing");
    return MPI_SUCCESS;
}

int main(int argc, char **argv) {
    int key;
    MPI_Initialized(&key);
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    rooted();
    /* These two crash on it by themselves. */
#if !defined(MPI_ABI_VERSION) && !defined(I_MPI_VERSION)
    between_groups();
    /* As a wrapper for Fortran does with an argument that is only written. */
    MPI_Request request = MPI_Request_f2c(123456);
    MPI_Ibarrier(MPI_COMM_WORLD, &request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
#else
    (void)between_groups;
#endif

    MPI_Comm_set_errhandler(MPI_COMM_WORLD, MPI_ERRORS_RETURN);
    all[0] = MPI_Send(all, -1, MPI_INT, 0, 0, MPI_COMM_WORLD) != MPI_SUCCESS;
    all[1] = MPI_Send_c != NULL;
    show("refused by MPI, and has");

    MPI_Comm_create_keyval(MPI_COMM_NULL_COPY_FN, at_finalize, &key, NULL);
    MPI_Comm_set_attr(MPI_COMM_SELF, key, NULL);
    MPI_Finalize();
    /* The others fail first, for which a launcher may end this rank. */
    if (rank == 0 && atoi(argv[1]) != 0)
        poll(NULL, 0, 100);
    return atoi(argv[1]);
}
