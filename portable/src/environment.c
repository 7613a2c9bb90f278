/* Starting MPI, and the questions that need no communicator. */
#include <stdio.h>
#include <string.h>

#include "translate.h"

/* This library may have chosen the MPI. Under another MPI's launcher, every process would run on
   as rank 0 of 1. */
static int check_job(function function, int code) {
    if (code || mpishim_check() != MPISHIM_ERR_MISMATCH ||
        strstr(mpishim_last_error(), "copies of libmpishim")) {
        return code;
    }
    call call = {.function = function, .owner_kind = ROLE_Comm, .owner = MPI_COMM_WORLD};
    refuse(&call, MPI_ERR_OTHER, "%s", mpishim_last_error());
    END;
}

DEFINE(int, Init, (int *argc, char ***argv)) {
    return check_job(FUNCTION_Init, plain_Init(argc, argv));
}

DEFINE(int, Init_thread, (int *argc, char ***argv, int required, int *provided)) {
    return check_job(FUNCTION_Init_thread, plain_Init_thread(argc, argv, required, provided));
}

/* These two load no MPI, as the program may be about to load its own. */
DEFINE(int, Initialized, (int *flag)) {
    return find_mpi() || !flag ? plain_Initialized(flag) : (*flag = 0);
}

DEFINE(int, Finalized, (int *flag)) {
    return find_mpi() || !flag ? plain_Finalized(flag) : (*flag = 0);
}

static double seconds(function function) {
    bind_mpi();
    return ((double (*)(void))(void (*)(void))mpi.public[function])();
}

DEFINE(double, Wtime, (void)) {
    return seconds(FUNCTION_Wtime);
}

DEFINE(double, Wtick, (void)) {
    return seconds(FUNCTION_Wtick);
}

DEFINE(int, Abi_get_version, (int *major, int *minor)) {
    *major = MPI_ABI_VERSION;
    *minor = MPI_ABI_SUBVERSION;
    return MPI_SUCCESS;
}

DEFINE(int, Abi_get_info, (MPI_Info * info)) {
    static const char *const keys[] = {"mpi_aint_size", "mpi_count_size", "mpi_offset_size"};
    int code = PMPI_Info_create(info);
    for (int i = 0; i < 3 && !code; i++) {
        code = PMPI_Info_set(*info, keys[i], "8");
    }
    return code;
}

/* The null handle says that nothing is known of Fortran. */
DEFINE(int, Abi_get_fortran_info, (MPI_Info * info)) {
    if (!lacks(FUNCTION_Abi_get_fortran_info)) {
        return plain_Abi_get_fortran_info(info);
    }
    *info = MPI_INFO_NULL;
    return MPI_SUCCESS;
}

/* An empty info object says that nothing is known of the hardware. */
DEFINE(int, Get_hw_resource_info, (MPI_Info * info)) {
    return lacks(FUNCTION_Get_hw_resource_info) ? PMPI_Info_create(info)
                                                : plain_Get_hw_resource_info(info);
}

DEFINE(int, Info_get_string,
       (MPI_Info info, const char *key, int *buflen, char *value, int *flag)) {
    if (!lacks(FUNCTION_Info_get_string)) {
        return plain_Info_get_string(info, key, buflen, value, flag);
    }
    char whole[MPI_MAX_INFO_VAL + 1];
    int code = PMPI_Info_get(info, key, MPI_MAX_INFO_VAL, whole, flag);
    if (!code && *flag) {
        *buflen = snprintf(value, *buflen > 0 ? (size_t)*buflen : 0, "%s", whole) + 1;
    }
    return code;
}

/* Apart from its key for process sets, MPI_COMM_TYPE_RESOURCE_GUIDED is MPI_COMM_TYPE_HW_GUIDED. */
DEFINE(int, Comm_split_type, (MPI_Comm comm, int type, int key, MPI_Info info, MPI_Comm *newcomm)) {
    bind_mpi();
    if (type == MPI_COMM_TYPE_RESOURCE_GUIDED && NATIVE(COMM_TYPE_RESOURCE_GUIDED) == UNSET) {
        int length, has_set = 0;
        int code = info == MPI_INFO_NULL
                       ? 0
                       : PMPI_Info_get_valuelen(info, "mpi_pset_name", &length, &has_set);
        if (code) {
            return code;
        }
        type = has_set ? type : MPI_COMM_TYPE_HW_GUIDED;
    }
    return plain_Comm_split_type(comm, type, key, info, newcomm);
}
