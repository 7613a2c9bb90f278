!> Takes a communicator and hints as Fortran integers, and hands them to C as C handles.
module storing
  use, intrinsic :: iso_c_binding, only: c_int, c_intptr_t, c_ptr
  use mpishim, only: MPISHIM_KIND_COMM, MPISHIM_KIND_INFO, mpishim_f2c, mpishim_handle, &
    mpishim_handleof
  use report, only: report_comm
  implicit none(type, external)
  private
  public :: store

contains

  integer(c_int) function store(comm, info, path) bind(C)
    integer(c_int), intent(in) :: comm, info
    type(c_ptr), value :: path

    interface
      ! int write_and_check(MPI_Comm comm, MPI_Info hints, const char *path);
      integer(c_int) function write_and_check(comm, hints, path) bind(C)
        import
        implicit none(type, external)
        integer(c_intptr_t), value :: comm, hints
        type(c_ptr), value :: path
      end function write_and_check
    end interface

    type(mpishim_handle) :: half, hints

    call mpishim_f2c(MPISHIM_KIND_COMM, comm, half)
    call mpishim_f2c(MPISHIM_KIND_INFO, info, hints)
    call report_comm(half)
    store = write_and_check(mpishim_handleof(half), mpishim_handleof(hints), path)
  end function store
end module storing
