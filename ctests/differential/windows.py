"""Actions on a program's one window: epochs, accesses, and every way to complete them.

In one epoch an array of the window has one role: its own rank uses it, any rank reads it, all
accumulate into it with one operation, or one origin has it and flushes between its accesses.
"""

from dataclasses import dataclass, field, replace
from random import Random

from .collectives import exact_ops
from .layouts import OPAQUE
from .records import ELEMENTS
from .script import Buffer, Step, action

ON_DEVICE = ("device", "managed")


@dataclass
class Epoch:
    # "fence", "pscw", or the locks "lock_all", "shared_locks" and "exclusive_locks".
    kind: str
    # MPI's own calls open and end it, on these ranks.
    foreign: set
    # With exclusive locks, each origin has the target this far from it, and no other.
    shift: int
    # For each rank: the parts of its window that others write.
    exposed: list
    locked: set = field(default_factory=set)
    accesses: list = field(default_factory=list)
    arrays: list = field(default_factory=list)
    fills_window: bool = False

    @property
    def is_passive(self):
        return self.kind not in ("fence", "pscw")


@dataclass(eq=False)
class Access:
    pending: object
    target: int
    done: bool = False


@dataclass(eq=False)
class Origin:
    """The role of an array that one origin has to itself."""

    rank: int
    last: object = None
    owner: object = None

    def claim(self, s):
        if not self.last:
            return s.claim(self)
        return self.last.done and s.claim(self, self.last.pending)


def _make_window(s):
    rng, s.rng = s.rng, Random(f"{s.recipe.seed} window")
    flavor = s.one_of("create", "create", "allocate", "allocate", "shared", "dynamic")
    unit = 1 if flavor == "dynamic" else s.rng.choice((1, 4, 16))
    borrowed = s.chance(0.25, "borrowed_windows")
    fields = {"flavor": flavor, "unit": unit, "plain": borrowed}
    elements = {form.element for form in s.recipe.forms}
    # Accesses start at multiples of 16 bytes.
    if s.chance(0.7, "typed_windows") and len(elements) == 1 and elements < set(ELEMENTS):
        (element,) = elements
        fields["holds"] = list(ELEMENTS).index(element) if ELEMENTS[element] <= 16 else None
    if s.chance(0.25, "mixed_windows"):
        fields["plain_ranks"] = [rank for rank in s.ranks if s.chance(0.5)]
    s.window = Step("*", "window", fields)
    s.rng = rng


def _new_epoch(s, kinds, foreign):
    kind = s.one_of(*kinds)
    by_mpi = {rank for rank in s.ranks if s.chance(0.7)}
    if not s.chance(0.5 if kind == "pscw" else 0.2, "foreign_epochs") or not foreign:
        by_mpi = set()
    shift = 1 + int(s.rng.random() * (len(s.ranks) - 1))
    return Epoch(kind, by_mpi, shift, [[] for _ in s.ranks])


def open_epoch(s, foreign=True):
    """Whether there is an epoch, after trying to open one."""
    if s.epoch or s.threads or not s.allows("windows"):
        return bool(s.epoch)
    if not s.window:
        _make_window(s)
    kinds = ["fence"] * 3 + ["lock_all"] * 2 + ["shared_locks", "exclusive_locks"]
    may_post = s.allows("collectives_across_pscw") or not any(p.is_collective for p in s.requests)
    s.epoch = epoch = _new_epoch(s, kinds + ["pscw"] * (foreign and may_post), foreign)
    noprecede = s.chance(0.5, "assertions")
    for rank in s.ranks:
        plain, exposes = rank in epoch.foreign, epoch.exposed[rank]
        if epoch.kind == "fence":
            s.emit(rank, "fence", noprecede=noprecede, plain=plain, exposes=exposes)
        elif epoch.kind == "pscw":
            s.emit(rank, "post_and_start", plain=plain, exposes=exposes)
        else:
            s.emit(rank, "barrier", exposes=exposes)
    for rank in s.ranks if epoch.kind == "lock_all" else ():
        s.emit(rank, "lock", plain=rank in epoch.foreign)
    return True


def _lock(s, origin, target):
    epoch = s.epoch
    if epoch.kind.endswith("_locks") and (origin, target) not in epoch.locked:
        epoch.locked.add((origin, target))
        exclusive = epoch.kind == "exclusive_locks"
        s.emit(origin, "lock", rank=target, exclusive=exclusive, plain=origin in epoch.foreign)


def _targets(s, origin):
    if s.epoch.kind == "exclusive_locks":
        return [(origin + s.epoch.shift) % len(s.ranks)]
    return [rank for rank in s.ranks if rank != origin or s.allows("self_accesses")]


def lock_everything(s):
    """Threads share the locks that were taken before they began."""
    for origin in s.ranks:
        for target in _targets(s, origin):
            _lock(s, origin, target)


def _completed(s, origin, target=None, local=False):
    """The buffers that a synchronisation frees, of those that this thread may touch."""
    settled = []
    for access in list(s.epoch.accesses):
        pending = access.pending
        if pending.rank == origin and target in (None, access.target) and s.claim_pending(pending):
            if not local:
                s.epoch.accesses.remove(access)
                access.done = True
            settled += pending.buffers
            pending.buffers = []
    return settled


def _synchronize(s, origin, name, target, local=False):
    settled = _completed(s, origin, target, local)
    linger = s.linger(0.5 if s.threads else 0.05)
    plain = origin in s.epoch.foreign
    locked = sorted(rank for by, rank in s.epoch.locked if by == origin and target is None)
    fields = {"rank": target, "locked": locked, "local": local}
    s.emit(origin, name, **fields, plain=plain, linger=linger, settles=settled)
    s.reuse(settled)


def _end_roles(s, following):
    for array in s.epoch.arrays:
        array.role = None
    s.epoch = following


def _fence(s, following):
    epoch, freed = s.epoch, []
    for rank in s.ranks:
        settled = _completed(s, rank)
        fills = any(b.write and b.view.array.place == "window" for b in settled)
        s.emit(
            rank,
            "fence",
            nosucceed=not following,
            noput=not following and rank % 2 == 0,
            plain=rank in epoch.foreign,
            fills_window=epoch.fills_window and bool(following),
            linger=s.linger(0.7 if fills else 0.05),
            settles=settled + epoch.exposed[rank],
            exposes=following and following.exposed[rank],
        )
        freed += settled
    _end_roles(s, following)
    s.reuse(freed)


@action("windows", 1.5)
def close_epoch(s):
    epoch = s.epoch
    if not epoch or s.threads:
        return
    if epoch.kind == "fence":
        _fence(s, None)
        return
    for origin, target in sorted(epoch.locked):
        _synchronize(s, origin, "unlock", target)
    for rank in s.ranks if epoch.kind == "lock_all" else ():
        _synchronize(s, rank, "unlock", None)
    freed = []
    for rank in s.ranks:
        settled = _completed(s, rank)
        name = "barrier" if epoch.is_passive else "complete_and_wait"
        s.emit(rank, name, plain=rank in epoch.foreign, settles=settled + epoch.exposed[rank])
        freed += settled
    _end_roles(s, None)
    s.reuse(freed)


@action("windows", 5)
def synchronize(s):
    """Fence between two epochs, or flush or unlock some accesses."""
    epoch = s.epoch
    if not epoch or epoch.kind == "pscw":
        close_epoch(s)
    elif epoch.kind == "fence" and not s.threads:
        _fence(s, replace(_new_epoch(s, ["fence"], False), foreign=epoch.foreign))
    elif epoch.is_passive:
        mine = {a.pending: a.target for a in epoch.accesses if s.is_mine(a.pending)}
        for pending in s.shuffled(mine)[:1]:
            lock = (pending.rank, mine[pending])
            if s.chance(0.3) and lock in epoch.locked and not s.threads:
                _synchronize(s, pending.rank, "unlock", mine[pending])
                epoch.locked.remove(lock)
            else:
                target = None if s.chance(0.3) else mine[pending]
                _synchronize(s, pending.rank, "flush", target, s.chance(0.3, "local_flushes"))


def _give_role(s, array, role):
    if array.role is None:
        array.role = role
        s.epoch.arrays.append(array)


def _target_array(s, origin, target, form, shared_role):
    """An array that `origin` may reach, in `shared_role` with others or else alone."""
    alone = s.chance(0.3) and s.epoch.is_passive
    for array in s.candidates(target, form, window=True):
        _give_role(s, array, Origin(origin) if alone or not shared_role else shared_role)
        role = array.role
        if not isinstance(role, Origin):
            if role == shared_role:
                return array
        elif role.rank == origin and role.claim(s):
            return array


def _stages_records(s, form):
    return bool(form.record) and not s.allows("direct_records")


def _origin_buffer(s, origin, form, write, single):
    # Staged records could reach a window's memory too late.
    is_late = write and _stages_records(s, s.recipe.forms[form])
    own = s.chance(0.35 if write else 0.08, "own_window") and not is_late

    def accept(array):
        return array.role in (None, "local")

    view = s.take(origin, form, write, window=own, accept=accept)
    if own:
        _give_role(s, view.array, "local")
        s.epoch.fills_window |= write
    return s.use(view.first_element() if single else view, write)


def _access(s, name, form, op=None, shared_role=None, origin=None):
    if form is None or not open_epoch(s):
        return
    epoch, origin = s.epoch, s.rank() if origin is None else origin
    targets = _targets(s, origin)
    target = targets[int(s.rng.random() * len(targets))]
    if target == origin and s.chance(0.7):
        target = (origin + 1) % len(s.ranks)
    array = _target_array(s, origin, target, form, shared_role)
    single = name in ("fetch_and_op", "compare_and_swap")
    count = 1 if single else array.form.count
    at = array.start + s.rng.choice((0, (array.span - count * array.form.size) // 16 * 16))

    buffers = {}
    if name not in ("put", "accumulate"):
        buffers["into"] = _origin_buffer(s, origin, form, True, single)
    if name != "get" and op != "no_op":
        buffers["from_"] = _origin_buffer(s, origin, form, False, single)
    if name == "compare_and_swap":
        buffers["compare"] = _origin_buffer(s, origin, form, False, single)
    if name != "get" and op != "no_op":
        reached = {**array.form.declaration(), "shape": (count,), "strides": (array.form.size,)}
        number = s.declare(target, place="window", offset=at, **reached)
        epoch.exposed[target].append(Buffer(number, None, (), True))

    with_request = s.chance(0.45, "access_requests") and epoch.is_passive and not single
    request = s.fresh("request", origin) if with_request else None
    # mpishim cannot write staging back when MPI's own call ends the epoch.
    into = buffers.get("into")
    is_staged = into and (into.view.array.place in ON_DEVICE or _stages_records(s, array.form))
    late = is_staged and origin in epoch.foreign
    _lock(s, origin, target)
    s.emit(origin, name, **buffers, rank=target, at=at, op=op, request=request, may_refuse=late)
    access = Access(s.begin(origin, buffers.values(), request), target)
    epoch.accesses.append(access)
    if isinstance(array.role, Origin):
        array.role.last = access
    return access


def _copied_form(s):
    """The target has the origin's layout, so all ranks must have one."""
    return s.form(lambda it: not it.record or (s.allows("record_accesses") and not it.varies))


@action("windows", 4)
def put(s):
    _access(s, "put", _copied_form(s))


@action("windows", 8)
def get(s):
    _access(s, "get", _copied_form(s), shared_role="read")


@action("windows", 2)
def gets_everywhere(s):
    """Every rank gets, as in a halo exchange, and then all synchronise."""
    form = _copied_form(s)
    for rank in s.ranks[:4]:
        _access(s, "get", form, shared_role="read", origin=rank)
    synchronize(s)


@action("windows", 2)
def get_and_flush(s):
    """One rank does so several times over. Threads that do it together race to write back."""
    form, origin = _copied_form(s), 0 if s.threads else s.rank()
    for _ in range(3):
        access = _access(s, "get", form, shared_role="read", origin=origin)
        if access and s.epoch.is_passive:
            _synchronize(s, origin, "flush", access.target)


def _atomic(s, name, others):
    form = s.form(lambda form: form.element not in (*OPAQUE, "record") and form.count)
    if form is None:
        return
    element = s.recipe.forms[form].element
    exact = [op for op in exact_ops(element, 2) if op in ("sum", "prod", "max", "min")]
    op = s.rng.choice([*exact, *others])
    commutes = name == "accumulate" and element.startswith("int") and op != "replace"
    _access(s, name, form, op, op if commutes else None)


@action("windows", 2)
def accumulate(s):
    _atomic(s, "accumulate", ["replace"])


@action("windows", 2)
def get_accumulate(s):
    _atomic(s, "get_accumulate", ["replace", "no_op"])


@action("windows", 1)
def fetch_and_op(s):
    _atomic(s, "fetch_and_op", ["replace", "no_op"])


@action("windows", 0.5)
def compare_and_swap(s):
    _access(s, "compare_and_swap", s.form(lambda f: f.element.startswith("int") and f.count))


def free_window(s):
    if s.window:
        s.emit("*", "free_window", plain=s.window.fields["plain"])
