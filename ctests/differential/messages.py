"""Actions that send, receive and complete requests."""

from dataclasses import dataclass, field

from .script import MOST_BYTES, action

ANY_SOURCE, ANY_TAG, PROC_NULL = "any", "any", "nobody"
MODES = ("standard", "standard", "synchronous", "buffered", "ready")


def _ends(s):
    source, other = s.rank(), s.rng.random()
    if s.chance(0.07, "self_messages"):
        return source, source
    return source, (source + 1 + int(other * (len(s.ranks) - 1))) % len(s.ranks)


def _route(s, buffer):
    # A datatype with gaps cannot be mapped as contiguous memory.
    return s.route(buffer.view.array.rank, buffer, maps=("any", "any", "host", "copy"))


def _order(s, first, then):
    """Make rank `then` wait until rank `first` has come this far."""
    if first != then:
        tag = s.fresh("tag")
        s.emit(first, "notify", rank=then, tag=tag)
        s.emit(then, "await", rank=first, tag=tag)


def _count_buffered(s, rank, buffer, mode):
    if mode == "buffered":
        s.buffered[rank].append(buffer.view.count * buffer.view.array.form.size)


def _post(s, rank, name, buffer, blocking, **fields):
    """Write a send or a receive, and return it if it is pending."""
    fields = {"from_" if name == "send" else "into": buffer, **fields}
    _count_buffered(s, rank, buffer, fields.get("mode"))
    if blocking:
        s.emit(rank, name, **fields, settles=[buffer])
        s.reuse([buffer])
        return None
    request = s.fresh("request", rank)
    s.emit(rank, name, **fields, request=request)
    return s.begin(rank, [buffer], request)


def _buffers(s, source, dest, form):
    """Where a message goes, and where it comes from."""
    count, is_small = s.recipe.forms[form].count, s.recipe.forms[form].nbytes < MOST_BYTES
    if s.chance(0.2, "parts") and is_small:
        into = s.part(dest, form, True, count)
    else:
        into = s.sink(dest, form, datatypes=True)
    if s.chance(0.2, "parts") and is_small:
        return into, s.part(source, form, False, s.rng.choice((count, s.rng.randint(0, count))))
    return into, s.source(source, form, short=0.3, datatypes=True)


@action("messages", 10)
def message(s):
    (source, dest), form, mode = _ends(s), s.form(), s.one_of(*MODES)
    into, from_ = _buffers(s, source, dest, form)
    send_blocks = s.chance(0.3)
    recv_blocks = s.chance(0.2) and mode != "ready" and not (source == dest and send_blocks)
    send_first = s.chance(0.5) and mode != "ready" and not send_blocks
    later = s.chance(0.35) and not (recv_blocks or send_first or s.threads)
    any_source = s.chance(0.15, "any_source")
    # A wildcard tag could take another message, unless this one is sure to be the next.
    any_tag = s.chance(0.1, "any_tag") and not (later or any_source or s.threads)
    tag, send_route, recv_route = s.fresh("tag"), _route(s, from_), _route(s, into)

    def send():
        if mode == "ready":
            _order(s, dest, source)
        _post(s, source, "send", from_, send_blocks, dest=dest, tag=tag, mode=mode, **send_route)

    send_first = send_first or (recv_blocks and not send_blocks)
    if send_first:
        send()
    match = {"source": ANY_SOURCE if any_source else source, "tag": ANY_TAG if any_tag else tag}
    if s.chance(0.3, "probes") and send_first:
        s.emit(dest, "probe", into=into, source=match["source"], tag=tag, polls=s.chance(0.5))
    receive = _post(s, dest, "recv", into, recv_blocks, **match, **recv_route)
    if later:
        receive.needs = send
        s.deferred.append(receive)
    elif not send_first:
        send()


def _send_deferred(s, receive):
    if receive.needs:
        s.deferred.remove(receive)
        send, receive.needs = receive.needs, None
        send()


def send_all_deferred(s):
    for receive in list(s.deferred):
        _send_deferred(s, receive)


@action("messages", 2)
def deferred_send(s):
    for receive in s.shuffled(s.deferred)[:1]:
        _send_deferred(s, receive)


@action("messages", 3)
def sendrecv(s):
    form, tag, size = s.form(), s.fresh("tag"), len(s.ranks)
    shift = 0 if s.chance(0.1, "self_messages") else s.rng.choice((1, -1))
    ring, lanes = not s.chance(0.3, "proc_null"), s.rng.choice((None, None, 2))
    for rank in s.ranks:
        dest, source = (
            peer % size if ring or peer in s.ranks else PROC_NULL
            for peer in (rank + shift, rank - shift)
        )
        if s.chance(0.25, "replace"):
            from_, into = None, s.sink(rank, form, lanes, datatypes=True)
        else:
            from_, into = s.pair(rank, form, lanes, short=0.25, datatypes=True)
        used = [buffer for buffer in (from_, into) if buffer]
        fields = {"from_": from_, "dest": dest, "into": into, "source": source, "tag": tag}
        s.emit(rank, "sendrecv", **fields, **s.route(rank, *used), settles=used)


@action("messages", 0.5)
def proc_null(s):
    rank, form, blocking = s.rank(), s.form(), s.chance(0.3)
    if s.chance(0.6):
        into = s.sink(rank, form, datatypes=True)
        _post(s, rank, "recv", into, blocking, source=PROC_NULL, tag=0)
    else:
        _post(s, rank, "send", s.source(rank, form), blocking, dest=PROC_NULL, tag=0)


@action("messages", 1)
def cancelled_receive(s):
    (source, dest), form = _ends(s), s.form()
    into = s.sink(dest, form, datatypes=True)
    fields = {"source": source, "tag": s.fresh("tag"), **_route(s, into)}
    s.emit(dest, "cancel", request=_post(s, dest, "recv", into, False, **fields).request)


@dataclass(eq=False)
class Channel:
    """A persistent send and the persistent receive that matches it."""

    mode: str
    lot: float
    # The rank, buffer and request of the receive, and then of the send.
    ends: list = field(default_factory=list)
    active: list = field(default_factory=list)
    owner: object = None


@action("persistent", 3)
def channel(s):
    (source, dest), form, tag = _ends(s), s.form(), s.fresh("tag")
    new = Channel(s.one_of(*MODES, "buffered"), s.rng.random())
    into, from_ = _buffers(s, source, dest, form)
    for rank, name, buffer, fields in (
        (dest, "recv", into, {"into": into, "source": source}),
        (source, "send", from_, {"from_": from_, "dest": dest, "mode": new.mode}),
    ):
        request = s.fresh("request", rank)
        route = s.route(rank, buffer)
        s.emit(rank, name, **fields, tag=tag, persistent=True, request=request, **route)
        new.ends.append((rank, buffer, request))
        buffer.hold(-1)
    s.channels.append(new)
    _restart(s, new)


def _start(s, rank, buffer, request):
    buffer.hold()
    s.emit(rank, "start", request=request)
    return s.begin(rank, [buffer], request)


def _restart(s, chosen):
    (dest, into, _), (source, from_, _) = chosen.ends
    active = [pending for pending in chosen.active if pending in s.requests]
    if not s.claim(chosen, *active, *into.held, *from_.held):
        return
    for pending in active:
        finish(s, [pending])
    if not (s.is_free(into.held, True) and s.is_free(from_.held, False)):
        return
    if s.chance(0.15, "cancel"):
        cancelled = _start(s, *chosen.ends[0])
        s.emit(dest, "cancel", request=cancelled.request)
        finish(s, [cancelled])
        _order(s, dest, source)
    s.store(from_.view)
    chosen.active = [_start(s, *chosen.ends[0])]
    if chosen.mode == "ready":
        _order(s, dest, source)
    _count_buffered(s, source, from_, chosen.mode)
    chosen.active.append(_start(s, *chosen.ends[1]))


@action("persistent", 6)
def restart(s):
    for chosen in s.shuffled(s.channels)[:1]:
        _restart(s, chosen)


def finish(s, pendings):
    """Complete some requests of one rank."""
    way = s.one_of("wait", "wait", "test", "wait_all")
    for pending in pendings:
        _send_deferred(s, pending)
        s.requests.remove(pending)
    settled = [buffer for pending in pendings for buffer in pending.buffers]
    for pending in pendings:
        pending.buffers = []
    rank, requests = pendings[0].rank, [pending.request for pending in pendings]
    if len(pendings) > 1 or way == "wait_all":
        way = s.rng.choice(("wait_all", "wait_all", "test_all", "wait_any", "test_any"))
        s.emit(rank, "wait_all", requests=requests, way=way, linger=s.linger(0.02), settles=settled)
    else:
        s.emit(rank, way, request=requests[0], linger=s.linger(0.02), settles=settled)
    s.reuse(settled)


@action("any", 5)
def complete(s):
    most = s.rng.choice((1, 1, 1, 2, 3, 8))
    chosen = []
    for pending in s.shuffled(s.requests):
        fits = not chosen or (len(chosen) < most and pending.rank == chosen[0].rank)
        if fits and s.claim_pending(pending):
            chosen.append(pending)
    if chosen:
        finish(s, chosen)


@action("any", 1)
def peek(s):
    """Test once, whether or not the request can have finished."""
    for pending in s.shuffled(s.requests)[:1]:
        if s.claim_pending(pending):
            s.emit(pending.rank, "peek", request=pending.request)


def finish_all(s):
    send_all_deferred(s)
    while s.requests:
        complete(s)
    for each in s.channels:
        for rank, _, request in each.ends:
            s.emit(rank, "free", request=request)
