!> One half of the plate, in Fortran: heat left|right
program heat
  use, intrinsic :: iso_c_binding, only: c_double
  use coupler, only: coupler_init, coupler_max, coupler_set_grid
  use coupler_buffers, only: coupler_exchange_buffers
  use mpi_f08, only: MPI_Cart_create, MPI_Cart_shift, MPI_Comm, MPI_Comm_free, MPI_Comm_rank, &
    MPI_Comm_size, MPI_DOUBLE_PRECISION, MPI_Finalize, MPI_Init, MPI_Sendrecv, MPI_STATUS_IGNORE
  use mpishim, only: mpishim_buffer, mpishim_buffer_from_array
  implicit none(type, external)

  integer, parameter :: ROWS = 12, COLUMNS = 4, MOST_STEPS = 2000
  real(c_double), parameter :: TOLERANCE = 1e-8_c_double
  real(c_double), allocatable, target :: u(:, :)
  real(c_double), allocatable :: exact(:, :)
  real(c_double) :: x, y
  type(MPI_Comm) :: realm, cart
  type(mpishim_buffer) :: edge, halo
  character(len=6) :: name
  integer :: side, ranks, rank, below, above, n, i, j, step

  call get_command_argument(1, name)
  if (name /= "left" .and. name /= "right") error stop "usage: heat left|right"
  side = merge(0, 1, name == "left")

  call MPI_Init()
  call coupler_init(side, realm%MPI_VAL)
  call MPI_Comm_size(realm, ranks)
  call MPI_Cart_create(realm, 1, [ranks], [.false.], .true., cart)
  call coupler_set_grid(cart%MPI_VAL, ROWS)
  call MPI_Comm_rank(cart, rank)
  call MPI_Cart_shift(cart, 0, 1, below, above)

  n = ROWS/ranks
  allocate (exact(0:COLUMNS + 1, 0:n + 1), u(0:COLUMNS + 1, 0:n + 1))
  do j = 0, n + 1
    do i = 0, COLUMNS + 1
      x = real(side*COLUMNS + i, c_double)/ROWS
      y = real(rank*n + j, c_double)/ROWS
      exact(i, j) = 1 + x**3 - 3*x*y**2
    end do
  end do
  ! Only the plate's outer boundary is known.
  u(:, :) = 0
  u(side*(COLUMNS + 1), :) = exact(side*(COLUMNS + 1), :)
  if (rank == 0) u(:, 0) = exact(:, 0)
  if (rank == ranks - 1) u(:, n + 1) = exact(:, n + 1)

  call mpishim_buffer_from_array(u(merge(COLUMNS, 1, side == 0), 1:n), edge)
  call mpishim_buffer_from_array(u(merge(COLUMNS + 1, 0, side == 0), 1:n), halo)
  do step = 1, MOST_STEPS
    call coupler_exchange_buffers(edge, halo)
    call shift(n, above, 0, below)
    call shift(1, below, n + 1, above)
    u(1:COLUMNS, 1:n) = (u(:COLUMNS - 1, 1:n) + u(2:, 1:n) &
                         + u(1:COLUMNS, :n - 1) + u(1:COLUMNS, 2:))/4
    if (coupler_max(maxval(abs(u(1:COLUMNS, 1:n) - exact(1:COLUMNS, 1:n)))) < TOLERANCE) exit
  end do
  if (step > MOST_STEPS) error stop "no agreement with the analytic solution"
  if (rank == 0) print "(*(g0))", trim(name), ": Fortran agrees after ", step, " steps"

  call MPI_Comm_free(cart)
  call MPI_Comm_free(realm)
  call MPI_Finalize()

contains

  subroutine shift(sent, dest, received, source)
    integer, intent(in) :: sent, dest, received, source

    call MPI_Sendrecv(u(:, sent), COLUMNS + 2, MPI_DOUBLE_PRECISION, dest, 0, u(:, received), &
                      COLUMNS + 2, MPI_DOUBLE_PRECISION, source, 0, cart, MPI_STATUS_IGNORE)
  end subroutine shift
end program heat
