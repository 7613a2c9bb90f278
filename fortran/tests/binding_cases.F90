! Compiled once for each of MPI's Fortran interfaces, which BINDING_mpif, BINDING_mpi or
! BINDING_mpi_f08 chooses.
#ifdef BINDING_mpi_f08
#define HANDLE(name) name
#define F2C(kind, fortran, handle) mpishim_f2c(fortran, handle)
#define FIELD(status, name) status%name
#define STATUS(name) name
#define VAL(handle) handle%MPI_VAL
#else
#define HANDLE(name) integer
#define F2C(kind, fortran, handle) mpishim_f2c(kind, fortran, handle)
#define FIELD(status, name) status(name)
#define STATUS(name) name(MPI_STATUS_SIZE)
#define VAL(handle) handle
#endif

!> mpishim beside MPI's own Fortran interface, on 3 ranks.
module binding_cases
  use, intrinsic :: iso_c_binding, only: c_associated, c_f_pointer, c_intptr_t, c_loc, &
    c_long_double, c_ptr
  use, intrinsic :: iso_fortran_env, only: int32, int64
  use checks, only: begin_checks, check, comm, end_checks, ierror, next, predefined, previous, &
    rank, ranks, refused
#if defined(BINDING_mpi_f08)
  use mpi_f08
#elif defined(BINDING_mpi)
  use mpi
#endif
  use mpishim
  use peer
  use window_cases, only: exercise_window
  implicit none
  private
  public :: init_from_fortran, run_binding_cases, finalize_from_fortran
#ifdef BINDING_mpif
  include "mpif.h"
#endif

  integer :: e

contains

  subroutine init_from_fortran()
    call MPI_Init(e)
  end subroutine init_from_fortran

  subroutine finalize_from_fortran()
    call MPI_Finalize(e)
  end subroutine finalize_from_fortran

  subroutine run_binding_cases() bind(C)
    call begin_checks()
    ! First, as no Fortran call of MPI may have run yet to set up the sentinels.
    call in_place()
    call bottom_and_ignore()
    call every_kind()
    call comm_and_info()
    call statuses()
    call arrays_of_handles()
    call borrowed_window()
    call plain_peer()
    call ranks_and_tags()
    call operations()
    call locks_and_assertions()
    call end_checks()
    call mpishim_finalize()
  end subroutine run_binding_cases

  subroutine in_place()
    integer, target :: number, ordinary(4)
    integer, target, save :: own = 0
    type(c_ptr) :: address

    number = rank + 1
    call mpishim_sentinel_f2c(MPI_IN_PLACE, address)
    call peer_sum(address, c_loc(number), mpishim_handleof(comm))
    call check(number == 6, "MPI_IN_PLACE in C's MPI_Allreduce")
    call mpishim_allreduce(comm, MPI_IN_PLACE, number, MPISHIM_SUM)
    call check(number == 18, "MPI_IN_PLACE in mpishim_allreduce")
    call mpishim_send(comm, MPI_IN_PLACE, next, 0, ierror=ierror)
    call refused(MPISHIM_ERR_BUFFER, "MPI_IN_PLACE as data", "MPI_IN_PLACE")
    call mpishim_allreduce(comm, MPI_BOTTOM, number, MPISHIM_SUM, ierror=ierror)
    call refused(MPISHIM_ERR_BUFFER, "MPI_BOTTOM as data", "MPI_BOTTOM")

    ordinary = 0
    call mpishim_sentinel_f2c(ordinary, address)
    call check(c_associated(address, c_loc(ordinary)), "an ordinary array keeps its address")
    call mpishim_sentinel_f2c(ordinary(::2), address, ierror)
    call refused(MPISHIM_ERR_BUFFER, "the address of a strided array", "contiguous")

    call mpishim_sentinel_register(MPISHIM_SENTINEL_IN_PLACE, own)
    call mpishim_allreduce(comm, own, number, MPISHIM_SUM)
    call check(number == 54, "a sentinel of our own")
  end subroutine in_place

  subroutine bottom_and_ignore()
    integer, target, volatile :: got(2)
    integer, target :: sent(2)
    integer(int32), allocatable :: before(:)
    integer(MPI_ADDRESS_KIND) :: place(1)
    type(HANDLE(MPI_Datatype)) :: absolute
    type(mpishim_handle) :: datatype, ints
    type(mpishim_status) :: status
    type(c_ptr) :: bottom, ignore

    call mpishim_sentinel_f2c(MPI_BOTTOM, bottom)
    call mpishim_sentinel_f2c(MPI_STATUS_IGNORE, ignore)
    allocate (before, source=ignored())
    place = transfer(c_loc(got), place)
    call MPI_Type_create_hindexed(1, [2], place, MPI_INTEGER, absolute, e)
    call MPI_Type_commit(absolute, e)
    call F2C(MPISHIM_KIND_DATATYPE, absolute, datatype)
    ints = predefined(MPISHIM_INTEGER)
    sent = [11, 22]
    got = 0
    call peer_move(c_loc(sent), 2, mpishim_handleof(ints), bottom, 1, mpishim_handleof(datatype), &
                   ignore)
    call check(all(got == sent), "data arrives at MPI_BOTTOM")
    call MPI_Type_free(absolute, e)

    status = mpishim_status(source=1, tag=77, count=5)
    call mpishim_status_to_native(status, ints, MPI_STATUS_IGNORE)
    call mpishim_status_to_native(status, ints, MPI_STATUSES_IGNORE)
    call check(all(ignored() == before), "nothing is written to either")
    call mpishim_status_from_native(MPI_STATUS_IGNORE, ints, status, ierror)
    call refused(MPISHIM_ERR_ARGUMENT, "reading MPI_STATUS_IGNORE", "STATUS_IGNORE")
  end subroutine bottom_and_ignore

  !> What the two variables that mean "no status" hold.
  function ignored() result(words)
    integer(int32), allocatable :: words(:)

    words = [transfer(MPI_STATUS_IGNORE, [0_int32]), transfer(MPI_STATUSES_IGNORE, [0_int32])]
  end function ignored

  !> The interface's own null, then an object that C makes, through its own type of handle.
  subroutine every_kind()
    type(mpishim_handle) :: given, back
#define KIND_CASE(kind, name, null) \
    F2C(kind, null, back); block; type(HANDLE(name)) :: fortran; \
    given = made_beside_null(kind, back); \
    call mpishim_c2f(back, fortran); \
    call check(transfer(fortran, 0) == transfer(null, 0), "a null comes back"); \
    call mpishim_c2f(given, fortran); call F2C(kind, fortran, back); \
    call release(kind, given, back, transfer(fortran, 0)); end block

    call KIND_CASE(MPISHIM_KIND_COMM, MPI_Comm, MPI_COMM_NULL)
    call KIND_CASE(MPISHIM_KIND_GROUP, MPI_Group, MPI_GROUP_NULL)
    call KIND_CASE(MPISHIM_KIND_INFO, MPI_Info, MPI_INFO_NULL)
    call KIND_CASE(MPISHIM_KIND_WIN, MPI_Win, MPI_WIN_NULL)
    call KIND_CASE(MPISHIM_KIND_DATATYPE, MPI_Datatype, MPI_DATATYPE_NULL)
    call KIND_CASE(MPISHIM_KIND_OP, MPI_Op, MPI_OP_NULL)
    call KIND_CASE(MPISHIM_KIND_REQUEST, MPI_Request, MPI_REQUEST_NULL)
    call KIND_CASE(MPISHIM_KIND_MESSAGE, MPI_Message, MPI_MESSAGE_NULL)
    call KIND_CASE(MPISHIM_KIND_FILE, MPI_File, MPI_FILE_NULL)
    call KIND_CASE(MPISHIM_KIND_ERRHANDLER, MPI_Errhandler, MPI_ERRHANDLER_NULL)
#ifdef HAS_SESSIONS
    call KIND_CASE(MPISHIM_KIND_SESSION, MPI_Session, MPI_SESSION_NULL)
#endif
  end subroutine every_kind

  function made_beside_null(kind, null) result(handle)
    integer, intent(in) :: kind
    type(mpishim_handle), intent(in), target :: null
    type(mpishim_handle) :: handle
    integer(c_intptr_t), target :: native

    call check(peer_is_null(kind, mpishim_addressof(null)) /= 0, "Fortran's null is C's")
    call peer_make(kind, c_loc(native))
    call mpishim_from_address(kind, c_loc(native), handle)
  end function made_beside_null

  subroutine release(kind, given, back, fortran)
    integer, intent(in) :: kind, fortran
    type(mpishim_handle), intent(in) :: given
    type(mpishim_handle), intent(inout), target :: back
    integer :: again

    call check(mpishim_equal(given, back), "a round trip")
    call check(fortran == peer_c2f(kind, mpishim_addressof(back)), "c2f agrees with MPI's own")
    call check(peer_free(kind, mpishim_addressof(back)) == 0, "C frees it")
    call peer_make(kind, mpishim_addressof(back))
    call mpishim_c2f(back, again)
    call check(again == peer_c2f(kind, mpishim_addressof(back)), "C makes another in its place")
    call check(peer_free(kind, mpishim_addressof(back)) == 0, "C frees that too")
  end subroutine release

  subroutine comm_and_info()
    type(HANDLE(MPI_Comm)) :: part, back
    type(HANDLE(MPI_Info)) :: info
    type(mpishim_handle) :: handle, owned
    character(len=8) :: value
    integer :: comparison
    logical :: found

    call MPI_Comm_split(MPI_COMM_WORLD, rank/2, 0, part, e)
    call F2C(MPISHIM_KIND_COMM, part, handle)
    call check(peer_comm_size(mpishim_handleof(handle)) == 2 - rank/2, "the size that C sees")
    call mpishim_c2f(handle, back)
    call MPI_Comm_compare(part, back, comparison, e)
    call check(comparison == MPI_IDENT, "the same communicator comes back")
    call mpishim_adopt(handle, owned)
    call mpishim_free(owned)

    call MPI_Info_create(info, e)
    call MPI_Info_set(info, "number", "4711", e)
    call F2C(MPISHIM_KIND_INFO, info, handle)
    call check(peer_info_number(mpishim_handleof(handle)) == 4711, "the value that C sees")
    call mpishim_info_set(handle, "reply", "yes")
    call MPI_Info_get(info, "reply", len(value), value, found, e)
    call check(found .and. value == "yes", "the value that Fortran sees")
#ifdef BINDING_mpi_f08
    call mpishim_c2f(handle, back, ierror)
    call refused(MPISHIM_ERR_HANDLE, "an info into a type(MPI_Comm)")
#endif
    call MPI_Info_free(info, e)
  end subroutine comm_and_info

  subroutine statuses()
    type(HANDLE(MPI_Status)) :: STATUS(native), STATUS(rebuilt)
    type(mpishim_status) :: status, again
    type(mpishim_handle) :: ints
    integer(int32) :: narrow(0:MPI_STATUS_SIZE + 1)
    integer(int64) :: wide(0:MPI_STATUS_SIZE + 1)
    integer :: data(8), count

    data = 0
    if (rank == 1) call MPI_Send(data, 5, MPI_INTEGER, 0, 77, MPI_COMM_WORLD, e)
    if (rank /= 0) return
    call MPI_Recv(data, 8, MPI_INTEGER, MPI_ANY_SOURCE, 77, MPI_COMM_WORLD, native, e)
    ints = predefined(MPISHIM_INTEGER)
    call mpishim_status_from_native(native, ints, status)
    call check(status%source == 1 .and. status%tag == 77 .and. status%count == 5, "a status")

    narrow = -7
    wide = -7
    call mpishim_status_to_native(status, ints, narrow(1:MPI_STATUS_SIZE))
    call mpishim_status_to_native(status, ints, wide(1:MPI_STATUS_SIZE))
    call check(all(narrow([0, MPI_SOURCE, MPI_TAG, MPI_STATUS_SIZE + 1]) == [-7, 1, 77, -7]) .and. &
               all(wide([0, MPI_SOURCE, MPI_TAG, MPI_STATUS_SIZE + 1]) == [-7, 1, 77, -7]), &
               "fields between canaries")
    call mpishim_status_from_native(wide(1:MPI_STATUS_SIZE), ints, again)
    call mpishim_status_to_native(again, ints, rebuilt)
    call MPI_Get_count(rebuilt, MPI_INTEGER, count, e)
    call check(FIELD(rebuilt, MPI_SOURCE) == 1 .and. FIELD(rebuilt, MPI_TAG) == 77 .and. &
               count == 5, "MPI reads the rebuilt status")
    call mpishim_status_from_native(wide(1:MPI_STATUS_SIZE - 1), ints, again, ierror)
    call refused(MPISHIM_ERR_RANGE, "a short status")
  end subroutine statuses

  subroutine arrays_of_handles()
    type(HANDLE(MPI_Request)) :: requests(3)
    type(HANDLE(MPI_Datatype)) :: datatypes(3)
    integer(c_intptr_t), target :: native(3)
    integer(int64) :: wide(3)
    integer, asynchronous :: sent(2), got(2)
    type(c_ptr) :: ignore

    sent = [rank, -rank]
    call MPI_Irecv(got, 2, MPI_INTEGER, previous, 1, MPI_COMM_WORLD, requests(1), e)
    requests(2) = MPI_REQUEST_NULL
    call MPI_Isend(sent, 2, MPI_INTEGER, next, 1, MPI_COMM_WORLD, requests(3), e)
    call mpishim_f2c_array(MPISHIM_KIND_REQUEST, requests, native)
    call mpishim_sentinel_f2c(MPI_STATUSES_IGNORE, ignore)
    call peer_wait_all(3, c_loc(native), ignore)
    call mpishim_c2f_array(MPISHIM_KIND_REQUEST, native, requests)
    call check(all(got == [previous, -previous]), "C completes Fortran's requests")
    call check(all(transfer(requests, [0]) == transfer(MPI_REQUEST_NULL, 0)), "they come back null")

    datatypes(:2) = [MPI_INTEGER, MPI_DOUBLE_PRECISION]
    call MPI_Type_contiguous(25, MPI_INTEGER, datatypes(3), e)
    call mpishim_f2c_array(MPISHIM_KIND_DATATYPE, datatypes, native)
    call mpishim_c2f_array(MPISHIM_KIND_DATATYPE, native, wide)
    call check(all(wide == transfer(datatypes, [0])), "datatypes as 8-byte integers")
    native = 0
    call mpishim_f2c_array(MPISHIM_KIND_DATATYPE, wide, native)
    call check(peer_type_sizes(3, c_loc(native)) == 112, "the sizes that C sees")

    native = 0
    wide(3) = 123456789
    call mpishim_f2c_array(MPISHIM_KIND_DATATYPE, wide, native, ierror)
    call refused(MPISHIM_ERR_HANDLE, "garbage in an array")
    call mpishim_f2c_array(MPISHIM_KIND_DATATYPE, datatypes, native(:1), ierror)
    call refused(MPISHIM_ERR_RANGE, "too little room", "native has 8 bytes")
    call mpishim_f2c_array(MPISHIM_KIND_DATATYPE, [1.0], native, ierror)
    call refused(MPISHIM_ERR_ARGUMENT, "reals as handles")
    call check(all(native == 0), "a refused array is not written")
    call MPI_Type_free(datatypes(3), e)
  end subroutine arrays_of_handles

  subroutine borrowed_window()
    integer(int64), allocatable, target, asynchronous :: memory(:)
    type(HANDLE(MPI_Win)) :: win
    type(mpishim_handle) :: handle

    ! MPICH 4.0 needs a window's memory aligned to 16 bytes, which allocated arrays are.
    allocate (memory(5))
    call MPI_Win_create(memory, 40_MPI_ADDRESS_KIND, 8, MPI_INFO_NULL, MPI_COMM_WORLD, win, e)
    call F2C(MPISHIM_KIND_WIN, win, handle)
    call exercise_window(handle, memory)
    call mpishim_free(handle, ierror)
    call refused(MPISHIM_ERR_NOT_OWNED, "freeing a borrowed window")
    call MPI_Win_free(win, e)
  end subroutine borrowed_window

  !> Rank 0 uses mpishim, and its peers MPI alone.
  subroutine plain_peer()
    type(mpishim_handle) :: world
    integer :: a(2, 3), flat(3), total(3)

    if (rank == 0) then
      call F2C(MPISHIM_KIND_COMM, MPI_COMM_WORLD, world)
      a = reshape([1, 2, 3, 4, 5, 6], shape(a))
      call mpishim_send(world, a(1, 3:1:-1), 1, 4)
      call mpishim_recv(world, a(2, :), 1, MPISHIM_ANY_TAG)
      call check(all([a] == [1, -5, 3, -3, 5, -1]), "a reply from plain MPI")
      call mpishim_broadcast(world, a(1, :), 0)
      call mpishim_allreduce(world, a(1, :), total, MPISHIM_SUM)
    else
      if (rank == 1) then
        call MPI_Recv(flat, 3, MPI_INTEGER, 0, 4, MPI_COMM_WORLD, MPI_STATUS_IGNORE, e)
        flat = -flat
        call MPI_Send(flat, 3, MPI_INTEGER, 0, 5, MPI_COMM_WORLD, e)
      end if
      call MPI_Bcast(flat, 3, MPI_INTEGER, 0, MPI_COMM_WORLD, e)
      call MPI_Allreduce(flat, total, 3, MPI_INTEGER, MPI_SUM, MPI_COMM_WORLD, e)
    end if
    call check(all(total == ranks*[1, 3, 5]), "collectives with plain MPI")
  end subroutine plain_peer

  !> These three pass MPI's own constants to mpishim, in 4 bytes and in 8.
  subroutine ranks_and_tags()
    type(HANDLE(MPI_Comm)) :: side, bridge
    type(mpishim_handle) :: inter
    type(mpishim_status) :: status
    type(mpishim_transfer) :: transfer
    integer, asynchronous :: sent
    integer :: got, level, provided

    sent = rank
    got = -1
    call mpishim_send(comm, sent, next, 6, transfer)
    call mpishim_send(comm, sent, MPI_PROC_NULL, 6)
    call mpishim_recv(comm, got, MPI_PROC_NULL, 6, status)
    call mpishim_recv(comm, got, int(MPI_PROC_NULL, int64), MPI_ANY_TAG)
    call check(got == -1 .and. status%source == MPISHIM_PROC_NULL, "MPI_PROC_NULL")
    call mpishim_probe(comm, MPI_ANY_SOURCE, MPI_ANY_TAG, MPISHIM_ELEMENT_BYTE, status)
    call mpishim_recv(comm, got, int(MPI_ANY_SOURCE, int64), int(MPI_ANY_TAG, int64))
    call mpishim_wait(transfer)
    call check(got == previous .and. status%source == previous .and. status%tag == 6, "wildcards")

    call MPI_Comm_split(MPI_COMM_WORLD, rank/2, 0, side, e)
    call MPI_Intercomm_create(side, 0, MPI_COMM_WORLD, 2 - 2*(rank/2), 0, bridge, e)
    call F2C(MPISHIM_KIND_COMM, bridge, inter)
    got = 10 + rank
    if (rank == 0) call mpishim_broadcast(inter, got, MPI_PROC_NULL)
    if (rank == 1) call mpishim_broadcast(inter, got, MPI_ROOT)
    if (rank == 2) call mpishim_broadcast(inter, got, 1)
    call check(got == 10 + min(rank, 1), "MPI_ROOT")
    call MPI_Comm_free(bridge, e)
    call MPI_Comm_free(side, e)

    call MPI_Query_thread(level, e)
    call mpishim_init(int(MPI_THREAD_FUNNELED, int64), provided)
    call check(provided == level, "MPI's thread levels")
  end subroutine ranks_and_tags

  subroutine operations()
    type(HANDLE(MPI_Op)) :: own
    type(mpishim_transfer) :: transfer
    integer, asynchronous :: sent(2), got(2)
    real(c_long_double) :: long(1)

    sent = [rank + 1, -rank]
    call mpishim_allreduce(comm, sent, got, MPI_SUM)
    call check(all(got == [6, -3]), "MPI_SUM")
    call mpishim_iallreduce(comm, sent, got, MPI_MAX, transfer)
    call mpishim_wait(transfer)
    call check(all(got == [3, 0]), "MPI_MAX")
    call mpishim_allreduce(comm, sent, got, int(VAL(MPI_MIN), int64))
    call check(all(got == [1, -2]), "MPI_MIN in 8 bytes")
    call mpishim_scan(comm, real([rank + 1], c_long_double), long, MPI_PROD)
    call check(long(1) == product([1, 2, 3], [0, 1, 2] <= rank), "MPI_PROD of long reals")

    call MPI_Op_create(add_sizes, .true., own, e)
    call mpishim_allreduce(comm, sent, got, own)
    call check(all(got == [6, 3]), "a user's operation")
    call MPI_Op_free(own, e)
    call mpishim_allreduce(comm, sent, got, MPI_OP_NULL, ierror=ierror)
    call refused(MPISHIM_ERR_OP, "MPI_OP_NULL")
  end subroutine operations

  subroutine add_sizes(from, into, length, datatype)
    ! allow(missing-intent)
    integer :: length
    ! allow(missing-intent)
    type(HANDLE(MPI_Datatype)) :: datatype
#ifdef BINDING_mpi_f08
    type(c_ptr), value :: from, into
    integer, pointer :: a(:), b(:)

    call c_f_pointer(from, a, [length])
    call c_f_pointer(into, b, [length])
    b = abs(a) + abs(b)
#else
    integer, intent(in) :: from(length)
    integer, intent(inout) :: into(length)

    into = abs(from) + abs(into)
#endif
    if (VAL(datatype) == VAL(MPI_DATATYPE_NULL)) error stop "an operation got no datatype"
  end subroutine add_sizes

  subroutine locks_and_assertions()
    type(mpishim_handle) :: win
    type(mpishim_buffer) :: memory
    integer(int64), asynchronous :: counter
    double precision :: start

    call mpishim_win_allocate(16, MPISHIM_ELEMENT_INT64, 8, comm, memory, win)
    counter = 0
    call mpishim_win_fence(win, MPI_MODE_NOPRECEDE)
    call mpishim_accumulate(win, counter, rank, 0, MPI_REPLACE)
    call mpishim_win_fence(win, int(MPI_MODE_NOSUCCEED + MPI_MODE_NOSTORE, int64))
    call mpishim_win_post(win, [MPI_PROC_NULL], MPI_MODE_NOPRECEDE, ierror=ierror)
    call refused(MPISHIM_ERR_ARGUMENT, "an assertion of a fence, in a post")
    call mpishim_win_post(win, [MPI_PROC_NULL], MPI_MODE_NOSTORE + MPI_MODE_NOPUT)
    call mpishim_win_wait(win)
    call mpishim_barrier(comm)

    ! Under a shared lock, all would read the counter before any had written it.
    call mpishim_win_lock(win, 0, MPI_LOCK_EXCLUSIVE, 0)
    call mpishim_get(win, counter, 0, 0)
    call mpishim_win_flush(win, 0)
    start = MPI_Wtime()
    do while (MPI_Wtime() < start + 0.02d0)
    end do
    counter = counter + 1
    call mpishim_put(win, counter, 0, 0)
    call mpishim_win_unlock(win, 0)
    call mpishim_barrier(comm)
    call mpishim_win_lock(win, MPISHIM_ALL_RANKS, MPI_LOCK_EXCLUSIVE, 0, ierror=ierror)
    call refused(MPISHIM_ERR_ARGUMENT, "MPI_LOCK_EXCLUSIVE on all ranks")
    call mpishim_win_lock(win, MPISHIM_ALL_RANKS, int(MPI_LOCK_SHARED, int64), MPI_MODE_NOCHECK)
    call mpishim_get(win, counter, 0, 0)
    call mpishim_win_unlock(win, MPISHIM_ALL_RANKS)
    call check(counter == ranks, "MPI_LOCK_EXCLUSIVE")
    call mpishim_free(win)
  end subroutine locks_and_assertions

end module binding_cases
