! Hands a communicator back as it came, with the size that Fortran's MPI sees.
module relays
  use, intrinsic :: iso_c_binding, only: c_int
  implicit none (type, external)
  private
  public :: relay

  interface
    subroutine mpi_comm_size(comm, nranks, ierror)
      implicit none (type, external)
      integer, intent(in) :: comm
      integer, intent(out) :: nranks, ierror
    end subroutine mpi_comm_size
  end interface

contains

  subroutine relay(comm, same, nranks) bind(C)
    integer(c_int), intent(in) :: comm
    integer(c_int), intent(out) :: same, nranks
    integer :: ierror

    call mpi_comm_size(comm, nranks, ierror)
    same = comm
  end subroutine relay

end module relays
