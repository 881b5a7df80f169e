//! What servers send and accept besides the plainest form of each format.

use belay::provider::{Stop, Usage};

use crate::harness::{CHAT, Rig, calls, decode, decode_pieces, events, parse};
use crate::support::scratch::KEY;
use crate::support::{Step, assert_contains};

/// Each line is the `tool_calls` of one chunk.
fn chat_calls(fragments: &[&str]) -> belay::provider::Reply {
    let chunk = |it| format!(r#"{{"choices":[{{"delta":{{"tool_calls":[{it}]}}}}]}}"#) + "\n";
    let stream: String = fragments.iter().map(chunk).collect();
    decode(CHAT, &(stream + r#"{"choices":[{"finish_reason":"stop"}]}"#))
}

#[test]
fn call_fragments_are_grouped_however_the_server_labels_them() {
    let interleaved = [
        r#"{"index":0,"id":"a","function":{"name":"one","arguments":"{\"x\""}}"#,
        r#"{"index":1,"id":"b","function":{"name":"two"}}"#,
        r#"{"index":0,"function":{"arguments":":1}"}}"#,
    ];
    let all_index_zero = [
        r#"{"index":0,"id":"a","function":{"name":"one","arguments":"{\"x\":1}"}}"#,
        r#"{"index":0,"id":"b","function":{"name":"two","arguments":"{}"}}"#,
    ];
    let unlabelled = [
        r#"{"id":"","function":{"name":"one","arguments":{"x":1}}}"#,
        r#"{"id":"","function":{"name":"two","arguments":"{}"}}"#,
    ];
    let labels_repeated = [
        r#"{"index":0,"id":"a","function":{"name":"one","arguments":"{\"x\""}}"#,
        r#"{"index":0,"id":"a","function":{"name":"one","arguments":":1}"}}"#,
        r#"{"index":1,"id":"a","function":{"name":"two","arguments":"{"}}"#,
        r#"{"id":null,"function":{"name":null,"arguments":"}"}}"#,
    ];
    for fragments in [&interleaved[..], &all_index_zero, &unlabelled, &labels_repeated] {
        let reply = chat_calls(fragments);
        assert_eq!(calls(&reply), [("one", r#"{"x":1}"#), ("two", "{}")], "{fragments:?}");
        assert!(!reply.calls[0].id.is_empty() && reply.calls[0].id != reply.calls[1].id);
    }
}

#[test]
fn arguments_that_are_not_an_object_may_not_run() {
    for arguments in [r#""[1]""#, r#""{\"a\":1}{""#, "7"] {
        let reply =
            chat_calls(&[&format!(r#"{{"function":{{"name":"x","arguments":{arguments}}}}}"#)]);
        assert_contains(&reply.arguments(&reply.calls[0]).unwrap_err(), "was not run");
    }
}

#[test]
fn whole_calls_may_not_run_after_an_unclean_ending() {
    let chat = r#"{"choices":[{"delta":{"tool_calls":[{"function":{"name":"x"}}]},"finish_reason":"WHY"}]}"#;
    let responses = r#"{"type":"response.incomplete","response":{"incomplete_details":{"reason":"WHY"},"output":[{"type":"function_call","name":"x"}]}}"#;
    let anthropic = r#"
        {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"a","name":"x"}}
        {"type":"message_delta","delta":{"stop_reason":"WHY"}}"#;
    for (provider, stream, reason, stop) in [
        (CHAT, chat, "length", Stop::CutOff),
        (CHAT, chat, "content_filter", Stop::Blocked),
        ("openai", responses, "max_output_tokens", Stop::CutOff),
        ("openai", responses, "something_new", Stop::CutOff),
        ("openai", responses, "content_filter", Stop::Blocked),
        ("anthropic", anthropic, "model_context_window_exceeded", Stop::CutOff),
        ("anthropic", anthropic, "refusal", Stop::Blocked),
    ] {
        let reply = decode(provider, &stream.replace("WHY", reason));
        assert_eq!((reply.stop, calls(&reply)), (stop, vec![("x", "{}")]), "{reason}");
        assert!(reply.arguments(&reply.calls[0]).is_err(), "{reason}");
    }
    for (provider, stream, reason) in [
        (CHAT, chat, "error"),
        (CHAT, chat, "insufficient_system_resource"),
        ("anthropic", anthropic, "schema_enforcement_failed"),
    ] {
        let stream = events(&stream.replace("WHY", reason));
        assert!(decode_pieces(provider, &[stream.as_bytes()]).is_err(), "{reason}");
    }
}

#[test]
fn chat_text_and_usage_are_found_in_every_shape() {
    let reply = decode(
        CHAT,
        r#"{"choices":[],"prompt_filter_results":[]}
        {"choices":[{"content_filter_results":{}}],"error":null}
        {"choices":[{"delta":{"content":[{"type":"thinking","thinking":[{"text":"hm"}]},{"type":"text","text":"a"}]}}]}
        {"choices":[{"delta":{"content":null,"refusal":"b","tool_calls":null},"finish_reason":""}],"usage":null}
        {"choices":[{"delta":{},"finish_reason":"stop"}],"x_groq":{"usage":{"prompt_tokens":9,"completion_tokens":2,"prompt_cache_hit_tokens":4,"cost":0.25}}}"#,
    );
    assert_eq!(reply.text, "ab");
    assert_eq!(
        reply.usage,
        Usage { input: 9, output: 2, cache_read: 4, cache_write: 0, cost: Some(0.25) }
    );
}

#[test]
fn anthropic_counts_are_totals_and_input_includes_the_cache() {
    let reply = decode(
        "anthropic",
        r#"{"type":"message_start","message":{"usage":{"input_tokens":1,"cache_read_input_tokens":20,"cache_creation_input_tokens":300,"output_tokens":1}}}
        {"type":"ping"}
        {"type":"message_delta","delta":{},"usage":{"output_tokens":5}}
        {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":null,"output_tokens":7}}"#,
    );
    assert_eq!(
        reply.usage,
        Usage { input: 321, output: 7, cache_read: 20, cache_write: 300, cost: None }
    );
}

#[test]
fn each_message_of_a_response_is_shown_once() {
    let reply = decode(
        "openai",
        r#"{"type":"response.output_text.delta","delta":"First."}
        {"type":"response.output_item.done","item":{"type":"message","content":[{"text":"First."}]}}
        {"type":"response.completed","response":{"output":[{"type":"message"},{"type":"message","content":[{"text":"Second."}]}]}}"#,
    );
    assert_eq!(reply.text, "First.\n\nSecond.");
}

#[test]
fn a_server_that_does_not_stream_or_count_still_works() {
    let body = "{\n\"choices\": [{\"message\": {\"content\": \"twelve bytes\"}, \"finish_reason\": \"stop\"}]\n}";
    let mut rig = Rig::new(CHAT, [Step::status(200, &[], body)]);
    let reply = rig.reply();
    assert_eq!(
        (&*reply.text, &*rig.seen.text, reply.usage.output),
        ("twelve bytes", "twelve bytes", 3)
    );
    assert!(reply.usage.input > 30);
}

#[test]
fn each_provider_gets_its_own_fields_and_key_header() {
    let bearer = format!("Bearer {KEY}");
    let tool = r#""name":"read","description":"Reads.""#;
    let chat = format!(
        r#""reasoning_effort":"low","tools":[{{"type":"function","function":{{{tool},"parameters":{{"type":"object"}}}}}}],"messages":[{{"role":"system","content":"Be brief."}},{{"role":"user","content":"go"}}]"#
    );
    let usage = r#""stream_options":{"include_usage":true}"#;
    let responses = format!(
        r#""store":false,"prompt_cache_key":"{}","max_output_tokens":99,"reasoning":{{"effort":"low"}},"include":["reasoning.encrypted_content"],"instructions":"Be brief.","tools":[{{{tool},"parameters":{{"type":"object"}},"type":"function","strict":false}}],"input":[{{"type":"message","role":"user","content":[{{"type":"input_text","text":"go"}}]}}]"#,
        &belay::digest::sha256_hex("Be brief.")[..32]
    );
    let anthropic = format!(
        r#""max_tokens":99,"cache_control":{{"type":"ephemeral"}},"thinking":{{"type":"adaptive","display":"summarized"}},"output_config":{{"effort":"low"}},"system":"Be brief.","tools":[{{{tool},"input_schema":{{"type":"object"}}}}],"messages":[{{"role":"user","content":[{{"type":"text","text":"go"}}]}}]"#
    );
    for (provider, path, header, value, fields) in [
        (
            CHAT,
            "chat/completions",
            "authorization",
            &*bearer,
            format!(r#"{usage},"max_tokens":99,{chat}"#),
        ),
        (
            "mistral",
            "chat/completions",
            "authorization",
            &bearer,
            format!(r#""max_tokens":99,{chat}"#),
        ),
        (
            "azure",
            "chat/completions",
            "api-key",
            KEY,
            format!(r#"{usage},"max_completion_tokens":99,{chat}"#),
        ),
        ("openai", "responses", "authorization", &bearer, responses),
        ("anthropic", "messages", "x-api-key", KEY, anthropic),
    ] {
        let mut rig = Rig::new(provider, []).changed(|endpoint| {
            (endpoint.max_output_tokens, endpoint.reasoning_effort) =
                (Some(99), Some("low".into()));
            // The whole URL of a request is taken for the base.
            endpoint.url = endpoint.url.endpoint(path);
        });
        rig.reply();
        let request = rig.server.requests().remove(0);
        assert_eq!(
            request.json(),
            parse(&format!(r#"{{"model":"small","stream":true,{fields}}}"#))
        );
        assert_eq!((&request.path, request.header(header)), (&format!("/v1/{path}"), Some(value)));
        assert_eq!(request.headers.iter().filter(|(_, value)| value.contains(KEY)).count(), 1);
        assert_eq!(request.header("anthropic-version").is_some(), provider == "anthropic");
    }
}

#[test]
fn a_thinking_budget_leaves_room_for_the_reply() {
    for (budget, max_tokens) in [(2000, 32_000), (32_000, 40_000)] {
        let mut rig = Rig::new("anthropic", [])
            .changed(|endpoint| endpoint.reasoning_effort = Some(budget.to_string()));
        rig.reply();
        assert_eq!(rig.last_request()["max_tokens"].as_u64(), Some(max_tokens));
    }
}

#[test]
fn thinking_that_is_only_in_the_total_counts_as_output() {
    for (usage, output) in [
        (r#"{"prompt_tokens":20,"completion_tokens":198,"total_tokens":623}"#, 603),
        (r#"{"prompt_tokens":20,"completion_tokens":198,"total_tokens":0}"#, 198),
        (r#"{"completion_tokens":198,"total_tokens":218}"#, 198),
    ] {
        let chunk = format!(r#"{{"choices":[{{"finish_reason":"stop"}}],"usage":{usage}}}"#);
        assert_eq!(decode(CHAT, &chunk).usage.output, output);
    }
}
