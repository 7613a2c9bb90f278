!> MPI 4's routines and spawning, through mpif.h. Its argument is the command `mpishim`.
program with_header
    implicit none (type)
    include "mpif.h"
    character(len=1024) :: command, argv(5), lists(2, 5)
    integer :: e, rank, parent, children, codes(2), size

    call MPI_Init(e)
    call MPI_Comm_rank(MPI_COMM_WORLD, rank, e)
    call MPI_Comm_get_parent(parent, e)
    call get_command_argument(1, command)
    if (parent /= MPI_COMM_NULL) then
        call check(command == "two words", "a child's argument")
        call MPI_Barrier(parent, e)
        call MPI_Comm_disconnect(parent, e)
    else
        call partitions()
        call strings()
        argv = [character(len=9) :: "exec", "--", "", "", ""]
        call get_command_argument(0, argv(3))
        argv(4) = " two words"
        call MPI_Comm_spawn(command, argv, 1, MPI_INFO_NULL, 1, MPI_COMM_WORLD, children, &
                            MPI_ERRCODES_IGNORE, e)
        call meet(1)
        lists = spread(argv, 1, 2)
        codes = -1
        call MPI_Comm_spawn_multiple(2, [command, command], lists, [1, 1], &
                                     [MPI_INFO_NULL, MPI_INFO_NULL], 0, MPI_COMM_WORLD, children, &
                                     codes, e)
        call check(rank /= 0 .or. all(codes == MPI_SUCCESS), "the children's codes")
        call meet(2)
        print "(a)", "Fortran passed"
    end if
    call MPI_Finalize(e)
contains
    subroutine meet(expected)
        integer, intent(in) :: expected
        call MPI_Comm_remote_size(children, size, e)
        call check(size == expected, "the children")
        call MPI_Barrier(children, e)
        call MPI_Comm_disconnect(children, e)
    end subroutine meet

    !> MPICH reads only 4 bytes of the count, so a program for it may have anything after those.
    subroutine partitions()
        integer, asynchronous :: data(6)
        integer :: request, count(2)
        count = [3, merge(123456, 0, MPI_STATUS_SIZE == 5)]
        data = [1, 2, 3, 4, 5, 6]*(1 - rank)
        if (rank == 0) then
            call MPI_Psend_init(data, 2, count, MPI_INTEGER, 1, 0, MPI_COMM_WORLD, MPI_INFO_NULL, &
                                request, e)
        else
            call MPI_Precv_init(data, 2, count, MPI_INTEGER, 0, 0, MPI_COMM_WORLD, MPI_INFO_NULL, &
                                request, e)
        end if
        call MPI_Start(request, e)
        if (rank == 0) call MPI_Pready_range(0, 1, request, e)
        call MPI_Wait(request, MPI_STATUS_IGNORE, e)
        call MPI_Request_free(request, e)
        call check(all(data == [1, 2, 3, 4, 5, 6]), "partitions")
    end subroutine partitions

    subroutine strings()
        character(len=8) :: value
        integer :: info, length
        logical :: flag
        call MPI_Info_create(info, e)
        call MPI_Info_set(info, "key", "value", e)
        length = 3
        call MPI_Info_get_string(info, "key", length, value, flag, e)
        call check(flag .and. length == 5 .and. value == "val", "a string with a length")
        call MPI_Info_free(info, e)
    end subroutine strings

    subroutine check(holds, what)
        logical, intent(in) :: holds
        character(len=*), intent(in) :: what
        if (.not. holds) error stop what
    end subroutine check
end program with_header
