// One half of the plate, in C++: heat left|right

#include <mpi.h>
#include <mpishim.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <string>
#include <vector>

extern "C" {
void coupler_init(int realm, int32_t *comm);
void coupler_set_grid(const int32_t *cart, int rows);
void coupler_exchange_buffers(const mpishim_buffer *edge, mpishim_buffer *halo);
double coupler_max(double local);
}

constexpr int ROWS = 12, COLUMNS = 4, MOST_STEPS = 2000;
constexpr double TOLERANCE = 1e-8;
using Row = std::array<double, COLUMNS + 2>;

static void check(mpishim_result result) {
    if (result != MPISHIM_OK) {
        std::fprintf(stderr, "%s\n", mpishim_last_error());
        MPI_Abort(MPI_COMM_WORLD, 1);
    }
}

static mpishim_buffer column(std::vector<Row> &u, int index) {
    const int64_t rows = u.size() - 2, stride = sizeof(Row);
    mpishim_buffer buffer;
    check(mpishim_buffer_strided(&u[1][index], MPISHIM_ELEMENT_FLOAT64, 1, &rows, &stride, 0,
                                 &buffer));
    return buffer;
}

// Returns the number of steps taken, or 0 if the analytic solution was not reached.
static int solve(MPI_Comm cart, int side, int rank, int ranks) {
    const int n = ROWS / ranks;
    std::vector<Row> exact(n + 2), u(n + 2);
    for (int j = 0; j <= n + 1; j++) {
        for (int i = 0; i <= COLUMNS + 1; i++) {
            const double x = double(side * COLUMNS + i) / ROWS, y = double(rank * n + j) / ROWS;
            exact[j][i] = 1 + x * x * x - 3 * x * y * y;
            // Only the plate's outer boundary is known.
            if (i == side * (COLUMNS + 1) || (rank * n + j) % (ROWS + 1) == 0) {
                u[j][i] = exact[j][i];
            }
        }
    }

    int below, above;
    MPI_Cart_shift(cart, 0, 1, &below, &above);
    auto shift = [cart](const Row &sent, int dest, Row &received, int source) {
        MPI_Sendrecv(sent.data(), COLUMNS + 2, MPI_DOUBLE, dest, 0, received.data(), COLUMNS + 2,
                     MPI_DOUBLE, source, 0, cart, MPI_STATUS_IGNORE);
    };
    auto edge = column(u, side ? 1 : COLUMNS), halo = column(u, side ? 0 : COLUMNS + 1);
    for (int step = 1; step <= MOST_STEPS; step++) {
        coupler_exchange_buffers(&edge, &halo);
        shift(u[n], above, u[0], below);
        shift(u[1], below, u[n + 1], above);
        const auto old = u;
        double error = 0;
        for (int j = 1; j <= n; j++) {
            for (int i = 1; i <= COLUMNS; i++) {
                u[j][i] = (old[j][i - 1] + old[j][i + 1] + old[j - 1][i] + old[j + 1][i]) / 4;
                error = std::max(error, std::abs(u[j][i] - exact[j][i]));
            }
        }
        if (coupler_max(error) < TOLERANCE) {
            return step;
        }
    }
    return 0;
}

int main(int argc, char **argv) {
    const std::string name = argc == 2 ? argv[1] : "";
    if (name != "left" && name != "right") {
        std::fputs("usage: heat left|right\n", stderr);
        return 2;
    }
    const int side = name == "right", periodic = 0;

    MPI_Init(&argc, &argv);
    MPI_Comm realm = MPI_COMM_NULL, cart;
    int32_t fortran;
    int rank, ranks;
    coupler_init(side, &fortran);
    check(mpishim_comm_f2c(fortran, &realm));
    MPI_Comm_size(realm, &ranks);
    MPI_Cart_create(realm, 1, &ranks, &periodic, 1, &cart);
    check(mpishim_comm_c2f(cart, &fortran));
    coupler_set_grid(&fortran, ROWS);
    MPI_Comm_rank(cart, &rank);

    const int steps = solve(cart, side, rank, ranks);
    if (steps == 0) {
        std::fputs("no agreement with the analytic solution\n", stderr);
    } else if (rank == 0) {
        std::printf("%s: C++ agrees after %d steps\n", name.c_str(), steps);
    }
    MPI_Comm_free(&cart);
    MPI_Comm_free(&realm);
    MPI_Finalize();
    return steps == 0;
}
