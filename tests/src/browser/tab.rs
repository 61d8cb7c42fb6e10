//! One tab, with a reader's mouse, keyboard and fingers.

use std::thread;

use jzon::{JsonValue, array, object};

use super::{Figure, Idle, Window, poll};

/// Closing it fails the test if the console showed an error or a request left the site.
pub struct Tab {
    window: Window,
    address: String,
    /// What a test emulates or prepares ends with its session.
    session: String,
    /// Where the window goes afterwards, unless it is to be closed.
    idle: Option<Idle>,
}

impl Tab {
    /// Another tab of the same reader.
    pub fn sibling(&self) -> Self {
        Self::new(Window::open(self.window.chromium.clone(), None), &self.address, None)
    }

    /// A tab for which the browser has cached and compiled nothing.
    pub fn in_new_profile(&self) -> Self {
        let profile = self.call_browser("Target.createBrowserContext", object! {});
        let profile = Some(profile["browserContextId"].to_string());
        Self::new(Window::open(self.window.chromium.clone(), profile), &self.address, None)
    }

    pub(super) fn new(window: Window, address: &str, idle: Option<Idle>) -> Self {
        let attach = object! { targetId: &*window.target, flatten: true };
        let session = window.chromium.call(None, "Target.attachToTarget", attach);
        let session = session["sessionId"].to_string();
        let tab = Self { window, address: address.to_owned(), session, idle };
        tab.call("Page.enable", object! {});
        if tab.idle.is_some() {
            tab.forget_last_reader();
        }
        tab.call("Log.enable", object! {});
        tab.call("Runtime.enable", object! {});
        // No copies of the responses.
        tab.call("Network.enable", object! { maxTotalBufferSize: 0, maxResourceBufferSize: 0 });
        tab.call("Emulation.setFocusEmulationEnabled", object! { enabled: true });
        // So low that no other figure is in view above a button, to come alive and move it.
        tab.resize(800, 480);
        // Demos then start paused, at the moment of their screenshots.
        let motion = object! { name: "prefers-reduced-motion", value: "reduce" };
        tab.call("Emulation.setEmulatedMedia", object! { features: array![motion] });
        tab
    }

    fn forget_last_reader(&self) {
        self.navigate(|| drop(self.call("Page.navigate", object! { url: "about:blank" })));
        let origin = self.address.trim_end_matches('/');
        let storage = object! { origin: origin, storageTypes: "local_storage" };
        self.call("Storage.clearDataForOrigin", storage);
    }

    /// Any method of the DevTools protocol.
    pub fn call(&self, method: &str, parameters: JsonValue) -> JsonValue {
        self.window.chromium.call(Some(&self.session), method, parameters)
    }

    fn call_browser(&self, method: &str, parameters: JsonValue) -> JsonValue {
        self.window.chromium.call(None, method, parameters)
    }

    pub fn resize(&self, width: u32, height: u32) {
        let screen = object! { width: width, height: height, deviceScaleFactor: 1, mobile: false };
        self.call("Emulation.setDeviceMetricsOverride", screen);
    }

    /// Has `script` run before any of a page's own.
    pub fn prepare(&self, script: &str) {
        self.call("Page.addScriptToEvaluateOnNewDocument", object! { source: script });
    }

    /// Loads a page of the site, such as `en/ch02-textures.html`.
    pub fn open(&self, page: &str) {
        self.navigate(|| {
            self.call("Page.navigate", object! { url: format!("{}{page}", self.address) });
        });
    }

    /// Does `action`, and waits for the page that it leads to.
    pub fn navigate(&self, action: impl FnOnce()) {
        action();
        self.window.chromium.take_event(&self.session, "Page.loadEventFired");
    }

    /// The value of a JavaScript expression, once any promise in it has settled.
    #[track_caller]
    pub fn eval(&self, expression: &str) -> JsonValue {
        let request = object! { expression: expression, awaitPromise: true, returnByValue: true };
        let mut answer = self.call("Runtime.evaluate", request);
        assert!(answer["exceptionDetails"].is_null(), "{expression}\n{}", answer["result"]);
        answer["result"]["value"].take()
    }

    #[track_caller]
    pub fn wait(&self, condition: &str) {
        poll(condition, || (self.eval(&format!("Boolean({condition})")) == true).then_some(()));
    }

    /// Waits until what has been asked for is drawn.
    pub fn settle(&self) {
        self.eval("(async () => { for (const _ of Array(3)) await new Promise(requestAnimationFrame) })()");
    }

    /// Scrolls to the first element that matches `selector`, and waits until it is live.
    #[track_caller]
    pub fn figure(&self, selector: &str) -> Figure<'_> {
        Figure::new(self, format!("document.querySelector({})", jzon::stringify(selector)))
    }

    /// The same for the first showing of a demo, such as `ch02-textures/mix`.
    #[track_caller]
    pub fn demo(&self, name: &str) -> Figure<'_> {
        self.figure(&format!("[data-demo='{name}']"))
    }

    /// Each demo of the page in turn.
    pub fn demos(&self) -> impl Iterator<Item = Figure<'_>> {
        let all = "document.querySelectorAll('[data-demo]')";
        let count = self.eval(&format!("{all}.length")).as_usize().expect("a count");
        (0..count).map(move |index| Figure::new(self, format!("{all}[{index}]")))
    }

    /// Scrolls the element that `expression` gives into view, and returns its middle.
    #[track_caller]
    pub fn locate(&self, expression: &str) -> [f64; 2] {
        self.eval(&format!("{expression}.scrollIntoView({{ block: 'center' }})"));
        self.settle();
        let area = self.eval(&format!("{expression}.getBoundingClientRect().toJSON()"));
        let number = |name: &str| area[name].as_f64().expect("a number");
        assert!(number("width") > 0.0, "{expression} is not shown");
        [number("x") + number("width") / 2.0, number("y") + number("height") / 2.0].map(f64::round)
    }

    pub fn drag(&self, [x, y]: [f64; 2], [right, down]: [f64; 2]) {
        for (kind, share) in [("mousePressed", 0.0), ("mouseMoved", 1.0), ("mouseReleased", 1.0)] {
            let (x, y) = (x + share * right, y + share * down);
            let event = object! { type: kind, x: x, y: y, button: "left", clickCount: 1 };
            self.call("Input.dispatchMouseEvent", event);
        }
    }

    pub fn click(&self, at: [f64; 2]) {
        self.drag(at, [0.0; 2]);
    }

    /// Down the page is positive.
    pub fn wheel(&self, [x, y]: [f64; 2], pixels: f64) {
        let event = object! { type: "mouseWheel", x: x, y: y, deltaX: 0, deltaY: pixels };
        self.call("Input.dispatchMouseEvent", event);
    }

    /// `kind` is `touchStart`, `touchMove` or `touchEnd`, and `fingers` are those that stay down.
    pub fn touch(&self, kind: &str, fingers: &[[f64; 2]]) {
        let points: Vec<_> = fingers.iter().map(|&[x, y]| object! { x: x, y: y }).collect();
        self.call("Input.dispatchTouchEvent", object! { type: kind, touchPoints: points });
    }

    /// Presses and releases a key, named as `KeyboardEvent.code` names it.
    pub fn press(&self, code: &str) {
        let number = match code {
            "End" => 35,
            "ArrowDown" => 40,
            _ => 0,
        };
        for kind in ["keyDown", "keyUp"] {
            let event =
                object! { type: kind, code: code, key: code, windowsVirtualKeyCode: number };
            self.call("Input.dispatchKeyEvent", event);
        }
    }

    /// Types over the selection.
    pub fn write(&self, text: &str) {
        self.call("Input.insertText", object! { text: text });
    }

    /// The address of everything that was asked for.
    pub fn requests(&self) -> Vec<String> {
        let requests = self.events("Network.requestWillBeSent");
        requests.iter().map(|event| event["request"]["url"].to_string()).collect()
    }

    /// Errors in the console, WebGL's among them, and requests that left the site.
    pub fn faults(&self) -> Vec<String> {
        self.call_browser("Browser.getVersion", object! {});
        let mut faults = self.requests();
        faults.retain(|url| !url.starts_with(&self.address) && !url.starts_with("data:"));
        let logged = self.events("Log.entryAdded").into_iter().filter(|event| {
            let text = event["entry"]["text"].to_string();
            event["entry"]["level"] == "error"
                || text.contains("INVALID_")
                || text.contains("Too many")
        });
        let printed = self.events("Runtime.consoleAPICalled");
        let events = logged.chain(printed).chain(self.events("Runtime.exceptionThrown"));
        faults.extend(events.map(|event| event.dump()));
        faults
    }

    /// Forgets the faults so far.
    pub fn forgive(&self) {
        self.window.chromium.forget_events(&self.session);
    }

    fn events(&self, method: &str) -> Vec<JsonValue> {
        self.window.chromium.events(&self.session, method)
    }
}

impl Drop for Tab {
    fn drop(&mut self) {
        let faults = self.faults();
        if let Some(idle) = self.idle.take().filter(|_| !thread::panicking()) {
            self.call_browser("Target.detachFromTarget", object! { sessionId: &*self.session });
            idle.lock().expect("no panic holds it").push(self.window.clone());
        } else {
            self.call_browser("Target.closeTarget", object! { targetId: &*self.window.target });
        }
        self.forgive();
        if thread::panicking() {
            eprintln!("The page's faults: {faults:#?}");
        } else {
            assert!(faults.is_empty(), "{faults:#?}");
        }
    }
}
