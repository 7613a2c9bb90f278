!> Takes a communicator from C, and writes it to the output argument that Python made.
module round_trip
  use, intrinsic :: iso_c_binding, only: c_int32_t
  use mpishim, only: MPISHIM_KIND_COMM, mpishim_c2f, mpishim_f2c, mpishim_handle
  use report, only: report_comm
  implicit none(type, external)
  private
  public :: hand_back

contains

  subroutine hand_back(comm, back) bind(C)
    integer(c_int32_t), intent(in) :: comm
    integer(c_int32_t), intent(out) :: back
    type(mpishim_handle) :: handle

    call mpishim_f2c(MPISHIM_KIND_COMM, comm, handle)
    call report_comm(handle)
    call mpishim_c2f(handle, back)
  end subroutine hand_back
end module round_trip
