//! Placeholder until the kernel sandboxes land.
use super::{confinement::Confinement, messages::Command, wire::Channel};
use std::{
    io,
    os::fd::{AsFd, BorrowedFd, OwnedFd},
};

pub struct Supervisor<'a>(&'a Confinement);
impl<'a> Supervisor<'a> {
    pub fn new(
        it: &'a Confinement,
        _: &Command,
        _: OwnedFd,
        _: &[OwnedFd; 3],
        _: Option<Channel>,
    ) -> io::Result<Self> {
        Ok(Self(it))
    }
    pub fn answer_one(&mut self) {
        match *self.0 {}
    }
    pub fn tidy(&mut self) {
        match *self.0 {}
    }
    pub fn denials(self) -> Vec<String> {
        match *self.0 {}
    }
}
impl AsFd for Supervisor<'_> {
    fn as_fd(&self) -> BorrowedFd<'_> {
        match *self.0 {}
    }
}
