/* Preloaded under MPICH 4.0 on UCX's TCP, whose MPI_Finalize can hang: a rank that has disconnected
 * waits at the launcher and answers nobody, while a later rank needs its answer to disconnect. So
 * from its first disconnect, a rank keeps UCX going whenever it waits for the launcher. */
#define _GNU_SOURCE
#undef _FORTIFY_SOURCE
#include <dlfcn.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

/* glibc's other name for read. */
ssize_t __read(int file, void *bytes, size_t count);

static void *worker;
/* The launcher's socket, on the thread that is disconnecting. */
static _Thread_local int launcher = -1;

/* RTLD_NEXT would miss a UCX that came in through dlopen(RTLD_LOCAL). */
static void *ucx(const char *name) {
    return dlsym(dlopen("libucp.so.0", RTLD_LAZY | RTLD_NOLOAD), name);
}

signed char ucp_worker_create(void *context, const void *parameters, void **made) {
    typedef signed char create_fn(void *, const void *, void **);
    signed char status = ((create_fn *)ucx("ucp_worker_create"))(context, parameters, made);
    worker = *made;
    return status;
}

void *ucp_disconnect_nb(void *endpoint) {
    const char *channel = getenv("PMI_FD");
    launcher = channel ? atoi(channel) : -1;
    return ((void *(*)(void *))ucx("ucp_disconnect_nb"))(endpoint);
}

ssize_t read(int file, void *bytes, size_t count) {
    while (file >= 0 && file == launcher && poll(&(struct pollfd){file, POLLIN, 0}, 1, 1) <= 0) {
        ((unsigned (*)(void *))ucx("ucp_worker_progress"))(worker);
    }
    return __read(file, bytes, count);
}

void ucp_worker_destroy(void *old) {
    launcher = -1;
    ((void (*)(void *))ucx("ucp_worker_destroy"))(old);
}
