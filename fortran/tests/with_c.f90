!> Hands every kind of handle, and mappings of random sections, to plain C. It uses no Fortran
!> binding of MPI, so it runs on the standard ABI too.
program with_c
  use, intrinsic :: iso_c_binding, only: c_int, c_intptr_t, c_loc, c_ptr
  use, intrinsic :: iso_fortran_env, only: int64, real64
  use checks, only: begin_checks, check, comm, end_checks, ierror, next, previous, rank, refused
  use mpishim
  use peer, only: peer_c2f, peer_free, peer_is_null, peer_kinds, peer_make, peer_move, &
    peer_sizeof
  implicit none(type, external)
  integer(int64) :: seed
  integer(c_int) :: kind
  integer :: round

  call before_init()
  call mpishim_init()
  call begin_checks()
  print "(a, i0)", "kinds: ", peer_kinds()
  do kind = 1, peer_kinds()
    call round_trips(kind)
  end do
  seed = 20240229
  do round = 1, 300
    call random_sections()
  end do
  call end_checks()
  call mpishim_finalize()

contains

  subroutine before_init()
    type(mpishim_handle) :: handle
    type(mpishim_runtime) :: runtime

    call mpishim_runtime_get(runtime)
    call check(runtime%state == MPISHIM_STATE_NOT_INITIALIZED, "the runtime before init")
    call mpishim_f2c(MPISHIM_KIND_COMM, 0, handle, ierror)
    call refused(MPISHIM_ERR_NOT_INITIALIZED, "a conversion before init")
  end subroutine before_init

  subroutine round_trips(kind)
    integer(c_int), intent(in) :: kind
    type(mpishim_handle), target :: handle, owned
    integer(c_intptr_t), target :: native
    integer :: bytes

    call mpishim_sizeof(kind, bytes)
    call check(bytes == peer_sizeof(kind), "the size of a C handle")
    call mpishim_null(kind, handle)
    call round_trip(kind, handle, .true.)

    native = 0
    call peer_make(kind, c_loc(native))
    call mpishim_from_address(kind, c_loc(native), handle)
    call check(mpishim_handleof(handle) == native, "the value of a handle")
    call round_trip(kind, handle, .false.)
    if (kind <= MPISHIM_KIND_DATATYPE) then
      call mpishim_adopt(handle, owned)
      call mpishim_free(owned)
      call check(peer_is_null(kind, mpishim_addressof(owned)) /= 0, "an adopted handle is freed")
    else
      call check(peer_free(kind, mpishim_addressof(handle)) == 0, "C frees it")
      call round_trip(kind, handle, .true.)
    end if
  end subroutine round_trips

  subroutine round_trip(kind, handle, is_null)
    integer(c_int), intent(in) :: kind
    type(mpishim_handle), intent(in), target :: handle
    logical, intent(in) :: is_null
    type(mpishim_handle) :: by_f2c, by_value
    integer(int64) :: fortran
    logical :: flag

    call mpishim_is_null(handle, flag)
    call check(flag .eqv. is_null, "is_null")
    call check((peer_is_null(kind, mpishim_addressof(handle)) /= 0) .eqv. is_null, "C's null")
    call mpishim_c2f(handle, fortran)
    call check(fortran == peer_c2f(kind, mpishim_addressof(handle)), "c2f agrees with MPI's own")
    call mpishim_f2c(kind, fortran, by_f2c)
    call check(mpishim_equal(by_f2c, handle), "f2c")
    call mpishim_from_value(kind, mpishim_handleof(handle), by_value)
    call check(mpishim_equal(by_value, handle), "from_value")
  end subroutine round_trip

  !> From 0 to n - 1, and the same on every rank and compiler.
  integer function random(n)
    integer, intent(in) :: n

    seed = mod(48271*seed, 2147483647_int64)
    random = int(mod(seed, int(n, int64)))
  end function random

  !> A start, an end and a step that pick n of `limit` indices.
  function random_range(n, limit) result(triplet)
    integer, intent(in) :: n, limit
    integer :: triplet(3), step, low

    step = 1 + random(min(3, (limit - 1)/max(n - 1, 1)))
    low = 1 + random(limit - max(n - 1, 0)*step)
    triplet = [low, low + max(n - 1, 0)*step - merge(1, 0, n == 0), step]
    if (random(3) == 0) triplet = [triplet(2), triplet(1), -step]
  end function random_range

  !> b(section) = a(another of that shape), by MPI's own call on mappings and by a transfer.
  subroutine random_sections()
    integer, parameter :: limits(3) = [70, 6, 5]
    integer, parameter :: options(0:2) = [0, int(MPISHIM_MAP_CONTIGUOUS), int(MPISHIM_MAP_COPY)]
    real(real64), dimension(limits(1), limits(2), limits(3)), target, save :: a, b, want
    type(mpishim_mapping) :: from, to
    type(c_ptr) :: ignore
    integer :: s(3, 3), r(3, 3), i, n

    do i = 1, 3
      n = random(limits(i) + 1)
      s(:, i) = random_range(n, limits(i))
      r(:, i) = random_range(n, limits(i))
    end do
    n = size(a)
    a = reshape([(10000*rank + i, i=1, n)], shape(a))
    call mpishim_sentinel_get(MPISHIM_SENTINEL_STATUS_IGNORE, ignore)
    associate (sent => a(s(1, 1):s(2, 1):s(3, 1), &
                         s(1, 2):s(2, 2):s(3, 2), s(1, 3):s(2, 3):s(3, 3)), &
               got => b(r(1, 1):r(2, 1):r(3, 1), &
                        r(1, 2):r(2, 2):r(3, 2), r(1, 3):r(2, 3):r(3, 3)))
      b = -1
      got = sent
      want = b
      b = -1
      call mpishim_map(sent, MPISHIM_MAP_READ + options(random(3)), from)
      call mpishim_map(got, MPISHIM_MAP_WRITE + options(random(3)), to)
      call peer_move(from%address, int(from%count, c_int), mpishim_handleof(from%datatype), &
                     to%address, int(to%count, c_int), mpishim_handleof(to%datatype), ignore)
      call mpishim_unmap(to)
      call mpishim_unmap(from)
      call check(all(b == want), "random sections through mappings")

      b = -1
      call mpishim_sendrecv(comm, sent, next, 0, got, previous, 0)
      call check(all(b == merge(want + 10000*(previous - rank), want, want > 0)), &
                 "random sections through a transfer")
    end associate
  end subroutine random_sections

end program with_c
