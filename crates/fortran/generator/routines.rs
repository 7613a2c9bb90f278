//! MPI's functions as Fortran has them.

use std::fmt;

use mpishim_mpi::{Direction, FUNCTIONS, Function, Parameter, Role};

/// The bytes in a default integer.
#[derive(Clone, Copy, PartialEq)]
pub struct Width(pub usize);

impl Width {
    pub const ALL: [Self; 2] = [Self(4), Self(8)];
}

impl fmt::Display for Width {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// `mpif.h` has the routines of `Mpi`, but takes every buffer by its address.
#[derive(Clone, Copy, PartialEq)]
pub enum Module {
    Mpi,
    F08,
}

/// The type of a dummy argument.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Integer,
    /// An integer of the kind for addresses, offsets or counts.
    Long,
    Logical,
    Double,
    Handle(&'static str),
    /// The status of the module that declares it.
    Status,
    StatusOf(Module),
    /// Data of any type. In a blocking call the compiler makes it contiguous.
    Buffer,
    String,
    /// An address that MPI gives: an integer, or a `c_ptr`.
    Base,
    /// The data of a callback: a `c_ptr` by value.
    Pointer,
    Procedure(&'static str),
}

#[derive(Clone, Copy)]
pub struct Dummy {
    pub name: &'static str,
    pub form: Form,
    /// Its dimensions in Fortran, or "".
    pub shape: &'static str,
    pub c: Parameter,
}

/// What a call does with its buffers after it has returned. A module then passes them by
/// descriptor. `src/sections.rs` has the same variants.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Keeping {
    Request,
    Persistent,
    Window,
    Flush,
    File,
    Memory,
    Address,
    Nothing,
}

#[derive(Clone)]
pub struct Routine {
    /// Without `MPI_`, and with `_c` for a large-count form.
    pub name: String,
    pub dummies: Vec<Dummy>,
    /// `None` for a subroutine.
    pub result: Option<Form>,
    pub has_ierror: bool,
    /// The only module that has it.
    pub only: Option<Module>,
    pub keeping: Option<Keeping>,
    /// `None` for a routine that C lacks.
    pub function: Option<&'static Function>,
    /// For a predefined callback, its abstract interface.
    pub callback: Option<&'static str>,
}

/// The kinds of handle, as in `MPI_Comm`.
pub fn kinds() -> impl Iterator<Item = String> {
    Role::ALL.iter().filter(|it| it.is_kind()).map(|it| format!("{it:?}"))
}

/// The functions of MPI 1 whose attributes and addresses are default integers.
fn is_old(function: &Function) -> bool {
    function.marks.contains(&"removed")
        || ["Attr_", "Keyval_"].iter().any(|it| function.name.starts_with(it))
}

fn dummy(function: &Function, mut c: Parameter) -> Dummy {
    // These are only read, though C does not say so, and may be constants.
    if function.name == "Cancel" || (is_old(function) && c.length.is_some()) {
        c.direction = Direction::In;
    }
    let long = if is_old(function) { Form::Integer } else { Form::Long };
    let form = match (c.role, c.name) {
        _ if c.is_logical => Form::Logical,
        ("pointer", "logical_true" | "logical_false") => Form::Logical,
        ("pointer", "base") | ("buffer" | "attachment" | "address", _) => Form::Buffer,
        ("pointer" | "attribute", _) => long,
        ("string" | "commands" | "arguments" | "argument_lists", _) => Form::String,
        ("Status", _) => Form::Status,
        ("base", _) => Form::Base,
        ("double", _) => Form::Double,
        ("User_function", _) if function.name.ends_with("_c") => Form::Procedure("User_function_c"),
        ("Datarep_conversion_function", _) if function.name.ends_with("_c") => {
            Form::Procedure("Datarep_conversion_function_c")
        }
        (role, _) if role.ends_with("_function") => Form::Procedure(role),
        (role, _) if kinds().any(|it| it == role) => Form::Handle(role),
        _ if c.native.ends_with("i64") => long,
        _ => Form::Integer,
    };
    let shape = match c.role {
        "ranges" => "3, *",
        "argument_lists" => "count, *",
        "commands" | "arguments" => "*",
        _ if c.length.is_some() && form != Form::Buffer => "*",
        _ => "",
    };
    Dummy { name: c.standard_name, form, shape, c }
}

fn keeping(function: &Function) -> Option<Keeping> {
    let name = function.name.trim_end_matches("_c");
    let has = |role| function.parameters.iter().any(|it| it.role == role);
    Some(match name {
        "Get_address" | "Address" | "Win_detach" | "Free_mem" => Keeping::Address,
        "Win_create" | "Win_attach" => Keeping::Memory,
        _ if has("attachment") => Keeping::Memory,
        _ if !has("buffer") => return None,
        _ if has("Win") && has("Request") => Keeping::Flush,
        _ if has("Win") => Keeping::Window,
        _ if name.ends_with("_init") => Keeping::Persistent,
        _ if has("Request") => Keeping::Request,
        _ if name.ends_with("_begin") => Keeping::File,
        _ if name.ends_with("_end") => Keeping::Nothing,
        _ => return None,
    })
}

fn from_c(function: &'static Function) -> Vec<Routine> {
    let is_for_c = |it: &Parameter| it.role == "fortran";
    if is_for_c(&function.result) || function.parameters.iter().any(is_for_c) {
        return Vec::new();
    }
    // Fortran has no command line.
    let has_command_line = function.parameters.iter().any(|it| it.name == "argc");
    let parameters = function.parameters.iter().skip(2 * usize::from(has_command_line));
    let is_subroutine = function.result.role == "error";
    let routine = Routine {
        name: function.name.into(),
        dummies: parameters
            .filter(|it| it.role != "variadic")
            .map(|it| dummy(function, *it))
            .collect(),
        result: (!is_subroutine).then(|| dummy(function, function.result).form),
        has_ierror: is_subroutine && function.name != "Pcontrol",
        only: match function.name.ends_with("_c") {
            true => Some(Module::F08),
            false => is_old(function).then_some(Module::Mpi),
        },
        keeping: keeping(function),
        function: Some(function),
        callback: None,
    };
    // Outside mpi_f08 the address of a detached buffer is not given: that argument is unused.
    let detached = routine.dummies.iter().position(|it| it.name == "buffer_addr");
    match detached.filter(|_| routine.only.is_none()) {
        Some(position) => {
            let mut old = Routine { only: Some(Module::Mpi), ..routine.clone() };
            old.dummies[position].form = Form::Buffer;
            vec![old, Routine { only: Some(Module::F08), ..routine }]
        }
        None => vec![routine],
    }
}

fn own(name: &str, dummies: &[(&'static str, Form)], has_ierror: bool) -> Routine {
    let dummy = |&(name, form)| {
        let c = Parameter::new(name, "", "").direction(Direction::Inout);
        Dummy { name, form, shape: "", c }
    };
    Routine {
        name: name.into(),
        dummies: dummies.iter().map(dummy).collect(),
        result: None,
        has_ierror,
        only: None,
        keeping: None,
        function: None,
        callback: None,
    }
}

/// The interfaces of the procedures that MPI calls.
pub fn callbacks() -> Vec<Routine> {
    use Form::*;
    let (state, datatype) = (("extra_state", Long), ("datatype", Handle("Datatype")));
    let mut all = vec![
        own("Grequest_query_function", &[state, ("status", Status)], true),
        own("Grequest_free_function", &[state], true),
        own("Grequest_cancel_function", &[state, ("complete", Logical)], true),
        own("Datarep_extent_function", &[datatype, ("extent", Long), state], true),
    ];
    for (suffix, count) in [("", Integer), ("_c", Long)] {
        let reduce = [("invec", Pointer), ("inoutvec", Pointer), ("len", count), datatype];
        all.push(own(&format!("User_function{suffix}"), &reduce, false));
        let (user, file) = (("userbuf", Pointer), ("filebuf", Pointer));
        let convert = [user, datatype, ("count", count), file, ("position", Long), state];
        all.push(own(&format!("Datarep_conversion_function{suffix}"), &convert, true));
    }
    for (kind, name) in [("Comm", "comm"), ("Win", "win"), ("File", "file"), ("Session", "session")]
    {
        let dummies = [(name, Handle(kind)), ("error_code", Integer)];
        all.push(own(&format!("{kind}_errhandler_function"), &dummies, false));
    }
    for (copy, delete, kind, [old, object, keyval], value) in [
        ("Comm_copy_attr", "Comm_delete_attr", "Comm", ["oldcomm", "comm", "comm_keyval"], Long),
        ("Win_copy_attr", "Win_delete_attr", "Win", ["oldwin", "win", "win_keyval"], Long),
        (
            "Type_copy_attr",
            "Type_delete_attr",
            "Datatype",
            ["oldtype", "datatype", "type_keyval"],
            Long,
        ),
        ("Copy", "Delete", "Comm", ["oldcomm", "comm", "keyval"], Integer),
    ] {
        let (keyval, state) = ((keyval, Integer), ("extra_state", value));
        let (given, made) = (("attribute_val_in", value), ("attribute_val_out", value));
        let copying = [(old, Handle(kind)), keyval, state, given, made, ("flag", Logical)];
        let deleting = [(object, Handle(kind)), keyval, ("attribute_val", value), state];
        let only = (value == Integer).then_some(Module::Mpi);
        all.push(Routine { only, ..own(&format!("{copy}_function"), &copying, true) });
        all.push(Routine { only, ..own(&format!("{delete}_function"), &deleting, true) });
    }
    all
}

fn predefined_callbacks() -> Vec<Routine> {
    let mut named = vec![
        ("CONVERSION_FN_NULL".into(), "Datarep_conversion_function"),
        ("CONVERSION_FN_NULL_C".into(), "Datarep_conversion_function_c"),
    ];
    for (prefix, copy, delete) in [
        ("COMM_", "Comm_copy_attr_function", "Comm_delete_attr_function"),
        ("TYPE_", "Type_copy_attr_function", "Type_delete_attr_function"),
        ("WIN_", "Win_copy_attr_function", "Win_delete_attr_function"),
        ("", "Copy_function", "Delete_function"),
    ] {
        let three = [("NULL_COPY_FN", copy), ("DUP_FN", copy), ("NULL_DELETE_FN", delete)];
        named.extend(three.map(|(name, interface)| (format!("{prefix}{name}"), interface)));
    }
    let interfaces = callbacks();
    let routine = |(name, interface): (String, &'static str)| {
        let like = interfaces.iter().find(|it| it.name == interface).unwrap().clone();
        let only = if interface.ends_with("_c") { Some(Module::F08) } else { like.only };
        Routine { name, callback: Some(interface), only, ..like }
    };
    named.into_iter().map(routine).collect()
}

/// Every routine, whatever the width.
pub fn all() -> Vec<Routine> {
    let array = ("f_status", Form::StatusOf(Module::Mpi));
    let typed = ("f08_status", Form::StatusOf(Module::F08));
    let given = |mut routine: Routine| {
        routine.dummies[0].c.direction = Direction::In;
        routine
    };
    let described = |routine| Routine { keeping: Some(Keeping::Nothing), ..routine };
    let mut all: Vec<_> = FUNCTIONS.iter().flat_map(from_c).collect();
    all.extend([
        given(own("Status_f2f08", &[array, typed], true)),
        given(own("Status_f082f", &[typed, array], true)),
        described(given(own("Sizeof", &[("x", Form::Buffer), ("size", Form::Integer)], true))),
        described(own("F_sync_reg", &[("buf", Form::Buffer)], false)),
    ]);
    all.extend(predefined_callbacks());
    all
}

impl Routine {
    pub fn is_in(&self, module: Module) -> bool {
        self.only.is_none_or(|it| it == module)
    }

    /// `fortran/mpi/registration.c` has the one that is only an address.
    pub fn has_entry(self: &&Self) -> bool {
        !self.name.starts_with("CONVERSION_FN_NULL")
    }

    /// The name of its body in Rust.
    pub fn body(&self) -> String {
        let is_unused = |it: &Dummy| it.name == "buffer_addr" && it.form == Form::Buffer;
        format!("{}{}", self.name, if self.dummies.iter().any(is_unused) { "_only" } else { "" })
    }

    /// The library's symbol for it.
    pub fn entry(&self, width: Width) -> String {
        format!("mpishim_mpif{width}_{}", self.body())
    }

    /// The name under which a program calls it.
    pub fn generic(&self, width: Width) -> &str {
        let takes_procedure = self.dummies.iter().any(|it| matches!(it.form, Form::Procedure(_)));
        // With 8-byte integers, its further argument could be the other form's optional `ierror`.
        let is_ambiguous = width.0 == 8 && self.name == "Type_get_envelope_c";
        if takes_procedure || is_ambiguous { &self.name } else { self.name.trim_end_matches("_c") }
    }

    /// Its external name in a module, less `MPI`. With 4-byte integers these are the standard's, for
    /// profilers. The others differ, so that no object is ever linked to the wrong width.
    pub fn specific(&self, module: Module, width: Width) -> String {
        let suffix = match (module, self.keeping.is_some()) {
            (Module::Mpi, false) => "",
            (Module::Mpi, true) => "_fts",
            (Module::F08, false) => "_f08",
            (Module::F08, true) => "_f08ts",
        };
        format!("_{}{suffix}{}", self.name, if width.0 == 8 { "_i8" } else { "" })
    }

    /// Whether this buffer may be `MPI_IN_PLACE`.
    pub fn is_in_place(&self, buffer: &Dummy) -> bool {
        let name = self.name.to_lowercase();
        let is_scatter = name.contains("scatter") && !name.contains("_scatter");
        !name.contains("sendrecv") && buffer.name == if is_scatter { "recvbuf" } else { "sendbuf" }
    }

    /// Whether `use mpi` has a second form of it, which gives a `c_ptr`.
    pub fn has_pointer_form(&self) -> bool {
        self.is_in(Module::Mpi) && self.dummies.iter().any(|it| it.form == Form::Base)
    }

    /// Whether the two take the same types, so that one generic name cannot have both.
    fn is_like(&self, other: &Self, width: Width) -> bool {
        let form = |it: &Dummy| match it.form {
            Form::Integer if width.0 == 8 => Form::Long,
            form => form,
        };
        self.dummies.iter().map(form).eq(other.dummies.iter().map(form))
    }

    /// The large-count form, if that takes the same arguments.
    pub fn twin<'a>(&self, all: &'a [Self], width: Width) -> Option<&'a Self> {
        let large = format!("{}_c", self.name);
        all.iter().find(|it| it.name == large && it.is_like(self, width))
    }

    /// The one that `width` offers in place of a large-count form.
    fn has_smaller_twin(&self, all: &[Self], width: Width) -> bool {
        let name = self.name.strip_suffix("_c");
        all.iter().any(|it| Some(&*it.name) == name && it.is_like(self, width))
    }
}

/// The routines that a program with integers of this width can call.
pub fn offered(all: &[Routine], width: Width) -> impl Iterator<Item = &Routine> {
    all.iter().filter(move |it| !it.has_smaller_twin(all, width))
}
