/* Usage: wrong CASE...   Each case is a function that makes one mistake, or leaks. */
#include <dlfcn.h>
#include <mpi.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int rank, size, error, numbers[64];

static MPI_Comm freed_comm(void) {
    MPI_Comm comm;
    MPI_Comm_dup(MPI_COMM_SELF, &comm);
    MPI_Comm copy = comm;
    /* So that it has passed the check once. */
    MPI_Barrier(comm);
    MPI_Comm_free(&comm); /* line: free */
    return copy;
}

static MPI_Datatype pair(void) {
    MPI_Datatype type;
    MPI_Type_contiguous(2, MPI_INT, &type); /* line: pair */
    return type;
}

static MPI_Datatype freed_type(void) {
    MPI_Datatype type = pair(), copy = type;
    MPI_Type_free(&type);
    return copy;
}

void by_value(void) {
    error = MPI_Barrier(freed_comm()); /* line: by_value */
}

void last_rank(void) {
    if (rank == size - 1) {
        by_value();
    }
    MPI_Barrier(MPI_COMM_WORLD);
}

void in_a_loop(void) {
    MPI_Comm comm = freed_comm();
    for (int i = 0; i < 1000; i++) {
        error = MPI_Comm_rank(comm, numbers);
    }
}

void by_address(void) {
    MPI_Comm comm = freed_comm();
    error = MPI_Comm_free(&comm);
}

void value_for_address(void) {
    MPI_Comm comm;
    MPI_Comm_dup(MPI_COMM_SELF, &comm);
    error = MPI_Comm_free((MPI_Comm *)(uintptr_t)comm);
}

void wild_address(void) {
    error = MPI_Wait((MPI_Request *)(uintptr_t)0x7008, MPI_STATUS_IGNORE);
}

void in_requests(void) {
    MPI_Status statuses[3];
    MPI_Request requests[] = {MPI_REQUEST_NULL, MPI_REQUEST_NULL, (MPI_Request)(uintptr_t)12345};
    error = MPI_Waitall(3, requests, statuses);
}

void in_struct(void) {
    MPI_Datatype made, types[] = {MPI_INT, freed_type()};
    error = MPI_Type_create_struct(2, (int[]){1, 1}, (MPI_Aint[]){0, 8}, types, &made);
}

void in_alltoallw(void) {
    MPI_Datatype good[] = {MPI_INT, MPI_INT}, bad[] = {MPI_INT, freed_type()};
    error =
        MPI_Alltoallw(&rank, numbers, numbers, good, &size, numbers, numbers, bad, MPI_COMM_WORLD);
}

void in_neighbours(void) {
    MPI_Comm ring;
    MPI_Cart_create(MPI_COMM_SELF, 1, (int[]){1}, (int[]){1}, 0, &ring);
    MPI_Aint zeros[2] = {0};
    MPI_Datatype good[] = {MPI_INT, MPI_INT}, bad[] = {MPI_INT, freed_type()};
    error = MPI_Neighbor_alltoallw(&rank, numbers, zeros, bad, &size, numbers, zeros, good, ring);
}

void at_the_root(void) {
    error = MPI_Gather(&rank, 1, MPI_INT, numbers, 1, freed_type(), 0, MPI_COMM_SELF);
}

void on_the_stack(void) {
    MPI_Request request;
    error = MPI_Rget_accumulate(&rank, 1, MPI_INT, &size, 1, MPI_INT, 0, 0, 1, MPI_INT, MPI_SUM,
                                (MPI_Win)(uintptr_t)12345, &request);
}

void never_set(void) {
    static MPI_Comm comm;
    error = MPI_Barrier(comm);
}

void before_init(void) {
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
}

void after_finalize(void) {
    MPI_Finalize();
    MPI_Finalize();
}

void init_again(void) {
    MPI_Finalize();
    MPI_Init(NULL, NULL);
}

void aborts(void) {
    MPI_Abort(freed_comm(), 0);
}

/* As a test does that returns its number of errors. */
void exits_with_256(void) {
    by_value();
    MPI_Finalize();
    exit(256);
}

/* Calls a function of the library that LIBRARY names. */
static void call_library(const char *name) {
    void (*function)(void);
    *(void **)&function = dlsym(dlopen(getenv("LIBRARY"), RTLD_NOW), name);
    function();
}

void loads(void) {
    call_library("uses_mpi");
}

void library_leaks(void) {
    call_library("keeps_a_communicator");
}

static void add_nothing(void *from, void *to, int *count, MPI_Datatype *type) {
    (void)from, (void)to, (void)count, (void)type;
}

static int free_inner(MPI_Comm comm, int key, void *inner, void *extra) {
    (void)comm, (void)key, (void)extra;
    return MPI_Comm_free(inner);
}

void leaks(void) {
    static MPI_Comm comm, inner;
    for (int i = 0; i < 3; i++) {
        MPI_Comm_dup(MPI_COMM_WORLD, &comm); /* line: leaks */
        pair();
    }
    MPI_Datatype type = pair(), unseen = pair();
    MPI_File file;
    MPI_File_open(MPI_COMM_WORLD, "file", MPI_MODE_CREATE | MPI_MODE_RDWR, MPI_INFO_NULL, &file);
    MPI_Group groups[3];
    MPI_Comm_group(MPI_COMM_WORLD, &groups[0]);
    MPI_Op_create(add_nothing, 1, &(MPI_Op){MPI_OP_NULL});
    MPI_Info_create(&(MPI_Info){MPI_INFO_NULL});
    MPI_Recv_init(numbers, 1, MPI_INT, 0, 0, MPI_COMM_SELF, &(MPI_Request){MPI_REQUEST_NULL});

    /* None of these is a leak. */
    MPI_Comm_group(MPI_COMM_WORLD, &groups[1]);
    MPI_Group_difference(groups[0], groups[1], &groups[2]);
    MPI_Group_free(&groups[1]);
    int key;
    MPI_Comm_split(MPI_COMM_WORLD, MPI_UNDEFINED, 0, &comm);
    MPI_Comm_dup(MPI_COMM_SELF, &inner);
    MPI_Comm_create_keyval(MPI_COMM_NULL_COPY_FN, free_inner, &key, NULL);
    MPI_Comm_set_attr(MPI_COMM_SELF, key, &inner);
    MPI_Type_free(&type);
    int (*type_free)(MPI_Datatype *);
    *(void **)&type_free = dlsym(dlopen(NULL, RTLD_NOW), "PMPI_Type_free");
    type_free(&unseen);
}

static int free_window(MPI_Comm comm, int key, void *win, void *extra) {
    (void)comm, (void)key, (void)extra;
    return MPI_Win_free(win);
}

void leaks_a_window(void) {
    static MPI_Win leaked, freed;
    int key;
    MPI_Win_allocate(8, 1, MPI_INFO_NULL, MPI_COMM_WORLD, &(void *){NULL}, &leaked);
    MPI_Win_allocate(8, 1, MPI_INFO_NULL, MPI_COMM_WORLD, &(void *){NULL}, &freed);
    MPI_Comm_create_keyval(MPI_COMM_NULL_COPY_FN, free_window, &key, NULL);
    MPI_Comm_set_attr(MPI_COMM_SELF, key, &freed);
}

static void run(const char *name) {
    void (*function)(void);
    *(void **)&function = dlsym(dlopen(NULL, RTLD_NOW), name);
    error = MPI_SUCCESS;
    function();
    printf("%s %s\n", name, error == MPI_SUCCESS ? "succeeded" : "failed");
}

int main(int argc, char **argv) {
    if (strcmp(argv[1], "before_init") == 0) {
        run(argv[1]);
    }
    MPI_Init(NULL, NULL);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    for (int i = 1; i < argc; i++) {
        run(argv[i]);
    }
    return MPI_Finalize();
}
