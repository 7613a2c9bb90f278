//! Brings every rank's MPI and problems to the first rank, and compares them.

use std::collections::{BTreeMap, BTreeSet};

use super::node::{Node, record, text};
use crate::constants::*;
use crate::error::{Error, Result, fail};
use crate::handle::{Handle, comm};
use crate::mpi::Mpi;
use crate::os;

/// The ranks that have something in common.
#[derive(Default)]
struct Group<'a> {
    ranks: Vec<usize>,
    hosts: BTreeSet<&'a str>,
}

impl<'a> Group<'a> {
    fn add(&mut self, rank: usize, host: &'a str) {
        self.ranks.push(rank);
        self.hosts.insert(host);
    }
}

impl std::fmt::Display for Group<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let some = |noun: &str, all: Vec<String>| match all.len() {
            1 => format!("{noun} {}", all[0]),
            ..=4 => format!("{noun}s {}", all.join(" ")),
            length => format!("{noun}s {} and {} more", all[..4].join(" "), length - 4),
        };
        let hosts = some("host", self.hosts.iter().map(ToString::to_string).collect());
        let ranks = some("rank", self.ranks.iter().map(ToString::to_string).collect());
        write!(formatter, "on {hosts}, {ranks}")
    }
}

/// Every rank's text, on the first rank.
fn gather(mpi: &Mpi, own: &str) -> Result<Vec<String>> {
    let [world, int, byte] =
        [MPISHIM_COMM_WORLD, MPISHIM_INT, MPISHIM_BYTE].map(|it| mpi.constant(it));
    let handle = Handle::predefined(MPISHIM_COMM_WORLD)?;
    let size = if comm::rank(handle)? == 0 { comm::size(handle)? } else { 0 };
    let (mut length, mut lengths) = (own.len() as i32, vec![0; size as usize]);
    // SAFETY: the first rank has room for an int from each.
    unsafe {
        mpi.MPI_Gather(
            (&raw mut length).cast(),
            1,
            int,
            lengths.as_mut_ptr().cast(),
            1,
            int,
            0,
            world,
        )?
    };
    let (mut offsets, mut total) = (Vec::new(), 0_i32);
    for &length in &lengths {
        offsets.push(total);
        let Some(sum) = total.checked_add(length).filter(|_| length >= 0) else {
            return fail!(MPISHIM_ERR_RANGE, "the ranks' reports are too long to compare");
        };
        total = sum;
    }
    let mut all = vec![0_u8; total as usize];
    let (from, to) = (own.as_ptr().cast_mut().cast(), all.as_mut_ptr().cast());
    // SAFETY: the first rank has room for the lengths that it was told.
    unsafe {
        mpi.MPI_Gatherv(from, length, byte, to, lengths.as_ptr(), offsets.as_ptr(), byte, 0, world)?
    };
    let part =
        |(&at, &length)| String::from_utf8_lossy(&all[at as usize..][..length as usize]).into();
    Ok(offsets.iter().zip(&lengths).map(part).collect())
}

/// The hosts grouped by their MPI, and the problems of the whole job. A rank's report is its host,
/// its MPI's vendor, version and path, and a code and a message for each problem.
fn merge(reports: &[String]) -> (Node, Vec<Error>) {
    let mut mpis: BTreeMap<[&str; 3], Group> = BTreeMap::new();
    let mut problems: BTreeMap<(&str, &str), Group> = BTreeMap::new();
    for (rank, report) in reports.iter().enumerate() {
        let mut fields = report.split('\0');
        let [host, mpi @ ..] = [(); 4].map(|()| fields.next().unwrap_or_default());
        mpis.entry(mpi).or_default().add(rank, host);
        while let Some(problem) = fields.next().zip(fields.next()) {
            problems.entry(problem).or_default().add(rank, host);
        }
    }
    let locate = |((code, message), group): ((&str, &str), Group)| {
        let error =
            Error::new(code.parse().unwrap_or(MPISHIM_ERR_INTERNAL), format_args!("{message}"));
        if group.ranks.len() == reports.len() { error } else { error.within(group) }
    };
    let mut problems: Vec<_> = problems.into_iter().map(locate).collect();
    let mut mpis: Vec<_> = mpis.into_iter().collect();
    mpis.sort_by_key(|(_, group)| group.ranks[0]);
    // One release may be installed under several paths.
    if mpis.iter().any(|(mpi, _)| mpi[..2] != mpis[0].0[..2]) {
        let describe = |([vendor, version, path], group): &([&str; 3], Group)| {
            format!("{vendor} {version} ({path}) {group}")
        };
        let all = mpis.iter().map(describe).collect::<Vec<_>>().join("; and ");
        problems.push(Error::new(
            MPISHIM_ERR_MISMATCH,
            format_args!(
                "the ranks have different MPIs: {all}. Install or load one release on every host"
            ),
        ));
    }
    let describe = |([vendor, version, path], group): ([&str; 3], Group)| {
        record([
            ("names", Node::Names(group.hosts.iter().map(ToString::to_string).collect())),
            ("ranks", Node::Number(group.ranks.len() as i64)),
            (
                "mpi",
                record([
                    ("vendor", text(vendor)),
                    ("version", text(version)),
                    ("path", text(path)),
                ]),
            ),
        ])
    };
    (Node::List(mpis.into_iter().map(describe).collect()), problems)
}

/// A collective call. The first rank gets the hosts and everyone's problems; each other rank gets
/// some problem if there is any.
pub(super) fn compare(mpi: &Mpi, own: &[Error]) -> Result<(Node, Vec<Error>)> {
    let identity = [&mpi.identity.vendor, &mpi.identity.version, &mpi.identity.path];
    let mut fields = vec![os::host_name()];
    fields.extend(identity.map(|it| it.to_string_lossy().into_owned()));
    fields.extend(own.iter().flat_map(|error| [error.code().to_string(), error.to_string()]));
    let (hosts, mut problems) = merge(&gather(mpi, &fields.join("\0"))?);
    let mut code = problems.first().map_or(MPISHIM_OK, Error::code);
    let [world, int] = [MPISHIM_COMM_WORLD, MPISHIM_INT].map(|it| mpi.constant(it));
    // SAFETY: the buffer is an int.
    unsafe { mpi.MPI_Bcast((&raw mut code).cast(), 1, int, 0, world)? };
    if code != MPISHIM_OK && problems.is_empty() {
        problems.push(Error::new(code, format_args!("the first rank reports a problem")));
    }
    Ok((hosts, problems))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_job_gives_a_short_report() {
        let report = |rank: usize| {
            let version = if rank / 4 == 77 { "4.2" } else { "4.3" };
            let lack = if rank >= 400 { "\x009\0no libsolver.so" } else { "" };
            format!("n{:03}\0MPICH\0{version}\0/lib\x009\0common{lack}", rank / 4)
        };
        let (_, problems) = merge(&(0..1000).map(report).collect::<Vec<_>>());
        let [common, lack, versions] = &problems[..] else { panic!("{problems:?}") };
        assert_eq!(common.message(), "common");
        let place = "on hosts n100 n101 n102 n103 and 146 more, ranks 400 401 402 403 and 596 more";
        assert_eq!(lack.message(), format!("{place}: no libsolver.so"));
        assert!(
            versions.message().contains("MPICH 4.2 (/lib) on host n077, ranks 308 309 310 311.")
        );
    }
}
