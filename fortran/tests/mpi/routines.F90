#include "either.inc"
!> One case for each way in which an argument is converted. It holds for both widths of integer.
module callbacks
  use, intrinsic :: iso_c_binding, only: c_f_pointer, c_ptr
  use support
  implicit none

  integer :: heard = 0
  integer(MPI_ADDRESS_KIND) :: deleted = 0

contains

#ifdef F08
  subroutine add_twice(given, kept, length, datatype)
    type(c_ptr), value :: given, kept
    integer :: length
    type(MPI_Datatype) :: datatype
    integer, pointer :: a(:), b(:)

    call c_f_pointer(given, a, [length])
    call c_f_pointer(kept, b, [length])
#else
  subroutine add_twice(a, b, length, datatype)
    integer :: length, datatype, a(length), b(length)

#endif
    if (datatype == MPI_INTEGER) b = b + 2*a
  end subroutine add_twice

  subroutine hear(object, code)
    HANDLE(MPI_Comm) :: object
    integer :: code

    if (object == comm) heard = code
  end subroutine hear

  subroutine copy(object, key, state, given, made, flag, ierror)
    HANDLE(MPI_Comm) :: object
    integer :: key, ierror
    integer(MPI_ADDRESS_KIND) :: state, given, made
    logical :: flag

    made = given + state
    flag = object == comm .and. key /= MPI_KEYVAL_INVALID
    ierror = MPI_SUCCESS
  end subroutine copy

  subroutine delete(object, key, given, state, ierror)
    HANDLE(MPI_Comm) :: object
    integer :: key, ierror
    integer(MPI_ADDRESS_KIND) :: given, state

    deleted = given
    ierror = MPI_SUCCESS
  end subroutine delete

  subroutine query(state, status, ierror)
    integer(MPI_ADDRESS_KIND) :: state
    A_STATUS :: status
    integer :: ierror

    FIELD(status, MPI_TAG) = int(state)
    FIELD(status, MPI_SOURCE) = MPI_UNDEFINED
    call MPI_Status_set_cancelled(status, .false., ierror)
    call MPI_Status_set_elements(status, MPI_INTEGER, 3, ierror)
  end subroutine query

  subroutine release(state, ierror)
    integer(MPI_ADDRESS_KIND) :: state
    integer :: ierror

    deleted = state
    ierror = MPI_SUCCESS
  end subroutine release

  subroutine cancel(state, complete, ierror)
    integer(MPI_ADDRESS_KIND) :: state
    logical :: complete
    integer :: ierror

    heard = merge(1, 2, complete)
    ierror = MPI_SUCCESS
  end subroutine cancel

end module callbacks

program routines
  use callbacks
  implicit none

  call begin_checks()
  call messages()
  call collectives()
  call strings()
  call topologies()
  call datatypes()
  call attributes()
  call procedures()
  call windows()
  if (command_argument_count() == 0) call mistakes()
  call end_checks()

contains

  subroutine messages()
    integer, asynchronous :: sent(3), got(3)
    integer :: count, which, indices(2), grid(3, 4), i
    HANDLE(MPI_Request) :: requests(2), many(100)
    A_STATUS :: status
    TWO_STATUSES :: statuses
    logical :: flag

    sent = [rank, huge(0), -1]
    call MPI_Sendrecv(sent, 3, MPI_INTEGER, next, 7, got, 3, MPI_INTEGER, MPI_ANY_SOURCE, &
                      MPI_ANY_TAG, comm, status, e)
    call MPI_Get_count(status, MPI_INTEGER, count, e)
    call check(all(got == [previous, huge(0), -1]) .and. count == 3, "a message")
    call check(FIELD(status, MPI_SOURCE) == previous .and. FIELD(status, MPI_TAG) == 7, "a status")
    call MPI_Barrier(comm, e)
    call MPI_Recv(got, 1, MPI_INTEGER, MPI_PROC_NULL, 0, comm, status, e)
    call check(FIELD(status, MPI_SOURCE) == MPI_PROC_NULL, "MPI_PROC_NULL in a status")

    grid = reshape([(i + 100*rank, i=1, 12)], [3, 4])
    call MPI_Sendrecv_replace(grid(2, :), 4, MPI_INTEGER, next, 0, previous, 0, comm, &
                              MPI_STATUS_IGNORE, e)
    call check(all(grid(2, :) == [2, 5, 8, 11] + 100*previous) .and. grid(3, 1) == 3 + 100*rank, &
               "a section in a blocking call")

    requests(1) = MPI_REQUEST_NULL
    call MPI_Irecv(got, 3, MPI_INTEGER, previous, 1, comm, requests(2), e)
    call MPI_Send(buf=sent, count=3, datatype=MPI_INTEGER, dest=next, tag=1, comm=comm, ierror=e)
    call MPI_Waitany(count=2, array_of_requests=requests, index=which, status=status, ierror=e)
    call check(which == 2 .and. requests(2) == MPI_REQUEST_NULL, "an index counts from 1")
    call MPI_Testany(2, requests, which, flag, MPI_STATUS_IGNORE, e)
    call check(flag .and. which == MPI_UNDEFINED, "no index")
    call MPI_Irecv(got, 3, MPI_INTEGER, previous, 2, comm, requests(2), e)
    call PMPI_Send(sent, 3, MPI_INTEGER, next, 2, comm, e)
    call MPI_Waitsome(2, requests, count, indices, statuses, e)
    call check(count == 1 .and. indices(1) == 2 .and. FIELD_OF(statuses, 1, MPI_TAG) == 2, "some")
    call MPI_Isend(sent, 1, MPI_INTEGER, next, 3, comm, requests(1), e)
    call MPI_Irecv(got, 1, MPI_INTEGER, previous, 3, comm, requests(2), e)
    call MPI_Waitall(2, requests, statuses, e)
    call check(all(requests == MPI_REQUEST_NULL) .and. FIELD_OF(statuses, 2, MPI_TAG) == 3, "all")
    call MPI_Irecv(got, 3, MPI_INTEGER, MPI_PROC_NULL, 0, comm, requests(1), e)
    call MPI_Irecv(got, 3, MPI_INTEGER, rank, 5, comm, requests(2), e)
    call MPI_Testall(2, requests, flag, statuses, e)
    call check(.not. flag .and. FIELD_OF(statuses, 2, MPI_TAG) == 3, "statuses that are left alone")
    call MPI_Send(sent, 2, MPI_INTEGER, rank, 5, comm, e)
    do while (.not. flag)
      call MPI_Testall(2, requests, flag, statuses, e)
    end do
    call check(all(requests == MPI_REQUEST_NULL) .and. FIELD_OF(statuses, 2, MPI_TAG) == 5, "tests")
    call check(all(transfer(MPI_STATUS_IGNORE, [0]) == 0), "a sentinel is not written")
    do i = 1, size(many)
      call MPI_Irecv(got, 0, MPI_INTEGER, rank, 4, comm, many(i), e)
      call MPI_Send(sent, 0, MPI_INTEGER, rank, 4, comm, e)
    end do
    call MPI_Waitall(size(many), many, MPI_STATUSES_IGNORE, e)
    call check(all(many == MPI_REQUEST_NULL), "a long list of requests")
#ifdef F08
    call MPI_Sendrecv(sent, 2_MPI_COUNT_KIND, MPI_INTEGER, next, 0, got, 3_MPI_COUNT_KIND, &
                      MPI_INTEGER, previous, 0, comm, status)
    call MPI_Get_count(status, MPI_INTEGER, count)
    call check(count == 2, "large counts, and no ierror")
#endif
  end subroutine messages

  subroutine collectives()
    integer :: total, pair(2), i, ones(ranks), places(ranks), all_ranks(ranks), bytes
    HANDLE(MPI_Datatype) :: types(ranks)
    integer(1) :: small(256)
    logical :: flags(2)

    total = huge(0)/ranks
    call MPI_Allreduce(MPI_IN_PLACE, total, 1, MPI_INTEGER, MPI_SUM, comm, e)
    call check(total == huge(0)/ranks*ranks, "MPI_IN_PLACE, and the whole of an integer")
    pair = [huge(0) - merge(0, 1, rank > 0), rank]
    call MPI_Allreduce(MPI_IN_PLACE, pair, 1, MPI_2INTEGER, MPI_MAXLOC, comm, e)
    call check(all(pair == [huge(0), 1]), "MPI_MAXLOC")
    pair = [-rank, rank]
    call MPI_Allreduce(MPI_IN_PLACE, pair, 1, MPI_2INTEGER, MPI_MINLOC, comm, e)
    call check(all(pair == [1 - ranks, ranks - 1]), "MPI_MINLOC")
    flags = [logical :: rank == 0, .true.]
    call MPI_Allreduce(MPI_IN_PLACE, flags, 2, MPI_LOGICAL, MPI_LAND, comm, e)
    call check(flags(2) .and. .not. flags(1), "logicals")

    ! Open MPI by itself would stop at 127.
    small = 100
    call MPI_Allreduce(MPI_IN_PLACE, small, size(small), MPI_INTEGER1, MPI_SUM, comm, e)
    call check(all(modulo(small - 100*ranks, 256) == 0), "a sum of bytes")

    ! One routine takes a scalar and then an array in the same place.
    all_ranks = [(10*i, i=1, ranks)]
    if (rank == 0) then
      call MPI_Scatter(all_ranks, 1, MPI_INTEGER, MPI_IN_PLACE, 1, MPI_INTEGER, 0, comm, e)
    else
      call MPI_Scatter(all_ranks, 1, MPI_INTEGER, pair, 1, MPI_INTEGER, 0, comm, e)
      call check(pair(1) == 10*(rank + 1), "a scatter in place")
    end if

    ones = 1
    places = [(ranks - i, i=1, ranks)]
    call MPI_Allgatherv(rank, 1, MPI_INTEGER, all_ranks, ones, places, MPI_INTEGER, comm, e)
    call check(all(all_ranks == places), "lists of counts")
    call MPI_Type_size(MPI_INTEGER, bytes, e)
    call check(bytes == storage_size(0)/8 .and. MPI_INTEGER_KIND == kind(0), "MPI_INTEGER's size")
    types = MPI_INTEGER
    all_ranks = rank
    call MPI_Alltoallw(MPI_IN_PLACE, ones, ones, [MPI_DATATYPE_NULL], all_ranks, ones, &
                       bytes*places, types, comm, e)
    call check(all(all_ranks == places), "a list of datatypes")
  end subroutine collectives

  subroutine strings()
    HANDLE(MPI_Info) :: info
    character(len=MPI_MAX_OBJECT_NAME) :: name
    character(len=8) :: short
    integer :: length
    logical :: flag

    call MPI_Comm_set_name(comm, " the ring   ", e)
    call MPI_Comm_get_name(comm, name, length, e)
    call check(name == " the ring" .and. length == 9, "a name keeps its leading blank")
    call MPI_Info_create(info, e)
    call MPI_Info_set(info, "  key ", " a long value ", e)
    call MPI_Info_get_nthkey(info, 0, name, e)
    call check(name == "key", "a key loses its blanks")
    short = "kept"
    call MPI_Info_get(info, "other", 8, short, flag, e)
    call check(short == "kept" .and. .not. flag, "a missing key")
    length = 0
    call MPI_Info_get_string(info, "key", length, short, flag, e)
    call check(flag .and. length == 12 .and. short == "kept", "a length alone")
    length = 6
    call MPI_Info_get_string(info, "key", length, short, flag, e)
    call check(length == 12 .and. short == "a long", "part of a value")
    call MPI_Info_free(info, e)
  end subroutine strings

  subroutine topologies()
    HANDLE(MPI_Comm) :: grid, row
    HANDLE(MPI_Group) :: group, part
    integer :: dims(2), coords(2), from, to, ranges(3, 1), neighbours(2), weights(2), i
    logical :: periods(2), flag

    dims = [0, 1]
    call MPI_Dims_create(ranks, 2, dims, e)
    call MPI_Cart_create(comm, 2, dims, [.true., .false.], .false., grid, e)
    call MPI_Cart_get(grid, 2, dims, periods, coords, e)
    call check(all(dims == [ranks, 1]) .and. all(periods .eqv. [.true., .false.]), "a grid")
    call MPI_Cart_rank(grid, coords + [1, 0], to, e)
    call check(to == next, "coordinates")
    call MPI_Cart_shift(grid, 1, 1, from, to, e)
    call check(from == MPI_PROC_NULL, "an edge")
    call MPI_Cart_sub(grid, [.false., .true.], row, e)
    call MPI_Comm_size(row, to, e)
    call check(to == 1, "a list of logicals")
    call MPI_Comm_free(row, e)
    call MPI_Comm_free(grid, e)

    call MPI_Graph_create(comm, ranks, [(i, i=1, ranks)], [(modulo(i, ranks), i=1, ranks)], &
                          .false., grid, e)
    call MPI_Graph_neighbors(grid, rank, 1, neighbours, e)
    call check(neighbours(1) == next, "a graph")
    call MPI_Comm_free(grid, e)
    call MPI_Dist_graph_create(comm, 1, [rank], [1], [next], MPI_UNWEIGHTED, MPI_INFO_NULL, &
                               .false., grid, e)
    call MPI_Dist_graph_neighbors_count(grid, from, to, flag, e)
    call check(from == 1 .and. .not. flag, "MPI_UNWEIGHTED")
    call MPI_Comm_free(grid, e)
    call MPI_Dist_graph_create_adjacent(comm, 1, [previous], [5], 1, [next], [5], MPI_INFO_NULL, &
                                        .false., grid, e)
    call MPI_Dist_graph_neighbors(grid, 1, neighbours, weights, 1, neighbours(2:), weights(2:), e)
    call check(all(neighbours == [previous, next]) .and. all(weights == 5), "weights")
    call MPI_Comm_free(grid, e)

    ranges(:, 1) = [ranks - 1, 0, -1]
    call MPI_Comm_group(comm, group, e)
    call MPI_Group_range_incl(group, 1, ranges, part, e)
    call MPI_Group_rank(part, to, e)
    call check(to == ranks - 1 - rank, "ranges")
    call MPI_Group_free(part, e)
    call MPI_Group_free(group, e)
    call MPI_Comm_split(comm, MPI_UNDEFINED, 0, row, e)
    call check(row == MPI_COMM_NULL, "a null result")
  end subroutine topologies

  subroutine datatypes()
    integer, asynchronous :: number
    real(8), asynchronous :: values(2)
    integer(MPI_ADDRESS_KIND) :: addresses(2), found(2)
    HANDLE(MPI_Datatype) :: record, types(2)
    integer :: integers(3), counts(4), bytes

    call MPI_Get_address(number, addresses(1), e)
    call MPI_Get_address(values, addresses(2), e)
    call MPI_Type_create_struct(2, [1, 2], addresses, [MPI_INTEGER, MPI_REAL8], record, e)
    call MPI_Type_commit(record, e)
    number = rank
    values = rank + 0.5d0
    call MPI_Bcast(MPI_BOTTOM, 1, record, 1, comm, e)
    call MPI_F_sync_reg(number)
    call MPI_F_sync_reg(values)
    call check(number == 1 .and. all(values == 1.5d0), "MPI_BOTTOM")
    call MPI_Type_get_envelope(record, counts(1), counts(2), counts(3), counts(4), e)
    call check(all(counts == [3, 2, 2, MPI_COMBINER_STRUCT]), "an envelope")
    call MPI_Type_get_contents(record, 3, 2, 2, integers, found, types, e)
    call check(all(integers == [2, 1, 2]) .and. all(types == [MPI_INTEGER, MPI_REAL8]), "contents")
    call check(MPI_Aint_add(found(1), MPI_Aint_diff(found(2), found(1))) == addresses(2), "sums")
    call MPI_Type_free(record, e)
    call MPI_Sizeof(values, bytes, e)
    call MPI_Type_match_size(MPI_TYPECLASS_REAL, bytes, record, e)
    call MPI_Type_size(record, bytes, e)
    call check(bytes == 8 .and. MPI_Wtime() >= 0 .and. MPI_Wtick() > 0, "MPI_Sizeof")

    if (kind(0) == 4) return
    call MPI_Type_contiguous(huge(0)/2**30, MPI_BYTE, record, e)
    call MPI_Type_size(record, bytes, e)
    call check(bytes == huge(0)/2**30, "a count beyond 4 bytes")
    call MPI_Type_free(record, e)
    call MPI_Send(number, 1, MPI_INTEGER, huge(0)/2**30 + 1, 0, comm, e)
    call refused(MPI_ERR_ARG, "MPI_Send: dest is 8589934592")
  end subroutine datatypes

  subroutine attributes()
    integer(MPI_ADDRESS_KIND), parameter :: big = 2_8**40
    integer(MPI_ADDRESS_KIND) :: value
    HANDLE(MPI_Comm) :: other
    integer :: keys(3), i
    logical :: flag

    call MPI_Comm_get_attr(MPI_COMM_WORLD, MPI_TAG_UB, value, flag, e)
    call check(flag .and. value >= 32767 .and. value < 2_8**31, "a predefined attribute")
    call MPI_Comm_create_keyval(copy, delete, keys(1), 5_8, e)
    call MPI_Comm_create_keyval(MPI_COMM_DUP_FN, MPI_COMM_NULL_DELETE_FN, keys(2), 0_8, e)
    call MPI_Comm_create_keyval(MPI_COMM_NULL_COPY_FN, MPI_COMM_NULL_DELETE_FN, keys(3), 0_8, e)
    do i = 1, 3
      call MPI_Comm_set_attr(comm, keys(i), big, e)
    end do
    call MPI_Comm_dup(comm, other, e)
    call MPI_Comm_get_attr(other, keys(1), value, flag, e)
    call check(flag .and. value == big + 5, "a copy callback")
    call MPI_Comm_get_attr(other, keys(2), value, flag, e)
    call check(flag .and. value == big, "MPI_COMM_DUP_FN")
    call MPI_Comm_get_attr(other, keys(3), value, flag, e)
    call check(.not. flag, "MPI_COMM_NULL_COPY_FN")
    call MPI_Comm_free(other, e)
    call check(deleted == big + 5, "a delete callback")
    do i = 1, 3
      call MPI_Comm_delete_attr(comm, keys(i), e)
      call MPI_Comm_free_keyval(keys(i), e)
    end do
    call check(all(keys == MPI_KEYVAL_INVALID), "freed keys")
  end subroutine attributes

  subroutine procedures()
    HANDLE(MPI_Op) :: op
    HANDLE(MPI_Errhandler) :: handler
    HANDLE(MPI_Request) :: request
    A_STATUS :: status
    integer :: kept(2), count

    call MPI_Op_create(add_twice, .false., op, e)
    kept = 1
    call MPI_Reduce_local([10, 20], kept, 2, MPI_INTEGER, op, e)
    call check(all(kept == [21, 41]), "an operation")
    call MPI_Op_free(op, e)

    call MPI_Comm_create_errhandler(hear, handler, e)
    call MPI_Comm_set_errhandler(comm, handler, e)
    call MPI_Send(kept, 1, MPI_INTEGER, ranks, 0, comm, e)
    call MPI_Error_class(heard, count, e)
    call check(count == MPI_ERR_RANK, "an error handler")
    call MPI_Comm_set_errhandler(comm, MPI_ERRORS_RETURN, e)
    call MPI_Errhandler_free(handler, e)

    call MPI_Grequest_start(query, release, cancel, 42_8, request, e)
    call MPI_Cancel(request, e)
    call MPI_Grequest_complete(request, e)
    call MPI_Wait(request, status, e)
    call MPI_Get_count(status, MPI_INTEGER, count, e)
    call check(count == 3 .and. FIELD(status, MPI_TAG) == 42 .and. heard == 2 .and. deleted == 42, &
               "a generalised request")
  end subroutine procedures

  subroutine windows()
    HANDLE(MPI_Win) :: win
    type(c_ptr) :: base
    integer, pointer, asynchronous :: cell
    integer :: keys(2), i
    integer(MPI_ADDRESS_KIND) :: value
    logical :: flag

    call MPI_Win_allocate(16_8, 8, MPI_INFO_NULL, comm, base, win, e)
    call c_f_pointer(base, cell)
    call MPI_Win_fence(assert=0, win=win, ierror=e)
    call MPI_Put(rank, 1, MPI_INTEGER, next, 0_8, 1, MPI_INTEGER, win, e)
    call MPI_Win_fence(MPI_MODE_NOSUCCEED, win, e)
    call check(cell == previous, "a c_ptr")
    call MPI_Win_get_attr(win, MPI_WIN_BASE, value, flag, e)
    call check(value == transfer(base, value), "MPI_WIN_BASE")
    call MPI_Win_get_attr(win, MPI_WIN_SIZE, value, flag, e)
    call check(value == 16, "MPI_WIN_SIZE")
    call MPI_Win_get_attr(win, MPI_WIN_CREATE_FLAVOR, value, flag, e)
    call check(value == MPI_WIN_FLAVOR_ALLOCATE, "MPI_WIN_CREATE_FLAVOR")

    ! MPICH by itself would bring the first value back.
    do i = 1, 2
      call MPI_Win_create_keyval(MPI_WIN_DUP_FN, MPI_WIN_NULL_DELETE_FN, keys(i), 0_8, e)
    end do
    do i = 1, 3
      call MPI_Win_set_attr(win, keys(max(1, 3 - i)), int(i, 8), e)
    end do
    call MPI_Win_delete_attr(win, keys(1), e)
    call MPI_Win_get_attr(win, keys(1), value, flag, e)
    call check(.not. flag, "an attribute that was set twice, and deleted")
    call MPI_Win_free(win, e)
    do i = 1, 2
      call MPI_Win_free_keyval(keys(i), e)
    end do
  end subroutine windows

  subroutine mistakes()
    HANDLE(MPI_Comm) :: wrong, live
    HANDLE(MPI_Datatype) :: datatype, freed
    HANDLE(MPI_Win) :: win, closed
    integer :: size, turn

    ! The second turn takes the fast path.
    call MPI_Comm_dup(comm, live, e)
    call MPI_Type_contiguous(2, MPI_INTEGER, datatype, e)
    call MPI_Win_create_dynamic(MPI_INFO_NULL, comm, win, e)
    do turn = 1, 2
      call MPI_Comm_size(live, size, e)
      call MPI_Type_size(datatype, size, e)
      call MPI_Win_fence(0, win, e)
    end do
    wrong = live
    freed = datatype
    closed = win
    call MPI_Comm_free(live, e)
    call MPI_Type_free(datatype, e)
    call MPI_Win_free(win, e)
    call MPI_Comm_size(wrong, size, e)
    call refused(MPI_ERR_COMM, "MPI_Comm_size: comm")
    call MPI_Type_size(freed, size, e)
    call refused(MPI_ERR_TYPE, "MPI_Type_size")
    call MPI_Win_fence(0, closed, e)
    call refused(MPI_ERR_WIN, "MPI_Win_fence: win")

    ! The standard ABI's number for the world.
    wrong = transfer(257, wrong)
    call MPI_Comm_size(wrong, size, e)
    if (e /= MPI_SUCCESS) call refused(MPI_ERR_COMM, "MPI_Comm_size: comm")
    wrong = transfer(123456, wrong)
    call MPI_Comm_size(wrong, size, e)
    call refused(MPI_ERR_COMM, "MPI_Comm_size: comm")
    wrong = transfer(MPI_SUM, wrong)
    call MPI_Barrier(wrong, e)
    call refused(MPI_ERR_COMM, "MPI_SUM, which is another kind of handle")
  end subroutine mistakes

end program routines
