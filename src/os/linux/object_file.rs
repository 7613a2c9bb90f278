//! What the file of a program or shared library says, learnt without loading it.

use std::fs::File;
use std::path::Path;

use elf::ElfStream;
use elf::abi::*;
use elf::endian::LittleEndian;

use crate::os::Symbol;

/// An ELF file. A part that is missing or damaged reads as empty.
pub(crate) struct ObjectFile(ElfStream<LittleEndian, File>);

impl ObjectFile {
    /// The file at this path; "" is the executable.
    pub(crate) fn open(path: &str) -> Option<Self> {
        let path = Path::new(if path.is_empty() { "/proc/self/exe" } else { path });
        // Opening a pipe would wait.
        let file = path.is_file().then(|| File::open(path).ok())??;
        ElfStream::open_stream(file).ok().map(Self)
    }

    /// Whether it is a program. Some libraries can be run too, but they have a soname.
    pub(crate) fn is_program(&mut self) -> bool {
        let can_run = self.0.segments().iter().any(|it| it.p_type == PT_INTERP);
        self.0.ehdr.e_type == ET_EXEC
            || self.tagged(DT_FLAGS_1).iter().any(|flags| flags & DF_1_PIE as u64 != 0)
            || can_run && self.soname().is_none()
    }

    pub(crate) fn soname(&mut self) -> Option<String> {
        self.tagged_names(DT_SONAME).pop()
    }

    /// The libraries that it names as its dependencies.
    pub(crate) fn needed(&mut self) -> Vec<String> {
        self.tagged_names(DT_NEEDED)
    }

    fn tagged(&mut self, tag: i64) -> Vec<u64> {
        let entries = self.0.dynamic().ok().flatten().into_iter().flatten();
        entries.filter(|it| it.d_tag == tag).map(|it| it.d_val()).collect()
    }

    fn tagged_names(&mut self, tag: i64) -> Vec<String> {
        let offsets = self.tagged(tag);
        let Ok(Some((_, names))) = self.0.dynamic_symbol_table() else { return Vec::new() };
        offsets.iter().filter_map(|&at| Some(names.get(at as usize).ok()?.into())).collect()
    }

    /// The dynamic symbols whose names are wanted.
    pub(crate) fn symbols(&mut self, wanted: impl Fn(&str) -> bool) -> Vec<Symbol> {
        let Ok(Some((table, names))) = self.0.dynamic_symbol_table() else { return Vec::new() };
        let read = |symbol: elf::symbol::Symbol| {
            let name = names.get(symbol.st_name as usize).ok().filter(|name| wanted(name))?;
            let offset = (!symbol.is_undefined()).then_some(symbol.st_value as usize);
            Some(Symbol { name: name.into(), offset })
        };
        table.iter().filter_map(read).collect()
    }

    /// Whether it holds this function, exported or not. A stripped file does not tell.
    pub(crate) fn holds(&mut self, name: &str) -> bool {
        let Ok(Some((table, names))) = self.0.symbol_table() else { return false };
        let mut defined = table.iter().filter(|it| !it.is_undefined());
        defined.any(|it| names.get(it.st_name as usize).is_ok_and(|it| it == name))
    }

    /// The wanted symbols that it leaves to the loader, each with the offset of the word that gets
    /// the symbol's address.
    pub(crate) fn references(&mut self, wanted: impl Fn(&str) -> bool) -> Vec<(String, usize)> {
        let mut relocations = Vec::new();
        for section in self.0.section_headers().clone() {
            relocations.extend(self.0.section_data_as_relas(&section).into_iter().flatten());
        }
        let Ok(Some((table, names))) = self.0.dynamic_symbol_table() else { return Vec::new() };
        let read = |relocation: elf::relocation::Rela| {
            let name =
                names.get(table.get(relocation.r_sym as usize).ok()?.st_name as usize).ok()?;
            wanted(name).then(|| (name.into(), relocation.r_offset as usize))
        };
        relocations.into_iter().filter_map(read).collect()
    }

    /// Whether its constants hold this text, in either case.
    pub(crate) fn mentions(&mut self, text: &str) -> bool {
        let section = self.0.section_header_by_name(".rodata").ok().flatten().copied();
        let data = section.and_then(|section| self.0.section_data(&section).ok());
        let is_text = |bytes: &[u8]| bytes.eq_ignore_ascii_case(text.as_bytes());
        data.is_some_and(|(bytes, _)| bytes.windows(text.len()).any(is_text))
    }
}
