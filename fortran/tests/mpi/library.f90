!> A library that is built once, for callers that are not.

!> Splits off the ranks whose `color` is not negative. It is harmless for the null communicator.
subroutine split(comm, color, part, e) bind(C)
  use mpi
  implicit none
  integer, intent(in) :: comm, color
  integer, intent(out) :: part, e

  e = -1
  if (comm == MPI_COMM_NULL) return
  call MPI_Comm_split(comm, merge(color, MPI_UNDEFINED, color >= 0), 0, part, e)
end subroutine split

subroutine total(comm, number) bind(C)
  use mpi
  implicit none
  integer, intent(in) :: comm
  integer, intent(inout) :: number
  integer :: e

  call MPI_Allreduce(MPI_IN_PLACE, number, 1, MPI_INTEGER, MPI_SUM, comm, e)
end subroutine total

subroutine reduce(sent, number, datatype, op, comm) bind(C)
  use mpi
  implicit none
  integer, intent(in) :: sent, datatype, op, comm
  integer, intent(inout) :: number
  integer :: e

  call MPI_Allreduce(sent, number, 1, datatype, op, comm, e)
end subroutine reduce

!> Frees the buffer of a receive that it never completes.
subroutine abandon(comm) bind(C)
  use mpi
  implicit none
  integer, intent(in) :: comm
  integer, allocatable, asynchronous :: edge(:)
  integer :: request, e

  allocate (edge(100))
  call MPI_Irecv(edge, size(edge), MPI_INTEGER, 0, 0, comm, request, e)
end subroutine abandon
