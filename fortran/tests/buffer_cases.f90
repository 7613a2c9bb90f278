!> Buffers and mappings in host memory. array_cases.py has the cases for each type and rank.
module buffer_cases
  use, intrinsic :: iso_c_binding, only: c_associated, c_f_pointer, c_loc, c_null_ptr
  use, intrinsic :: iso_fortran_env, only: int8, int32, int64, real64
  use checks, only: check, comm, ierror, predefined, rank, refused
  use mpishim
  implicit none(type, external)
  private
  public :: run_buffer_cases

contains

  subroutine run_buffer_cases()
    call raw_memory()
    call sections()
    call mappings()
    call complex_parts()
    call mpi_memory()
    call empty_arrays(0)
    call not_buffers()
  end subroutine run_buffer_cases

  subroutine raw_memory()
    real(real64), target :: a(4), b(4)
    type(mpishim_buffer) :: buffer
    integer(int32) :: narrow
    integer(int64) :: count, nbytes

    a = [1, 2, 3, 4]
    call mpishim_buffer_wrap(c_loc(a), 32, MPISHIM_ELEMENT_FLOAT64, MPISHIM_BUFFER_READ_ONLY, &
                             buffer)
    call mpishim_sendrecv(comm, buffer, rank, 0, b, rank, 0)
    call check(all(b == a), "a wrapped address")
    call mpishim_recv(comm, buffer, rank, 0, ierror=ierror)
    call refused(MPISHIM_ERR_READ_ONLY, "receiving into read-only memory")
    call mpishim_buffer_wrap(c_loc(a), 31, MPISHIM_ELEMENT_FLOAT64, 0, buffer, ierror)
    call refused(MPISHIM_ERR_COUNT, "a length that is no multiple of the element")
    call mpishim_buffer_wrap(c_null_ptr, 8, MPISHIM_ELEMENT_BYTE, 0, buffer, ierror)
    call refused(MPISHIM_ERR_BUFFER, "a null address with a length")

    ! Describing memory does not touch it.
    call mpishim_buffer_wrap(c_loc(a), 2_int64**31 + 8, MPISHIM_ELEMENT_INT16, 0, buffer)
    call mpishim_buffer_size(buffer, narrow, nbytes)
    call check(narrow == 2**30 + 4 .and. nbytes == 2_int64**31 + 8, "a 64-bit length")
    count = -1
    call mpishim_buffer_size(buffer, count, narrow, ierror)
    call refused(MPISHIM_ERR_RANGE, "a length that its output cannot hold", "nbytes is 2147483656")
    call check(count == -1, "neither output is written")
  end subroutine raw_memory

  subroutine sections()
    integer(int32), target :: a(6), b(3)
    type(mpishim_buffer) :: whole, part
    type(mpishim_status) :: status
    integer :: count, nbytes

    a = int([1, 2, 3, 4, 5, 6], int32)
    call mpishim_buffer_section(a, 3, 2_int64, part)
    call mpishim_sendrecv(comm, part, rank, 0, b, rank, 0, status)
    call check(all(b == a(3:5)) .and. status%count == 3, "a section of an array")
    call mpishim_buffer_from_array(a, whole)
    call mpishim_buffer_section(whole, MPISHIM_COUNT_REST, 1, part, predefined(MPISHIM_INT64_T))
    call mpishim_buffer_size(part, count, nbytes)
    call check(count == 2 .and. nbytes == 16 .and. c_associated(part%address, c_loc(a(3))), &
               "the rest of a buffer, in another datatype")
    call mpishim_buffer_section(a, 5, 2, part, ierror=ierror)
    call refused(MPISHIM_ERR_COUNT, "a section past the end")
  end subroutine sections

  subroutine mappings()
    real(real64), target :: a(2, 3)
    real(real64), pointer :: view(:)
    type(mpishim_mapping) :: mapping

    a = reshape([1, 2, 3, 4, 5, 6], shape(a))
    call mpishim_map(a, MPISHIM_MAP_READ, mapping)
    call check(c_associated(mapping%address, c_loc(a)) .and. mapping%count == 6, "passing through")
    call mpishim_unmap(mapping)

    call mpishim_map(a, MPISHIM_MAP_READ + MPISHIM_MAP_COPY, mapping)
    call c_f_pointer(mapping%address, view, [6])
    view = 0
    call mpishim_unmap(mapping)
    call check(sum(a) == 21, "a private copy")

    call mpishim_map(a(2, 3:1:-1), MPISHIM_MAP_WRITE + MPISHIM_MAP_CONTIGUOUS, mapping)
    call c_f_pointer(mapping%address, view, [mapping%count])
    view(1) = -6
    call mpishim_unmap(mapping)
    call check(all(reshape(a, [6]) == [1, 2, 3, 4, 5, -6]), "only what was written changes")
  end subroutine mappings

  subroutine complex_parts()
    complex(real64), asynchronous, target :: z(3)
    type(mpishim_buffer) :: parts
    type(mpishim_transfer) :: transfer

    z = cmplx([1, 2, 3], 0, real64)
    call mpishim_buffer_from_array(z, parts, first=z(1)%im)
    call mpishim_recv(comm, parts, rank, 0, transfer=transfer)
    call mpishim_send(comm, z(3:1:-1)%re, rank, 0)
    call mpishim_wait(transfer)
    call check(all(z == cmplx([1, 2, 3], [3, 2, 1], real64)), "the parts of complex numbers")
    call mpishim_buffer_from_array(z(2:), parts, ierror, first=z(1)%im)
    call refused(MPISHIM_ERR_ARGUMENT, "a part of an earlier element", "first must be")
    call mpishim_buffer_from_array(z, parts, ierror, first=z(2)%re)
    call refused(MPISHIM_ERR_ARGUMENT, "a part of a later element", "first must be")
  end subroutine complex_parts

  subroutine mpi_memory()
    type(mpishim_buffer) :: buffer, copy
    integer(int8), pointer :: view(:)
    integer(int8) :: got(5)

    call mpishim_alloc_mem(5, MPISHIM_ELEMENT_INT8, buffer, predefined(MPISHIM_INFO_NULL))
    call c_f_pointer(buffer%address, view, [5])
    view = 42
    call mpishim_sendrecv(comm, buffer, rank, 0, got, rank, 0)
    call check(all(got == 42), "memory from MPI")
    copy = buffer
    call mpishim_free_mem(buffer)
    call mpishim_send(comm, copy, rank, 0, ierror=ierror)
    call refused(MPISHIM_ERR_FREED, "freed memory")
    call mpishim_alloc_mem(0, MPISHIM_ELEMENT_BYTE, buffer)
    call mpishim_free_mem(buffer)
  end subroutine mpi_memory

  subroutine empty_arrays(zero)
    integer, intent(in) :: zero
    real(real64) :: a(9, 2)
    type(mpishim_status) :: status

    a = 1
    status%count = -1
    call mpishim_sendrecv(comm, a(9:zero, 1), rank, 0, a(2:zero, :), rank, 0, status)
    call check(status%count == 0, "bounds that cross")
    call mpishim_sendrecv(comm, [real(real64) ::], rank, 0, a, rank, 0, status)
    call check(status%count == 0 .and. all(a == 1), "an empty constructor")
  end subroutine empty_arrays

  subroutine not_buffers()
    type :: particle
      real :: x, y
    end type particle
    type(particle) :: particles(2)
    type(mpishim_buffer) :: buffer, unset
    real, target :: a(3)

    particles = particle(0, 0)
    a = 0
    call mpishim_buffer_from_array(particles(1), buffer, ierror)
    call refused(MPISHIM_ERR_TYPE, "a scalar of a derived type", "as an array")
    call mpishim_buffer_from_array(c_loc(a), buffer, ierror)
    call refused(MPISHIM_ERR_TYPE, "a c_ptr", "mpishim_buffer_wrap")
    call mpishim_send(comm, unset, rank, 0, ierror=ierror)
    call refused(MPISHIM_ERR_TYPE, "a buffer that was never set")
    call assumed_size(a)
  end subroutine not_buffers

  subroutine assumed_size(a)
    ! allow(assumed-size)
    real, intent(in), target :: a(*)
    type(mpishim_buffer) :: buffer

    call mpishim_buffer_from_array(a, buffer, ierror)
    call refused(MPISHIM_ERR_BUFFER, "an assumed-size array", "pass a(:n)")
    call mpishim_buffer_from_array(a(:3), buffer)
    call check(c_associated(buffer%address, c_loc(a)) .and. buffer%shape(1) == 3, "its section")
  end subroutine assumed_size

end module buffer_cases
