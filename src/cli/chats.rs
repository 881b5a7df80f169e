//! `belay chats`.
