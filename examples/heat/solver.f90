!> Explicit time steps of the heat equation on one tile of a plate, for a driver in any language.
module solver
  use, intrinsic :: iso_c_binding, only: c_double, c_f_pointer, c_int
  use mpi, only: MPI_Cart_shift, MPI_MAX
  use mpishim, only: MPISHIM_ELEMENT_FLOAT64, MPISHIM_KIND_COMM, MPISHIM_MAP_CONTIGUOUS, &
    MPISHIM_MAP_HOST, MPISHIM_MAP_READ, MPISHIM_MAP_WRITE, mpishim_allreduce, mpishim_buffer, &
    mpishim_f2c, mpishim_handle, mpishim_map, mpishim_mapping, mpishim_sendrecv, mpishim_unmap
  implicit none(type, external)
  private
  public :: solver_advance

  !> The diffusivity times the time step, over the square of the spacing.
  real(c_double), parameter :: RATE = 0.2_c_double

contains

  !> `tile` has a halo of one cell, which at the plate's edge holds the boundary's temperature.
  !> `cart` is a 2-D Cartesian communicator. The result is the plate's highest temperature.
  function solver_advance(cart, tile, steps) result(hottest) bind(C)
    integer(c_int), intent(in) :: cart
    type(mpishim_buffer), intent(in) :: tile
    integer(c_int), value :: steps
    real(c_double) :: hottest
    real(c_double), pointer :: u(:, :)
    type(mpishim_handle) :: comm
    type(mpishim_mapping) :: mapping
    integer :: west, east, south, north, m, n, step, ierr

    if (tile%ndim /= 2 .or. tile%element /= MPISHIM_ELEMENT_FLOAT64) then
      error stop "solver: a tile is a 2-D array of doubles"
    end if
    call mpishim_map(tile, MPISHIM_MAP_READ + MPISHIM_MAP_WRITE + MPISHIM_MAP_HOST + &
                     MPISHIM_MAP_CONTIGUOUS, mapping)
    ! A buffer lists its fastest dimension last.
    call c_f_pointer(mapping%address, u, tile%shape(2:1:-1))
    m = size(u, 1)
    n = size(u, 2)

    ! Beyond the plate's edge a neighbour is MPI_PROC_NULL, so the boundary stays as it is.
    call MPI_Cart_shift(cart, 0, 1, west, east, ierr)
    call MPI_Cart_shift(cart, 1, 1, south, north, ierr)
    call mpishim_f2c(MPISHIM_KIND_COMM, cart, comm)
    do step = 1, steps
      call mpishim_sendrecv(comm, u(m - 1, :), east, 0, u(1, :), west, 0)
      call mpishim_sendrecv(comm, u(2, :), west, 0, u(m, :), east, 0)
      call mpishim_sendrecv(comm, u(:, n - 1), north, 0, u(:, 1), south, 0)
      call mpishim_sendrecv(comm, u(:, 2), south, 0, u(:, n), north, 0)
      u(2:m - 1, 2:n - 1) = (1 - 4*RATE)*u(2:m - 1, 2:n - 1) &
                            + RATE*(u(:m - 2, 2:n - 1) + u(3:, 2:n - 1) &
                                    + u(2:m - 1, :n - 2) + u(2:m - 1, 3:))
    end do
    call mpishim_allreduce(comm, maxval(u(2:m - 1, 2:n - 1)), hottest, MPI_MAX)
    call mpishim_unmap(mapping)
  end function solver_advance
end module solver
