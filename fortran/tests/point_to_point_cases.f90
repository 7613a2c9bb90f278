!> Sends and receives around a ring, in every mode.
module point_to_point_cases
  use, intrinsic :: iso_fortran_env, only: int32, int64, real64
  use checks, only: check, comm, ierror, next, previous, rank, ranks, refused
  use mpishim
  implicit none(type, external)
  private
  public :: run_point_to_point_cases

  type :: particle
    integer :: id
    real(real64) :: y
  end type particle

contains

  subroutine run_point_to_point_cases()
    call mpishim_bsend_attach(24, 1)
    call every_mode(MPISHIM_MODE_STANDARD)
    call every_mode(MPISHIM_MODE_SYNCHRONOUS)
    call every_mode(MPISHIM_MODE_BUFFERED)
    call every_mode(MPISHIM_MODE_READY)
    call mpishim_bsend_detach()
    call wildcards_and_scalars()
    call persistent()
    call pending()
    call wrong_arguments()
  end subroutine run_point_to_point_cases

  !> Blocking and not, between components: a temporary would be gone before the wait.
  subroutine every_mode(mode)
    integer(kind(MPISHIM_MODE_READY)), intent(in) :: mode
    type(particle), asynchronous, target :: sent(3), got(4)
    type(mpishim_buffer) :: sent_y, got_y
    type(mpishim_transfer) :: transfers(2)
    type(mpishim_status) :: statuses(2)
    integer :: round

    call mpishim_buffer_from_array(sent, sent_y, first=sent(1)%y)
    call mpishim_buffer_from_array(got, got_y, first=got(1)%y)
    do round = 1, 2
      sent%y = rank + round*[10, 20, 30]
      got = particle(7, -1)
      call mpishim_recv(comm, got_y, previous, round, transfer=transfers(1))
      call mpishim_barrier(comm)
      if (round == 1) call mpishim_send(comm, sent%y, next, round, mode=mode)
      if (round == 2) call mpishim_send(comm, sent_y, next, round, transfers(2), mode=mode)
      call mpishim_wait_all(transfers, statuses)
      call check(all(got%y == [previous + round*[10, 20, 30], -1]) .and. all(got%id == 7), "a mode")
      call check(statuses(1)%source == previous .and. statuses(1)%tag == round .and. &
                 statuses(1)%count == 3 .and. all(transfers%id == 0), "its status")
    end do
  end subroutine every_mode

  subroutine wildcards_and_scalars()
    type(mpishim_status) :: status
    type(mpishim_transfer) :: transfer
    character(len=5) :: words(3)
    integer(int64) :: wide_error
    integer :: number, a(2, 3)

    call mpishim_barrier(comm)
    call mpishim_send(comm, rank, int(next, int64), 77_int32, transfer, ierror=wide_error)
    call mpishim_recv(comm, number, MPISHIM_ANY_SOURCE, MPISHIM_ANY_TAG, status)
    call mpishim_wait(transfer)
    call check(number == previous .and. wide_error == MPISHIM_OK, "a scalar")
    call check(status%source == previous .and. status%tag == 77 .and. status%count == 1, &
               "wildcards")
    call mpishim_barrier(comm)

    call mpishim_send(comm, number, MPISHIM_PROC_NULL, 0)
    call mpishim_recv(comm, number, MPISHIM_PROC_NULL, 0, status)
    call check(number == previous .and. status%source == MPISHIM_PROC_NULL .and. &
               status%count == 0, "no peer")

    words = "-----"
    call mpishim_sendrecv(comm, "helloworld", next, 0, words(::2), previous, 0, status)
    call check(all(words == ["hello", "-----", "world"]) .and. status%count == 10, "strings")

    a = rank
    call mpishim_sendrecv(comm, dest=next, send_tag=1, recv=a(2, :), source=previous, recv_tag=1)
    call check(all(a(1, :) == rank .and. a(2, :) == previous), "replacing")
  end subroutine wildcards_and_scalars

  subroutine persistent()
    integer, target, asynchronous :: sent(6), got(6)
    type(mpishim_buffer) :: prepared
    type(mpishim_transfer) :: transfers(3)
    integer :: round

    got = -1
    call mpishim_buffer_from_array(got(2::2), prepared)
    call mpishim_recv(comm, prepared, previous, 5, transfer=transfers(1), &
                      mode=MPISHIM_MODE_PERSISTENT)
    call mpishim_send(comm, sent(::2), next, 5, transfers(3), &
                      mode=MPISHIM_MODE_SYNCHRONOUS + MPISHIM_MODE_PERSISTENT)
    do round = 1, 3
      sent = 10*round + rank
      call mpishim_start(transfers(1))
      call mpishim_start(transfers(3))
      call mpishim_wait_all(transfers(::2))
      call check(all(got(2::2) == 10*round + previous .and. got(::2) == -1), "a persistent round")
    end do
    call mpishim_transfer_free(transfers(1))
    call mpishim_transfer_free(transfers(3))
    call check(all(transfers%id == 0), "freed transfers")
  end subroutine persistent

  subroutine pending()
    integer, asynchronous :: got
    type(mpishim_transfer) :: transfers(2)
    type(mpishim_status) :: status, too_few(1)
    logical :: done

    call mpishim_recv(comm, got, rank, 8, transfer=transfers(1))
    call mpishim_test(transfers(1), done)
    call check(.not. done, "nothing has been sent")
    call mpishim_transfer_free(transfers(1), ierror=ierror)
    call refused(MPISHIM_ERR_PENDING, "freeing an active transfer")
    call mpishim_wait_all(transfers, too_few, ierror=ierror)
    call refused(MPISHIM_ERR_COUNT, "too few statuses", "1 elements for 2 transfers")
    call mpishim_send(comm, 88, rank, 8)
    do while (.not. done)
      call mpishim_test(transfers(1), done, status)
    end do
    call check(got == 88 .and. status%tag == 8 .and. transfers(1)%id == 0, "testing")

    call mpishim_recv(comm, got, rank, 9, transfer=transfers(1))
    call mpishim_cancel(transfers(1))
    call mpishim_wait(transfers(1), status)
    call check(status%cancelled /= 0 .and. got == 88, "cancelling")
  end subroutine pending

  subroutine wrong_arguments()
    integer, asynchronous :: a(4), b(2)
    type(mpishim_transfer) :: transfer

    a = 0
    call mpishim_send(comm, a, ranks, 0, ierror=ierror)
    call refused(MPISHIM_ERR_RANK, "a rank past the last")
    call mpishim_send(comm, a, next, -9, ierror=ierror)
    call refused(MPISHIM_ERR_TAG, "a negative tag")
    call mpishim_send(comm, a, next, 2_int64**32, ierror=ierror)
    call refused(MPISHIM_ERR_RANGE, "a tag that would wrap to 0", "tag is 4294967296")
    call mpishim_send(comm, a, 0.0, 0, ierror=ierror)
    call refused(MPISHIM_ERR_ARGUMENT, "a real rank", "dest must be a scalar integer")
    call mpishim_recv(comm, a, [0, 1], 0, ierror=ierror)
    call refused(MPISHIM_ERR_ARGUMENT, "an array of ranks", "source must be a scalar integer")

    call mpishim_send(comm, a, next, 3, transfer)
    call mpishim_recv(comm, b, previous, 3, ierror=ierror)
    call check(mpishim_last_error_class() == MPISHIM_CLASS_TRUNCATE, "the class of a truncation")
    call refused(MPISHIM_ERR_MPI, "a message that is too long")
    call mpishim_wait(transfer, ierror=ierror)
  end subroutine wrong_arguments

end module point_to_point_cases
