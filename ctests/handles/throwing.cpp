// A callback that throws inside one of mpishim's calls makes that call fail. It runs on two ranks.
#include <mpi.h>

#include <exception>
#include <mpishim.h>
#include <stdexcept>

#include "../check.h"

static int alive;

struct Trouble : std::runtime_error {
    explicit Trouble(const char *text) : std::runtime_error(text) {
        alive++;
    }
    ~Trouble() override {
        alive--;
    }
};

#define FAILS(call, code, text)                                                                    \
    CHECK_ERR(call, code);                                                                         \
    CHECK_MESSAGE(text);                                                                           \
    CHECK(alive == 0 && std::uncaught_exceptions() == 0 && !std::current_exception())

static mpishim_handle own_copy(MPI_Comm &comm) {
    mpishim_handle handle;
    CHECK_MPI(MPI_Comm_dup(MPI_COMM_WORLD, &comm));
    CHECK_OK(mpishim_comm_wrap(comm, &handle));
    return handle;
}

static void on_error(MPI_Comm *, int *, ...) {
    throw Trouble("from the handler");
}

// No buffer is attached, and the strided message is staged.
static void handler() {
    static int32_t data[1 << 18];
    const int64_t count = LENGTH(data) / 2, stride = 8;
    MPI_Comm comm;
    MPI_Errhandler errhandler;
    mpishim_buffer buffer;
    mpishim_handle handle = own_copy(comm);
    CHECK_MPI(MPI_Comm_create_errhandler(on_error, &errhandler));
    CHECK_MPI(MPI_Comm_set_errhandler(comm, errhandler));
    CHECK_OK(mpishim_buffer_strided(data, MPISHIM_ELEMENT_INT32, 1, &count, &stride, 0, &buffer));
    FAILS(mpishim_send(handle, &buffer, 0, 0, MPISHIM_MODE_BUFFERED, nullptr), MPISHIM_ERR_MPI,
          "threw an exception: from the handler");
}

static void on_reduce(void *, void *, int *, MPI_Datatype *) {
    throw 7;
}

static void operation() {
    int32_t values[2] = {1, 2}, constant, rank;
    MPI_Op op;
    mpishim_buffer in, out;
    mpishim_handle handle;
    CHECK_MPI(MPI_Op_create(on_reduce, 1, &op));
    CHECK_OK(mpishim_op_wrap(op, &handle));
    CHECK_OK(mpishim_op_constant(handle, &constant));
    CHECK_OK(mpishim_buffer_wrap(&values[0], 4, MPISHIM_ELEMENT_INT32, 0, &in));
    CHECK_OK(mpishim_buffer_wrap(&values[1], 4, MPISHIM_ELEMENT_INT32, 0, &out));
    CHECK_OK(mpishim_comm_wrap(MPI_COMM_WORLD, &handle));
    CHECK_OK(mpishim_comm_rank(handle, &rank));
    // Only the second rank is sure to apply the operation.
    mpishim_result result = mpishim_scan(handle, &in, &out, constant);
    if (rank == 1) {
        FAILS(result, MPISHIM_ERR_MPI, "threw an exception");
    }
}

static bool is_throwing = true;

static int on_copy(MPI_Datatype, int, void *, void *, void *, int *is_copied) {
    *is_copied = 0;
    return is_throwing ? throw Trouble("from the copy") : MPI_SUCCESS;
}

static void attribute() {
    int key;
    MPI_Datatype type;
    mpishim_handle handle, copy;
    CHECK_MPI(MPI_Type_contiguous(2, MPI_INT, &type));
    CHECK_MPI(MPI_Type_create_keyval(on_copy, MPI_TYPE_NULL_DELETE_FN, &key, nullptr));
    CHECK_MPI(MPI_Type_set_attr(type, key, nullptr));
    CHECK_OK(mpishim_datatype_wrap(type, &handle));
    FAILS(mpishim_dup(handle, &copy), MPISHIM_ERR_MPI, "MPI_Type_dup failed");
    is_throwing = false;
    CHECK_OK(mpishim_dup(handle, &copy));
    CHECK_OK(mpishim_free(&copy));
}

static char on_device[8];

static void device() {
    auto copy = [](void *, void *, const void *, size_t, void *) -> int32_t {
        throw Trouble("from the device");
    };
    auto locate = [](void *, const void *address, void **, size_t *) -> int32_t {
        return address == on_device;
    };
    mpishim_device_callbacks callbacks = {sizeof callbacks, nullptr, locate, copy, copy, nullptr};
    mpishim_device kind;
    mpishim_buffer buffer;
    mpishim_mapping mapping;
    CHECK_OK(mpishim_device_register(&callbacks, &kind));
    CHECK_OK(mpishim_buffer_wrap(on_device, 8, MPISHIM_ELEMENT_BYTE, 0, &buffer));
    FAILS(mpishim_map(&buffer, MPISHIM_MAP_READ | MPISHIM_MAP_HOST, &mapping), MPISHIM_ERR_DEVICE,
          "from the device");
}

int main() {
    MPI_Init(nullptr, nullptr);
    handler();
    operation();
    attribute();
    device();
    puts("passed");
    return MPI_Finalize();
}
