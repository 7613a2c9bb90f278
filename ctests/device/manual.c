/* The examples in docs/buffers.md and docs/devices.md. */
#include "suite.h"

static void column(void) {
    double grid[4][6] = {{rank}, {rank + 1}, {rank + 2}, {rank + 3}};
    int64_t shape[] = {4}, strides[] = {sizeof grid[0]};
    mpishim_buffer first_column;
    CHECK_OK(mpishim_buffer_strided(&grid[0][0], MPISHIM_ELEMENT_FLOAT64, 1, shape, strides, 0,
                                    &first_column));

    mpishim_mapping m;
    MPI_Datatype type;
    CHECK_OK(mpishim_map(&first_column, MPISHIM_MAP_READ | MPISHIM_MAP_WRITE, &m));
    CHECK_OK(mpishim_datatype_unwrap(m.datatype, &type));
    MPI_Sendrecv_replace(m.address, (int)m.count, type, next, 0, previous, 0, MPI_COMM_WORLD,
                         MPI_STATUS_IGNORE);
    CHECK_OK(mpishim_unmap(&m));

    for (int row = 0; row < 4; row++) {
        CHECK(grid[row][0] == previous + row && grid[row][1] == 0);
    }
}

static void broadcast(mpishim_handle comm, void *device_pointer, int64_t nbytes, void *stream) {
    mpishim_buffer buffer;
    CHECK_OK(mpishim_buffer_wrap(device_pointer, nbytes, MPISHIM_ELEMENT_FLOAT32, 0, &buffer));
    buffer.stream = stream;
    CHECK_OK(mpishim_broadcast(comm, &buffer, 0));
}

void test_manual(void) {
    mpishim_handle world;
    array a = array_new(&dense, GPU_DEVICE, 1);
    void *stream = gpu_stream();
    column();
    CHECK_OK(mpishim_comm_wrap(MPI_COMM_WORLD, &world));
    gpu_slow_fill(a.allocation, rank + 1, 4 * a.total, stream);
    broadcast(world, a.allocation, 4 * a.total, stream);
    memset(a.expected, 1, 4 * a.total);
    array_free(&a);
    gpu_stream_free(stream);
}
