!> Staging, on a device that is registered from Fortran.
!>
!> Its memory holds the complement of each byte, so data that skips the callbacks comes out wrong.
module device_cases
  use, intrinsic :: iso_c_binding, only: c_f_pointer, c_funloc, c_int8_t, c_int32_t, c_loc, c_ptr, &
    c_size_t, c_sizeof
  use checks, only: address_of, check, comm, next, previous, rank, ranks
  use mpishim
  implicit none(type, external)
  private
  public :: run_device_cases

  integer(c_int32_t), target, volatile :: device_memory(4, 3)
  integer, target :: cookie

contains

  subroutine run_device_cases()
    type(mpishim_buffer) :: buffer
    type(mpishim_transfer) :: transfers(2)
    integer :: device, answer

    call mpishim_device_register(mpishim_device_callbacks(context=c_loc(cookie), &
                                 locate=c_funloc(locate), to_host=c_funloc(copy), &
                                 to_device=c_funloc(copy), synchronize=c_funloc(settle)), device)
    call mpishim_gpu_aware_set(MPISHIM_GPU_AWARE_NO)
    call mpishim_gpu_aware(device, answer)
    call check(answer == MPISHIM_GPU_AWARE_NO, "the override")
    call mpishim_gpu_aware_set(MPISHIM_GPU_AWARE_UNKNOWN)
    call mpishim_buffer_wrap(c_loc(device_memory), 48, MPISHIM_ELEMENT_INT32, 0, buffer)
    call check(buffer%memory == MPISHIM_MEMORY_DEVICE .and. buffer%device == device, "a device")

    device_memory = not(int(rank + 1, c_int32_t))
    call mpishim_recv(comm, device_memory(2, :), previous, 0, transfer=transfers(1))
    call mpishim_send(comm, int([10, 20, 30] + rank, c_int32_t), next, 0)
    call mpishim_wait_all(transfers)
    call mpishim_allreduce(comm, recv=device_memory(3, :), op=MPISHIM_SUM)
    call check(all(not(device_memory(2, :)) == [10, 20, 30] + previous), "a staged receive")
    call check(all(not(device_memory(3, :)) == ranks*(ranks + 1)/2), "a staged sum")
    call check(all(not(device_memory(1:4:3, :)) == rank + 1), "the rows between")
  end subroutine run_device_cases

  function locate(context, address, base, nbytes) result(is_ours) bind(C)
    type(c_ptr), value :: context, address
    type(c_ptr), intent(inout) :: base
    integer(c_size_t), intent(inout) :: nbytes
    integer(c_int32_t) :: is_ours
    integer(c_size_t) :: offset

    base = c_loc(device_memory)
    nbytes = c_sizeof(device_memory)
    offset = address_of(address) - address_of(base)
    is_ours = 0
    if (offset >= 0 .and. offset < nbytes) is_ours = 1
    if (address_of(context) /= address_of(c_loc(cookie))) error stop "the context was lost"
  end function locate

  function copy(context, to, from, nbytes, stream) result(failed) bind(C)
    type(c_ptr), value :: context, to, from, stream
    integer(c_size_t), value :: nbytes
    integer(c_int32_t) :: failed
    integer(c_int8_t), pointer :: written(:), read(:)

    call c_f_pointer(to, written, [nbytes])
    call c_f_pointer(from, read, [nbytes])
    written = not(read)
    failed = settle(context, stream)
  end function copy

  function settle(context, stream) result(failed) bind(C)
    type(c_ptr), value :: context, stream
    integer(c_int32_t) :: failed

    failed = 1
    if (address_of(context) == address_of(c_loc(cookie)) .and. address_of(stream) == 0) failed = 0
  end function settle

end module device_cases
