#include "either.inc"
!> Strided sections in calls that keep their buffers. Each case compares the whole array.
program sections
  use support
  implicit none

  type :: particle
    real(8) :: x
    integer :: id
  end type particle

  integer, target, asynchronous :: a(4, 6), b(4, 6)
  integer :: expected(4, 6), i
  HANDLE(MPI_Request) :: requests(3)

  call begin_checks()
  call check(MPI_SUBARRAYS_SUPPORTED, "MPI_SUBARRAYS_SUPPORTED")
  call messages()
  call persistent()
  call partitions()
  call collectives()
  call windows()
  call files()
  call components()
  call refusals()
  call end_checks()

contains

  !> What `a` holds on a rank.
  function of(owner)
    integer, intent(in) :: owner
    integer :: of(4, 6)

    of = reshape([(100*owner + i, i=1, 24)], [4, 6])
  end function of

  subroutine reset()
    a = of(rank)
    b = -1
    expected = -1
    requests = MPI_REQUEST_NULL
  end subroutine reset

  subroutine finish(what)
    character(len=*), intent(in) :: what

    call check(.true., what)
    call MPI_Waitall(3, requests, MPI_STATUSES_IGNORE, e)
    call check(all(b == expected) .and. all(a == of(rank)), what)
    call reset()
  end subroutine finish

  subroutine messages()
    integer :: theirs(4, 6)
    HANDLE(MPI_Datatype) :: shifted
    A_STATUS :: status
    logical :: flag

    theirs = of(previous)
    call reset()
    call MPI_Irecv(b(4:1:-2, ::2), 6, MPI_INTEGER, previous, 0, comm, requests(1), e)
    call MPI_Isend(a(2, :), 6, MPI_INTEGER, next, 0, comm, requests(2), e)
    expected(4:1:-2, ::2) = reshape(theirs(2, :), [2, 3])
    call finish("two layouts")

    ! Two receives share a section, of which the program sets the rest meanwhile.
    call MPI_Type_create_indexed_block(1, 2, [2], MPI_INTEGER, shifted, e)
    call MPI_Type_commit(shifted, e)
    call MPI_Irecv(b(1, :), 2, MPI_INTEGER, previous, 1, comm, requests(1), e)
    call MPI_Irecv(b(1, :), 1, shifted, previous, 2, comm, requests(2), e)
    b(1, 5:) = 7
    call MPI_Send(a(1:2, 1), 2, MPI_INTEGER, next, 1, comm, e)
    call MPI_Send(a(3:4, 1), 2, MPI_INTEGER, next, 2, comm, e)
    expected(1, :) = [theirs(:, 1), 7, 7]
    call finish("part of a section")
    call MPI_Type_free(shifted, e)

    call MPI_Irecv(b(3, :), 6, MPI_INTEGER, previous, 3, comm, requests(1), e)
    call MPI_Issend(a(1, :), 6, MPI_INTEGER, next, 3, comm, requests(2), e)
    call MPI_Request_free(requests(2), e)
    flag = .false.
    do while (.not. flag)
      call MPI_Request_get_status(requests(1), flag, status, e)
    end do
    call check(all(b(3, :) == theirs(1, :)), "a request that is only looked at")
    expected(3, :) = theirs(1, :)
    call finish("a freed send")

    call MPI_Irecv(b(1, :), 6, MPI_INTEGER, MPI_PROC_NULL, 0, comm, requests(1), e)
    call MPI_Irecv(b(2, 3:2), 0, MPI_INTEGER, MPI_PROC_NULL, 0, comm, requests(2), e)
    call MPI_Irecv(b(3, :), 6, MPI_INTEGER, previous, 99, comm, requests(3), e)
    call MPI_Cancel(requests(3), e)
    call finish("nothing received")
  end subroutine messages

  subroutine persistent()
    integer :: theirs(4, 6), round, which

    theirs = of(previous)
    call MPI_Recv_init(b(2, :), 6, MPI_INTEGER, previous, 4, comm, requests(1), e)
    call MPI_Send_init(a(3, :), 6, MPI_INTEGER, next, 4, comm, requests(2), e)
    do round = 1, 3
      a(3, :) = a(3, :) + 1
      b = -1
      call MPI_Startall(2, requests, e)
      call MPI_Waitany(2, requests, which, MPI_STATUS_IGNORE, e)
      call MPI_Wait(requests(3 - which), MPI_STATUS_IGNORE, e)
      expected(2, :) = theirs(3, :) + round
      call check(all(b == expected), "a persistent pair")
    end do
    b = 5
    call MPI_Wait(requests(1), MPI_STATUS_IGNORE, e)
    call MPI_Request_free(requests(1), e)
    call MPI_Request_free(requests(2), e)
    call check(all(b == 5) .and. all(requests == MPI_REQUEST_NULL), "an inactive request")

    call reset()
    call MPI_Allreduce_init(MPI_IN_PLACE, b(1, :), 6, MPI_INTEGER, MPI_SUM, comm, MPI_INFO_NULL, &
                            requests(1), e)
    call check(.true., "MPI_Allreduce_init")
    do round = 1, 2
      b(1, :) = round
      call MPI_Start(requests(1), e)
      call MPI_Wait(requests(1), MPI_STATUS_IGNORE, e)
      expected(1, :) = round*ranks
      call check(all(b == expected), "a persistent reduction")
    end do
    call MPI_Request_free(requests(1), e)
    call reset()
  end subroutine persistent

  !> Each partition is written after the start, and changed as soon as it has arrived.
  subroutine partitions()
    integer :: theirs(4, 6), round, part
    logical :: flag

    call MPI_Precv_init(b(2::2, :), 4, 3_8, MPI_INTEGER, previous, 7, comm, MPI_INFO_NULL, &
                        requests(1), e)
    if (e /= MPI_SUCCESS) then
      call refused(MPI_ERR_UNSUPPORTED_OPERATION, "does not have")
      return
    end if
    call MPI_Psend_init(a(:2, :), 4, 3_8, MPI_INTEGER, next, 7, comm, MPI_INFO_NULL, requests(2), e)
    do round = 1, 2
      a = 0
      call MPI_Startall(2, requests, e)
      a = of(rank + round)
      call MPI_Pready(3, requests(2), e)
      call MPI_Pready_range(1, 1, requests(2), e)
      call MPI_Pready_list(2, [2, 0], requests(2), e)
      theirs = of(previous + round)
      expected(2::2, :) = theirs(:2, :)
      do part = 0, 3
        flag = .false.
        do while (.not. flag)
          call MPI_Parrived(requests(1), part, flag, e)
        end do
        if (part > 0) cycle
        call check(all(b(:, 1) == expected(:, 1)) .and. b(2, 2) == expected(2, 2), "a partition")
        b(2, 1) = -7
        expected(2, 1) = -7
      end do
      call MPI_Waitall(2, requests, MPI_STATUSES_IGNORE, e)
      call check(all(b == expected), "partitions")
    end do
    call MPI_Request_free(requests(1), e)
    call MPI_Request_free(requests(2), e)
    call reset()
  end subroutine partitions

  subroutine collectives()
    integer, asynchronous :: counts(ranks), places(ranks)
    integer :: theirs(4, 6), peer

    call MPI_Iallreduce(a(1::2, 2:3), b(4, :4), 4, MPI_INTEGER, MPI_MAX, comm, requests(1), e)
    theirs = of(ranks - 1)
    expected(4, :4) = [theirs(1::2, 2:3)]
    call finish("a reduction")

    counts = 2
    places = [(2*(ranks - peer), peer=1, ranks)]
    call MPI_Iallgatherv(a(2, 1:3:2), 2, MPI_INTEGER, b(3, :), counts, places, MPI_INTEGER, comm, &
                         requests(1), e)
    do peer = 1, ranks
      theirs = of(peer - 1)
      expected(3, places(peer) + 1:places(peer) + 2) = theirs(2, 1:3:2)
    end do
    call finish("lists of counts")

    ! With one rank an MPI may finish at once, and give both calls one request.
    call MPI_Iallreduce(a(1, :), b(1, :), 6, MPI_INTEGER, MPI_SUM, MPI_COMM_SELF, requests(1), e)
    call MPI_Iallreduce(a(2, :), b(2, :), 6, MPI_INTEGER, MPI_SUM, MPI_COMM_SELF, requests(2), e)
    expected(:2, :) = a(:2, :)
    call finish("requests that are complete from the start")
  end subroutine collectives

  subroutine windows()
    integer :: theirs(4, 6)
    HANDLE(MPI_Win) :: win

    theirs = of(next)
    call MPI_Win_create(a, int(size(a)*storage_size(a)/8, 8), storage_size(a)/8, MPI_INFO_NULL, &
                        comm, win, e)
    call MPI_Win_set_errhandler(win, MPI_ERRORS_RETURN, e)
    call MPI_Win_fence(0, win, e)
    call MPI_Get(b(2, :4), 4, MPI_INTEGER, next, 4_8, 4, MPI_INTEGER, win, e)
    call MPI_Get(b(3:1:-2, 5:), 3, MPI_INTEGER, next, 0_8, 3, MPI_INTEGER, win, e)
    call MPI_Win_fence(0, win, e)
    expected(2, :4) = theirs(:, 2)
    expected(3:1:-2, 5:) = reshape([theirs(:3, 1), -1], [2, 2])
    call check(all(b == expected), "a get and a fence")

    b = -1
    expected = -1
    call MPI_Get_accumulate(0, 0, MPI_INTEGER, b(4:2:-2, 4:), 5, MPI_INTEGER, next, 12_8, 5, &
                            MPI_INTEGER, MPI_NO_OP, win, e)
    call MPI_Fetch_and_op(0, b(2, :3), MPI_INTEGER, next, 23_8, MPI_NO_OP, win, e)
    call MPI_Win_fence(MPI_MODE_NOSUCCEED, win, e)
    expected(4:2:-2, 4:) = reshape([theirs(:, 4), theirs(1, 5), -1], [2, 3])
    expected(2, 1) = theirs(4, 6)
    call check(all(b == expected), "the results of accumulates")

    call MPI_Win_lock_all(0, win, e)
    call MPI_Rget(b(3, :4), 4, MPI_INTEGER, next, 0_8, 4, MPI_INTEGER, win, requests(1), e)
    call MPI_Wait(requests(1), MPI_STATUS_IGNORE, e)
    expected(3, :4) = theirs(:, 1)
    call check(all(b == expected), "a get with a request")
    call MPI_Barrier(comm, e)
    call MPI_Get(b(4, :4), 2, MPI_2INTEGER, next, 8_8, 2, MPI_2INTEGER, win, e)
    call refused(MPI_ERR_BUFFER, "origin_addr has gaps")
    call MPI_Rget_accumulate(b(1, :4), 4, MPI_INTEGER, b(4, :4), 4, MPI_INTEGER, next, 8_8, 4, &
                             MPI_INTEGER, MPI_SUM, win, requests(1), e)
    call MPI_Win_flush(next, win, e)
    expected(4, :4) = theirs(:, 3)
    call check(all(b == expected), "an accumulate and a flush")
    call MPI_Wait(requests(1), MPI_STATUS_IGNORE, e)
    call MPI_Accumulate(b(1, :4), 4, MPI_INTEGER, next, 8_8, 4, MPI_INTEGER, MPI_SUM, win, e)
    call MPI_Win_unlock_all(win, e)
    call MPI_Win_free(win, e)
    theirs = of(rank)
    call check(all(a(:, 3) == theirs(:, 3) - 2), "the target of an accumulate")
    call reset()
  end subroutine windows

  subroutine files()
    HANDLE(MPI_File) :: file
    integer(MPI_OFFSET_KIND) :: offset

    offset = 48*rank
    call MPI_File_open(comm, "sections.dat ", MPI_MODE_CREATE + MPI_MODE_RDWR + &
                       MPI_MODE_DELETE_ON_CLOSE, MPI_INFO_NULL, file, e)
    call MPI_File_iwrite_at(file, offset, a(2, :), 6, MPI_INTEGER, requests(1), e)
    call MPI_Wait(requests(1), MPI_STATUS_IGNORE, e)
    call MPI_File_read_at_all_begin(file, offset, b(3, :), 6, MPI_INTEGER, e)
    call MPI_File_read_at_all_end(file, b(3, :), MPI_STATUS_IGNORE, e)
    expected(3, :) = a(2, :)
    call finish("a split read")
    call MPI_File_close(file, e)
  end subroutine files

  !> gfortran passes a copy of these, which does for a send. A receive is right or refused.
  subroutine components()
    type(particle), asynchronous :: p(3)

    p = [(particle(0.5d0, 10*rank + i), i=1, 3)]
    call MPI_Issend(p%id, 3, MPI_INTEGER, next, 5, comm, requests(1), e)
    call MPI_Barrier(comm, e)
    call MPI_Recv(b(:3, 1), 3, MPI_INTEGER, previous, 5, comm, MPI_STATUS_IGNORE, e)
    expected(:3, 1) = 10*previous + [1, 2, 3]
    call finish("a send of a component")

    call MPI_Irecv(p%id, 3, MPI_INTEGER, previous, 6, comm, requests(1), e)
    if (e /= MPI_SUCCESS) then
      call refused(MPI_ERR_BUFFER, "buf is a copy that gfortran frees")
      return
    end if
    call MPI_Send([7, 8, 9], 3, MPI_INTEGER, next, 6, comm, e)
    call MPI_Wait(requests(1), MPI_STATUS_IGNORE, e)
    call check(all(p%id == [7, 8, 9]) .and. all(p%x == 0.5d0), "a receive into a component")
  end subroutine components

  subroutine refusals()
    HANDLE(MPI_Datatype) :: row
    HANDLE(MPI_Win) :: win

    call MPI_Type_vector(6, 1, 4, MPI_INTEGER, row, e)
    call MPI_Type_commit(row, e)
    call MPI_Irecv(b(1, :), 1, row, previous, 0, comm, requests(1), e)
    call refused(MPI_ERR_BUFFER, "as if those were adjacent")
    call MPI_Type_free(row, e)
    call MPI_Win_create(a(1, :), 4_8, 1, MPI_INFO_NULL, comm, win, e)
    call refused(MPI_ERR_BUFFER, "base has gaps")

    call MPI_Irecv(b(1, :), 6, MPI_INTEGER, previous, 98, comm, requests(1), e)
    call MPI_Request_free(requests(1), e)
    call refused(MPI_ERR_REQUEST, "receiving into a section")
    requests(2) = requests(1)
    call MPI_Cancel(requests(1), e)
    call MPI_Wait(requests(1), MPI_STATUS_IGNORE, e)
    call MPI_Wait(requests(2), MPI_STATUS_IGNORE, e)
    call refused(MPI_ERR_REQUEST, "has been completed or freed")
  end subroutine refusals

end program sections
