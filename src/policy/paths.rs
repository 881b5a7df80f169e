//! Which of a project's paths are secret or protected. Only names count, in any letter case, so
//! the answer is the same whether or not the path exists.

use std::path::Path;

use crate::search::Ignore;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathClass {
    Ordinary,
    /// Read by CI: an edit with a file tool is high risk, and one by a command is pointed out.
    Ci,
    /// Run later by a shell, an editor or another agent: writable only when approved.
    RunsLater,
    /// Obeyed by git or belay: readable, never writable.
    Obeyed,
    /// Neither readable nor writable.
    Secret,
}

#[derive(Clone, Debug, Default)]
pub struct PathRules {
    secrets: Ignore,
    fixtures: Ignore,
    /// Kept apart, so that a project's `!` rule cannot undo a person's.
    ignore_file: Ignore,
    sources: (Vec<String>, Vec<String>, Vec<u8>),
}

impl PathRules {
    /// Both are gitignore patterns. `fixtures` exempts paths from the built-in secret names only.
    pub fn new(secrets: &[String], fixtures: &[String]) -> Self {
        let sources = (secrets.to_vec(), fixtures.to_vec(), Vec::new());
        // Without `!` rules, a user's pattern cannot undo the machine's.
        let secrets: Vec<_> = secrets.iter().flat_map(|text| text.lines()).collect();
        let secrets: Vec<_> = secrets.into_iter().filter(|line| !line.starts_with('!')).collect();
        Self {
            secrets: Ignore::parse_any_case(secrets.join("\n").as_bytes()),
            fixtures: Ignore::parse(fixtures.join("\n").as_bytes()),
            ignore_file: Ignore::default(),
            sources,
        }
    }

    /// Adds what the project's `.belayignore` names to the secret paths.
    #[must_use]
    pub fn with_ignore_file(mut self, content: &[u8]) -> Self {
        self.sources.2 = content.to_vec();
        Self { ignore_file: Ignore::parse_any_case(content), ..self }
    }

    /// The secrets, fixtures and ignore file, for another process to build the same rules from.
    pub fn sources(&self) -> (&[String], &[String], &[u8]) {
        (&self.sources.0, &self.sources.1, &self.sources.2)
    }

    /// `relative` starts at the project's root and has no `..` or symlink in it. What a secret or
    /// protected folder holds is protected too; an ordinary folder can hold anything.
    pub fn classify(&self, relative: &Path, is_dir: bool) -> PathClass {
        let path = fold_case(&relative.to_string_lossy());
        let secret_name = match path.split('/').any(|name| name == ".git") {
            true => !is_dir && holds_git_token(&path),
            false => has_secret_name(&path, is_dir),
        };
        let listed = |rules: &Ignore| !rules.is_empty() && rules.covers(relative, is_dir);
        if listed(&self.secrets) || listed(&self.ignore_file) {
            return PathClass::Secret;
        }
        if secret_name && !listed(&self.fixtures) {
            return PathClass::Secret;
        }
        // A HEAD makes its folder a bare repository, whose config git obeys when it is run there.
        // A symlink called .hg would do the like for Mercurial.
        let starts_repository = match path.rsplit('/').next() {
            Some("head") => !is_dir && relative.ends_with("HEAD"),
            name => !is_dir && name == Some(".hg"),
        };
        match protection(&path) {
            PathClass::Ordinary | PathClass::Ci
                if starts_repository && !path.split('/').any(holds_dependencies) =>
            {
                PathClass::RunsLater
            }
            class => class,
        }
    }
}

/// File systems that ignore case also take `ſ` for `s`, which only upper-casing reveals.
fn fold_case(text: &str) -> String {
    if text.is_ascii() { text.to_ascii_lowercase() } else { text.to_uppercase().to_lowercase() }
}

fn protection(path: &str) -> PathClass {
    let (mut class, mut parent, mut in_dependency) = (PathClass::Ordinary, "", false);
    for name in path.split('/') {
        if matches!(name, ".git" | ".belayignore") {
            return PathClass::Obeyed;
        }
        in_dependency |= holds_dependencies(name);
        if !in_dependency && runs_later(parent, name) {
            class = PathClass::RunsLater;
        } else if !in_dependency && class == PathClass::Ordinary && read_by_ci(parent, name) {
            class = PathClass::Ci;
        }
        parent = name;
    }
    class
}

#[rustfmt::skip]
fn runs_later(parent: &str, name: &str) -> bool {
    matches!(name,
        // Shells and tool managers
        ".envrc" | ".direnv" | "mise.toml" | ".mise.toml" | "mise.local.toml"
        // Editors
        | ".vscode" | ".idea" | ".zed" | ".devcontainer" | ".devcontainer.json"
        | ".exrc" | ".nvim.lua" | ".nvimrc" | ".dir-locals.el"
        // Git hook managers
        | ".husky" | ".githooks" | ".pre-commit-config.yaml" | "lefthook.yml" | ".lefthook.yml"
        // Agents
        | ".belay" | ".claude" | ".codex" | ".gemini" | ".cursor" | ".windsurf" | ".continue"
        | ".opencode" | "opencode.json" | "opencode.jsonc" | ".mcp.json" | ".aider.conf.yml"
    ) || name.ends_with(".code-workspace") || (parent, name) == (".hg", "hgrc")
}

#[rustfmt::skip]
fn read_by_ci(parent: &str, name: &str) -> bool {
    matches!(name,
        ".ci" | ".circleci" | ".buildkite" | ".woodpecker" | ".woodpecker.yml" | ".gitlab-ci.yml"
        | ".travis.yml" | ".drone.yml" | "jenkinsfile" | "azure-pipelines.yml" | "cloudbuild.yaml"
        | "bitbucket-pipelines.yml" | "appveyor.yml" | ".appveyor.yml"
    ) || matches!((parent, name),
        (".github" | ".gitea" | ".forgejo", "workflows" | "actions") | (".gitlab", "ci")
    )
}

/// Published packages are full of secret and protected names that are nothing of the kind.
fn holds_dependencies(name: &str) -> bool {
    matches!(name, "node_modules" | "site-packages" | "dist-packages")
}

/// CI checkouts leave a token in git's config. A branch may have any name.
fn holds_git_token(path: &str) -> bool {
    let mut names = path.rsplit('/');
    matches!(
        names.next(),
        Some("config" | "config.lock" | "config.worktree" | "credentials" | ".git-credentials")
    ) && !names.any(|name| name == "refs")
}

fn has_secret_name(path: &str, is_dir: bool) -> bool {
    let (mut in_secret_folder, mut parent, mut file) = (false, "", "");
    for name in path.split('/') {
        if holds_dependencies(name) {
            return false;
        }
        if matches!(name, ".ssh" | ".aws" | ".gnupg" | ".kube" | ".docker" | ".password-store") {
            return true;
        }
        // A folder called `.env` is often a virtualenv.
        let virtualenv =
            matches!(name, "bin" | "include" | "lib" | "lib64" | "share" | "pyvenv.cfg");
        in_secret_folder |= is_secret_folder(parent) || is_env_file(parent) && !virtualenv;
        (parent, file) = (name, without_backup_suffix(name));
    }
    if is_dir || is_example(file) {
        return false;
    }
    is_env_file(file)
        || is_login_file(file)
        || !is_public(file) && (in_secret_folder || is_key_file(file))
}

/// These may hold source code, so each file in them is judged by itself.
fn is_secret_folder(name: &str) -> bool {
    matches!(name, "secrets" | ".secrets" | "credentials" | ".credentials" | "certs" | "keychains")
}

fn without_backup_suffix(name: &str) -> &str {
    let name = name.trim_end_matches('~');
    match name.rsplit_once('.') {
        Some((rest, "bak" | "backup" | "old" | "orig" | "save" | "swp" | "tmp")) => rest,
        _ => name,
    }
}

fn is_example(name: &str) -> bool {
    let mut parts = name.rsplit(['.', '-', '_']);
    let marks = |part| matches!(part, "example" | "sample" | "template" | "tmpl" | "tpl" | "dist");
    match parts.next() {
        Some("env" | "json" | "yaml" | "yml" | "toml") => parts.next().is_some_and(marks),
        last => last.is_some_and(marks),
    }
}

fn is_env_file(name: &str) -> bool {
    let variant = name.strip_prefix(".env").is_some_and(|rest| rest.starts_with(['.', '-', '_']));
    variant || name.ends_with(".env") || matches!(name, ".envs" | ".dev.vars")
}

#[rustfmt::skip]
fn is_login_file(name: &str) -> bool {
    matches!(name,
        ".netrc" | "_netrc" | ".npmrc" | ".pypirc" | ".pgpass" | ".git-credentials" | ".htpasswd"
        | ".vault-token" | ".my.cnf" | ".s3cfg"
        // Browsers
        | "cookies.sqlite" | "cookies.sqlite-wal" | "cookies.binarycookies" | "logins.json"
        | "key3.db" | "key4.db" | "login data" | "login data for account" | "web data"
    )
}

#[rustfmt::skip]
fn is_key_file(name: &str) -> bool {
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    let data = matches!(extension,
        "json" | "yaml" | "yml" | "toml" | "ini" | "txt" | "csv" | "xml" | "properties" | "tfvars"
    );
    matches!(extension,
        "pem" | "key" | "p8" | "p12" | "pfx" | "jks" | "keystore" | "ppk" | "kdbx" | "keyring"
        | "keychain" | "keychain-db"
    ) || matches!(name, "cookies" | "secrets" | ".secrets" | "credentials" | ".credentials")
        || data && matches!(stem, "secrets" | ".secrets" | "credentials" | ".credentials")
        || ["id_rsa", "id_dsa", "id_ecdsa", "id_ed25519"].iter().any(|key| name.starts_with(key))
        || name.starts_with("ssh_host_") && name.ends_with("_key")
}

/// Public keys, lists of certificate authorities, source code, what it compiles to, and prose.
#[rustfmt::skip]
fn is_public(name: &str) -> bool {
    matches!(name,
        "cacert.pem" | "ca-bundle.pem" | "ca-certificates.pem" | "roots.pem"
        | ".gitignore" | ".gitkeep" | "readme" | "license" | "makefile" | "cmakelists.txt"
        | "cargo.toml" | "go.mod" | "go.sum" | "package.json" | "tsconfig.json" | "build.bazel"
    ) || matches!(name.rsplit_once('.').map_or("", |(_, extension)| extension),
        "pub" | "md" | "mdx" | "rst" | "adoc" | "html" | "css"
        | "c" | "h" | "cc" | "cpp" | "hpp" | "m" | "s" | "cs" | "rs" | "go" | "zig" | "swift"
        | "java" | "kt" | "scala" | "clj" | "dart" | "ex" | "exs" | "erl" | "hs" | "ml" | "proto"
        | "js" | "jsx" | "mjs" | "cjs" | "ts" | "tsx" | "mts" | "vue" | "svelte"
        | "py" | "pyi" | "rb" | "erb" | "php" | "lua" | "pm"
        | "o" | "d" | "class" | "pyc" | "map"
    )
}
