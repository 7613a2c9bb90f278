!> mpi_f08, with `use mpi`, mpif.h (old.f), `use mpishim` and C (peer.c) in one program.
module on_use_mpi
  use mpi
  implicit none
  private
  public :: send_in_place, with_mpishim

contains

  subroutine send_in_place(buffer, number, comm)
    integer, intent(in) :: buffer, comm
    integer, intent(inout) :: number
    integer :: e

    call MPI_Allreduce(buffer, number, 1, MPI_INTEGER, MPI_SUM, comm, e)
  end subroutine send_in_place

  !> mpishim's own calls take this program's constants, whose values mean other things to MPICH.
  logical function with_mpishim(rank, ranks)
    use mpishim
    integer, intent(in) :: rank, ranks
    type(mpishim_handle) :: world
    type(mpishim_status) :: status
    integer :: got, total, back, nobody

    call mpishim_f2c(MPISHIM_KIND_COMM, MPI_COMM_WORLD, world)
    call mpishim_c2f(world, back)
    got = -1
    call mpishim_sendrecv(world, rank, modulo(rank + 1, ranks), 3, got, MPI_ANY_SOURCE, &
                          MPI_ANY_TAG, status)
    call mpishim_send(world, rank, MPI_PROC_NULL, 0)
    call mpishim_rank_to_native(MPISHIM_PROC_NULL, nobody)
    total = 1
    call mpishim_allreduce(world, MPI_IN_PLACE, total, MPI_SUM)
    with_mpishim = back == MPI_COMM_WORLD .and. got == modulo(rank - 1, ranks) .and. &
                   total == ranks .and. nobody == MPI_PROC_NULL
  end function with_mpishim

end module on_use_mpi

program together
  use, intrinsic :: iso_c_binding, only: c_int, c_intptr_t
  use on_use_mpi
  use support
  implicit none

  interface
    subroutine c_handles(made, none, world) bind(C)
      import
      type(MPI_Comm), intent(out) :: made, none, world
    end subroutine c_handles
    integer(c_int) function c_wait(request, datatype, status) bind(C)
      import
      type(MPI_Request), intent(inout) :: request
      type(MPI_Datatype), intent(in) :: datatype
      type(MPI_Status) :: status
    end function c_wait
    integer(c_int) function c_next_tag(status) bind(C)
      import
      type(MPI_Status) :: status
    end function c_next_tag
    integer(c_intptr_t) function c_swap_attribute(comm, key) bind(C)
      import
      type(MPI_Comm), intent(in) :: comm
      integer(c_int), intent(in) :: key
    end function c_swap_attribute
  end interface

  type(MPI_Comm) :: made, none, world
  type(MPI_Request) :: request
  type(MPI_Status) :: status
  integer(MPI_ADDRESS_KIND) :: value
  integer, asynchronous :: got(2, 2)
  integer :: total, key, array(MPI_STATUS_SIZE), profiled
  logical :: flag

  call begin_checks()
  total = 2
  call send_in_place(MPI_IN_PLACE, total, comm%MPI_VAL)
  call check(total == 2*ranks, "one sentinel for both modules")
  call old(comm%MPI_VAL, array, profiled, flag)
  call MPI_Status_f2f08(array, status)
  call check(flag .and. status%MPI_SOURCE == previous, "mpif.h")
  call check(profiled == 1, "a profiler's own mpi_barrier")
  call check(with_mpishim(rank, ranks), "use mpishim")

  call c_handles(made, none, world)
  call check(none == MPI_COMM_NULL .and. world == MPI_COMM_WORLD, "constants from C")
  call MPI_Irecv(got, 4, MPI_INTEGER, previous, 9, made, request)
  call MPI_Send([1, 2, 3], 3, MPI_INTEGER, next, 9, made)
  call check(c_wait(request, MPI_INTEGER, status) == 3, "a request that C completes")
  call MPI_Get_count(status, MPI_INTEGER, total)
  call check(request == MPI_REQUEST_NULL .and. status%MPI_TAG == 9 .and. total == 3, "C's status")
  e = c_next_tag(status)
  call MPI_Get_count(status, MPI_INTEGER, total)
  call check(status%MPI_SOURCE == previous .and. status%MPI_TAG == 10 .and. total == 3, &
             "MPI_F08_status")
  call check(c_next_tag(MPI_STATUS_IGNORE) == -1, "MPI_F08_STATUS_IGNORE")
  call check(c_next_tag(MPI_STATUSES_IGNORE(1)) == -1, "MPI_F08_STATUSES_IGNORE")
  call check(c_wait(request, MPI_INTEGER, MPI_STATUS_IGNORE) == -1, "MPI_F_STATUS_IGNORE")
  call MPI_Irecv(got(1, :), 2, MPI_INTEGER, MPI_PROC_NULL, 0, made, request)
  call check(c_wait(request, MPI_INTEGER, status) == -2, "C cannot write a section back")
  call MPI_Wait(request, status)

  call MPI_Comm_create_keyval(MPI_COMM_DUP_FN, MPI_COMM_NULL_DELETE_FN, key, 0_MPI_ADDRESS_KIND)
  call MPI_Comm_set_attr(made, key, 2_MPI_ADDRESS_KIND**40)
  call check(c_swap_attribute(made, key) == 2_8**40, "C reads Fortran's attribute")
  call MPI_Comm_get_attr(made, key, value, flag)
  call check(flag .and. value == 77, "Fortran reads C's attribute")
  call MPI_Comm_free(made)
  call end_checks()
end program together
