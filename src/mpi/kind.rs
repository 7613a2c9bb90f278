//! The eleven kinds of MPI handle.

use crate::constants::*;
use crate::error::{Result, fail};

macro_rules! kinds {
    ($($name:ident = $code:ident, $null:ident, $stem:literal, $noun:literal;)*) => {
        /// A kind of MPI handle.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[repr(u8)]
        pub(crate) enum Kind {
            $(#[doc = concat!("`MPI_", stringify!($name), "`.")] $name = $code as u8,)*
        }

        impl Kind {
            pub(crate) const ALL: [Self; KINDS] = [$(Self::$name),*];

            #[inline(always)]
            pub(crate) fn of(code: mpishim_kind) -> Option<Self> {
                match code { $($code => Some(Self::$name),)* _ => None }
            }

            /// The constant that names this kind's null handle.
            pub(crate) const fn null(self) -> mpishim_constant {
                match self { $(Self::$name => $null,)* }
            }

            /// What stands for the kind in the names of MPI's functions.
            pub(crate) fn stem(self) -> &'static str {
                match self { $(Self::$name => $stem,)* }
            }
        }

        impl std::fmt::Display for Kind {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str(match self { $(Self::$name => $noun,)* })
            }
        }
    };
}

pub(crate) const KINDS: usize = 11;

kinds! {
    Comm = MPISHIM_KIND_COMM, MPISHIM_COMM_NULL, "Comm", "communicator";
    Group = MPISHIM_KIND_GROUP, MPISHIM_GROUP_NULL, "Group", "group";
    Info = MPISHIM_KIND_INFO, MPISHIM_INFO_NULL, "Info", "info object";
    Win = MPISHIM_KIND_WIN, MPISHIM_WIN_NULL, "Win", "window";
    Datatype = MPISHIM_KIND_DATATYPE, MPISHIM_DATATYPE_NULL, "Type", "datatype";
    Op = MPISHIM_KIND_OP, MPISHIM_OP_NULL, "Op", "operation";
    Request = MPISHIM_KIND_REQUEST, MPISHIM_REQUEST_NULL, "Request", "request";
    Message = MPISHIM_KIND_MESSAGE, MPISHIM_MESSAGE_NULL, "Message", "message";
    File = MPISHIM_KIND_FILE, MPISHIM_FILE_NULL, "File", "file";
    Errhandler = MPISHIM_KIND_ERRHANDLER, MPISHIM_ERRHANDLER_NULL, "Errhandler", "error handler";
    Session = MPISHIM_KIND_SESSION, MPISHIM_SESSION_NULL, "Session", "session";
}

impl Kind {
    #[inline]
    pub(crate) fn new(code: mpishim_kind) -> Result<Self> {
        match Self::of(code) {
            Some(kind) => Ok(kind),
            None => fail!(
                MPISHIM_ERR_KIND,
                "{code} is an unknown kind of handle; use an MPISHIM_KIND_ constant"
            ),
        }
    }

    /// The kind's place in a table of `KINDS` entries.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self as usize - 1
    }
}
