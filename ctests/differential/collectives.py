"""Actions in which every rank takes part, each with a layout of its own."""

import math

from .layouts import OPAQUE
from .script import MOST_BYTES, action


def exact_ops(element, ranks):
    """The reductions whose result depends on neither their order nor how an MPI overflows."""
    if element == "record":
        return []
    bitwise = ["band", "bor", "bxor"]
    if element == "byte":
        return bitwise
    if element.startswith("int"):
        wide = ["sum", "sum", "prod"] if element in ("int32", "int64") else []
        return [*wide, "max", "min", *bitwise]
    return ["sum"] * (ranks <= 2) + ["max", "min"] * element.startswith("float")


class Call:
    """What the ranks of one collective agree on."""

    def __init__(self, s, name, accept=lambda form: True, rooted=False):
        self.s, self.name, self.size = s, name, len(s.ranks)
        self.form = s.form(accept)
        self.begins = s.chance(0.4, "collective_requests")
        self.in_place = s.chance(0.3, "in_place")
        self.fields = {"root": s.rank()} if rooted else {}
        self.root = self.fields.get("root")
        # With no fitting form there are no ranks, and so nothing is written.
        self.ranks = () if self.form is None else s.ranks
        form = s.recipe.forms[self.form or 0]
        self.count, self.element = form.count, form.element
        self.slot = max(1, form.count // self.size)
        # There, ranks that differ in the layout of their records get MPI's error, and the
        # non-blocking form is refused for padded ones.
        if name.startswith("allgather") and not s.allows("received_structs"):
            self.ranks = () if form.varies else self.ranks
            self.begins &= not form.record
        self.begins |= name == "allreduce" and form.starts_with_gap  # ignored_lower_bound
        is_posted = s.epoch and s.epoch.kind == "pscw"
        if self.begins and is_posted and not s.allows("collectives_across_pscw"):
            self.ranks = ()

    @property
    def forwards(self):
        """Whether mpishim gives MPI its records' fields, even where it receives them."""
        return "op" in self.fields or self.name.startswith("allgather")

    def stays(self, rank):
        """Whether this rank works in place."""
        return self.in_place and self.root in (None, rank)

    def counts(self):
        rng, slot = self.s.rng, self.slot
        return [
            rng.choice((0, slot, slot, slot // 2, int(rng.random() * slot))) for _ in self.ranks
        ]

    def choose_op(self):
        """Returns the elements in each item that it combines."""
        ops = ["own"] * self.s.allows("own_ops") + ["minloc", "maxloc"] * (self.element == "int32")
        ops += exact_ops(self.element, self.size) * (self.element != "complex256")
        self.fields["op"] = op = self.s.rng.choice(ops or ["own"])
        return 2 if op.endswith("loc") else 1

    def emit(self, rank, from_, into, maps=(), peers=True, **fields):
        s, used = self.s, [buffer for buffer in (from_, into) if buffer]
        # Records with gaps cannot be mapped as contiguous memory.
        maps = () if self.element == "record" else maps
        route = s.route(rank, *used, maps=maps, forwards=self.forwards)
        # A plain peer would have to guess which datatype stands for an opaque element or a pair.
        if not peers or self.element in OPAQUE or self.fields.get("op", "").endswith("loc"):
            route = {}
        fields |= {
            "from_": from_,
            "into": into,
            "in_place": self.stays(rank),
            **self.fields,
            **route,
        }
        if self.begins:
            request = s.fresh("request", rank)
            s.emit(rank, self.name, **fields, request=request)
            s.begin(rank, used, request).is_collective = True
        else:
            s.emit(rank, self.name, **fields, settles=used)


def _fits_all_ranks(s):
    return lambda form: len(s.ranks) * form.nbytes < MOST_BYTES


def _has_blocks(form):
    return 0 < form.nbytes < MOST_BYTES


@action("collectives", 0.5)
def barrier(s):
    call = Call(s, "barrier")
    for rank in call.ranks:
        call.emit(rank, None, None)


@action("collectives", 3)
def broadcast(s):
    call, datatypes = Call(s, "broadcast", rooted=True), s.allows("broadcast_datatypes")
    for rank in call.ranks:
        from_ = s.source(rank, call.form, datatypes=datatypes) if rank == call.root else None
        call.emit(rank, from_, None if from_ else s.sink(rank, call.form, datatypes=datatypes))


@action("collectives", 3)
def gather(s):
    is_rooted = s.chance(0.5)
    call = Call(s, "gather" if is_rooted else "allgather", _fits_all_ranks(s), is_rooted)
    for rank in call.ranks:
        into = s.sink(rank, call.form, call.size) if call.root in (None, rank) else None
        call.emit(rank, None if call.stays(rank) else s.source(rank, call.form), into)


@action("collectives", 1.5)
def scatter(s):
    call = Call(s, "scatter", _fits_all_ranks(s), rooted=True)
    for rank in call.ranks:
        into = None if call.stays(rank) else s.sink(rank, call.form)
        call.emit(rank, s.source(rank, call.form, call.size) if rank == call.root else None, into)


@action("collectives", 1.5)
def between_groups(s):
    """A call with a root, on the intercommunicator between the even ranks and the odd ones."""
    if s.threads:
        return
    name, root = s.rng.choice(("broadcast", "gather", "scatter")), s.rank()
    call = Call(s, name, _fits_all_ranks(s))
    call.in_place = False
    if name == "broadcast" and root > 1 and s.recipe.forms[call.form or 0].record:
        call.begins &= s.allows("structs_between_groups")
    members = [rank for rank in s.ranks if rank % 2 != root % 2]
    for rank in call.ranks:
        lanes = len(members) if rank == root and name != "broadcast" else None
        if rank != root and rank not in members:
            # A broadcast takes its buffer even so.
            buffers = s.source(rank, call.form) if name == "broadcast" else None, None
        elif (rank == root) == (name == "gather"):
            buffers = None, s.sink(rank, call.form, lanes)
        else:
            buffers = s.source(rank, call.form, lanes), None
        role = root // 2 if rank in members else "root" if rank == root else "nobody"
        call.emit(rank, *buffers, between=True, root=role)


@action("collectives", 2)
def alltoall(s):
    def lanes(form):
        return len(s.ranks) // math.gcd(form.count, len(s.ranks))

    call = Call(s, "alltoall", lambda form: lanes(form) * form.nbytes < MOST_BYTES)
    for rank in call.ranks:
        call.emit(rank, *_both(call, rank, lanes(s.recipe.forms[call.form])))


def _both(call, rank, lanes):
    if call.stays(rank):
        return None, call.s.sink(rank, call.form, lanes)
    return call.s.pair(rank, call.form, lanes)


@action("collectives", 6)
def reduce(s):
    name = s.rng.choice(("allreduce", "allreduce", "reduce", "scan", "exscan"))

    def accept(form):
        # ignored_lower_bound: plain MPI cannot do these.
        return not form.varies and not (name == "reduce" and form.starts_with_gap)

    call = Call(s, name, accept, rooted=name == "reduce")
    lanes = 2 if call.choose_op() == 2 else s.rng.choice((None, None, 2))
    for rank in call.ranks:
        if call.root in (None, rank):
            from_, into = _both(call, rank, lanes)
        else:
            from_, into = s.source(rank, call.form, lanes), None
        apart = not (from_ and into) or not set(from_.held) & set(into.held)
        call.emit(rank, from_, into, ("contiguous",) * apart)


@action("collectives", 2)
def reduce_scatter(s):
    call = Call(s, "reduce_scatter", lambda form: _fits_all_ranks(s)(form) and not form.varies)
    per_item, is_even = call.choose_op(), s.chance(0.5)
    counts = [call.count // call.size // per_item * per_item] * call.size
    if not is_even:
        counts = [
            min(count, call.count // call.size) // per_item * per_item for count in call.counts()
        ]
    for rank in call.ranks:
        everything = s.part(rank, call.form, call.in_place, sum(counts), datatypes=False)
        buffers = None, everything
        if not call.in_place:
            buffers = everything, s.part(rank, call.form, True, counts[rank], datatypes=False)
        call.emit(rank, *buffers, counts=None if is_even else counts)


def _blocks(call, rank, counts, write, other=None):
    """A whole array with a block for each count. Other operations may hold lanes between them."""
    s, form, length, slot = call.s, call.form, call.count, call.slot
    typed = call.name == "alltoallw"
    least = -(-len(s.ranks) // (length // slot))

    def accept(array):
        # A twin goes back whole, over whatever has arrived between the blocks meanwhile.
        alone = not (s.threads or call.begins) or s.is_free(array.lanes, write)
        return alone and array is not other

    array = s.take(rank, form, write, least, accept=accept).array
    free = [index for index, lane in enumerate(array.lanes) if s.is_free([lane], write)]
    slots = [lane * length + at * slot for lane in free for at in range(length // slot)]
    starts, steps = [], []
    for start, count in zip(s.rng.sample(slots, len(counts)), counts, strict=True):
        may_step = typed and 0 < 2 * count <= slot and not array.form.record
        step = 2 if may_step and s.chance(0.5, "datatypes") else 1
        starts.append(start + s.rng.choice((0, slot - step * count)) * (count > 0))
        steps.append(step)
    held = [array.lanes[index] for index in free]
    side = "into" if write else "from"
    fields = {f"{side}_counts": counts, f"{side}_starts": starts}
    fields[f"{side}_steps"] = steps if typed else None
    return s.use(array.view(0, len(array.lanes)), write, held=held, untyped=typed), fields


def _is_whole(buffer):
    return not buffer or len(buffer.held) == len(buffer.view.lanes)


@action("collectives", 3)
def gatherv(s):
    is_rooted = s.chance(0.5)
    call = Call(s, "gatherv" if is_rooted else "allgatherv", _has_blocks, is_rooted)
    counts = call.counts()
    for rank in call.ranks:
        into, fields = (
            _blocks(call, rank, counts, True) if call.root in (None, rank) else (None, {})
        )
        from_ = (
            None if call.stays(rank) else s.part(rank, call.form, False, counts[rank], beside=into)
        )
        call.emit(rank, from_, into, peers=_is_whole(into), **fields)


@action("collectives", 1.5)
def scatterv(s):
    call = Call(s, "scatterv", _has_blocks, rooted=True)
    counts = call.counts()
    for rank in call.ranks:
        from_, fields = _blocks(call, rank, counts, False) if rank == call.root else (None, {})
        into = (
            None if call.stays(rank) else s.part(rank, call.form, True, counts[rank], beside=from_)
        )
        call.emit(rank, from_, into, **fields)


def _exchange_blocks(s, name):
    call = Call(s, name, lambda form: form.count)
    counts = [call.counts() for _ in call.ranks]
    if call.in_place:
        counts = [[counts[min(i, j)][max(i, j)] for j in call.ranks] for i in call.ranks]
    for rank in call.ranks:
        into, fields = _blocks(call, rank, [row[rank] for row in counts], True)
        from_, sent = (
            (None, {})
            if call.in_place
            else _blocks(call, rank, counts[rank], False, into.view.array)
        )
        call.emit(rank, from_, into, peers=_is_whole(into), **sent, **fields)


@action("collectives", 3)
def alltoallv(s):
    _exchange_blocks(s, "alltoallv")


@action("collectives", 2)
def alltoallw(s):
    _exchange_blocks(s, "alltoallw")
