//! A GLFW window, behind a trait.

use std::ffi::c_void;

use anyhow::Result;
use glfw::{Context, Glfw, GlfwReceiver, PWindow, SwapInterval, WindowEvent};

use super::context;
use super::controls::{Command, Controls};
use super::options::Options;
use super::saves::POLL_INTERVAL;
use crate::frame::Input;
use crate::target;

/// The size that every OpenGL 3.3 driver can draw.
const SAFE_SIDE: i32 = 1024;

/// Each build under `--watch` holds a copy of GLFW. Calls through a `dyn Screen` reach the copy
/// that opened the window.
pub(super) trait Screen {
    fn entry_point(&self, name: &str) -> *const c_void;
    fn context_probe(&self) -> fn() -> bool;
    /// Shows the window, or only renames it if it is shown already.
    fn show(&mut self, title: &str);
    fn should_close(&self) -> bool;
    fn is_minimised(&self) -> bool;
    /// In pixels. Asking is a round trip to the display server.
    fn size(&self) -> [i32; 2];
    fn swap(&mut self);
    /// Reads the events that have come. With `may_sleep`, waits a moment for one.
    fn commands(&mut self, may_sleep: bool) -> Vec<Command>;
    /// The input since the last call.
    fn take_input(&mut self) -> Input;
}

struct GlfwScreen {
    glfw: Glfw,
    window: PWindow,
    events: GlfwReceiver<(f64, WindowEvent)>,
    controls: Controls,
    shown: bool,
}

/// Opens a window that is not shown yet, with its context current and loaded.
pub(super) fn open(options: &Options) -> Result<Box<dyn Screen>> {
    // The limit is known only once there is a window, and a huge window can take the display down.
    let size = options.shot.size;
    let safe_size = size.map(|side| side.min(SAFE_SIDE));
    let (mut window, events) = context::hidden_window(safe_size, options.api, options.checks)?;
    if size != safe_size {
        // GLFW applies the monitor's scale to a new window, but not to a new size.
        let scale = window.get_content_scale().0;
        let was_scaled = window.get_size() != safe_size.into();
        let size = size.map(|side| if was_scaled { (side as f32 * scale) as i32 } else { side });
        target::check_size(size)?;
        window.set_size(size[0], size[1]);
    }
    let mut glfw = window.glfw.clone();
    glfw.set_swap_interval(match options.frames {
        Some(_) => SwapInterval::None,
        None => SwapInterval::Sync(1),
    });
    let controls = Controls::listen(&mut window);
    Ok(Box::new(GlfwScreen { glfw, window, events, controls, shown: false }))
}

impl Screen for GlfwScreen {
    fn entry_point(&self, name: &str) -> *const c_void {
        context::entry_point(&self.glfw, name)
    }

    fn context_probe(&self) -> fn() -> bool {
        context::is_current
    }

    fn show(&mut self, title: &str) {
        self.window.set_title(title);
        // Showing it again would take the focus from the reader's editor.
        if !std::mem::replace(&mut self.shown, true) {
            self.window.show();
        }
    }

    fn should_close(&self) -> bool {
        self.window.should_close()
    }

    fn is_minimised(&self) -> bool {
        self.controls.minimised
    }

    fn size(&self) -> [i32; 2] {
        self.window.get_framebuffer_size().into()
    }

    fn swap(&mut self) {
        self.window.swap_buffers();
    }

    fn commands(&mut self, may_sleep: bool) -> Vec<Command> {
        if may_sleep {
            // Nobody is waiting to see a save in a minimised window.
            let intervals = if self.controls.minimised { 5 } else { 1 };
            self.glfw.wait_events_timeout((intervals * POLL_INTERVAL).as_secs_f64());
        } else {
            self.glfw.poll_events();
        }
        let events = glfw::flush_messages(&self.events);
        events.filter_map(|(_, event)| self.controls.handle(&mut self.window, event)).collect()
    }

    fn take_input(&mut self) -> Input {
        self.controls.take_input()
    }
}
