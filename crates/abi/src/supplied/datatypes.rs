//! Questions on datatypes, and large counts that need more than narrowing.

use mpishim_mpi::Constant::*;
use mpishim_mpi::{Calls, Data, Raw, Status};

use super::large_counts::{contiguous, narrow};
use crate::failure::{Result, answer, check, code_of, output};
use crate::host::{Host, host, supply};

pub fn complete(host: &mut Host) {
    let real = &mut host.real;
    real.Get_elements_c = real.Get_elements_x;
    real.Status_set_elements_c = real.Status_set_elements_x;
    if !Calls::is_present(host.mpi.own.Type_contiguous_c) {
        real.Type_contiguous_c = type_contiguous_c;
        real.Type_get_envelope_c = type_get_envelope_c;
        real.Type_get_contents_c = type_get_contents_c;
        real.Type_get_extent_c = real.Type_get_extent_x;
        real.Type_get_true_extent_c = real.Type_get_true_extent_x;
        real.Pack_size_c = pack_size_c;
        real.Get_count_c = get_count_c;
    }
}

pub fn install(host: &mut Host) {
    supply!(host: Type_get_value_index = type_get_value_index);
    if host.is_open_mpi() {
        host.mpi.calls.Type_get_contents = type_get_contents;
    }
}

#[derive(Default)]
pub struct Envelope {
    pub integers: i64,
    pub datatypes: i64,
    pub combiner: i32,
}

impl Envelope {
    pub unsafe fn of(datatype: Raw) -> Result<Self> {
        let Self { mut integers, mut datatypes, mut combiner } = Self::default();
        let ask = host().real.Type_get_envelope_c;
        check(ask(datatype, &mut integers, &mut 0, &mut 0, &mut datatypes, &mut combiner))?;
        Ok(Self { integers, datatypes, combiner })
    }
}

unsafe extern "C-unwind" fn type_contiguous_c(count: i64, item: Raw, made: *mut Raw) -> i32 {
    if count <= i32::MAX.into() {
        return (host().real.Type_contiguous)(count.max(-1) as i32, item, made);
    }
    code_of(|| {
        *output(made)? = contiguous(count, item)?;
        Ok(())
    })
}

/// With no large-count constructors, no datatype has large counts.
unsafe extern "C-unwind" fn type_get_envelope_c(
    datatype: Raw,
    integers: *mut i64,
    addresses: *mut i64,
    counts: *mut i64,
    datatypes: *mut i64,
    combiner: *mut i32,
) -> i32 {
    code_of(|| {
        let [mut a, mut b, mut c] = [0; 3];
        check((host().real.Type_get_envelope)(datatype, &mut a, &mut b, &mut c, combiner))?;
        for (place, value) in [(integers, a), (addresses, b), (counts, 0), (datatypes, c)] {
            *output(place)? = value.into();
        }
        Ok(())
    })
}

/// Open MPI reads as many datatypes as there is room for, so that limit is cut to what is needed.
unsafe extern "C-unwind" fn type_get_contents(
    datatype: Raw,
    max_integers: i32,
    max_addresses: i32,
    max_datatypes: i32,
    integers: *mut i32,
    addresses: *mut i64,
    datatypes: Data,
) -> i32 {
    code_of(|| {
        let room = Envelope::of(datatype)?.datatypes.min(max_datatypes.into()) as i32;
        let ask = host().real.Type_get_contents;
        check(ask(datatype, max_integers, max_addresses, room, integers, addresses, datatypes))
    })
}

unsafe extern "C-unwind" fn type_get_contents_c(
    datatype: Raw,
    max_integers: i64,
    max_addresses: i64,
    _max_counts: i64,
    max_datatypes: i64,
    integers: *mut i32,
    addresses: *mut i64,
    _counts: *mut i64,
    datatypes: Data,
) -> i32 {
    let [a, b, c] =
        [max_integers, max_addresses, max_datatypes].map(|it| it.clamp(-1, i32::MAX.into()) as i32);
    type_get_contents(datatype, a, b, c, integers, addresses, datatypes)
}

/// Open MPI cuts a size that is too large for an `int`, with no error.
unsafe extern "C-unwind" fn pack_size_c(
    count: i64,
    datatype: Raw,
    comm: Raw,
    size: *mut i64,
) -> i32 {
    code_of(|| {
        let host = host();
        if datatype != host.handle(DATATYPE_NULL) {
            let item: i64 = answer(|out| (host.own.Type_size_x)(datatype, out))?;
            narrow(count.saturating_mul(item), "the size")?;
        }
        let count = narrow(count, "incount")?;
        *output(size)? = answer(|out| (host.real.Pack_size)(count, datatype, comm, out))?.into();
        Ok(())
    })
}

/// The ordinary function gives `MPI_UNDEFINED` both for a count that is too large and for part of an
/// item.
unsafe extern "C-unwind" fn get_count_c(
    status: *mut Status,
    datatype: Raw,
    count: *mut i64,
) -> i32 {
    code_of(|| {
        let (host, count) = (host(), output(count)?);
        *count = answer(|out| (host.real.Get_count)(status, datatype, out))?.into();
        if *count == host.int(UNDEFINED).into() {
            let bytes: i64 =
                answer(|out| (host.own.Get_elements_x)(status, host.handle(BYTE), out))?;
            let size: i64 = answer(|out| (host.own.Type_size_x)(datatype, out))?;
            if size > 0 && bytes % size == 0 {
                *count = bytes / size;
            }
        }
        Ok(())
    })
}

unsafe extern "C-unwind" fn type_get_value_index(value: Raw, index: Raw, pair: *mut Raw) -> i32 {
    const WITH_INT: [[mpishim_mpi::Constant; 2]; 6] = [
        [FLOAT, FLOAT_INT],
        [DOUBLE, DOUBLE_INT],
        [LONG_DOUBLE, LONG_DOUBLE_INT],
        [SHORT, SHORT_INT],
        [INT, TWO_INT],
        [LONG, LONG_INT],
    ];
    code_of(|| {
        let host = host();
        if [value, index].contains(&host.handle(DATATYPE_NULL)) {
            return Err(refusal!(ERR_TYPE, "a datatype is MPI_DATATYPE_NULL"));
        }
        let found =
            WITH_INT.iter().find(|it| host.handle(it[0]) == value && index == host.handle(INT));
        *output(pair)? = host.handle(found.map_or(DATATYPE_NULL, |it| it[1]));
        Ok(())
    })
}
