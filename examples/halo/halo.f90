!> Each rank owns rows 1 to 3 of its grid. Rows 0 and 4 get its neighbours' edges.
program halo
  use mpishim
  implicit none(type, external)
  type(mpishim_handle) :: comm
  type(mpishim_transfer) :: transfers(4)
  real, asynchronous :: grid(0:4, 4)
  integer :: rank, ranks, left, right, column

  call mpishim_init()
  call mpishim_predefined(MPISHIM_COMM_WORLD, comm)
  call mpishim_comm_rank(comm, rank)
  call mpishim_comm_size(comm, ranks)
  left = modulo(rank - 1, ranks)
  right = modulo(rank + 1, ranks)
  do column = 1, 4
    grid(:, column) = real(10*rank + column - 1)
  end do

  call mpishim_recv(comm, grid(0, :), left, 0, transfer=transfers(1))
  call mpishim_recv(comm, grid(4, :), right, 1, transfer=transfers(2))
  call mpishim_send(comm, grid(3, :), right, 0, transfer=transfers(3))
  call mpishim_send(comm, grid(1, :), left, 1, transfer=transfers(4))
  call mpishim_wait_all(transfers)

  if (rank == 0) print "(2(i0, :, 1x))", (nint(grid([0, 4], column)), column=1, 4)
  call mpishim_finalize()
end program halo
