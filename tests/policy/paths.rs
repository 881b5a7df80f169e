//! Secret and protected names.

use std::path::Path;

use belay::policy::{PathClass, PathRules};

/// A path that ends in `/` is a folder.
#[track_caller]
fn assert_class(rules: &PathRules, class: PathClass, paths: &str) {
    for path in paths.split_whitespace() {
        for spelling in [path.into(), path.to_uppercase(), format!("deep/er/{path}")] {
            let found =
                rules.classify(Path::new(spelling.trim_end_matches('/')), path.ends_with('/'));
            assert_eq!(found, class, "{spelling}");
        }
    }
}

#[test]
fn secret_names_count_in_any_case_and_at_any_depth() {
    let secret = ".ssh/ .ssh/config .aws/credentials .gnupg/a.md .kube/config .docker/config.json \
        secrets/token secrets/db.yaml secrets/a/b.txt secrets/env.sh credentials/gcp.json certs/a.crt \
        credentials credentials.json secrets.yaml .env .env.local .env.production.local .env-prod \
        prod.env .env~ .env.bak .env/production .envs/.production/.django .netrc .npmrc .npmrc.bak \
        .pypirc .pgpass .git-credentials id_rsa id_ed25519_work a.pem a.key a.key.old a.p12 a.pfx a.jks \
        login.keychain-db Default/Cookies cookies.sqlite logins.json key4.db .ssh/node_modules/a \
        .ſſh/ .git/config .git/modules/a/config";
    assert_class(&PathRules::default(), PathClass::Secret, secret);
}

#[test]
fn look_alikes_are_ordinary() {
    let ordinary = ".env.example .env.sample .env.local.template example.env secrets.example.yaml \
        id_rsa.pub certs/a.pub src/credentials.ts src/credentials/ src/credentials/mod.rs \
        docs/secrets.md secrets/README.md secrets/.gitkeep src/env.rs .environment keyboard.c monkey \
        src/id_rsa_parser.py cookies/ cookies.py .env/ .env/bin/python .env/pyvenv.cfg \
        .venv/lib/site-packages/certifi/cacert.pem node_modules/x/credentials/a.json \
        node_modules/x/.env node_modules/x/.docker/a site-packages/x/.npmrc \
        node_modules/x/.vscode/tasks.json .gitignore .github/CODEOWNERS .dockerignore Dockerfile";
    assert_class(&PathRules::default(), PathClass::Ordinary, ordinary);
}

#[test]
fn what_is_obeyed_later_is_protected() {
    let rules = PathRules::default();
    let obeyed = ".git .git/ .git/hooks/pre-commit .git/refs/heads/secrets/a.key .git/refs/heads/config \
        .belayignore node_modules/x/.git/";
    assert_class(&rules, PathClass::Obeyed, obeyed);
    let later = ".envrc .vscode/ .vscode/tasks.json a.code-workspace .claude/settings.json .mcp.json \
        .husky/pre-commit .hg .hg/hgrc";
    assert_class(&rules, PathClass::Ordinary, "HEAD/ .hg/ node_modules/x/HEAD");
    assert_eq!(rules.classify(Path::new("src/HEAD"), false), PathClass::RunsLater);
    assert_eq!(rules.classify(Path::new("src/head"), false), PathClass::Ordinary);
    assert_class(&rules, PathClass::RunsLater, later);
    assert_class(&rules, PathClass::Ci, ".github/workflows/a.yml .gitlab-ci.yml Jenkinsfile");
}

#[test]
fn added_patterns_only_tighten() {
    let secrets = ["*.sqlite".into(), "!*.sqlite".into(), "private/".into()];
    let rules = PathRules::new(&secrets, &["fixtures/".into()])
        .with_ignore_file(b"\xef\xbb\xbfnotes.txt\r\n!*.sqlite\r\n!.env\r\n");
    assert_class(
        &rules,
        PathClass::Secret,
        "a.sqlite private/ private/a.rs notes.txt .env fixtures/a.sqlite",
    );
    assert_eq!(rules.classify(Path::new("fixtures/a.pem"), false), PathClass::Ordinary);
    assert_eq!(rules.classify(Path::new("fixtures/.git/HEAD"), false), PathClass::Obeyed);
}
