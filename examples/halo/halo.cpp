// Each rank owns columns 1 to 3 of its grid. Columns 0 and 4 get its neighbours' edges.
#include <algorithm>
#include <iostream>
#include <mpishim.hpp>

int main() {
    mpishim::ok(mpishim_init(MPISHIM_THREAD_SINGLE, nullptr));
    auto comm = mpishim::Comm::world();
    int left = (comm.rank() + comm.size() - 1) % comm.size();
    int right = (comm.rank() + 1) % comm.size();

    double grid[4][5];
    for (int i = 0; i < 4; i++) {
        std::fill_n(grid[i], 5, 10 * comm.rank() + i);
    }
    auto column = [&](int j) { return mpishim::Buffer(&grid[0][j], {4}, {5}); };

    std::vector<mpishim::Transfer> transfers;
    transfers.push_back(comm.irecv(column(0), left, 0));
    transfers.push_back(comm.irecv(column(4), right, 1));
    transfers.push_back(comm.isend(column(3), right, 0));
    transfers.push_back(comm.isend(column(1), left, 1));
    mpishim::wait_all(transfers);

    for (int i = 0; i < 4 && comm.rank() == 0; i++) {
        std::cout << grid[i][0] << ' ' << grid[i][4] << '\n';
    }
    mpishim::ok(mpishim_finalize());
}
