!> Each kind of window, and each one-sided access.
module window_cases
  use, intrinsic :: iso_c_binding, only: c_associated, c_f_pointer, c_loc
  use, intrinsic :: iso_fortran_env, only: int64
  use checks, only: address_of, check, comm, ierror, next, predefined, previous, rank, ranks, &
    refused
  use mpishim
  implicit none(type, external)
  private
  public :: run_window_cases, exercise_window

contains

  subroutine run_window_cases()
    call created()
    call allocated_by_mpi()
    call shared()
    call dynamic()
  end subroutine run_window_cases

  !> Every access, on a window over `memory` with a displacement unit of 8.
  subroutine exercise_window(win, memory)
    type(mpishim_handle), intent(in) :: win
    integer(int64), intent(inout), target :: memory(:)
    integer(int64), asynchronous :: sent(2, 3), got(2, 3), one, old, expected
    type(mpishim_transfer) :: transfer

    memory = 0
    got = -1
    sent = reshape([1, 10, 2, 20, 3, 30] + 100*rank, shape(sent))
    call mpishim_win_fence(win, MPISHIM_ASSERT_NOPRECEDE)
    call mpishim_put(win, sent(1, :), next, 1)
    call mpishim_win_fence(win, 0)
    call check(all(memory == [0, [1, 2, 3] + 100*previous, 0]), "put")
    call mpishim_win_fence(win, 0)
    call mpishim_accumulate(win, sent(2, :), next, 1_int64, MPISHIM_SUM)
    call mpishim_win_fence(win, 0)
    call mpishim_get(win, got(2, 3:1:-1), next, 1)
    call mpishim_win_fence(win, MPISHIM_ASSERT_NOSUCCEED)
    call check(all(got(2, :) == [33, 22, 11] + 200*rank .and. got(1, :) == -1), "accumulate, get")
    ! This list is too long for the room on the stack.
    call mpishim_win_post(win, [spread(MPISHIM_PROC_NULL + 0*rank, 1, 300), previous], 0)
    call mpishim_win_start(win, [int(next, int64)], 0)
    call mpishim_get(win, got(2, :), next, 1)
    call mpishim_win_complete(win)
    call mpishim_win_wait(win)
    call check(all(got(2, :) == [11, 22, 33] + 200*rank), "post and start")
    call mpishim_barrier(comm)

    call mpishim_win_lock(win, next, MPISHIM_LOCK_EXCLUSIVE, 0)
    call mpishim_put(win, sent(1, :), next, 1, transfer)
    call mpishim_wait(transfer)
    call mpishim_win_flush_local(win, next)
    call mpishim_win_flush(win, next)
    call mpishim_accumulate(win, sent(2, :), next, 1, MPISHIM_MAX, transfer)
    call mpishim_wait(transfer)
    call mpishim_get_accumulate(win, sent(1, :), got(1, :), next, 1, MPISHIM_REPLACE, transfer)
    call mpishim_wait(transfer)
    call mpishim_win_flush(win, next)
    call mpishim_get(win, got(2, :), next, 1, transfer)
    call mpishim_wait(transfer)
    call check(all(got(2:1:-1, :) == sent), "the request forms")
    call mpishim_get_accumulate(win, result=got(1, :), rank=next, disp=1, op=MPISHIM_NO_OP)
    call mpishim_win_unlock(win, next)
    call check(all(got(1, :) == sent(1, :)), "reading atomically")
    call mpishim_barrier(comm)

    one = 1
    call mpishim_win_lock(win, MPISHIM_ALL_RANKS, MPISHIM_LOCK_SHARED, 0)
    call mpishim_fetch_and_op(win, one, old, 0, 0, MPISHIM_SUM)
    call mpishim_win_flush(win, MPISHIM_ALL_RANKS)
    call mpishim_allreduce(comm, recv=old, op=MPISHIM_SUM)
    call check(old == ranks*(ranks - 1)/2, "each rank drew its own ticket")
    call mpishim_fetch_and_op(win, result=old, rank=0, disp=0, op=MPISHIM_NO_OP)
    call mpishim_win_flush(win, 0)
    call check(old == ranks, "the counter")
    expected = 0
    call mpishim_compare_and_swap(win, one, expected, old, 0, 4)
    call mpishim_win_unlock(win, MPISHIM_ALL_RANKS)
    call mpishim_allreduce(comm, recv=old, op=MPISHIM_SUM)
    call check(old == ranks - 1, "one rank won the swap")
  end subroutine exercise_window

  subroutine created()
    integer(int64), allocatable, target, asynchronous :: memory(:)
    integer(int64), asynchronous :: a(2)
    type(mpishim_handle) :: win
    type(mpishim_buffer) :: peer
    integer :: count, nbytes

    ! MPICH 4.0 needs a window's memory aligned to 16 bytes, which allocated arrays are.
    allocate (memory(5))
    call mpishim_win_create(memory(::2), 8, comm, win, ierror=ierror)
    call refused(MPISHIM_ERR_BUFFER, "a window with gaps")
    call mpishim_win_create(memory, 8, comm, win, predefined(MPISHIM_INFO_NULL))
    call exercise_window(win, memory)

    a = 0
    call mpishim_win_lock(win, next, MPISHIM_LOCK_SHARED, 0)
    call mpishim_put(win, a, next, 4, ierror=ierror)
    call refused(MPISHIM_ERR_COUNT, "a put past the end")
    call mpishim_win_unlock(win, next)
    call mpishim_win_shared_query(win, next, MPISHIM_ELEMENT_INT64, peer)
    call mpishim_buffer_size(peer, count, nbytes)
    call check(count == merge(5, 0, next == rank), "a peer's memory is not shared")
    call mpishim_free(win)
  end subroutine created

  subroutine allocated_by_mpi()
    integer(int64), pointer :: view(:)
    type(mpishim_handle) :: win
    type(mpishim_buffer) :: memory

    call mpishim_win_allocate(48, MPISHIM_ELEMENT_INT64, 8, comm, memory, win)
    call c_f_pointer(memory%address, view, [5])
    call exercise_window(win, view)
    call mpishim_free(win)
    call mpishim_send(comm, memory, rank, 0, ierror=ierror)
    call refused(MPISHIM_ERR_FREED, "the memory of a freed window")
  end subroutine allocated_by_mpi

  subroutine shared()
    integer(int64), pointer, volatile :: mine(:), theirs(:)
    type(mpishim_handle) :: win
    type(mpishim_buffer) :: memory, peer

    call mpishim_win_allocate_shared(40_int64, MPISHIM_ELEMENT_INT64, 8, comm, memory, win)
    call c_f_pointer(memory%address, mine, [5])
    call exercise_window(win, mine)
    call mpishim_win_shared_query(win, next, MPISHIM_ELEMENT_INT64, peer)
    call check(c_associated(peer%address) .and. peer%shape(1) == 5, "a peer's shared memory")
    call c_f_pointer(peer%address, theirs, [5])
    call mpishim_win_lock(win, MPISHIM_ALL_RANKS, MPISHIM_LOCK_SHARED, MPISHIM_ASSERT_NOCHECK)
    mine = 1000 + rank
    call mpishim_win_sync(win)
    call mpishim_barrier(comm)
    call mpishim_win_sync(win)
    call check(all(theirs == 1000 + next), "loads from a peer")
    call mpishim_win_unlock(win, MPISHIM_ALL_RANKS)
    call mpishim_free(win)
  end subroutine shared

  subroutine dynamic()
    integer(int64), target, volatile :: memory(2)
    integer(int64), asynchronous :: sent(2)
    integer(int64) :: address
    type(mpishim_handle) :: win

    memory = -1
    sent = [rank, -rank]
    call mpishim_win_create_dynamic(comm, win)
    call mpishim_win_attach(win, memory)
    call mpishim_sendrecv(comm, address_of(c_loc(memory)), previous, 0, address, next, 0)
    call mpishim_win_fence(win, 0)
    call mpishim_put(win, sent, next, address)
    call mpishim_win_fence(win, 0)
    call check(all(memory == [previous, -previous]), "a put into attached memory")
    call mpishim_win_detach(win, memory)
    call mpishim_free(win)
  end subroutine dynamic

end module window_cases
