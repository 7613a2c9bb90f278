// What ranks/test_casters.py calls.
#include <mpi.h>

#include "../../../tests/either_tool.hpp"

using namespace mpishim;

struct Solver {
    Owned<Comm> comm;
    Buffer field;
};

MODULE(MODULE_NAME, m) {
    m.def("no_parameters", [] { return Comm::f2c(987654).c2f(); });
    m.def("which", [](Comm) { return "comm"; });
    m.def("which", [](Info) { return "info"; });
    m.def("which", [](Buffer) { return "buffer"; });
    m.def("which", [](int) { return "int"; });
    m.def("count", [](std::vector<Comm> comms) { return comms.size(); });
    m.def("intra", [](const IntraComm &comm) { return comm.rank(); });
    m.def("same", [](Comm comm) { return comm; });
    m.def(
        "defaults",
        [](IntraComm comm, Info info, Op op) {
            int ranks = 1;
            comm.allreduce({}, {&ranks, 1}, op);
            return info ? 0 : ranks;
        },
        tool::arg("comm") = Comm::world(), tool::arg("info") = Info::null(),
        tool::arg("op") = Op::predefined(MPISHIM_SUM));
    m.def("nobody", [](Comm comm) { return comm.split(MPISHIM_UNDEFINED); });
    m.def("window", [](Buffer memory, Comm comm) { return Win::create(memory, comm); });
    m.def("through_mpi", [](Comm comm) { return from_mpi<Comm>(to_mpi(comm)); });
    m.def(
        "exchange",
        [](Comm comm, Buffer out, Buffer in) { comm.sendrecv(out, 1 - comm.rank(), 0, in); },
        tool::call_guard<tool::gil_scoped_release>());

    tool::class_<Solver>(m, "Solver")
        .def("comm", [](Solver &it) -> const Owned<Comm> & { return it.comm; })
        .def("total", [](Solver &it) { it.comm.allreduce({}, it.field); })
        .def("close", [](Solver &it) { it = {}; });
    m.def("solver", [](Comm comm, Buffer field) { return Solver{comm.dup(), field}; });
}
