//! Messages between belay and the sandbox's own processes. No command holds either end.

use std::ffi::OsString;
use std::io::{self, Read};
use std::net::Shutdown;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::os::unix::net::UnixStream;
use std::path::PathBuf;

use crate::sys::confine::socket;

pub struct Channel(UnixStream);

impl Channel {
    pub fn pair() -> io::Result<(Self, Self)> {
        UnixStream::pair().map(|(one, other)| (Self(one), Self(other)))
    }

    pub fn send(&self, message: &impl Wire, mut fds: &[BorrowedFd]) -> io::Result<()> {
        let mut bytes = vec![0; 8];
        message.put(&mut bytes);
        let length = bytes.len() as u64 - 8;
        bytes[..8].copy_from_slice(&length.to_ne_bytes());
        let mut rest = bytes.as_slice();
        while !rest.is_empty() {
            rest = &rest[socket::send(self.as_fd(), rest, fds)?..];
            fds = &[];
        }
        Ok(())
    }

    pub fn receive<T: Wire>(&self) -> io::Result<(T, Vec<OwnedFd>)> {
        let mut length = [0; 8];
        let (8, fds) = socket::receive(self.as_fd(), &mut length)? else {
            return Err(io::Error::other("the sandbox has ended"));
        };
        let mut bytes = vec![0; u64::from_ne_bytes(length) as usize];
        (&self.0).read_exact(&mut bytes)?;
        Ok((T::take(&mut bytes.as_slice()).ok_or(io::ErrorKind::InvalidData)?, fds))
    }

    /// Sends the [`Outcome`] of a step, without its value.
    pub fn report<T>(&self, step: &io::Result<T>, fds: &[BorrowedFd]) -> io::Result<()> {
        self.send(&step.as_ref().map(drop).map_err(ToString::to_string), fds)
    }

    /// Receives the [`Outcome`] of a step that the other end was asked to take.
    pub fn outcome<T: Wire>(&self) -> io::Result<T> {
        self.receive::<Outcome<T>>()?.0.map_err(io::Error::other)
    }

    /// Tells the other end to finish. It can still answer.
    pub fn hang_up(&self) {
        let _ = self.0.shutdown(Shutdown::Write);
    }
}

impl From<OwnedFd> for Channel {
    fn from(fd: OwnedFd) -> Self {
        Self(fd.into())
    }
}

impl From<Channel> for OwnedFd {
    fn from(channel: Channel) -> Self {
        channel.0.into()
    }
}

impl AsFd for Channel {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }
}

pub type Outcome<T> = Result<T, String>;

/// Both ends are the same program, so the encoding has no version and no names.
pub trait Wire: Sized {
    fn put(&self, out: &mut Vec<u8>);
    fn take(input: &mut &[u8]) -> Option<Self>;
}

/// Defines a struct that can be sent, field by field.
macro_rules! message {
    ($(#[$doc:meta])* $name:ident { $($(#[$about:meta])* $field:ident: $type:ty,)* }) => {
        $(#[$doc])*
        pub struct $name { $($(#[$about])* pub $field: $type,)* }

        impl $crate::sandbox::wire::Wire for $name {
            fn put(&self, out: &mut Vec<u8>) {
                $(self.$field.put(out);)*
            }

            fn take(input: &mut &[u8]) -> Option<Self> {
                Some(Self { $($field: <$type as $crate::sandbox::wire::Wire>::take(input)?,)* })
            }
        }
    };
}
pub(super) use message;

/// Sends a type as the bytes that `$to` gives and `$from` reads.
macro_rules! as_bytes {
    ($($type:ty: |$value:ident| $to:expr, |$bytes:ident| $from:expr;)*) => {$(
        impl Wire for $type {
            fn put(&self, out: &mut Vec<u8>) {
                let $value = self;
                let bytes: &[u8] = $to;
                out.extend((bytes.len() as u32).to_ne_bytes());
                out.extend(bytes);
            }

            fn take(input: &mut &[u8]) -> Option<Self> {
                let length = u32::from_ne_bytes(input.split_off(..4)?.try_into().ok()?);
                let $bytes = input.split_off(..length as usize)?;
                $from
            }
        }
    )*};
}

as_bytes! {
    (): |_nothing| &[], |_bytes| Some(());
    bool: |flag| &[u8::from(*flag)], |bytes| Some(bytes == [1]);
    u16: |number| &number.to_ne_bytes(), |bytes| bytes.try_into().ok().map(u16::from_ne_bytes);
    u64: |number| &number.to_ne_bytes(), |bytes| bytes.try_into().ok().map(u64::from_ne_bytes);
    String: |text| text.as_bytes(), |bytes| String::from_utf8(bytes.into()).ok();
    OsString: |text| text.as_bytes(), |bytes| Some(OsString::from_vec(bytes.into()));
    PathBuf: |path| path.as_os_str().as_bytes(), |bytes| Some(OsString::from_vec(bytes.into()).into());
}

impl<T: Wire> Wire for Vec<T> {
    fn put(&self, out: &mut Vec<u8>) {
        (self.len() as u64).put(out);
        self.iter().for_each(|item| item.put(out));
    }

    fn take(input: &mut &[u8]) -> Option<Self> {
        (0..u64::take(input)?).map(|_| T::take(input)).collect()
    }
}

impl<A: Wire, B: Wire> Wire for (A, B) {
    fn put(&self, out: &mut Vec<u8>) {
        self.0.put(out);
        self.1.put(out);
    }

    fn take(input: &mut &[u8]) -> Option<Self> {
        Some((A::take(input)?, B::take(input)?))
    }
}

impl<T: Wire> Wire for Option<T> {
    fn put(&self, out: &mut Vec<u8>) {
        self.is_some().put(out);
        self.iter().for_each(|value| value.put(out));
    }

    fn take(input: &mut &[u8]) -> Option<Self> {
        if bool::take(input)? { T::take(input).map(Some) } else { Some(None) }
    }
}

impl<T: Wire> Wire for Outcome<T> {
    fn put(&self, out: &mut Vec<u8>) {
        self.is_ok().put(out);
        match self {
            Ok(value) => value.put(out),
            Err(reason) => reason.put(out),
        }
    }

    fn take(input: &mut &[u8]) -> Option<Self> {
        if bool::take(input)? { T::take(input).map(Ok) } else { String::take(input).map(Err) }
    }
}
