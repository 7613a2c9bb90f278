/* The functions on statuses, and those that look at requests without completing them. */
#include <string.h>

#include "translate.h"

static int refuse_null(function function) {
    bind_mpi();
    call call = {.function = function, .owner_kind = ROLE_Comm, .owner = MPI_COMM_NULL};
    refuse(&call, MPI_ERR_ARG, "an argument is a null pointer, or MPI_STATUS_IGNORE");
    END;
}

#define GET(name, field)                                                                           \
    status &&value ? (*value = status->field, MPI_SUCCESS) : refuse_null(FUNCTION_##name)
#define SET(name, field)                                                                           \
    status ? (status->field = value, MPI_SUCCESS) : refuse_null(FUNCTION_##name)

DEFINE(int, Status_get_source, (const MPI_Status *status, int *value)) {
    return GET(Status_get_source, MPI_SOURCE);
}

DEFINE(int, Status_get_tag, (const MPI_Status *status, int *value)) {
    return GET(Status_get_tag, MPI_TAG);
}

DEFINE(int, Status_get_error, (const MPI_Status *status, int *value)) {
    return GET(Status_get_error, MPI_ERROR);
}

DEFINE(int, Status_set_source, (MPI_Status * status, int value)) {
    return SET(Status_set_source, MPI_SOURCE);
}

DEFINE(int, Status_set_tag, (MPI_Status * status, int value)) {
    return SET(Status_set_tag, MPI_TAG);
}

DEFINE(int, Status_set_error, (MPI_Status * status, int value)) {
    return SET(Status_set_error, MPI_ERROR);
}

/* A Fortran status is the real MPI's, which has the bytes of its C status. */
int mpishim_portable_status_place_(int field) {
    bind_mpi();
    return field < 3 ? mpi.status_source + field : mpi.status_size;
}

/* MPICH sets these only when Fortran first calls it. */
MPI_Fint *mpishim_portable_status_ignore_(int is_array) {
    const char *name = is_array ? "MPI_F_STATUSES_IGNORE" : "MPI_F_STATUS_IGNORE";
    void *variable = NULL;
    bind_mpi();
    return mpishim_runtime_symbols(&name, 1, &variable) || !variable ? NULL
                                                                     : *(MPI_Fint **)variable;
}

DEFINE(int, Status_c2f, (const MPI_Status *status, MPI_Fint *integers)) {
    if (!status || !integers) {
        return refuse_null(FUNCTION_Status_c2f);
    }
    bind_mpi();
    status_to_native(status, integers);
    return MPI_SUCCESS;
}

DEFINE(int, Status_f2c, (const MPI_Fint *integers, MPI_Status *status)) {
    if (!status || !integers) {
        return refuse_null(FUNCTION_Status_f2c);
    }
    bind_mpi();
    memset(status, 0, sizeof *status);
    statuses_from_native(integers, 1, status);
    return MPI_SUCCESS;
}

DEFINE(int, Get_elements_c, (const MPI_Status *status, MPI_Datatype datatype, MPI_Count *count)) {
    return PMPI_Get_elements_x(status, datatype, count);
}

DEFINE(int, Status_set_elements_c, (MPI_Status * status, MPI_Datatype datatype, MPI_Count count)) {
    return PMPI_Status_set_elements_x(status, datatype, count);
}

/* The ordinary function gives MPI_UNDEFINED both for a count that is too large and for part of an
   element. */
DEFINE(int, Get_count_c, (const MPI_Status *status, MPI_Datatype datatype, MPI_Count *count)) {
    int code = plain_Get_count_c(status, datatype, count);
    if (code || *count != MPI_UNDEFINED || !lacks(FUNCTION_Get_count_c)) {
        return code;
    }
    MPI_Count nbytes, size;
    if (!(code = PMPI_Get_elements_x(status, MPI_BYTE, &nbytes)) &&
        !(code = PMPI_Type_size_x(datatype, &size)) && size > 0 && nbytes % size == 0) {
        *count = nbytes / size;
    }
    return code;
}

/* What follows stands in for the functions of MPI 4.1 that take several requests. */

typedef enum { INACTIVE, PENDING, COMPLETE } progress;

/* MPI_Request_get_status shows an inactive persistent request only by its empty status. */
static int look(MPI_Request request, progress *found, MPI_Status *status) {
    int flag = 0, cancelled = 0;
    void *note;
    *status = (MPI_Status){MPI_UNDEFINED, MPI_UNDEFINED, MPI_SUCCESS, {0}};
    int code = PMPI_Request_get_status(request, &flag, status);
    bool is_empty = flag && status->MPI_SOURCE == MPI_ANY_SOURCE &&
                    status->MPI_TAG == MPI_ANY_TAG && !PMPI_Test_cancelled(status, &cancelled) &&
                    !cancelled;
    bool is_inactive = request == MPI_REQUEST_NULL || (is_empty && find_note(request, &note));
    *found = is_inactive ? INACTIVE : flag ? COMPLETE : PENDING;
    return code;
}

static void give(MPI_Status *statuses, int index, MPI_Status status) {
    if (statuses != MPI_STATUSES_IGNORE) {
        status.MPI_ERROR = statuses[index].MPI_ERROR;
        statuses[index] = status;
    }
}

/* Lists up to `most` complete requests. The count is MPI_UNDEFINED if none is active. */
static int list_complete(int count, const MPI_Request *requests, int most, int *listed,
                         int *indices, MPI_Status *statuses) {
    int code = MPI_SUCCESS, active = 0;
    *listed = 0;
    for (int i = 0; i < count && *listed < most && !code; i++) {
        progress found;
        MPI_Status status;
        code = look(requests[i], &found, &status);
        active += found != INACTIVE;
        if (!code && found == COMPLETE) {
            give(statuses, *listed, status);
            indices[(*listed)++] = i;
        }
    }
    *listed = active ? *listed : MPI_UNDEFINED;
    return code;
}

DEFINE(int, Request_get_status_some,
       (int count, const MPI_Request *requests, int *outcount, int *indices,
        MPI_Status *statuses)) {
    if (!lacks(FUNCTION_Request_get_status_some)) {
        return plain_Request_get_status_some(count, requests, outcount, indices, statuses);
    }
    return list_complete(count, requests, count, outcount, indices, statuses);
}

DEFINE(int, Request_get_status_any,
       (int count, const MPI_Request *requests, int *index, int *flag, MPI_Status *status)) {
    if (!lacks(FUNCTION_Request_get_status_any)) {
        return plain_Request_get_status_any(count, requests, index, flag, status);
    }
    int listed;
    *index = MPI_UNDEFINED;
    int code = list_complete(count, requests, 1, &listed, index, status);
    *flag = listed != 0;
    if (code || listed != MPI_UNDEFINED || status == MPI_STATUS_IGNORE) {
        return code;
    }
    status->MPI_ERROR = MPI_SUCCESS;
    return PMPI_Request_get_status(MPI_REQUEST_NULL, flag, status);
}

DEFINE(int, Request_get_status_all,
       (int count, const MPI_Request *requests, int *flag, MPI_Status *statuses)) {
    if (!lacks(FUNCTION_Request_get_status_all)) {
        return plain_Request_get_status_all(count, requests, flag, statuses);
    }
    int code = MPI_SUCCESS;
    *flag = 1;
    for (int i = 0; i < count && *flag && !code; i++) {
        code =
            PMPI_Request_get_status(requests[i], flag, statuses ? &statuses[i] : MPI_STATUS_IGNORE);
    }
    return code;
}
