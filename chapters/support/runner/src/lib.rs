//! Runs a [`Demo`] in a window, offscreen or in a web page. The host owns the loop; a demo meets it
//! only through [`Files`], [`Frame`] and the table of GL entry points.

// The page has no use for the parts of the core that serve files on disk and a keyboard's knobs.
#![cfg_attr(target_arch = "wasm32", allow(dead_code))]

mod adapter;
mod app;
#[cfg(target_arch = "wasm32")]
#[warn(dead_code)]
mod browser;
mod defaults;
mod demo;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod difference;
mod exercise;
mod files;
mod frame;
mod glsl;
mod grade;
mod knob;
mod player;
mod script;
mod shot;
mod source;
mod target;

pub use app::App;
pub use demo::Demo;
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::Offscreen;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use desktop::{SharedSession, run_in_session};
pub use difference::Difference;
pub use files::Files;
pub use frame::{Frame, Key};
pub use knob::Knob;
pub use messages::{Text, tr};
pub use source::{CompileError, Source};
