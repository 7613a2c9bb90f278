!> Point-to-point transfers and collectives. The bodies of the interfaces are in transfers.c.
!>
!> `data`, `send` and `recv` are as `data` in mpishim_buffers. One that is written has no intent, so
!> that it can be a type(mpishim_buffer) which the caller holds as intent(in). They are asynchronous
!> in blocking calls too, which makes a vector subscript an error where it would crash gfortran.
module mpishim_transfers
  use, intrinsic :: iso_c_binding, only: c_int32_t, c_int64_t, c_size_t
  use mpishim_arguments, only: decimal, finish, give_flag, refuse, take
  use mpishim_constants, only: MPISHIM_ERR_COUNT, MPISHIM_OK
  use mpishim_raw, only: raw_barrier, raw_bsend_attach, raw_bsend_detach, raw_cancel, raw_start, &
    raw_test, raw_transfer_free, raw_wait, raw_wait_all
  use mpishim_types, only: mpishim_handle, mpishim_status
  implicit none(type, external)
  private
  public :: mpishim_send, mpishim_recv, mpishim_sendrecv, mpishim_bsend_attach, mpishim_bsend_detach
  public :: mpishim_start, mpishim_cancel, mpishim_test, mpishim_wait, mpishim_wait_all
  public :: mpishim_transfer_free, mpishim_barrier, mpishim_broadcast, mpishim_allreduce
  public :: mpishim_alltoall, mpishim_alltoallv, mpishim_alltoallw

  !> A non-blocking or persistent transfer. `id` is 0 before it begins and after it is finished.
  type, bind(C), public :: mpishim_transfer
    integer(c_int64_t) :: id = 0
  end type mpishim_transfer

  interface
    !> Sends `data`, without blocking if `transfer` is present. `mode` is one of MPISHIM_MODE_*, to
    !> which MPISHIM_MODE_PERSISTENT may be added.
    subroutine mpishim_send(comm, data, dest, tag, transfer, mode, ierror) &
      bind(C, name="mpishim_fortran_send")
      import :: mpishim_handle, mpishim_transfer
      implicit none(type, external)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), target, asynchronous :: data(..)
      type(*), intent(in) :: dest(..), tag(..)
      type(mpishim_transfer), intent(inout), optional :: transfer
      type(*), intent(in), optional :: mode(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_send

    !> Receives into `data`, without blocking if `transfer` is present.
    subroutine mpishim_recv(comm, data, source, tag, status, transfer, mode, ierror) &
      bind(C, name="mpishim_fortran_recv")
      import :: mpishim_handle, mpishim_status, mpishim_transfer
      implicit none(type, external)
      type(mpishim_handle), intent(in) :: comm
      ! allow(missing-intent)
      type(*), target, asynchronous :: data(..)
      type(*), intent(in) :: source(..), tag(..)
      type(mpishim_status), intent(inout), optional :: status
      type(mpishim_transfer), intent(inout), optional :: transfer
      type(*), intent(in), optional :: mode(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_recv

    !> Sends and receives at once. With no `send`, sends `recv` and replaces it.
    subroutine mpishim_sendrecv(comm, send, dest, send_tag, recv, source, recv_tag, status, &
                                ierror) bind(C, name="mpishim_fortran_sendrecv")
      import :: mpishim_handle, mpishim_status
      implicit none(type, external)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), asynchronous, optional :: send(..)
      type(*), intent(in) :: dest(..), send_tag(..), source(..), recv_tag(..)
      ! allow(missing-intent)
      type(*), asynchronous :: recv(..)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_sendrecv

    !> Copies `data` from `root` to every other rank.
    subroutine mpishim_broadcast(comm, data, root, ierror) bind(C, name="mpishim_fortran_broadcast")
      import :: mpishim_handle
      implicit none(type, external)
      type(mpishim_handle), intent(in) :: comm
      ! allow(missing-intent)
      type(*), asynchronous :: data(..)
      type(*), intent(in) :: root(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_broadcast

    !> Reduces with MPISHIM_SUM or the like; in place when `send` is absent or MPI_IN_PLACE.
    subroutine mpishim_allreduce(comm, send, recv, op, ierror) &
      bind(C, name="mpishim_fortran_allreduce")
      import :: mpishim_handle
      implicit none(type, external)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), asynchronous, optional :: send(..)
      ! allow(missing-intent)
      type(*), asynchronous :: recv(..)
      type(*), intent(in) :: op(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_allreduce

    !> Sends an equal share of `send` to each rank.
    subroutine mpishim_alltoall(comm, send, recv, ierror) bind(C, name="mpishim_fortran_alltoall")
      import :: mpishim_handle
      implicit none(type, external)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), asynchronous :: send(..)
      ! allow(missing-intent)
      type(*), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_alltoall

    !> The same with a count and a displacement, in elements from 0, for each rank.
    subroutine mpishim_alltoallv(comm, send, send_counts, send_displacements, &
                                 recv, recv_counts, recv_displacements, ierror) &
      bind(C, name="mpishim_fortran_alltoallv")
      import :: mpishim_handle
      implicit none(type, external)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), asynchronous :: send(..)
      type(*), intent(in) :: send_counts(:), send_displacements(:)
      ! allow(missing-intent)
      type(*), asynchronous :: recv(..)
      type(*), intent(in) :: recv_counts(:), recv_displacements(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_alltoallv

    !> The same on contiguous memory, with a datatype for each rank and displacements in bytes.
    subroutine mpishim_alltoallw(comm, send, send_counts, send_displacements, send_datatypes, &
                                 recv, recv_counts, recv_displacements, recv_datatypes, ierror) &
      bind(C, name="mpishim_fortran_alltoallw")
      import :: mpishim_handle
      implicit none(type, external)
      type(mpishim_handle), intent(in) :: comm, send_datatypes(:), recv_datatypes(:)
      type(*), intent(in), asynchronous :: send(..)
      type(*), intent(in) :: send_counts(:), send_displacements(:)
      ! allow(missing-intent)
      type(*), asynchronous :: recv(..)
      type(*), intent(in) :: recv_counts(:), recv_displacements(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_alltoallw
  end interface

contains

  !> Makes room for buffered sends: `nbytes` of data in `messages` messages.
  subroutine mpishim_bsend_attach(nbytes, messages, ierror)
    class(*), intent(in) :: nbytes, messages
    class(*), intent(inout), optional :: ierror
    integer(c_int32_t) :: code
    integer(c_int64_t) :: length, number

    code = MPISHIM_OK
    call take(nbytes, "nbytes", length, code)
    call take(messages, "messages", number, code)
    if (code == MPISHIM_OK) code = raw_bsend_attach(length, number)
    call finish(code, "mpishim_bsend_attach", ierror)
  end subroutine mpishim_bsend_attach

  !> Waits for the buffered sends, and frees that room.
  subroutine mpishim_bsend_detach(ierror)
    class(*), intent(inout), optional :: ierror

    call finish(raw_bsend_detach(), "mpishim_bsend_detach", ierror)
  end subroutine mpishim_bsend_detach

  !> Starts a persistent transfer.
  subroutine mpishim_start(transfer, ierror)
    type(mpishim_transfer), intent(in) :: transfer
    class(*), intent(inout), optional :: ierror

    call finish(raw_start(transfer%id), "mpishim_start", ierror)
  end subroutine mpishim_start

  !> Asks MPI to cancel a transfer, which must still be waited for.
  subroutine mpishim_cancel(transfer, ierror)
    type(mpishim_transfer), intent(in) :: transfer
    class(*), intent(inout), optional :: ierror

    call finish(raw_cancel(transfer%id), "mpishim_cancel", ierror)
  end subroutine mpishim_cancel

  !> Finishes a transfer if it is complete, and sets the logical `done`.
  subroutine mpishim_test(transfer, done, status, ierror)
    type(mpishim_transfer), intent(inout) :: transfer
    class(*), intent(inout) :: done
    type(mpishim_status), intent(inout), optional :: status
    class(*), intent(inout), optional :: ierror
    integer(c_int32_t) :: code, answer

    code = raw_test(transfer%id, answer, status)
    call give_flag(answer, "done", done, code)
    call finish(code, "mpishim_test", ierror)
  end subroutine mpishim_test

  !> Waits for a transfer and finishes it.
  subroutine mpishim_wait(transfer, status, ierror)
    type(mpishim_transfer), intent(inout) :: transfer
    type(mpishim_status), intent(inout), optional :: status
    class(*), intent(inout), optional :: ierror

    call finish(raw_wait(transfer%id, status), "mpishim_wait", ierror)
  end subroutine mpishim_wait

  !> Waits for every transfer. `statuses` needs at least as many elements.
  subroutine mpishim_wait_all(transfers, statuses, ierror)
    type(mpishim_transfer), intent(inout) :: transfers(:)
    type(mpishim_status), intent(inout), optional :: statuses(:)
    class(*), intent(inout), optional :: ierror
    integer(c_int32_t) :: code
    integer(c_int64_t) :: ids(size(transfers))

    code = MPISHIM_OK
    ids = transfers%id
    if (.not. present(statuses)) then
      code = raw_wait_all(size(ids, kind=c_size_t), ids)
    else if (size(statuses) >= size(ids)) then
      code = raw_wait_all(size(ids, kind=c_size_t), ids, statuses)
    else
      call refuse(MPISHIM_ERR_COUNT, "statuses has "// &
                  trim(decimal(size(statuses, kind=c_int64_t)))//" elements for "// &
                  trim(decimal(size(ids, kind=c_int64_t)))//" transfers; give one for each", code)
    end if
    transfers%id = ids
    call finish(code, "mpishim_wait_all", ierror)
  end subroutine mpishim_wait_all

  !> Frees a persistent transfer that is not active.
  subroutine mpishim_transfer_free(transfer, ierror)
    type(mpishim_transfer), intent(inout) :: transfer
    class(*), intent(inout), optional :: ierror

    call finish(raw_transfer_free(transfer%id), "mpishim_transfer_free", ierror)
  end subroutine mpishim_transfer_free

  !> Waits for every rank.
  subroutine mpishim_barrier(comm, ierror)
    type(mpishim_handle), intent(in) :: comm
    class(*), intent(inout), optional :: ierror

    call finish(raw_barrier(comm), "mpishim_barrier", ierror)
  end subroutine mpishim_barrier

end module mpishim_transfers
