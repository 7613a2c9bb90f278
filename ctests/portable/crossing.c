/* mpishim's own interface, in code that is built on the portable mpi.h. */
#include "suites.h"

void test_crossing(void) {
    mpishim_handle handle, world;
    MPI_Comm back;
    MPI_Datatype type;
    int32_t fortran;
    CHECK_OK(mpishim_check());
    CHECK_OK(mpishim_comm_wrap(MPI_COMM_WORLD, &handle) ||
             mpishim_predefined(MPISHIM_COMM_WORLD, &world));
    CHECK(mpishim_equal(handle, world) && !mpishim_comm_unwrap(world, &back) &&
          back == MPI_COMM_WORLD);
    CHECK_OK(mpishim_comm_c2f(comm, &fortran) || mpishim_comm_f2c(fortran, &back));
    CHECK(fortran == MPI_Comm_c2f(comm) && back == comm && MPI_Comm_f2c(fortran) == comm);
    CHECK(MPI_Comm_fromint(MPI_Comm_toint(comm)) == comm &&
          MPI_Comm_toint(MPI_COMM_WORLD) == 0x101);
    CHECK(!mpishim_datatype_f2c(MPI_Type_c2f(MPI_2INT), &type) && type == MPI_2INT);
    CHECK_ERR(mpishim_comm_wrap((MPI_Comm)MPI_INT, &handle), MPISHIM_ERR_HANDLE);

    int data[2] = {0}, count;
    MPI_Status status, again;
    MPI_Fint integers[8];
    mpishim_status ours;
    CHECK_MPI(MPI_Sendrecv_replace(data, 2, MPI_INT, right, 9, left, 9, comm, &status));
    CHECK_OK(mpishim_status_wrap(&status, MPI_INT, &ours) ||
             mpishim_status_unwrap(&ours, MPI_INT, &again));
    CHECK_ERR(mpishim_status_unwrap(&ours, MPI_INT, NULL), MPISHIM_ERR_NULL_POINTER);
    CHECK(ours.source == left && ours.tag == 9 && ours.count == 2);
    CHECK(!MPI_Get_count(&again, MPI_INT, &count) && count == 2 && again.MPI_SOURCE == left);

    /* The integers are the real MPI's Fortran status. */
    CHECK_MPI(MPI_Status_c2f(&status, integers));
    CHECK(integers[MPI_F_SOURCE] == left && integers[MPI_F_TAG] == 9);
    CHECK_OK(mpishim_predefined(MPISHIM_INT, &handle));
    CHECK_OK(mpishim_status_from_native(MPISHIM_STATUS_FORTRAN4, integers, 4 * MPI_F_STATUS_SIZE,
                                        handle, &ours));
    CHECK(ours.source == left && ours.count == 2);
}
