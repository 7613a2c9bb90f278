!> Calls native_library.f90, whose mpi_allreduce_ must be the MPI's own.
program beside_native
  use support
  implicit none
  external :: native_total
  interface
    integer(4) function c_next_tag(status) bind(C)
      integer(4) :: status(8)
    end function c_next_tag
  end interface
  integer :: number, status(MPI_STATUS_SIZE)

  call begin_checks()
  number = 1
  call native_total(comm, number)
  call MPI_Allreduce(MPI_IN_PLACE, number, 1, MPI_INTEGER, MPI_SUM, comm, e)
  call check(number == ranks**2, "a sum by each side")
  status = 0
  e = c_next_tag(status)
  call refused(MPI_ERR_ARG, "is not our MPI_F08_status")
  call end_checks()
end program beside_native
