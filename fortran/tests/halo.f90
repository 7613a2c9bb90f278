!> The program that docs/fortran.md quotes.
program halo
  ! allow(use-all)
  use mpishim
  implicit none(type, external)
  type(mpishim_handle) :: comm
  type(mpishim_transfer) :: transfers(2)
  real, asynchronous :: grid(0:5, 4)
  real :: total
  integer :: rank, ranks, left, right, ierror

  call mpishim_init()
  call mpishim_predefined(MPISHIM_COMM_WORLD, comm)
  call mpishim_comm_rank(comm, rank)
  call mpishim_comm_size(comm, ranks)
  left = modulo(rank - 1, ranks)
  right = modulo(rank + 1, ranks)

  grid = real(rank)
  call mpishim_recv(comm, grid(0, :), left, 0, transfer=transfers(1))
  call mpishim_send(comm, grid(4, :), right, 0, transfer=transfers(2))
  call mpishim_wait_all(transfers)
  call mpishim_allreduce(comm, sum(grid(0, :)), total, MPISHIM_SUM)

  call mpishim_send(comm, grid, ranks, 0, ierror=ierror)
  if (ierror /= MPISHIM_OK) print "(a)", mpishim_last_error()

  print "(a, i0, a, i0, a, i0)", "rank ", rank, " got ", nint(grid(0, 4)), " of ", nint(total)
  call mpishim_finalize()
end program halo
