//! The fast paths, as calls of the methods in `src/direct.rs`.

use mpishim_mpi::{Direction, Parameter};

use crate::entries::claim;
use crate::routines::{Dummy, Form, Routine, Width};

/// The routines that programs call in loops. For each, the portable library's face does no more than
/// translate the arguments, so that a fast path may pass it by. None gives a constant handle but null.
const ROUTINES: &str = "
    Send Bsend Rsend Ssend Recv Sendrecv Sendrecv_replace Isend Issend Irecv Probe Iprobe Get_count
    Start Startall Test Testall Testany Wait Waitall Waitany
    Barrier Bcast Gather Gatherv Scatter Scatterv Allgather Allgatherv Alltoall Alltoallv
    Reduce Allreduce Scan Exscan Ibarrier Ibcast Ireduce Iallreduce
    Put Get Accumulate Win_fence Win_flush Win_lock Win_unlock
    Comm_rank Comm_size Comm_get_attr Cart_coords Cart_rank Cart_shift Comm_dup Comm_free
    Pack Pack_size Unpack Type_size Type_get_extent Type_contiguous Type_vector Type_commit Type_free
    Info_create Info_set Info_free";

pub fn has(routine: &Routine, width: Width) -> bool {
    width.0 == 4 && ROUTINES.split_whitespace().any(|it| it == routine.name)
}

/// Whether the handle's object may not live long enough to have its integer cached.
fn is_passing(dummy: &Dummy) -> bool {
    matches!(dummy.form, Form::Handle(kind) if kind == "Info" || dummy.c.is_written())
}

/// What a fast path does for one argument: before the call, in it, and after it.
fn steps(routine: &Routine, dummy: &Dummy) -> [String; 3] {
    let (name, c, is_array) = (dummy.c.name, dummy.c, !dummy.shape.is_empty());
    let own = format!("{name}_");
    let given = |value: String| [format!("let {own} = {value};"), own.clone(), String::new()];
    let in_place = |after: String| [String::new(), format!("{name}.address().cast()"), after];
    let code = |role| given(format!("host.code(Role::{role}, {name}.get())?"));
    let written = |start: String, after| {
        [format!("let mut {own} = {start};"), format!("(&raw mut {own}).cast()"), after]
    };
    match (dummy.form, c.role) {
        (Form::Handle("Request"), _) if is_array => [
            format!(
                "let mut lists = [Many::new(), Many::new()]; \
                 let {own} = host.requests({name}, count_, &mut lists)?;"
            ),
            own.clone(),
            format!("host.give_requests({name}, count_, &mut lists);"),
        ],
        (Form::Handle(kind), _) if !is_array => {
            let method = if is_passing(dummy) { "passing_handle" } else { "handle" };
            let read = format!("host.{method}(Role::{kind}, {name}.get())?");
            if !c.is_written() {
                return given(read);
            }
            let mut after = format!("host.give_handle(Role::{kind}, {name}, before, &{own});");
            if c.direction == Direction::New && kind != "Request" {
                after = format!("if code == 0 {{ host.note_new(Role::{kind}, {own}); }} {after}");
            }
            let start = if c.is_read() { &read } else { "Raw(0)" };
            written(format!("{start}; let before = {own}"), after)
        }
        (Form::Status, _) if !c.is_written() => given(format!("host.private_fields({name})?")),
        (Form::Status, _) if !c.is_read() => {
            let (room, count) = match is_array {
                true => ("Many::new(); let room = room.pointer()", "count_"),
                false => ("std::mem::MaybeUninit::uninit(); let room = room.as_mut_ptr()", "1"),
            };
            let has_flag = routine.dummies.iter().any(|it| it.name == "flag");
            let is_written = if has_flag { "code != 0 || flag_ != 0" } else { "true" };
            [
                format!(
                    "let mut room = {room}; let {own} = host.statuses({name}, {count}, room)?;"
                ),
                own.clone(),
                format!("if {is_written} {{ host.give_statuses({name}, {count}, {own}); }}"),
            ]
        }
        (Form::Buffer, "buffer") => {
            let method = if routine.is_in_place(dummy) { "buffer_or_in_place" } else { "buffer" };
            given(format!("host.{method}({name})?"))
        }
        (Form::String, _) if !c.is_written() => {
            let copy =
                format!("let mut room = [0; 64]; let {own} = {name}.stripped_into(&mut room)?;");
            [copy, own.clone(), String::new()]
        }
        (Form::Logical, _) if !c.is_read() && !is_array => {
            written("i32::UNSET".into(), format!("{name}.give_logical({own});"))
        }
        (_, "index") => written("i32::UNSET".into(), format!("{name}.give_index({own});")),
        (_, "rank") if !c.is_read() && !is_array => {
            in_place(format!("if code == 0 {{ host.give_rank({name}); }}"))
        }
        (_, "rank") if !is_array => code("Rank"),
        (_, "tag") => code("Tag"),
        (_, "lock_type") => code("LockType"),
        (_, "assertion") => code("Assertion"),
        (Form::Integer | Form::Long, "int" | "count" | "displacement" | "elements")
        | (Form::Long, "aint" | "extent") => match is_array || c.is_written() {
            true => in_place(String::new()),
            false => given(format!("{name}.get()")),
        },
        _ => panic!("MPI_{} can have no fast path, for its {name}", routine.name),
    }
}

/// Statements that give the host's code, or `None` before they have called it.
fn statements(routine: &Routine) -> String {
    if routine.name == "Comm_get_attr" {
        return "host.attribute(comm.get(), comm_keyval.get(), attribute_val, flag)".into();
    }
    let any = |test: fn(&Dummy) -> bool| routine.dummies.iter().any(test);
    let conditions = [
        (any(|it| is_passing(it) && it.c.is_read()), "(IS_MPICH || host.is_running())"),
        (routine.name == "Info_create", "host.is_running()"),
        (any(|it| it.form == Form::Handle("Request") && it.c.is_read()), "host.keeps_nothing()"),
        (any(|it| it.name == "op") && !any(|it| it.name == "win"), "host.reduces(datatype.get())"),
        (claim(routine).is_some(), "!accesses::any()"),
    ];
    let needed = conditions.iter().filter(|it| it.0);
    let tests: String = needed.map(|it| format!("({}).then_some(())?;", it.1)).collect();
    let all: Vec<_> = routine.dummies.iter().map(|it| steps(routine, it)).collect();
    let [before, after] = [0, 2].map(|step| all.iter().map(|it| &*it[step]).collect::<String>());
    let arguments: String = all.iter().map(|it| format!("{}, ", it[1])).collect();
    let call = format!("unsafe {{ (host.calls().{})({arguments}) }}", routine.name);
    format!("{tests}{before}\nlet code = {call};\n{after} Some(code)")
}

/// An entry's body that tries the fast path, and then the `general` one. `texts` makes its strings.
/// MPICH's family comes first, as its own bindings do the least.
pub fn before(
    routine: &Routine,
    parameters: &str,
    texts: &str,
    owner: &str,
    general: &str,
) -> String {
    let names = parameters.split_terminator(", ").filter_map(|it| Some(it.split_once(':')?.0));
    let names = names.collect::<Vec<_>>().join(", ");
    let lasting = |it: &Dummy| match (it.form, it.c) {
        (Form::Handle(kind), Parameter { name, .. }) if !is_passing(it) => {
            format!("(Role::{kind}, {name}), ")
        }
        _ => String::new(),
    };
    let handles: String = routine.dummies.iter().map(lasting).collect();
    let (name, statements) = (&routine.name, statements(routine));
    let attempt = format!(
        "let Some(code) = fast(host, {names}) else {{ return general({names}) }};\n\
         direct::finish(code, c\"MPI_{name}\", {owner}, ierror)"
    );
    format!(
        "#[inline(always)]
fn fast<const IS_MPICH: bool>(host: Host<IS_MPICH>, {parameters}) -> Option<i32> {{
{texts}{statements}
}}
#[cold]
#[inline(never)]
extern \"C-unwind\" fn general({parameters}) {{ direct::prepare(&[{handles}]); {general} }}
#[inline(never)]
extern \"C-unwind\" fn on_open_mpi({parameters}) {{
let Some(host) = Host::<false>::get() else {{ return general({names}) }};
{attempt}
}}
let Some(host) = Host::<true>::get() else {{ return on_open_mpi({names}) }};
{attempt}"
    )
}
