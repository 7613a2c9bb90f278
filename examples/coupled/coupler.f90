!> Joins two programs of one MPMD job, which own the left and the right half of a grid.
!>
!> It is plain MPI. Communicators cross this interface as Fortran integers.
module coupler
  use, intrinsic :: iso_c_binding, only: c_double, c_int
  use mpi
  implicit none
  private
  public :: coupler_init, coupler_set_grid, coupler_exchange, coupler_max

  integer :: own_realm
  ! For each rank of the world: how many of our rows it borders, and the first of them.
  integer, allocatable, public, protected :: counts(:), offsets(:)

contains

  !> Splits the world. `realm` is 0 for the left and 1 for the right. The caller frees `comm`.
  subroutine coupler_init(realm, comm) bind(C)
    integer(c_int), value :: realm
    integer(c_int), intent(out) :: comm
    integer :: ierror

    own_realm = realm
    call MPI_Comm_split(MPI_COMM_WORLD, realm, 0, comm, ierror)
  end subroutine coupler_init

  !> Learns the layout from the realm's 1-D Cartesian communicator, which shares `rows` evenly.
  subroutine coupler_set_grid(cart, rows) bind(C)
    integer(c_int), intent(in) :: cart
    integer(c_int), value :: rows
    integer :: dims(1), coords(1), ranks, first, beyond, ierror
    integer, allocatable :: layout(:, :)
    logical :: periodic(1)

    call MPI_Cart_get(cart, 1, dims, periodic, coords, ierror)
    if (modulo(rows, dims(1)) /= 0) error stop "coupler: a realm's size must divide its rows"
    first = coords(1)*rows/dims(1)
    beyond = first + rows/dims(1)

    call MPI_Comm_size(MPI_COMM_WORLD, ranks, ierror)
    allocate (layout(3, ranks))
    call MPI_Allgather([own_realm, first, beyond], 3, MPI_INTEGER, layout, 3, MPI_INTEGER, &
                       MPI_COMM_WORLD, ierror)
    if (all(layout(1, :) == own_realm)) error stop "coupler: start a left and a right solver"
    counts = max(0, min(beyond, layout(3, :)) - max(first, layout(2, :)))
    where (layout(1, :) == own_realm) counts = 0
    offsets = merge(max(0, layout(2, :) - first), 0, counts > 0)
  end subroutine coupler_set_grid

  !> Sends our last column to the other realm, and receives its last.
  subroutine coupler_exchange(rows, edge, halo) bind(C)
    integer(c_int), value :: rows
    real(c_double), intent(in) :: edge(rows)
    real(c_double), intent(inout) :: halo(rows)
    integer :: ierror

    call MPI_Alltoallv(edge, counts, offsets, MPI_DOUBLE_PRECISION, &
                       halo, counts, offsets, MPI_DOUBLE_PRECISION, MPI_COMM_WORLD, ierror)
  end subroutine coupler_exchange

  !> The largest `local` in either realm.
  real(c_double) function coupler_max(local) bind(C)
    real(c_double), value :: local
    real(c_double) :: largest
    integer :: ierror

    call MPI_Allreduce(local, largest, 1, MPI_DOUBLE_PRECISION, MPI_MAX, MPI_COMM_WORLD, ierror)
    coupler_max = largest
  end function coupler_max
end module coupler
