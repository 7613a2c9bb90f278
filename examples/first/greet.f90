!> Stands for any Fortran library that takes a communicator. It knows nothing of mpishim.
module greet
  use, intrinsic :: iso_c_binding, only: c_int
  use mpi, only: MPI_Comm_rank, MPI_Comm_size
  implicit none(type, external)
  private
  public :: greet_in_fortran

contains

  subroutine greet_in_fortran(comm) bind(C)
    integer(c_int), intent(in) :: comm
    integer :: rank, ranks, ierror

    call MPI_Comm_rank(comm, rank, ierror)
    call MPI_Comm_size(comm, ranks, ierror)
    print "(*(g0))", "Fortran is rank ", rank, " of ", ranks
  end subroutine greet_in_fortran
end module greet
