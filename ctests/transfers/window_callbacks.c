/* Intel MPI holds its lock while it runs an error handler. One thread's handler uses a window,
   while another thread waits for that lock in the same call of mpishim. */
#define _DEFAULT_SOURCE
#include <mpi.h>
#include <mpishim.h>
#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

#include "../check.h"

static mpishim_handle windows[2];
static atomic_int is_in_handler;
static int attaches;

/* The first use of a window makes its record. */
static void use(int thread) {
    static _Alignas(4096) char cells[2][4096];
    mpishim_buffer memory;
    if (attaches) {
        CHECK_OK(mpishim_buffer_wrap(cells[thread], 64, MPISHIM_ELEMENT_BYTE, 0, &memory));
        CHECK_OK(mpishim_win_attach(windows[0], &memory));
        CHECK_OK(mpishim_win_detach(windows[0], &memory));
    } else {
        CHECK_OK(mpishim_win_shared_query(windows[thread], 0, MPISHIM_ELEMENT_BYTE, &memory));
    }
}

static void handler(MPI_Comm *comm, int *code, ...) {
    (void)comm, (void)code;
    is_in_handler = 1;
    usleep(200000);
    use(0);
}

static void *second_thread(void *unused) {
    while (!is_in_handler) {
        usleep(1000);
    }
    use(1);
    return unused;
}

int main(void) {
    MPI_Errhandler errhandler;
    MPI_Win native[2];
    pthread_t thread;
    CHECK_MPI(MPI_Init_thread(NULL, NULL, MPI_THREAD_MULTIPLE, &(int){0}));
    for (int i = 0; i < 2; i++) {
        CHECK_MPI(MPI_Win_create_dynamic(MPI_INFO_NULL, MPI_COMM_WORLD, &native[i]));
        CHECK_OK(mpishim_win_wrap(native[i], &windows[i]));
    }
    CHECK_MPI(MPI_Comm_create_errhandler(handler, &errhandler));
    CHECK_MPI(MPI_Comm_set_errhandler(MPI_COMM_WORLD, errhandler));
    for (attaches = 0; attaches < 2; attaches++) {
        is_in_handler = 0;
        CHECK_EQ(pthread_create(&thread, NULL, second_thread, NULL), 0);
        MPI_Comm_split(MPI_COMM_WORLD, 0, 0, NULL);
        CHECK_EQ(pthread_join(thread, NULL), 0);
    }
    CHECK_MPI(MPI_Win_free(&native[0]) || MPI_Win_free(&native[1]));
    return MPI_Finalize();
}
