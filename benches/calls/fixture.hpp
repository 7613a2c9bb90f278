// fixture.h's variables, in C++'s types. The library is loaded before MPI has any handle.
#include "fixture.h"

#include <mpishim.hpp>

namespace in_cpp {
using namespace mpishim;

template <class T> static void keep(const T &result) {
    __asm__ volatile("" : : "r"(&result) : "memory");
}

static Comm comm, grid;
static Datatype type;
static Info info;
static Win win, counter, fenced, idle, shared, dynamic;
static Buffer out, into, new_one, old_one, found_one, exposed;
static Blocks blocks, typed_blocks;
static const std::vector<int64_t> wide_counts{1};
static const std::vector<int32_t> displacements{0};
static Transfer transfer;
static std::vector<Transfer> pair(2), many(MANY);

extern "C" void make_cpp_fixture() {
    comm = Comm(::comm), grid = Comm(::grid), type = Datatype(::type), info = Info(::info);
    win = Win(::win), counter = Win(::counter), fenced = Win(::fenced), idle = Win(::idle);
    shared = Win(::shared), dynamic = Win(::dynamic);
    out = Buffer(*::out), into = Buffer(*::into), exposed = Buffer(*::exposed);
    new_one = Buffer(*::new_one), old_one = Buffer(*::old_one), found_one = Buffer(*::found_one);
    blocks = Blocks{{1}, {0}};
    typed_blocks = Blocks{{1}, {0}, {Datatype::predefined(MPISHIM_DOUBLE)}};
}
} // namespace in_cpp
