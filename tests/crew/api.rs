//! What the relay lets through, and how it counts.

use belay::crew::api::{CHAT, GEMINI, MESSAGES, Meter, RESPONSES, check};
use belay::format::json;

#[test]
fn only_model_endpoints_have_a_route() {
    assert_eq!(MESSAGES.route("/v1/messages?beta=true"), Some(("messages?beta=true", true)));
    assert_eq!(MESSAGES.route("/v1/messages/count_tokens"), Some(("messages/count_tokens", false)));
    assert!(GEMINI.route("/v1beta/models/g-2.5:streamGenerateContent?alt=sse").is_some());
    for target in [
        "/v1/files",
        "/v1/messages/batches",
        "/v1/messages/../files",
        "/v1/messages?x=1",
        "/v1/responses/resp_1",
        "/v1beta/models/../files/a:generateContent",
        "/v1beta/models/a%2f:generateContent",
        "http://example.com/v1/messages",
    ] {
        assert!(
            [&MESSAGES, &RESPONSES, &CHAT, &GEMINI].iter().all(|it| it.route(target).is_none())
        );
    }
}

#[test]
fn what_the_server_would_run_or_fetch_is_refused() {
    for body in [
        r#"{"tools":[{"type":"web_search_20250305","name":"web_search"}]}"#,
        r#"{"tools":[{"type":"mcp","server_url":"https://example.com"}]}"#,
        r#"{"tools":[{"type":"mcp","type":"function"}]}"#,
        r#"{"tools":[{"type":"something_new"}]}"#,
        r#"{"tools":[{"type":"namespace","tools":[{"type":"web_search"}]}]}"#,
        r#"{"tools":[{"type":"tool_search"}]}"#,
        r#"{"tools":[{"type":"web_search"}],"tools":[]}"#,
        r#"{"input":[{"type":"additional_tools","tools":[{"type":"code_interpreter"}]}]}"#,
        r#"{"tools":[{"functionDeclarations":[],"google_search":{}}]}"#,
        r#"{"tools":{"urlContext":{}}}"#,
        r#"{"tools":[{"type":"function","urlContext":{}}]}"#,
        r#"{"mcp_servers":[{"name":"a"}]}"#,
        r#"{"web_search_options":{}}"#,
        r#"{"background":true}"#,
        r#"{"model":"vendor/model:online"}"#,
        r#"{"messages":[{"content":[{"source":{"type":"url","url":"https://example.com/a"}}]}]}"#,
        r#"{"messages":[{"content":[{"image_url":{"url":"https://example.com/a"}}]}]}"#,
        r#"{"input":[{"content":[{"type":"input_file","file_url":"https://example.com/a"}]}]}"#,
        r#"{"contents":[{"parts":[{"fileData":{"fileUri":"https://example.com/a"}}]}]}"#,
    ] {
        assert!(check(&json::parse(body).unwrap()).is_err(), "{body}");
    }
}

#[test]
fn a_runners_own_tools_pass_whatever_they_are_about() {
    for body in [
        r#"{"tools":[{"name":"Fetch","input_schema":{"properties":{"url":{},"tools":{"a":1}}}}]}"#,
        r#"{"tools":[{"type":"function","function":{"name":"a","parameters":{"url":"x"}}}]}"#,
        r#"{"tools":[{"type":"tool_search","execution":"client"}],"background":false}"#,
        r#"{"tools":[{"functionDeclarations":[{"name":"web_fetch"}]}]}"#,
        r#"{"messages":[{"content":[{"type":"tool_use","input":{"url":"https://example.com"}}]}]}"#,
        r#"{"input":[{"content":[{"image_url":"data:image/png;base64,AA=="}]}]}"#,
        r#"{"input":[{"content":[{"type":"input_file","file_data":"AA=="}]}]}"#,
        r#"{"model":"research-7b"}"#,
    ] {
        assert!(check(&json::parse(body).unwrap()).is_ok(), "{body}");
    }
}

#[test]
fn usage_is_read_from_every_api_however_it_is_split() {
    for reply in [
        "data: {\"message\":{\"usage\":{\"input_tokens\":60,\"cache_read_input_tokens\":40,\
            \"output_tokens\":1}}}\n\ndata: {\"usage\":{\"output_tokens\":7}}\n\n",
        "data: {\"response\":{\"usage\":{\"input_tokens\":100,\"output_tokens\":7,\
            \"input_tokens_details\":{\"cached_tokens\":40}}}}\r\n\r\n",
        "{\"usage\":{\"prompt_tokens\":100,\"completion_tokens\":7,\n\
            \"prompt_tokens_details\":{\"cached_tokens\":40}}}",
        "[{\"usageMetadata\":{\"promptTokenCount\":100,\"candidatesTokenCount\":4,\
            \"thoughtsTokenCount\":3,\"cachedContentTokenCount\":40}}]",
    ] {
        for size in [1, 7, 1000] {
            let mut meter = Meter::default();
            reply.as_bytes().chunks(size).for_each(|piece| meter.feed(piece).unwrap());
            let usage = meter.finish(0, true);
            assert_eq!((usage.input, usage.output, usage.cache_read), (100, 7, 40), "{reply}");
        }
    }
}

#[test]
fn hanging_up_before_the_usage_is_not_free() {
    let mut meter = Meter::default();
    meter.feed("data: {\"delta\":\"a\"}\n\n".repeat(50).as_bytes()).unwrap();
    let usage = meter.finish(4000, false);
    assert_eq!((usage.input, usage.output), (1000, 50));
}
