! Gets a strip of the plate from rank 0, lets the heat spread, and sends the strip back.
subroutine solve(world, row, u, m, n) bind(C)
  use mpi
  implicit none
  integer, intent(in) :: world, row
  integer, value :: m, n
  double precision, intent(inout) :: u(0:m + 1, 0:n + 1)  ! the strip, with a halo round it
  integer :: left, right, step, ierror

  call MPI_Recv(u(1:m, 1:n), m*n, MPI_DOUBLE_PRECISION, 0, 0, world, MPI_STATUS_IGNORE, ierror)
  call MPI_Cart_shift(row, 0, 1, left, right, ierror)
  do step = 1, 100
    call MPI_Sendrecv(u(m, :), n + 2, MPI_DOUBLE_PRECISION, right, 0, &
                      u(0, :), n + 2, MPI_DOUBLE_PRECISION, left, 0, row, MPI_STATUS_IGNORE, ierror)
    call MPI_Sendrecv(u(1, :), n + 2, MPI_DOUBLE_PRECISION, left, 0, &
                      u(m + 1, :), n + 2, MPI_DOUBLE_PRECISION, right, 0, row, MPI_STATUS_IGNORE, &
                      ierror)
    u(1:m, 1:n) = (u(1:m, 1:n) + u(:m - 1, 1:n) + u(2:, 1:n) + u(1:m, :n - 1) + u(1:m, 2:))/5
  end do
  call MPI_Send(u(1:m, 1:n), m*n, MPI_DOUBLE_PRECISION, 0, 0, world, ierror)
end subroutine solve
