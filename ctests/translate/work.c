/* Calls whose arguments differ between the ABIs. They go into a program, or into a library. */
#include "work.h"

#include <stdio.h>
#include <stdlib.h>

#define CHECK(condition)                                                                           \
    ((condition) ? (void)0 : (fprintf(stderr, "work.c:%d: %s\n", __LINE__, #condition), _Exit(1)))

/* Both families have this in some releases, and no face has it. */
extern int MPIX_Comm_revoke(MPI_Comm comm) __attribute__((weak));

/* These are filled in by the loader, as data and not as GOT entries. */
static int (*volatile size_of)(MPI_Comm, int *) = MPI_Comm_size;
static volatile MPI_Datatype types[] = {MPI_DOUBLE, MPI_INT};

static int saw_mpi_early = -1;

__attribute__((constructor)) static void early(void) {
    int is_running = 0, size = 0;
    MPI_Initialized(&is_running);
    saw_mpi_early = !is_running || (MPI_Type_size(MPI_DOUBLE, &size) == 0 && size == 8);
}

static void exchange(MPI_Comm comm, int rank, int size) {
    int got[2] = {-1, -1}, count, left = rank ? rank - 1 : MPI_PROC_NULL;
    MPI_Status status;
    MPI_Sendrecv(&rank, 1, types[1], rank + 1 < size ? rank + 1 : MPI_PROC_NULL, 7, got, 2, MPI_INT,
                 left, MPI_ANY_TAG, comm, &status);
    MPI_Get_count(&status, MPI_INT, &count);
    CHECK(status.MPI_SOURCE == left && got[0] == rank - 1 && count == (rank > 0));
    CHECK(status.MPI_TAG == (rank ? 7 : MPI_ANY_TAG));
}

/* MPI's own Fortran library is not the guest's, though an alias has its name. */
static void fortran_status(void) {
#ifndef MPI_ABI
    MPI_Status status = {.MPI_SOURCE = 1, .MPI_TAG = 2}, back;
    MPI_Fint integers[16];
    CHECK(MPI_Status_c2f(&status, integers) == MPI_SUCCESS);
    CHECK(MPI_Status_f2c(integers, &back) == MPI_SUCCESS && back.MPI_TAG == 2);
#endif
}

static void attributes(MPI_Comm comm) {
    int kept, dropped, *value, has;
    MPI_Comm copy;
    MPI_Comm_create_keyval(MPI_COMM_DUP_FN, MPI_COMM_NULL_DELETE_FN, &kept, NULL);
    MPI_Comm_create_keyval(MPI_COMM_NULL_COPY_FN, MPI_COMM_NULL_DELETE_FN, &dropped, NULL);
    MPI_Comm_set_attr(comm, kept, &kept);
    MPI_Comm_set_attr(comm, dropped, &dropped);
    MPI_Comm_dup(comm, &copy);
    CHECK(MPI_Comm_get_attr(copy, kept, &value, &has) == 0 && has && value == &kept);
    CHECK(MPI_Comm_get_attr(copy, dropped, &value, &has) == 0 && !has);
    MPI_Comm_free(&copy);
    CHECK(copy == MPI_COMM_NULL);
    MPI_Comm_free_keyval(&kept);
    MPI_Comm_free_keyval(&dropped);
}

static void graph(MPI_Comm comm, int rank) {
    int in, out, is_weighted;
    MPI_Comm made;
    int *volatile unweighted = MPI_UNWEIGHTED;
    MPI_Dist_graph_create_adjacent(comm, 1, &rank, unweighted, 1, &rank, unweighted, MPI_INFO_NULL,
                                   0, &made);
    MPI_Dist_graph_neighbors_count(made, &in, &out, &is_weighted);
    CHECK(in == 1 && out == 1 && !is_weighted);
    MPI_Comm_free(&made);
}

/* ROMIO calls MPI's own names, with its own handles. */
static void file(MPI_Comm comm, int rank, int size) {
    MPI_File file;
    MPI_Datatype spaced;
    int value = 100 + rank, all[64];
    MPI_Type_create_resized(MPI_INT, 0, size * (MPI_Aint)sizeof(int), &spaced);
    MPI_Type_commit(&spaced);
    int mode = MPI_MODE_CREATE | MPI_MODE_RDWR | MPI_MODE_DELETE_ON_CLOSE;
    CHECK(MPI_File_open(comm, "work.dat", mode, MPI_INFO_NULL, &file) == MPI_SUCCESS);
    MPI_File_set_view(file, rank * (MPI_Offset)sizeof(int), MPI_INT, spaced, "native",
                      MPI_INFO_NULL);
    CHECK(MPI_File_write_all(file, &value, 1, MPI_INT, MPI_STATUS_IGNORE) == MPI_SUCCESS);
    MPI_File_set_view(file, 0, MPI_INT, MPI_INT, "native", MPI_INFO_NULL);
    MPI_File_sync(file);
    MPI_Barrier(comm);
    CHECK(MPI_File_read_at_all(file, 0, all, size, MPI_INT, MPI_STATUS_IGNORE) == MPI_SUCCESS);
    CHECK(all[0] == 100 && all[size - 1] == 99 + size);
    MPI_File_close(&file);
    MPI_Type_free(&spaced);
}

static void stale_handle(MPI_Comm comm) {
    MPI_Datatype type, stale;
    int class, value = 0;
    MPI_Type_contiguous(1, MPI_INT, &type);
    MPI_Type_commit(&type);
    stale = type;
    MPI_Type_free(&type);
    MPI_Comm_set_errhandler(comm, MPI_ERRORS_RETURN);
    MPI_Error_class(MPI_Bcast(&value, 1, stale, 0, comm), &class);
    CHECK(class == MPI_ERR_TYPE);
}

int work(MPI_Comm given) {
    MPI_Comm comm;
    int rank, size;
    CHECK(saw_mpi_early == 1);
#ifdef __PIC__ /* Otherwise the linker has settled it. */
    CHECK(getenv("IS_NATIVE") || !MPIX_Comm_revoke);
#endif
    MPI_Comm_dup(given, &comm);
    MPI_Comm_rank(comm, &rank);
    size_of(comm, &size);
    exchange(comm, rank, size);
    fortran_status();
    attributes(comm);
    graph(comm, rank);
    file(comm, rank, size);
    if (!getenv("IS_NATIVE") && !getenv("NO_MISTAKES")) {
        stale_handle(comm);
    }
    int sum = rank + 1;
    MPI_Allreduce(MPI_IN_PLACE, &sum, 1, MPI_INT, MPI_SUM, comm);
    MPI_Comm_free(&comm);
    return sum;
}

void report(void) {
    char version[MPI_MAX_LIBRARY_VERSION_STRING];
    int length;
    MPI_Get_library_version(version, &length);
    printf("sum %d on %.5s\n", work(MPI_COMM_WORLD), version);
    fflush(stdout);
}

void start_and_report(void) {
    MPI_Init(NULL, NULL);
    report();
    MPI_Finalize();
}
