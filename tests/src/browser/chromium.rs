//! Chromium's DevTools protocol, over a pipe: JSON messages, each ended by a NUL.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use jzon::{JsonValue, object};
use tempfile::TempDir;
use xtask::needs;

const PATIENCE: Duration = Duration::from_secs(120);

const FLAGS: &[&str] = &[
    "--headless",
    "--remote-debugging-pipe",
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    // Otherwise the page itself is painted through the software WebGL driver too.
    "--disable-gpu-compositing",
    "--disable-smooth-scrolling",
    // One renderer then serves page after page, and keeps what it has compiled.
    "--disable-back-forward-cache",
    // Each window would otherwise load pages of the browser's own, and start renderers in reserve.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,SpareRendererForSitePerProcess",
    "--no-first-run",
    "--no-startup-window",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-proxy-server",
    // A request that would leave the site is recorded, and goes nowhere.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

#[derive(Clone)]
pub(super) struct Window {
    pub chromium: Arc<Chromium>,
    pub target: String,
}

impl Window {
    /// With a window to each tab, none is in the background.
    pub fn open(chromium: Arc<Chromium>, profile: Option<String>) -> Self {
        let mut place = object! { url: "about:blank", newWindow: true };
        if let Some(profile) = profile {
            place["browserContextId"] = profile.into();
        }
        let target = chromium.call(None, "Target.createTarget", place)["targetId"].to_string();
        Self { chromium, target }
    }
}

pub(super) struct Chromium {
    connection: Mutex<Connection>,
    profile: TempDir,
}

struct Connection {
    child: Child,
    messages: Receiver<JsonValue>,
    last_id: u32,
    events: Vec<JsonValue>,
}

impl Chromium {
    pub fn start() -> Self {
        let program = needs::chromium().expect("Chromium is installed: `cargo xtask setup`");
        let profile = tempfile::tempdir().expect("a temporary folder");
        // Chromium listens on descriptor 3 and answers on 4.
        let mut command = Command::new("sh");
        command.args(["-c", r#"exec "$@" 3<&0 4>&1 </dev/null >&2"#, "sh"]).arg(program);
        command.args(FLAGS).arg(format!("--user-data-dir={}", profile.path().display()));
        // Its sandbox refuses to start as root.
        command.args(needs::is_root().then_some("--no-sandbox"));
        command.stderr(File::create(profile.path().join("log")).expect("a temporary file"));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("sh");

        let answers = BufReader::new(child.stdout.take().expect("a pipe"));
        let (sender, messages) = mpsc::channel();
        thread::spawn(move || {
            let mut texts = answers.split(0).map_while(Result::ok);
            texts.try_for_each(|text| {
                sender.send(jzon::parse(&String::from_utf8_lossy(&text)).expect("JSON")).ok()
            })
        });
        let connection = Connection { child, messages, last_id: 0, events: Vec::new() };
        Self { connection: Mutex::new(connection), profile }
    }

    /// Calls `method` of a tab's `session`, or of the browser, and returns its result.
    pub fn call(&self, session: Option<&str>, method: &str, parameters: JsonValue) -> JsonValue {
        let mut connection = self.connection();
        connection.last_id += 1;
        let id = connection.last_id;
        let mut request = object! { id: id, method: method, params: parameters };
        if let Some(session) = session {
            request["sessionId"] = session.into();
        }
        // If Chromium has gone, the wait below fails and shows why.
        let _ = write!(connection.child.stdin.as_mut().expect("a pipe"), "{request}\0");
        let mut answer = self.receive(&mut connection, method, |message| message["id"] == id);
        assert!(answer["error"].is_null(), "{method}: {}", answer["error"]);
        answer["result"].take()
    }

    /// Waits for an event called `method` in `session`, unless one has come, and forgets it.
    pub fn take_event(&self, session: &str, method: &str) {
        let mut connection = self.connection();
        let wanted = |event: &JsonValue| is_event(event, session, method);
        if connection.events.extract_if(.., |event| wanted(event)).count() == 0 {
            self.receive(&mut connection, method, wanted);
        }
    }

    /// The next message that is `wanted`. Those before it are kept as events.
    fn receive(
        &self,
        connection: &mut Connection,
        what: &str,
        wanted: impl Fn(&JsonValue) -> bool,
    ) -> JsonValue {
        loop {
            let message = connection.messages.recv_timeout(PATIENCE).unwrap_or_else(|error| {
                let log = fs::read_to_string(self.profile.path().join("log")).unwrap_or_default();
                panic!("{what}: {error}. Chromium printed:\n{log}")
            });
            if wanted(&message) {
                return message;
            }
            connection.events.push(message);
        }
    }

    /// The parameters of each event called `method` in `session`, up to the last call.
    pub fn events(&self, session: &str, method: &str) -> Vec<JsonValue> {
        let connection = self.connection();
        let events = connection.events.iter().filter(|event| is_event(event, session, method));
        events.map(|event| event["params"].clone()).collect()
    }

    pub fn forget_events(&self, session: &str) {
        self.connection().events.retain(|event| event["sessionId"] != session);
    }

    fn connection(&self) -> MutexGuard<'_, Connection> {
        self.connection.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn is_event(message: &JsonValue, session: &str, method: &str) -> bool {
    message["method"] == method && message["sessionId"] == session
}

impl Drop for Chromium {
    /// Waiting closes the pipe, and Chromium quits.
    fn drop(&mut self) {
        let _ = self.connection().child.wait();
    }
}
