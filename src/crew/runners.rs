//! The agents that `belay run` knows, each as a row of data.
//!
//! In a row's text, `{home}` is the runner's folder, `{origin}` the relay, `{key}` the stand-in key,
//! `{model}` the profile's model and `{sdk}` the AI SDK package for the API. A setting that needs a
//! model is left out if the profile has none.

use super::api::{Api, GEMINI, MESSAGES, RESPONSES};
use crate::error::{Exit, Result};

pub struct Runner {
    /// Also its program's name.
    pub name: &'static str,
    /// `None` for one that speaks whatever the profile's provider does.
    pub api: Option<&'static Api>,
    pub(super) always: &'static [Setting],
    pub(super) relayed: &'static [Setting],
    /// For a task: the report server.
    pub(super) reporting: &'static [Setting],
    /// For a task: no questions. The prompt follows.
    pub(super) unattended: &'static [&'static str],
    /// What its own login flow and its provider need.
    pub(super) login_hosts: &'static [&'static str],
}

pub(super) enum Setting {
    Variable(&'static str, &'static str),
    Arguments(&'static [&'static str]),
    /// A file in its folder, written only if it is not there.
    File(&'static str, &'static str),
}

use Setting::{Arguments, File, Variable};

#[rustfmt::skip]
static RUNNERS: [Runner; 4] = [
    Runner {
        name: "claude",
        api: Some(&MESSAGES),
        always: &[
            Variable("CLAUDE_CONFIG_DIR", "{home}"),
            Variable("CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1"),
            Variable("DISABLE_AUTOUPDATER", "1"),
        ],
        relayed: &[
            Variable("ANTHROPIC_BASE_URL", "{origin}"),
            Variable("ANTHROPIC_AUTH_TOKEN", "{key}"),
            Variable("ANTHROPIC_MODEL", "{model}"),
            // Its first-run screens stop if they cannot reach Anthropic.
            File(".claude.json", r#"{"hasCompletedOnboarding":true}"#),
        ],
        reporting: &[Arguments(&[
            "--mcp-config", r#"{"mcpServers":{"belay":{"type":"http","url":"{origin}/mcp"}}}"#,
        ])],
        unattended: &["--allowedTools", "Bash,mcp__belay", "--permission-mode", "acceptEdits", "-p"],
        login_hosts: &["api.anthropic.com", "claude.ai", "platform.claude.com"],
    },
    Runner {
        name: "codex",
        api: Some(&RESPONSES),
        always: &[
            Variable("CODEX_HOME", "{home}"),
            Arguments(&[
                "-c", "sandbox_mode=danger-full-access", "-c", "check_for_update_on_startup=false",
                "-c", "analytics.enabled=false",
            ]),
        ],
        relayed: &[
            Variable("OPENAI_API_KEY", "{key}"),
            Arguments(&[
                "-c", "model_provider=belay", "-c", "web_search=disabled",
                "-c", "features.plugins=false", "-c", "features.apps=false",
                "-c", r#"model_providers.belay={name="belay",base_url="{origin}/v1",env_key="OPENAI_API_KEY"}"#,
            ]),
            Arguments(&["-c", r#"model="{model}""#]),
        ],
        reporting: &[Arguments(&[
            "-c", r#"mcp_servers.belay={url="{origin}/mcp",default_tools_approval_mode="approve"}"#,
        ])],
        unattended: &["exec"],
        login_hosts: &["api.openai.com", "auth.openai.com", "chatgpt.com"],
    },
    Runner {
        name: "gemini",
        api: Some(&GEMINI),
        always: &[Variable("GEMINI_CLI_HOME", "{home}"), Variable("NO_BROWSER", "true")],
        relayed: &[
            Variable("GOOGLE_GEMINI_BASE_URL", "{origin}"),
            Variable("GEMINI_API_KEY", "{key}"),
            Variable("GEMINI_MODEL", "{model}"),
            File(".gemini/settings.json", r#"{
                "security": {"auth": {"selectedType": "gemini-api-key"}},
                "general": {"enableAutoUpdate": false, "enableAutoUpdateNotification": false},
                "privacy": {"usageStatisticsEnabled": false}
            }"#),
        ],
        reporting: &[
            Variable("GEMINI_CLI_TRUST_WORKSPACE", "true"),
            File(".gemini/settings.json", r#"{
                "security": {"auth": {"selectedType": "gemini-api-key"}},
                "mcpServers": {"belay": {"httpUrl": "{origin}/mcp"}}
            }"#),
        ],
        unattended: &["--yolo", "-p"],
        login_hosts: &[
            "accounts.google.com", "oauth2.googleapis.com", "www.googleapis.com",
            "cloudcode-pa.googleapis.com",
        ],
    },
    Runner {
        name: "opencode",
        api: None,
        always: &[
            Variable("XDG_CONFIG_HOME", "{home}/.config"),
            Variable("XDG_DATA_HOME", "{home}/.local/share"),
            Variable("XDG_STATE_HOME", "{home}/.local/state"),
            Variable("XDG_CACHE_HOME", "{home}/.cache"),
            Variable("OPENCODE_DISABLE_AUTOUPDATE", "1"),
            Variable("OPENCODE_DISABLE_MODELS_FETCH", "1"),
            Variable("OPENCODE_DISABLE_LSP_DOWNLOAD", "1"),
        ],
        relayed: &[Variable("OPENCODE_CONFIG_CONTENT", r#"{
            "model": "belay/{model}", "share": "disabled", "enabled_providers": ["belay"],
            "provider": {"belay": {
                "npm": "{sdk}", "models": {"{model}": {}},
                "options": {"baseURL": "{origin}/v1", "apiKey": "{key}"}
            }}
        }"#)],
        reporting: &[
            Variable("OPENCODE_CONFIG", "{home}/belay.json"),
            File("belay.json", r#"{"mcp": {"belay": {"type": "remote", "url": "{origin}/mcp"}}}"#),
        ],
        unattended: &["run"],
        login_hosts: &["opencode.ai"],
    },
];

impl Runner {
    pub fn named(name: &str) -> Result<&'static Self> {
        let found = RUNNERS.iter().find(|runner| runner.name == name);
        found.ok_or_else(|| Exit::Usage.error(format!("there is no runner called {name}")))
    }
}
