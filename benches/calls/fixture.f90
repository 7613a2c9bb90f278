!> fixture.h's variables, in Fortran's types. A buffer is the array itself, as programs pass it.
module calls_fixture
  ! allow(use-all)
  use, intrinsic :: iso_c_binding
  ! allow(use-all)
  use mpi_f08
  ! allow(use-all)
  use mpishim
  implicit none(type, external)
  public

  type(mpishim_handle), bind(C, name="handles_for_fortran") :: given(12)
  type(mpishim_handle), target :: comm
  type(mpishim_handle) :: grid, type, info, op, win, counter, fenced, idle, shared, dynamic
  type(mpishim_handle) :: types(1)
  type(MPI_Comm) :: native, native_grid
  type(MPI_Datatype) :: native_type, native_types(1)
  type(MPI_Info) :: native_info
  type(MPI_Group) :: group
  type(MPI_Win) :: native_win, native_counter, native_fenced, native_idle, native_shared, &
    native_dynamic
  integer :: fortran, fortran_type, fortran_info, fortran_pair(2)
  integer(c_int64_t) :: value, words(2)
  type(c_ptr) :: address

  real(c_double), target, bind(C) :: sent(1), got(1)
  real(c_double), target :: rows(2, 8) = 0
  integer, target :: new_value(1) = 0, old_value(1) = 0, found_value(1) = 0
  integer(c_int8_t), allocatable, target :: room(:)
  integer :: counts(1) = 1, displacements(1) = 0
  integer(MPI_ADDRESS_KIND) :: zero = 0, room_size = 64
  logical :: no = .false.
  type(mpishim_status) :: empty

  type(mpishim_handle) :: handle, made
  type(mpishim_transfer) :: transfer, pair(2), many(1000)
  type(mpishim_status) :: status
  type(mpishim_buffer) :: buffer
  type(mpishim_mapping) :: mapping
  type(mpishim_datatype_info) :: description
  type(MPI_Comm) :: made_comm
  type(MPI_Datatype) :: made_type
  type(MPI_Info) :: made_info
  type(MPI_Win) :: made_win
  type(MPI_Request) :: request, native_pair(2), native_many(1000)
  type(MPI_Status) :: native_status
  integer :: i, number, other, third, fourth, numbers(2), others(2)
  logical :: flag, flags(2)
  integer(MPI_ADDRESS_KIND) :: low, extent
  integer(c_int64_t) :: count, length, word, bytes
  type(c_ptr) :: place
  integer(c_int8_t), pointer :: freed => null()
  character(len=32) :: text

contains

  subroutine make_fortran_fixture() bind(C)
    comm = given(1)
    grid = given(2)
    type = given(3)
    info = given(4)
    op = given(5)
    win = given(6)
    counter = given(7)
    fenced = given(8)
    idle = given(9)
    shared = given(10)
    dynamic = given(11)
    call mpishim_c2f(comm, native)
    call mpishim_c2f(grid, native_grid)
    call mpishim_c2f(type, native_type)
    call mpishim_c2f(info, native_info)
    call mpishim_c2f(win, native_win)
    call mpishim_c2f(counter, native_counter)
    call mpishim_c2f(fenced, native_fenced)
    call mpishim_c2f(idle, native_idle)
    call mpishim_c2f(shared, native_shared)
    call mpishim_c2f(dynamic, native_dynamic)
    call mpishim_c2f(given(12), group)
    fortran = native%MPI_VAL
    fortran_type = native_type%MPI_VAL
    fortran_info = native_info%MPI_VAL
    fortran_pair = fortran
    call mpishim_f2c_array(MPISHIM_KIND_COMM, fortran_pair, words)
    value = mpishim_handleof(comm)
    address = mpishim_addressof(comm)
    native_types = MPI_DOUBLE_PRECISION
    call mpishim_f2c(MPI_DOUBLE_PRECISION, types(1))
    allocate (room(1024))
  end subroutine make_fortran_fixture

end module calls_fixture
