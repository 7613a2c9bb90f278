// Written by `make generate` from spec/. Do not edit.
//! The exports of the regular calls.

use super::prelude::*;

/// Finalises MPI if `mpishim_init` initialised it, and otherwise does nothing.
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_finalize() -> mpishim_result {
    guard(state::finalize)
}

/// Gives `MPISHIM_ERR_MISMATCH` if the process has two MPIs, a serial stand-in that clashes with
/// its MPI, or two copies of libmpishim or, once MPI is initialised, if the launcher does not fit
/// it. In C that included `mpi.h` first, it checks the caller's ABI too. It talks to no other rank.
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_check() -> mpishim_result {
    guard(doctor::check)
}

/// Ends the job. A rank whose collective was refused leaves its peers waiting, and can end them
/// with this.
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_abort(comm: mpishim_handle, exit_status: i32) -> mpishim_result {
    guard(|| collective::abort(comm, exit_status))
}

/// Checks the C handle at `address`, such as an `MPI_Comm`, and wraps a copy of it, borrowed. Even
/// a wild pointer is safe here, at the cost of a system call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_from_address(
    kind: mpishim_kind,
    address: *const c_void,
    handle: *mut mpishim_handle,
) -> mpishim_result {
    #[cold]
    #[inline(never)]
    unsafe extern "C" fn general_path(
        kind: mpishim_kind,
        address: *const c_void,
        handle: *mut mpishim_handle,
    ) -> mpishim_result {
        // SAFETY: by the header's rules for pointers.
        guard(|| unsafe {
            check_pointer(handle, "handle")?;
            let new_handle = handles::from_address(kind, address)?;
            handle.write(new_handle);
            Ok(())
        })
    }
    // SAFETY: by the header's rules for pointers.
    unsafe {
        deliver(Handle::fast_from_address(kind, address.expose_provenance()), handle)
            .unwrap_or_else(|| general_path(kind, address, handle))
    }
}

/// Checks the value of a C handle and wraps it, borrowed. Where the handle is an `int`, the value
/// may be zero-extended or sign-extended.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_from_value(
    kind: mpishim_kind,
    value: u64,
    handle: *mut mpishim_handle,
) -> mpishim_result {
    #[cold]
    #[inline(never)]
    unsafe extern "C" fn general_path(
        kind: mpishim_kind,
        value: u64,
        handle: *mut mpishim_handle,
    ) -> mpishim_result {
        // SAFETY: by the header's rules for pointers.
        guard(|| unsafe {
            check_pointer(handle, "handle")?;
            let new_handle = Handle::from_value(Kind::new(kind)?, value)?;
            handle.write(new_handle);
            Ok(())
        })
    }
    // SAFETY: by the header's rules for pointers.
    unsafe {
        deliver(Handle::fast_from_value(kind, value), handle)
            .unwrap_or_else(|| general_path(kind, value, handle))
    }
}

/// Checks that a handle is a live or null one of this kind, and gives its `mpishim_handleof`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_to_value(
    handle: mpishim_handle,
    kind: mpishim_kind,
    value: *mut u64,
) -> mpishim_result {
    #[cold]
    #[inline(never)]
    unsafe extern "C" fn general_path(
        handle: mpishim_handle,
        kind: mpishim_kind,
        value: *mut u64,
    ) -> mpishim_result {
        // SAFETY: by the header's rules for pointers.
        guard(|| unsafe {
            check_pointer(value, "value")?;
            let new_value = handle.to_value(Kind::new(kind)?)?;
            value.write(new_value);
            Ok(())
        })
    }
    // SAFETY: by the header's rules for pointers.
    unsafe {
        deliver(handle.fast_to_value(kind), value)
            .unwrap_or_else(|| general_path(handle, kind, value))
    }
}

/// As `mpishim_from_value`, for a handle of code that was built with `mpishim-mpicc`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_from_standard(
    kind: mpishim_kind,
    value: u64,
    handle: *mut mpishim_handle,
) -> mpishim_result {
    #[cold]
    #[inline(never)]
    unsafe extern "C" fn general_path(
        kind: mpishim_kind,
        value: u64,
        handle: *mut mpishim_handle,
    ) -> mpishim_result {
        // SAFETY: by the header's rules for pointers.
        guard(|| unsafe {
            check_pointer(handle, "handle")?;
            let new_handle = standard::from_standard(Kind::new(kind)?, value)?;
            handle.write(new_handle);
            Ok(())
        })
    }
    // SAFETY: by the header's rules for pointers.
    unsafe {
        deliver(standard::fast_from_standard(kind, value), handle)
            .unwrap_or_else(|| general_path(kind, value, handle))
    }
}

/// As `mpishim_to_value`, for code that was built with `mpishim-mpicc`. Such a handle has 8 bytes
/// on every MPI.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_to_standard(
    handle: mpishim_handle,
    kind: mpishim_kind,
    value: *mut u64,
) -> mpishim_result {
    #[cold]
    #[inline(never)]
    unsafe extern "C" fn general_path(
        handle: mpishim_handle,
        kind: mpishim_kind,
        value: *mut u64,
    ) -> mpishim_result {
        // SAFETY: by the header's rules for pointers.
        guard(|| unsafe {
            check_pointer(value, "value")?;
            let new_value = standard::to_standard(handle, Kind::new(kind)?)?;
            value.write(new_value);
            Ok(())
        })
    }
    // SAFETY: by the header's rules for pointers.
    unsafe {
        deliver(standard::fast_to_standard(handle, kind), value)
            .unwrap_or_else(|| general_path(handle, kind, value))
    }
}

/// The bytes in a C handle of this kind. It works before MPI is initialised.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_sizeof(kind: mpishim_kind, bytes: *mut usize) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        check_pointer(bytes, "bytes")?;
        let new_bytes = Kind::new(kind).and_then(|kind| state::current()?.width(kind))?;
        bytes.write(new_bytes);
        Ok(())
    })
}

/// The predefined handle that a constant such as `MPISHIM_COMM_WORLD` names.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_predefined(
    constant: mpishim_constant,
    handle: *mut mpishim_handle,
) -> mpishim_result {
    #[cold]
    #[inline(never)]
    unsafe extern "C" fn general_path(
        constant: mpishim_constant,
        handle: *mut mpishim_handle,
    ) -> mpishim_result {
        // SAFETY: by the header's rules for pointers.
        guard(|| unsafe {
            check_pointer(handle, "handle")?;
            let new_handle = Handle::predefined(constant)?;
            handle.write(new_handle);
            Ok(())
        })
    }
    // SAFETY: by the header's rules for pointers.
    unsafe {
        deliver(Handle::fast_predefined(constant), handle)
            .unwrap_or_else(|| general_path(constant, handle))
    }
}

/// The null handle of a kind.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_null(
    kind: mpishim_kind,
    handle: *mut mpishim_handle,
) -> mpishim_result {
    #[cold]
    #[inline(never)]
    unsafe extern "C" fn general_path(
        kind: mpishim_kind,
        handle: *mut mpishim_handle,
    ) -> mpishim_result {
        // SAFETY: by the header's rules for pointers.
        guard(|| unsafe {
            check_pointer(handle, "handle")?;
            let new_handle = Handle::predefined(Kind::new(kind)?.null())?;
            handle.write(new_handle);
            Ok(())
        })
    }
    // SAFETY: by the header's rules for pointers.
    unsafe {
        deliver(Kind::of(kind).and_then(|it| Handle::fast_predefined(it.null())), handle)
            .unwrap_or_else(|| general_path(kind, handle))
    }
}

/// Sets `flag` for a null handle, and clears it for a live one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_is_null(handle: mpishim_handle, flag: *mut i32) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        check_pointer(flag, "flag")?;
        let new_flag = handle.is_null().map(i32::from)?;
        flag.write(new_flag);
        Ok(())
    })
}

/// An owned duplicate of a communicator, info object or datatype. For a communicator this is
/// collective, and the duplicate returns its errors.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_dup(
    handle: mpishim_handle,
    owned: *mut mpishim_handle,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        check_pointer(owned, "owned")?;
        let new_owned = owned::dup(handle)?;
        owned.write(new_owned);
        Ok(())
    })
}

/// An owned handle for the same object, which `mpishim_free` is then to free. It keeps its error
/// handler. Predefined handles, messages and objects that are already owned are refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_adopt(
    handle: mpishim_handle,
    owned: *mut mpishim_handle,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        check_pointer(owned, "owned")?;
        let new_owned = owned::adopt(handle)?;
        owned.write(new_owned);
        Ok(())
    })
}

/// The owned handle for an object that mpishim owns already, as when another language made it and
/// passed on only its value. Freeing either frees both. For a group, a request or an error handler,
/// use `mpishim_adopt`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_reclaim(
    handle: mpishim_handle,
    owned: *mut mpishim_handle,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        check_pointer(owned, "owned")?;
        let new_owned = owned::reclaim(handle)?;
        owned.write(new_owned);
        Ok(())
    })
}

/// Frees an owned handle's object, collectively where MPI's own call is, and makes `handle` null.
/// Using or freeing it again, through any copy, gives `MPISHIM_ERR_FREED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_free(handle: *mut mpishim_handle) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let handle = in_out(handle, "handle")?;
        memory::free(handle)
    })
}

/// A new, empty, owned info object.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_info_create(info: *mut mpishim_handle) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        check_pointer(info, "info")?;
        let new_info = info::create()?;
        info.write(new_info);
        Ok(())
    })
}

/// A datatype's size, extents and envelope, and whether it is predefined.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_datatype_describe(
    datatype: mpishim_handle,
    description: *mut mpishim_datatype_info,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        check_pointer(description, "description")?;
        let new_description =
            datatype.usable(Kind::Datatype).and_then(|(mpi, raw)| datatype::describe(mpi, raw))?;
        description.write(new_description);
        Ok(())
    })
}

/// What stands for an operation handle wherever a call takes `MPISHIM_SUM`: its own constant if it
/// is predefined, and otherwise a number that serves until the operation is freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_op_constant(
    op: mpishim_handle,
    constant: *mut i32,
) -> mpishim_result {
    #[cold]
    #[inline(never)]
    unsafe extern "C" fn general_path(op: mpishim_handle, constant: *mut i32) -> mpishim_result {
        // SAFETY: by the header's rules for pointers.
        guard(|| unsafe {
            check_pointer(constant, "constant")?;
            let new_constant = numbers::number_of(op)?;
            constant.write(new_constant);
            Ok(())
        })
    }
    // SAFETY: by the header's rules for pointers.
    unsafe {
        deliver(numbers::fast_number_of(op), constant).unwrap_or_else(|| general_path(op, constant))
    }
}

/// An owned communicator of the ranks with this `color`, which returns its errors. The colour
/// `MPISHIM_UNDEFINED` gives the null handle, borrowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_comm_split(
    comm: mpishim_handle,
    color: i32,
    key: i32,
    part: *mut mpishim_handle,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        check_pointer(part, "part")?;
        let new_part = comm::split(comm, color, key)?;
        part.write(new_part);
        Ok(())
    })
}

/// This process's rank.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_comm_rank(comm: mpishim_handle, rank: *mut i32) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        check_pointer(rank, "rank")?;
        let new_rank = comm::rank(comm)?;
        rank.write(new_rank);
        Ok(())
    })
}

/// The number of ranks; in an intercommunicator, those of the local group.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_comm_size(comm: mpishim_handle, size: *mut i32) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        check_pointer(size, "size")?;
        let new_size = comm::size(comm)?;
        size.write(new_size);
        Ok(())
    })
}

/// Refuses a communicator that is not what an `MPISHIM_REQUIRE_` constant asks for. Python has
/// `Comm.NonNull`, `Comm.Intra` and `Comm.Cartesian` for this.
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_comm_require(comm: mpishim_handle, requirement: i32) -> mpishim_result {
    guard(|| topology::require(comm, requirement))
}

/// An owned communicator of the ranks that can share memory with this one. It is collective.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_comm_split_shared(
    comm: mpishim_handle,
    key: i32,
    part: *mut mpishim_handle,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        check_pointer(part, "part")?;
        let new_part = comm::split_shared(comm, key)?;
        part.write(new_part);
        Ok(())
    })
}

/// Whether it is an intercommunicator.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_comm_is_inter(
    comm: mpishim_handle,
    flag: *mut i32,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        check_pointer(flag, "flag")?;
        let new_flag = comm::is_inter(comm).map(i32::from)?;
        flag.write(new_flag);
        Ok(())
    })
}

/// The number of ranks in an intercommunicator's other group.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_comm_remote_size(
    comm: mpishim_handle,
    size: *mut i32,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        check_pointer(size, "size")?;
        let new_size = comm::remote_size(comm)?;
        size.write(new_size);
        Ok(())
    })
}

/// An `MPISHIM_TOPOLOGY_` constant; in Python, the rest of its name in lower case.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_comm_topology(
    comm: mpishim_handle,
    topology: *mut i32,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        check_pointer(topology, "topology")?;
        let new_topology = topology::kind(comm)?;
        topology.write(new_topology);
        Ok(())
    })
}

/// The number of dimensions of a Cartesian communicator. They count from 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_comm_ndim(comm: mpishim_handle, ndim: *mut i32) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        check_pointer(ndim, "ndim")?;
        let new_ndim = Grid::new(comm).map(|grid| grid.ndim)?;
        ndim.write(new_ndim);
        Ok(())
    })
}

/// The number of ranks along a dimension of a Cartesian communicator, and whether it wraps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_comm_dimension(
    comm: mpishim_handle,
    dimension: i32,
    extent: *mut i32,
    periodic: *mut i32,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        check_pointer(extent, "extent")?;
        check_pointer(periodic, "periodic")?;
        let (new_extent, new_periodic) = Grid::new(comm)?.dimension(dimension)?;
        extent.write(new_extent);
        periodic.write(new_periodic);
        Ok(())
    })
}

/// Where a rank lies along a dimension of a Cartesian communicator, counting from 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_comm_coordinate(
    comm: mpishim_handle,
    rank: i32,
    dimension: i32,
    coordinate: *mut i32,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        check_pointer(coordinate, "coordinate")?;
        let new_coordinate = Grid::new(comm)?.coordinate(rank, dimension)?;
        coordinate.write(new_coordinate);
        Ok(())
    })
}

/// The ranks `step` behind and ahead along a dimension of a Cartesian communicator. Beyond its edge
/// they are `MPISHIM_PROC_NULL`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_comm_shift(
    comm: mpishim_handle,
    dimension: i32,
    step: i32,
    source: *mut i32,
    dest: *mut i32,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        check_pointer(source, "source")?;
        check_pointer(dest, "dest")?;
        let (new_source, new_dest) = Grid::new(comm)?.shift(dimension, step)?;
        source.write(new_source);
        dest.write(new_dest);
        Ok(())
    })
}

/// A rank that MPI returned, with mpishim's value for `MPI_PROC_NULL`, `MPI_ANY_SOURCE` or
/// `MPI_ROOT`. Every call takes both, so this serves to compare ranks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_rank_from_native(native: i32, rank: *mut i32) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        check_pointer(rank, "rank")?;
        let new_rank = twins::rank_from_native(native)?;
        rank.write(new_rank);
        Ok(())
    })
}

/// The reverse: a rank to give to MPI.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_rank_to_native(rank: i32, native: *mut i32) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        check_pointer(native, "native")?;
        let new_native = twins::rank_to_native(rank)?;
        native.write(new_native);
        Ok(())
    })
}

/// The bytes in an `MPI_Status`; a Fortran status has a quarter as many integers. It works before
/// MPI is initialised.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_status_sizeof(bytes: *mut usize) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        check_pointer(bytes, "bytes")?;
        let new_bytes = Ok(state::current()?.status.size)?;
        bytes.write(new_bytes);
        Ok(())
    })
}

/// C's value of an `MPISHIM_SENTINEL_` constant on this MPI.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_sentinel_get(
    sentinel: i32,
    address: *mut *mut c_void,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        check_pointer(address, "address")?;
        let new_address = sentinel::get(sentinel).map(|it| it as *mut c_void)?;
        address.write(new_address);
        Ok(())
    })
}

/// Describes `nbytes` of host or device memory at `address` as adjacent elements. `flags` are
/// `MPISHIM_BUFFER_` bits. The address may be null if there are no bytes. It needs no MPI.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_buffer_wrap(
    address: *mut c_void,
    nbytes: i64,
    element: mpishim_element,
    flags: u32,
    buffer: *mut mpishim_buffer,
) -> mpishim_result {
    #[cold]
    #[inline(never)]
    unsafe extern "C" fn general_path(
        address: *mut c_void,
        nbytes: i64,
        element: mpishim_element,
        flags: u32,
        buffer: *mut mpishim_buffer,
    ) -> mpishim_result {
        // SAFETY: by the header's rules for pointers.
        guard(|| unsafe {
            check_pointer(buffer, "buffer")?;
            let new_buffer = mpishim_buffer::wrap(address.cast(), nbytes, element, flags)?;
            buffer.write(new_buffer);
            Ok(())
        })
    }
    // SAFETY: by the header's rules for pointers.
    unsafe {
        deliver(mpishim_buffer::fast_wrap(address.cast(), nbytes, element, flags), buffer)
            .unwrap_or_else(|| general_path(address, nbytes, element, flags, buffer))
    }
}

/// The `count` elements, or `MPISHIM_COUNT_REST`, after the first `displacement` in logical order.
/// A `datatype` is laid over the elements as if they were adjacent, and both numbers then count its
/// extents. Commit it first, and keep it for as long as the section is used. `datatype` may be
/// null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_buffer_section(
    buffer: *const mpishim_buffer,
    count: i64,
    displacement: i64,
    datatype: *const mpishim_handle,
    section: *mut mpishim_buffer,
) -> mpishim_result {
    #[cold]
    #[inline(never)]
    unsafe extern "C" fn general_path(
        buffer: *const mpishim_buffer,
        count: i64,
        displacement: i64,
        datatype: *const mpishim_handle,
        section: *mut mpishim_buffer,
    ) -> mpishim_result {
        // SAFETY: by the header's rules for pointers.
        guard(|| unsafe {
            let buffer = input(buffer, "buffer")?;
            let datatype = optional(datatype, "datatype")?.copied();
            check_pointer(section, "section")?;
            let new_section = buffer.view()?.section(count, displacement, datatype)?;
            section.write(new_section);
            Ok(())
        })
    }
    // SAFETY: by the header's rules for pointers.
    unsafe {
        deliver(buffers::fast_section(buffer, (count, displacement), datatype), section)
            .unwrap_or_else(|| general_path(buffer, count, displacement, datatype, section))
    }
}

/// Checks a buffer, and gives its number of elements and its bytes of data, gaps aside. `count` may
/// be null. `nbytes` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_buffer_size(
    buffer: *const mpishim_buffer,
    count: *mut i64,
    nbytes: *mut i64,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let buffer = input(buffer, "buffer")?;
        let count = optional_output(count, "count")?;
        let nbytes = optional_output(nbytes, "nbytes")?;
        buffers::size(buffer, count, nbytes)
    })
}

/// `MPI_Alloc_mem`, as a buffer of adjacent elements. `nbytes` may be 0. Free it with
/// `mpishim_free_mem`. `info` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_alloc_mem(
    nbytes: i64,
    element: mpishim_element,
    info: *const mpishim_handle,
    buffer: *mut mpishim_buffer,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let info = optional(info, "info")?.copied();
        check_pointer(buffer, "buffer")?;
        let new_buffer = buffers::alloc_mem(nbytes, element, info)?;
        buffer.write(new_buffer);
        Ok(())
    })
}

/// Frees memory from `mpishim_alloc_mem`, and empties `buffer`. It and all its copies and sections
/// give `MPISHIM_ERR_FREED` afterwards. It is `MPISHIM_ERR_PENDING` while a staged mapping, a
/// transfer or a window uses the memory.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_free_mem(buffer: *mut mpishim_buffer) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let buffer = in_out(buffer, "buffer")?;
        buffers::free_mem(buffer)
    })
}

/// Makes a buffer's data available to MPI or a library, after waiting for its stream. `options` has
/// `MPISHIM_MAP_READ`, `MPISHIM_MAP_WRITE` or both, and may ask for host memory
/// (`MPISHIM_MAP_HOST`), adjacent elements (`MPISHIM_MAP_CONTIGUOUS`) or a private copy
/// (`MPISHIM_MAP_COPY`). Contiguous memory that meets them passes through, with no copy and no
/// allocation. Follow it with `mpishim_unmap`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_map(
    buffer: *const mpishim_buffer,
    options: u32,
    mapping: *mut mpishim_mapping,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let buffer = input(buffer, "buffer")?;
        check_pointer(mapping, "mapping")?;
        let new_mapping = buffers::map(buffer, options)?;
        mapping.write(new_mapping);
        Ok(())
    })
}

/// Writes the data back if it was mapped for writing, and releases and zeroes the mapping. Call it
/// once MPI has finished with the data. It releases the mapping even if a device fails.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_unmap(mapping: *mut mpishim_mapping) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let mapping = in_out(mapping, "mapping")?;
        buffers::unmap(mapping)
    })
}

/// Whether MPI takes pointers to this device's memory: an `MPISHIM_GPU_AWARE_` constant. Only yes
/// avoids staging. An override decides if there is one; else it is unknown unless MPI is
/// initialised and has a query for the device. Reductions and one-sided calls are staged after
/// MPI's own yes too, unless this MPI is known to take device memory in them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_gpu_aware(
    device: mpishim_device,
    answer: *mut i32,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        check_pointer(answer, "answer")?;
        let new_answer = gpu_aware::ask(active().ok(), device)?;
        answer.write(new_answer);
        Ok(())
    })
}

/// Overrides the answer of `mpishim_gpu_aware` for every device. `MPISHIM_GPU_AWARE_UNKNOWN`
/// removes the override, which leaves the environment's `MPISHIM_GPU_AWARE=yes` or `no`.
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_gpu_aware_set(answer: i32) -> mpishim_result {
    guard(|| gpu_aware::set_override(answer))
}

/// Sends `buffer` in the standard, synchronous, buffered or ready `mode`. The non-blocking form
/// returns at once, and the memory must stay as it is until the transfer has finished. `mode` is an
/// `MPISHIM_MODE_`, to which `MPISHIM_MODE_PERSISTENT` may be added. `transfer` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_send(
    comm: mpishim_handle,
    buffer: *const mpishim_buffer,
    dest: i32,
    tag: i32,
    mode: u32,
    transfer: *mut mpishim_transfer,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let buffer = input(buffer, "buffer")?;
        let dest = twins::rank(dest)?;
        let tag = twins::tag(tag);
        let transfer = optional_output(transfer, "transfer")?;
        messages::send(comm, buffer, dest, tag, mode, transfer)
    })
}

/// Receives into `buffer`; elements past the end of the message keep their values. It has only the
/// standard mode. The non-blocking form returns at once, and waiting gives the status. `mode` is an
/// `MPISHIM_MODE_`, to which `MPISHIM_MODE_PERSISTENT` may be added. `status` may be null.
/// `transfer` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_recv(
    comm: mpishim_handle,
    buffer: *const mpishim_buffer,
    source: i32,
    tag: i32,
    mode: u32,
    status: *mut mpishim_status,
    transfer: *mut mpishim_transfer,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let buffer = input(buffer, "buffer")?;
        let source = twins::rank(source)?;
        let tag = twins::tag(tag);
        let status = optional_output(status, "status")?;
        let transfer = optional_output(transfer, "transfer")?;
        messages::recv(comm, buffer, source, tag, mode, status, transfer)
    })
}

/// Sends and receives at once. Without `send`, the contents of `recv` are sent and replaced. `send`
/// may be null. `status` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_sendrecv(
    comm: mpishim_handle,
    send: *const mpishim_buffer,
    dest: i32,
    send_tag: i32,
    recv: *const mpishim_buffer,
    source: i32,
    recv_tag: i32,
    status: *mut mpishim_status,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let send = optional(send, "send")?;
        let dest = twins::rank(dest)?;
        let send_tag = twins::tag(send_tag);
        let recv = input(recv, "recv")?;
        let source = twins::rank(source)?;
        let recv_tag = twins::tag(recv_tag);
        let status = optional_output(status, "status")?;
        messages::sendrecv(comm, send, (dest, send_tag), recv, (source, recv_tag), status)
    })
}

/// Waits for a matching message, and gives its status without receiving it. That counts in
/// `element`, or in a datatype if one is given. `datatype` may be null. `status` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_probe(
    comm: mpishim_handle,
    source: i32,
    tag: i32,
    element: mpishim_element,
    datatype: *const mpishim_handle,
    status: *mut mpishim_status,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let source = twins::rank(source)?;
        let tag = twins::tag(tag);
        let datatype = optional(datatype, "datatype")?.copied();
        let status = optional_output(status, "status")?;
        messages::probe(comm, (source, tag), (element, datatype), true, status).map(drop)
    })
}

/// As `mpishim_probe` if there is such a message, which is the only case that gives a status.
/// `datatype` may be null. `status` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_iprobe(
    comm: mpishim_handle,
    source: i32,
    tag: i32,
    element: mpishim_element,
    datatype: *const mpishim_handle,
    found: *mut i32,
    status: *mut mpishim_status,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let source = twins::rank(source)?;
        let tag = twins::tag(tag);
        let datatype = optional(datatype, "datatype")?.copied();
        check_pointer(found, "found")?;
        let status = optional_output(status, "status")?;
        let new_found = messages::probe(comm, (source, tag), (element, datatype), false, status)?;
        found.write(new_found);
        Ok(())
    })
}

/// Starts an inactive persistent transfer. A staged send reads its buffer anew.
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_start(transfer: mpishim_transfer) -> mpishim_result {
    guard(|| pending::start(transfer))
}

/// Asks for a receive to be cancelled. It must still be waited for; its status tells the outcome.
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_cancel(transfer: mpishim_transfer) -> mpishim_result {
    guard(|| pending::cancel(transfer))
}

/// As `mpishim_wait` if the transfer has finished, which `done` tells. `status` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_test(
    transfer: *mut mpishim_transfer,
    done: *mut i32,
    status: *mut mpishim_status,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let transfer = in_out(transfer, "transfer")?;
        check_pointer(done, "done")?;
        let status = optional_output(status, "status")?;
        let new_done = messages::complete(transfer, false, status).map(i32::from)?;
        done.write(new_done);
        Ok(())
    })
}

/// Waits for a transfer, and writes staged data back. `transfer` becomes 0 once MPI is done with
/// it, even on failure; a persistent one becomes inactive instead. Waiting for 0 or an inactive
/// transfer gives an empty status. If the transfer failed, the `error` of its status is the
/// `MPISHIM_CLASS_` of the failure. `status` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_wait(
    transfer: *mut mpishim_transfer,
    status: *mut mpishim_status,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let transfer = in_out(transfer, "transfer")?;
        let status = optional_output(status, "status")?;
        messages::complete(transfer, true, status).map(drop)
    })
}

/// Frees an inactive persistent transfer, and sets it to 0. An active transfer is refused with
/// `MPISHIM_ERR_PENDING`, since MPI may be using its memory.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_transfer_free(transfer: *mut mpishim_transfer) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let transfer = in_out(transfer, "transfer")?;
        pending::free(transfer)
    })
}

/// Makes room for buffered sends: `nbytes` of data in up to `messages` messages at a time.
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_bsend_attach(nbytes: i64, messages: i64) -> mpishim_result {
    guard(|| bsend_attach(nbytes, messages))
}

/// Waits until the buffered messages have left, and frees their room.
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_bsend_detach() -> mpishim_result {
    guard(bsend_detach)
}

/// Waits until every rank has called it.
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_barrier(comm: mpishim_handle) -> mpishim_result {
    guard(|| collective::barrier::<false>(comm).map(drop))
}

/// Starts `mpishim_barrier`, and gives a transfer to wait for.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_ibarrier(
    comm: mpishim_handle,
    transfer: *mut mpishim_transfer,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        check_pointer(transfer, "transfer")?;
        let new_transfer = collective::barrier::<true>(comm).map(|serial| serial.0)?;
        transfer.write(new_transfer);
        Ok(())
    })
}

/// Copies the root's `buffer` into every rank's. On an intercommunicator, in every call with a
/// root, that rank gives `MPISHIM_ROOT` and the rest of its group `MPISHIM_PROC_NULL`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_broadcast(
    comm: mpishim_handle,
    buffer: *const mpishim_buffer,
    root: i32,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let buffer = input(buffer, "buffer")?;
        let root = twins::rank(root)?;
        collective::broadcast::<false>(comm, buffer, root).map(drop)
    })
}

/// Starts `mpishim_broadcast`, and gives a transfer to wait for.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_ibroadcast(
    comm: mpishim_handle,
    buffer: *const mpishim_buffer,
    root: i32,
    transfer: *mut mpishim_transfer,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let buffer = input(buffer, "buffer")?;
        let root = twins::rank(root)?;
        check_pointer(transfer, "transfer")?;
        let new_transfer =
            collective::broadcast::<true>(comm, buffer, root).map(|serial| serial.0)?;
        transfer.write(new_transfer);
        Ok(())
    })
}

/// Puts every rank's `send`, in the order of the ranks, into the root's `recv`. The root may leave
/// out `send` if its share is in its place already. `send` may be null. Only the root uses `recv`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_gather(
    comm: mpishim_handle,
    send: *const mpishim_buffer,
    recv: *const mpishim_buffer,
    root: i32,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let send = optional(send, "send")?;
        let recv = optional(recv, "recv")?;
        let root = twins::rank(root)?;
        collective::gather::<false>(comm, send, recv, root).map(drop)
    })
}

/// Starts `mpishim_gather`, and gives a transfer to wait for. `send` may be null. Only the root
/// uses `recv`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_igather(
    comm: mpishim_handle,
    send: *const mpishim_buffer,
    recv: *const mpishim_buffer,
    root: i32,
    transfer: *mut mpishim_transfer,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let send = optional(send, "send")?;
        let recv = optional(recv, "recv")?;
        let root = twins::rank(root)?;
        check_pointer(transfer, "transfer")?;
        let new_transfer =
            collective::gather::<true>(comm, send, recv, root).map(|serial| serial.0)?;
        transfer.write(new_transfer);
        Ok(())
    })
}

/// As `mpishim_gather`, with a count and a displacement in elements for each rank's block. Without
/// displacements the blocks follow one another. What lies between them is not written. `send` may
/// be null. Only the root uses `recv`. Only the root uses `blocks`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_gatherv(
    comm: mpishim_handle,
    send: *const mpishim_buffer,
    recv: *const mpishim_buffer,
    blocks: *const mpishim_blocks,
    root: i32,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let send = optional(send, "send")?;
        let recv = optional(recv, "recv")?;
        let blocks = lists(blocks, "blocks");
        let root = twins::rank(root)?;
        collective::gatherv::<false>(comm, send, recv, blocks, root).map(drop)
    })
}

/// Starts `mpishim_gatherv`, and gives a transfer to wait for. `send` may be null. Only the root
/// uses `recv`. Only the root uses `blocks`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_igatherv(
    comm: mpishim_handle,
    send: *const mpishim_buffer,
    recv: *const mpishim_buffer,
    blocks: *const mpishim_blocks,
    root: i32,
    transfer: *mut mpishim_transfer,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let send = optional(send, "send")?;
        let recv = optional(recv, "recv")?;
        let blocks = lists(blocks, "blocks");
        let root = twins::rank(root)?;
        check_pointer(transfer, "transfer")?;
        let new_transfer =
            collective::gatherv::<true>(comm, send, recv, blocks, root).map(|serial| serial.0)?;
        transfer.write(new_transfer);
        Ok(())
    })
}

/// Gives each rank an equal share of the root's `send`. The root may leave out `recv`. Only the
/// root uses `send`. `recv` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_scatter(
    comm: mpishim_handle,
    send: *const mpishim_buffer,
    recv: *const mpishim_buffer,
    root: i32,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let send = optional(send, "send")?;
        let recv = optional(recv, "recv")?;
        let root = twins::rank(root)?;
        collective::scatter::<false>(comm, send, recv, root).map(drop)
    })
}

/// Starts `mpishim_scatter`, and gives a transfer to wait for. Only the root uses `send`. `recv`
/// may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_iscatter(
    comm: mpishim_handle,
    send: *const mpishim_buffer,
    recv: *const mpishim_buffer,
    root: i32,
    transfer: *mut mpishim_transfer,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let send = optional(send, "send")?;
        let recv = optional(recv, "recv")?;
        let root = twins::rank(root)?;
        check_pointer(transfer, "transfer")?;
        let new_transfer =
            collective::scatter::<true>(comm, send, recv, root).map(|serial| serial.0)?;
        transfer.write(new_transfer);
        Ok(())
    })
}

/// As `mpishim_scatter`, with blocks as in `mpishim_gatherv`. Only the root uses `send`. `recv` may
/// be null. Only the root uses `blocks`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_scatterv(
    comm: mpishim_handle,
    send: *const mpishim_buffer,
    recv: *const mpishim_buffer,
    blocks: *const mpishim_blocks,
    root: i32,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let send = optional(send, "send")?;
        let recv = optional(recv, "recv")?;
        let blocks = lists(blocks, "blocks");
        let root = twins::rank(root)?;
        collective::scatterv::<false>(comm, send, blocks, recv, root).map(drop)
    })
}

/// Starts `mpishim_scatterv`, and gives a transfer to wait for. Only the root uses `send`. `recv`
/// may be null. Only the root uses `blocks`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_iscatterv(
    comm: mpishim_handle,
    send: *const mpishim_buffer,
    recv: *const mpishim_buffer,
    blocks: *const mpishim_blocks,
    root: i32,
    transfer: *mut mpishim_transfer,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let send = optional(send, "send")?;
        let recv = optional(recv, "recv")?;
        let blocks = lists(blocks, "blocks");
        let root = twins::rank(root)?;
        check_pointer(transfer, "transfer")?;
        let new_transfer =
            collective::scatterv::<true>(comm, send, blocks, recv, root).map(|serial| serial.0)?;
        transfer.write(new_transfer);
        Ok(())
    })
}

/// Puts every rank's `send`, in the order of the ranks, into every rank's `recv`. Without `send`,
/// each rank's share is in its place in `recv` already. `send` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_allgather(
    comm: mpishim_handle,
    send: *const mpishim_buffer,
    recv: *const mpishim_buffer,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let send = optional(send, "send")?;
        let recv = input(recv, "recv")?;
        collective::allgather::<false>(comm, send, recv).map(drop)
    })
}

/// Starts `mpishim_allgather`, and gives a transfer to wait for. `send` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_iallgather(
    comm: mpishim_handle,
    send: *const mpishim_buffer,
    recv: *const mpishim_buffer,
    transfer: *mut mpishim_transfer,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let send = optional(send, "send")?;
        let recv = input(recv, "recv")?;
        check_pointer(transfer, "transfer")?;
        let new_transfer =
            collective::allgather::<true>(comm, send, recv).map(|serial| serial.0)?;
        transfer.write(new_transfer);
        Ok(())
    })
}

/// As `mpishim_allgather`, with blocks as in `mpishim_gatherv`. `send` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_allgatherv(
    comm: mpishim_handle,
    send: *const mpishim_buffer,
    recv: *const mpishim_buffer,
    blocks: *const mpishim_blocks,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let send = optional(send, "send")?;
        let recv = input(recv, "recv")?;
        let blocks = lists(blocks, "blocks");
        collective::allgatherv::<false>(comm, send, recv, blocks).map(drop)
    })
}

/// Starts `mpishim_allgatherv`, and gives a transfer to wait for. `send` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_iallgatherv(
    comm: mpishim_handle,
    send: *const mpishim_buffer,
    recv: *const mpishim_buffer,
    blocks: *const mpishim_blocks,
    transfer: *mut mpishim_transfer,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let send = optional(send, "send")?;
        let recv = input(recv, "recv")?;
        let blocks = lists(blocks, "blocks");
        check_pointer(transfer, "transfer")?;
        let new_transfer =
            collective::allgatherv::<true>(comm, send, recv, blocks).map(|serial| serial.0)?;
        transfer.write(new_transfer);
        Ok(())
    })
}

/// Sends an equal share of `send` to each rank, and receives one from each. Without `send`, the
/// shares of `recv` are sent and replaced. `send` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_alltoall(
    comm: mpishim_handle,
    send: *const mpishim_buffer,
    recv: *const mpishim_buffer,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let send = optional(send, "send")?;
        let recv = input(recv, "recv")?;
        collective::alltoall::<false>(comm, send, recv).map(drop)
    })
}

/// Starts `mpishim_alltoall`, and gives a transfer to wait for. `send` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_ialltoall(
    comm: mpishim_handle,
    send: *const mpishim_buffer,
    recv: *const mpishim_buffer,
    transfer: *mut mpishim_transfer,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let send = optional(send, "send")?;
        let recv = input(recv, "recv")?;
        check_pointer(transfer, "transfer")?;
        let new_transfer = collective::alltoall::<true>(comm, send, recv).map(|serial| serial.0)?;
        transfer.write(new_transfer);
        Ok(())
    })
}

/// Sends a block of elements to each rank, and receives one from each. Counts and displacements are
/// in elements, and are checked against the buffers. Without `send`, its blocks are ignored, and
/// those of `recv` are sent and replaced. `send` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_alltoallv(
    comm: mpishim_handle,
    send: *const mpishim_buffer,
    send_blocks: *const mpishim_blocks,
    recv: *const mpishim_buffer,
    recv_blocks: *const mpishim_blocks,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let send = optional(send, "send")?;
        let send_blocks = lists(send_blocks, "send_blocks");
        let recv = input(recv, "recv")?;
        let recv_blocks = lists(recv_blocks, "recv_blocks");
        collective::alltoallv::<false>(comm, send, send_blocks, recv, recv_blocks).map(drop)
    })
}

/// Starts `mpishim_alltoallv`, and gives a transfer to wait for. `send` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_ialltoallv(
    comm: mpishim_handle,
    send: *const mpishim_buffer,
    send_blocks: *const mpishim_blocks,
    recv: *const mpishim_buffer,
    recv_blocks: *const mpishim_blocks,
    transfer: *mut mpishim_transfer,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let send = optional(send, "send")?;
        let send_blocks = lists(send_blocks, "send_blocks");
        let recv = input(recv, "recv")?;
        let recv_blocks = lists(recv_blocks, "recv_blocks");
        check_pointer(transfer, "transfer")?;
        let new_transfer =
            collective::alltoallv::<true>(comm, send, send_blocks, recv, recv_blocks)
                .map(|serial| serial.0)?;
        transfer.write(new_transfer);
        Ok(())
    })
}

/// As `mpishim_alltoallv`, with a datatype for each block, and displacements in bytes of the
/// elements as if they were adjacent. `send` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_alltoallw(
    comm: mpishim_handle,
    send: *const mpishim_buffer,
    send_blocks: *const mpishim_blocks,
    recv: *const mpishim_buffer,
    recv_blocks: *const mpishim_blocks,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let send = optional(send, "send")?;
        let send_blocks = lists(send_blocks, "send_blocks");
        let recv = input(recv, "recv")?;
        let recv_blocks = lists(recv_blocks, "recv_blocks");
        collective::alltoallw::<false>(comm, send, send_blocks, recv, recv_blocks).map(drop)
    })
}

/// Starts `mpishim_alltoallw`, and gives a transfer to wait for. `send` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_ialltoallw(
    comm: mpishim_handle,
    send: *const mpishim_buffer,
    send_blocks: *const mpishim_blocks,
    recv: *const mpishim_buffer,
    recv_blocks: *const mpishim_blocks,
    transfer: *mut mpishim_transfer,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let send = optional(send, "send")?;
        let send_blocks = lists(send_blocks, "send_blocks");
        let recv = input(recv, "recv")?;
        let recv_blocks = lists(recv_blocks, "recv_blocks");
        check_pointer(transfer, "transfer")?;
        let new_transfer =
            collective::alltoallw::<true>(comm, send, send_blocks, recv, recv_blocks)
                .map(|serial| serial.0)?;
        transfer.write(new_transfer);
        Ok(())
    })
}

/// Combines every rank's `send` into every rank's `recv` with an `op` such as `MPISHIM_SUM`; in
/// place without `send`. An operation that the elements lack gives `MPISHIM_ERR_OP`. `send` may be
/// null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_allreduce(
    comm: mpishim_handle,
    send: *const mpishim_buffer,
    recv: *const mpishim_buffer,
    op: mpishim_constant,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let send = optional(send, "send")?;
        let recv = input(recv, "recv")?;
        let op = numbers::ours(op);
        collective::allreduce::<false>(comm, send, recv, op).map(drop)
    })
}

/// Starts `mpishim_allreduce`, and gives a transfer to wait for. `send` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_iallreduce(
    comm: mpishim_handle,
    send: *const mpishim_buffer,
    recv: *const mpishim_buffer,
    op: mpishim_constant,
    transfer: *mut mpishim_transfer,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let send = optional(send, "send")?;
        let recv = input(recv, "recv")?;
        let op = numbers::ours(op);
        check_pointer(transfer, "transfer")?;
        let new_transfer =
            collective::allreduce::<true>(comm, send, recv, op).map(|serial| serial.0)?;
        transfer.write(new_transfer);
        Ok(())
    })
}

/// As `mpishim_allreduce`, into the root's `recv` alone. Only the root may leave out `send`. `send`
/// may be null. Only the root uses `recv`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_reduce(
    comm: mpishim_handle,
    send: *const mpishim_buffer,
    recv: *const mpishim_buffer,
    op: mpishim_constant,
    root: i32,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let send = optional(send, "send")?;
        let recv = optional(recv, "recv")?;
        let op = numbers::ours(op);
        let root = twins::rank(root)?;
        collective::reduce::<false>(comm, send, recv, op, root).map(drop)
    })
}

/// Starts `mpishim_reduce`, and gives a transfer to wait for. `send` may be null. Only the root
/// uses `recv`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_ireduce(
    comm: mpishim_handle,
    send: *const mpishim_buffer,
    recv: *const mpishim_buffer,
    op: mpishim_constant,
    root: i32,
    transfer: *mut mpishim_transfer,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let send = optional(send, "send")?;
        let recv = optional(recv, "recv")?;
        let op = numbers::ours(op);
        let root = twins::rank(root)?;
        check_pointer(transfer, "transfer")?;
        let new_transfer =
            collective::reduce::<true>(comm, send, recv, op, root).map(|serial| serial.0)?;
        transfer.write(new_transfer);
        Ok(())
    })
}

/// Combines every rank's `send`, and gives each rank an equal share of the result. Without `send`,
/// all of `recv` is combined, and the share replaces its first elements. `send` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_reduce_scatter_block(
    comm: mpishim_handle,
    send: *const mpishim_buffer,
    recv: *const mpishim_buffer,
    op: mpishim_constant,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let send = optional(send, "send")?;
        let recv = input(recv, "recv")?;
        let op = numbers::ours(op);
        collective::reduce_scatter::<false>(comm, send, recv, None, op).map(drop)
    })
}

/// Starts `mpishim_reduce_scatter_block`, and gives a transfer to wait for. `send` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_ireduce_scatter_block(
    comm: mpishim_handle,
    send: *const mpishim_buffer,
    recv: *const mpishim_buffer,
    op: mpishim_constant,
    transfer: *mut mpishim_transfer,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let send = optional(send, "send")?;
        let recv = input(recv, "recv")?;
        let op = numbers::ours(op);
        check_pointer(transfer, "transfer")?;
        let new_transfer = collective::reduce_scatter::<true>(comm, send, recv, None, op)
            .map(|serial| serial.0)?;
        transfer.write(new_transfer);
        Ok(())
    })
}

/// As `mpishim_reduce_scatter_block`, with the number of elements in each rank's share. `send` may
/// be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_reduce_scatter(
    comm: mpishim_handle,
    send: *const mpishim_buffer,
    recv: *const mpishim_buffer,
    length: usize,
    counts: *const i64,
    op: mpishim_constant,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let send = optional(send, "send")?;
        let recv = input(recv, "recv")?;
        let counts = array(counts, length, "counts")?;
        let op = numbers::ours(op);
        collective::reduce_scatter::<false>(comm, send, recv, Some(counts), op).map(drop)
    })
}

/// Starts `mpishim_reduce_scatter`, and gives a transfer to wait for. `send` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_ireduce_scatter(
    comm: mpishim_handle,
    send: *const mpishim_buffer,
    recv: *const mpishim_buffer,
    length: usize,
    counts: *const i64,
    op: mpishim_constant,
    transfer: *mut mpishim_transfer,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let send = optional(send, "send")?;
        let recv = input(recv, "recv")?;
        let counts = array(counts, length, "counts")?;
        let op = numbers::ours(op);
        check_pointer(transfer, "transfer")?;
        let new_transfer = collective::reduce_scatter::<true>(comm, send, recv, Some(counts), op)
            .map(|serial| serial.0)?;
        transfer.write(new_transfer);
        Ok(())
    })
}

/// Combines the `send` of this rank and of those before it into `recv`; in place without `send`.
/// `send` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_scan(
    comm: mpishim_handle,
    send: *const mpishim_buffer,
    recv: *const mpishim_buffer,
    op: mpishim_constant,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let send = optional(send, "send")?;
        let recv = input(recv, "recv")?;
        let op = numbers::ours(op);
        collective::scan::<false>(comm, send, recv, op).map(drop)
    })
}

/// Starts `mpishim_scan`, and gives a transfer to wait for. `send` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_iscan(
    comm: mpishim_handle,
    send: *const mpishim_buffer,
    recv: *const mpishim_buffer,
    op: mpishim_constant,
    transfer: *mut mpishim_transfer,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let send = optional(send, "send")?;
        let recv = input(recv, "recv")?;
        let op = numbers::ours(op);
        check_pointer(transfer, "transfer")?;
        let new_transfer = collective::scan::<true>(comm, send, recv, op).map(|serial| serial.0)?;
        transfer.write(new_transfer);
        Ok(())
    })
}

/// As `mpishim_scan`, of the ranks before this one alone. Rank 0 gets no result. `send` may be
/// null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_exscan(
    comm: mpishim_handle,
    send: *const mpishim_buffer,
    recv: *const mpishim_buffer,
    op: mpishim_constant,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let send = optional(send, "send")?;
        let recv = input(recv, "recv")?;
        let op = numbers::ours(op);
        collective::exscan::<false>(comm, send, recv, op).map(drop)
    })
}

/// Starts `mpishim_exscan`, and gives a transfer to wait for. `send` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_iexscan(
    comm: mpishim_handle,
    send: *const mpishim_buffer,
    recv: *const mpishim_buffer,
    op: mpishim_constant,
    transfer: *mut mpishim_transfer,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let send = optional(send, "send")?;
        let recv = input(recv, "recv")?;
        let op = numbers::ours(op);
        check_pointer(transfer, "transfer")?;
        let new_transfer =
            collective::exscan::<true>(comm, send, recv, op).map(|serial| serial.0)?;
        transfer.write(new_transfer);
        Ok(())
    })
}

/// Collectively makes an owned window on contiguous `buffer`, which must last until `mpishim_free`.
/// Like all that mpishim makes, the window returns its errors. `info` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_win_create(
    buffer: *const mpishim_buffer,
    disp_unit: i32,
    info: *const mpishim_handle,
    comm: mpishim_handle,
    win: *mut mpishim_handle,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let buffer = input(buffer, "buffer")?;
        let info = optional(info, "info")?.copied();
        check_pointer(win, "win")?;
        let new_win = creation::create(buffer, disp_unit, info, comm)?;
        win.write(new_win);
        Ok(())
    })
}

/// Collectively makes an owned window on `nbytes` of new memory, which `memory` describes until the
/// window is freed. `info` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_win_allocate(
    nbytes: i64,
    element: mpishim_element,
    disp_unit: i32,
    info: *const mpishim_handle,
    comm: mpishim_handle,
    memory: *mut mpishim_buffer,
    win: *mut mpishim_handle,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let info = optional(info, "info")?.copied();
        check_pointer(memory, "memory")?;
        check_pointer(win, "win")?;
        let (new_memory, new_win) =
            creation::allocate(false, nbytes, element, disp_unit, info, comm)?;
        memory.write(new_memory);
        win.write(new_win);
        Ok(())
    })
}

/// As `mpishim_win_allocate`, in memory that all the ranks, which must share a node, can touch.
/// `info` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_win_allocate_shared(
    nbytes: i64,
    element: mpishim_element,
    disp_unit: i32,
    info: *const mpishim_handle,
    comm: mpishim_handle,
    memory: *mut mpishim_buffer,
    win: *mut mpishim_handle,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let info = optional(info, "info")?.copied();
        check_pointer(memory, "memory")?;
        check_pointer(win, "win")?;
        let (new_memory, new_win) =
            creation::allocate(true, nbytes, element, disp_unit, info, comm)?;
        memory.write(new_memory);
        win.write(new_win);
        Ok(())
    })
}

/// Collectively makes an owned window with no memory. Its displacements are the target's addresses,
/// and are not checked. `info` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_win_create_dynamic(
    info: *const mpishim_handle,
    comm: mpishim_handle,
    win: *mut mpishim_handle,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let info = optional(info, "info")?.copied();
        check_pointer(win, "win")?;
        let new_win = creation::create_dynamic(info, comm)?;
        win.write(new_win);
        Ok(())
    })
}

/// Exposes contiguous `buffer` in a dynamic window.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_win_attach(
    win: mpishim_handle,
    buffer: *const mpishim_buffer,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let buffer = input(buffer, "buffer")?;
        memory::attach(win, buffer)
    })
}

/// Withdraws what `mpishim_win_attach` exposed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_win_detach(
    win: mpishim_handle,
    buffer: *const mpishim_buffer,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let buffer = input(buffer, "buffer")?;
        memory::detach(win, buffer)
    })
}

/// The memory of `rank` that this process can touch, or an empty buffer. That is every rank's in a
/// window that was allocated shared, where `MPISHIM_PROC_NULL` means the lowest rank that has any;
/// in other windows of fixed size it is only the caller's own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_win_shared_query(
    win: mpishim_handle,
    rank: i32,
    element: mpishim_element,
    memory: *mut mpishim_buffer,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let rank = twins::rank(rank)?;
        check_pointer(memory, "memory")?;
        let new_memory = memory::shared_query(win, rank, element)?;
        memory.write(new_memory);
        Ok(())
    })
}

/// Collectively ends one epoch and begins the next, completing staged data. `assertions` are
/// `MPISHIM_ASSERT_` bits other than `NOCHECK`.
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_win_fence(win: mpishim_handle, assertions: u32) -> mpishim_result {
    guard(|| {
        let assertions = twins::assertions(assertions)?;
        epoch::fence(win, assertions)
    })
}

/// Locks a rank, or `MPISHIM_ALL_RANKS` shared. `lock_type` is an `MPISHIM_LOCK_` constant, and
/// `assertions` is 0 or `MPISHIM_ASSERT_NOCHECK`.
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_win_lock(
    win: mpishim_handle,
    rank: i32,
    lock_type: i32,
    assertions: u32,
) -> mpishim_result {
    guard(|| {
        let rank = twins::rank(rank)?;
        let lock_type = twins::lock_type(lock_type);
        let assertions = twins::assertions(assertions)?;
        epoch::lock_rank(win, rank, lock_type, assertions)
    })
}

/// Unlocks a rank or `MPISHIM_ALL_RANKS`, completing its operations and their staged data.
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_win_unlock(win: mpishim_handle, rank: i32) -> mpishim_result {
    guard(|| {
        let rank = twins::rank(rank)?;
        epoch::flush(win, rank, true)
    })
}

/// Completes the operations on a locked rank or `MPISHIM_ALL_RANKS`, and their staged data.
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_win_flush(win: mpishim_handle, rank: i32) -> mpishim_result {
    guard(|| {
        let rank = twins::rank(rank)?;
        epoch::flush(win, rank, false)
    })
}

/// As `mpishim_win_flush`, at this end alone: results have arrived, and buffers may be reused.
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_win_flush_local(win: mpishim_handle, rank: i32) -> mpishim_result {
    guard(|| {
        let rank = twins::rank(rank)?;
        epoch::flush_local(win, rank)
    })
}

/// Lets these ranks access this one until `mpishim_win_wait`. `MPISHIM_PROC_NULL` and repeats in
/// the list are ignored. `assertions` are `MPISHIM_ASSERT_NOCHECK`, `NOSTORE` and `NOPUT`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_win_post(
    win: mpishim_handle,
    length: usize,
    ranks: *const i32,
    assertions: u32,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let ranks = &twins::ranks(array(ranks, length, "ranks")?)?;
        let assertions = twins::assertions(assertions)?;
        epoch::post(win, ranks, assertions)
    })
}

/// Begins an epoch of accesses to these ranks, listed as for `mpishim_win_post`. `assertions` is 0
/// or `MPISHIM_ASSERT_NOCHECK`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_win_start(
    win: mpishim_handle,
    length: usize,
    ranks: *const i32,
    assertions: u32,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let ranks = &twins::ranks(array(ranks, length, "ranks")?)?;
        let assertions = twins::assertions(assertions)?;
        epoch::start(win, ranks, assertions)
    })
}

/// Ends the epoch of `mpishim_win_start`, completing its operations and their staged data.
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_win_complete(win: mpishim_handle) -> mpishim_result {
    guard(|| epoch::complete(win))
}

/// Waits until the ranks that `mpishim_win_post` named have completed their accesses.
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_win_wait(win: mpishim_handle) -> mpishim_result {
    guard(|| epoch::wait(win))
}

/// Makes this process's own loads and stores agree with the window.
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_win_sync(win: mpishim_handle) -> mpishim_result {
    guard(|| epoch::sync(win))
}

/// Writes the elements of `buffer`, densely, at `disp` in a rank's window. It is complete at the
/// next fence, flush or unlock. The form with a transfer needs a lock, and the memory is free once
/// that has finished. In a fixed window that mpishim made, an access past the end gives
/// `MPISHIM_ERR_COUNT`. `transfer` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_put(
    win: mpishim_handle,
    buffer: *const mpishim_buffer,
    rank: i32,
    disp: i64,
    transfer: *mut mpishim_transfer,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let buffer = input(buffer, "buffer")?;
        let rank = twins::rank(rank)?;
        let transfer = optional_output(transfer, "transfer")?;
        begin(transfer, |request| {
            one_sided::copy(Address { win, rank, disp }, buffer, false, request)
        })
    })
}

/// Reads into `buffer` from a rank's window; otherwise as `mpishim_put`. Device memory that must be
/// staged gives `MPISHIM_ERR_DEVICE` unless there is a transfer, or mpishim opened the epoch.
/// `transfer` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_get(
    win: mpishim_handle,
    buffer: *const mpishim_buffer,
    rank: i32,
    disp: i64,
    transfer: *mut mpishim_transfer,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let buffer = input(buffer, "buffer")?;
        let rank = twins::rank(rank)?;
        let transfer = optional_output(transfer, "transfer")?;
        begin(transfer, |request| {
            one_sided::copy(Address { win, rank, disp }, buffer, true, request)
        })
    })
}

/// As `mpishim_put`, but combines each element atomically with `MPISHIM_SUM`, `MPISHIM_PROD`,
/// `MPISHIM_MAX`, `MPISHIM_MIN` or `MPISHIM_REPLACE`. `transfer` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_accumulate(
    win: mpishim_handle,
    buffer: *const mpishim_buffer,
    rank: i32,
    disp: i64,
    op: mpishim_constant,
    transfer: *mut mpishim_transfer,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let buffer = input(buffer, "buffer")?;
        let rank = twins::rank(rank)?;
        let op = numbers::ours(op);
        let transfer = optional_output(transfer, "transfer")?;
        begin(transfer, |request| {
            atomic::accumulate(Address { win, rank, disp }, buffer, op, request)
        })
    })
}

/// As `mpishim_accumulate`, and reads the old elements into `result`. `MPISHIM_NO_OP` only reads,
/// and needs no `origin`. `origin` may be null. `transfer` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_get_accumulate(
    win: mpishim_handle,
    origin: *const mpishim_buffer,
    result: *const mpishim_buffer,
    rank: i32,
    disp: i64,
    op: mpishim_constant,
    transfer: *mut mpishim_transfer,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let origin = optional(origin, "origin")?;
        let result = input(result, "result")?;
        let rank = twins::rank(rank)?;
        let op = numbers::ours(op);
        let transfer = optional_output(transfer, "transfer")?;
        begin(transfer, |request| {
            atomic::fetch(Address { win, rank, disp }, origin, result, op, Fetch::many(request))
        })
    })
}

/// As `mpishim_get_accumulate`, for one element. `origin` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_fetch_and_op(
    win: mpishim_handle,
    origin: *const mpishim_buffer,
    result: *const mpishim_buffer,
    rank: i32,
    disp: i64,
    op: mpishim_constant,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let origin = optional(origin, "origin")?;
        let result = input(result, "result")?;
        let rank = twins::rank(rank)?;
        let op = numbers::ours(op);
        atomic::fetch(Address { win, rank, disp }, origin, result, op, Fetch::One).map(drop)
    })
}

/// Atomically reads one integer, logical or byte into `result`, and replaces it with `origin` if it
/// equals `compare`. It is complete at the next fence, flush or unlock.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_compare_and_swap(
    win: mpishim_handle,
    origin: *const mpishim_buffer,
    compare: *const mpishim_buffer,
    result: *const mpishim_buffer,
    rank: i32,
    disp: i64,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let origin = input(origin, "origin")?;
        let compare = input(compare, "compare")?;
        let result = input(result, "result")?;
        let rank = twins::rank(rank)?;
        atomic::compare_and_swap(Address { win, rank, disp }, origin, compare, result)
    })
}
