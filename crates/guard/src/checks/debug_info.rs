//! The variables of a Fortran routine that was compiled with `-g` and for 8-byte integers.

use std::collections::BTreeMap;
use std::fs::File;
use std::os::fd::AsRawFd;
use std::path::Path;
use std::sync::Mutex;

use gimli::{AttributeValue, EndianSlice, LittleEndian, Operation, UnitRef};
use mpishim_mpi::lock;
use object::read::elf::ElfFile64;
use object::{Object as _, ObjectSection};

use crate::callers::stack;
use crate::loader::objects;

type Reader = EndianSlice<'static, LittleEndian>;
type Entry = gimli::DebuggingInformationEntry<Reader>;

/// As compilers list them in `DW_AT_producer`.
const FLAGS: [&str; 4] =
    ["-fdefault-integer-8", "-finteger-4-integer-8", "-integer-size 64", "-i8"];

/// The variables in memory that are visible at one call.
pub struct Scope {
    pub flag: &'static str,
    /// Each address, with the name if it has 8-byte integers.
    variables: Vec<(usize, Option<String>)>,
}

impl Scope {
    /// The name of the variable at an address, if every one there has 8-byte integers.
    pub fn wide_variable(&self, address: usize) -> Option<&str> {
        let mut there =
            self.variables.iter().filter(|it| it.0 == address).map(|it| it.1.as_deref());
        there.next()?.filter(|_| there.all(|it| it.is_some()))
    }
}

fn flag_in(text: &[u8]) -> Option<&'static str> {
    let is_word = |flag: &&str| {
        let ends_word = |at: usize| matches!(text.get(at + 1 + flag.len()), None | Some(0 | b' '));
        memchr::memmem::find_iter(text, &format!(" {flag}")).any(ends_word)
    };
    FLAGS.into_iter().find(is_word)
}

fn map(path: &Path) -> Option<&'static [u8]> {
    let file = File::open(path).ok()?;
    let (size, null) = (file.metadata().ok()?.len() as usize, std::ptr::null_mut());
    // SAFETY: the mapping is never removed, and a loaded object's file does not change.
    unsafe {
        let start = libc::mmap(null, size, libc::PROT_READ, libc::MAP_PRIVATE, file.as_raw_fd(), 0);
        (start != libc::MAP_FAILED).then(|| std::slice::from_raw_parts(start.cast(), size))
    }
}

/// A file's debug information, if any of its units has one of the flags. Others cost no more.
fn read(path: &Path) -> Option<addr2line::Context<Reader>> {
    let file = ElfFile64::<object::LittleEndian>::parse(map(path)?).ok()?;
    let section =
        |name| file.section_by_name(name).and_then(|it| it.data().ok()).unwrap_or_default();
    flag_in(section(".debug_str"))?;
    let dwarf = gimli::Dwarf::load(|id| Ok::<_, ()>(Reader::new(section(id.name()), LittleEndian)));
    addr2line::Context::from_dwarf(dwarf.ok()?).ok()
}

/// The scope of the call that returns to `caller`, if its file was compiled with one of the flags.
pub fn scope_with_wide_integers(caller: usize) -> Option<Scope> {
    static FILES: Mutex<BTreeMap<usize, Option<addr2line::Context<Reader>>>> =
        Mutex::new(BTreeMap::new());
    let object = objects::at(caller)?;
    lock(&FILES).entry(object.base()).or_insert_with(|| read(&object.path())).as_ref()?;
    // The unwinder calls the loader, so it runs outside the lock.
    let frame = stack::frame_address(caller);
    let (files, place) = (lock(&FILES), (caller - 1 - object.base()) as u64);
    let unit = files[&object.base()].as_ref()?.find_dwarf_and_unit(place).skip_all_loads()?;
    let mut entries = unit.entries();
    let producer = entries.next_dfs().ok()??.attr_value(gimli::DW_AT_producer)?;
    let flag = flag_in(unit.attr_string(producer).ok()?.slice())?;
    let (mut variables, mut frame_base) = (Vec::new(), None);
    // For each depth, whether the entries there are visible at the call.
    let mut is_visible = vec![true; 2];
    while let Ok(Some(entry)) = entries.next_dfs() {
        is_visible.truncate(entry.depth() as usize + 1);
        let is_here = *is_visible.last()?;
        let holds_call = holds(unit, entry, place);
        is_visible.push(holds_call || is_here && entry.tag() == gimli::DW_TAG_module);
        if holds_call && entry.tag() == gimli::DW_TAG_subprogram {
            let is_usual =
                operation(unit, entry, gimli::DW_AT_frame_base) == Some(Operation::CallFrameCFA);
            frame_base = frame.filter(|_| is_usual);
        }
        if is_here && entry.tag() == gimli::DW_TAG_variable {
            let address = match operation(unit, entry, gimli::DW_AT_location) {
                Some(Operation::Address { address }) => Some(object.base() + address as usize),
                Some(Operation::FrameOffset { offset }) => {
                    frame_base.map(|it| it.wrapping_add(offset as usize))
                }
                _ => None,
            };
            variables.extend(address.map(|it| (it, name_if_wide(unit, entry))));
        }
    }
    Some(Scope { flag, variables })
}

/// Whether it is a routine or a block with code at this place.
fn holds(unit: UnitRef<Reader>, entry: &Entry, place: u64) -> bool {
    let Ok(mut ranges) = unit.die_ranges(entry) else { return false };
    std::iter::from_fn(|| ranges.next().ok()?).any(|it| (it.begin..it.end).contains(&place))
}

/// An attribute's expression, if that is one operation.
fn operation(unit: UnitRef<Reader>, entry: &Entry, name: gimli::DwAt) -> Option<Operation<Reader>> {
    let mut operations = entry.attr(name)?.exprloc_value()?.operations(unit.encoding());
    operations.next().ok()?.filter(|_| matches!(operations.next(), Ok(None)))
}

/// A variable's name, if it is an integer of 8 bytes or an array of those.
fn name_if_wide(unit: UnitRef<Reader>, variable: &Entry) -> Option<String> {
    let follow = |entry: &Entry, name| match entry.attr_value(name)? {
        AttributeValue::UnitRef(offset) => unit.entry(offset).ok(),
        _ => None,
    };
    let inlined = follow(variable, gimli::DW_AT_abstract_origin);
    let variable = inlined.as_ref().unwrap_or(variable);
    let types = std::iter::successors(follow(variable, gimli::DW_AT_type), |it| {
        follow(it, gimli::DW_AT_type)
    });
    let is_wrapper =
        |it: &Entry| matches!(it.tag(), gimli::DW_TAG_array_type | gimli::DW_TAG_const_type);
    let element = types.take(4).find(|it| !is_wrapper(it))?;
    let is_wide = element.attr_value(gimli::DW_AT_encoding)?
        == AttributeValue::Encoding(gimli::DW_ATE_signed)
        && element.attr(gimli::DW_AT_byte_size)?.udata_value()? == 8;
    let name = unit.attr_string(variable.attr_value(gimli::DW_AT_name)?).ok()?;
    is_wide.then(|| name.to_string_lossy().into())
}
