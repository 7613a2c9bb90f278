//! Each of MPI's functions for any guest, as calls of the methods of `Face`.
//!
//! `MPI_Send` comes out as follows. Each `let` hides a parameter behind its native form.
//!
//! ```text
//! unsafe fn steps<G: Guest, const FAST: bool>(face: &Face<G>, buf: Data, ..) -> Result<i32> {
//!     let datatype = face.handle::<FAST>(Role::Datatype, datatype, "datatype")?;
//!     let dest = face.code::<FAST>(Role::Rank, dest, "dest")?;
//!     ..
//!     let code = (mpi.calls.Send)(buf, count, datatype, dest, tag, comm);
//!     Ok(code)
//! }
//! ```
//!
//! The steps are compiled twice. With `FAST` they make no call but MPI's, and give up on anything
//! that needs one. `careful` then starts again, which is safe as MPI has not been called.

use mpishim_mpi::{Direction, Function, Parameter, Role};

use crate::words::{declared, find, is_used, length, names, new_request, role, shapes};

/// These cannot fail for a live handle and a place for the answer, and their answers mean the same
/// in every ABI. So the fast path jumps to MPI, which returns straight to the caller.
const QUESTIONS: &[&str] = &[
    "Comm_rank",
    "Comm_size",
    "Comm_test_inter",
    "Group_rank",
    "Group_size",
    "Info_get_nkeys",
    "Type_get_extent",
    "Type_get_true_extent",
    "Type_size",
    "Type_size_x",
];

/// The statements around the call of MPI.
#[derive(Default)]
struct Steps {
    /// Conditions and lengths read what these give.
    first: String,
    then: String,
    after: String,
}

pub fn function(function: &Function) -> String {
    let (name, declared, names) = (function.name, declared(function), names(function));
    let result = function.result.native;
    let head = format!("#[inline(always)]\npub unsafe fn {name}<G: Guest>({declared}) -> {result}");
    if let Some(body) = without_code(function) {
        return format!("{head} {{ {body} }}\n");
    }
    let Steps { first, then, after } = steps(function);
    let finish = format!("face.finish(code, \"MPI_{name}\", {})", owner(function));
    let question = if QUESTIONS.contains(&name) { question(function) } else { String::new() };
    let fast_path = format!(
        "let Some(face) = G::face().get() else {{ return careful::<G>({names}) }};
{question}match steps::<G, true>(face, {names}) {{
Ok(code) => {finish},
Err(_) => careful::<G>({names}),
}}"
    );
    let body = if is_slow_anyway(function) { format!("careful::<G>({names})") } else { fast_path };
    format!(
        "{head} {{
#[inline(always)]
unsafe fn steps<G: Guest, const FAST: bool>(face: &Face<G>, {declared}) -> Result<i32> {{
let mpi = &face.mpi;
{first}{then}let code = (mpi.calls.{name})({names});
{after}Ok(code)
}}
#[inline(never)]
unsafe extern \"C-unwind\" fn careful<G: Guest>({declared}) -> i32 {{
let face = Face::<G>::get();
let code = steps::<G, false>(face, {names}).unwrap_or_else(Failure::code);
{finish}
}}
{body}
}}\n"
    )
}

/// Whether a few nanoseconds would not show, so that a fast path would only make the library larger.
fn is_slow_anyway(function: &Function) -> bool {
    let words = [
        "File_",
        "Session_",
        "Abi_",
        "Win_create",
        "Win_alloc",
        "Comm_create_",
        "Intercomm",
        "Type_create_",
        "_init",
        "_buffer",
        "Buffer_",
        "eighbor",
        "raph",
        "spawn",
        "_port",
        "_name",
        "_external",
        "_error",
        "Request_get_status_",
    ];
    words.iter().any(|word| function.name.contains(word)) || function.marks.contains(&"removed")
}

/// The body of a function that returns something else than an error code.
fn without_code(function: &Function) -> Option<String> {
    let (name, names) = (function.name, names(function));
    if function.result.role == "error" {
        return None;
    }
    let kind = function.parameters.iter().chain([&function.result]).find_map(role);
    Some(match (kind, name.rsplit('_').next()) {
        (Some(kind), Some(verb)) => format!("G::{verb}(Role::{kind:?}, {names})"),
        _ => format!("(Face::<G>::get().mpi.calls.{name})({names})"),
    })
}

fn question(function: &Function) -> String {
    let (handle, answers) = function.parameters.split_first().expect("it asks about a handle");
    let has_places: String =
        answers.iter().map(|it| format!(" && !{}.is_null()", it.name)).collect();
    let (name, names) = (function.name, names(function));
    format!(
        "if let Some({0}) = face.live(Role::{1}, {0}){has_places} {{ return (face.mpi.calls.{name})({names}); }}\n\
         return careful::<G>({names});\n",
        handle.name, handle.role
    )
}

/// The kind and the handle of the object whose error handler hears of a refusal.
fn owner(function: &Function) -> String {
    let is_for_file = function.name.starts_with("File_");
    let makes_object = function.parameters.iter().any(|it| it.direction == Direction::New);
    let is_owner = |it: &&Parameter| match it.role {
        _ if it.native != "Raw" => false,
        "File" => true,
        "Comm" | "Win" | "Session" => !is_for_file,
        "Errhandler" => makes_object,
        _ => false,
    };
    match function.parameters.iter().find(is_owner) {
        Some(it) => format!("Role::{}, {}", it.role, it.name),
        None => format!("Role::{}, Raw(0)", if is_for_file { "File" } else { "Comm" }),
    }
}

fn steps(function: &Function) -> Steps {
    let mut steps = Steps::default();
    for it in function.parameters {
        match (role(it), it.role) {
            (Some(Role::Request), _) if it.is_read() && it.is_written() => {
                steps.requests(function, it);
            }
            (Some(role), _) if it.length.is_some() => steps.array(it, role),
            (Some(role), _) if !it.is_read() && !role.is_kind() => steps.code_output(it, role),
            (Some(role), _) if it.is_written() => steps.output(function, it, role),
            (Some(role), _) => steps.value(it, role),
            (None, "Status") => steps.status(function, it),
            (None, "string") if it.is_written() => steps.text(function, it),
            (None, role) if role.ends_with("_function") => steps.callback(function, it),
            (None, _) => steps.pointer(function, it),
        }
    }
    steps.around(function);
    steps
}

impl Steps {
    fn value(&mut self, it: &Parameter, role: Role) {
        let (name, is_used) = (it.name, is_used(it.conditions));
        let arguments = format!("Role::{role:?}, {name}, {name:?}");
        if role == Role::ViewOffset {
            self.first += &format!("let {name} = face.view_offset({name});\n");
        } else if !role.is_kind() {
            self.first += &format!("let {name} = face.code::<FAST>({arguments})?;\n");
        } else if it.conditions.is_empty() {
            self.first += &format!("let {name} = face.handle::<FAST>({arguments})?;\n");
        } else {
            self.then +=
                &format!("let {name} = face.handle_if::<FAST>({arguments}, || {is_used})?;\n");
        }
    }

    fn code_output(&mut self, it: &Parameter, role: Role) {
        let name = it.name;
        self.after +=
            &format!("if code == 0 {{ face.codes_in_place(Role::{role:?}, {name}, 1); }}\n");
    }

    fn output(&mut self, function: &Function, it: &Parameter, role: Role) {
        let name = it.name;
        let start = match it.is_read() {
            true => format!("face.read::<FAST>(Role::{role:?}, {name}.cast(), {name:?})?"),
            false => format!("Output::new({name}.cast())"),
        };
        self.then += &format!("let mut {name}_out = {start}; let {name} = {name}_out.place();\n");
        // The communicator of MPI_Comm_idup is not finished.
        // Open MPI allocates each generalised request; the others are cached in their pools.
        let is_noted = new_request(function).is_none() || function.name.ends_with("Grequest_start");
        if it.direction == Direction::New && role.is_kind() && is_noted {
            self.after +=
                &format!("if code == 0 {{ face.note_new(Role::{role:?}, &{name}_out); }}\n");
        }
        let may_be_predefined = it.direction == Direction::Out;
        self.after += &format!("face.write(Role::{role:?}, &{name}_out, {may_be_predefined});\n");
    }

    fn array(&mut self, it: &Parameter, role: Role) {
        let (name, length) = (it.name, length(it));
        let arguments = format!("Role::{role:?}, {name}.cast(), {name}_count");
        self.then += &format!("let {name}_count = {length}; let {name}_given = {name};\n");
        let back = format!("Role::{role:?}, {name}.cast(), {name}_count, {name}_given.cast()");
        if it.is_read() {
            self.then += &format!(
                "let {name} = face.array::<FAST>({arguments}, {name:?}, &mut scratch)?.cast();\n"
            );
        } else if it.length == Some("n") {
            // MPI writes all of it.
            self.after += &format!("if code == 0 {{ face.codes_in_place({arguments}); }}\n");
        } else {
            self.then += &format!("let {name} = face.room({arguments}, &mut scratch)?.cast();\n");
            self.after += &format!("face.array_back({back});\n");
        }
    }

    /// Requests that the call may start, complete or free.
    fn requests(&mut self, function: &Function, it: &Parameter) {
        let name = it.name;
        if it.length.is_none() {
            self.output(function, it, Role::Request);
            self.then += "let kept = Kept::now();\n";
            self.after +=
                &format!("kept.release_if_freed(mpi, {name}_out.before, {name}_out.after);\n");
        } else {
            self.then += &format!(
                "let list = face.requests({name}, {}, &mut scratch)?; let {name} = list.native;\n",
                length(it)
            );
            self.after += &format!("face.requests_back(&list, {});\n", completed(function));
        }
    }

    fn status(&mut self, function: &Function, it: &Parameter) {
        let name = it.name;
        if it.is_read() {
            self.then += &format!(
                "let {name}_given = {name}; let mut {name}_room = Status::default(); \
                 let {name} = face.private_fields({name}, &mut {name}_room);\n"
            );
            if it.is_written() {
                self.after += &format!("face.private_fields_back({name}, {name}_given);\n");
            }
        } else if it.length.is_none() {
            self.then += &format!(
                "let {name}_given = {name}; let mut {name}_room = Status::default(); \
                 let {name} = face.status({name}, &mut {name}_room);\n"
            );
            let is_written =
                if find(function, "flag").is_some() { "code != 0 || *flag != 0" } else { "true" };
            self.after +=
                &format!("if {is_written} {{ face.status_back({name}, {name}_given); }}\n");
        } else {
            self.then += &format!(
                "let {name}_given = {name}; let {name}_count = {}; \
                 let {name} = face.statuses({name}, {name}_count, &mut scratch)?;\n",
                length(it)
            );
            self.after += &format!(
                "face.statuses_back({name}, {name}_count, {name}_given, {});\n",
                completed(function)
            );
        }
    }

    /// A string whose room the guest's `mpi.h` fixes.
    fn text(&mut self, function: &Function, it: &Parameter) {
        let name = it.name;
        let limit = match name {
            "version" => "MAX_LIBRARY_VERSION_STRING",
            "name" => "MAX_PROCESSOR_NAME",
            "comm_name" | "type_name" | "win_name" => "MAX_OBJECT_NAME",
            "key" => "MAX_INFO_KEY",
            "port_name" => "MAX_PORT_NAME",
            _ => return,
        };
        let length = find(function, "resultlen").map_or("None", |_| "Some(resultlen)");
        self.then += &format!(
            "let mut {name}_text = Text::<{{ room_for({limit}) }}>::new({name}, face.value({limit})); \
             let {name} = {name}_text.place();\n"
        );
        self.after +=
            &format!("let code = if code == 0 {{ {name}_text.give({length}) }} else {{ code }};\n");
    }

    fn callback(&mut self, function: &Function, it: &Parameter) {
        let kind = match it.role.split('_').next() {
            Some("Type") => "Datatype",
            Some(kind @ ("Win" | "File" | "Session")) => kind,
            _ => "Comm",
        };
        let is_large = function.name.ends_with("_c");
        let of_kind = |adapter| format!("{adapter}::<G, {{ Role::{kind} as usize }}>");
        let adapter = match it.role.to_lowercase().as_str() {
            "user_function" => format!("reduce::<G, {is_large}>"),
            "datarep_conversion_function" => format!("convert::<G, {is_large}>"),
            "datarep_extent_function" => "file_extent::<G>".into(),
            "grequest_query_function" => "query::<G>".into(),
            "grequest_free_function" | "grequest_cancel_function" => "pass_on::<G>".into(),
            role if role.contains("errhandler") => of_kind("handle_error"),
            role if role.contains("copy") => of_kind("copy"),
            role if role.contains("delete") => of_kind("delete"),
            role => panic!("the callback {role} is unknown"),
        };
        // A null function for an attribute is one of the predefined callbacks.
        let name = it.name;
        let may_be_null = adapter.starts_with("copy") || adapter.starts_with("delete");
        self.then += &format!(
            "let {name} = if {name}.is_null() && !{may_be_null} {{ {name} }} \
             else {{ entries.add({name}, callbacks::{adapter})? }};\n"
        );
    }

    /// Pointers that may be constants.
    fn pointer(&mut self, function: &Function, it: &Parameter) {
        let name = it.name;
        let constants = match it.role {
            "buffer" if name != "buf" && name.contains("buf") => "IN_PLACE",
            "weight" => "UNWEIGHTED, WEIGHTS_EMPTY",
            "attachment" => "BUFFER_AUTOMATIC",
            "base" if function.name.contains("etach") => {
                self.after += &format!("if code == 0 {{ face.detached({name}.cast()); }}\n");
                return;
            }
            "attribute" => {
                let keyval = function.parameters[1].name;
                self.after += &format!(
                    "if code == 0 && *flag != 0 {{ face.attribute_back({keyval}, {name}.cast()); }}\n"
                );
                return;
            }
            _ => return,
        };
        self.first += &format!("let {name} = face.pointer({name}, [{constants}]);\n");
    }

    /// What concerns the call as a whole.
    fn around(&mut self, function: &Function) {
        let request = new_request(function).map(|it| format!("{}_out.after", it.name));
        self.then.insert_str(0, shapes(&self.then));
        if self.then.contains("scratch") {
            let is_lasting = request.is_some();
            self.then.insert_str(0, &format!("let mut scratch = Scratch::new({is_lasting});\n"));
            if let Some(request) = &request {
                self.after += &format!("if code == 0 {{ scratch.keep_for({request}); }}\n");
            }
        }
        if self.then.contains("entries") {
            self.then.insert_str(0, "let mut entries = Entries::default();\n");
            let made = function.parameters.iter().find(|it| it.is_written());
            let owner = match made.and_then(|it| Some((role(it)?, it.name))) {
                Some((Role::Keyval, name)) => {
                    format!("Some((Role::Keyval, Raw(*{name} as usize)))")
                }
                Some((kind, name)) => format!("Some((Role::{kind:?}, {name}_out.after))"),
                None => "None".into(),
            };
            self.after += &format!("if code == 0 {{ entries.give_to({owner}); }}\n");
        }
        let is_persistent = function.name.trim_end_matches("_c").ends_with("_init");
        // A buffered send notes its own.
        if let Some(request) = request.filter(|_| is_persistent && !function.name.starts_with("Bs"))
        {
            self.after += &format!("if code == 0 {{ persistent::note(mpi, {request}); }}\n");
        }
        let is_one_sided = find(function, "win").is_some();
        if find(function, "op").and(find(function, "datatype")).is_some() && !is_one_sided {
            self.first
                .insert_str(0, "let suspect = Suspect::of(face.datatype_constant(datatype));\n");
            self.then += &format!(
                "let substitute = Substitute::of::<FAST>(suspect, op, {})?; \
                 let op = substitute.as_ref().map_or(op, |it| it.0);\n",
                new_request(function).is_some()
            );
        }
    }
}

/// Which requests of a list the call has completed.
fn completed(function: &Function) -> &'static str {
    match ["indices", "index", "flag"].map(|name| find(function, name).is_some()) {
        [true, ..] => "Completed::some(code, outcount, indices)",
        [_, true, _] => "Completed::any(code, index)",
        [.., true] => "Completed::all_if(code, flag)",
        _ => "Completed::All",
    }
}
