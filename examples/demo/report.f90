!> Prints a communicator as Fortran sees it.
module report
  use, intrinsic :: iso_fortran_env, only: output_unit
  use mpishim, only: MPISHIM_COMM_WORLD, mpishim_c2f, mpishim_comm_rank, mpishim_comm_size, &
    mpishim_handle, mpishim_predefined
  implicit none(type, external)
  private
  public :: report_comm

contains

  subroutine report_comm(comm)
    type(mpishim_handle), intent(in) :: comm
    type(mpishim_handle) :: world
    integer :: rank, ranks, fortran

    call mpishim_comm_rank(comm, rank)
    if (rank /= 0) return
    call mpishim_c2f(comm, fortran)
    call mpishim_comm_size(comm, ranks)
    call mpishim_predefined(MPISHIM_COMM_WORLD, world)
    call mpishim_comm_rank(world, rank)
    print "(*(g0))", "[rank ", rank, "] Fortran integer ", fortran, ", size ", ranks
    flush (output_unit)
  end subroutine report_comm
end module report
