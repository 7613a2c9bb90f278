! Arranges the ranks of comm in a row, and returns the row's communicator.
subroutine make_row(comm, row) bind(C)
  use mpi
  implicit none
  integer, intent(in) :: comm
  integer, intent(out) :: row
  integer :: ranks, ierror

  call MPI_Comm_size(comm, ranks, ierror)
  call MPI_Cart_create(comm, 1, [ranks], [.false.], .false., row, ierror)
end subroutine make_row
