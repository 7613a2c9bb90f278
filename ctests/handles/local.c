/* Loads an MPI with RTLD_LOCAL and initialises it, then loads mpishim, as Python does.
   Usage: local LIBMPI LIBMPISHIM */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>

#include <mpishim.h>

#define CALL(library, function, ...) ((__typeof__(&function))dlsym(library, #function))(__VA_ARGS__)

int MPI_Init(int *argc, char ***argv);
int MPI_Finalize(void);

int main(int argc, char **argv) {
    void *mpi = argc == 3 ? dlopen(argv[1], RTLD_NOW | RTLD_LOCAL) : NULL;
    if (!mpi || CALL(mpi, MPI_Init, NULL, NULL) != 0) {
        return 2;
    }
    void *shim = dlopen(argv[2], RTLD_NOW | RTLD_LOCAL);
    mpishim_runtime runtime;
    mpishim_handle world, copy;
    int32_t rank, size;
    if (CALL(shim, mpishim_check) || CALL(shim, mpishim_init, MPISHIM_THREAD_SINGLE, NULL) ||
        CALL(shim, mpishim_predefined, MPISHIM_COMM_WORLD, &world) ||
        CALL(shim, mpishim_dup, world, &copy) || CALL(shim, mpishim_comm_rank, copy, &rank) ||
        CALL(shim, mpishim_comm_size, copy, &size) || CALL(shim, mpishim_free, &copy) ||
        CALL(shim, mpishim_runtime_get, &runtime) || CALL(shim, mpishim_finalize)) {
        fprintf(stderr, "%s\n", CALL(shim, mpishim_last_error));
        return 1;
    }
    if (rank == 0) {
        printf("%s\n%s\n%d ranks\n", runtime.vendor, runtime.path, size);
    }
    /* Whatever mpishim left with MPI must outlive mpishim's own unloading. */
    dlclose(shim);
    return CALL(mpi, MPI_Finalize);
}
