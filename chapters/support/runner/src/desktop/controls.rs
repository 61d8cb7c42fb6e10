//! Turns a window's events into a demo's input and the host's commands.

use glfw::{Action, CursorMode, Key, Modifiers, MouseButton, Window, WindowEvent};

use crate::frame::{Input, Keys};

/// What the reader asks of the host.
pub(super) enum Command {
    Redraw,
    /// Move this far through the demos, or the knobs.
    SwitchDemo(isize),
    ChooseKnob(isize),
    TurnKnob(f32),
}

#[derive(Default)]
pub(super) struct Controls {
    pub minimised: bool,
    /// Gathered since the last frame. It keeps a key that was tapped between two frames.
    pending: Input,
    held: Keys,
    dragging: bool,
    /// Unknown when looking starts, so that the first event cannot make the view jump.
    cursor: Option<[f64; 2]>,
}

impl Controls {
    pub fn listen(window: &mut Window) -> Self {
        window.set_key_polling(true);
        window.set_mouse_button_polling(true);
        window.set_cursor_pos_polling(true);
        window.set_scroll_polling(true);
        window.set_focus_polling(true);
        window.set_framebuffer_size_polling(true);
        window.set_refresh_polling(true);
        window.set_iconify_polling(true);
        Self::default()
    }

    /// The input since the last call.
    pub fn take_input(&mut self) -> Input {
        std::mem::replace(&mut self.pending, Input { keys: self.held, ..Input::default() })
    }

    pub fn handle(&mut self, window: &mut Window, event: WindowEvent) -> Option<Command> {
        match event {
            WindowEvent::Key(key, _, action, modifiers) => {
                return self.handle_key(window, key, action, modifiers);
            }
            WindowEvent::MouseButton(MouseButton::Button1, action, _) => {
                self.dragging = action == Action::Press;
            }
            // ANCHOR: cursor
            WindowEvent::CursorPos(x, y) => {
                let looking = self.dragging || is_captured(window);
                if let Some([last_x, last_y]) = self.cursor.replace([x, y]).filter(|_| looking) {
                    self.pending.look[0] += (x - last_x) as f32;
                    self.pending.look[1] += (y - last_y) as f32;
                }
            }
            // ANCHOR_END: cursor
            WindowEvent::Scroll(_, notches) => self.pending.scroll += notches as f32,
            WindowEvent::Focus(_) if is_captured(window) => self.cursor = None,
            WindowEvent::FramebufferSize(..) | WindowEvent::Refresh => {
                return Some(Command::Redraw);
            }
            WindowEvent::Iconify(minimised) => {
                self.minimised = minimised;
                return Some(Command::Redraw);
            }
            _ => {}
        }
        None
    }

    fn handle_key(
        &mut self,
        window: &mut Window,
        key: Key,
        action: Action,
        modifiers: Modifiers,
    ) -> Option<Command> {
        // GLFW numbers the letters and the space as ASCII does.
        let demo_key = char::from_u32(key as u32).and_then(Keys::of).unwrap_or_default();
        if action == Action::Release {
            self.held.0 &= !demo_key.0;
            return None;
        }
        self.held.0 |= demo_key.0;
        self.pending.keys.0 |= demo_key.0;
        match key {
            Key::Up => return Some(Command::ChooseKnob(-1)),
            Key::Down => return Some(Command::ChooseKnob(1)),
            Key::Left => return Some(Command::TurnKnob(-1.0)),
            Key::Right => return Some(Command::TurnKnob(1.0)),
            _ if action == Action::Repeat => {}
            Key::Tab if modifiers.contains(Modifiers::Shift) => {
                return Some(Command::SwitchDemo(-1));
            }
            Key::Tab => return Some(Command::SwitchDemo(1)),
            Key::Escape => window.set_should_close(true),
            // ANCHOR: capture
            Key::Enter => {
                let mode =
                    if is_captured(window) { CursorMode::Normal } else { CursorMode::Disabled };
                window.set_cursor_mode(mode);
                self.cursor = None;
            }
            // ANCHOR_END: capture
            _ => {}
        }
        None
    }
}

fn is_captured(window: &Window) -> bool {
    window.get_cursor_mode() == CursorMode::Disabled
}
