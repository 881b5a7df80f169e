use belay::format::html::to_text;

use crate::support::Random;

#[test]
fn a_page_keeps_its_structure_and_loses_its_furniture() {
    let page = "<!DOCTYPE html><html><head><title>Guide</title><style>p > a {}</style></head>
        <body><header>Sign in</header><nav><nav>Menu</nav>More menu</nav>
        <main><h1>Install <a href='#install'>it</a></h1><!-- <p>unseen</p> -->
        <p>Run <code>make</code>,   then read
           <a title='a > b' HREF=/faq?a=1&amp;b=2> the FAQ</a>.<a href=/x><svg/></a></p>
        <SCRIPT>if (a < b) write('</p><p>no')</Script>
        <pre><code><span>if a &lt; b:</span>\n    go()\n</code></pre>
        <ol><li>one<ul><li>inner</ul><li><p>two</ol>
        <table><tr><th>Key<th>Value<tr><td>a</td><td>1 < 2</td></table></main>";
    let text = "Guide\n\n# Install it\n\nRun `make`, then read [the FAQ](/faq?a=1&b=2).\n\n\
        ```\nif a < b:\n    go()\n```\n\n1. one\n  - inner\n\n2. two\n\nKey | Value\na | 1 < 2";
    assert_eq!(to_text(page), text);
    assert_eq!(to_text(&format!("\u{feff}{}", page.replace('\n', "\r\n"))), text);
}

#[test]
fn markup_that_changes_the_meaning_is_kept() {
    assert_eq!(to_text("2<sup>7</sup> costs <del>9</del> 5"), "2^(7) costs ~~9~~ 5");
    let table = "<table><tr><td></td><td><p>b</p></td></tr><tr><td><p>c</p><td><p>d</table>e";
    assert_eq!(to_text(table), "| b\nc | d\n\ne");
}

#[test]
fn references_are_decoded_once_and_unknown_ones_stay() {
    let html = "caf&eacute;&nbsp;&#8364;&#x41; &amp;lt; &Uuml;&infin;&middot;&iquest;&ecirc;&ouml; R&D &no; &#xD800;";
    assert_eq!(to_text(html), "café €A &lt; Ü∞·¿êö R&D &no; &#xD800;");
}

#[test]
fn unclosed_and_deeply_nested_markup_costs_one_pass() {
    for piece in ["<ul><li>x", "<a href='", "<!--", "<", "&", "</", "<script></s", "<a ="] {
        let page = piece.repeat(200_000);
        assert!(to_text(&page).len() <= 2 * page.len(), "{piece}");
    }
}

#[test]
fn text_before_any_markup_survives_whatever_follows() {
    let pieces = [
        "<",
        ">",
        "</",
        "/>",
        "a",
        "pre",
        "li",
        "ol",
        "nav",
        "script",
        "title",
        "h1",
        "code",
        " ",
        "=",
        "'",
        "\"",
        "href",
        "é",
        "&",
        "#",
        ";",
        "<!--",
        "-->",
        "\n",
        "<a href=x>",
        "<pre>",
    ];
    let mut random = Random::new(1);
    for _ in 0..20_000 {
        let page = format!("kept {}", random.text(&pieces, 30));
        assert!(to_text(&page).starts_with("kept"), "{page}");
    }
}
