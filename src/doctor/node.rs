//! The doctor's findings as a tree, and the tree as text or JSON.

use std::fmt::Write;

use crate::mpi::Identity;

/// A finding. Both formats are rendered from one tree, so that they cannot disagree.
#[derive(Clone, Default)]
pub(super) enum Node {
    #[default]
    Absent,
    Flag(bool),
    Number(i64),
    Text(String),
    /// A list of words, which text keeps on one line.
    Names(Vec<String>),
    List(Vec<Node>),
    Record(Vec<(String, Node)>),
}

pub(super) fn text(value: impl ToString) -> Node {
    Node::Text(value.to_string())
}

pub(super) fn record<const N: usize>(fields: [(&str, Node); N]) -> Node {
    Node::Record(fields.into_iter().map(|(key, value)| (key.into(), value)).collect())
}

impl Node {
    pub(super) fn json(&self) -> String {
        let join = |items: Vec<String>| items.join(", ");
        match self {
            Self::Absent => "null".into(),
            Self::Flag(flag) => flag.to_string(),
            Self::Number(number) => number.to_string(),
            Self::Text(string) => {
                let escape = |it: char| match it {
                    '"' | '\\' | ..' ' => format!("\\u{:04x}", it as u32),
                    _ => it.into(),
                };
                format!("\"{}\"", string.chars().map(escape).collect::<String>())
            }
            Self::Names(names) => Self::List(names.iter().map(text).collect()).json(),
            Self::List(items) => format!("[{}]", join(items.iter().map(Self::json).collect())),
            Self::Record(fields) => {
                let field = |(key, value): &(String, Node)| format!("\"{key}\": {}", value.json());
                format!("{{{}}}", join(fields.iter().map(field).collect()))
            }
        }
    }

    /// The node as it follows its key, with nested lines indented.
    pub(super) fn plain(&self, indent: usize) -> String {
        let is_small = |fields: &[(String, Node)]| {
            indent > 2 && fields.iter().all(|it| matches!(it.1, Self::Number(_)))
        };
        let mut out = String::new();
        let _ = match self {
            Self::Absent => write!(out, " none"),
            Self::List(items) if items.is_empty() => write!(out, " none"),
            Self::Flag(flag) => write!(out, " {}", if *flag { "yes" } else { "no" }),
            Self::Number(number) => write!(out, " {number}"),
            Self::Text(string) => write!(out, " {string}"),
            Self::Names(names) => write!(out, " {}", names.join(" ")),
            Self::List(items) => items.iter().try_for_each(|item| {
                write!(out, "\n{:indent$}- {}", "", item.plain(indent + 2).trim_start())
            }),
            Self::Record(fields) if is_small(fields) => {
                let items: Vec<_> =
                    fields.iter().map(|(key, value)| format!(" {key}{}", value.plain(0))).collect();
                write!(out, "{}", items.join(","))
            }
            Self::Record(fields) => fields.iter().try_for_each(|(key, value)| {
                write!(out, "\n{:indent$}{}:{}", "", key.replace('_', " "), value.plain(indent + 2))
            }),
        };
        out
    }
}

pub(super) fn identity_fields(identity: &Identity) -> Vec<(String, Node)> {
    let fields =
        [("vendor", &identity.vendor), ("version", &identity.version), ("path", &identity.path)];
    fields.iter().map(|(key, value)| (key.to_string(), text(value.to_string_lossy()))).collect()
}
