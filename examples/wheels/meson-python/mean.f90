subroutine mean(comm, x, average)
  ! allow(use-all)
  use mpi
  implicit none(type, external)
  integer, intent(in) :: comm
  double precision, intent(in) :: x
  double precision, intent(out) :: average
  integer :: ranks, ierror

  call MPI_Comm_size(comm, ranks, ierror)
  call MPI_Allreduce(x, average, 1, MPI_DOUBLE_PRECISION, MPI_SUM, comm, ierror)
  average = average/ranks
end subroutine mean
