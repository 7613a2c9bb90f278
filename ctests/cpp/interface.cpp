// mpishim.hpp, on two ranks. It prints "passed".
#include <mpi.h>

#include <array>
#include <mpishim.hpp>
#include <span>
#include <unistd.h>

#include "../check.h"

using namespace mpishim;

#define THROWS(expected, text, ...)                                                                \
    try {                                                                                          \
        __VA_ARGS__;                                                                               \
        FAIL("%s threw nothing", #__VA_ARGS__);                                                    \
    } catch (const Error &error) {                                                                 \
        CHECK_EQ(error.code(), MPISHIM_ERR_##expected);                                            \
        CHECK(strstr(error.what(), text));                                                         \
    }

static_assert(!std::is_constructible_v<Buffer, std::vector<int>>, "it would dangle");
static_assert(!std::is_constructible_v<Buffer, std::array<int, 2>>, "it would dangle");
static_assert(!std::is_constructible_v<Buffer, const std::array<int, 2>>, "it would dangle");
static_assert(!std::is_constructible_v<Buffer, std::array<const int, 2>>, "it would dangle");
static_assert(!std::is_constructible_v<Buffer, std::initializer_list<int>>, "it would dangle");
static_assert(std::is_constructible_v<Buffer, const std::span<const int>>);
static_assert(!std::is_convertible_v<Info, Comm> && !std::is_copy_constructible_v<Owned<Comm>>);
static_assert(element_of<int16_t>() == MPISHIM_ELEMENT_INT16 &&
              element_of<const unsigned long long>() == MPISHIM_ELEMENT_UINT64);

// What Buffer uses of an mdspan.
struct Transposed {
    int *first;
    size_t rank() const {
        return 2;
    }
    int extent(size_t) const {
        return 2;
    }
    int stride(size_t axis) const {
        return axis ? 2 : 1;
    }
    int *data_handle() const {
        return first;
    }
    // Kokkos's views have these too.
    int *data() const {
        return first;
    }
    size_t size() const {
        return 4;
    }
};

struct Scaled : Transposed {
    using reference = int;
};
static_assert(!std::is_constructible_v<Buffer, Scaled &>, "its memory holds other values");

// As in Boost's multi_array, size() counts the rows.
struct Rows {
    int *data() const;
    size_t size() const;
    std::span<int> *begin() const, *end() const;
};
static_assert(!std::is_constructible_v<Buffer, Rows &>, "only some of its elements would travel");

struct Backwards : std::span<int> {
    auto begin() const {
        return rbegin();
    }
    auto end() const {
        return rend();
    }
};

// It has all the looks of a view.
struct Inline {
    int only;
    const int *data() const {
        return &only;
    }
    size_t size() const {
        return 1;
    }
    const int *begin() const {
        return data();
    }
    const int *end() const {
        return data() + 1;
    }
};

struct EigenRow : std::span<int> {
    long innerStride() const;
};
static_assert(!std::is_constructible_v<Buffer, EigenRow &>, "its elements are not adjacent");

static void handles(Comm comm) {
    CHECK(from_mpi<Comm>(MPI_COMM_WORLD) == Comm::world() &&
          to_mpi(Op::predefined(MPISHIM_MAX)) == MPI_MAX);
    CHECK(Comm::f2c(comm.c2f()) == comm && !Comm::null() && !Comm());
    THROWS(HANDLE, "kind", Comm::predefined(MPISHIM_INT));
    THROWS(ARGUMENT, "Cartesian", from_mpi<CartesianComm>(MPI_COMM_WORLD));
    THROWS(HANDLE, "null", NonNullComm(comm.split(MPISHIM_UNDEFINED)));

    Comm copy;
    {
        Owned<Comm> first = comm.dup(), second = std::move(first);
        copy = second;
        CHECK(!first && copy.size() == 2);
    }
    THROWS(FREED, "freed", copy.size());

    MPI_Comm theirs;
    MPI_Comm_dup(MPI_COMM_WORLD, &theirs);
    Comm borrowed = from_mpi<Comm>(theirs);
    MPI_Comm_free(&theirs);
    Owned<Comm> successor = comm.dup();
    THROWS(FREED, "freed", borrowed.size());

    Info local;
    try {
        auto info = Info::create();
        auto collective = comm.dup();
        local = info, copy = collective;
        throw 0;
    } catch (int) {
        THROWS(FREED, "freed", local.c2f());
        copy.reclaim().free();
    }
}

static void buffers(Comm comm) {
    const int rank = comm.rank(), peer = 1 - rank;
    int square[] = {rank, 1, 2, 3};
    std::vector<int> got(4);
    THROWS(BUFFER, "variable", Buffer(Inline{}));
    THROWS(BUFFER, "size()", Buffer(Backwards{square}));
    THROWS(BUFFER, "Order::fortran", comm.send(Transposed{square}, peer));
    comm.sendrecv({Transposed{square}, Order::fortran}, peer, 7, got);
    CHECK(got == std::vector({peer, 1, 2, 3}));
    CHECK_EQ(comm.sendrecv({Transposed{square}, Order::c}, peer, 7, std::span(got)).tag, 7);
    CHECK(got == std::vector({peer, 2, 1, 3}));
    comm.allreduce({}, Buffer(&got[3], {2}, {-2}));
    CHECK(got == std::vector({peer, 4, 1, 6}));
    comm.gatherv(Buffer(square, 1 + rank), rank ? Buffer() : got, {{1, 2}, {3, 0}});
    CHECK(rank || got == std::vector({1, 1, 1, 0}));
    THROWS(COUNT, "differ", comm.allgatherv(square, got, {{1, 2}, {3}}));
    THROWS(READ_ONLY, "read-only", comm.recv(std::as_const(got)));

    Buffer column(square, {2}, {2});
    {
        Mapping mapped = column.map(MPISHIM_MAP_WRITE | MPISHIM_MAP_CONTIGUOUS);
        mapped.data<int>()[1] = 9;
    }
    THROWS(TYPE, "type", column.map(MPISHIM_MAP_READ).data<const float>());
    CHECK(square[1] == 1 && square[2] == 9 && column.count() == 2 && column.nbytes() == 8);
    THROWS(ARGUMENT, "CONTIGUOUS", column.map(MPISHIM_MAP_READ).data<const int>());
}

static void transfers(Comm comm) {
    const int rank = comm.rank(), peer = 1 - rank;
    int got[3] = {};
    std::vector<Transfer> pending;
    pending.push_back(comm.irecv(Buffer(got, {2}, {2})));
    pending.push_back(comm.isend({&rank, 1}, peer));
    CHECK(wait_all(pending)[0].source == peer && got[0] == peer);
    // More than fit the stack, with no statuses and then with the caller's.
    int each[20] = {};
    Status statuses[2 * LENGTH(each)];
    for (Status *wanted : {static_cast<Status *>(nullptr), statuses}) {
        pending.clear();
        for (int &one : each) {
            one = -1;
            pending.push_back(comm.irecv({&one, 1}, peer));
            pending.push_back(comm.isend({&rank, 1}, peer));
        }
        wait_all(pending, wanted);
        CHECK(each[0] == peer && each[19] == peer && pending.back().raw() == 0);
    }
    CHECK(statuses[38].source == peer && statuses[38].count == 1);
    {
        Transfer dropped = comm.iallgather({&peer, 1}, Buffer(got, {2}, {2}));
    }
    CHECK(got[0] == 1 && got[2] == 0);
    THROWS(MPI, "runcat", {
        Transfer too_short = comm.irecv(Buffer(got, {2}, {2}), peer);
        comm.send(got, peer);
    });

    // Both ranks throw in the middle of an exchange, one of them well before the other.
    std::vector<int> halo(1 << 17), edge(halo.size(), rank + 1);
    try {
        std::vector<Transfer> exchange;
        usleep(rank * 100000);
        exchange.push_back(comm.irecv(halo, peer));
        exchange.push_back(comm.isend(edge, peer));
        throw 0;
    } catch (int) {
        CHECK_EQ(halo.back(), peer + 1);
    }
    Transfer::patience = std::chrono::milliseconds(20);
    try {
        Transfer never_sent = comm.irecv(got, peer, 5);
        CHECK(!never_sent.test());
        throw 0;
    } catch (int) {
    }

    auto [win, memory] = Win::allocate(sizeof rank, MPISHIM_ELEMENT_INT32, comm);
    win.fence();
    win.put({&rank, 1}, peer);
    win.fence();
    CHECK_EQ(*memory.map(MPISHIM_MAP_READ | MPISHIM_MAP_CONTIGUOUS).data<const int>(), peer);
}

static const IntraComm early_world = Comm::world();
static const Info early_null = Info::null();
static const Op early_max = Op::predefined(MPISHIM_MAX);

static void named_before_mpi() {
    int largest = early_world.rank();
    early_world.allreduce({}, {&largest, 1}, early_max);
    CHECK(largest == 1 && early_world == Comm::world() && !early_null);
    CHECK(to_mpi(early_world) == MPI_COMM_WORLD && to_mpi(early_null) == MPI_INFO_NULL);
    CHECK_EQ(early_world.dup().size(), 2);
    Win::create_dynamic(early_world, early_null).free();
}

// In constants.cpp.
void use_mpis_constants();

int main() {
    THROWS(NOT_INITIALIZED, "MPI_Init", early_world.size());
    MPI_Init(nullptr, nullptr);
    // MPICH 4.0 gives the world the errors of any request.
    MPI_Comm_set_errhandler(MPI_COMM_WORLD, MPI_ERRORS_RETURN);
    named_before_mpi();
    use_mpis_constants();
    Owned<Comm> outlives_mpi = Comm::world().dup();
    handles(outlives_mpi);
    buffers(outlives_mpi);
    transfers(outlives_mpi);
    MPI_Finalize();
    THROWS(FINALIZED, "finalised", outlives_mpi.size());
    puts("passed");
}
