//! OpenAI Responses streams: see [`belay_fuzz::wire::check`].
//! Words from: src/provider/responses.rs src/provider/fault.rs src/provider/stream.rs
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| belay_fuzz::wire::check("openai", data));
