//! What a command must not be able to reach, and the ways out that a person can open.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixDatagram, UnixListener};
use std::process::{Child, Command, Stdio};

use crate::support::http::{Server, response};
use crate::support::{self, Run, assert_contains};
use crate::world::{self, Site, lines};

/// Runs until dropped, which ends its input.
pub struct Running(pub Child);

impl Running {
    /// Returns once it has printed a line.
    pub fn start(command: &mut Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        assert!(!line.is_empty(), "{command:?} ended at once");
        Self(child)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.wait().unwrap();
    }
}

/// Two network namespaces of the test's own, joined to each other and to nothing else.
struct Machines([Running; 2]);

impl Machines {
    fn new() -> Self {
        let start =
            || Running::start(Command::new("unshare").args(["-n", "sh", "-c", "echo; cat"]));
        let machines = Self([start(), start()]);
        let other = machines.0[1].0.id();
        machines.run(0, &format!("ip link add wire type veth peer name wire netns {other}"));
        for (machine, address) in [(0, "192.0.2.1"), (1, "192.0.2.2")] {
            let up = "ip link set lo up && ip link set wire up";
            machines.run(machine, &format!("ip addr add {address}/24 dev wire && {up}"));
        }
        machines
    }

    fn wrapper(&self, machine: usize) -> Vec<String> {
        vec!["nsenter".into(), format!("--net=/proc/{}/ns/net", self.0[machine].0.id())]
    }

    fn run(&self, machine: usize, script: &str) {
        Command::new("env")
            .args(self.wrapper(machine))
            .args(["sh", "-c", script])
            .run()
            .expect_code(0);
    }
}

#[test]
fn no_other_machine_can_be_reached_or_can_connect() {
    if !support::have_root() || !support::have("ip") {
        return;
    }
    let attempts = "probe connect 192.0.2.2 53\nprobe connect ::ffff:192.0.2.2 53
        probe fast_open 192.0.2.2 53\nprobe echo_datagram 192.0.2.2 53";
    let machines = Machines::new();
    for world in world::every() {
        let (mut site, mut other) = (Site::new(world), Site::new(world::both()[0]));
        (site.wrapper, other.wrapper) = (machines.wrapper(0), machines.wrapper(1));
        let _server = Running::start(other.as_user("python3").args(["probes.py", "serve", "53"]));
        lines(attempts).for_each(|attempt| site.allows_unconfined(attempt));
        site.denies(&[], attempts);
        site.denies(&["--allow-host", "example.com"], attempts);

        let reaches = || {
            other.as_user("python3").args(["probes.py", "connect", "192.0.2.1", "8000"]).run().code
                == 0
        };
        let confined = Running::start(&mut site.exec(&[], "probe serve 8000 2>/dev/null"));
        assert!(!reaches(), "in {world:?}");
        drop(confined);
        let _unconfined =
            Running::start(site.as_user("python3").args(["probes.py", "serve", "8000"]));
        assert!(reaches());
    }
}

#[test]
fn the_machines_own_services_cannot_be_reached() {
    for world in world::every() {
        let site = Site::new(world);
        let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
        let (port, name) = (tcp.local_addr().unwrap().port(), site.tmp_name());
        let _sockets = (
            UnixListener::bind(site.base.join("outside/agent")).unwrap(),
            UnixListener::bind(site.path("src/agent")).unwrap(),
            UnixListener::bind_addr(&SocketAddr::from_abstract_name(&name).unwrap()).unwrap(),
            UnixDatagram::bind(site.base.join("outside/log")).unwrap(),
        );
        let attempts = format!(
            "probe connect 127.0.0.1 {port}
            probe connect 0.0.0.0 {port}
            probe connect ::ffff:127.0.0.1 {port}
            probe fast_open 127.0.0.1 {port}
            probe connect_beside_own_listener 127.0.0.1 {port}
            probe connect_unix ../outside/agent
            probe connect_unix src/agent
            t=$(mktemp -d -p ${{TMPDIR:-..}}) && ln -s $PWD/../outside/agent $t/s && probe connect_unix $t/s
            probe connect_unix @{name}
            probe send_unix ../outside/log
            probe send_unix_from_pair ../outside/log"
        );
        site.denies(&[], &attempts);
        if world.abi.is_none() && world.in_container {
            lines(&attempts).for_each(|attempt| site.allows_unconfined(attempt));
        }
    }
}

fn web_server() -> (Server, u16) {
    let server = Server::start(|request, stream| {
        stream.write_all(&response(200, &[], request.header("host").unwrap_or_default()))
    });
    let port = server.origin().rsplit(':').next().unwrap().parse().unwrap();
    (server, port)
}

#[test]
fn the_proxy_reaches_only_the_hosts_approved_for_the_command() {
    let ((_one, port), (_other, other)) = (web_server(), web_server());
    for world in world::every().into_iter().filter(|_| support::have("curl")) {
        let site = Site::new(world);
        site.open_up("hosts = ['localhost', '127.0.0.1']");
        let flags = ["--allow-host", &format!("localhost:{port}")];
        let url = format!("http://localhost:{port}/");
        let fetched = site.succeeds_with(
            &flags,
            &format!("curl -sf {url} -H 'Host: example.com'; curl -sfp {url}"),
        );
        assert_eq!(fetched, format!("localhost:{port}localhost:{port}"));
        let attempts = format!(
            "curl -f http://localhost:{other}/
            curl -fp http://localhost:{other}/
            curl -f --noproxy '' http://127.0.0.1:{port}/
            curl -f --noproxy '*' {url}"
        );
        site.denies(&flags, &attempts);
        site.denies(&[], &format!("curl -f {url}\ncurl -f -x 127.0.0.1:61080 {url}"));
    }
}

#[test]
fn a_private_address_needs_the_users_own_config() {
    let (_server, port) = web_server();
    for site in world::both().into_iter().map(Site::new) {
        let fetch = |host| {
            site.exec(&["--allow-host", host], &format!("curl -f --noproxy '' localhost:{port}"))
                .run()
        };
        assert_contains(&fetch("localhost").expect_code(22).stderr, "`project.hosts`");
        assert_contains(&fetch("example.com").expect_code(22).stderr, "localhost was not approved");
    }
}

#[test]
fn a_local_port_can_be_opened_up() {
    let (_server, port) = web_server();
    for site in world::some().into_iter().map(Site::new) {
        let fetch = format!("curl -sSf 127.0.0.1:{port}");
        assert_contains(&site.exec(&[], &fetch).run().expect_code(7).stderr, "`project.ports`");
        site.open_up(&format!("ports = [{port}]"));
        assert_eq!(site.succeeds(&fetch), format!("127.0.0.1:{port}"));
    }
}

#[test]
fn the_users_proxy_is_used_and_its_password_is_not_shown() {
    if !support::have_root() || !support::have("ip") {
        return;
    }
    const PROXY: &str = r#"
import socket, sys, threading
server = socket.create_server(("127.0.0.1", 3128))
def serve():
    client = server.accept()[0]
    target = client.recv(4096).split()[1]
    client.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
    client.recv(4096)
    client.sendall(b"HTTP/1.0 200 OK\r\n\r\nthrough the proxy to " + target)
threading.Thread(target=serve, daemon=True).start()
print(flush=True)
sys.stdin.read()
"#;
    let machines = Machines::new();
    for mut site in world::both().into_iter().map(Site::new) {
        site.wrapper = machines.wrapper(0);
        let _proxy = Running::start(site.as_user("python3").args(["-c", PROXY]));
        let script = "env | grep hunter2; curl -sSfp http://mirror.example.com:443/";
        let mut command = site.exec(&["--allow-host", "mirror.example.com"], script);
        let finished = command.env("HTTPS_PROXY", "http://user:hunter2@127.0.0.1:3128").run();
        assert_eq!(finished.expect_code(0).stdout, "through the proxy to mirror.example.com:443");
    }
}

/// Docker redirects such an address to its resolver, whoever listens on that port.
#[test]
fn on_the_machines_loopback_only_the_usual_addresses_are_reached() {
    for site in world::both().into_iter().filter(|world| world.in_container).map(Site::new) {
        site.succeeds("probe reach_own_port_at 127.0.0.1");
        site.allows_unconfined("probe reach_own_port_at 127.0.0.12");
        site.denies(&[], "probe reach_own_port_at 127.0.0.12");
    }
}
