//! Writes the regular routines of `mpif.h` and `use mpi` for a family's drop-in, with the macros of
//! `fortran/routines.rs`. Both families give Fortran the same constants and statuses as C.

use mpishim_mpi::{Abi, Direction, FUNCTIONS, Function, Parameter, Role};

/// Whether Fortran lacks it, or `fortran/routines.rs` has it.
fn is_left_out(function: &Function) -> bool {
    let has_attribute = ["_get_attr", "_set_attr"].iter().any(|it| function.name.ends_with(it));
    let is_odd = |it: &Parameter| {
        matches!(it.role, "fortran" | "variadic" | "spawn_error") || it.role.ends_with("_function")
    };
    let others = ["Attr_get", "Attr_put", "Info_get", "Info_get_string", "Session_get_nth_pset"];
    has_attribute
        || function.name.ends_with("_c")
        || others.contains(&function.name)
        || function.parameters.iter().chain([&function.result]).any(is_odd)
}

fn kind(it: &Parameter) -> Option<String> {
    let is_it = |role: &&Role| role.is_kind() && format!("{role:?}") == it.role;
    Role::ALL.iter().find(is_it).map(|role| format!("Role::{role:?}"))
}

fn length(it: &Parameter) -> String {
    let length = match it.length {
        None => "Ok(1)".into(),
        Some(word @ ("peers" | "sources" | "destinations")) => {
            format!("lengths::{word}(handle(Role::Comm, p_comm, \"\")?)")
        }
        Some(name) => format!("Ok(p_{name}.get().into())"),
    };
    match it.conditions.contains(&"sent") {
        true => format!(
            "if sentinels::find(p_sendbuf) == Some(IN_PLACE as usize) {{ Ok(0) }} else {{ {length} }}"
        ),
        false => length,
    }
}

/// What one parameter adds to a routine: before the call, in it, and after it. The last runs
/// whether or not the call fails, and has its `code`.
fn steps(function: &Function, it: &Parameter) -> [String; 3] {
    let (given, own) = (format!("p_{}", it.name), format!("c_{}", it.name));
    let value = |value: String| [format!("let {own} = {value};"), own.clone(), String::new()];
    let list = |list: String, after| {
        [format!("let mut {own} = {list}?;"), format!("{own}.pointer()"), after]
    };
    let written = |start: &str, after| {
        [format!("let mut {own} = {start};"), format!("&raw mut {own}"), after]
    };
    let sentinel = |among| value(format!("sentinels::in_c({given}, &[{among}])"));
    let is_value = it.direction == Direction::Given && it.length.is_none();
    // The removed routines have an address in a plain `INTEGER`.
    let is_short = function.marks.contains(&"removed") && it.role == "aint";
    let access = if it.is_read() { "Access::Read" } else { "Access::Written" };
    if let Some(kind) = kind(it) {
        let after = if it.is_written() { format!("{own}.give();") } else { String::new() };
        return match is_value {
            true => value(format!("handle({kind}, {given}, \"\")?")),
            false => list(
                format!("Handles::new({kind}, {given}, {}, {access}, \"\")", length(it)),
                after,
            ),
        };
    }
    match it.role {
        "string" if it.is_written() => {
            list(format!("Reply::new({given})"), format!("if code == 0 {{ {own}.give()?; }}"))
        }
        // The standard keeps the leading blanks only of names and error strings.
        "string" if function.name.ends_with("_set_name") || it.name == "string" => {
            list(format!("{given}.trimmed()"), String::new())
        }
        "string" => list(format!("{given}.stripped()"), String::new()),
        "buffer" | "address" | "attachment" => sentinel("BOTTOM, IN_PLACE, BUFFER_AUTOMATIC"),
        "Status" => sentinel("STATUS_IGNORE, STATUSES_IGNORE"),
        "weight" => sentinel("UNWEIGHTED, WEIGHTS_EMPTY"),
        // Fortran has no use for the address of the buffer that it detaches.
        "base" if function.name.contains("etach") => written("0_usize", String::new()),
        "index" if function.name.ends_with("any") => {
            written("i32::UNSET", format!("{given}.give_index({own});"))
        }
        _ if it.name == "outcount" && it.is_written() => {
            written("i32::UNSET", format!("{given}.give({own}, \"\")?;"))
        }
        _ if it.name == "indices" => [
            String::new(),
            format!("{given}.address()"),
            format!("count_from_one({given}, c_outcount);"),
        ],
        "long_count" if matches!(function.name, "Psend_init" | "Precv_init") => {
            value(format!("partition_length({given}, p_buf)?"))
        }
        _ if is_short && it.length.is_some() => list(
            format!("Numbers::<i32, i64>::new({given}, || {}, {access}, \"\")", length(it)),
            String::new(),
        ),
        // As in Open MPI, where differences between such addresses are still right.
        _ if is_short && function.name == "Address" => {
            written("0_i64", format!("{given}.set({own} as i32);"))
        }
        _ if is_short && it.is_written() => {
            written("i64::UNSET", format!("{given}.give({own}, {:?})?;", it.name))
        }
        _ if it.is_logical && is_value => value(format!("{given}.logical()")),
        _ if is_short || it.native == "i32" => value(format!("{given}.get()")),
        _ if it.native == "i64" => value(format!("long({given})")),
        "ranges" | "base" | "pointer" => value(format!("{given}.address()")),
        _ if matches!(it.native, "*mut i32" | "*mut i64") => value(format!("{given}.address()")),
        _ => panic!("MPI_{} needs a conversion for {}", function.name, it.name),
    }
}

fn routine(function: &Function, prefix: &str) -> String {
    // Fortran has no command line.
    let skipped = 2 * usize::from(function.parameters.iter().any(|it| it.name == "argc"));
    let parameters = &function.parameters[skipped..];
    let steps: Vec<_> = parameters.iter().map(|it| steps(function, it)).collect();
    let [before, after] = [0, 2].map(|at| steps.iter().map(|it| &*it[at]).collect::<String>());
    let arguments: Vec<_> =
        vec!["0_u8"; skipped].into_iter().chain(steps.iter().map(|it| &*it[1])).collect();
    let (name, result) = (function.name, function.result.native);
    let call = format!("call!(\"{prefix}PMPI_{name}\" -> {result}; {})", arguments.join(", "));
    let mut names = format!("\"mpi_{}_\"", name.to_lowercase());
    let each = |text: fn(&str) -> String, wanted: fn(&&Parameter) -> bool| {
        parameters.iter().filter(wanted).map(|it| text(it.name)).collect::<Vec<_>>()
    };
    if function.result.role != "error" {
        let declared = each(|it| format!("p_{it}: Ref<i32>"), |_| true).join(", ");
        return format!("export!([{names}], ({declared}) -> {result} {{ {before} {call} }});\n");
    }
    // `use mpi` has a second form, which gives a `c_ptr`.
    if parameters.iter().any(|it| it.name == "baseptr") {
        names += &format!(" \"mpi_{}_cptr_\"", name.to_lowercase());
    }
    let declared = each(|it| format!("p_{it}"), |_| true).join(" ");
    let texts = each(|it| format!("p_{it} length_{it}"), |it| it.role == "string").join(" ");
    format!(
        "subroutine!([{names}] ({declared}) ({texts}) {{ {before} let code = {call}; {after} Ok(code) }});\n"
    )
}

/// `MPI_Sizeof` is a procedure for each type and rank. These are the types' names, with their bytes.
const MPICH_SIZES: [(&[&str], i32); 5] = [
    (&["ch", "ch1", "i1"], 1),
    (&["i2"], 2),
    (&["i", "i4", "l", "l4", "r", "r4"], 4),
    (&["cx", "cx8", "d", "i8", "r8"], 8),
    (&["cx16"], 16),
];
const OPEN_MPI_SIZES: [(&[&str], i32); 6] = [
    (&["character", "int8"], 1),
    (&["int16"], 2),
    (&["int32", "logical", "real32"], 4),
    (&["complex32", "int64", "real64"], 8),
    (&["complex64", "real128"], 16),
    (&["complex128"], 32),
];

fn sizeof(abi: &Abi) -> String {
    let names = |of: &&str| -> String {
        if abi.has_int_handles {
            // As gfortran and Intel's compilers name a module's procedure.
            let both = |it| {
                format!(
                    "\"__mpi_sizeofs_MOD_mpi_sizeof_{of}{it}\" \"mpi_sizeofs_mp_mpi_sizeof_{of}{it}_\" "
                )
            };
            return ["", "v"].map(both).concat();
        }
        let ranks = (1..=15).map(|it| format!("r{it}")).chain(["scalar".into()]);
        ranks.map(|it| format!("\"mpi_sizeof_{of}_{it}_\" ")).collect()
    };
    let routine = |(types, bytes): &(&[&str], i32)| {
        let names: String = types.iter().map(names).collect();
        format!("subroutine!([{names}] (x size) () {{ size.set({bytes}); Ok(0) }});\n")
    };
    if abi.has_int_handles { &MPICH_SIZES[..] } else { &OPEN_MPI_SIZES }
        .iter()
        .map(routine)
        .collect()
}

pub fn routines(prefix: &str, abi: &Abi) -> String {
    let regular = FUNCTIONS.iter().filter(|it| !is_left_out(it));
    regular.map(|it| routine(it, prefix)).chain([sizeof(abi)]).collect()
}
