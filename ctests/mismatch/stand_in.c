/* A serial library with its own stand-ins for MPI. Like LAMMPS, it also loads plug-ins. */
#include <dlfcn.h>

int MPI_Finalize(void) {
    return 0;
}

int MPI_Comm_size(int comm, int *size) {
    (void)comm;
    *size = 1;
    return 0;
}

int serial_size(void) {
    int size = -1;
    MPI_Comm_size(0, &size);
    return size;
}

void uses_mpi(void) {
    serial_size();
}

/* Nothing calls it. It makes the library import dlsym, as a profiler does. */
void *plugin_entry(void *plugin) {
    return dlsym(plugin, "entry");
}

#ifdef EAGER
__attribute__((constructor)) static void count(void) {
    serial_size();
}
#endif
