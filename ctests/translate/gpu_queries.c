/* The vendors' queries give mpishim's answer. ctests/device/query.c speaks for the real MPI. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <mpi.h>
#include <stdio.h>

/* No one MPI has them all. */
__attribute__((weak)) int MPIX_GPU_query_support(int vendor, int *answer);
__attribute__((weak)) int MPIX_Query_cuda_support(void);
__attribute__((weak)) int MPIX_Query_hip_support(void);
__attribute__((weak)) int MPIX_Query_rocm_support(void);
__attribute__((weak)) int MPIX_Query_ze_support(void);

static void print(const char *when) {
    printf("%s: %d%d%d%d ", when, MPIX_Query_cuda_support(), MPIX_Query_hip_support(),
           MPIX_Query_rocm_support(), MPIX_Query_ze_support());
    /* CUDA, Level Zero and HIP. */
    for (int vendor = 0; vendor < 3; vendor++) {
        int answer = -1;
        MPIX_GPU_query_support(vendor, &answer);
        printf("%d", answer);
    }
    printf("\n");
}

int main(void) {
    int *real_answer = dlsym(RTLD_DEFAULT, "query_answer");
    *real_answer = 1;
    print("before");
    MPI_Init(NULL, NULL);
    print("yes");
    MPI_Comm_set_errhandler(MPI_COMM_WORLD, MPI_ERRORS_RETURN);
    int answer, class;
    MPI_Error_class(MPIX_GPU_query_support(7, &answer), &class);
    MPI_Finalize();
    print("after");
    return class != MPI_ERR_ARG;
}
