// Rank 1 names a root that does not exist, and ends the job in which rank 0 would wait for ever.
#include <iostream>
#include <mpishim.hpp>

int main() {
    mpishim::ok(mpishim_init(MPISHIM_THREAD_SINGLE, nullptr));
    auto comm = mpishim::Comm::world();
    std::vector<double> values(3);
    int root = 1 + 98 * comm.rank();

    try {
        comm.broadcast(values, root);
    } catch (const mpishim::Error &error) {
        std::cerr << error.what() << '\n';
        comm.abort(1);
    }
    mpishim::ok(mpishim_finalize());
}
