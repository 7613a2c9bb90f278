//! Fails the build if mpi-sys was built for another MPI than the probe. Cargo does not rebuild
//! mpi-sys when `MPICC` changes, and mpi-sys tells dependents nothing but its bindings.

// Each stands in where a header lacks that macro: a glob import in a block hides it.
#![allow(dead_code, unused_imports)]
const OMPI_MAJOR_VERSION: u32 = 0;
const OMPI_MINOR_VERSION: u32 = 0;
const OMPI_RELEASE_VERSION: u32 = 0;
const I_MPI_VERSION: &[u8] = b"";
const MPICH_VERSION: &[u8] = b"";

mod probed {
    include!(concat!(env!("OUT_DIR"), "/vendor.rs"));
}

macro_rules! vendor_in {
    ($header:ident) => {{
        use $header::*;
        vendor(
            [OMPI_MAJOR_VERSION, OMPI_MINOR_VERSION, OMPI_RELEASE_VERSION],
            I_MPI_VERSION,
            MPICH_VERSION,
        )
    }};
}

const _: () = {
    let (old, new) = (vendor_in!(mpi_sys), vendor_in!(probed));
    let message = Text::of(b"mpi-sys was built for ")
        .and(&old.0)
        .and(b", but MPICC now gives ")
        .and(&new.0)
        .and(b"; run `cargo clean -p mpi-sys` (with --release if you use it), or keep a target folder for each MPI");
    assert!(old.equals(&new), "{}", message.as_str());
};

const fn vendor([major, minor, release]: [u32; 3], intel: &[u8], mpich: &[u8]) -> Text {
    match (major, intel, mpich) {
        (1.., _, _) => {
            Text::of(b"Open MPI ").number(major).and(b".").number(minor).and(b".").number(release)
        }
        (_, [_, ..], _) => Text::of(b"Intel MPI ").and(intel),
        (_, _, [_, ..]) => Text::of(b"MPICH ").and(mpich),
        _ => Text::of(b"an MPI of an unknown family"),
    }
}

/// Formatting for constants: bytes that end at the first zero, and their number.
struct Text([u8; 256], usize);

impl Text {
    const fn of(bytes: &[u8]) -> Self {
        Self([0; 256], 0).and(bytes)
    }

    const fn and(mut self, mut bytes: &[u8]) -> Self {
        while let [byte @ (1..), rest @ ..] = bytes {
            self.0[self.1] = *byte;
            (self.1, bytes) = (self.1 + 1, rest);
        }
        self
    }

    const fn number(self, value: u32) -> Self {
        let leading = if value < 10 { self } else { self.number(value / 10) };
        leading.and(&[b'0' + (value % 10) as u8])
    }

    const fn equals(&self, other: &Self) -> bool {
        let mut index = 0;
        while index < self.1 && self.0[index] == other.0[index] {
            index += 1;
        }
        index == self.1 && index == other.1
    }

    const fn as_str(&self) -> &str {
        match str::from_utf8(self.0.split_at(self.1).0) {
            Ok(text) => text,
            Err(_) => "mpi-sys was built for another MPI",
        }
    }
}
