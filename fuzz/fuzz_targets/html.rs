//! The text is never much longer than the page. Escaped words come back, and a script never does.
//! Words from: src/format/html
#![no_main]

use belay::format::html::to_text;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let page = String::from_utf8_lossy(data);
    assert!(to_text(&page).len() <= 5 * page.len());

    let escaped = page.replace('&', "&amp;").replace('<', "&lt;");
    let words = page.split_whitespace().collect::<Vec<_>>().join(" ");
    assert_eq!(to_text(&format!("<p>{escaped}</p>")), words);

    if !page.to_ascii_lowercase().contains("</script") {
        assert_eq!(to_text(&format!("<script>{page}</script>after")), "after");
    }
});
