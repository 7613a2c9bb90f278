!> Ordinary MPI code: takes a communicator and returns a new one.
! allow(procedure-not-in-module, implicit-external-procedures)
subroutine split_in_two(comm, half)
  use mpi, only: MPI_Comm_rank, MPI_Comm_split
  implicit none
  integer, intent(in) :: comm
  integer, intent(out) :: half
  integer :: rank, ierror

  call MPI_Comm_rank(comm, rank, ierror)
  call MPI_Comm_split(comm, modulo(rank, 2), rank, half, ierror)
end subroutine split_in_two
