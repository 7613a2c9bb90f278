/* What the vendors add to MPI. The queries on GPUs give mpishim's answer, and ctests/device/query.c
   is preloaded to speak for the real MPI. */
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

#ifdef OPEN_MPI
__attribute__((weak)) extern struct ompi_predefined_datatype_t ompi_mpi_short_float;
#define FLOAT16 ((MPI_Datatype) & ompi_mpi_short_float)
#else
#define FLOAT16 ((MPI_Datatype)0x4c000246)
#endif

/* Adds 1 and 2, with the datatype as MPI gives it back. */
static void add_halves(void) {
    unsigned short one = 0x3c00, sum = 0x4000;
    MPI_Datatype copy, original = MPI_DATATYPE_NULL;
    if (MPI_Type_dup(FLOAT16, &copy) == MPI_SUCCESS) {
        MPI_Type_get_contents(copy, 0, 0, 1, NULL, NULL, &original);
        MPI_Type_free(&copy);
    }
    if (original == FLOAT16 && MPI_Reduce_local(&one, &sum, 1, original, MPI_SUM) == MPI_SUCCESS) {
        printf("float16: %#x\n", sum);
    } else {
        printf("float16: refused\n");
    }
}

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
    MPI_Comm_set_errhandler(MPI_COMM_SELF, MPI_ERRORS_RETURN);
    add_halves();
    int answer, class;
    MPI_Error_class(MPIX_GPU_query_support(7, &answer), &class);
    MPI_Finalize();
    print("after");
    return class != MPI_ERR_ARG;
}
