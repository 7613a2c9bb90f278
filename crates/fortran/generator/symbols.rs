//! The symbols that a program calls, such as `mpi_send_`, in the macros of `fortran/mpi/`.

use crate::direct;
use crate::routines::{self, Form, Module, Routine, Width};

/// The symbols of one specific name, less `MPI`.
fn symbols(routine: &Routine, specific: &str) -> Vec<String> {
    let prefixes = if routine.callback.is_some() { &["mpi"][..] } else { &["mpi", "pmpi"] };
    prefixes.iter().map(|prefix| format!("{prefix}{}_", specific.to_lowercase())).collect()
}

fn in_modules(routine: &Routine, width: Width) -> Vec<String> {
    let modules = [Module::Mpi, Module::F08].into_iter().filter(|it| routine.is_in(*it));
    let mut specifics: Vec<_> = modules.map(|it| routine.specific(it, width)).collect();
    if routine.has_pointer_form() {
        specifics.push(format!("{}_cptr", routine.specific(Module::Mpi, width)));
    }
    specifics.iter().flat_map(|it| symbols(routine, it)).collect()
}

/// The routines that take addresses, each of which is a jump to the library.
pub fn names(all: &[Routine], width: Width) -> String {
    let mut text = String::from("#include \"names.h\"\n");
    for routine in routines::offered(all, width).filter(Routine::has_entry) {
        let is_in_header = width.0 == 4 && routine.is_in(Module::Mpi) && routine.name != "Sizeof";
        let names = match routine.keeping {
            None => in_modules(routine, width),
            Some(_) if is_in_header => symbols(routine, &format!("_{}", routine.name)),
            Some(_) => continue,
        };
        let labels: String = names.iter().map(|it| format!("LABEL({it}) ")).collect();
        text += &format!("JUMP({labels}, {});\n", routine.entry(width));
    }
    text
}

/// The routines that take descriptors.
pub fn sections(all: &[Routine], width: Width) -> String {
    let mut text = String::from("#include \"sections.h\"\n");
    for routine in routines::offered(all, width).filter(|it| it.keeping.is_some()) {
        let mut dummies: Vec<_> =
            routine.dummies.iter().map(|it| (it.name, it.form == Form::Buffer)).collect();
        dummies.extend(routine.has_ierror.then_some(("ierror", false)));
        let list = |buffer: &dyn Fn(&str) -> String, prefix: &str| {
            let item = |&(name, is_buffer): &(&str, bool)| match is_buffer {
                true => buffer(name),
                false => format!("{prefix}{name}"),
            };
            dummies.iter().map(item).collect::<Vec<_>>().join(", ")
        };
        let parameters = list(&|it| format!("void *{it}"), "void *");
        let (dense, staged) =
            (list(&|it| format!("{it}_"), ""), list(&|it| format!("DESCRIBED({it})"), ""));
        let (entry, name) = (routine.entry(width), format!("with_{}", routine.name));
        text += &format!("void {entry}({parameters}), {entry}_staged({parameters});\n");
        text +=
            &format!("OUTLINE void {name}_section({parameters}) {{ {entry}_staged({staged}); }}\n");
        // Each branch is a jump, so that the stack shows the program's own line.
        let mut body = format!("{name}_section({});", list(&str::to_owned, ""));
        if routine.name != "Sizeof" {
            let find = if direct::has(routine, width) { "dense_inline" } else { "dense" };
            let buffers = dummies.iter().filter(|it| it.1).map(|it| it.0);
            let addresses: String =
                buffers.clone().map(|it| format!("void *{it}_ = {find}({it}); ")).collect();
            let tests: Vec<_> = buffers.map(|it| format!("{it}_ != NOT_DENSE")).collect();
            let tests = tests.join(" && ");
            body = format!("{addresses}if (USUALLY({tests})) {entry}({dense}); else {body}");
        }
        text += &format!("static void {name}({parameters}) {{ {body} }}\n");
        text.extend(in_modules(routine, width).iter().map(|it| format!("NAME({it}, {name});\n")));
    }
    text
}
