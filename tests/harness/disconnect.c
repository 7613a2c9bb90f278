/* Preloaded under MPICH 4.0 on UCX's TCP, whose MPI_Finalize can hang: a rank that has disconnected
 * waits at the launcher and answers nobody, while a later rank needs its answer to disconnect. So
 * all ranks meet at the launcher before the first disconnects. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* PMI-1's barrier is one line each way. */
static void meet_at_the_launcher(int channel) {
    dprintf(channel, "cmd=barrier_in\n");
    char last = 0;
    while (last != '\n' && read(channel, &last, 1) == 1) {
    }
}

void *ucp_disconnect_nb(void *endpoint) {
    static bool met;
    const char *channel = getenv("PMI_FD");
    if (!met && channel) {
        meet_at_the_launcher(atoi(channel));
        met = true;
    }
    void *ucp = dlopen("libucp.so.0", RTLD_LAZY | RTLD_NOLOAD);
    return ((void *(*)(void *))dlsym(ucp, "ucp_disconnect_nb"))(endpoint);
}
