use std::io::Write;

use crate::harness::{CHAT, connect, endpoint};
use crate::support::http::{Server, response};

fn serve(pages: &'static [(&str, &str)]) -> Server {
    Server::start(move |request, stream| {
        let page = pages.iter().find(|(path, _)| *path == request.path);
        stream.write_all(&page.map_or(response(404, &[], ""), |(_, body)| response(200, &[], body)))
    })
}

#[test]
fn the_window_is_the_one_that_the_server_really_has() {
    let cases: [(_, &[_], _); 6] = [
        (
            CHAT,
            &[(
                "/v1/models",
                r#"{"data":[{"id":"big","max_model_len":9000},{"id":"small","max_model_len":4000}]}"#,
            )],
            Some(4000),
        ),
        (
            CHAT,
            &[
                (
                    "/v1/models",
                    r#"{"data":[{"id":"x.gguf","owned_by":"llamacpp","meta":{"n_ctx_train":65536}}]}"#,
                ),
                ("/props", r#"{"default_generation_settings":{"n_ctx":4096}}"#),
            ],
            Some(4096),
        ),
        (
            "ollama",
            &[("/api/ps", r#"{"models":[{"name":"small:latest","context_length":2048}]}"#)],
            Some(2048),
        ),
        (
            "lmstudio",
            &[(
                "/api/v0/models",
                r#"{"data":[{"id":"small","max_context_length":9000,"loaded_context_length":3000}]}"#,
            )],
            Some(3000),
        ),
        (CHAT, &[("/v1/models", r#"{"data":[{"id":"small","context_length":0}]}"#)], None),
        (CHAT, &[], None),
    ];
    for (provider, pages, window) in cases {
        let server = serve(pages);
        let model = connect(endpoint(provider, &format!("{}/v1", server.origin())));
        assert_eq!(model.context_window(), window, "{pages:?}");
    }
}

#[test]
fn models_are_listed_by_name() {
    let server = serve(&[("/v1/models?version=1", r#"{"data":[{"id":"a"},{"id":"b"},{}]}"#)]);
    let list = |path| connect(endpoint(CHAT, &format!("{}{path}", server.origin()))).list_models();
    assert_eq!(list("/v1/?version=1").unwrap(), ["a", "b"]);
    assert!(list("/").unwrap_err().to_string().contains("api_url"));
}
