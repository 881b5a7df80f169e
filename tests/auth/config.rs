use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use crate::fixtures::belay;
use crate::support::{Run, Scratch, assert_contains, assert_lacks};

fn configured(text: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.configure(text);
    scratch
}

fn file(scratch: &Scratch) -> String {
    fs::read_to_string(scratch.config_path()).unwrap()
}

#[test]
fn a_flag_beats_a_variable_beats_a_profile_beats_the_file() {
    let scratch = configured("model = 'file'\n[profiles.work]\nmodel = 'profile'\n");
    let get = |flags: &[&str], variables: &[(&str, &str)]| {
        let mut command = scratch.belay(&["config", "get", "model", "--show-origin"]);
        command.args(flags).envs(variables.iter().copied()).run().expect_code(0).stdout
    };
    let both = [("BELAY_PROFILE", "work"), ("BELAY_MODEL", "variable")];
    assert_eq!(get(&[], &[("BELAY_MODEL", "")]), "file  # config.toml:1\n");
    assert_eq!(get(&[], &both[..1]), "profile  # profile, config.toml:3\n");
    assert_eq!(get(&[], &both), "variable  # environment BELAY_MODEL\n");
    assert_eq!(get(&["--model", "flag"], &both), "flag  # flag --model\n");
    assert_eq!(belay(&scratch, "config get mode", 0).stdout, "supervised\n");
    assert_eq!(belay(&scratch, "config get profiles.work.model", 0).stdout, "profile\n");
    assert_contains(&belay(&scratch, "config get max_steps", 1).stderr, "not set");
}

#[test]
fn values_are_shown_as_they_are_understood() {
    let listed = |text| belay(&configured(text), "config list --json", 0).stdout;
    let clean = listed("mode = 'trusted'\nmax_cost = 2.5\nmodel = '4'");
    assert_eq!(
        listed("\u{feff}mode='Trusted '\r\n\tmax_cost = '2.5'\r\n'model' = \"4\"\r\n"),
        clean
    );
    assert_contains(&clean, r#""value":"4""#);
}

#[test]
fn add_keeps_what_a_list_has() {
    let scratch = configured("model = 'old'\n");
    for words in ["project.ports 3000", "project.ports 5432 3000 80"] {
        belay(&scratch, &format!("config add {words}"), 0);
    }
    assert_eq!(belay(&scratch, "config get project.ports", 0).stdout, "[3000, 5432, 80]\n");
    assert_contains(&belay(&scratch, "config add model new", 2).stderr, "model is not a list");
    assert_eq!(belay(&scratch, "config get model", 0).stdout, "old\n");
}

#[test]
fn set_writes_each_type_and_keeps_comments() {
    let scratch = configured("# Mine.\r\nmodel = 'old' # the good one\r\n");
    for words in [
        "model 4.10",
        "max_steps 50",
        "max_time 10m",
        "allow_hosts example.com",
        "prices.input 2.5",
        "project.ports 3000 5432",
        "mode trusted --profile ci",
    ] {
        belay(&scratch, &format!("config set {words}"), 0);
    }
    let expected = format!(
        "# Mine.\nmodel = \"4.10\" # the good one\nmax_steps = 50\nmax_time = \"10m\"\n\
         allow_hosts = [\"example.com\"]\n\n[prices]\ninput = 2.5\n\n[projects.{:?}]\n\
         ports = [3000, 5432]\n\n[profiles.ci]\nmode = \"trusted\"\n",
        scratch.project
    );
    assert_eq!(file(&scratch), expected.replace('\n', "\r\n"));
    assert_eq!(belay(&scratch, "config get project.ports", 0).stdout, "[3000, 5432]\n");
    belay(&scratch, "config unset profiles.ci", 0);
    assert_lacks(&file(&scratch), "trusted");
}

#[test]
fn a_mistake_names_its_line_and_the_likely_meaning() {
    for (text, problem, hint) in [
        ("\n\nmodle = 'x'", "line 3: modle: there is no setting", "Did you mean model?"),
        ("[profiles.unused]\nsandbox = 'nome'", "line 2", "none"),
        ("provider = 'antropic'", "no provider", "Did you mean anthropic?"),
        ("[profile.work]\nmodel = 'x'", "line 1", "[profiles.NAME]"),
        ("[mcp.docs]\ncommand = ['x']\nmode = 'trusted'", "line 3", "above the first [table]"),
        ("[mcp.docs]\nhosts = []", "line 1", "has no command"),
        ("api_key = 'Pasted-by-mistake'", "line 1", "belay auth login"),
        ("ca_file = 'ca.pem'", "line 1", "starts with /"),
        ("max_steps = -1", "line 1", "whole number"),
        ("max_cost = '1,50'", "line 1", "such as 2.50"),
        ("allow_hosts = 'example.com'", "line 1", "list"),
        ("profile = '../x'", "profile", "letters"),
    ] {
        let error = belay(&configured(text), "config list", 2).stderr;
        [problem, hint].iter().for_each(|part| assert_contains(&error, part));
        assert_lacks(&error, "Pasted");
    }
    let scratch = configured("[profiles.work]");
    assert_contains(&belay(&scratch, "auth status --profile wrok", 2).stderr, "Did you mean work?");
    let variable = scratch.belay(&["config", "list"]).env("BELAY_MODE", "yolo").run();
    assert_contains(&variable.expect_code(2).stderr, "BELAY_MODE");
}

#[test]
fn a_bad_value_is_not_saved_and_a_bad_file_can_be_mended() {
    let scratch = configured("model = 'x'\n");
    for words in
        ["mode yolo", "modle x", "max_steps many", "mcp.new.hosts example.com", "profile none"]
    {
        belay(&scratch, &format!("config set {words}"), 2);
    }
    assert_contains(&belay(&scratch, "config set allow_hosts a,b", 2).stderr, "not a host");
    assert_eq!(file(&scratch), "model = 'x'\n");
    scratch.configure("modle = 'x'\nmode = 'yolo'\n");
    belay(&scratch, "config unset modle", 0);
    belay(&scratch, "config set mode trusted", 0);
    assert_eq!(belay(&scratch, "config get mode", 0).stdout, "trusted\n");
}

#[test]
fn a_symlink_is_read_but_never_written() {
    let scratch = configured("model = 'x'\n");
    let target = scratch.home.join("dotfile");
    fs::rename(scratch.config_path(), &target).unwrap();
    symlink(&target, scratch.config_path()).unwrap();
    assert_contains(&belay(&scratch, "config set model y", 1).stderr, "symlink");
    assert_eq!(belay(&scratch, "config get model", 0).stdout, "x\n");
    assert!(scratch.config_path().is_symlink());
}

#[test]
fn a_file_that_is_unsafe_or_no_file_is_refused() {
    let scratch = configured("");
    fs::set_permissions(scratch.config_path(), fs::Permissions::from_mode(0o666)).unwrap();
    assert_contains(&belay(&scratch, "config list", 8).stderr, "others can change");
    fs::remove_file(scratch.config_path()).unwrap();
    scratch.command("mkfifo").arg(scratch.config_path()).run().expect_code(0);
    assert_contains(&belay(&scratch, "config list", 2).stderr, "not a regular file");
}

#[test]
fn racing_writers_lose_nothing() {
    let scratch = &Scratch::new();
    std::thread::scope(|scope| {
        for number in 0..8 {
            scope.spawn(move || belay(scratch, &format!("config set headers.h{number} v"), 0));
        }
    });
    assert_eq!(belay(scratch, "config get headers --json", 0).json().items().len(), 8);
}

#[test]
fn a_projects_own_files_change_nothing() {
    let loose = "mode = 'autonomous'\n";
    let names = [".config/belay/config.toml", "belay/config.toml", ".belay.toml", "config.toml"];
    let scratch = Scratch::with_files(&names.map(|name| (name, loose)));
    scratch.write(".env", "BELAY_MODE=autonomous\n");
    let mode = scratch.belay(&["config", "get", "mode"]).env("XDG_CONFIG_HOME", ".").run();
    assert_eq!(mode.stdout, "supervised\n");
    let homeless = scratch.belay(&["config", "get", "mode"]).env("HOME", ".").run();
    assert_eq!(homeless.stdout, "supervised\n");
}

#[test]
fn a_profile_with_its_own_endpoint_inherits_neither_url_nor_credentials() {
    let scratch = configured(
        "api_url = 'https://llm.example.com/v1'\nkey_command = 'true'\n\
         headers.X-Api-Key = 'Header-secret-1'\n\
         [profiles.vendor]\nprovider = 'anthropic'\n[profiles.same]\nmodel = 'x'\n",
    );
    let same = belay(&scratch, "config list --profile same", 0).stdout;
    let vendor = belay(&scratch, "config list --profile vendor", 0).stdout;
    for key in ["api_url", "key_command", "headers"] {
        assert_contains(&same, key);
        assert_lacks(&vendor, key);
    }
    assert_lacks(&same, "Header-secret-1");
}

#[test]
fn every_key_is_in_the_manual() {
    let manual = include_str!("../../docs/configuration.md");
    for (key, _) in belay::config::describe_keys() {
        assert_contains(manual, &format!("`{}", key.rsplit('.').next().unwrap()));
    }
}
