/* MPI-IO: modes, seeking, views and error classes. */
#include "suites.h"

#include <unistd.h>

void test_files(void) {
    const int mode = MPI_MODE_CREATE | MPI_MODE_EXCL | MPI_MODE_RDWR | MPI_MODE_DELETE_ON_CLOSE;
    MPI_File file;
    MPI_Status status;
    MPI_Offset place;
    MPI_Datatype etype, filetype;
    char representation[MPI_MAX_DATAREP_STRING];
    int found, data[3];
    CHECK_CLASS(MPI_File_open(comm, "absent", MPI_MODE_RDONLY, MPI_INFO_NULL, &file),
                MPI_ERR_NO_SUCH_FILE);
    CHECK_MPI(MPI_File_open(comm, "data", mode, MPI_INFO_NULL, &file) ||
              MPI_File_get_amode(file, &found));
    CHECK_EQ(found, mode);
    CHECK_MPI(MPI_File_set_view(file, 0, MPI_INT, MPI_INT, "native", MPI_INFO_NULL));
    CHECK_MPI(MPI_File_write_at_all(file, rank, &right, 1, MPI_INT, &status) ||
              MPI_Get_count(&status, MPI_INT, &found));
    CHECK_EQ(found, 1);
    CHECK_MPI(MPI_File_sync(file) || MPI_Barrier(comm) || MPI_File_sync(file));

    CHECK_MPI(MPI_File_seek(file, 0, MPI_SEEK_SET) || MPI_File_seek(file, 1, MPI_SEEK_CUR));
    CHECK(!MPI_File_get_position(file, &place) && place == 1);
    CHECK_MPI(MPI_File_seek(file, -3, MPI_SEEK_END));
    CHECK_MPI(MPI_File_read_all(file, data, 3, MPI_INT, MPI_STATUS_IGNORE));
    CHECK(data[0] == 1 && data[1] == 2 && data[2] == 0);
    CHECK_MPI(MPI_File_get_view(file, &place, &etype, &filetype, representation));
    CHECK(place == 0 && etype == MPI_INT && !strcmp(representation, "native"));

    CHECK_MPI(MPI_File_close(&file) || MPI_Barrier(comm));
    CHECK(file == MPI_FILE_NULL && access("data", F_OK) != 0);
}
