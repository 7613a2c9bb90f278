!> Converting, comparing and owning handles, and the few questions that they answer.
module mpishim_handles
  use, intrinsic :: iso_c_binding, only: c_char, c_int32_t, c_int64_t, c_intptr_t, c_loc, &
    c_null_char, c_ptr, c_size_t
  use mpishim_arguments, only: decimal, finish, give, give_flag, refuse, take
  use mpishim_constants, only: MPISHIM_ERR_RANGE, MPISHIM_MAX_INFO_VALUE, MPISHIM_OK
  use mpishim_raw, only: raw_adopt, raw_c2f, raw_comm_rank, raw_comm_size, raw_comm_split, &
    raw_datatype_describe, raw_dup, raw_equal, raw_f2c, raw_free, raw_from_address, &
    raw_from_value, raw_handleof, raw_info_create, raw_info_get, raw_info_set, raw_is_null, &
    raw_null, raw_predefined, raw_sizeof, raw_to_value
  use mpishim_types, only: mpishim_datatype_info, mpishim_handle
  implicit none(type, external)
  private
  public :: mpishim_f2c, mpishim_c2f, mpishim_from_address, mpishim_from_value, mpishim_to_value
  public :: mpishim_sizeof, mpishim_addressof, mpishim_handleof
  public :: mpishim_predefined, mpishim_null, mpishim_is_null, mpishim_equal
  public :: mpishim_dup, mpishim_adopt, mpishim_free
  public :: mpishim_comm_split, mpishim_comm_rank, mpishim_comm_size
  public :: mpishim_info_create, mpishim_info_set, mpishim_info_get, mpishim_datatype_describe

  !> Borrows the object that a Fortran handle names.
  interface mpishim_f2c
    module procedure f2c_int32, f2c_int64
  end interface mpishim_f2c

  !> Gives the Fortran handle.
  interface mpishim_c2f
    module procedure c2f_int32, c2f_int64
  end interface mpishim_c2f

contains

  subroutine f2c_int64(kind, fortran, handle, ierror)
    class(*), intent(in) :: kind
    integer(c_int64_t), intent(in) :: fortran
    type(mpishim_handle), intent(inout) :: handle
    class(*), intent(inout), optional :: ierror
    integer(c_int32_t) :: code, which

    code = MPISHIM_OK
    select type (kind)
    type is (integer(c_int32_t))  ! what the constants are, spared a call
      which = kind
    class default
      call take(kind, "kind", which, code)
    end select
    if (code == MPISHIM_OK) code = raw_f2c(which, fortran, handle)
    if (code /= MPISHIM_OK .or. present(ierror)) call finish(code, "mpishim_f2c", ierror)
  end subroutine f2c_int64

  subroutine f2c_int32(kind, fortran, handle, ierror)
    class(*), intent(in) :: kind
    integer(c_int32_t), intent(in) :: fortran
    type(mpishim_handle), intent(inout) :: handle
    class(*), intent(inout), optional :: ierror

    call f2c_int64(kind, int(fortran, c_int64_t), handle, ierror)
  end subroutine f2c_int32

  subroutine c2f_int32(handle, fortran, ierror)
    type(mpishim_handle), intent(in) :: handle
    integer(c_int32_t), intent(inout) :: fortran
    class(*), intent(inout), optional :: ierror
    integer(c_int32_t) :: code

    code = raw_c2f(handle, fortran)
    if (code /= MPISHIM_OK .or. present(ierror)) call finish(code, "mpishim_c2f", ierror)
  end subroutine c2f_int32

  subroutine c2f_int64(handle, fortran, ierror)
    type(mpishim_handle), intent(in) :: handle
    integer(c_int64_t), intent(inout) :: fortran
    class(*), intent(inout), optional :: ierror
    integer(c_int32_t) :: code, narrow

    code = raw_c2f(handle, narrow)
    if (code == MPISHIM_OK) fortran = narrow
    call finish(code, "mpishim_c2f", ierror)
  end subroutine c2f_int64

  !> Borrows the object that a C `MPI_Comm *` or the like points to.
  subroutine mpishim_from_address(kind, address, handle, ierror)
    class(*), intent(in) :: kind
    type(c_ptr), intent(in) :: address
    type(mpishim_handle), intent(inout) :: handle
    class(*), intent(inout), optional :: ierror
    integer(c_int32_t) :: code, which

    code = MPISHIM_OK
    call take(kind, "kind", which, code)
    if (code == MPISHIM_OK) code = raw_from_address(which, address, handle)
    call finish(code, "mpishim_from_address", ierror)
  end subroutine mpishim_from_address

  !> Borrows the object that a C `MPI_Comm` or the like names.
  subroutine mpishim_from_value(kind, value, handle, ierror)
    class(*), intent(in) :: kind, value
    type(mpishim_handle), intent(inout) :: handle
    class(*), intent(inout), optional :: ierror
    integer(c_int32_t) :: code, which
    integer(c_int64_t) :: native

    code = MPISHIM_OK
    call take(kind, "kind", which, code)
    call take(value, "value", native, code)
    if (code == MPISHIM_OK) code = raw_from_value(which, native, handle)
    call finish(code, "mpishim_from_value", ierror)
  end subroutine mpishim_from_value

  !> mpishim_handleof, after checking that the handle is live and of this kind.
  subroutine mpishim_to_value(handle, kind, value, ierror)
    type(mpishim_handle), intent(in) :: handle
    class(*), intent(in) :: kind
    integer(c_intptr_t), intent(inout) :: value
    class(*), intent(inout), optional :: ierror
    integer(c_int32_t) :: code, which

    code = MPISHIM_OK
    call take(kind, "kind", which, code)
    if (code == MPISHIM_OK) code = raw_to_value(handle, which, value)
    call finish(code, "mpishim_to_value", ierror)
  end subroutine mpishim_to_value

  !> The size of a C handle of this kind.
  subroutine mpishim_sizeof(kind, bytes, ierror)
    class(*), intent(in) :: kind
    class(*), intent(inout) :: bytes
    class(*), intent(inout), optional :: ierror
    integer(c_int32_t) :: code, which
    integer(c_size_t) :: width

    code = MPISHIM_OK
    call take(kind, "kind", which, code)
    if (code == MPISHIM_OK) code = raw_sizeof(which, width)
    call give(width, "bytes", bytes, code)
    call finish(code, "mpishim_sizeof", ierror)
  end subroutine mpishim_sizeof

  !> For a C `MPI_Comm *` or the like. The caller's handle needs the `target` attribute.
  function mpishim_addressof(handle) result(address)
    type(mpishim_handle), intent(in), target :: handle
    type(c_ptr) :: address

    address = c_loc(handle%native)
  end function mpishim_addressof

  !> For a C `MPI_Comm` or the like, passed by value.
  function mpishim_handleof(handle) result(native)
    type(mpishim_handle), intent(in) :: handle
    integer(c_intptr_t) :: native

    native = raw_handleof(handle)
  end function mpishim_handleof

  !> The handle that MPISHIM_COMM_WORLD, MPISHIM_DOUBLE or the like stands for.
  subroutine mpishim_predefined(constant, handle, ierror)
    class(*), intent(in) :: constant
    type(mpishim_handle), intent(inout) :: handle
    class(*), intent(inout), optional :: ierror
    integer(c_int32_t) :: code, which

    code = MPISHIM_OK
    call take(constant, "constant", which, code)
    if (code == MPISHIM_OK) code = raw_predefined(which, handle)
    call finish(code, "mpishim_predefined", ierror)
  end subroutine mpishim_predefined

  !> The null handle of a kind.
  subroutine mpishim_null(kind, handle, ierror)
    class(*), intent(in) :: kind
    type(mpishim_handle), intent(inout) :: handle
    class(*), intent(inout), optional :: ierror
    integer(c_int32_t) :: code, which

    code = MPISHIM_OK
    call take(kind, "kind", which, code)
    if (code == MPISHIM_OK) code = raw_null(which, handle)
    call finish(code, "mpishim_null", ierror)
  end subroutine mpishim_null

  !> Sets a logical `flag` to whether the handle is its kind's null.
  subroutine mpishim_is_null(handle, flag, ierror)
    type(mpishim_handle), intent(in) :: handle
    class(*), intent(inout) :: flag
    class(*), intent(inout), optional :: ierror
    integer(c_int32_t) :: code, answer

    code = raw_is_null(handle, answer)
    call give_flag(answer, "flag", flag, code)
    call finish(code, "mpishim_is_null", ierror)
  end subroutine mpishim_is_null

  !> Whether two handles have the same kind and native value.
  function mpishim_equal(a, b) result(equal)
    type(mpishim_handle), intent(in) :: a, b
    logical :: equal

    equal = raw_equal(a, b) /= 0
  end function mpishim_equal

  !> An owned duplicate of a communicator, info or datatype.
  subroutine mpishim_dup(handle, owned, ierror)
    type(mpishim_handle), intent(in) :: handle
    type(mpishim_handle), intent(inout) :: owned
    class(*), intent(inout), optional :: ierror

    call finish(raw_dup(handle, owned), "mpishim_dup", ierror)
  end subroutine mpishim_dup

  !> Takes over the duty to free a borrowed handle.
  subroutine mpishim_adopt(handle, owned, ierror)
    type(mpishim_handle), intent(in) :: handle
    type(mpishim_handle), intent(inout) :: owned
    class(*), intent(inout), optional :: ierror

    call finish(raw_adopt(handle, owned), "mpishim_adopt", ierror)
  end subroutine mpishim_adopt

  !> Frees an owned handle. Every copy of it is refused afterwards.
  subroutine mpishim_free(handle, ierror)
    type(mpishim_handle), intent(inout) :: handle
    class(*), intent(inout), optional :: ierror

    call finish(raw_free(handle), "mpishim_free", ierror)
  end subroutine mpishim_free

  !> An owned part of a communicator, or a borrowed null when `color` is MPISHIM_UNDEFINED.
  subroutine mpishim_comm_split(comm, color, key, part, ierror)
    type(mpishim_handle), intent(in) :: comm
    class(*), intent(in) :: color, key
    type(mpishim_handle), intent(inout) :: part
    class(*), intent(inout), optional :: ierror
    integer(c_int32_t) :: code, c_color, c_key

    code = MPISHIM_OK
    call take(color, "color", c_color, code)
    call take(key, "key", c_key, code)
    if (code == MPISHIM_OK) code = raw_comm_split(comm, c_color, c_key, part)
    call finish(code, "mpishim_comm_split", ierror)
  end subroutine mpishim_comm_split

  !> This process's rank.
  subroutine mpishim_comm_rank(comm, rank, ierror)
    type(mpishim_handle), intent(in) :: comm
    class(*), intent(inout) :: rank
    class(*), intent(inout), optional :: ierror
    integer(c_int32_t) :: code, number

    code = raw_comm_rank(comm, number)
    call give(number, "rank", rank, code)
    call finish(code, "mpishim_comm_rank", ierror)
  end subroutine mpishim_comm_rank

  !> The number of ranks.
  subroutine mpishim_comm_size(comm, size, ierror)
    type(mpishim_handle), intent(in) :: comm
    class(*), intent(inout) :: size
    class(*), intent(inout), optional :: ierror
    integer(c_int32_t) :: code, number

    code = raw_comm_size(comm, number)
    call give(number, "size", size, code)
    call finish(code, "mpishim_comm_size", ierror)
  end subroutine mpishim_comm_size

  !> An owned, empty info.
  subroutine mpishim_info_create(info, ierror)
    type(mpishim_handle), intent(inout) :: info
    class(*), intent(inout), optional :: ierror

    call finish(raw_info_create(info), "mpishim_info_create", ierror)
  end subroutine mpishim_info_create

  !> Sets a key. As in MPI's own Fortran binding, blanks at either end of a string are dropped.
  subroutine mpishim_info_set(info, key, value, ierror)
    type(mpishim_handle), intent(in) :: info
    character(len=*), intent(in) :: key, value
    class(*), intent(inout), optional :: ierror
    character(len=:, kind=c_char), allocatable :: c_key, c_value
    integer(c_int32_t) :: code

    code = MPISHIM_OK
    call take(adjustl(key), "key", c_key, code)
    call take(adjustl(value), "value", c_value, code)
    if (code == MPISHIM_OK) code = raw_info_set(info, c_key, c_value)
    call finish(code, "mpishim_info_set", ierror)
  end subroutine mpishim_info_set

  !> Sets the logical `found`, and `value` if so. A `value` that is too short is an error.
  subroutine mpishim_info_get(info, key, value, found, ierror)
    type(mpishim_handle), intent(in) :: info
    character(len=*), intent(in) :: key
    ! allow(assumed-size-character-intent)
    character(len=*), intent(inout) :: value
    class(*), intent(inout) :: found
    class(*), intent(inout), optional :: ierror
    character(len=:, kind=c_char), allocatable :: c_key
    character(len=MPISHIM_MAX_INFO_VALUE + 1, kind=c_char) :: c_value
    integer(c_int32_t) :: code, c_found
    integer(c_int64_t) :: length

    code = MPISHIM_OK
    c_value = c_null_char
    c_found = 0
    call take(adjustl(key), "key", c_key, code)
    if (code == MPISHIM_OK) code = raw_info_get(info, c_key, c_value, len(c_value, c_size_t), &
                                                c_found)
    length = index(c_value, c_null_char) - 1
    if (length > len(value)) then
      call refuse(MPISHIM_ERR_RANGE, "the value of '"//trim(key)//"' has "// &
                  trim(decimal(length))//" characters, but the string holds "// &
                  trim(decimal(len(value, c_int64_t)))// &
                  "; a length of MPISHIM_MAX_INFO_VALUE always suffices", code)
    end if
    call give_flag(c_found, "found", found, code)
    if (code == MPISHIM_OK .and. c_found /= 0) value = c_value(:length)
    call finish(code, "mpishim_info_get", ierror)
  end subroutine mpishim_info_get

  !> A datatype's size, extents and envelope, and whether it is predefined.
  subroutine mpishim_datatype_describe(datatype, description, ierror)
    type(mpishim_handle), intent(in) :: datatype
    type(mpishim_datatype_info), intent(inout) :: description
    class(*), intent(inout), optional :: ierror

    call finish(raw_datatype_describe(datatype, description), "mpishim_datatype_describe", ierror)
  end subroutine mpishim_datatype_describe

end module mpishim_handles
