// Runs constants.cpp as compiled for the real mpi.h and for the portable one. It prints "passed".
#include <cstdio>
#include <mpishim.hpp>

void use_mpis_constants(), use_portable_constants();

int main() {
    mpishim::ok(mpishim_init(MPISHIM_THREAD_SINGLE, nullptr));
    use_mpis_constants();
    use_portable_constants();
    std::puts("passed");
    return mpishim_finalize();
}
