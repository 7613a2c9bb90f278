// Written by `make generate` from spec/. Do not edit.
//! The regular calls.

#![allow(clippy::too_many_arguments, clippy::needless_lifetimes)]

use crate::prelude::*;

#[pyclass(frozen, subclass, module = "mpishim._core")]
struct CommCalls;

#[pymethods]
impl CommCalls {
    /// Ends the job. A rank whose collective was refused leaves its peers waiting, and can end them
    /// with this.
    #[pyo3(signature = (code = ABSENT), text_signature = "($self, code=1)")]
    fn abort<'py>(slf: &Bound<'py, Self>, code: Given<'_, 'py>) -> PyResult<()> {
        let py = slf.py();
        let code = match code.get() {
            Some(code) => int32(code, "code", ERR_RANGE)?,
            None => 1,
        };
        let comm = handle::raw(slf)?;
        // SAFETY: every pointer is to something that outlives the call.
        wait_on_any_thread(py, || unsafe { mpishim_abort(comm, code) })?;
        Ok(())
    }

    /// An owned communicator of the ranks with this `color`, which returns its errors. The colour
    /// `UNDEFINED` gives the null handle, borrowed.
    #[pyo3(signature = (color = ABSENT, key = ABSENT), text_signature = "($self, color=0, key=0)")]
    fn split<'py>(
        slf: &Bound<'py, Self>,
        color: Given<'_, 'py>,
        key: Given<'_, 'py>,
    ) -> PyResult<Object<'py>> {
        let py = slf.py();
        let mut part = NO_HANDLE;
        let color = match color.get() {
            Some(color) => int32(color, "color", ERR_RANGE)?,
            None => 0,
        };
        let key = match key.get() {
            Some(key) => int32(key, "key", ERR_RANGE)?,
            None => 0,
        };
        let comm = handle::raw(slf)?;
        // SAFETY: every pointer is to something that outlives the call.
        wait(py, || unsafe { mpishim_comm_split(comm, color, key, &mut part) })?;
        handle::wrap(&slf.get_type(), part)
    }

    /// This process's rank.
    #[getter]
    #[inline(always)]
    fn rank<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        property(slf, Property::RANK, || {
            let py = slf.py();
            let mut rank = 0;
            let comm = handle::raw(slf)?;
            // SAFETY: every pointer is to something that outlives the call.
            let code = in_mpi(py, || unsafe { mpishim_comm_rank(comm, &mut rank) });
            ok(py, code)?;
            Ok(rank)
        })
    }

    /// The number of ranks; in an intercommunicator, those of the local group.
    #[getter]
    #[inline(always)]
    fn size<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        property(slf, Property::SIZE, || {
            let py = slf.py();
            let mut size = 0;
            let comm = handle::raw(slf)?;
            // SAFETY: every pointer is to something that outlives the call.
            let code = in_mpi(py, || unsafe { mpishim_comm_size(comm, &mut size) });
            ok(py, code)?;
            Ok(size)
        })
    }

    /// An owned communicator of the ranks that can share memory with this one. It is collective.
    #[pyo3(signature = (key = ABSENT), text_signature = "($self, key=0)")]
    fn split_shared<'py>(slf: &Bound<'py, Self>, key: Given<'_, 'py>) -> PyResult<Object<'py>> {
        let py = slf.py();
        let mut part = NO_HANDLE;
        let key = match key.get() {
            Some(key) => int32(key, "key", ERR_RANGE)?,
            None => 0,
        };
        let comm = handle::raw(slf)?;
        // SAFETY: every pointer is to something that outlives the call.
        wait(py, || unsafe { mpishim_comm_split_shared(comm, key, &mut part) })?;
        handle::wrap(&slf.get_type(), part)
    }

    /// Whether it is an intercommunicator.
    #[getter]
    #[inline(always)]
    fn is_inter<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        property(slf, Property::IS_INTER, || {
            let py = slf.py();
            let mut flag = 0;
            let comm = handle::raw(slf)?;
            // SAFETY: every pointer is to something that outlives the call.
            let code = in_mpi(py, || unsafe { mpishim_comm_is_inter(comm, &mut flag) });
            ok(py, code)?;
            Ok(flag != 0)
        })
    }

    /// The number of ranks in an intercommunicator's other group.
    #[getter]
    #[inline(always)]
    fn remote_size<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        property(slf, Property::REMOTE_SIZE, || {
            let py = slf.py();
            let mut size = 0;
            let comm = handle::raw(slf)?;
            // SAFETY: every pointer is to something that outlives the call.
            let code = in_mpi(py, || unsafe { mpishim_comm_remote_size(comm, &mut size) });
            ok(py, code)?;
            Ok(size)
        })
    }

    /// An `TOPOLOGY_` constant; in Python, the rest of its name in lower case.
    #[getter]
    #[inline(always)]
    fn topology<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        property(slf, Property::TOPOLOGY, || {
            let py = slf.py();
            static NAMES: Names<4> = Names::new("TOPOLOGY_", TOPOLOGY_NONE);
            let mut topology = 0;
            let comm = handle::raw(slf)?;
            // SAFETY: every pointer is to something that outlives the call.
            let code = in_mpi(py, || unsafe { mpishim_comm_topology(comm, &mut topology) });
            ok(py, code)?;
            Ok(NAMES.get(py, topology))
        })
    }

    /// The number of dimensions of a Cartesian communicator. They count from 0.
    #[getter]
    #[inline(always)]
    fn ndim<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        property(slf, Property::NDIM, || {
            let py = slf.py();
            let mut ndim = 0;
            let comm = handle::raw(slf)?;
            // SAFETY: every pointer is to something that outlives the call.
            let code = in_mpi(py, || unsafe { mpishim_comm_ndim(comm, &mut ndim) });
            ok(py, code)?;
            Ok(ndim)
        })
    }

    /// The number of ranks along a dimension of a Cartesian communicator, and whether it wraps.
    #[pyo3(signature = (dimension), text_signature = "($self, dimension)")]
    fn dimension<'py>(
        slf: &Bound<'py, Self>,
        dimension: Argument<'_, 'py>,
    ) -> PyResult<(i32, bool)> {
        let py = slf.py();
        let mut extent = 0;
        let mut periodic = 0;
        let dimension = int32(dimension, "dimension", ERR_RANGE)?;
        let comm = handle::raw(slf)?;
        // SAFETY: every pointer is to something that outlives the call.
        let code = in_mpi(py, || unsafe {
            mpishim_comm_dimension(comm, dimension, &mut extent, &mut periodic)
        });
        ok(py, code)?;
        Ok((extent, periodic != 0))
    }

    /// Where a rank lies along a dimension of a Cartesian communicator, counting from 0.
    #[pyo3(signature = (rank, dimension), text_signature = "($self, rank, dimension)")]
    fn coordinate<'py>(
        slf: &Bound<'py, Self>,
        rank: Argument<'_, 'py>,
        dimension: Argument<'_, 'py>,
    ) -> PyResult<i32> {
        let py = slf.py();
        let mut coordinate = 0;
        let rank = int32(rank, "rank", ERR_RANGE)?;
        let dimension = int32(dimension, "dimension", ERR_RANGE)?;
        let comm = handle::raw(slf)?;
        // SAFETY: every pointer is to something that outlives the call.
        let code = in_mpi(py, || unsafe {
            mpishim_comm_coordinate(comm, rank, dimension, &mut coordinate)
        });
        ok(py, code)?;
        Ok(coordinate)
    }

    /// The ranks `step` behind and ahead along a dimension of a Cartesian communicator. Beyond its
    /// edge they are `PROC_NULL`.
    #[pyo3(signature = (dimension, step = ABSENT), text_signature = "($self, dimension, step=1)")]
    fn shift<'py>(
        slf: &Bound<'py, Self>,
        dimension: Argument<'_, 'py>,
        step: Given<'_, 'py>,
    ) -> PyResult<(Object<'py>, Object<'py>)> {
        let py = slf.py();
        let mut source = 0;
        let mut dest = 0;
        let dimension = int32(dimension, "dimension", ERR_RANGE)?;
        let step = match step.get() {
            Some(step) => int32(step, "step", ERR_RANGE)?,
            None => 1,
        };
        let comm = handle::raw(slf)?;
        // SAFETY: every pointer is to something that outlives the call.
        let code = in_mpi(py, || unsafe {
            mpishim_comm_shift(comm, dimension, step, &mut source, &mut dest)
        });
        ok(py, code)?;
        Ok((rank_object(py, source)?, rank_object(py, dest)?))
    }

    /// Sends `buf` in the standard, synchronous, buffered or ready `mode`. The non-blocking form
    /// returns at once, and the memory must stay as it is until the transfer has finished.
    #[pyo3(signature = (buf, dest, tag = ABSENT, mode = ABSENT), text_signature = "($self, buf, dest, tag=0, mode='standard')")]
    fn send<'py>(
        slf: &Bound<'py, Self>,
        buf: Argument<'_, 'py>,
        dest: Argument<'_, 'py>,
        tag: Given<'_, 'py>,
        mode: Given<'_, 'py>,
    ) -> PyResult<()> {
        let py = slf.py();
        let mut buf_room = Room::uninit();
        let buf = Operand::new(buf, &mut buf_room)?;
        let dest = rank_of(dest, "dest")?;
        let tag = match tag.get() {
            Some(tag) => int32(tag, "tag", ERR_TAG)?,
            None => 0,
        };
        let mode = match mode.get() {
            Some(mode) => choice(mode, "mode", &MODES)?,
            None => MODE_STANDARD,
        };
        let comm = handle::raw(slf)?;
        // SAFETY: every pointer is to something that outlives the call.
        wait(py, || unsafe { mpishim_send(comm, buf.raw, dest, tag, mode, null_mut()) })?;
        Ok(())
    }

    /// Starts `send`. A `persistent` one is only prepared, for `Transfer.start`.
    #[pyo3(signature = (buf, dest, tag = ABSENT, mode = ABSENT, *, persistent = ABSENT), text_signature = "($self, buf, dest, tag=0, mode='standard', *, persistent=False)")]
    fn isend<'py>(
        slf: &Bound<'py, Self>,
        buf: Argument<'_, 'py>,
        dest: Argument<'_, 'py>,
        tag: Given<'_, 'py>,
        mode: Given<'_, 'py>,
        persistent: Given<'_, 'py>,
    ) -> PyResult<Bound<'py, Transfer>> {
        let py = slf.py();
        let lasting = if persistent.is_true()? { MODE_PERSISTENT } else { 0 };
        let mut transfer = transfer::prepare(py);
        let mut buf_room = Room::uninit();
        let buf = Operand::new(buf, &mut buf_room)?;
        let dest = rank_of(dest, "dest")?;
        let tag = match tag.get() {
            Some(tag) => int32(tag, "tag", ERR_TAG)?,
            None => 0,
        };
        let mode = match mode.get() {
            Some(mode) => choice(mode, "mode", &MODES)?,
            None => MODE_STANDARD,
        };
        let comm = handle::raw(slf)?;
        let is_short = buf.is_short();
        // SAFETY: every pointer is to something that outlives the call.
        wait_unless(py, is_short, || unsafe {
            mpishim_send(comm, buf.raw, dest, tag, mode | lasting, &mut transfer)
        })?;
        Transfer::new(py, transfer, lasting != 0, is_short, [buf.kept])
    }

    /// Receives into `buf`; elements past the end of the message keep their values. It has only the
    /// standard mode. The non-blocking form returns at once, and waiting gives the status.
    #[pyo3(signature = (buf, source = ABSENT, tag = ABSENT), text_signature = "($self, buf, source=mpishim.ANY_SOURCE, tag=mpishim.ANY_TAG)")]
    fn recv<'py>(
        slf: &Bound<'py, Self>,
        buf: Argument<'_, 'py>,
        source: Given<'_, 'py>,
        tag: Given<'_, 'py>,
    ) -> PyResult<Object<'py>> {
        let py = slf.py();
        let mut status = Status::new(py)?;
        let mut buf_room = Room::uninit();
        let buf = Operand::new(buf, &mut buf_room)?;
        let source = match source.get() {
            Some(source) => rank_of(source, "source")?,
            None => ANY_SOURCE,
        };
        let tag = match tag.get() {
            Some(tag) => int32(tag, "tag", ERR_TAG)?,
            None => ANY_TAG,
        };
        let mode = MODE_STANDARD;
        let comm = handle::raw(slf)?;
        // SAFETY: every pointer is to something that outlives the call.
        wait(py, || unsafe {
            mpishim_recv(comm, buf.raw, source, tag, mode, status.place(), null_mut())
        })?;
        Ok(status.into_object())
    }

    /// Starts `recv`. A `persistent` one is only prepared, for `Transfer.start`.
    #[pyo3(signature = (buf, source = ABSENT, tag = ABSENT, *, persistent = ABSENT), text_signature = "($self, buf, source=mpishim.ANY_SOURCE, tag=mpishim.ANY_TAG, *, persistent=False)")]
    fn irecv<'py>(
        slf: &Bound<'py, Self>,
        buf: Argument<'_, 'py>,
        source: Given<'_, 'py>,
        tag: Given<'_, 'py>,
        persistent: Given<'_, 'py>,
    ) -> PyResult<Bound<'py, Transfer>> {
        let py = slf.py();
        let lasting = if persistent.is_true()? { MODE_PERSISTENT } else { 0 };
        let mut transfer = transfer::prepare(py);
        let mut buf_room = Room::uninit();
        let buf = Operand::new(buf, &mut buf_room)?;
        let source = match source.get() {
            Some(source) => rank_of(source, "source")?,
            None => ANY_SOURCE,
        };
        let tag = match tag.get() {
            Some(tag) => int32(tag, "tag", ERR_TAG)?,
            None => ANY_TAG,
        };
        let mode = MODE_STANDARD;
        let comm = handle::raw(slf)?;
        let is_short = buf.is_short();
        // SAFETY: every pointer is to something that outlives the call.
        wait_unless(py, is_short, || unsafe {
            mpishim_recv(comm, buf.raw, source, tag, mode | lasting, null_mut(), &mut transfer)
        })?;
        Transfer::new(py, transfer, lasting != 0, is_short, [buf.kept])
    }

    /// Sends and receives at once. Without `sendbuf`, the contents of `recvbuf` are sent and
    /// replaced.
    #[pyo3(signature = (sendbuf, dest, recvbuf, source = ABSENT, sendtag = ABSENT, recvtag = ABSENT), text_signature = "($self, sendbuf, dest, recvbuf, source=mpishim.ANY_SOURCE, sendtag=0, recvtag=mpishim.ANY_TAG)")]
    fn sendrecv<'py>(
        slf: &Bound<'py, Self>,
        sendbuf: Argument<'_, 'py>,
        dest: Argument<'_, 'py>,
        recvbuf: Argument<'_, 'py>,
        source: Given<'_, 'py>,
        sendtag: Given<'_, 'py>,
        recvtag: Given<'_, 'py>,
    ) -> PyResult<Object<'py>> {
        let py = slf.py();
        let mut status = Status::new(py)?;
        let mut sendbuf_room = Room::uninit();
        let sendbuf = Operand::optional(sendbuf, &mut sendbuf_room)?;
        let dest = rank_of(dest, "dest")?;
        let sendtag = match sendtag.get() {
            Some(sendtag) => int32(sendtag, "sendtag", ERR_TAG)?,
            None => 0,
        };
        let mut recvbuf_room = Room::uninit();
        let recvbuf = Operand::new(recvbuf, &mut recvbuf_room)?;
        let source = match source.get() {
            Some(source) => rank_of(source, "source")?,
            None => ANY_SOURCE,
        };
        let recvtag = match recvtag.get() {
            Some(recvtag) => int32(recvtag, "recvtag", ERR_TAG)?,
            None => ANY_TAG,
        };
        let comm = handle::raw(slf)?;
        // SAFETY: every pointer is to something that outlives the call.
        wait(py, || unsafe {
            mpishim_sendrecv(
                comm,
                sendbuf.raw,
                dest,
                sendtag,
                recvbuf.raw,
                source,
                recvtag,
                status.place(),
            )
        })?;
        Ok(status.into_object())
    }

    /// Waits for a matching message, and gives its status without receiving it. That counts in
    /// `dtype`, or in a datatype if one is given.
    #[pyo3(signature = (source = ABSENT, tag = ABSENT, dtype = ABSENT), text_signature = "($self, source=mpishim.ANY_SOURCE, tag=mpishim.ANY_TAG, dtype='byte')")]
    fn probe<'py>(
        slf: &Bound<'py, Self>,
        source: Given<'_, 'py>,
        tag: Given<'_, 'py>,
        dtype: Given<'_, 'py>,
    ) -> PyResult<Object<'py>> {
        let py = slf.py();
        let mut status = Status::new(py)?;
        let source = match source.get() {
            Some(source) => rank_of(source, "source")?,
            None => ANY_SOURCE,
        };
        let tag = match tag.get() {
            Some(tag) => int32(tag, "tag", ERR_TAG)?,
            None => ANY_TAG,
        };
        let dtype = Unit::new(dtype)?;
        let datatype = dtype.datatype();
        let comm = handle::raw(slf)?;
        // SAFETY: every pointer is to something that outlives the call.
        wait(py, || unsafe {
            mpishim_probe(comm, source, tag, dtype.element, datatype, status.place())
        })?;
        Ok(status.into_object())
    }

    /// As `probe` if there is such a message, which is the only case that gives a status.
    #[pyo3(signature = (source = ABSENT, tag = ABSENT, dtype = ABSENT), text_signature = "($self, source=mpishim.ANY_SOURCE, tag=mpishim.ANY_TAG, dtype='byte')")]
    fn iprobe<'py>(
        slf: &Bound<'py, Self>,
        source: Given<'_, 'py>,
        tag: Given<'_, 'py>,
        dtype: Given<'_, 'py>,
    ) -> PyResult<Option<Object<'py>>> {
        let py = slf.py();
        let mut found = 0;
        let mut status = transfer::UNWRITTEN;
        let source = match source.get() {
            Some(source) => rank_of(source, "source")?,
            None => ANY_SOURCE,
        };
        let tag = match tag.get() {
            Some(tag) => int32(tag, "tag", ERR_TAG)?,
            None => ANY_TAG,
        };
        let dtype = Unit::new(dtype)?;
        let datatype = dtype.datatype();
        let comm = handle::raw(slf)?;
        // SAFETY: every pointer is to something that outlives the call.
        local(py, || unsafe {
            mpishim_iprobe(comm, source, tag, dtype.element, datatype, &mut found, &mut status)
        })?;
        (found != 0).then(|| Status::new(py).map(|it| it.with(status))).transpose()
    }

    /// Waits until every rank has called it.
    #[pyo3(signature = (), text_signature = "($self)")]
    fn barrier<'py>(slf: &Bound<'py, Self>) -> PyResult<()> {
        let py = slf.py();
        let comm = handle::raw(slf)?;
        // SAFETY: every pointer is to something that outlives the call.
        wait(py, || unsafe { mpishim_barrier(comm) })?;
        transfer::poll_dropped(py);
        Ok(())
    }

    /// Starts `barrier`, and gives a transfer to wait for.
    #[pyo3(signature = (), text_signature = "($self)")]
    fn ibarrier<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, Transfer>> {
        let py = slf.py();
        let mut transfer = transfer::prepare(py);
        let comm = handle::raw(slf)?;
        let is_short = true;
        // SAFETY: every pointer is to something that outlives the call.
        wait_unless(py, is_short, || unsafe { mpishim_ibarrier(comm, &mut transfer) })?;
        Transfer::new(py, transfer, false, is_short, [])
    }

    /// Copies the root's `buf` into every rank's. On an intercommunicator, in every call with a
    /// root, that rank gives `ROOT` and the rest of its group `PROC_NULL`.
    #[pyo3(signature = (buf, root = ABSENT), text_signature = "($self, buf, root=0)")]
    fn broadcast<'py>(
        slf: &Bound<'py, Self>,
        buf: Argument<'_, 'py>,
        root: Given<'_, 'py>,
    ) -> PyResult<()> {
        let py = slf.py();
        let mut buf_room = Room::uninit();
        let buf = Operand::new(buf, &mut buf_room)?;
        let root = match root.get() {
            Some(root) => rank_of(root, "root")?,
            None => 0,
        };
        let comm = handle::raw(slf)?;
        // SAFETY: every pointer is to something that outlives the call.
        wait(py, || unsafe { mpishim_broadcast(comm, buf.raw, root) })?;
        Ok(())
    }

    /// Starts `broadcast`, and gives a transfer to wait for.
    #[pyo3(signature = (buf, root = ABSENT), text_signature = "($self, buf, root=0)")]
    fn ibroadcast<'py>(
        slf: &Bound<'py, Self>,
        buf: Argument<'_, 'py>,
        root: Given<'_, 'py>,
    ) -> PyResult<Bound<'py, Transfer>> {
        let py = slf.py();
        let mut transfer = transfer::prepare(py);
        let mut buf_room = Room::uninit();
        let buf = Operand::new(buf, &mut buf_room)?;
        let root = match root.get() {
            Some(root) => rank_of(root, "root")?,
            None => 0,
        };
        let comm = handle::raw(slf)?;
        let is_short = buf.is_short();
        // SAFETY: every pointer is to something that outlives the call.
        wait_unless(py, is_short, || unsafe {
            mpishim_ibroadcast(comm, buf.raw, root, &mut transfer)
        })?;
        Transfer::new(py, transfer, false, is_short, [buf.kept])
    }

    /// Puts every rank's `sendbuf`, in the order of the ranks, into the root's `recvbuf`. The root
    /// may leave out `sendbuf` if its share is in its place already.
    #[pyo3(signature = (sendbuf, recvbuf, root = ABSENT), text_signature = "($self, sendbuf, recvbuf, root=0)")]
    fn gather<'py>(
        slf: &Bound<'py, Self>,
        sendbuf: Argument<'_, 'py>,
        recvbuf: Argument<'_, 'py>,
        root: Given<'_, 'py>,
    ) -> PyResult<()> {
        let py = slf.py();
        let mut unused = Unused::new(py);
        let mut sendbuf_room = Room::uninit();
        let sendbuf = Operand::or_in_place(sendbuf, &mut sendbuf_room)?;
        let mut recvbuf_room = Room::uninit();
        let recvbuf = unused.defer(Operand::optional(recvbuf, &mut recvbuf_room))?;
        let root = match root.get() {
            Some(root) => rank_of(root, "root")?,
            None => 0,
        };
        let comm = handle::raw(slf)?;
        // SAFETY: every pointer is to something that outlives the call.
        let call = || unsafe { mpishim_gather(comm, sendbuf.raw, recvbuf.raw, root) };
        unused.call(false, call)?;
        Ok(())
    }

    /// Starts `gather`, and gives a transfer to wait for.
    #[pyo3(signature = (sendbuf, recvbuf, root = ABSENT), text_signature = "($self, sendbuf, recvbuf, root=0)")]
    fn igather<'py>(
        slf: &Bound<'py, Self>,
        sendbuf: Argument<'_, 'py>,
        recvbuf: Argument<'_, 'py>,
        root: Given<'_, 'py>,
    ) -> PyResult<Bound<'py, Transfer>> {
        let py = slf.py();
        let mut unused = Unused::new(py);
        let mut transfer = transfer::prepare(py);
        let mut sendbuf_room = Room::uninit();
        let sendbuf = Operand::or_in_place(sendbuf, &mut sendbuf_room)?;
        let mut recvbuf_room = Room::uninit();
        let recvbuf = unused.defer(Operand::optional(recvbuf, &mut recvbuf_room))?;
        let root = match root.get() {
            Some(root) => rank_of(root, "root")?,
            None => 0,
        };
        let comm = handle::raw(slf)?;
        let is_short = sendbuf.is_short() & recvbuf.is_short();
        // SAFETY: every pointer is to something that outlives the call.
        let call =
            || unsafe { mpishim_igather(comm, sendbuf.raw, recvbuf.raw, root, &mut transfer) };
        unused.call(is_short, call)?;
        Transfer::new(py, transfer, false, is_short, [sendbuf.kept, recvbuf.kept])
    }

    /// As `gather`, with a count and a displacement in elements for each rank's block. Without
    /// displacements the blocks follow one another. What lies between them is not written.
    #[pyo3(signature = (sendbuf, recvbuf, counts = ABSENT, displs = ABSENT, root = ABSENT), text_signature = "($self, sendbuf, recvbuf, counts=None, displs=None, root=0)")]
    fn gatherv<'py>(
        slf: &Bound<'py, Self>,
        sendbuf: Argument<'_, 'py>,
        recvbuf: Argument<'_, 'py>,
        counts: Given<'_, 'py>,
        displs: Given<'_, 'py>,
        root: Given<'_, 'py>,
    ) -> PyResult<()> {
        let py = slf.py();
        let mut unused = Unused::new(py);
        let mut sendbuf_room = Room::uninit();
        let sendbuf = Operand::or_in_place(sendbuf, &mut sendbuf_room)?;
        let mut recvbuf_room = Room::uninit();
        let recvbuf = unused.defer(Operand::optional(recvbuf, &mut recvbuf_room))?;
        let mut blocks_room = Lists::new();
        let blocks = unused.defer(Blocks::new(counts, displs, ABSENT, &mut blocks_room))?;
        let root = match root.get() {
            Some(root) => rank_of(root, "root")?,
            None => 0,
        };
        let comm = handle::raw(slf)?;
        // SAFETY: every pointer is to something that outlives the call.
        let call =
            || unsafe { mpishim_gatherv(comm, sendbuf.raw, recvbuf.raw, blocks.raw(), root) };
        unused.call(false, call)?;
        Ok(())
    }

    /// Starts `gatherv`, and gives a transfer to wait for.
    #[pyo3(signature = (sendbuf, recvbuf, counts = ABSENT, displs = ABSENT, root = ABSENT), text_signature = "($self, sendbuf, recvbuf, counts=None, displs=None, root=0)")]
    fn igatherv<'py>(
        slf: &Bound<'py, Self>,
        sendbuf: Argument<'_, 'py>,
        recvbuf: Argument<'_, 'py>,
        counts: Given<'_, 'py>,
        displs: Given<'_, 'py>,
        root: Given<'_, 'py>,
    ) -> PyResult<Bound<'py, Transfer>> {
        let py = slf.py();
        let mut unused = Unused::new(py);
        let mut transfer = transfer::prepare(py);
        let mut sendbuf_room = Room::uninit();
        let sendbuf = Operand::or_in_place(sendbuf, &mut sendbuf_room)?;
        let mut recvbuf_room = Room::uninit();
        let recvbuf = unused.defer(Operand::optional(recvbuf, &mut recvbuf_room))?;
        let mut blocks_room = Lists::new();
        let blocks = unused.defer(Blocks::new(counts, displs, ABSENT, &mut blocks_room))?;
        let root = match root.get() {
            Some(root) => rank_of(root, "root")?,
            None => 0,
        };
        let comm = handle::raw(slf)?;
        let is_short = sendbuf.is_short() & recvbuf.is_short();
        // SAFETY: every pointer is to something that outlives the call.
        let call = || unsafe {
            mpishim_igatherv(comm, sendbuf.raw, recvbuf.raw, blocks.raw(), root, &mut transfer)
        };
        unused.call(is_short, call)?;
        Transfer::new(py, transfer, false, is_short, [sendbuf.kept, recvbuf.kept])
    }

    /// Gives each rank an equal share of the root's `sendbuf`. The root may leave out `recvbuf`.
    #[pyo3(signature = (sendbuf, recvbuf, root = ABSENT), text_signature = "($self, sendbuf, recvbuf, root=0)")]
    fn scatter<'py>(
        slf: &Bound<'py, Self>,
        sendbuf: Argument<'_, 'py>,
        recvbuf: Argument<'_, 'py>,
        root: Given<'_, 'py>,
    ) -> PyResult<()> {
        let py = slf.py();
        let mut unused = Unused::new(py);
        let mut sendbuf_room = Room::uninit();
        let sendbuf = unused.defer(Operand::optional(sendbuf, &mut sendbuf_room))?;
        let mut recvbuf_room = Room::uninit();
        let recvbuf = Operand::or_in_place(recvbuf, &mut recvbuf_room)?;
        let root = match root.get() {
            Some(root) => rank_of(root, "root")?,
            None => 0,
        };
        let comm = handle::raw(slf)?;
        // SAFETY: every pointer is to something that outlives the call.
        let call = || unsafe { mpishim_scatter(comm, sendbuf.raw, recvbuf.raw, root) };
        unused.call(false, call)?;
        Ok(())
    }

    /// Starts `scatter`, and gives a transfer to wait for.
    #[pyo3(signature = (sendbuf, recvbuf, root = ABSENT), text_signature = "($self, sendbuf, recvbuf, root=0)")]
    fn iscatter<'py>(
        slf: &Bound<'py, Self>,
        sendbuf: Argument<'_, 'py>,
        recvbuf: Argument<'_, 'py>,
        root: Given<'_, 'py>,
    ) -> PyResult<Bound<'py, Transfer>> {
        let py = slf.py();
        let mut unused = Unused::new(py);
        let mut transfer = transfer::prepare(py);
        let mut sendbuf_room = Room::uninit();
        let sendbuf = unused.defer(Operand::optional(sendbuf, &mut sendbuf_room))?;
        let mut recvbuf_room = Room::uninit();
        let recvbuf = Operand::or_in_place(recvbuf, &mut recvbuf_room)?;
        let root = match root.get() {
            Some(root) => rank_of(root, "root")?,
            None => 0,
        };
        let comm = handle::raw(slf)?;
        let is_short = sendbuf.is_short() & recvbuf.is_short();
        // SAFETY: every pointer is to something that outlives the call.
        let call =
            || unsafe { mpishim_iscatter(comm, sendbuf.raw, recvbuf.raw, root, &mut transfer) };
        unused.call(is_short, call)?;
        Transfer::new(py, transfer, false, is_short, [sendbuf.kept, recvbuf.kept])
    }

    /// As `scatter`, with blocks as in `gatherv`.
    #[pyo3(signature = (sendbuf, recvbuf, counts = ABSENT, displs = ABSENT, root = ABSENT), text_signature = "($self, sendbuf, recvbuf, counts=None, displs=None, root=0)")]
    fn scatterv<'py>(
        slf: &Bound<'py, Self>,
        sendbuf: Argument<'_, 'py>,
        recvbuf: Argument<'_, 'py>,
        counts: Given<'_, 'py>,
        displs: Given<'_, 'py>,
        root: Given<'_, 'py>,
    ) -> PyResult<()> {
        let py = slf.py();
        let mut unused = Unused::new(py);
        let mut sendbuf_room = Room::uninit();
        let sendbuf = unused.defer(Operand::optional(sendbuf, &mut sendbuf_room))?;
        let mut recvbuf_room = Room::uninit();
        let recvbuf = Operand::or_in_place(recvbuf, &mut recvbuf_room)?;
        let mut blocks_room = Lists::new();
        let blocks = unused.defer(Blocks::new(counts, displs, ABSENT, &mut blocks_room))?;
        let root = match root.get() {
            Some(root) => rank_of(root, "root")?,
            None => 0,
        };
        let comm = handle::raw(slf)?;
        // SAFETY: every pointer is to something that outlives the call.
        let call =
            || unsafe { mpishim_scatterv(comm, sendbuf.raw, recvbuf.raw, blocks.raw(), root) };
        unused.call(false, call)?;
        Ok(())
    }

    /// Starts `scatterv`, and gives a transfer to wait for.
    #[pyo3(signature = (sendbuf, recvbuf, counts = ABSENT, displs = ABSENT, root = ABSENT), text_signature = "($self, sendbuf, recvbuf, counts=None, displs=None, root=0)")]
    fn iscatterv<'py>(
        slf: &Bound<'py, Self>,
        sendbuf: Argument<'_, 'py>,
        recvbuf: Argument<'_, 'py>,
        counts: Given<'_, 'py>,
        displs: Given<'_, 'py>,
        root: Given<'_, 'py>,
    ) -> PyResult<Bound<'py, Transfer>> {
        let py = slf.py();
        let mut unused = Unused::new(py);
        let mut transfer = transfer::prepare(py);
        let mut sendbuf_room = Room::uninit();
        let sendbuf = unused.defer(Operand::optional(sendbuf, &mut sendbuf_room))?;
        let mut recvbuf_room = Room::uninit();
        let recvbuf = Operand::or_in_place(recvbuf, &mut recvbuf_room)?;
        let mut blocks_room = Lists::new();
        let blocks = unused.defer(Blocks::new(counts, displs, ABSENT, &mut blocks_room))?;
        let root = match root.get() {
            Some(root) => rank_of(root, "root")?,
            None => 0,
        };
        let comm = handle::raw(slf)?;
        let is_short = sendbuf.is_short() & recvbuf.is_short();
        // SAFETY: every pointer is to something that outlives the call.
        let call = || unsafe {
            mpishim_iscatterv(comm, sendbuf.raw, recvbuf.raw, blocks.raw(), root, &mut transfer)
        };
        unused.call(is_short, call)?;
        Transfer::new(py, transfer, false, is_short, [sendbuf.kept, recvbuf.kept])
    }

    /// Puts every rank's `sendbuf`, in the order of the ranks, into every rank's `recvbuf`. Without
    /// `sendbuf`, each rank's share is in its place in `recvbuf` already.
    #[pyo3(signature = (sendbuf, recvbuf), text_signature = "($self, sendbuf, recvbuf)")]
    fn allgather<'py>(
        slf: &Bound<'py, Self>,
        sendbuf: Argument<'_, 'py>,
        recvbuf: Argument<'_, 'py>,
    ) -> PyResult<()> {
        let py = slf.py();
        let mut sendbuf_room = Room::uninit();
        let sendbuf = Operand::or_in_place(sendbuf, &mut sendbuf_room)?;
        let mut recvbuf_room = Room::uninit();
        let recvbuf = Operand::new(recvbuf, &mut recvbuf_room)?;
        let comm = handle::raw(slf)?;
        // SAFETY: every pointer is to something that outlives the call.
        wait(py, || unsafe { mpishim_allgather(comm, sendbuf.raw, recvbuf.raw) })?;
        Ok(())
    }

    /// Starts `allgather`, and gives a transfer to wait for.
    #[pyo3(signature = (sendbuf, recvbuf), text_signature = "($self, sendbuf, recvbuf)")]
    fn iallgather<'py>(
        slf: &Bound<'py, Self>,
        sendbuf: Argument<'_, 'py>,
        recvbuf: Argument<'_, 'py>,
    ) -> PyResult<Bound<'py, Transfer>> {
        let py = slf.py();
        let mut transfer = transfer::prepare(py);
        let mut sendbuf_room = Room::uninit();
        let sendbuf = Operand::or_in_place(sendbuf, &mut sendbuf_room)?;
        let mut recvbuf_room = Room::uninit();
        let recvbuf = Operand::new(recvbuf, &mut recvbuf_room)?;
        let comm = handle::raw(slf)?;
        let is_short = sendbuf.is_short() & recvbuf.is_short();
        // SAFETY: every pointer is to something that outlives the call.
        wait_unless(py, is_short, || unsafe {
            mpishim_iallgather(comm, sendbuf.raw, recvbuf.raw, &mut transfer)
        })?;
        Transfer::new(py, transfer, false, is_short, [sendbuf.kept, recvbuf.kept])
    }

    /// As `allgather`, with blocks as in `gatherv`.
    #[pyo3(signature = (sendbuf, recvbuf, counts, displs = ABSENT), text_signature = "($self, sendbuf, recvbuf, counts, displs=None)")]
    fn allgatherv<'py>(
        slf: &Bound<'py, Self>,
        sendbuf: Argument<'_, 'py>,
        recvbuf: Argument<'_, 'py>,
        counts: Argument<'_, 'py>,
        displs: Given<'_, 'py>,
    ) -> PyResult<()> {
        let py = slf.py();
        let mut sendbuf_room = Room::uninit();
        let sendbuf = Operand::or_in_place(sendbuf, &mut sendbuf_room)?;
        let mut recvbuf_room = Room::uninit();
        let recvbuf = Operand::new(recvbuf, &mut recvbuf_room)?;
        let mut blocks_room = Lists::new();
        let blocks = Blocks::new(counts, displs, ABSENT, &mut blocks_room)?;
        let comm = handle::raw(slf)?;
        // SAFETY: every pointer is to something that outlives the call.
        wait(py, || unsafe { mpishim_allgatherv(comm, sendbuf.raw, recvbuf.raw, blocks.raw()) })?;
        Ok(())
    }

    /// Starts `allgatherv`, and gives a transfer to wait for.
    #[pyo3(signature = (sendbuf, recvbuf, counts, displs = ABSENT), text_signature = "($self, sendbuf, recvbuf, counts, displs=None)")]
    fn iallgatherv<'py>(
        slf: &Bound<'py, Self>,
        sendbuf: Argument<'_, 'py>,
        recvbuf: Argument<'_, 'py>,
        counts: Argument<'_, 'py>,
        displs: Given<'_, 'py>,
    ) -> PyResult<Bound<'py, Transfer>> {
        let py = slf.py();
        let mut transfer = transfer::prepare(py);
        let mut sendbuf_room = Room::uninit();
        let sendbuf = Operand::or_in_place(sendbuf, &mut sendbuf_room)?;
        let mut recvbuf_room = Room::uninit();
        let recvbuf = Operand::new(recvbuf, &mut recvbuf_room)?;
        let mut blocks_room = Lists::new();
        let blocks = Blocks::new(counts, displs, ABSENT, &mut blocks_room)?;
        let comm = handle::raw(slf)?;
        let is_short = sendbuf.is_short() & recvbuf.is_short();
        // SAFETY: every pointer is to something that outlives the call.
        wait_unless(py, is_short, || unsafe {
            mpishim_iallgatherv(comm, sendbuf.raw, recvbuf.raw, blocks.raw(), &mut transfer)
        })?;
        Transfer::new(py, transfer, false, is_short, [sendbuf.kept, recvbuf.kept])
    }

    /// Sends an equal share of `sendbuf` to each rank, and receives one from each. Without
    /// `sendbuf`, the shares of `recvbuf` are sent and replaced.
    #[pyo3(signature = (sendbuf, recvbuf), text_signature = "($self, sendbuf, recvbuf)")]
    fn alltoall<'py>(
        slf: &Bound<'py, Self>,
        sendbuf: Argument<'_, 'py>,
        recvbuf: Argument<'_, 'py>,
    ) -> PyResult<()> {
        let py = slf.py();
        let mut sendbuf_room = Room::uninit();
        let sendbuf = Operand::or_in_place(sendbuf, &mut sendbuf_room)?;
        let mut recvbuf_room = Room::uninit();
        let recvbuf = Operand::new(recvbuf, &mut recvbuf_room)?;
        let comm = handle::raw(slf)?;
        // SAFETY: every pointer is to something that outlives the call.
        wait(py, || unsafe { mpishim_alltoall(comm, sendbuf.raw, recvbuf.raw) })?;
        Ok(())
    }

    /// Starts `alltoall`, and gives a transfer to wait for.
    #[pyo3(signature = (sendbuf, recvbuf), text_signature = "($self, sendbuf, recvbuf)")]
    fn ialltoall<'py>(
        slf: &Bound<'py, Self>,
        sendbuf: Argument<'_, 'py>,
        recvbuf: Argument<'_, 'py>,
    ) -> PyResult<Bound<'py, Transfer>> {
        let py = slf.py();
        let mut transfer = transfer::prepare(py);
        let mut sendbuf_room = Room::uninit();
        let sendbuf = Operand::or_in_place(sendbuf, &mut sendbuf_room)?;
        let mut recvbuf_room = Room::uninit();
        let recvbuf = Operand::new(recvbuf, &mut recvbuf_room)?;
        let comm = handle::raw(slf)?;
        let is_short = sendbuf.is_short() & recvbuf.is_short();
        // SAFETY: every pointer is to something that outlives the call.
        wait_unless(py, is_short, || unsafe {
            mpishim_ialltoall(comm, sendbuf.raw, recvbuf.raw, &mut transfer)
        })?;
        Transfer::new(py, transfer, false, is_short, [sendbuf.kept, recvbuf.kept])
    }

    /// Sends a block of elements to each rank, and receives one from each. Counts and displacements
    /// are in elements, and are checked against the buffers. Without `sendbuf`, its blocks are
    /// ignored, and those of `recvbuf` are sent and replaced.
    #[pyo3(signature = (sendbuf, sendcounts, recvbuf, recvcounts, senddispls = ABSENT, recvdispls = ABSENT), text_signature = "($self, sendbuf, sendcounts, recvbuf, recvcounts, senddispls=None, recvdispls=None)")]
    fn alltoallv<'py>(
        slf: &Bound<'py, Self>,
        sendbuf: Argument<'_, 'py>,
        sendcounts: Argument<'_, 'py>,
        recvbuf: Argument<'_, 'py>,
        recvcounts: Argument<'_, 'py>,
        senddispls: Given<'_, 'py>,
        recvdispls: Given<'_, 'py>,
    ) -> PyResult<()> {
        let py = slf.py();
        let mut sendbuf_room = Room::uninit();
        let sendbuf = Operand::or_in_place(sendbuf, &mut sendbuf_room)?;
        let mut send_blocks_room = Lists::new();
        let send_blocks = Blocks::new(sendcounts, senddispls, ABSENT, &mut send_blocks_room)?;
        let mut recvbuf_room = Room::uninit();
        let recvbuf = Operand::new(recvbuf, &mut recvbuf_room)?;
        let mut recv_blocks_room = Lists::new();
        let recv_blocks = Blocks::new(recvcounts, recvdispls, ABSENT, &mut recv_blocks_room)?;
        let comm = handle::raw(slf)?;
        // SAFETY: every pointer is to something that outlives the call.
        wait(py, || unsafe {
            mpishim_alltoallv(comm, sendbuf.raw, send_blocks.raw(), recvbuf.raw, recv_blocks.raw())
        })?;
        Ok(())
    }

    /// Starts `alltoallv`, and gives a transfer to wait for.
    #[pyo3(signature = (sendbuf, sendcounts, recvbuf, recvcounts, senddispls = ABSENT, recvdispls = ABSENT), text_signature = "($self, sendbuf, sendcounts, recvbuf, recvcounts, senddispls=None, recvdispls=None)")]
    fn ialltoallv<'py>(
        slf: &Bound<'py, Self>,
        sendbuf: Argument<'_, 'py>,
        sendcounts: Argument<'_, 'py>,
        recvbuf: Argument<'_, 'py>,
        recvcounts: Argument<'_, 'py>,
        senddispls: Given<'_, 'py>,
        recvdispls: Given<'_, 'py>,
    ) -> PyResult<Bound<'py, Transfer>> {
        let py = slf.py();
        let mut transfer = transfer::prepare(py);
        let mut sendbuf_room = Room::uninit();
        let sendbuf = Operand::or_in_place(sendbuf, &mut sendbuf_room)?;
        let mut send_blocks_room = Lists::new();
        let send_blocks = Blocks::new(sendcounts, senddispls, ABSENT, &mut send_blocks_room)?;
        let mut recvbuf_room = Room::uninit();
        let recvbuf = Operand::new(recvbuf, &mut recvbuf_room)?;
        let mut recv_blocks_room = Lists::new();
        let recv_blocks = Blocks::new(recvcounts, recvdispls, ABSENT, &mut recv_blocks_room)?;
        let comm = handle::raw(slf)?;
        let is_short = sendbuf.is_short() & recvbuf.is_short();
        // SAFETY: every pointer is to something that outlives the call.
        wait_unless(py, is_short, || unsafe {
            mpishim_ialltoallv(
                comm,
                sendbuf.raw,
                send_blocks.raw(),
                recvbuf.raw,
                recv_blocks.raw(),
                &mut transfer,
            )
        })?;
        Transfer::new(py, transfer, false, is_short, [sendbuf.kept, recvbuf.kept])
    }

    /// As `alltoallv`, with a datatype for each block, and displacements in bytes of the elements
    /// as if they were adjacent.
    #[pyo3(signature = (sendbuf, sendcounts, senddispls, sendtypes, recvbuf, recvcounts, recvdispls, recvtypes), text_signature = "($self, sendbuf, sendcounts, senddispls, sendtypes, recvbuf, recvcounts, recvdispls, recvtypes)")]
    fn alltoallw<'py>(
        slf: &Bound<'py, Self>,
        sendbuf: Argument<'_, 'py>,
        sendcounts: Argument<'_, 'py>,
        senddispls: Argument<'_, 'py>,
        sendtypes: Argument<'_, 'py>,
        recvbuf: Argument<'_, 'py>,
        recvcounts: Argument<'_, 'py>,
        recvdispls: Argument<'_, 'py>,
        recvtypes: Argument<'_, 'py>,
    ) -> PyResult<()> {
        let py = slf.py();
        let mut sendbuf_room = Room::uninit();
        let sendbuf = Operand::or_in_place(sendbuf, &mut sendbuf_room)?;
        let mut send_blocks_room = Lists::new();
        let send_blocks = Blocks::new(sendcounts, senddispls, sendtypes, &mut send_blocks_room)?;
        let mut recvbuf_room = Room::uninit();
        let recvbuf = Operand::new(recvbuf, &mut recvbuf_room)?;
        let mut recv_blocks_room = Lists::new();
        let recv_blocks = Blocks::new(recvcounts, recvdispls, recvtypes, &mut recv_blocks_room)?;
        let comm = handle::raw(slf)?;
        // SAFETY: every pointer is to something that outlives the call.
        wait(py, || unsafe {
            mpishim_alltoallw(comm, sendbuf.raw, send_blocks.raw(), recvbuf.raw, recv_blocks.raw())
        })?;
        Ok(())
    }

    /// Starts `alltoallw`, and gives a transfer to wait for.
    #[pyo3(signature = (sendbuf, sendcounts, senddispls, sendtypes, recvbuf, recvcounts, recvdispls, recvtypes), text_signature = "($self, sendbuf, sendcounts, senddispls, sendtypes, recvbuf, recvcounts, recvdispls, recvtypes)")]
    fn ialltoallw<'py>(
        slf: &Bound<'py, Self>,
        sendbuf: Argument<'_, 'py>,
        sendcounts: Argument<'_, 'py>,
        senddispls: Argument<'_, 'py>,
        sendtypes: Argument<'_, 'py>,
        recvbuf: Argument<'_, 'py>,
        recvcounts: Argument<'_, 'py>,
        recvdispls: Argument<'_, 'py>,
        recvtypes: Argument<'_, 'py>,
    ) -> PyResult<Bound<'py, Transfer>> {
        let py = slf.py();
        let mut transfer = transfer::prepare(py);
        let mut sendbuf_room = Room::uninit();
        let sendbuf = Operand::or_in_place(sendbuf, &mut sendbuf_room)?;
        let mut send_blocks_room = Lists::new();
        let send_blocks = Blocks::new(sendcounts, senddispls, sendtypes, &mut send_blocks_room)?;
        let mut recvbuf_room = Room::uninit();
        let recvbuf = Operand::new(recvbuf, &mut recvbuf_room)?;
        let mut recv_blocks_room = Lists::new();
        let recv_blocks = Blocks::new(recvcounts, recvdispls, recvtypes, &mut recv_blocks_room)?;
        let comm = handle::raw(slf)?;
        let is_short = sendbuf.is_short() & recvbuf.is_short();
        // SAFETY: every pointer is to something that outlives the call.
        wait_unless(py, is_short, || unsafe {
            mpishim_ialltoallw(
                comm,
                sendbuf.raw,
                send_blocks.raw(),
                recvbuf.raw,
                recv_blocks.raw(),
                &mut transfer,
            )
        })?;
        Transfer::new(py, transfer, false, is_short, [sendbuf.kept, recvbuf.kept])
    }

    /// Combines every rank's `sendbuf` into every rank's `recvbuf` with an `op` such as `SUM`; in
    /// place without `sendbuf`. An operation that the elements lack gives `MPISHIM_ERR_OP`.
    #[pyo3(signature = (sendbuf, recvbuf, op = ABSENT), text_signature = "($self, sendbuf, recvbuf, op=...)")]
    fn allreduce<'py>(
        slf: &Bound<'py, Self>,
        sendbuf: Argument<'_, 'py>,
        recvbuf: Argument<'_, 'py>,
        op: Given<'_, 'py>,
    ) -> PyResult<()> {
        let py = slf.py();
        let mut sendbuf_room = Room::uninit();
        let sendbuf = Operand::or_in_place(sendbuf, &mut sendbuf_room)?;
        let mut recvbuf_room = Room::uninit();
        let recvbuf = Operand::new(recvbuf, &mut recvbuf_room)?;
        let op = match op.get() {
            Some(op) => operation(op)?,
            None => SUM,
        };
        let comm = handle::raw(slf)?;
        // SAFETY: every pointer is to something that outlives the call.
        wait(py, || unsafe { mpishim_allreduce(comm, sendbuf.raw, recvbuf.raw, op) })?;
        Ok(())
    }

    /// Starts `allreduce`, and gives a transfer to wait for.
    #[pyo3(signature = (sendbuf, recvbuf, op = ABSENT), text_signature = "($self, sendbuf, recvbuf, op=...)")]
    fn iallreduce<'py>(
        slf: &Bound<'py, Self>,
        sendbuf: Argument<'_, 'py>,
        recvbuf: Argument<'_, 'py>,
        op: Given<'_, 'py>,
    ) -> PyResult<Bound<'py, Transfer>> {
        let py = slf.py();
        let mut transfer = transfer::prepare(py);
        let mut sendbuf_room = Room::uninit();
        let sendbuf = Operand::or_in_place(sendbuf, &mut sendbuf_room)?;
        let mut recvbuf_room = Room::uninit();
        let recvbuf = Operand::new(recvbuf, &mut recvbuf_room)?;
        let op = match op.get() {
            Some(op) => operation(op)?,
            None => SUM,
        };
        let comm = handle::raw(slf)?;
        let is_short = sendbuf.is_short() & recvbuf.is_short();
        // SAFETY: every pointer is to something that outlives the call.
        wait_unless(py, is_short, || unsafe {
            mpishim_iallreduce(comm, sendbuf.raw, recvbuf.raw, op, &mut transfer)
        })?;
        Transfer::new(py, transfer, false, is_short, [sendbuf.kept, recvbuf.kept])
    }

    /// As `allreduce`, into the root's `recvbuf` alone. Only the root may leave out `sendbuf`.
    #[pyo3(signature = (sendbuf, recvbuf, op = ABSENT, root = ABSENT), text_signature = "($self, sendbuf, recvbuf, op=..., root=0)")]
    fn reduce<'py>(
        slf: &Bound<'py, Self>,
        sendbuf: Argument<'_, 'py>,
        recvbuf: Argument<'_, 'py>,
        op: Given<'_, 'py>,
        root: Given<'_, 'py>,
    ) -> PyResult<()> {
        let py = slf.py();
        let mut unused = Unused::new(py);
        let mut sendbuf_room = Room::uninit();
        let sendbuf = Operand::or_in_place(sendbuf, &mut sendbuf_room)?;
        let mut recvbuf_room = Room::uninit();
        let recvbuf = unused.defer(Operand::optional(recvbuf, &mut recvbuf_room))?;
        let op = match op.get() {
            Some(op) => operation(op)?,
            None => SUM,
        };
        let root = match root.get() {
            Some(root) => rank_of(root, "root")?,
            None => 0,
        };
        let comm = handle::raw(slf)?;
        // SAFETY: every pointer is to something that outlives the call.
        let call = || unsafe { mpishim_reduce(comm, sendbuf.raw, recvbuf.raw, op, root) };
        unused.call(false, call)?;
        Ok(())
    }

    /// Starts `reduce`, and gives a transfer to wait for.
    #[pyo3(signature = (sendbuf, recvbuf, op = ABSENT, root = ABSENT), text_signature = "($self, sendbuf, recvbuf, op=..., root=0)")]
    fn ireduce<'py>(
        slf: &Bound<'py, Self>,
        sendbuf: Argument<'_, 'py>,
        recvbuf: Argument<'_, 'py>,
        op: Given<'_, 'py>,
        root: Given<'_, 'py>,
    ) -> PyResult<Bound<'py, Transfer>> {
        let py = slf.py();
        let mut unused = Unused::new(py);
        let mut transfer = transfer::prepare(py);
        let mut sendbuf_room = Room::uninit();
        let sendbuf = Operand::or_in_place(sendbuf, &mut sendbuf_room)?;
        let mut recvbuf_room = Room::uninit();
        let recvbuf = unused.defer(Operand::optional(recvbuf, &mut recvbuf_room))?;
        let op = match op.get() {
            Some(op) => operation(op)?,
            None => SUM,
        };
        let root = match root.get() {
            Some(root) => rank_of(root, "root")?,
            None => 0,
        };
        let comm = handle::raw(slf)?;
        let is_short = sendbuf.is_short() & recvbuf.is_short();
        // SAFETY: every pointer is to something that outlives the call.
        let call =
            || unsafe { mpishim_ireduce(comm, sendbuf.raw, recvbuf.raw, op, root, &mut transfer) };
        unused.call(is_short, call)?;
        Transfer::new(py, transfer, false, is_short, [sendbuf.kept, recvbuf.kept])
    }

    /// Combines every rank's `sendbuf`, and gives each rank an equal share of the result. Without
    /// `sendbuf`, all of `recvbuf` is combined, and the share replaces its first elements.
    #[pyo3(signature = (sendbuf, recvbuf, op = ABSENT), text_signature = "($self, sendbuf, recvbuf, op=...)")]
    fn reduce_scatter_block<'py>(
        slf: &Bound<'py, Self>,
        sendbuf: Argument<'_, 'py>,
        recvbuf: Argument<'_, 'py>,
        op: Given<'_, 'py>,
    ) -> PyResult<()> {
        let py = slf.py();
        let mut sendbuf_room = Room::uninit();
        let sendbuf = Operand::or_in_place(sendbuf, &mut sendbuf_room)?;
        let mut recvbuf_room = Room::uninit();
        let recvbuf = Operand::new(recvbuf, &mut recvbuf_room)?;
        let op = match op.get() {
            Some(op) => operation(op)?,
            None => SUM,
        };
        let comm = handle::raw(slf)?;
        // SAFETY: every pointer is to something that outlives the call.
        wait(py, || unsafe { mpishim_reduce_scatter_block(comm, sendbuf.raw, recvbuf.raw, op) })?;
        Ok(())
    }

    /// Starts `reduce_scatter_block`, and gives a transfer to wait for.
    #[pyo3(signature = (sendbuf, recvbuf, op = ABSENT), text_signature = "($self, sendbuf, recvbuf, op=...)")]
    fn ireduce_scatter_block<'py>(
        slf: &Bound<'py, Self>,
        sendbuf: Argument<'_, 'py>,
        recvbuf: Argument<'_, 'py>,
        op: Given<'_, 'py>,
    ) -> PyResult<Bound<'py, Transfer>> {
        let py = slf.py();
        let mut transfer = transfer::prepare(py);
        let mut sendbuf_room = Room::uninit();
        let sendbuf = Operand::or_in_place(sendbuf, &mut sendbuf_room)?;
        let mut recvbuf_room = Room::uninit();
        let recvbuf = Operand::new(recvbuf, &mut recvbuf_room)?;
        let op = match op.get() {
            Some(op) => operation(op)?,
            None => SUM,
        };
        let comm = handle::raw(slf)?;
        let is_short = sendbuf.is_short() & recvbuf.is_short();
        // SAFETY: every pointer is to something that outlives the call.
        wait_unless(py, is_short, || unsafe {
            mpishim_ireduce_scatter_block(comm, sendbuf.raw, recvbuf.raw, op, &mut transfer)
        })?;
        Transfer::new(py, transfer, false, is_short, [sendbuf.kept, recvbuf.kept])
    }

    /// As `reduce_scatter_block`, with the number of elements in each rank's share.
    #[pyo3(signature = (sendbuf, recvbuf, counts, op = ABSENT), text_signature = "($self, sendbuf, recvbuf, counts, op=...)")]
    fn reduce_scatter<'py>(
        slf: &Bound<'py, Self>,
        sendbuf: Argument<'_, 'py>,
        recvbuf: Argument<'_, 'py>,
        counts: Argument<'_, 'py>,
        op: Given<'_, 'py>,
    ) -> PyResult<()> {
        let py = slf.py();
        let mut sendbuf_room = Room::uninit();
        let sendbuf = Operand::or_in_place(sendbuf, &mut sendbuf_room)?;
        let mut recvbuf_room = Room::uninit();
        let recvbuf = Operand::new(recvbuf, &mut recvbuf_room)?;
        let mut counts_room = Space::new();
        let counts = integers(counts, "a count", &mut counts_room)?;
        let op = match op.get() {
            Some(op) => operation(op)?,
            None => SUM,
        };
        let comm = handle::raw(slf)?;
        // SAFETY: every pointer is to something that outlives the call.
        wait(py, || unsafe {
            mpishim_reduce_scatter(
                comm,
                sendbuf.raw,
                recvbuf.raw,
                counts.len(),
                counts.as_ptr(),
                op,
            )
        })?;
        Ok(())
    }

    /// Starts `reduce_scatter`, and gives a transfer to wait for.
    #[pyo3(signature = (sendbuf, recvbuf, counts, op = ABSENT), text_signature = "($self, sendbuf, recvbuf, counts, op=...)")]
    fn ireduce_scatter<'py>(
        slf: &Bound<'py, Self>,
        sendbuf: Argument<'_, 'py>,
        recvbuf: Argument<'_, 'py>,
        counts: Argument<'_, 'py>,
        op: Given<'_, 'py>,
    ) -> PyResult<Bound<'py, Transfer>> {
        let py = slf.py();
        let mut transfer = transfer::prepare(py);
        let mut sendbuf_room = Room::uninit();
        let sendbuf = Operand::or_in_place(sendbuf, &mut sendbuf_room)?;
        let mut recvbuf_room = Room::uninit();
        let recvbuf = Operand::new(recvbuf, &mut recvbuf_room)?;
        let mut counts_room = Space::new();
        let counts = integers(counts, "a count", &mut counts_room)?;
        let op = match op.get() {
            Some(op) => operation(op)?,
            None => SUM,
        };
        let comm = handle::raw(slf)?;
        let is_short = sendbuf.is_short() & recvbuf.is_short();
        // SAFETY: every pointer is to something that outlives the call.
        wait_unless(py, is_short, || unsafe {
            mpishim_ireduce_scatter(
                comm,
                sendbuf.raw,
                recvbuf.raw,
                counts.len(),
                counts.as_ptr(),
                op,
                &mut transfer,
            )
        })?;
        Transfer::new(py, transfer, false, is_short, [sendbuf.kept, recvbuf.kept])
    }

    /// Combines the `sendbuf` of this rank and of those before it into `recvbuf`; in place without
    /// `sendbuf`.
    #[pyo3(signature = (sendbuf, recvbuf, op = ABSENT), text_signature = "($self, sendbuf, recvbuf, op=...)")]
    fn scan<'py>(
        slf: &Bound<'py, Self>,
        sendbuf: Argument<'_, 'py>,
        recvbuf: Argument<'_, 'py>,
        op: Given<'_, 'py>,
    ) -> PyResult<()> {
        let py = slf.py();
        let mut sendbuf_room = Room::uninit();
        let sendbuf = Operand::or_in_place(sendbuf, &mut sendbuf_room)?;
        let mut recvbuf_room = Room::uninit();
        let recvbuf = Operand::new(recvbuf, &mut recvbuf_room)?;
        let op = match op.get() {
            Some(op) => operation(op)?,
            None => SUM,
        };
        let comm = handle::raw(slf)?;
        // SAFETY: every pointer is to something that outlives the call.
        wait(py, || unsafe { mpishim_scan(comm, sendbuf.raw, recvbuf.raw, op) })?;
        Ok(())
    }

    /// Starts `scan`, and gives a transfer to wait for.
    #[pyo3(signature = (sendbuf, recvbuf, op = ABSENT), text_signature = "($self, sendbuf, recvbuf, op=...)")]
    fn iscan<'py>(
        slf: &Bound<'py, Self>,
        sendbuf: Argument<'_, 'py>,
        recvbuf: Argument<'_, 'py>,
        op: Given<'_, 'py>,
    ) -> PyResult<Bound<'py, Transfer>> {
        let py = slf.py();
        let mut transfer = transfer::prepare(py);
        let mut sendbuf_room = Room::uninit();
        let sendbuf = Operand::or_in_place(sendbuf, &mut sendbuf_room)?;
        let mut recvbuf_room = Room::uninit();
        let recvbuf = Operand::new(recvbuf, &mut recvbuf_room)?;
        let op = match op.get() {
            Some(op) => operation(op)?,
            None => SUM,
        };
        let comm = handle::raw(slf)?;
        let is_short = sendbuf.is_short() & recvbuf.is_short();
        // SAFETY: every pointer is to something that outlives the call.
        wait_unless(py, is_short, || unsafe {
            mpishim_iscan(comm, sendbuf.raw, recvbuf.raw, op, &mut transfer)
        })?;
        Transfer::new(py, transfer, false, is_short, [sendbuf.kept, recvbuf.kept])
    }

    /// As `scan`, of the ranks before this one alone. Rank 0 gets no result.
    #[pyo3(signature = (sendbuf, recvbuf, op = ABSENT), text_signature = "($self, sendbuf, recvbuf, op=...)")]
    fn exscan<'py>(
        slf: &Bound<'py, Self>,
        sendbuf: Argument<'_, 'py>,
        recvbuf: Argument<'_, 'py>,
        op: Given<'_, 'py>,
    ) -> PyResult<()> {
        let py = slf.py();
        let mut sendbuf_room = Room::uninit();
        let sendbuf = Operand::or_in_place(sendbuf, &mut sendbuf_room)?;
        let mut recvbuf_room = Room::uninit();
        let recvbuf = Operand::new(recvbuf, &mut recvbuf_room)?;
        let op = match op.get() {
            Some(op) => operation(op)?,
            None => SUM,
        };
        let comm = handle::raw(slf)?;
        // SAFETY: every pointer is to something that outlives the call.
        wait(py, || unsafe { mpishim_exscan(comm, sendbuf.raw, recvbuf.raw, op) })?;
        Ok(())
    }

    /// Starts `exscan`, and gives a transfer to wait for.
    #[pyo3(signature = (sendbuf, recvbuf, op = ABSENT), text_signature = "($self, sendbuf, recvbuf, op=...)")]
    fn iexscan<'py>(
        slf: &Bound<'py, Self>,
        sendbuf: Argument<'_, 'py>,
        recvbuf: Argument<'_, 'py>,
        op: Given<'_, 'py>,
    ) -> PyResult<Bound<'py, Transfer>> {
        let py = slf.py();
        let mut transfer = transfer::prepare(py);
        let mut sendbuf_room = Room::uninit();
        let sendbuf = Operand::or_in_place(sendbuf, &mut sendbuf_room)?;
        let mut recvbuf_room = Room::uninit();
        let recvbuf = Operand::new(recvbuf, &mut recvbuf_room)?;
        let op = match op.get() {
            Some(op) => operation(op)?,
            None => SUM,
        };
        let comm = handle::raw(slf)?;
        let is_short = sendbuf.is_short() & recvbuf.is_short();
        // SAFETY: every pointer is to something that outlives the call.
        wait_unless(py, is_short, || unsafe {
            mpishim_iexscan(comm, sendbuf.raw, recvbuf.raw, op, &mut transfer)
        })?;
        Transfer::new(py, transfer, false, is_short, [sendbuf.kept, recvbuf.kept])
    }
}

#[pyclass(frozen, subclass, module = "mpishim._core")]
struct WinCalls;

#[pymethods]
impl WinCalls {
    /// Waits until the ranks that `win_post` named have completed their accesses.
    #[pyo3(signature = (), text_signature = "($self)")]
    fn wait<'py>(slf: &Bound<'py, Self>) -> PyResult<()> {
        let py = slf.py();
        let win = handle::raw(slf)?;
        // SAFETY: every pointer is to something that outlives the call.
        wait(py, || unsafe { mpishim_win_wait(win) })?;
        Ok(())
    }

    /// Makes this process's own loads and stores agree with the window.
    #[pyo3(signature = (), text_signature = "($self)")]
    fn sync<'py>(slf: &Bound<'py, Self>) -> PyResult<()> {
        let py = slf.py();
        let win = handle::raw(slf)?;
        // SAFETY: every pointer is to something that outlives the call.
        local(py, || unsafe { mpishim_win_sync(win) })?;
        Ok(())
    }

    /// Writes the elements of `buf`, densely, at `disp` in a rank's window. It is complete at the
    /// next fence, flush or unlock. The form with a transfer needs a lock, and the memory is free
    /// once that has finished. In a fixed window that mpishim made, an access past the end gives
    /// `MPISHIM_ERR_COUNT`.
    #[pyo3(signature = (buf, rank, disp = ABSENT), text_signature = "($self, buf, rank, disp=0)")]
    fn put<'py>(
        slf: &Bound<'py, Self>,
        buf: Argument<'_, 'py>,
        rank: Argument<'_, 'py>,
        disp: Given<'_, 'py>,
    ) -> PyResult<()> {
        let py = slf.py();
        let mut buf_room = Room::uninit();
        let buf = Operand::new(buf, &mut buf_room)?;
        let rank = rank_of(rank, "rank")?;
        let disp = match disp.get() {
            Some(disp) => int64(disp, "disp")?,
            None => 0,
        };
        let win = handle::raw(slf)?;
        window::check_room(py, win, rank)?;
        // SAFETY: every pointer is to something that outlives the call.
        wait(py, || unsafe { mpishim_put(win, buf.raw, rank, disp, null_mut()) })?;
        window::keep(py, win, rank, [buf.kept]);
        Ok(())
    }

    /// Starts `put`.
    #[pyo3(signature = (buf, rank, disp = ABSENT), text_signature = "($self, buf, rank, disp=0)")]
    fn rput<'py>(
        slf: &Bound<'py, Self>,
        buf: Argument<'_, 'py>,
        rank: Argument<'_, 'py>,
        disp: Given<'_, 'py>,
    ) -> PyResult<Bound<'py, Transfer>> {
        let py = slf.py();
        let mut transfer = transfer::prepare(py);
        let mut buf_room = Room::uninit();
        let buf = Operand::new(buf, &mut buf_room)?;
        let rank = rank_of(rank, "rank")?;
        let disp = match disp.get() {
            Some(disp) => int64(disp, "disp")?,
            None => 0,
        };
        let win = handle::raw(slf)?;
        let is_short = buf.is_short();
        // SAFETY: every pointer is to something that outlives the call.
        wait(py, || unsafe { mpishim_put(win, buf.raw, rank, disp, &mut transfer) })?;
        Transfer::new(py, transfer, false, is_short, [buf.kept])
    }

    /// Reads into `buf` from a rank's window; otherwise as `put`. Device memory that must be staged
    /// gives `MPISHIM_ERR_DEVICE` unless there is a transfer, or mpishim opened the epoch.
    #[pyo3(signature = (buf, rank, disp = ABSENT), text_signature = "($self, buf, rank, disp=0)")]
    fn get<'py>(
        slf: &Bound<'py, Self>,
        buf: Argument<'_, 'py>,
        rank: Argument<'_, 'py>,
        disp: Given<'_, 'py>,
    ) -> PyResult<()> {
        let py = slf.py();
        let mut buf_room = Room::uninit();
        let buf = Operand::new(buf, &mut buf_room)?;
        let rank = rank_of(rank, "rank")?;
        let disp = match disp.get() {
            Some(disp) => int64(disp, "disp")?,
            None => 0,
        };
        let win = handle::raw(slf)?;
        window::check_room(py, win, rank)?;
        // SAFETY: every pointer is to something that outlives the call.
        wait(py, || unsafe { mpishim_get(win, buf.raw, rank, disp, null_mut()) })?;
        window::keep(py, win, rank, [buf.kept]);
        Ok(())
    }

    /// Starts `get`.
    #[pyo3(signature = (buf, rank, disp = ABSENT), text_signature = "($self, buf, rank, disp=0)")]
    fn rget<'py>(
        slf: &Bound<'py, Self>,
        buf: Argument<'_, 'py>,
        rank: Argument<'_, 'py>,
        disp: Given<'_, 'py>,
    ) -> PyResult<Bound<'py, Transfer>> {
        let py = slf.py();
        let mut transfer = transfer::prepare(py);
        let mut buf_room = Room::uninit();
        let buf = Operand::new(buf, &mut buf_room)?;
        let rank = rank_of(rank, "rank")?;
        let disp = match disp.get() {
            Some(disp) => int64(disp, "disp")?,
            None => 0,
        };
        let win = handle::raw(slf)?;
        let is_short = buf.is_short();
        // SAFETY: every pointer is to something that outlives the call.
        wait(py, || unsafe { mpishim_get(win, buf.raw, rank, disp, &mut transfer) })?;
        Transfer::new(py, transfer, false, is_short, [buf.kept])
    }

    /// As `put`, but combines each element atomically with `SUM`, `PROD`, `MAX`, `MIN` or
    /// `REPLACE`.
    #[pyo3(signature = (buf, rank, disp = ABSENT, op = ABSENT), text_signature = "($self, buf, rank, disp=0, op=...)")]
    fn accumulate<'py>(
        slf: &Bound<'py, Self>,
        buf: Argument<'_, 'py>,
        rank: Argument<'_, 'py>,
        disp: Given<'_, 'py>,
        op: Given<'_, 'py>,
    ) -> PyResult<()> {
        let py = slf.py();
        let mut buf_room = Room::uninit();
        let buf = Operand::new(buf, &mut buf_room)?;
        let rank = rank_of(rank, "rank")?;
        let disp = match disp.get() {
            Some(disp) => int64(disp, "disp")?,
            None => 0,
        };
        let op = match op.get() {
            Some(op) => operation(op)?,
            None => SUM,
        };
        let win = handle::raw(slf)?;
        window::check_room(py, win, rank)?;
        // SAFETY: every pointer is to something that outlives the call.
        wait(py, || unsafe { mpishim_accumulate(win, buf.raw, rank, disp, op, null_mut()) })?;
        window::keep(py, win, rank, [buf.kept]);
        Ok(())
    }

    /// Starts `accumulate`.
    #[pyo3(signature = (buf, rank, disp = ABSENT, op = ABSENT), text_signature = "($self, buf, rank, disp=0, op=...)")]
    fn raccumulate<'py>(
        slf: &Bound<'py, Self>,
        buf: Argument<'_, 'py>,
        rank: Argument<'_, 'py>,
        disp: Given<'_, 'py>,
        op: Given<'_, 'py>,
    ) -> PyResult<Bound<'py, Transfer>> {
        let py = slf.py();
        let mut transfer = transfer::prepare(py);
        let mut buf_room = Room::uninit();
        let buf = Operand::new(buf, &mut buf_room)?;
        let rank = rank_of(rank, "rank")?;
        let disp = match disp.get() {
            Some(disp) => int64(disp, "disp")?,
            None => 0,
        };
        let op = match op.get() {
            Some(op) => operation(op)?,
            None => SUM,
        };
        let win = handle::raw(slf)?;
        let is_short = buf.is_short();
        // SAFETY: every pointer is to something that outlives the call.
        wait(py, || unsafe { mpishim_accumulate(win, buf.raw, rank, disp, op, &mut transfer) })?;
        Transfer::new(py, transfer, false, is_short, [buf.kept])
    }

    /// As `accumulate`, and reads the old elements into `result`. `NO_OP` only reads, and needs no
    /// `buf`.
    #[pyo3(signature = (buf, result, rank, disp = ABSENT, op = ABSENT), text_signature = "($self, buf, result, rank, disp=0, op=...)")]
    fn get_accumulate<'py>(
        slf: &Bound<'py, Self>,
        buf: Argument<'_, 'py>,
        result: Argument<'_, 'py>,
        rank: Argument<'_, 'py>,
        disp: Given<'_, 'py>,
        op: Given<'_, 'py>,
    ) -> PyResult<()> {
        let py = slf.py();
        let mut buf_room = Room::uninit();
        let buf = Operand::optional(buf, &mut buf_room)?;
        let mut result_room = Room::uninit();
        let result = Operand::new(result, &mut result_room)?;
        let rank = rank_of(rank, "rank")?;
        let disp = match disp.get() {
            Some(disp) => int64(disp, "disp")?,
            None => 0,
        };
        let op = match op.get() {
            Some(op) => operation(op)?,
            None => SUM,
        };
        let win = handle::raw(slf)?;
        window::check_room(py, win, rank)?;
        // SAFETY: every pointer is to something that outlives the call.
        wait(py, || unsafe {
            mpishim_get_accumulate(win, buf.raw, result.raw, rank, disp, op, null_mut())
        })?;
        window::keep(py, win, rank, [buf.kept, result.kept]);
        Ok(())
    }

    /// Starts `get_accumulate`.
    #[pyo3(signature = (buf, result, rank, disp = ABSENT, op = ABSENT), text_signature = "($self, buf, result, rank, disp=0, op=...)")]
    fn rget_accumulate<'py>(
        slf: &Bound<'py, Self>,
        buf: Argument<'_, 'py>,
        result: Argument<'_, 'py>,
        rank: Argument<'_, 'py>,
        disp: Given<'_, 'py>,
        op: Given<'_, 'py>,
    ) -> PyResult<Bound<'py, Transfer>> {
        let py = slf.py();
        let mut transfer = transfer::prepare(py);
        let mut buf_room = Room::uninit();
        let buf = Operand::optional(buf, &mut buf_room)?;
        let mut result_room = Room::uninit();
        let result = Operand::new(result, &mut result_room)?;
        let rank = rank_of(rank, "rank")?;
        let disp = match disp.get() {
            Some(disp) => int64(disp, "disp")?,
            None => 0,
        };
        let op = match op.get() {
            Some(op) => operation(op)?,
            None => SUM,
        };
        let win = handle::raw(slf)?;
        let is_short = buf.is_short() & result.is_short();
        // SAFETY: every pointer is to something that outlives the call.
        wait(py, || unsafe {
            mpishim_get_accumulate(win, buf.raw, result.raw, rank, disp, op, &mut transfer)
        })?;
        Transfer::new(py, transfer, false, is_short, [buf.kept, result.kept])
    }

    /// As `get_accumulate`, for one element.
    #[pyo3(signature = (buf, result, rank, disp = ABSENT, op = ABSENT), text_signature = "($self, buf, result, rank, disp=0, op=...)")]
    fn fetch_and_op<'py>(
        slf: &Bound<'py, Self>,
        buf: Argument<'_, 'py>,
        result: Argument<'_, 'py>,
        rank: Argument<'_, 'py>,
        disp: Given<'_, 'py>,
        op: Given<'_, 'py>,
    ) -> PyResult<()> {
        let py = slf.py();
        let mut buf_room = Room::uninit();
        let buf = Operand::optional(buf, &mut buf_room)?;
        let mut result_room = Room::uninit();
        let result = Operand::new(result, &mut result_room)?;
        let rank = rank_of(rank, "rank")?;
        let disp = match disp.get() {
            Some(disp) => int64(disp, "disp")?,
            None => 0,
        };
        let op = match op.get() {
            Some(op) => operation(op)?,
            None => SUM,
        };
        let win = handle::raw(slf)?;
        window::check_room(py, win, rank)?;
        // SAFETY: every pointer is to something that outlives the call.
        wait(py, || unsafe { mpishim_fetch_and_op(win, buf.raw, result.raw, rank, disp, op) })?;
        window::keep(py, win, rank, [buf.kept, result.kept]);
        Ok(())
    }

    /// Atomically reads one integer, logical or byte into `result`, and replaces it with `buf` if
    /// it equals `compare`. It is complete at the next fence, flush or unlock.
    #[pyo3(signature = (buf, compare, result, rank, disp = ABSENT), text_signature = "($self, buf, compare, result, rank, disp=0)")]
    fn compare_and_swap<'py>(
        slf: &Bound<'py, Self>,
        buf: Argument<'_, 'py>,
        compare: Argument<'_, 'py>,
        result: Argument<'_, 'py>,
        rank: Argument<'_, 'py>,
        disp: Given<'_, 'py>,
    ) -> PyResult<()> {
        let py = slf.py();
        let mut buf_room = Room::uninit();
        let buf = Operand::new(buf, &mut buf_room)?;
        let mut compare_room = Room::uninit();
        let compare = Operand::new(compare, &mut compare_room)?;
        let mut result_room = Room::uninit();
        let result = Operand::new(result, &mut result_room)?;
        let rank = rank_of(rank, "rank")?;
        let disp = match disp.get() {
            Some(disp) => int64(disp, "disp")?,
            None => 0,
        };
        let win = handle::raw(slf)?;
        window::check_room(py, win, rank)?;
        // SAFETY: every pointer is to something that outlives the call.
        wait(py, || unsafe {
            mpishim_compare_and_swap(win, buf.raw, compare.raw, result.raw, rank, disp)
        })?;
        window::keep(py, win, rank, [buf.kept, compare.kept, result.kept]);
        Ok(())
    }
}

/// Gives `MPISHIM_ERR_MISMATCH` if the process has two MPIs, a serial stand-in that clashes
/// with its MPI, or two copies of libmpishim or, once MPI is initialised, if the launcher does
/// not fit it. In C that included `mpi.h` first, it checks the caller's ABI too. It talks to no
/// other rank.
#[pyfunction(signature = (), text_signature = "()")]
fn check<'py>(py: Python<'py>) -> PyResult<()> {
    // SAFETY: every pointer is to something that outlives the call.
    wait_on_any_thread(py, || unsafe { mpishim_check() })?;
    Ok(())
}

/// A rank that MPI returned, with mpishim's value for `MPI_PROC_NULL`, `MPI_ANY_SOURCE` or
/// `MPI_ROOT`. Every call takes both, so this serves to compare ranks.
#[pyfunction(signature = (native), text_signature = "(native)")]
fn rank_from_native<'py>(py: Python<'py>, native: Argument<'_, 'py>) -> PyResult<i32> {
    let mut rank = 0;
    let native = int32(native, "native", ERR_RANGE)?;
    // SAFETY: every pointer is to something that outlives the call.
    let code = unsafe { mpishim_rank_from_native(native, &mut rank) };
    ok(py, code)?;
    Ok(rank)
}

/// The reverse: a rank to give to MPI.
#[pyfunction(signature = (rank), text_signature = "(rank)")]
fn rank_to_native<'py>(py: Python<'py>, rank: Argument<'_, 'py>) -> PyResult<i32> {
    let mut native = 0;
    let rank = int32(rank, "rank", ERR_RANGE)?;
    // SAFETY: every pointer is to something that outlives the call.
    let code = unsafe { mpishim_rank_to_native(rank, &mut native) };
    ok(py, code)?;
    Ok(native)
}

/// Makes room for buffered sends: `nbytes` of data in up to `messages` messages at a time.
#[pyfunction(signature = (nbytes, messages = ABSENT), text_signature = "(nbytes, messages=1)")]
fn bsend_attach<'py>(
    py: Python<'py>,
    nbytes: Argument<'_, 'py>,
    messages: Given<'_, 'py>,
) -> PyResult<()> {
    let nbytes = int64(nbytes, "nbytes")?;
    let messages = match messages.get() {
        Some(messages) => int64(messages, "messages")?,
        None => 1,
    };
    // SAFETY: every pointer is to something that outlives the call.
    local(py, || unsafe { mpishim_bsend_attach(nbytes, messages) })?;
    Ok(())
}

/// Waits until the buffered messages have left, and frees their room.
#[pyfunction(signature = (), text_signature = "()")]
fn bsend_detach<'py>(py: Python<'py>) -> PyResult<()> {
    // SAFETY: every pointer is to something that outlives the call.
    wait(py, || unsafe { mpishim_bsend_detach() })?;
    Ok(())
}

pub fn add_to(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_class::<CommCalls>()?;
    module.add_class::<WinCalls>()?;
    fast_getters!(module.py(), CommCalls: rank, size, is_inter, remote_size, topology, ndim);
    fast_methods!(module.py(), CommCalls:
        abort = (bare, |slf: CommCalls; code| CommCalls::abort(slf, code)),
        split = (bare, |slf: CommCalls; color, key| CommCalls::split(slf, color, key)),
        split_shared = (bare, |slf: CommCalls; key| CommCalls::split_shared(slf, key)),
        dimension = (bare, |slf: CommCalls, dimension| CommCalls::dimension(slf, dimension)),
        coordinate = (bare, |slf: CommCalls, rank, dimension| CommCalls::coordinate(slf, rank, dimension)),
        shift = (bare, |slf: CommCalls, dimension; step| CommCalls::shift(slf, dimension, step)),
        send = (attached, |slf: CommCalls, buf, dest; tag, mode| CommCalls::send(slf, buf, dest, tag, mode)),
        isend = (attached, |slf: CommCalls, buf, dest; tag, mode; persistent| CommCalls::isend(slf, buf, dest, tag, mode, persistent)),
        recv = (attached, |slf: CommCalls, buf; source, tag| CommCalls::recv(slf, buf, source, tag)),
        irecv = (attached, |slf: CommCalls, buf; source, tag; persistent| CommCalls::irecv(slf, buf, source, tag, persistent)),
        sendrecv = (attached, |slf: CommCalls, sendbuf, dest, recvbuf; source, sendtag, recvtag| CommCalls::sendrecv(slf, sendbuf, dest, recvbuf, source, sendtag, recvtag)),
        probe = (attached, |slf: CommCalls; source, tag, dtype| CommCalls::probe(slf, source, tag, dtype)),
        iprobe = (attached, |slf: CommCalls; source, tag, dtype| CommCalls::iprobe(slf, source, tag, dtype)),
        broadcast = (attached, |slf: CommCalls, buf; root| CommCalls::broadcast(slf, buf, root)),
        ibroadcast = (attached, |slf: CommCalls, buf; root| CommCalls::ibroadcast(slf, buf, root)),
        gather = (attached, |slf: CommCalls, sendbuf, recvbuf; root| CommCalls::gather(slf, sendbuf, recvbuf, root)),
        igather = (attached, |slf: CommCalls, sendbuf, recvbuf; root| CommCalls::igather(slf, sendbuf, recvbuf, root)),
        gatherv = (attached, |slf: CommCalls, sendbuf, recvbuf; counts, displs, root| CommCalls::gatherv(slf, sendbuf, recvbuf, counts, displs, root)),
        igatherv = (attached, |slf: CommCalls, sendbuf, recvbuf; counts, displs, root| CommCalls::igatherv(slf, sendbuf, recvbuf, counts, displs, root)),
        scatter = (attached, |slf: CommCalls, sendbuf, recvbuf; root| CommCalls::scatter(slf, sendbuf, recvbuf, root)),
        iscatter = (attached, |slf: CommCalls, sendbuf, recvbuf; root| CommCalls::iscatter(slf, sendbuf, recvbuf, root)),
        scatterv = (attached, |slf: CommCalls, sendbuf, recvbuf; counts, displs, root| CommCalls::scatterv(slf, sendbuf, recvbuf, counts, displs, root)),
        iscatterv = (attached, |slf: CommCalls, sendbuf, recvbuf; counts, displs, root| CommCalls::iscatterv(slf, sendbuf, recvbuf, counts, displs, root)),
        allgather = (attached, |slf: CommCalls, sendbuf, recvbuf| CommCalls::allgather(slf, sendbuf, recvbuf)),
        iallgather = (attached, |slf: CommCalls, sendbuf, recvbuf| CommCalls::iallgather(slf, sendbuf, recvbuf)),
        allgatherv = (attached, |slf: CommCalls, sendbuf, recvbuf, counts; displs| CommCalls::allgatherv(slf, sendbuf, recvbuf, counts, displs)),
        iallgatherv = (attached, |slf: CommCalls, sendbuf, recvbuf, counts; displs| CommCalls::iallgatherv(slf, sendbuf, recvbuf, counts, displs)),
        alltoall = (attached, |slf: CommCalls, sendbuf, recvbuf| CommCalls::alltoall(slf, sendbuf, recvbuf)),
        ialltoall = (attached, |slf: CommCalls, sendbuf, recvbuf| CommCalls::ialltoall(slf, sendbuf, recvbuf)),
        alltoallv = (attached, |slf: CommCalls, sendbuf, sendcounts, recvbuf, recvcounts; senddispls, recvdispls| CommCalls::alltoallv(slf, sendbuf, sendcounts, recvbuf, recvcounts, senddispls, recvdispls)),
        ialltoallv = (attached, |slf: CommCalls, sendbuf, sendcounts, recvbuf, recvcounts; senddispls, recvdispls| CommCalls::ialltoallv(slf, sendbuf, sendcounts, recvbuf, recvcounts, senddispls, recvdispls)),
        alltoallw = (attached, |slf: CommCalls, sendbuf, sendcounts, senddispls, sendtypes, recvbuf, recvcounts, recvdispls, recvtypes| CommCalls::alltoallw(slf, sendbuf, sendcounts, senddispls, sendtypes, recvbuf, recvcounts, recvdispls, recvtypes)),
        ialltoallw = (attached, |slf: CommCalls, sendbuf, sendcounts, senddispls, sendtypes, recvbuf, recvcounts, recvdispls, recvtypes| CommCalls::ialltoallw(slf, sendbuf, sendcounts, senddispls, sendtypes, recvbuf, recvcounts, recvdispls, recvtypes)),
        allreduce = (attached, |slf: CommCalls, sendbuf, recvbuf; op| CommCalls::allreduce(slf, sendbuf, recvbuf, op)),
        iallreduce = (attached, |slf: CommCalls, sendbuf, recvbuf; op| CommCalls::iallreduce(slf, sendbuf, recvbuf, op)),
        reduce = (attached, |slf: CommCalls, sendbuf, recvbuf; op, root| CommCalls::reduce(slf, sendbuf, recvbuf, op, root)),
        ireduce = (attached, |slf: CommCalls, sendbuf, recvbuf; op, root| CommCalls::ireduce(slf, sendbuf, recvbuf, op, root)),
        reduce_scatter_block = (attached, |slf: CommCalls, sendbuf, recvbuf; op| CommCalls::reduce_scatter_block(slf, sendbuf, recvbuf, op)),
        ireduce_scatter_block = (attached, |slf: CommCalls, sendbuf, recvbuf; op| CommCalls::ireduce_scatter_block(slf, sendbuf, recvbuf, op)),
        reduce_scatter = (attached, |slf: CommCalls, sendbuf, recvbuf, counts; op| CommCalls::reduce_scatter(slf, sendbuf, recvbuf, counts, op)),
        ireduce_scatter = (attached, |slf: CommCalls, sendbuf, recvbuf, counts; op| CommCalls::ireduce_scatter(slf, sendbuf, recvbuf, counts, op)),
        scan = (attached, |slf: CommCalls, sendbuf, recvbuf; op| CommCalls::scan(slf, sendbuf, recvbuf, op)),
        iscan = (attached, |slf: CommCalls, sendbuf, recvbuf; op| CommCalls::iscan(slf, sendbuf, recvbuf, op)),
        exscan = (attached, |slf: CommCalls, sendbuf, recvbuf; op| CommCalls::exscan(slf, sendbuf, recvbuf, op)),
        iexscan = (attached, |slf: CommCalls, sendbuf, recvbuf; op| CommCalls::iexscan(slf, sendbuf, recvbuf, op)),
    )?;
    fast_getters!(module.py(), WinCalls: wait, sync);
    fast_methods!(module.py(), WinCalls:
        put = (attached, |slf: WinCalls, buf, rank; disp| WinCalls::put(slf, buf, rank, disp)),
        rput = (attached, |slf: WinCalls, buf, rank; disp| WinCalls::rput(slf, buf, rank, disp)),
        get = (attached, |slf: WinCalls, buf, rank; disp| WinCalls::get(slf, buf, rank, disp)),
        rget = (attached, |slf: WinCalls, buf, rank; disp| WinCalls::rget(slf, buf, rank, disp)),
        accumulate = (attached, |slf: WinCalls, buf, rank; disp, op| WinCalls::accumulate(slf, buf, rank, disp, op)),
        raccumulate = (attached, |slf: WinCalls, buf, rank; disp, op| WinCalls::raccumulate(slf, buf, rank, disp, op)),
        get_accumulate = (attached, |slf: WinCalls, buf, result, rank; disp, op| WinCalls::get_accumulate(slf, buf, result, rank, disp, op)),
        rget_accumulate = (attached, |slf: WinCalls, buf, result, rank; disp, op| WinCalls::rget_accumulate(slf, buf, result, rank, disp, op)),
        fetch_and_op = (attached, |slf: WinCalls, buf, result, rank; disp, op| WinCalls::fetch_and_op(slf, buf, result, rank, disp, op)),
        compare_and_swap = (attached, |slf: WinCalls, buf, compare, result, rank; disp| WinCalls::compare_and_swap(slf, buf, compare, result, rank, disp)),
    )?;
    module.add_function(wrap_pyfunction!(check, module)?)?;
    fast_function(
        module,
        wrap_pyfunction!(rank_from_native, module)?,
        fast!(bare, |slf: PyModule, native| rank_from_native(slf.py(), native)),
    )?;
    fast_function(
        module,
        wrap_pyfunction!(rank_to_native, module)?,
        fast!(bare, |slf: PyModule, rank| rank_to_native(slf.py(), rank)),
    )?;
    fast_function(
        module,
        wrap_pyfunction!(bsend_attach, module)?,
        fast!(bare, |slf: PyModule, nbytes; messages| bsend_attach(slf.py(), nbytes, messages)),
    )?;
    module.add_function(wrap_pyfunction!(bsend_detach, module)?)?;
    Ok(())
}
