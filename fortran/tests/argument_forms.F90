!> The ways of writing an argument that compilers get wrong, other than the sections of sections.py.
!> It is for two ranks.
module argument_forms
  use, intrinsic :: iso_c_binding, only: c_f_pointer, c_long_double
  use, intrinsic :: iso_fortran_env, only: int8, int32, int64, real32, real64
  use checks, only: check, comm, ierror, next, predefined, previous, rank, ranks, refused
  use mpishim
  implicit none(type, external)
  private
  public :: run_argument_forms

  type :: record
    integer :: id, count
    character(len=4) :: name
  end type record

contains

  subroutine run_argument_forms()
    integer :: sent(4), got(4), mode
    integer, allocatable :: unallocated(:)

    call scalar_expressions(0)
    call integer_expressions(0_int32, 0_int64)
    call strings(2)
    call components_as_lists()
    call long_reals()
    call class_arrays()
    call substring_beside_rank_5(2)
    call through_a_pointer()

    sent = [1, 2, 3, 4] + 10*rank
    call assumed_size(sent, got, sent)
    mode = MPISHIM_MODE_STANDARD
    call passed_on(sent, sent(1), mode, ierror)
    call passed_on()
    got = rank + 1
    call mpishim_allreduce(comm, unallocated, got, MPISHIM_SUM)
    call check(all(got == 3), "an unallocated array is absent")
#ifdef __GFORTRAN__
    got = 0
    call of_any_type(sent(::2), got(4:1:-2))
    call check(all(got == [0, 3 + 10*previous, 0, 1 + 10*previous]), "assumed-rank arguments")
    call unknown_kinds()
#endif
  end subroutine run_argument_forms

  subroutine scalar_expressions(zero)
    integer, intent(in) :: zero
    real(real64) :: x, list(1)
    complex(real32) :: z
    integer(int8) :: small
    logical :: flag
    type(mpishim_buffer) :: buffer
    integer, target :: got
    integer :: numbers(1)

    call mpishim_allreduce(comm, rank + 1, got, MPISHIM_SUM)
    call check(got == 3, "an integer expression")
    call mpishim_allreduce(comm, sqrt(4.0_real64 + zero), x, MPISHIM_SUM)
    call mpishim_allreduce(comm, x/2, list, MPISHIM_SUM)
    call check(x == 4 .and. list(1) == 4, "real expressions")
    call mpishim_allreduce(comm, cmplx(rank, 1, real32), z, MPISHIM_SUM)
    call mpishim_allreduce(comm, [z%im], z%re, MPISHIM_SUM)
    call check(z == (4, 2), "complex expressions and parts")
    call mpishim_allreduce(comm, rank > zero, flag, MPISHIM_LOR)
    call mpishim_sendrecv(comm, int(rank, int8), next, 0, small, previous, 0)
    call check(flag .and. small == previous, "logical and short expressions")
    call mpishim_buffer_from_array(got, buffer)
    got = rank
    call mpishim_sendrecv(comm, (buffer), next, 0, numbers, previous, 0)
    call check(numbers(1) == previous, "a buffer as an expression")
  end subroutine scalar_expressions

  !> Every call whose body is in C, with an expression for each integer that it reads.
  subroutine integer_expressions(o, oo)
    integer(int32), intent(in) :: o
    integer(int64), intent(in) :: oo
    integer(int64), allocatable, target, asynchronous :: memory(:)
    integer(int64), target, asynchronous :: one, five, old(3), pair(2)
    integer(int64), pointer :: view(:)
    integer, target, save :: own
    type(mpishim_transfer) :: transfers(2)
    type(mpishim_handle) :: win
    type(mpishim_buffer) :: part
    type(mpishim_mapping) :: mapping
    integer :: handles(1), back(1)

    one = 1
    five = 5
    call mpishim_recv(comm, old(1), previous + o, 7 + oo, transfer=transfers(1), mode=o + o)
    call mpishim_send(comm, one, next + oo, 7 + o, transfers(2), mode=oo + oo)
    call mpishim_wait_all(transfers)
    call mpishim_send(comm, old(1) + 1, next + o, 8 + oo, mode=o + o)
    call mpishim_recv(comm, old(2:2), previous + oo, 8 + o, mode=oo + oo)
    call mpishim_sendrecv(comm, old(2:2) + 1, next + oo, 9 + oo, old(3), previous + o, 9 + o)
    call check(all(old == [1, 2, 3]), "point-to-point expressions")
    pair = rank
    call mpishim_broadcast(comm, pair, ranks - 1)
    call mpishim_allreduce(comm, recv=pair, op=MPISHIM_SUM + oo)
    call check(all(pair == 2), "collective expressions")

    call mpishim_buffer_section(old, o + 2, oo + 1, part)
    call mpishim_map(part, MPISHIM_MAP_READ + o, mapping)
    call c_f_pointer(mapping%address, view, [mapping%count])
    call check(size(view) == 2 .and. all(view == [2, 3]), "buffer expressions")
    call mpishim_unmap(mapping)

    call mpishim_c2f(comm, handles(1))
    call mpishim_f2c_array(MPISHIM_KIND_COMM + o, handles + o, pair)
    call mpishim_c2f_array(MPISHIM_KIND_COMM + oo, pair, back)
    call mpishim_sentinel_register(MPISHIM_SENTINEL_IN_PLACE + o, own)
    pair = 1
    call mpishim_allreduce(comm, own, pair, MPISHIM_SUM)
    call check(all(back == handles) .and. all(pair == 2), "handle and sentinel expressions")

    allocate (memory(5), source=10_int64)
    pair = 10
    call mpishim_win_create(memory, 8 + o, comm, win)
    call mpishim_win_fence(win, 0)
    call mpishim_put(win, one, next + o, oo + 0)
    call mpishim_accumulate(win, one, next + oo, o + 1, MPISHIM_SUM + o)
    call mpishim_get_accumulate(win, one, old(1), next + o, oo + 2, MPISHIM_MIN + oo)
    call mpishim_fetch_and_op(win, five, old(2), next + oo, oo + 3, MPISHIM_SUM + o)
    call mpishim_compare_and_swap(win, one, pair(1), old(3), next + o, o + 4)
    call mpishim_win_fence(win, 0)
    call mpishim_get(win, pair, next + o, oo + 2)
    call mpishim_win_fence(win, 0)
    call check(all(memory == [1, 11, 1, 15, 1]) .and. all(old == 10) .and. all(pair == [1, 15]), &
               "one-sided expressions")
    call mpishim_free(win)
  end subroutine integer_expressions

  subroutine strings(two)
    integer, intent(in) :: two
    character(len=4), target :: words(3)
    character(len=:), allocatable :: text, lines(:)
    character(len=6) :: got, list(1)
    type(record), allocatable :: records(:)
    type(mpishim_status) :: status

    words = ["abcd", "efgh", "ijkl"]
    call mpishim_sendrecv(comm, words(:) (two:3), next, 0, got, previous, 0)
    call check(got == "bcfgjk", "substrings are read")
    call mpishim_sendrecv(comm, "123456", next, 0, words(3:1:-1) (two:3), previous, 0)
    call check(all(words == ["a56d", "e34h", "i12l"]), "substrings are written")
    call mpishim_sendrecv(comm, words(1) (:two), next, 0, got(two + 1:4), previous, 0)
    call check(got == "bca5jk", "one substring")

    call substrings_in_every_call(two)

    text = "xy  "
    call mpishim_sendrecv(comm, trim(text)//"z", next, 0, got, previous, 0, status)
    call check(got == "xyz5jk" .and. status%count == 3, "a string expression")
    call mpishim_sendrecv(comm, trim(text)//"z", next, 0, list, previous, 0, status)
    call check(list(1) (:3) == "xyz" .and. status%count == 3, "the same beside an array")
    call mpishim_sendrecv(comm, text, next, 0, got, previous, 0, status)
    call check(status%count == 4, "a string of deferred length")
    call mpishim_sendrecv(comm, ["pq", "rs"], next, 0, text, previous, 0, status)
    call check(text == "pqrs", "the same beside an array")
    call mpishim_sendrecv(comm, text(3:two), next, 0, list, previous, 0, status)
    call check(status%count == 0, "an empty string")
    allocate (character(len=two) :: lines(3))
    call mpishim_sendrecv(comm, "uvwxyz", next, 0, lines, previous, 0)
    call check(all(lines == ["uv", "wx", "yz"]), "strings of deferred length")

    allocate (records(2), source=record(7, 8, "----"))
    call mpishim_sendrecv(comm, words(:two), next, 0, records%name, previous, 0)
    call mpishim_sendrecv(comm, "+*", next, 0, records%name(two:two), previous, 0)
    call check(records(1)%name == "a+6d" .and. records(2)%name == "e*4h" .and. &
               all(records%id == 7), "components that are strings")
  end subroutine strings

  !> gfortran's own descriptor of a substring has the length of the whole string.
  subroutine substrings_in_every_call(two)
    integer, intent(in) :: two
    character(len=6), target :: sent, got
    character(len=3, kind=4) :: wide
    type(mpishim_status) :: status
    type(mpishim_buffer) :: buffer
    type(mpishim_transfer) :: transfer
    integer :: count, nbytes
    integer(selected_int_kind(9)) :: letter

    sent = "abcdef"
    got = "------"
    call mpishim_recv(comm, got(two:4), previous, 0, transfer=transfer)
    call mpishim_send(comm, sent(two:3), next, 0)
    call mpishim_wait(transfer, status)
    call check(got == "-bc---" .and. status%count == 2, "a substring is sent")
    call mpishim_send(comm, sent(:3), next, 0, transfer)
    call mpishim_recv(comm, got(two:3), previous, 0, ierror=ierror)
    call check(ierror /= MPISHIM_OK .and. got(4:) == "---", "no more is received than fits")
    call mpishim_wait(transfer)

    got = repeat(achar(iachar("0") + rank), 6)
    call mpishim_broadcast(comm, got(two:3), 0)
    call check(got == merge("000000", "100111", rank == 0), "a substring is broadcast")
    got = "------"
    call mpishim_alltoall(comm, sent(two:3), got(two + 1:4))
    call check(got == merge("--bb--", "--cc--", rank == 0), "substrings in alltoall")
    call mpishim_buffer_from_array(got(5:), buffer, first=got(5:))
    call mpishim_alltoall(comm, sent(:two - 1)//"a", buffer)
    call mpishim_alltoall(comm, buffer, got(:two))
    call check(got(:2) == "aa" .and. got(5:) == "aa", "the same beside a buffer")
    got = "------"
    call mpishim_alltoallv(comm, sent(:two)//"!", [1, 1], [2, 2], got(two:), [1, 1], [0, 2], &
                           unit=MPISHIM_UNIT_BYTES)
    call check(got == "-!-!--", "a string expression in alltoallv")
    got = repeat(achar(iachar("1") + rank), 6)
    call mpishim_allreduce(comm, recv=got(two:3), op=MPISHIM_BOR)
    call check(got == merge("133111", "233222", rank == 0), "a substring is reduced")

    wide = 4_"xyz"
    call mpishim_sendrecv(comm, wide(two:two), next, 0, letter, previous, 0)
    call check(letter == iachar("y"), "a substring of wide characters beside a number")
    call mpishim_buffer_from_array(sent, buffer, first=sent(two:4))
    call mpishim_buffer_size(buffer, count, nbytes)
    call check(nbytes == 3, "the size of a substring")
  end subroutine substrings_in_every_call

  subroutine components_as_lists()
    type(record), allocatable :: records(:)
    integer :: got(2), count, nbytes

    allocate (records, source=[record(0, 1, ""), record(1, 1, "")])
    call mpishim_alltoallv(comm, [0, 1] + 10*rank, records%count, records%id, &
                           got, records%count, records%id)
    call mpishim_buffer_size(records(:)%count, count, nbytes)
    call check(all(got == [0, 10] + rank) .and. count == 2, "components as counts")
  end subroutine components_as_lists

  !> On x86, gfortran's descriptor does not tell these from real(16).
  subroutine long_reals()
    real(c_long_double), target :: x(2), total(2), one
    type(mpishim_buffer) :: buffer
    type(mpishim_transfer) :: transfer

    x = [1, 2]
    call mpishim_allreduce(comm, x, total, MPISHIM_SUM)
    call mpishim_allreduce(comm, recv=total, op=MPISHIM_SUM)
    call mpishim_allreduce(comm, sum(total), one, MPISHIM_SUM)
    call check(all(total == [4, 8]) .and. one == 24, "sums of long reals")
    call mpishim_buffer_from_array(x, buffer, first=x(1))
    call mpishim_allreduce(comm, total, buffer, MPISHIM_SUM)
    call mpishim_allreduce(comm, buffer, total, MPISHIM_SUM)
    call check(all(total == [16, 32]), "the same with a buffer")
    call mpishim_iallreduce(comm, total, x, MPISHIM_SUM, transfer)
    call mpishim_wait(transfer)
    call check(all(x == [32, 64]), "the same without blocking")
  end subroutine long_reals

  !> Each compiler must move all of an element of the dynamic type, or refuse.
  subroutine class_arrays()
    type, extends(record) :: longer
      integer :: more
    end type longer
    class(record), allocatable, target :: sourced(:), typed(:)
    type(longer) :: sent(4)
    integer :: i

    sent = [(longer(i, i, "", 10*i), i=1, 4)]
    allocate (sourced, source=[(longer(0, 0, "", 0), i=1, 4)])
    allocate (longer :: typed(4))
    call receive(sourced)
    call receive(typed)

  contains

    subroutine receive(got)
      class(record), allocatable, intent(inout) :: got(:)

      call mpishim_sendrecv(comm, sent, next, 0, got, previous, 0, ierror=ierror)
      select type (got)
      type is (longer)
        if (ierror /= MPISHIM_OK) then
          call refused(MPISHIM_ERR_BUFFER, "a class array", "a(:) inside select type")
          call mpishim_sendrecv(comm, sent, next, 0, got(:), previous, 0)
        end if
        call check(all(got%id == sent%id .and. got%more == sent%more), "a class array")
      end select
    end subroutine receive
  end subroutine class_arrays

  !> A substring where gfortran has no entry for its neighbour: it is right, or refused.
  subroutine substring_beside_rank_5(two)
    integer, intent(in) :: two
    character(len=6), target :: sent
    character(len=1), target :: got(6, 1, 1, 1, 1)
    type(mpishim_transfer) :: transfer

    sent = "abcdef"
    got = "-"
    call mpishim_sendrecv(comm, sent(two:3), next, 0, got, previous, 0, ierror=ierror)
#ifdef __GFORTRAN__
    call refused(MPISHIM_ERR_BUFFER, "a substring beside rank 5", "length of the string")
#else
    call check(all([got] == ["b", "c", "-", "-", "-", "-"]), "a substring beside rank 5")
#endif
    call mpishim_iallgather(comm, sent(two:3), got(:4, :, :, :, :), transfer)
    call mpishim_wait(transfer)
    call check(all([got] == ["b", "c", "b", "c", "-", "-"]), "the same without blocking")
  end subroutine substring_beside_rank_5

  subroutine through_a_pointer()
    procedure(mpishim_broadcast), pointer :: broadcast
    integer :: numbers(3)

    broadcast => mpishim_broadcast
    numbers = rank
    call broadcast(comm, numbers(::2), 1)
    call check(all(numbers == [1, rank, 1]), "a procedure pointer")
  end subroutine through_a_pointer

  subroutine assumed_size(sent, got, from_zero)
    ! allow(assumed-size)
    integer, intent(in) :: sent(2, *), from_zero(0:*)
    ! allow(assumed-size)
    integer, intent(inout) :: got(*)
    integer :: three(3)

    call mpishim_send(comm, sent, next, 0, ierror=ierror)
    call refused(MPISHIM_ERR_BUFFER, "a send of unknown length", "pass a(:n)")
    call mpishim_send(comm, from_zero, next, 0, ierror=ierror)
    call refused(MPISHIM_ERR_BUFFER, "the same from index 0", "pass a(:n)")
    call mpishim_allreduce(comm, sent, got, MPISHIM_SUM, ierror=ierror)
    call refused(MPISHIM_ERR_BUFFER, "a reduction of unknown length", "pass a(:n)")
    call mpishim_alltoall(comm, from_zero, three(:2), ierror=ierror)
    call refused(MPISHIM_ERR_BUFFER, "the same beside a known length", "pass a(:n)")
    call mpishim_alltoallv(comm, sent, [1, 1], [3, 2], three, [1, 1], [2, 0], ierror=ierror)
    call refused(MPISHIM_ERR_BUFFER, "the same with counts", "pass a(:n)")
  end subroutine assumed_size

  !> Optional arguments that a wrapper passes on: all of them but `transfer`, or none.
  subroutine passed_on(send, scalar, mode, error, transfer)
    integer, intent(in), optional :: send(:), scalar, mode
    integer, intent(inout), optional :: error
    type(mpishim_transfer), intent(inout), optional :: transfer
    integer :: got(4), one(1)

    got = 1
    one = 1
    call mpishim_allreduce(comm, send, got, MPISHIM_SUM, ierror=error)
    call mpishim_allreduce(comm, scalar, one, MPISHIM_SUM, ierror=error)
    call check(all(got == merge([12, 14, 16, 18], 2, present(send))) .and. one(1) == got(1), &
               "an optional send")
    call mpishim_send(comm, rank, next, 0, transfer, mode=mode, ierror=error)
    call mpishim_recv(comm, one, previous, 0, mode=mode, ierror=error)
    call check(one(1) == previous, "an absent transfer blocks")
  end subroutine passed_on

#ifdef __GFORTRAN__
  subroutine of_any_type(send, recv, error)
    type(*), intent(in) :: send(..)
    type(*), intent(inout) :: recv(..)
    integer, intent(inout), optional :: error

    call mpishim_allreduce(predefined(MPISHIM_COMM_SELF), send, recv, MPISHIM_SUM, ierror=error)
    if (.not. present(error)) call mpishim_sendrecv(comm, send, next + 0, 0, recv, previous, 0)
  end subroutine of_any_type

  subroutine unknown_kinds()
#if defined(__GFC_REAL_10__) && defined(__GFC_REAL_16__)
    real(c_long_double), target :: long(2), total(2)
    type(mpishim_buffer) :: buffer
    real(selected_real_kind(30)) :: quadruple(2)

    long = 1
    call of_any_type(long, total, ierror)
    call refused(MPISHIM_ERR_TYPE, "long reals through type(*)", "kind 10 or 16")
    call mpishim_allreduce(comm, long, quadruple, MPISHIM_SUM, ierror=ierror)
    call refused(MPISHIM_ERR_TYPE, "two kinds of one size", "kind 10 or 16")
    call mpishim_buffer_from_array(long, buffer, ierror)
    call refused(MPISHIM_ERR_TYPE, "a buffer of unknown kind", "first=")
#endif
  end subroutine unknown_kinds
#endif

end module argument_forms
