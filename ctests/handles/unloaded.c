/* A plug-in that holds the static library converts a communicator, and is closed before MPI runs
   the callback that it left. With -DPLUGIN this is the plug-in. */
#include <dlfcn.h>
#include <mpi.h>
#include <mpishim.h>

#include "../check.h"

#ifdef PLUGIN
void convert(MPI_Comm comm) {
    CHECK_OK(mpishim_comm_wrap(comm, &(mpishim_handle){0}));
}
#else
int main(int argc, char **argv) {
    MPI_Comm comm;
    void (*convert)(MPI_Comm);
    CHECK_MPI(MPI_Init(&argc, &argv) || MPI_Comm_dup(MPI_COMM_WORLD, &comm));
    void *plugin = dlopen(argv[1], RTLD_NOW);
    CHECK(plugin && (*(void **)&convert = dlsym(plugin, "convert")));
    convert(comm);
    CHECK_EQ(dlclose(plugin), 0);
    CHECK_MPI(MPI_Comm_free(&comm) || MPI_Finalize());
    puts("passed");
}
#endif
