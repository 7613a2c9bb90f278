!> The one module that programs use. See docs/fortran.md.
!>
!> Each module named here is private by default and lists what it adds. A `class(*)` or `type(*)`
!> scalar is an integer, or a logical, of 4 or 8 bytes. Outputs other than `done` and `index`
!> change only on success, and a failure with no `ierror` is an `error stop` with the message.
module mpishim
  ! allow(use-all)
  use mpishim_constants
  ! allow(use-all)
  use mpishim_environment
  ! allow(use-all)
  use mpishim_handles
  ! allow(use-all)
  use mpishim_f08
  ! allow(use-all)
  use mpishim_devices
  ! allow(use-all)
  use mpishim_transfers
  ! allow(use-all)
  use mpishim_calls
  use mpishim_keywords, only: mpishim_unit, MPISHIM_UNIT_BYTES, MPISHIM_UNIT_ELEMENTS
  use mpishim_types, only: mpishim_buffer, mpishim_datatype_info, mpishim_device_callbacks, &
    mpishim_handle, mpishim_mapping, mpishim_status
  implicit none(type, external)
  public
end module mpishim
