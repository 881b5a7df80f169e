//! Placeholder until the kernel sandboxes land: they refuse to open.
#![allow(dead_code)]
use super::messages::{Command, Guard, Plan};
use super::wire::Channel;
use std::{io, os::fd::OwnedFd, path::PathBuf, rc::Rc};

pub enum Confinement {}
pub enum Reach {}
impl Reach {
    pub fn exposes(&self, _: &Guard) -> bool {
        match *self {}
    }
}
impl Confinement {
    pub fn set_up(_: Plan, _: &Channel) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }
    pub fn temp(&self) -> PathBuf {
        match *self {}
    }
    pub fn reach(&self) -> Option<Rc<Reach>> {
        match *self {}
    }
    pub fn set_guard(&mut self, _: &Guard) {
        match *self {}
    }
    pub fn prepare_for(&mut self, _: &Command) -> io::Result<()> {
        match *self {}
    }
    pub fn enter(&self, _: &Command) -> io::Result<OwnedFd> {
        match *self {}
    }
    pub fn passes_trial(&self) -> bool {
        match *self {}
    }
}
