//! The community's file formats, one file each.

pub mod mine;
