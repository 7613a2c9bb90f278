/* As lock_order.c, for a call that the portable library refuses. It prints "passed". */
#define _GNU_SOURCE
#include <mpi.h>

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

enum { ROUNDS = 100 };
static atomic_int is_done, handled;

static int make_a_mistake(void) {
    int size;
    return MPI_Type_size((MPI_Datatype)MPI_COMM_WORLD, &size) != MPI_SUCCESS;
}

/* The pause lets the other thread run until it waits for MPI's lock, wherever that is. */
static void on_error(MPI_Comm *comm, int *code, ...) {
    (void)comm, (void)code;
    usleep(100);
    handled += make_a_mistake();
}

static void *meanwhile(void *unused) {
    while (!is_done) {
        make_a_mistake();
    }
    return unused;
}

int main(void) {
    MPI_Comm comm, part;
    MPI_Errhandler handler;
    pthread_t thread;
    MPI_Init_thread(NULL, NULL, MPI_THREAD_MULTIPLE, &(int){0});
    MPI_Comm_set_errhandler(MPI_COMM_WORLD, MPI_ERRORS_RETURN);
    MPI_Comm_set_errhandler(MPI_COMM_SELF, MPI_ERRORS_RETURN);
    MPI_Comm_dup(MPI_COMM_WORLD, &comm);
    MPI_Comm_create_errhandler(on_error, &handler);
    MPI_Comm_set_errhandler(comm, handler);
    pthread_create(&thread, NULL, meanwhile, NULL);
    for (int i = 0; i < ROUNDS; i++) {
        usleep(100);
        /* The real MPI finds this one. */
        MPI_Cart_create(comm, 1, (int[]){2}, (int[]){0}, 0, &part);
    }
    is_done = 1;
    pthread_join(thread, NULL);
    puts(handled == ROUNDS ? "passed" : "not refused");
    return MPI_Finalize();
}
