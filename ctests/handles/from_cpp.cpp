// The header from C++: C linkage, the typed functions, and a handle that copies like a value.
#include <mpi.h>

#include <type_traits>
#include <vector>

#include "kinds.h"

static_assert(sizeof(mpishim_handle) == 16);
static_assert(std::is_trivially_copyable_v<mpishim_handle>);

template <typename Native, auto c2f, auto f2c, auto wrap, auto unwrap>
static void round_trip(Native native) {
    int32_t fortran;
    mpishim_handle handle;
    Native converted, unwrapped;
    CHECK_OK(c2f(native, &fortran));
    CHECK_OK(f2c(fortran, &converted));
    CHECK_OK(wrap(converted, &handle));
    CHECK_OK(unwrap(handle, &unwrapped));
    CHECK(unwrapped == native);
    CHECK_ERR(f2c(0x12345678, &converted), MPISHIM_ERR_HANDLE);
}

#define ROUND_TRIP(name, Type)                                                                     \
    round_trip<Type, mpishim_##name##_c2f, mpishim_##name##_f2c, mpishim_##name##_wrap,            \
               mpishim_##name##_unwrap>
#define NULL_ROUND_TRIP(NAME, name, Type, Prefix) ROUND_TRIP(name, MPI_##Type)(MPI_##NAME##_NULL);

int main() {
    CHECK_MPI(MPI_Init(nullptr, nullptr));
    CHECK_OK(mpishim_check());
    EACH_KIND(NULL_ROUND_TRIP)

    mpishim_handle world, owned;
    CHECK_OK(mpishim_comm_wrap(MPI_COMM_WORLD, &world));
    CHECK_OK(mpishim_dup(world, &owned));
    ROUND_TRIP(comm, MPI_Comm)(*static_cast<MPI_Comm *>(mpishim_addressof(&owned)));
    std::vector<mpishim_handle> copies(2, owned);
    CHECK_OK(mpishim_free(&copies[0]));
    CHECK_ERR(mpishim_free(&copies[1]), MPISHIM_ERR_FREED);
    puts("passed");
    return MPI_Finalize();
}
