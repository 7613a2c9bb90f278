!> The variables whose sections sections.py passes, and the checks on them. It is for two ranks.
module section_data
  use, intrinsic :: iso_c_binding, only: c_intptr_t, c_loc
  use, intrinsic :: iso_fortran_env, only: int32, real64
  use checks, only: address_of, check, comm, next, predefined, previous, rank, refused
  use mpishim
  implicit none(type, external)
  public

  type :: cell
    integer :: id
    real(real64) :: x, y, v(2)
    complex(real64) :: w
  end type cell

  type, extends(cell) :: big_cell
    real(real64) :: more
  end type big_cell

  type :: container
    real(real64), pointer :: q(:) => null()
    class(cell), allocatable :: c(:)
  end type container

  real(real64), target :: a(6), grid(3, 3), below(-3:-1), five(2, 3, 1, 1, 1)
  real(real64), allocatable, target :: empty(:), from_zero(:)
  complex(real64), target :: z(6)
  complex(real64), allocatable, target :: heap_z(:)
  type(cell), target :: p(6)
  type(cell), allocatable, target :: heap(:)
  type(cell), pointer :: aimed(:) => null()
  class(cell), allocatable, target :: c(:), extended(:)
  type(container), target :: holder
  !> Where this is used, the compiler cannot see that it points to a component.
  real(real64), pointer :: unseen(:) => null()
  integer :: three = 3, picks(2) = [5, 2]

  !> The section under test has `n` elements, which hold `wanted` and are to receive `fresh`.
  integer :: n
  real(real64), asynchronous :: flat(6), fresh(6) = [-1, -2, -3, -4, -5, -6]
  real(real64) :: wanted(6)
  character(len=:), allocatable :: section_name, call_name
  type(mpishim_handle) :: self
  type(mpishim_transfer) :: pending(2)
  type(mpishim_buffer) :: buffer

  real(real64), allocatable, private :: untouched(:), written(:)
  !> Fortran's own handles, for plain MPI.
  integer(int32), private :: plain_comm, plain_real

  interface
    subroutine MPI_Send(data, count, datatype, dest, tag, comm, ierror)
      import :: int32, real64
      implicit none(type, external)
      ! allow(assumed-size)
      real(real64), intent(in) :: data(*)
      integer(int32), intent(in) :: count, datatype, dest, tag, comm
      integer(int32), intent(out) :: ierror
    end subroutine MPI_Send

    subroutine MPI_Recv(data, count, datatype, source, tag, comm, status, ierror)
      import :: int32, real64
      implicit none(type, external)
      ! allow(assumed-size)
      real(real64), intent(inout) :: data(*)
      integer(int32), intent(in) :: count, datatype, source, tag, comm
      integer(int32), intent(out) :: status(8), ierror
    end subroutine MPI_Recv
  end interface

contains

  subroutine make_variables()
    allocate (empty(3:1), from_zero(0:2), heap_z(6), heap(6), c(6), holder%c(6))
    allocate (big_cell :: extended(6))
    aimed => p
    unseen => p%x
    self = predefined(MPISHIM_COMM_SELF)
    call mpishim_c2f(comm, plain_comm)
    call mpishim_c2f(predefined(MPISHIM_DOUBLE_PRECISION), plain_real)
    call reset()
    untouched = snapshot()
  end subroutine make_variables

  !> Gives every number a positive value of its own.
  subroutine reset()
    integer :: i

    grid = reshape([(10 + i, i=1, 9)], shape(grid))
    five = reshape([(20 + i, i=1, 6)], shape(five))
    below = [31, 32, 33]
    from_zero(:) = [34, 35, 36]
    do i = 1, 6
      a(i) = i
      z(i) = cmplx(40 + i, 50 + i, real64)
      heap_z(i) = cmplx(60 + i, 70 + i, real64)
      call fill(p(i), 100 + 10*i)
      call fill(heap(i), 200 + 10*i)
      call fill(c(i), 300 + 10*i)
      call fill(extended(i), 400 + 10*i)
      call fill(holder%c(i), 500 + 10*i)
    end do
    flat = 0
  end subroutine reset

  subroutine fill(one, first)
    class(cell), intent(inout) :: one
    integer, intent(in) :: first

    one%id = first
    one%x = first + 1
    one%y = first + 2
    one%v = first + [3, 4]
    one%w = cmplx(first + 5, first + 6, real64)
  end subroutine fill

  !> Every number, and where each array that could be moved begins.
  function snapshot() result(numbers)
    real(real64), allocatable :: numbers(:)
    integer(c_intptr_t) :: starts(6)
    integer :: i

    starts = [address_of(c_loc(heap_z(1))), address_of(c_loc(heap(1)%x)), &
              address_of(c_loc(aimed(1)%x)), address_of(c_loc(c(1)%x)), &
              address_of(c_loc(extended(1)%x)), address_of(c_loc(holder%c(1)%x))]
    numbers = [real(starts, real64), a, grid, below, from_zero, five, real(z), aimag(z), &
               real(heap_z), aimag(heap_z)]
    do i = 1, 6
      numbers = [numbers, fields(p(i)), fields(heap(i)), fields(c(i)), fields(extended(i)), &
                 fields(holder%c(i))]
    end do
  end function snapshot

  function fields(one) result(numbers)
    class(cell), intent(in) :: one
    real(real64) :: numbers(7)

    numbers = [real(one%id, real64), one%x, one%y, one%v, real(one%w), aimag(one%w)]
  end function fields

  function copy_of(numbers) result(copy)
    real(real64), intent(in) :: numbers(:)
    real(real64), allocatable :: copy(:)

    copy = numbers
  end function copy_of

  subroutine begin_section(name, length)
    character(len=*), intent(in) :: name
    integer, intent(in) :: length

    section_name = name
    n = length
    call reset()
  end subroutine begin_section

  subroutine was_read(name)
    character(len=*), intent(in) :: name

    call check(all(flat(:n) == wanted(:n)), name//" reads "//section_name)
    call check(all(snapshot() == untouched), name//" changes nothing in reading "//section_name)
    flat = 0
  end subroutine was_read

  subroutine was_refused(words)
    character(len=*), intent(in) :: words

    call refused(MPISHIM_ERR_BUFFER, section_name, words)
    call check(all(snapshot() == untouched), "nothing changes in refusing "//section_name)
  end subroutine was_refused

  !> Notes the variables as a call that writes is to leave them.
  subroutine remember()
    written = snapshot()
    call reset()
  end subroutine remember

  subroutine was_written()
    ! Rank 0 only serves in these.
    if (rank == 0 .and. (call_name == "broadcast" .or. call_name == "allreduce in place")) return
    call check(all(snapshot() == written), call_name//" writes "//section_name)
    call reset()
  end subroutine was_written

  !> The other side of a call: these two begin it, and `finish` ends it.
  subroutine expect()
    call mpishim_recv(comm, flat(:n), previous, 0, transfer=pending(1))
  end subroutine expect

  subroutine offer()
    call mpishim_send(comm, fresh(:n), next, 0, pending(1))
  end subroutine offer

  subroutine finish()
    call mpishim_wait_all(pending)
  end subroutine finish

  !> Rank 0's part in a collective that gives `fresh` to rank 1.
  subroutine serve()
    if (rank /= 0) return
    if (call_name == "broadcast") then
      call mpishim_broadcast(comm, fresh(:n), 0)
    else
      call mpishim_allreduce(comm, fresh(:n), flat(:n), MPISHIM_MIN)
    end if
  end subroutine serve

  subroutine run_persistent()
    call expect()
    call mpishim_start(pending(2))
    call finish()
    call mpishim_transfer_free(pending(2))
  end subroutine run_persistent

  subroutine plain_send(data)
    ! allow(assumed-size)
    real(real64), intent(in) :: data(*)
    integer(int32) :: e

    call MPI_Send(data, int(n, int32), plain_real, int(next, int32), 0_int32, plain_comm, e)
  end subroutine plain_send

  subroutine plain_recv(data)
    ! allow(assumed-size)
    real(real64), intent(inout) :: data(*)
    integer(int32) :: status(8), e

    call MPI_Recv(data, int(n, int32), plain_real, int(previous, int32), 0_int32, plain_comm, &
                  status, e)
  end subroutine plain_recv

end module section_data
