/* The examples in docs/reference/buffers.md and docs/gpus.md. */
#include "suite.h"

static mpishim_result shift(const mpishim_buffer *data) {
    mpishim_mapping m;
    mpishim_result result = mpishim_map(data, MPISHIM_MAP_READ | MPISHIM_MAP_WRITE, &m);
    if (result != MPISHIM_OK) {
        return result;
    }
    MPI_Datatype type;
    mpishim_datatype_unwrap(m.datatype, &type);
    MPI_Sendrecv_replace(m.address, (int)m.count, type, next, 0, previous, 0, MPI_COMM_WORLD,
                         MPI_STATUS_IGNORE);
    return mpishim_unmap(&m);
}

static void column(void) {
    double grid[4][6] = {{rank}, {rank + 1}, {rank + 2}, {rank + 3}};
    int64_t shape[] = {4}, strides[] = {sizeof grid[0]};
    mpishim_buffer first_column;
    CHECK_OK(mpishim_buffer_strided(&grid[0][0], MPISHIM_ELEMENT_FLOAT64, 1, shape, strides, 0,
                                    &first_column));
    CHECK_OK(shift(&first_column));
    for (int row = 0; row < 4; row++) {
        CHECK(grid[row][0] == previous + row && grid[row][1] == 0);
    }
}

static mpishim_result broadcast(mpishim_handle comm, void *on_gpu, int64_t nbytes, void *stream) {
    mpishim_buffer data;
    mpishim_result result = mpishim_buffer_wrap(on_gpu, nbytes, MPISHIM_ELEMENT_FLOAT32, 0, &data);
    data.stream = stream;
    return result ? result : mpishim_broadcast(comm, &data, 0);
}

void test_manual(void) {
    mpishim_handle world;
    array a = array_new(&dense, GPU_DEVICE, 1);
    void *stream = gpu_stream();
    column();
    CHECK_OK(mpishim_comm_wrap(MPI_COMM_WORLD, &world));
    gpu_slow_fill(a.allocation, rank + 1, 4 * a.total, stream);
    CHECK_OK(broadcast(world, a.allocation, 4 * a.total, stream));
    memset(a.expected, 1, 4 * a.total);
    array_free(&a);
    gpu_stream_free(stream);
}
