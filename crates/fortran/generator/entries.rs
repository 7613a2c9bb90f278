//! The library's Rust: the entries that call the portable library.
//!
//! A routine has one body, generic over the default integer `I`, and an entry for each width. In a
//! body `name` is Fortran's argument, and `name_` is C's form of it.

use mpishim_mpi::{Direction, Parameter};

use crate::direct;
use crate::routines::{self, Dummy, Form, Keeping, Routine, Width};

/// The start of the call that does an irregular routine's work. It takes Fortran's arguments.
fn handwritten(routine: &Routine) -> Option<String> {
    let name = &*routine.name;
    let (stem, verb) = name.split_once('_').unwrap_or((name, ""));
    let kind = format!("Role::{}", if stem == "Type" { "Datatype" } else { stem });
    Some(match (name, verb) {
        ("Attr_get", _) => "attributes::get(Role::Comm, ".into(),
        ("Attr_put", _) => "attributes::set(Role::Comm, ".into(),
        ("Keyval_create", _) => "attributes::create_keyval(Role::Comm, ".into(),
        (_, "get_attr") => format!("attributes::get({kind}, "),
        (_, "set_attr") => format!("attributes::set({kind}, "),
        (_, "create_keyval") => format!("attributes::create_keyval({kind}, "),
        (_, "create_errhandler") => format!("callbacks::create_errhandler({kind}, "),
        ("Errhandler_create", _) => "callbacks::create_errhandler(Role::Comm, ".into(),
        ("Op_create", _) => "callbacks::create_op::<I, false>(".into(),
        ("Op_create_c", _) => "callbacks::create_op::<I, true>(".into(),
        ("Register_datarep", _) => "callbacks::register_datarep::<I, false>(".into(),
        ("Register_datarep_c", _) => "callbacks::register_datarep::<I, true>(".into(),
        ("Grequest_start", _) => "callbacks::start_grequest(".into(),
        ("Request_free", _) => "requests::free(".into(),
        ("Comm_spawn", _) => "spawn::one(".into(),
        ("Comm_spawn_multiple", _) => "spawn::multiple(".into(),
        ("Info_get", _) => "irregular::info_get(".into(),
        ("Info_get_string", _) => "irregular::info_get_string(".into(),
        ("Session_get_nth_pset", _) => "irregular::session_get_nth_pset(".into(),
        ("Status_f2f08" | "Status_f082f", _) => "irregular::copy_status(".into(),
        ("Sizeof", _) => "sections::size_of_element(".into(),
        _ if name.ends_with("NULL_COPY_FN") => "attributes::copy_nothing(".into(),
        _ if name.ends_with("DUP_FN") => "attributes::copy_value(".into(),
        _ => return None,
    })
}

fn rust_type(routine: &Routine, dummy: &Dummy) -> &'static str {
    match dummy.form {
        Form::Buffer if routine.name == "Sizeof" => "Ref<Section>",
        Form::Buffer | Form::Pointer | Form::Procedure(_) => "Ref<u8>",
        Form::Long | Form::Base => "Ref<i64>",
        Form::String => "Text",
        _ => "Ref<I>",
    }
}

/// An expression for the number of elements in an array.
fn length(dummy: &Dummy) -> String {
    let length = match dummy.c.length {
        None if dummy.c.role == "ranges" => "Ok(3 * i64::from(n_))".into(),
        None => "Ok(1)".into(),
        Some("edges") => "lengths::sum(degrees, n_)".into(),
        Some("links") => "lengths::last(index, nnodes_)".into(),
        Some(word @ ("peers" | "members" | "sources" | "destinations" | "dimensions")) => {
            format!("lengths::{word}(comm_)")
        }
        Some("") => panic!("spec/functions.txt must give the length of {}", dummy.name),
        Some(name) => format!("Ok(i64::from({name}_))"),
    };
    match dummy.c.conditions.contains(&"sent") {
        true => format!("if sendbuf_ == IN_PLACE {{ Ok(0) }} else {{ {length} }}"),
        false => length,
    }
}

/// What a body does for one argument: before the call, in it, and after it.
fn steps(routine: &Routine, dummy: &Dummy) -> [String; 3] {
    let (name, c, label) = (dummy.c.name, dummy.c, dummy.name);
    let (own, is_array) = (format!("{name}_"), !dummy.shape.is_empty());
    let number = if c.native.ends_with("i64") { "i64" } else { "i32" };
    let given = |value: String| [format!("let {own} = {value};"), own.clone(), String::new()];
    let written = |value: String, after: String| {
        [format!("let mut {own} = {value};"), format!("(&raw mut {own}).cast()"), after]
    };
    let list = |value: String| {
        let after = if c.is_written() { format!("{own}.give()?;") } else { String::new() };
        [format!("let mut {own} = {value}?;"), format!("{own}.pointer().cast()"), after]
    };
    let direction = if c.is_read() { "Read" } else { "Written" };
    match dummy.form {
        Form::Handle("Request") if c.is_read() => {
            let purpose = match &*routine.name {
                "Start" | "Startall" => "Start",
                "Pready" | "Pready_list" | "Pready_range" | "Parrived" => "Partitions",
                _ if c.is_written() => "Complete",
                _ => "Look",
            };
            let (count, room) = (length(dummy), if is_array { 64 } else { 1 });
            let [before, mut argument, _] = list(format!(
                "Requests::new({name}, {count}, &mut room, Purpose::{purpose}, {label:?})"
            ));
            if c.direction == Direction::Given && !is_array {
                argument = format!("{own}.first()");
            }
            let before = format!("let mut room = requests::room::<{room}>(); {before}");
            [before, argument, format!("{own}.give(code)?;")]
        }
        Form::Handle(kind) if is_array => {
            let count = length(dummy);
            list(format!("Handles::new(Role::{kind}, {name}, {count}, {direction}, {label:?})"))
        }
        Form::Handle(kind) => {
            let read = format!("handle(Role::{kind}, {name}, {label:?})?");
            let start = if c.is_read() { &read } else { "UNSET_HANDLE" };
            match c.is_written() {
                true => written(
                    format!("{start}; let {own}before = {own}"),
                    format!(
                        "if {own} != {own}before {{ give_handle(Role::{kind}, {name}, {own}); }}"
                    ),
                ),
                false if kind == "Op" && routine.dummies.iter().any(|it| it.name == "datatype") => {
                    given(format!("pairs::operation({read}, datatype)?"))
                }
                false => given(read),
            }
        }
        Form::Status => list(format!("Numbers::statuses({name}, || {})", length(dummy))),
        Form::Integer | Form::Long | Form::Logical if is_array => {
            let maker = if c.role == "weight" { "weights" } else { "new" };
            let count = length(dummy);
            let [before, argument, mut after] = list(format!(
                "Numbers::<_, {number}>::{maker}({name}, || {count}, {direction}, {label:?})"
            ));
            if name == "indices" {
                after += "count_from_one(indices, outcount_);";
            } else if dummy.form == Form::Logical && c.is_written() {
                after += &format!("if code == 0 {{ make_logicals({name}, maxdims_); }}");
            }
            [before, argument, after]
        }
        Form::Logical if c.role == "pointer" => given(format!("{name}.address().cast()")),
        Form::Logical if c.is_written() => {
            written("i32::UNSET".into(), format!("{name}.give_logical({own});"))
        }
        Form::Logical => given(format!("{name}.logical()")),
        Form::Integer | Form::Long => {
            let read = format!("{name}.number::<{number}>({label:?})?");
            if !c.is_written() {
                return given(read);
            }
            let string = routine.dummies.iter().find(|it| it.form == Form::String);
            let after = match (name, string) {
                ("index", _) => format!("{name}.give_index({own});"),
                ("resultlen", Some(it)) => format!("{name}.give({}.fit({own}), \"\")?;", it.c.name),
                // As in Open MPI, where differences between such addresses are still right.
                _ if routine.name == "Address" => format!("{name}.set(I::wrapping({own}));"),
                _ => format!("{name}.give({own}, {label:?})?;"),
            };
            written(if c.is_read() { read } else { format!("{number}::UNSET") }, after)
        }
        Form::Buffer if name == "buffer_addr" => written("0_i64".into(), String::new()),
        Form::Base if name == "buffer_addr" => {
            written("i64::UNSET".into(), format!("sentinels::give_attachment({name}, {own});"))
        }
        Form::Base => given(format!("{name}.address().cast()")),
        Form::Buffer => {
            let function = if routine.is_in_place(dummy) { "buffer_or_in_place" } else { "buffer" };
            given(format!("sentinels::{function}({name})"))
        }
        Form::String if c.is_written() => {
            let [before, argument, after] = list(format!("Reply::new({name})"));
            [before, argument, format!("if code == 0 {{ {after} }}")]
        }
        Form::String => {
            // The standard keeps the leading blanks only of names and error strings.
            let keeps_blanks = routine.name.ends_with("_set_name") || name == "string";
            list(format!("{name}.{}()", if keeps_blanks { "trimmed" } else { "stripped" }))
        }
        _ => panic!("MPI_{} needs a handwritten body for {name}", routine.name),
    }
}

/// For a call that completes one-sided or split accesses, what takes their staged sections.
pub fn claim(routine: &Routine) -> Option<&'static str> {
    Some(match &*routine.name {
        "Win_unlock" | "Win_flush" | "Win_flush_local" => "Role::Win, win_, Some(rank_)",
        "Win_fence" | "Win_complete" | "Win_unlock_all" | "Win_flush_all" => {
            "Role::Win, win_, None"
        }
        "Win_flush_local_all" => "Role::Win, win_, None",
        name if name.ends_with("_end") => "Role::File, fh_, None",
        _ => return None,
    })
}

fn names(routine: &Routine) -> String {
    routine.dummies.iter().map(|it| format!("{}, ", it.c.name)).collect()
}

fn statements(routine: &Routine) -> String {
    if let Some(call) = handwritten(routine) {
        return format!("{call}{})", names(routine));
    }
    let Some(function) = routine.function else { return "Ok(0)".into() };
    let all: Vec<_> = routine.dummies.iter().map(|it| (it, steps(routine, it))).collect();
    let argument = |parameter: &Parameter| {
        let found = all.iter().find(|it| it.0.c.name == parameter.name);
        found.map_or("Default::default()", |it| &it.1[1])
    };
    let given = function.parameters.iter().filter(|it| it.role != "variadic");
    let arguments = given.map(argument).collect::<Vec<_>>().join(", ");
    // The length of an array may be any scalar.
    let mut ordered = all.clone();
    ordered.sort_by_key(|it| !it.0.shape.is_empty());
    let mut before: String = ordered.iter().map(|it| &*it.1[0]).collect();
    let mut after: String = all.iter().map(|it| &*it.1[2]).collect();
    if let Some(accesses) = claim(routine) {
        before += &format!("let claimed = accesses::claim({accesses});");
        after += "claimed.settle(code);";
    }
    match &*routine.name {
        "Pready" => before += "requests::ready(request, partition_..=partition_)?;",
        "Pready_range" => before += "requests::ready(request, partition_low_..=partition_high_)?;",
        "Pready_list" => before += "requests::ready_list(request, partitions, length_)?;",
        "Parrived" => {
            after += "if code == 0 && flag_ != 0 { requests::arrived(request, partition_)?; }"
        }
        _ => {}
    }
    let call = format!("unsafe {{ c::MPI_{}({arguments}) }}", function.name);
    format!("{before}\nlet code = {call};\n{after} Ok(code)")
}

fn body(routine: &Routine) -> String {
    let parameter = |it: &Dummy| format!("{}: {}, ", it.c.name, rust_type(routine, it));
    let parameters: String = routine.dummies.iter().map(parameter).collect();
    let (name, statements) = (routine.body(), statements(routine));
    let result = routine.function.map_or("i32", |it| it.result.native);
    format!(
        "#[inline(always)]\n\
         fn {name}<I: Number>({parameters}) -> Result<{result}> {{\n{statements}\n}}\n"
    )
}

/// An export that evaluates `work` and reports its outcome.
fn export(routine: &Routine, width: Width, symbol: &str, is_staged: bool, work: &str) -> String {
    let integer = format!("i{}", 8 * width.0);
    let (mut parameters, mut lengths, mut texts) = (String::new(), String::new(), String::new());
    for dummy in &routine.dummies {
        let name = dummy.c.name;
        let kind = match dummy.form {
            Form::Buffer if is_staged => "Ref<Section>",
            Form::String => {
                lengths += &format!("{name}_length: usize, ");
                texts += &format!("let {name} = Text::new({name}, {name}_length);");
                "Ref<u8>"
            }
            _ => rust_type(routine, dummy),
        };
        parameters += &format!("{name}: {}, ", kind.replace("<I>", &format!("<{integer}>")));
    }
    let owns = |it: &&Dummy| {
        matches!(it.form, Form::Handle("Comm" | "Win" | "File" | "Session")) && it.c.is_read()
    };
    let owner = match routine.dummies.iter().find(owns) {
        Some(&Dummy { form: Form::Handle(kind), c, .. }) => format!("Role::{kind}, {}", c.name),
        _ => "Role::Comm, Ref::ABSENT".into(),
    };
    let (mut result, mut ierror) = (String::new(), "Ref::ABSENT");
    if routine.has_ierror {
        parameters += &format!("ierror: Ref<{integer}>, ");
        ierror = "ierror";
    }
    let label = format!("MPI_{}", routine.generic(width));
    let mut ending = format!("finish::<I>({work}, {label:?}, {owner}, {ierror})");
    if let (Some(_), Some(function)) = (routine.result, routine.function) {
        result = format!("-> {}", function.result.native);
        ending = format!("{work}.unwrap_or_default()");
    }
    let (parameters, mut body) = (parameters + &lengths, format!("{texts} {ending}"));
    if !is_staged && direct::has(routine, width) {
        body = direct::before(routine, &parameters, &texts, &owner, &body);
    }
    format!(
        "#[unsafe(no_mangle)]\n#[inline(never)]\n\
         unsafe extern \"C-unwind\" fn {symbol}({parameters}) {result} {{\n\
         type I = {integer}; {body}\n}}\n"
    )
}

/// The work of the entry that C calls when a buffer is not plainly contiguous.
fn staged(routine: &Routine, width: Width, keeping: Keeping) -> String {
    let mut text = format!("let mut stage = Stage::new(Keeping::{keeping:?});");
    for (position, dummy) in routine.dummies.iter().enumerate() {
        let (name, c) = (dummy.c.name, dummy.c);
        if dummy.form != Form::Buffer {
            continue;
        }
        let count = c.length.filter(|it| !it.is_empty() && c.conditions.is_empty());
        let datatype = routine.dummies[position..].iter().find(|it| it.c.role == "Datatype");
        if let (Some(count), Some(datatype)) = (count, datatype.map(|it| it.c))
            && datatype.conditions.is_empty()
        {
            let datatype = datatype.name;
            let mut count = format!("{count}.get().into()");
            if routine.dummies.iter().any(|it| it.name == "partitions") {
                text += &format!("stage.divide({count}, {datatype})?;");
                count = format!("i64::saturating_mul({count}, partitions.get().into())");
            }
            text += &format!("stage.check_size({name}, {name:?}, {count}, {datatype})?;");
        }
        if let (Keeping::Window, true, Some(datatype)) = (keeping, c.is_written(), datatype) {
            // An atomic call has no count.
            let (datatype, made) = (datatype.c.name, count.unwrap_or("_"));
            let given = count.unwrap_or("Ref::to(&mut 1)");
            text += &format!(
                "let (mut one, mut integer) = (1, 0); let ({made}, {datatype}) = \
                 stage.describe({name}, {given}, {datatype}, &mut one, &mut integer)?;"
            );
        }
        text += &format!("let {name} = stage.add({name}, {name:?}, {})?;", c.is_written());
    }
    let keep = match keeping {
        Keeping::Request | Keeping::Persistent => "requests::keep(stage, request);",
        Keeping::Flush => "accesses::complete(stage, win, target_rank)?;",
        Keeping::Window => "accesses::keep(stage, Role::Win, win, target_rank.get().into())?;",
        Keeping::File => "accesses::keep(stage, Role::File, fh, 0)?;",
        _ => "",
    };
    let (entry, names) = (routine.entry(width), names(routine));
    let ierror = if routine.has_ierror { "Ref::to(&mut code)" } else { "" };
    format!(
        "(|| {{ {text} let mut code: I = 0; unsafe {{ {entry}({names}{ierror}) }};\n\
         if code == 0 {{ {keep} }} Ok(code as i32) }})()"
    )
}

pub fn entries(all: &[Routine]) -> String {
    let mut text: String = all.iter().filter(Routine::has_entry).map(body).collect();
    for width in Width::ALL {
        for routine in routines::offered(all, width).filter(Routine::has_entry) {
            let call = |it: &Routine| format!("{}::<I>({})", it.body(), names(routine));
            let makes_datatype =
                routine.dummies.iter().any(|it| it.name == "newtype" && it.c.is_written());
            // 8-byte integers are large counts. But a datatype that is made with those can be taken
            // apart only with those, so it is made in the ordinary way if its numbers fit.
            let work = match routine.twin(all, width).filter(|_| width.0 == 8) {
                Some(large) if makes_datatype => {
                    format!("{}.or_else(|_| {})", call(routine), call(large))
                }
                Some(large) => call(large),
                None => call(routine),
            };
            let entry = routine.entry(width);
            if routine.name == "Sizeof" {
                text += &export(routine, width, &format!("{entry}_staged"), true, &work);
                continue;
            }
            text += &export(routine, width, &entry, false, &work);
            if let Some(keeping) = routine.keeping {
                let work = staged(routine, width, keeping);
                text += &export(routine, width, &format!("{entry}_staged"), true, &work);
            }
        }
    }
    text
}
