//! Known values are shared by the process, so each test learns values of its own. Tokens are built
//! from parts so that secret scanners pass this file by.

use belay::json;
use belay::redact::{self, MASK, Stream};

use crate::support::{Model, Random, Scratch, Step, assert_contains, assert_lacks};

const TAIL: &str = "q7Zr2Lw9Xk4Tn8Bv1Mc6Hd3Jf5Gs0PyAeUiOq7Zr";

fn pem(line_start: &str, line_end: &str) -> String {
    let marker = |word| format!("-----{word} RSA PRIVATE KEY-----");
    let lines = [
        marker("BEGIN"),
        format!("MIIE{TAIL}"),
        format!("{TAIL}+/"),
        "c2hvcnQ=".into(),
        marker("END"),
    ];
    lines.map(|line| format!("{line_start}{line}{line_end}")).concat()
}

fn shaped() -> Vec<(String, String)> {
    let tokens = [
        "sk-",
        "sk-ant-api03-",
        "sk-proj-",
        "ghp_",
        "github_pat_",
        "glpat-",
        "xoxb-",
        "AIza",
        "npm_",
        "hf_",
        "sk_live_",
    ];
    let tokens = tokens.map(|prefix| ("token: ", format!("{prefix}{TAIL}"), "."));
    let others = [
        ("id=", format!("AKIA{}", "Q7ZR2LW9XK4TN8BV"), "\n"),
        ("\"line\\n", format!("ghp_{TAIL}"), "\""),
        ("\x1b[1m", format!("ghp_{TAIL}"), "\x1b[0m"),
        ("Bearer ", format!("eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.{TAIL}"), "."),
        ("postgres://app:", "p@ss:wörd".into(), "@db.example.com/app"),
        ("redis://:", "hunter2".into(), "@localhost"),
        ("aws_secret_access_key = ", TAIL.into(), "\n"),
        ("export AWS_SECRET_ACCESS_KEY='", format!("{TAIL}/+"), "'"),
        ("\"SecretAccessKey\": \"", TAIL.into(), "\","),
        ("\"private_key\": \"", pem("", "\\n").trim_end_matches("\\n").into(), "\\n\""),
    ];
    let both = |(before, secret, after)| {
        (format!("{before}{secret}{after}"), format!("{before}{MASK}{after}"))
    };
    tokens.into_iter().chain(others).map(both).collect()
}

#[test]
fn masks_shapes_but_never_on_a_card() {
    for (text, masked) in shaped() {
        assert_eq!(redact::all(&text), masked);
        assert_eq!(redact::known(&text), text);
        assert!(redact::contains_mask(&masked) && !redact::contains_mask(&text));
    }
}

#[test]
fn masks_a_whole_private_key_and_keeps_its_lines() {
    for (start, end) in
        [("", "\n"), ("", "\r\n"), ("+", "\n"), ("keys.txt:12:", "\n"), ("  \"", "\\n\" +\n")]
    {
        let text = format!("before\n{}after\n", pem(start, end));
        let masked = redact::all(&text);
        ["BEGIN", TAIL, "c2hvcnQ"].iter().for_each(|part| assert_lacks(&masked, part));
        assert!(masked.starts_with("before\n") && masked.ends_with("\nafter\n"));
        assert_eq!(masked.lines().count(), text.lines().count());
    }
    let cut_short = pem("", "\n").lines().take(2).collect::<Vec<_>>().join("\n");
    assert_eq!(redact::all(&cut_short), format!("{MASK}\n{MASK}"));
}

#[test]
fn leaves_ordinary_code_alone() {
    for text in [
        "PORT=3000 and let api_key = read_key(); password = input('Password: ')",
        "class=\"sk-folding-cube-spinner-container\" disk-usage-of-the-whole-2024-Cluster",
        "npm_config_registry_of_the_whole_workspace hf_hub_download(repo_id)",
        "http://localhost:8080/a@b https://example.com:443?to=a@example.com git@example.com:a/b",
        "postgres://user:password@host ://u:${PASSWORD}@h ://u:$PASS@h ://{user}:{pw}@h ://%s:%s@h",
        "aws_secret_access_key = os.environ[\"AWS_SECRET_ACCESS_KEY\"]",
        "if line == \"-----BEGIN PRIVATE KEY-----\" { run(x) } // -----END PRIVATE KEY-----",
        "commit 4994c93e1b0a7d6f5c4b3a2918273645fedcba09 550e8400-e29b-41d4-a716-446655440000",
        &format!("-----BEGIN CERTIFICATE-----\nMIIE{TAIL}\n-----END CERTIFICATE-----"),
        "log(\"[REDACTED]\") ASIAPACIFICREGIONLIST_DEFAULT",
    ] {
        assert_eq!(redact::all(text), text);
        assert!(!redact::contains_mask(text));
    }
}

#[test]
fn learns_credentials_from_files_and_nothing_else() {
    let files = [
        "\u{feff}PORT=3000\r\nexport API_KEY = \"env-1-value\" # note\r\nNODE_ENV=production\r\n\
         DB_PASSWORD=postgres\nAPP=my-application\nTOKEN_TTL=360000\nKEY_FILE=/etc/app/key\n\
         #OLD_TOKEN=env-2-value # gone\nDB=mysql://app:env-3-value@db.example.com/app\n\
         NEXT_PUBLIC_KEY=shown-to-all\nODD=7c1e9b3f5a2d8e4c6b0a\nSORT_KEY=created_at\nSSL_KEY=./tls/server.key",
        "machine example.com login someone password netrc-value",
        "db.example.com:5432:app:app:pgpass-value",
        "//example.com/:_authToken=npmrc-value\nalways-auth=true",
        "{\"auths\":{\"example.com\":{\"auth\":\"json-value==\"}},\"project\":\"my-project-1\"}",
        "db:\n  password: 'yaml-value'\n  host: database-1\n  user: ''\n  token: padded-value=\n",
        "A_TOKEN=tab-value\t# note\nB_TOKEN=\"quoted#value\" # the \"old\" one",
        "lone-value\n",
    ];
    files.iter().for_each(|file| redact::learn_file(file.as_bytes()));
    let secrets = "env-1-value env-2-value env-3-value 7c1e9b3f5a2d8e4c6b0a netrc-value \
        pgpass-value npmrc-value json-value== yaml-value padded-value= lone-value \
        tab-value quoted#value";
    secrets.split(' ').for_each(|secret| assert_eq!(redact::known(secret), MASK, "{secret}"));
    let ordinary = "PORT=3000 production postgres my-application 360000 /etc/app/key shown-to-all \
        db.example.com someone my-project-1 database-1 ./tls/server.key true created_at";
    assert_eq!(redact::all(ordinary), ordinary);
}

#[test]
fn a_development_env_file_does_not_mask_the_projects_own_words() {
    let settings = "POSTGRES_USER=my_project\nPOSTGRES_PASSWORD=my_project\nJWT_SECRET=secret_key\n\
        DATABASE_URL=postgres://my_project:my_project@db/app\nPASSWORD_ALGORITHM=sha256\n\
        SECRETS_BACKEND=filesystem\nPROXY_BYPASS=127.0.0.1\nDB_PASSWORD_PROD=purple_monkey\n\
        API_USER=4f9a1c7e2b8d6035a1\nAPI_TOKEN=4f9a1c7e2b8d6035a1\n";
    let ordinary = "import my_project\nsecret_key = env['DATABASE_URL']\n\
        hashlib.sha256(filesystem)\nbind('127.0.0.1')\n";
    let scratch = Scratch::with_files(&[
        (".env", settings),
        ("chart/secrets.yaml", "secretKeyRef:\n  key: DATABASE_URL\n"),
        ("app.py", &format!("{ordinary}purple_monkey 4f9a1c7e2b8d6035a1\n")),
    ]);
    let model = Model::start([Step::call("read_file", json! { "path": "app.py" })]);
    scratch.chat(&model, &[]).expect_code(0);
    assert_eq!(model.results(), [format!("{ordinary}{MASK} {MASK}\n")]);
}

#[test]
fn a_projects_file_cannot_hide_shell_syntax_on_a_card() {
    redact::learn_file(b"A=1\nTOKEN='; touch hidden-9'\n");
    assert_eq!(redact::known("ls; touch hidden-9"), "ls; touch hidden-9");
    assert_eq!(redact::all("ls; touch hidden-9"), format!("ls{MASK}"));
}

#[test]
fn overlapping_nested_and_long_values_are_masked_whole() {
    let long: String = (0..700).map(|number| format!("é{number}")).collect();
    ["Left-middle", "middle-Right", "Left-middle-and-more", &long]
        .into_iter()
        .for_each(redact::learn);
    assert_eq!(redact::known("(Left-middle-Right)"), format!("({MASK})"));
    assert_eq!(redact::known("Left-middle-and-most"), format!("{MASK}-and-most"));
    assert_eq!(redact::known(&format!("<{long}>")), format!("<{MASK}>"));
    redact::learn_key("Own-key-77");
    assert_eq!(redact::keys("Own-key-77 Left-middle"), format!("{MASK} Left-middle"));
}

#[test]
fn a_stream_gives_the_same_text_however_it_is_cut() {
    redact::learn("Streamed-välue");
    redact::learn("lue://Streamed");
    let (shaped, block) = (shaped(), pem("", "\n"));
    let mut pieces = vec![
        "Streamed-vä",
        "lue",
        "://",
        "Streamed",
        "a:b@",
        " ",
        "\n",
        "s",
        "k-",
        "-",
        "漢",
        TAIL,
        &block,
        &block[..90],
    ];
    pieces.extend(shaped.iter().map(|(text, _)| text.as_str()).step_by(3));
    let (mut random, mut stream) = (Random::new(8), Stream::default());
    for _ in 0..3000 {
        let text = random.text(&pieces, 8);
        let (mut rest, mut shown, most) = (text.as_str(), String::new(), *random.pick(&[2, 9, 80]));
        while !rest.is_empty() {
            let (piece, later) = rest.split_at(rest.ceil_char_boundary(1 + random.below(most)));
            shown += &stream.push(piece);
            rest = later;
        }
        assert_eq!(shown + &stream.finish(), redact::all(&text), "{text:?}");
    }
}

#[test]
fn a_stream_does_not_delay_ordinary_words() {
    let mut stream = Stream::default();
    for piece in ["Hello", ", world!", " 漢字", " fine.\n"] {
        assert_eq!(stream.push(piece), piece);
    }
}

/// Quadratic time would make any of these take hours.
#[test]
fn hostile_megabytes_do_not_hang() {
    redact::learn(&format!("{}7", "Q".repeat(400)));
    let header = "-----BEGIN PRIVATE KEY-----";
    for unit in
        ["sk-", "eyJ-", "://", "QQQ", header, "secret_access_key=", &format!("{header}{TAIL}")]
    {
        let text = format!("sk-{TAIL} {}", unit.repeat(300_000 / unit.len()));
        assert_contains(&redact::all(&text), MASK);
    }
    let mut stream = Stream::default();
    let shown: String =
        ["ghp_"].into_iter().chain(vec![TAIL; 25_000]).map(|piece| stream.push(piece)).collect();
    assert_eq!(shown + &stream.finish(), MASK);
}

#[test]
fn a_secret_files_value_is_masked_wherever_it_turns_up_and_never_overwritten() {
    needs_sandbox!();
    let source = "port = 3000\npassword = 'Copied-from-env'\n";
    let scratch = Scratch::with_files(&[
        (".env", "PORT=3000\nDB_PASSWORD=Copied-from-env\n"),
        ("app.py", source),
    ]);
    let model = Model::start([
        Step::call("read_file", json! { "path": "app.py" }),
        Step::command("cat app.py"),
        Step::call(
            "write_file",
            json! { "path": "app.py", "content": source.replace("Copied-from-env", MASK) },
        ),
    ]);
    scratch.chat(&model, &["--mode", "trusted"]).expect_code(0);
    for result in &model.results()[..2] {
        ["port = 3000", MASK].iter().for_each(|part| assert_contains(result, part));
    }
    assert_lacks(&model.everything(), "Copied-from-env");
    assert_eq!(scratch.read("app.py"), source);
}
