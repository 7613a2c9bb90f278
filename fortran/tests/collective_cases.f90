!> Each collective, on strided arrays with guards.
module collective_cases
  use, intrinsic :: iso_fortran_env, only: int32, int64, real64, real128
  use checks, only: check, comm, ierror, predefined, rank, ranks, refused
  use mpishim
  implicit none(type, external)
  private
  public :: run_collective_cases

contains

  subroutine run_collective_cases()
    call broadcast_and_reduce()
    call equal_shares()
    call unequal_shares()
    call shares_with_datatypes()
    call gathers()
    call other_reductions()
    call pending_collectives()
    call derived_types()
    call units()
    call unallocated()
  end subroutine run_collective_cases

  subroutine broadcast_and_reduce()
    real(real64), target :: a(2, 3), total(3)
    complex(real64) :: z
    type(mpishim_buffer) :: prepared

    a = rank
    call mpishim_broadcast(comm, a(1, :), ranks - 1)
    call check(all(a(1, :) == ranks - 1 .and. a(2, :) == rank), "broadcast")

    a(2, :) = (rank + 1)*[1, 2, 3]
    call mpishim_allreduce(comm, a(2, :), total(3:1:-1), MPISHIM_SUM)
    call check(all(total == ranks*(ranks + 1)/2*[3, 2, 1]), "a sum")
    call mpishim_buffer_from_array(total, prepared)
    call mpishim_allreduce(comm, a(2, :), prepared, MPISHIM_MIN)
    call check(all(total == [1, 2, 3]), "a minimum into a prepared buffer")
    call mpishim_allreduce(comm, recv=a(2, :), op=MPISHIM_MAX)
    call check(all(a(1, :) == ranks - 1 .and. a(2, :) == ranks*[1, 2, 3]), "a maximum in place")

    z = 0
    call mpishim_allreduce(comm, recv=z, op=MPISHIM_MAX, ierror=ierror)
    call refused(MPISHIM_ERR_OP, "the greatest complex number")
    call mpishim_allreduce(comm, a(2, :2), total, MPISHIM_SUM, ierror=ierror)
    call refused(MPISHIM_ERR_COUNT, "two lengths")
  end subroutine broadcast_and_reduce

  subroutine gathers()
    integer :: got(2, ranks), own(2, rank), ragged(ranks*(ranks - 1)/2), counts(ranks), one, i, j
    type(mpishim_handle) :: nothing
    character(len=40) :: word, letters

    word = "abcdefgh"
    got = -1
    if (rank == 0) then
      call mpishim_gather(comm, 10*rank, got(2, :), 0)
      call check(all([got] == [(-1, 10*i, i=0, ranks - 1)]), "gather")
      call mpishim_scatter(comm, got(2, :), MPISHIM_IN_PLACE, 0)
    else
      call mpishim_gather(comm, 10*rank, nothing, 0)
      call mpishim_scatter(comm, nothing, one, 0)
      call check(one == 10*rank, "scatter")
    end if

    counts = [(i, i=0, ranks - 1)]
    own = rank
    call mpishim_allgatherv(comm, own(1, :), ragged, counts)
    call check(all(ragged == [((i, j=1, i), i=0, ranks - 1)]), "allgatherv")
    call mpishim_scatterv(comm, -ragged, own(2, :), counts, root=0)
    call check(all(own(1, :) == rank .and. own(2, :) == -rank), "scatterv")
    if (rank == 0) then
      call mpishim_gatherv(comm, own(2, :), ragged, counts, [(i*(i - 1)/2, i=0, ranks - 1)], 0)
      call check(all(ragged == [((-i, j=1, i), i=0, ranks - 1)]), "gatherv")
    else
      call mpishim_gatherv(comm, own(2, :), nothing, [0.0], root=0)
    end if
    call mpishim_allgatherv(comm, word(2:1 + rank), letters(:size(ragged)), counts, &
                            unit=MPISHIM_UNIT_BYTES)
    call check(letters(:min(3, size(ragged))) == "bbc"(:min(3, size(ragged))), "substrings")
    call mpishim_gatherv(comm, own(2, :), ragged, real(counts), root=rank, ierror=ierror)
    call refused(MPISHIM_ERR_ARGUMENT, "real counts at the root", "must be integers")
  end subroutine gathers

  subroutine other_reductions()
    real(real128), parameter :: tiny_part = 2.0_real128**(-100)
    real(real128) :: fine(2), total(2)
    real(real64) :: best(2)
    integer :: sums(2), i

    call mpishim_scan(comm, rank + 1, sums(1), MPISHIM_SUM)
    sums(2) = 0
    call mpishim_exscan(comm, rank + 1, sums(2), MPISHIM_SUM)
    call check(all(sums == [rank + 2, rank]*(rank + 1)/2), "scans")
    call mpishim_reduce_scatter_block(comm, [(i, i=1, 2*ranks)], sums, MPISHIM_SUM)
    call check(all(sums == ranks*(2*rank + [1, 2])), "equal shares of a sum")
    call mpishim_reduce_scatter(comm, [(i, i=1, ranks)], sums(2:), [(1, i=1, ranks)], MPISHIM_MAX)
    call check(sums(2) == rank + 1, "counted shares of a maximum")

    best = [real(real64) :: -rank, rank]
    call mpishim_allreduce(comm, recv=best, op=MPISHIM_MINLOC)
    call check(all(best == [1 - ranks, ranks - 1]), "minloc")

    fine = [1 + tiny_part, -tiny_part*rank]
    call mpishim_allreduce(comm, fine, total, MPISHIM_SUM)
    call check(all(total == [ranks*fine(1), -tiny_part*(ranks*(ranks - 1)/2)]), "a 16-byte sum")
    call mpishim_allreduce(comm, fine, total, MPISHIM_PROD)
    call check(total(1) == 1 + ranks*tiny_part, "a 16-byte product")
    call mpishim_allreduce(comm, fine, total, MPISHIM_MAX)
    call check(all(total == [fine(1), 0*tiny_part]), "a 16-byte maximum")
    call mpishim_reduce(comm, fine, total, MPISHIM_MIN, 0)
    call check(rank > 0 .or. total(2) == tiny_part*(1 - ranks), "a 16-byte minimum")
  end subroutine other_reductions

  subroutine pending_collectives()
    integer, asynchronous, target :: own, got(2, ranks), total
    type(mpishim_transfer) :: transfers(3)
    type(mpishim_status) :: status
    integer :: seen, position, i
    logical :: done

    own = rank
    got = -1
    call mpishim_iallgather(comm, own, got(1, :), transfers(1))
    call mpishim_iallreduce(comm, own, total, MPISHIM_MAX, transfers(2))
    call mpishim_ibarrier(comm, transfers(3))
    seen = 0
    do i = 1, 3
      call mpishim_wait_any(transfers, position)
      seen = ibset(seen, position)
    end do
    call mpishim_wait_all(transfers(:0))
    call mpishim_wait_any(transfers(:0), position)
    call check(position == MPISHIM_UNDEFINED, "an empty list of transfers")
    call mpishim_test_any(transfers, position, done)
    call check(seen == 14 .and. done .and. position == MPISHIM_UNDEFINED, "wait_any")
    call check(all([got] == [(i, -1, i=0, ranks - 1)]) .and. total == ranks - 1, "iallgather")

    call mpishim_iprobe(comm, rank, 3, MPISHIM_ELEMENT_BYTE, done)
    call check(.not. done, "a probe for nothing")
    call mpishim_send(comm, got(1, :), rank, 3, transfer=transfers(1))
    call mpishim_probe(comm, MPISHIM_ANY_SOURCE, 3, MPISHIM_ELEMENT_INT8, status)
    call check(status%source == rank .and. status%count == ranks*storage_size(own)/8, "a probe")
    call mpishim_recv(comm, got(2, :), rank, 3, transfer=transfers(3))
    done = .false.
    do while (.not. done)
      call mpishim_test_all(transfers, done)
    end do
    call check(all(got(1, :) == got(2, :) .and. all(transfers%id == 0)), "test_all")
  end subroutine pending_collectives

  subroutine derived_types()
    type :: particle
      real(real64) :: at(3)
      integer(int32) :: id
    end type particle
    type(particle), asynchronous, target :: own(1), swarm(2, ranks)
    type(mpishim_transfer) :: transfer
    integer :: i

    own = particle(0.5_real64*rank, int(rank, int32))
    swarm = particle(0, -1)
    call mpishim_allgather(comm, own, swarm(2, ranks:1:-1))
    call check(all(swarm(1, :)%id == -1), "between records")
    call check(all(swarm(2, :)%id == [(ranks - i, i=1, ranks)]), "records")
    call mpishim_iallgather(comm, own, swarm(1, :), transfer)
    call mpishim_wait(transfer)
    call check(all(swarm(1, :)%at(3) == [(0.5_real64*i, i=0, ranks - 1)]), "pending records")
    call mpishim_allreduce(comm, recv=own, op=MPISHIM_SUM, ierror=ierror)
    call refused(MPISHIM_ERR_OP, "a sum of records")
  end subroutine derived_types

  !> Each list of counts, over elements that the library sees as bytes.
  subroutine units()
    type :: point
      integer(int32) :: x, y
    end type point
    type(point), target :: own(2), every(ranks), pairs(2, ranks)
    type(mpishim_buffer) :: buffer
    type(mpishim_transfer) :: transfer
    character(len=2) :: name(1), names(ranks)
    integer(int32) :: numbers(ranks)
    integer :: ones(ranks), places(ranks), count, nbytes, i

    ones = 1
    places = [(ranks - i, i=1, ranks)]
    own = point(int(rank, int32), 7)
    name = achar(65 + rank)//"!"
    call mpishim_allgatherv(comm, own(:1), every, ones, ierror=ierror)
    call refused(MPISHIM_ERR_COUNT, "counts of a derived type", "unit=MPISHIM_UNIT_ELEMENTS")
    call mpishim_allgatherv(comm, name, names, ones, ierror=ierror)
    call refused(MPISHIM_ERR_COUNT, "counts of strings", "unit=")
    call mpishim_iallgatherv(comm, own(:1), every, ones, transfer=transfer, ierror=ierror)
    call refused(MPISHIM_ERR_COUNT, "the same without blocking", "unit=")
    call mpishim_gatherv(comm, own(:1), every, ones, root=rank, ierror=ierror)
    call refused(MPISHIM_ERR_COUNT, "the same in gatherv", "recv is of a derived type")
    call mpishim_scatterv(comm, every, own(:1), ones, root=rank, ierror=ierror)
    call refused(MPISHIM_ERR_COUNT, "the same in scatterv", "send is of a derived type")
    call mpishim_alltoallv(comm, every, ones, places, pairs, ones, places, ierror=ierror)
    call refused(MPISHIM_ERR_COUNT, "the same in alltoallv", "unit=")
    call mpishim_reduce_scatter(comm, every, own(:1), ones, MPISHIM_BOR, ierror=ierror)
    call refused(MPISHIM_ERR_COUNT, "the same in reduce_scatter", "unit=")
    call mpishim_buffer_section(every, 1, 0, buffer, ierror=ierror)
    call refused(MPISHIM_ERR_COUNT, "the same in a section", "unit=")
    call mpishim_buffer_from_array(every, buffer)
    call mpishim_allgatherv(comm, own(:1), buffer, ones, unit=MPISHIM_UNIT_ELEMENTS, ierror=ierror)
    call refused(MPISHIM_ERR_COUNT, "elements of a buffer of bytes", "unit=MPISHIM_UNIT_BYTES")

    call mpishim_allgatherv(comm, own(:1), buffer, 8*ones, unit=MPISHIM_UNIT_BYTES)
    call check(all(every%x == ranks - 1 - places .and. every%y == 7), "counts in bytes")
    call mpishim_allgatherv(comm, name, names, ones, places, unit=MPISHIM_UNIT_ELEMENTS)
    call check(all(names == achar(65 + places)//"!"), "counts in strings")
    pairs = point(-1, -1)
    call mpishim_alltoallv(comm, every, ones, places, pairs, ones, 2*places + 1, &
                           unit=MPISHIM_UNIT_ELEMENTS)
    call check(all(pairs(1, :)%y == -1 .and. pairs(2, :)%x == places(rank + 1)), "in elements")
    call mpishim_scatterv(comm, every, own(2:), ones, places, 0, unit=MPISHIM_UNIT_ELEMENTS)
    call check(own(2)%x == places(rank + 1) .and. own(2)%y == 7, "scatterv in elements")
    every%y = 0
    call mpishim_igatherv(comm, own(2:), every, ones, places, 0, transfer, &
                          unit=MPISHIM_UNIT_ELEMENTS)
    call mpishim_wait(transfer)
    call check(rank > 0 .or. all(every%y == 7), "igatherv in elements")
    every%y = int(2**rank, int32)
    call mpishim_reduce_scatter(comm, every, own(:1), ones, MPISHIM_BOR, unit=MPISHIM_UNIT_ELEMENTS)
    call check(own(1)%x == rank .and. own(1)%y == 2**ranks - 1, "reduce_scatter in elements")
    call mpishim_buffer_section(pairs, MPISHIM_COUNT_REST, 1, buffer, unit=MPISHIM_UNIT_ELEMENTS)
    call mpishim_buffer_size(buffer, count, nbytes)
    call check(nbytes == 16*ranks - 8, "a section in elements")
    call mpishim_buffer_section(pairs, 1, 0, buffer, predefined(MPISHIM_INT32_T), ierror, &
                                unit=MPISHIM_UNIT_BYTES)
    call refused(MPISHIM_ERR_ARGUMENT, "two units", "leave out unit")
    call mpishim_buffer_section(pairs, 2_int64**61, 0, buffer, ierror=ierror, &
                                unit=MPISHIM_UNIT_ELEMENTS)
    call refused(MPISHIM_ERR_COUNT, "a count whose bytes wrap to 0", "fewer than")

    call mpishim_allgatherv(comm, own(1)%x, numbers, 4*ones, 4*places, unit=MPISHIM_UNIT_BYTES)
    call check(all(numbers == places), "numbers counted in bytes")
    call mpishim_allgatherv(comm, own(1)%x, numbers, ones, unit=MPISHIM_UNIT_BYTES, ierror=ierror)
    call refused(MPISHIM_ERR_COUNT, "a part of a number", "inside an element")
  end subroutine units

  !> Where its argument is not optional, it must not pass for an absent one.
  subroutine unallocated()
    integer, allocatable, target :: never(:), freed(:), scalar
    integer, target :: got(ranks), ones(ranks)
    type(mpishim_transfer) :: transfer

    allocate (freed(1))
    deallocate (freed)
    got = 0
    ones = 1
    call mpishim_allgather(comm, never, got, ierror=ierror)
    call refused(MPISHIM_ERR_NULL_POINTER, "an unallocated send", "send is not allocated")
    call mpishim_scan(comm, freed, got, MPISHIM_SUM, ierror=ierror)
    call refused(MPISHIM_ERR_NULL_POINTER, "a deallocated send", "send is not allocated")
    call mpishim_ialltoall(comm, never, got, transfer, ierror=ierror)
    call refused(MPISHIM_ERR_NULL_POINTER, "the same without blocking", "send is not allocated")
    call mpishim_scatter(comm, got, freed, rank, ierror=ierror)
    call refused(MPISHIM_ERR_NULL_POINTER, "an unallocated recv", "recv is not allocated")
    call mpishim_send(comm, never, MPISHIM_PROC_NULL, 0, ierror=ierror)
    call refused(MPISHIM_ERR_NULL_POINTER, "unallocated data", "data is not allocated")
    call mpishim_alltoallv(comm, ones, ones, never, got, ones, never, ierror=ierror)
    call refused(MPISHIM_ERR_NULL_POINTER, "unallocated displacements", "not allocated")
    call mpishim_broadcast(comm, got, scalar, ierror=ierror)
    call refused(MPISHIM_ERR_NULL_POINTER, "an unallocated root", "root is not allocated")

    if (rank == 0) call mpishim_gatherv(comm, rank + 1, got, ones, root=0)
    if (rank > 0) call mpishim_gatherv(comm, rank + 1, never, freed, root=0)
    call check(rank > 0 .or. got(ranks) == ranks, "what only the root uses")
  end subroutine unallocated

  subroutine equal_shares()
    integer :: sent(2, ranks), got(3, ranks), i

    sent = reshape([(100*rank + i, -rank, i=0, ranks - 1)], shape(sent))
    got = 7
    call mpishim_alltoall(comm, sent, got(:2, :))
    call check(all([got] == [(100*i + rank, -i, 7, i=0, ranks - 1)]), "alltoall")

    call mpishim_allgather(comm, [rank, 5], got(3:1:-2, :))
    call check(all([got] == [(5, -i, i, i=0, ranks - 1)]), "allgather")
    got(2, rank + 1) = 9*rank
    call mpishim_allgather(comm, MPISHIM_IN_PLACE, got(2, :))
    call check(all([got] == [(5, 9*i, i, i=0, ranks - 1)]), "allgather in place")
  end subroutine equal_shares

  !> Rank r gets r elements from everyone. The lists differ in width, and one has a stride.
  subroutine unequal_shares()
    integer(int32) :: send_counts(2, ranks)
    integer(int64) :: places(ranks)
    integer :: sent(ranks, ranks), got(ranks, ranks), want(ranks, ranks), recv_counts(ranks), i

    sent = reshape([(100*rank + i, i=1, ranks**2)], shape(sent))
    send_counts(1, :) = int([(i, i=0, ranks - 1)], int32)
    recv_counts = rank
    places = [(i*ranks, i=0, ranks - 1)]
    got = -1
    want = -1
    do i = 0, ranks - 1
      want(:rank, ranks - i) = sent(:rank, rank + 1) + 100*(i - rank)
    end do
    call mpishim_alltoallv(comm, sent, send_counts(1, :), places, &
                           got, recv_counts, places(ranks:1:-1))
    call check(all(got == want), "alltoallv")

    call mpishim_alltoallv(comm, sent, recv_counts, places, got, recv_counts, places(2:), &
                           ierror=ierror)
    call refused(MPISHIM_ERR_COUNT, "a short list", "recv_displacements has")
    call mpishim_allgatherv(comm, sent, got, spread(0, 1, 1000), spread(0, 1, 1000), ierror=ierror)
    call refused(MPISHIM_ERR_COUNT, "lists too long for the room on the stack", "1000")
    call mpishim_alltoallv(comm, sent, real(places), places, got, recv_counts, places, &
                           ierror=ierror)
    call refused(MPISHIM_ERR_ARGUMENT, "real counts", "send_counts")
    recv_counts = ranks + 1
    call mpishim_alltoallv(comm, sent, recv_counts, places, got, recv_counts, places, ierror=ierror)
    call refused(MPISHIM_ERR_COUNT, "a block past the end")
  end subroutine unequal_shares

  !> Even ranks get two 4-byte integers and odd ranks one of 8 bytes.
  subroutine shares_with_datatypes()
    type(mpishim_handle) :: to(ranks), from(ranks)
    integer(int64) :: sent(ranks), got(2, ranks)
    integer :: counts(ranks), places(ranks), i

    sent = [(2_int64**40*rank + i, i=0, ranks - 1)]
    to(1::2) = predefined(MPISHIM_INT32_T)
    to(2::2) = predefined(MPISHIM_INT64_T)
    from = to(rank + 1)
    counts = [(2 - mod(i, 2), i=0, ranks - 1)]
    places = [(8*i, i=0, ranks - 1)]
    got = -1
    call mpishim_alltoallw(comm, sent, counts, places, to, &
                           got, spread(counts(rank + 1), 1, ranks), 2*places, from)
    call check(all([got] == [(2_int64**40*i + rank, -1_int64, i=0, ranks - 1)]), "alltoallw")
    call mpishim_alltoallw(comm, sent, counts, places, to(2:), got, counts, places, from, &
                           ierror=ierror)
    call refused(MPISHIM_ERR_COUNT, "too few datatypes", "send_datatypes has")
  end subroutine shares_with_datatypes

end module collective_cases
