//! Expands the description of MPI's functions into the table of `src/table.rs`, and into the list
//! of fast paths of `src/fast_path.rs`.

use std::fmt::Write;

use mpishim_mpi::{Direction, FUNCTIONS, Function, Parameter, Role};

/// The roles, other than buffers, for which Fortran has a sentinel.
const SENTINELS: [&str; 5] = ["weight", "spawn_error", "arguments", "argument_lists", "attachment"];

fn role(parameter: &Parameter) -> Option<Role> {
    let is_named = |role: &&Role| {
        let name = format!("{role:?}");
        name == parameter.role
            || !role.is_kind() && name.eq_ignore_ascii_case(&parameter.role.replace('_', ""))
    };
    Role::ALL.iter().find(is_named).copied().filter(|it| *it != Role::Int)
}

fn kind(parameter: &Parameter) -> Option<Role> {
    role(parameter).filter(|it| it.is_kind())
}

fn find(function: &Function, is_wanted: impl Fn(&Parameter) -> bool) -> Option<usize> {
    function.parameters.iter().position(is_wanted)
}

fn position(function: &Function, name: &str) -> usize {
    find(function, |it| it.name == name)
        .unwrap_or_else(|| panic!("{} has no {name}", function.name))
}

fn condition(function: &Function, word: &str) -> String {
    let (variant, reads): (_, &[_]) = match word {
        "root" => ("Root", &["root", "comm"]),
        "leaf" => ("Leaf", &["root"]),
        "involved" => ("Involved", &["root"]),
        "sent" => ("NotInPlace", &["sendbuf"]),
        "received" => ("NotInPlace", &["recvbuf"]),
        "operand" => ("Operand", &["op"]),
        "leader" => ("Leader", &["local_leader", "local_comm"]),
        "group_leader" => ("GroupLeader", &["local_leader", "local_group"]),
        _ => panic!("the guard does not know the condition {word}"),
    };
    let positions: Vec<_> = reads.iter().map(|it| position(function, it).to_string()).collect();
    format!("Condition::{variant}({})", positions.join(", "))
}

fn length(function: &Function, parameter: &Parameter) -> String {
    let of_comm = |variant| format!("Length::{variant}({})", position(function, "comm"));
    match parameter.length {
        None | Some("") => "Length::Unknown".into(),
        Some("peers") => of_comm("Peers"),
        Some("sources") => of_comm("Sources"),
        Some("destinations") => of_comm("Destinations"),
        Some(name) => {
            let at = position(function, name);
            let is_int = function.parameters[at].native == "i32";
            format!("Length::{}({at})", if is_int { "Int" } else { "Long" })
        }
    }
}

/// The parameter's `Form`, and whether it has a check.
fn form(function: &Function, it: &Parameter) -> (String, bool) {
    match (kind(it), it.role, it.native) {
        (Some(kind), ..) if !it.is_read() => (format!("Output(Role::{kind:?})"), false),
        (Some(kind), ..) if it.length.is_some() => {
            (format!("Handles(Role::{kind:?}, {})", length(function, it)), true)
        }
        (Some(kind), _, "Raw") => (format!("Handle(Role::{kind:?})"), true),
        (Some(kind), ..) => (format!("HandleAt(Role::{kind:?})"), true),
        (_, "buffer", _) => (format!("Buffer({})", length(function, it)), true),
        (_, "Status", _) => ("Status".into(), true),
        (_, role, _) if SENTINELS.contains(&role) => ("MaybeSentinel".into(), true),
        (_, "string", _) if it.is_read() => ("Text".into(), false),
        (.., "i32") => {
            (format!("Int({})", optional(role(it).map(|it| format!("Role::{it:?}")))), false)
        }
        (.., "*mut i32") => ("Ints".into(), false),
        (.., "i64") => ("Long".into(), false),
        _ => ("Address".into(), false),
    }
}

fn optional(value: Option<impl std::fmt::Display>) -> String {
    value.map_or("None".into(), |it| format!("Some({it})"))
}

fn completes(function: &Function) -> bool {
    function.name.starts_with("Wait") || function.name.starts_with("Test")
}

/// Whether the standard lets it be the null handle.
fn may_be_null(function: &Function, parameter: &Parameter) -> bool {
    let name = function.name;
    match kind(parameter) {
        Some(Role::Info) => !name.starts_with("Info_"),
        Some(Role::Request) => completes(function) || name.starts_with("Request_get_status"),
        Some(Role::File) => name.ends_with("_errhandler"),
        // In an array of datatypes it may go with a count of zero.
        _ => name.ends_with("_get_name") || parameter.length.is_some(),
    }
}

/// The buffers that a request keeps in use, each with its datatype. An epoch's end releases those of
/// one-sided calls, and a message may be from `MPI_PROC_NULL`, so those are left out.
fn held_buffers(function: &Function) -> Vec<String> {
    let is_excluded = find(function, |it| matches!(it.role, "Win" | "Message")).is_some();
    let held = |(at, it): (usize, &Parameter)| {
        let is_counted = it.role == "buffer" && it.length.is_some_and(|it| !it.is_empty());
        // The first rank's result is not written.
        let is_idle = function.name.to_lowercase().contains("exscan") && it.name == "recvbuf";
        let datatype = function.parameters[at..].iter().position(|it| it.role == "Datatype")?;
        let peer = match it.direction {
            Direction::Out => find(function, |it| it.name == "source"),
            _ => None,
        };
        let peer = optional(peer.or(find(function, |it| it.name == "dest")));
        (is_counted && !is_idle && !is_excluded)
            .then(|| format!("Held {{ buffer: {at}, datatype: {}, peer: {peer} }}", at + datatype))
    };
    function.parameters.iter().enumerate().filter_map(held).collect()
}

fn effect(function: &Function) -> String {
    let name = function.name;
    let with = |direction| {
        find(function, |it| it.direction == direction && !matches!(it.role, "Request" | "Message"))
    };
    let request = find(function, |it| it.role == "Request");
    let is_new = |&at: &usize| function.parameters[at].direction == Direction::New;
    let of_requests = |variant| format!("{variant}({})", request.expect("it takes a request"));
    match name {
        "Init" | "Init_thread" => "Init".into(),
        "Finalize" | "Abort" => name.into(),
        "Session_init" => "SessionInit".into(),
        "Session_finalize" => "SessionFinalize".into(),
        "Start" | "Startall" => of_requests("Restarts"),
        "Request_free" => of_requests("Frees"),
        _ if name == "Cancel" || name.starts_with("Request_get_status") => of_requests("Settles"),
        _ if completes(function) && request.is_some() => of_requests("Completes"),
        _ => match (request.filter(is_new), with(Direction::New), with(Direction::Freed)) {
            (Some(at), made, _) => format!(
                "Starts(&Start {{ request: {at}, made: {}, is_persistent: {}, held: &[{}] }})",
                optional(made),
                name.trim_end_matches("_c").ends_with("_init"),
                held_buffers(function).join(", ")
            ),
            (_, Some(at), _) => format!("Makes({at})"),
            (.., Some(at)) => format!("Frees({at})"),
            _ => {
                kind(&function.result).map_or("None".into(), |it| format!("Converts(Role::{it:?})"))
            }
        },
    }
}

/// The row of the table, and a text that is the same for all functions that one fast path can serve.
fn expand(function: &Function) -> (String, String) {
    let (mut parameters, mut shape, mut checked) = (String::new(), String::new(), Vec::new());
    for (at, it) in function.parameters.iter().enumerate() {
        let (form, has_check) = form(function, it);
        let conditions: Vec<_> = it.conditions.iter().map(|it| condition(function, it)).collect();
        let _ = write!(
            parameters,
            "Parameter {{ name: {:?}, position: {at}, form: Form::{form}, may_be_null: {}, conditions: &[{}] }}, ",
            it.name,
            may_be_null(function, it),
            conditions.join(", ")
        );
        shape += &if has_check || form.starts_with("Output") {
            format!("{form}{conditions:?},")
        } else {
            ",".into()
        };
        checked.extend(has_check.then_some(at));
    }
    checked.sort_by_key(|&at| {
        let it = &function.parameters[at];
        !it.conditions.is_empty() || it.length.is_some()
    });
    let effect = effect(function);
    let row = format!(
        "Function {{ name: {:?}, is_anytime: {}, gives_error: {}, only_in_c: {}, effect: Effect::{effect}, checked: &{checked:?}, parameters: &[{parameters}] }},\n",
        function.name,
        function.marks.contains(&"anytime"),
        function.result.role == "error",
        find(function, |it| it.name == "argc").map_or(0, |_| 2),
    );
    (row, shape + &effect)
}

fn main() {
    // These cannot fail, or are asked of an MPI that the program may never start.
    let is_watched = |it: &&Function| {
        !matches!(it.result.role, "double" | "aint")
            && !matches!(it.name, "Pcontrol" | "Initialized" | "Finalized")
            && !it.name.ends_with("_version")
    };
    let mut functions: Vec<_> = FUNCTIONS.iter().filter(is_watched).collect();
    functions.sort_by_key(|it| it.name.to_ascii_lowercase());
    let (rows, shapes): (String, Vec<_>) = functions.into_iter().map(expand).unzip();
    // The first function of each shape stands for it.
    let first = |shape| shapes.iter().take_while(|it| *it != shape).count();
    let path = |shape| format!("fast::<{}>,\n", first(shape));
    let paths = shapes.iter().map(path).collect();
    let folder = std::env::var("OUT_DIR").expect("Cargo sets it");
    for (file, items) in [("functions", rows), ("fast_paths", paths)] {
        std::fs::write(format!("{folder}/{file}.rs"), format!("&[\n{items}]\n"))
            .expect("OUT_DIR can be written");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
