//! What is sent back: echoes, repairs, and other models.

use belay::format::json::Value;
use belay::provider::{Image, Message, Preset, Reply, Stop, ToolCall};

use crate::harness::{CHAT, FORMATS, Rig, conversation, events, parse, result, user};
use crate::support::model::results_in;
use crate::support::{Random, Step, assert_contains, assert_lacks};

/// A reply with reasoning, marked `SIGNED`, and a call with the id `call.1`.
pub fn thoughtful(provider: &str) -> Step {
    Step::stream(thoughtful_stream(provider))
}

fn thoughtful_stream(provider: &str) -> String {
    events(match provider {
        "anthropic" => {
            r#"{"type":"content_block_start","index":0,"content_block":{"type":"thinking","thinking":""}}
            {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"hm"}}
            {"type":"content_block_delta","index":0,"delta":{"type":"signature_delta","signature":"SIGNED"}}
            {"type":"content_block_start","index":1,"content_block":{"type":"text","text":""}}
            {"type":"content_block_start","index":2,"content_block":{"type":"redacted_thinking","data":"x"}}
            {"type":"content_block_start","index":3,"content_block":{"type":"thinking","thinking":"","signature":"s"}}
            {"type":"content_block_start","index":4,"content_block":{"type":"tool_use","id":"call.1","name":"read","input":{}}}
            {"type":"content_block_delta","index":4,"delta":{"type":"input_json_delta","partial_json":"{\"n\":1.50}"}}
            {"type":"message_delta","delta":{"stop_reason":"tool_use"}}"#
        }
        "openai" => {
            r#"{"type":"response.output_item.added","item":{"type":"reasoning","id":"r","encrypted_content":"SI"}}
            {"type":"response.reasoning_summary_text.delta","delta":"hm"}
            {"type":"response.output_item.done","item":{"type":"reasoning","id":"r","summary":[],"encrypted_content":"SIGNED"}}
            {"type":"response.output_item.done","item":{"type":"message","phase":"commentary","content":[]}}
            {"type":"response.output_item.done","item":{"type":"function_call","id":"f","call_id":"call.1","name":"read","arguments":"{}"}}
            {"type":"response.completed","response":{}}"#
        }
        _ => {
            r#"{"choices":[{"delta":{"reasoning_content":"hm","reasoning_details":[{"data":"SIGNED"}]}}]}
            {"choices":[{"delta":{"tool_calls":[{"id":"call.1","function":{"name":"read"},"extra_content":{"google":"g"}}]},"finish_reason":"stop"}]}"#
        }
    })
}

fn history(request: &Value) -> &[Value] {
    request.get("messages").unwrap_or(&request["input"]).items()
}

/// The first three messages of a chat, as read back from a transcript.
fn opening(rig: &mut Rig) -> Vec<Message> {
    let messages = [user("go"), Message::Assistant(rig.reply()), result("call.1", "contents")];
    let stored =
        |message: &Message| Message::from_json(&parse(&message.to_json().to_string())).unwrap();
    assert!(messages.iter().all(|message| stored(message) == *message));
    messages.into()
}

#[test]
fn reasoning_goes_back_untouched() {
    for (provider, expected) in [
        (
            "anthropic",
            r#"{"role":"assistant","content":[{"type":"thinking","thinking":"hm","signature":"SIGNED"},{"type":"redacted_thinking","data":"x"},{"type":"thinking","thinking":"","signature":"s"},{"type":"tool_use","id":"call.1","name":"read","input":{"n":1.50}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call.1","content":"contents"}]}]}"#,
        ),
        (
            "openai",
            r#"{"type":"reasoning","id":"r","summary":[],"encrypted_content":"SIGNED"},{"type":"message","phase":"commentary","content":[]},{"type":"function_call","id":"f","call_id":"call.1","name":"read","arguments":"{}"},{"type":"function_call_output","call_id":"call.1","output":"contents"}]}"#,
        ),
        (
            CHAT,
            r#"{"role":"assistant","content":null,"reasoning_content":"hm","reasoning_details":[{"data":"SIGNED"}],"tool_calls":[{"id":"call.1","type":"function","function":{"name":"read","arguments":"{}"},"extra_content":{"google":"g"}}]},{"role":"tool","tool_call_id":"call.1","content":"contents"}]}"#,
        ),
    ] {
        let mut rig = Rig::new(provider, [thoughtful(provider)]);
        let messages = opening(&mut rig);
        assert_eq!(rig.seen.reasoning, "hm");
        rig.ask(&messages).unwrap();
        assert_contains(&rig.server.requests()[1].text(), expected);
    }
}

#[test]
fn openrouter_gets_each_block_of_reasoning_back_in_one_piece() {
    let fragments = [
        r#"{"type":"reasoning.text","index":0,"text":"Let","signature":""}"#,
        r#"{"type":"reasoning.text","index":0,"text":" me"}"#,
        r#"{"type":"reasoning.text","index":0,"signature":"A"}"#,
        r#"{"type":"reasoning.text","index":0,"text":"Next","signature":"B"}"#,
        r#"{"type":"reasoning.encrypted","data":"C"},{"type":"reasoning.encrypted","data":"D"}"#,
    ];
    let chunk = |it| format!(r#"{{"choices":[{{"delta":{{"reasoning_details":[{it}]}}}}]}}"#);
    let last = r#"{"choices":[{"delta":{"content":"hi"},"finish_reason":"stop"}]}"#;
    let stream = events(&fragments.map(chunk).join("\n")) + &events(last);
    let mut rig = Rig::new("openrouter", [Step::stream(stream)])
        .changed(|endpoint| endpoint.model = "anthropic/any".into());
    let reply = Message::Assistant(rig.reply());
    rig.ask(&[user("go"), reply, user("more")]).unwrap();
    let joined = r#"{"type":"reasoning.text","index":0,"text":"Let me","signature":"A"}"#;
    let (request, expected) =
        (rig.last_request(), format!("[{joined},{},{}]", fragments[3], fragments[4]));
    assert_eq!(request["messages"][2]["reasoning_details"], parse(&expected));
    assert_eq!(request["cache_control"]["type"].text(), "ephemeral");
}

#[test]
fn each_request_extends_the_last_on_one_connection() {
    for provider in FORMATS {
        let mut rig = Rig::new(provider, vec![thoughtful(provider); 3]);
        let mut conversation = conversation(&rig.model, "Be brief.", &[user("go")]);
        for _ in 0..4 {
            let reply = rig.complete(&conversation).unwrap();
            conversation.push(&Message::Assistant(reply));
            conversation.push(&result("call.1", "contents"));
        }
        let requests = rig.server.requests();
        assert_eq!(requests[3].text().matches("SIGNED").count(), 3, "{provider}");
        for pair in requests.windows(2) {
            assert!(pair[1].text().starts_with(pair[0].text().strip_suffix("]}").unwrap()));
            assert_eq!(pair[1].connection, 0);
        }
    }
}

#[test]
fn anthropic_thinking_is_left_out_once_anything_before_it_changes() {
    let mut rig = Rig::new("anthropic", vec![thoughtful("anthropic"); 8]);
    let mut messages = opening(&mut rig);
    let mut signatures_sent = |system, messages: &[Message]| {
        let reply = rig.complete(&conversation(&rig.model, system, messages)).unwrap();
        (rig.last_request().to_string().matches("SIGNED").count(), Message::Assistant(reply))
    };
    let (count, second) = signatures_sent("Be brief.", &messages);
    assert_eq!(count, 1);
    messages.extend([second, result("call.1", "more")]);
    assert_eq!(signatures_sent("Be brief.", &messages).0, 2);
    assert_eq!(signatures_sent("Another prompt.", &messages).0, 0);

    messages[2] = result("call.1", "[trimmed]");
    assert_eq!(signatures_sent("Be brief.", &messages).0, 1);
    messages[0] = user("a summary");
    let (count, third) = signatures_sent("Be brief.", &messages);
    assert_eq!(count, 0);
    messages.extend([third, result("call.1", "again")]);
    assert_eq!(signatures_sent("Be brief.", &messages).0, 1, "thinking after the change is kept");
}

#[test]
fn reasoning_that_was_altered_in_storage_is_left_out() {
    for provider in FORMATS {
        let mut rig = Rig::new(provider, [thoughtful(provider)]);
        let mut messages = opening(&mut rig);
        let redacted = messages[1].to_json().to_string().replace("SIGNED", "[masked]");
        messages[1] = Message::from_json(&parse(&redacted)).unwrap();
        rig.ask(&messages).unwrap();
        assert_lacks(&rig.server.everything(), "[masked]");
        assert_eq!(rig.server.results(), ["contents"]);
    }
}

#[test]
fn a_chat_moves_to_any_other_model_without_its_reasoning() {
    for (from, to) in FORMATS.into_iter().flat_map(|from| FORMATS.map(|to| (from, to))) {
        let mut rig = Rig::new(from, [thoughtful(from)]);
        let messages = opening(&mut rig);
        let mut rig = rig.changed(|endpoint| {
            (endpoint.preset, endpoint.model) = (Preset::named(to).unwrap(), "other".into());
        });
        rig.ask(&messages).unwrap();
        let request = rig.last_request().to_string();
        ["SIGNED", "hm", "call.1"].iter().for_each(|foreign| assert_lacks(&request, foreign));
        let (_, rest) = request.split_once("id\":\"").unwrap();
        let (id, _) = rest.split_once('"').unwrap();
        assert_eq!((id.len(), request.matches(id).count()), (9, 2), "{from} to {to}");
    }
}

#[test]
fn reasoning_that_the_server_refuses_is_dropped_once() {
    let refusal = Step::status(
        400,
        &[],
        r#"{"error":{"message":"block is bound to a different conversation"}}"#,
    );
    let steps =
        [thoughtful("anthropic"), refusal.clone(), Step::text("fine"), refusal.clone(), refusal];
    let mut rig = Rig::new("anthropic", steps);
    let messages = opening(&mut rig);
    assert_eq!(rig.ask(&messages).unwrap().text, "fine");
    assert_lacks(&rig.last_request().to_string(), "SIGNED");
    assert!(rig.ask(&messages).is_err());
    assert_eq!(rig.server.request_count(), 5);
}

#[test]
fn servers_that_demand_or_refuse_reasoning_fields_get_their_way() {
    let foreign = opening(&mut Rig::new("anthropic", [thoughtful("anthropic")]));
    for (provider, demanded) in
        [("deepseek", r#""reasoning_content":"""#), ("gemini", "skip_thought_signature_validator")]
    {
        let mut rig = Rig::new(provider, []);
        rig.ask(&foreign).unwrap();
        assert_contains(&rig.server.everything(), demanded);
    }
    let mut rig = Rig::new("groq", [thoughtful(CHAT)]);
    let own = opening(&mut rig);
    rig.ask(&own).unwrap();
    assert_lacks(&rig.server.everything(), "reasoning_content");
}

#[test]
fn any_order_of_messages_makes_a_request_that_anthropic_accepts() {
    let (mut random, mut rig) = (Random::new(3), Rig::new("anthropic", []));
    for _ in 0..200 {
        let mut messages = vec![user("go")];
        for _ in 0..random.below(10) {
            let (text, id) = (*random.pick(&["", " \n", "words"]), *random.pick(&["a", "b", "c"]));
            let arguments = random.pick(&["{}", "{\"cut", "[]"]).to_string();
            let call = |id: &&str| ToolCall {
                id: id.to_string(),
                name: "read".into(),
                arguments: arguments.clone(),
            };
            let calls = ["a", "b"][..random.below(3)].iter().map(call).collect();
            let reply = Reply { text: text.into(), calls, stop: Stop::CutOff, ..Reply::default() };
            messages.push(
                random.pick(&[user(text), result(id, text), Message::Assistant(reply)]).clone(),
            );
        }
        messages.push(user("go on"));
        rig.ask(&messages).unwrap();
        let (request, mut asked, mut all_ids) = (rig.last_request(), Vec::new(), Vec::new());
        for blocks in history(&request).iter().map(|message| message["content"].items()) {
            let answered = blocks.iter().map_while(|block| block["tool_use_id"].as_str());
            assert_eq!(answered.collect::<Vec<_>>(), asked, "{request}");
            asked = blocks.iter().filter_map(|block| block["id"].as_str()).collect();
            assert!(
                !blocks.is_empty() && asked.iter().all(|id| !all_ids.contains(id)),
                "{request}"
            );
            all_ids.extend(asked.clone());
            for block in blocks {
                let content = block.get("text").or(block.get("content"));
                assert!(content.is_none_or(|text| !text.text().trim().is_empty()), "{request}");
                assert!(matches!(block.get("input"), None | Some(Value::Object(_))), "{request}");
            }
        }
        assert_eq!(results_in(&request).len(), all_ids.len());
    }
}

#[test]
fn images_reach_every_format() {
    let image = Image::from_bytes(b"\x89PNG").unwrap();
    assert_eq!(Image::from_bytes(b"plain text"), None);
    let message = Message::User { text: "look".into(), images: vec![image] };
    assert_eq!(Message::from_json(&message.to_json()).unwrap(), message);
    for (provider, expected) in [
        (CHAT, r#"{"type":"image_url","image_url":{"url":"data:image/png;base64,iVBORw=="}}"#),
        (
            "openai",
            r#"{"type":"input_image","image_url":"data:image/png;base64,iVBORw==","detail":"auto"}"#,
        ),
        (
            "anthropic",
            r#"{"type":"image","source":{"type":"base64","media_type":"image/png","data":"iVBORw=="}}"#,
        ),
    ] {
        let mut rig = Rig::new(provider, []);
        rig.ask(std::slice::from_ref(&message)).unwrap();
        assert_eq!(history(&rig.last_request()).last().unwrap()["content"][0], parse(expected));
    }
}

#[test]
fn messages_stored_by_the_first_release_still_open() {
    let stored = r#"{"role":"assistant","text":"hi","calls":[{"id":"a","name":"read","arguments":"{"}],"stop":"cut_off","usage":{"input_tokens":4,"output_tokens":3,"cache_read_tokens":2,"cache_write_tokens":1,"cost":0.5},"echo":{"seal":"00","items":null}}"#;
    assert_eq!(Message::from_json(&parse(stored)).unwrap().to_json().to_string(), stored);
    for damaged in [r#"{"role":"system","text":""}"#, r#"{"role":"tool","text":""}"#, "[]"] {
        assert!(Message::from_json(&parse(damaged)).is_err());
    }
}

#[test]
fn a_name_that_no_tool_could_have_is_not_sent_back() {
    let long = "a".repeat(300);
    for provider in FORMATS {
        for (name, sent) in [("read<|channel|>é", "read__channel___"), (&long, &long[..64])] {
            let stream = thoughtful_stream(provider).replace("\"read\"", &format!("\"{name}\""));
            let mut rig = Rig::new(provider, [Step::stream(stream)]);
            let messages = opening(&mut rig);
            rig.ask(&messages).unwrap();
            let request = rig.server.requests()[1].text();
            assert_lacks(&request, name);
            assert_contains(&request, &format!("\"name\":\"{sent}\""));
        }
    }
}

#[test]
fn mistral_models_never_get_a_prompt_straight_after_a_result() {
    for (model, after_result) in
        [("Devstral-Small", "assistant user"), ("mixtral", "assistant user"), ("small", "user")]
    {
        let mut rig =
            Rig::new(CHAT, [thoughtful(CHAT)]).changed(|endpoint| endpoint.model = model.into());
        let mut messages = opening(&mut rig);
        messages.push(user("stop, and do this"));
        rig.ask(&messages).unwrap();
        let request = rig.last_request();
        let roles: Vec<_> = history(&request).iter().map(|it| it["role"].text()).collect();
        assert_eq!(roles.join(" "), format!("system user assistant tool {after_result}"));
    }
}

#[test]
fn a_plain_reply_goes_to_responses_with_the_fields_that_its_schema_requires() {
    let mut rig = Rig::new("openai", []);
    let reply = Message::Assistant(rig.reply());
    rig.ask(&[user("go"), reply.clone(), user("again"), reply, user("more")]).unwrap();
    let request = rig.last_request();
    let (first, second) = (&history(&request)[1], &history(&request)[3]);
    let part = r#"{"type":"output_text","text":"done","annotations":[]}"#;
    assert_eq!((&first["content"][0], first["status"].text()), (&parse(part), "completed"));
    assert!(first["id"].text().starts_with("msg_") && first["id"] != second["id"]);
}
