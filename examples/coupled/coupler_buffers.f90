!> The coupler's exchange for callers that have mpishim buffers, which may be strided.
module coupler_buffers
  use coupler, only: counts, offsets
  use mpi
  use mpishim, only: MPISHIM_KIND_COMM, mpishim_alltoallv, mpishim_buffer, mpishim_f2c, &
    mpishim_handle
  implicit none
  private
  public :: coupler_exchange_buffers

contains

  subroutine coupler_exchange_buffers(edge, halo) bind(C)
    type(mpishim_buffer), intent(in) :: edge
    type(mpishim_buffer), intent(inout) :: halo
    type(mpishim_handle) :: world

    call mpishim_f2c(MPISHIM_KIND_COMM, MPI_COMM_WORLD, world)
    call mpishim_alltoallv(world, edge, counts, offsets, halo, counts, offsets)
  end subroutine coupler_exchange_buffers
end module coupler_buffers
