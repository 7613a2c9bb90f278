!> Plain MPI for layers.py. INTERFACE is 1 for mpif.h, 2 for `use mpi` and 3 for `use mpi_f08`.
#if INTERFACE == 3
#define HANDLE(kind) type(kind)
#else
#define HANDLE(kind) integer
#endif
module cases
  use, intrinsic :: iso_c_binding, only: c_char, c_int64_t, c_loc, c_null_char, c_null_ptr, c_ptr
#if INTERFACE == 3
  use mpi_f08
#elif INTERFACE == 2
  use mpi
#endif
  implicit none
  private
  public :: case_title, make_fixture, free_fixture, begin_case, end_case, run_case
#if INTERFACE == 1
  include "mpif.h"
#endif

  integer, parameter :: many = 64
  character(len=*), parameter :: titles(*) = [character(len=40) :: &
    "Comm_rank", "Cart_shift", "Type_size", "Get_count", "Pack", "Iprobe", "Sendrecv", &
    "Sendrecv of a derived datatype", "Irecv, Isend and Waitall", "Startall and Waitall", &
    "Start 64 and Waitall", "Bcast", "Allreduce", "Iallreduce and Wait", "Alltoallv", &
    "Win_lock, Put and Win_unlock", "Make and free a communicator", &
    "Make, commit and free a datatype", "Make, set and free an info", "Comm_get_attr"]

  HANDLE(MPI_Comm) :: comm
  HANDLE(MPI_Datatype) :: pair
  HANDLE(MPI_Win) :: win
  HANDLE(MPI_Request) :: persistent(2)
#if INTERFACE == 3
  type(MPI_Status) :: status
#else
  integer :: status(MPI_STATUS_SIZE)
#endif
  integer, asynchronous :: sent(2) = 42, got(many), exposed(2)
  integer :: e

contains

  type(c_ptr) function case_title(index) bind(C)
    integer(c_int64_t), value :: index
    character(len=41, kind=c_char), save, target :: title

    case_title = c_null_ptr
    if (index >= size(titles)) return
    title = trim(titles(index + 1))//c_null_char
    case_title = c_loc(title)
  end function case_title

  subroutine make_fixture() bind(C)
    call MPI_Cart_create(MPI_COMM_SELF, 1, [1], [.true.], .false., comm, e)
    call MPI_Type_contiguous(2, MPI_INTEGER, pair, e)
    call MPI_Type_commit(pair, e)
    call MPI_Win_create(exposed, 8_MPI_ADDRESS_KIND, 4, MPI_INFO_NULL, comm, win, e)
    call MPI_Recv_init(got, 1, MPI_INTEGER, 0, 1, comm, persistent(1), e)
    call MPI_Send_init(sent, 1, MPI_INTEGER, 0, 1, comm, persistent(2), e)
    call MPI_Sendrecv(sent, 1, MPI_INTEGER, 0, 0, got, 1, MPI_INTEGER, 0, 0, comm, status, e)
  end subroutine make_fixture

  subroutine free_fixture() bind(C)
    call MPI_Request_free(persistent(1), e)
    call MPI_Request_free(persistent(2), e)
    call MPI_Win_free(win, e)
    call MPI_Type_free(pair, e)
    call MPI_Comm_free(comm, e)
  end subroutine free_fixture

  subroutine begin_case() bind(C)
    got = 0
  end subroutine begin_case

  subroutine end_case() bind(C)
    if (e /= MPI_SUCCESS) error stop "a call failed"
  end subroutine end_case

  subroutine run_case(index, turns) bind(C)
    integer(c_int64_t), value :: index, turns
    HANDLE(MPI_Request) :: requests(many)
    HANDLE(MPI_Comm) :: other
    HANDLE(MPI_Datatype) :: datatype
    HANDLE(MPI_Info) :: info
    integer(MPI_ADDRESS_KIND) :: attribute
    integer(c_int64_t) :: turn
    integer :: i, j
    logical :: flag

    do turn = 1, turns
      select case (index + 1)
      case (1)
        call MPI_Comm_rank(comm, i, e)
      case (2)
        call MPI_Cart_shift(comm, 0, 1, i, j, e)
      case (3)
        call MPI_Type_size(pair, i, e)
      case (4)
        call MPI_Get_count(status, MPI_INTEGER, i, e)
      case (5)
        i = 0
        call MPI_Pack(sent, 2, MPI_INTEGER, got, 64, i, comm, e)
      case (6)
        call MPI_Iprobe(0, 0, comm, flag, status, e)
      case (7)
        call MPI_Sendrecv(sent, 1, MPI_INTEGER, 0, 0, got, 1, MPI_INTEGER, 0, 0, comm, status, e)
      case (8)
        call MPI_Sendrecv(sent, 1, pair, 0, 0, got, 1, pair, 0, 0, comm, MPI_STATUS_IGNORE, e)
      case (9)
        call MPI_Irecv(got, 1, MPI_INTEGER, 0, 0, comm, requests(1), e)
        call MPI_Isend(sent, 1, MPI_INTEGER, 0, 0, comm, requests(2), e)
        call MPI_Waitall(2, requests, MPI_STATUSES_IGNORE, e)
      case (10)
        call MPI_Startall(2, persistent, e)
        call MPI_Waitall(2, persistent, MPI_STATUSES_IGNORE, e)
      case (11)
        do i = 1, many, 2
          call MPI_Irecv(got(i), 1, MPI_INTEGER, 0, 0, comm, requests(i), e)
          call MPI_Isend(sent, 1, MPI_INTEGER, 0, 0, comm, requests(i + 1), e)
        end do
        call MPI_Waitall(many, requests, MPI_STATUSES_IGNORE, e)
      case (12)
        call MPI_Bcast(got, 1, MPI_INTEGER, 0, comm, e)
      case (13)
        call MPI_Allreduce(sent, got, 1, MPI_INTEGER, MPI_SUM, comm, e)
      case (14)
        call MPI_Iallreduce(sent, got, 1, MPI_INTEGER, MPI_SUM, comm, requests(1), e)
        call MPI_Wait(requests(1), MPI_STATUS_IGNORE, e)
      case (15)
        call MPI_Alltoallv(sent, [1], [0], MPI_INTEGER, got, [1], [0], MPI_INTEGER, comm, e)
      case (16)
        call MPI_Win_lock(MPI_LOCK_SHARED, 0, 0, win, e)
        call MPI_Put(sent, 1, MPI_INTEGER, 0, 0_MPI_ADDRESS_KIND, 1, MPI_INTEGER, win, e)
        call MPI_Win_unlock(0, win, e)
      case (17)
        call MPI_Comm_dup(comm, other, e)
        call MPI_Comm_free(other, e)
      case (18)
        call MPI_Type_vector(2, 1, 2, MPI_INTEGER, datatype, e)
        call MPI_Type_commit(datatype, e)
        call MPI_Type_free(datatype, e)
      case (19)
        call MPI_Info_create(info, e)
        call MPI_Info_set(info, "key", "value", e)
        call MPI_Info_free(info, e)
      case default
        call MPI_Comm_get_attr(MPI_COMM_WORLD, MPI_TAG_UB, attribute, flag, e)
      end select
    end do
  end subroutine run_case

end module cases
