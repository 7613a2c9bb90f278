/* The C of together.f90, on the portable mpi.h. */
#include <mpi.h>

void c_handles(MPI_Fint *made, MPI_Fint *none, MPI_Fint *world) {
    MPI_Comm comm;
    MPI_Comm_dup(MPI_COMM_WORLD, &comm);
    *made = MPI_Comm_c2f(comm);
    *none = MPI_Comm_c2f(MPI_COMM_NULL);
    *world = MPI_Comm_c2f(MPI_COMM_WORLD);
}

/* The count of integers; -1 if the status is to be ignored, and -2 if the wait fails. */
int c_wait(MPI_Fint *request, const MPI_Fint *datatype, MPI_Fint *fortran_status) {
    MPI_Request pending = MPI_Request_f2c(*request);
    MPI_Status status;
    int count = 0;
    if (MPI_Wait(&pending, &status) != MPI_SUCCESS || MPI_Type_f2c(*datatype) != MPI_INTEGER)
        return -2;
    *request = MPI_Request_c2f(pending);
    if (fortran_status == MPI_F_STATUS_IGNORE)
        return -1;
    MPI_Status_c2f(&status, fortran_status);
    MPI_Get_count(&status, MPI_INTEGER, &count);
    return fortran_status[MPI_F_TAG] == status.MPI_TAG ? count : -3;
}

/* Takes a status through each conversion, adding 1 to its tag. -1 if it is to be ignored. */
int c_next_tag(MPI_F08_status *given) {
    MPI_Fint integers[8];
    MPI_F08_status typed;
    MPI_Status status;
    if (given == MPI_F08_STATUS_IGNORE || given == MPI_F08_STATUSES_IGNORE)
        return -1;
    int code = MPI_Status_f082f(given, integers);
    if (code != MPI_SUCCESS)
        return code;
    MPI_Status_f2f08(integers, &typed);
    MPI_Status_f082c(&typed, &status);
    status.MPI_TAG = typed.MPI_TAG + 1;
    return MPI_Status_c2f08(&status, given);
}

MPI_Aint c_swap_attribute(const MPI_Fint *comm, const MPI_Fint *key) {
    MPI_Aint *place, value;
    int flag;
    MPI_Comm_get_attr(MPI_Comm_f2c(*comm), *key, &place, &flag);
    value = *place;
    MPI_Comm_set_attr(MPI_Comm_f2c(*comm), *key, (void *)77);
    return value;
}
