// mpishim's C++ classes beside the portable mpi.h, and an error handler that throws.
#include <mpi.h>

#include <mpishim.hpp>

#include "../check.h"

static void on_error(MPI_Comm *, int *code, ...) {
    throw *code;
}

int main() {
    MPI_Init(nullptr, nullptr);
    auto world = mpishim::from_mpi<mpishim::Comm>(MPI_COMM_WORLD);
    CHECK(world.size() == 2 && mpishim::to_mpi(world) == MPI_COMM_WORLD);
    CHECK(world.to_standard() == reinterpret_cast<uint64_t>(MPI_COMM_WORLD));
    CHECK(mpishim::Comm::from_standard(reinterpret_cast<uint64_t>(MPI_COMM_SELF)).size() == 1);

    MPI_Errhandler handler;
    MPI_Comm_create_errhandler(on_error, &handler);
    MPI_Comm_set_errhandler(MPI_COMM_WORLD, handler);
    try {
        MPI_Send(nullptr, 0, reinterpret_cast<MPI_Datatype>(0x7654321), 0, 0, MPI_COMM_WORLD);
    } catch (int code) {
        MPI_Error_class(code, &code);
        CHECK_EQ(code, MPI_ERR_TYPE);
        puts("passed");
    }
    return MPI_Finalize();
}
