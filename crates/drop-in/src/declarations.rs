//! Rust's declarations of a face's functions, for the libraries that give Fortran its routines.

use mpishim_mpi::{FUNCTIONS, Function, Parameter};

fn c_type(parameter: &Parameter) -> String {
    match parameter.native {
        "Data" => "*mut c_void".into(),
        "*mut Status" => "*mut i32".into(),
        native => native.replace("Raw", "Handle"),
    }
}

/// Each function under its own name, and with `P` before it for our own questions. Its symbol has
/// the face's prefix, and a suffix.
pub fn declarations(face: &str, suffix: fn(&Function) -> &str) -> String {
    let mut text = String::from("unsafe extern \"C-unwind\" {\n");
    for function in FUNCTIONS {
        let (name, result) = (function.name, c_type(&function.result));
        let given = function.parameters.iter().filter(|it| it.role != "variadic");
        let types: Vec<_> = given.map(|it| format!("_: {}", c_type(it))).collect();
        let types = types.join(", ");
        for prefix in ["MPI", "PMPI"] {
            text += &format!("#[link_name = \"{face}{prefix}_{name}{}\"]\n", suffix(function));
            text += &format!("pub fn {prefix}_{name}({types}) -> {result};\n");
        }
    }
    text + "}\n"
}
