//! A call's arguments as text. Any address is safe here, and MPI is asked nothing.

use mpishim_mpi::{Constant, Role, peek_into};

use crate::call::Call;
use crate::checks::context::Context;
use crate::memory::peek;
use crate::mpi;
use crate::table::{Form, Parameter};

/// Such as "buf=0x7ffd3a40, count=1, datatype=MPI_INT".
pub fn describe(call: &Call) -> String {
    let argument = |it: &Parameter| {
        format!(
            "{}={}",
            it.name,
            value(call, it).unwrap_or_else(|| format!("{:#x}", call.word(it.position)))
        )
    };
    call.parameters().iter().map(argument).collect::<Vec<_>>().join(", ")
}

/// None where the argument's word says most.
fn value(call: &Call, parameter: &Parameter) -> Option<String> {
    let (word, mpi) = (call.word(parameter.position), mpi::known());
    let bits = |width| if call.is_fortran() { peek(word, width) } else { Some(word as u64) };
    let name = |role, value| Some(mpi?.table.constant(role, value)?.name().to_string());
    let named = |constant: Constant| {
        (mpi?.table.value(constant) == word as isize).then(|| constant.name().into())
    };
    match parameter.form {
        Form::Handle(_) | Form::HandleAt(_) => {
            let context = Context { call, mpi: mpi? };
            let (kind, value) = context.given(parameter)?;
            let predefined = context.native(kind, value).and_then(|it| name(kind, it.0 as isize));
            Some(predefined.unwrap_or_else(|| call.show_handle(value)))
        }
        Form::Int(role) => {
            let number = bits(4)? as i32;
            // These are sums of flags.
            let role = role.filter(|it| !matches!(it, Role::Amode | Role::Assertion));
            Some(role.and_then(|it| name(it, number as isize)).unwrap_or(number.to_string()))
        }
        Form::Long => Some((bits(8)? as i64).to_string()),
        _ if call.is_fortran() => None,
        Form::Status => named(Constant::STATUS_IGNORE).or((word == 0).then(|| "NULL".into())),
        _ if word == 0 => Some("NULL".into()),
        Form::Buffer(_) => named(Constant::IN_PLACE),
        Form::Text => text(word),
        _ => None,
    }
}

/// The start of a C string, quoted.
fn text(start: usize) -> Option<String> {
    const LONGEST: usize = 80;
    let byte = |index| {
        let mut byte = [0];
        peek_into(start.wrapping_add(index), &mut byte).then_some(byte[0])
    };
    byte(0)?;
    let bytes: Vec<_> = (0..LONGEST).map_while(|index| byte(index).filter(|&it| it != 0)).collect();
    Some(format!(
        "{:?}{}",
        String::from_utf8_lossy(&bytes),
        if bytes.len() == LONGEST { "..." } else { "" }
    ))
}
