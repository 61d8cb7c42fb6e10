//! Follows what happens within a frame, and what carries over to the next.

use super::{State, TARGET, Tracker};
use crate::call::Call;
use crate::{gl, query};

/// Experiments run in the first frames only: later, an empty picture may be a camera looking away.
const EARLY_FRAMES: u64 = 3;
/// They also stop after this many draws, in case `end_frame` is never called.
const EARLY_DRAWS: u64 = 256;
/// `PRIMITIVE_RESTART_FIXED_INDEX`, of ES 3.0 and OpenGL 4.3.
const FIXED_RESTART: u32 = 0x8D69;

#[derive(Default)]
pub struct Frame {
    // Since the start or the last restart.
    pub number: u64,
    pub draws: u64,
    /// Whether any draw has passed a sample.
    pub has_picture: bool,
    /// Whether a rule has given a reason for a wrong picture.
    pub explained: bool,
    /// The size of the framebuffer, as `end_frame` last gave it.
    pub size: [i32; 2],
    pub previous_size: [i32; 2],
    /// The last size that the viewport and the framebuffer both had.
    pub fitting_size: [i32; 2],
    /// For how many frames running the only viewport has differed from the framebuffer.
    pub misfit_frames: u32,

    // As at the last draw.
    pub mode: u32,
    pub framebuffer: u32,
    pub viewport: [i32; 4],
    pub tests_depth: bool,
    /// Whether it has been neither read nor copied since.
    pub unread_drawing: bool,

    // Within this frame.
    viewport_changes: u32,
    pub any_viewport_had_area: bool,
    pub any_depth_test: bool,
    pub depth_cleared: bool,
    /// Whether a depth clear came to nothing because the depth mask was off.
    pub depth_clear_masked: bool,
    /// Whether an invisible draw has been looked into.
    pub diagnosed: bool,
    /// The program of the last draw that ran in a query.
    pub watched_program: Option<u32>,
}

pub fn tracker(function: &str) -> Option<Tracker> {
    Some(match function {
        "Enable" => |state, call| switch(state, call, true),
        "Disable" => |state, call| switch(state, call, false),
        "PrimitiveRestartIndex" => |state, call| {
            state.restart_index = state.restart_index.and(Some(call.uint(0)));
        },
        "Clear" => |state, call| clear(state, call.uint(0) & gl::DEPTH_BUFFER_BIT != 0),
        "ClearBufferfv" | "ClearBufferfi" => |state, call| clear(state, call.uint(0) != gl::COLOR),
        "BlitFramebuffer" => |state, call| {
            state.frame.depth_cleared |= call.uint(8) & gl::DEPTH_BUFFER_BIT != 0;
            state.frame.unread_drawing = false;
        },
        "ReadPixels" | "GetTexImage" => |state, _| state.frame.unread_drawing = false,
        // These give one draw buffer a mask of its own, which a replay could not put back.
        "ColorMaski" | "BeginQuery" | "BeginConditionalRender" => {
            |state, _| state.measures_itself = true
        }
        "Viewport"
        | "BindFramebuffer"
        | "DeleteFramebuffers"
        | "FramebufferRenderbuffer"
        | "DepthFunc"
        | "DepthMask" => |state, _| state.changes |= TARGET,
        _ => return None,
    })
}

fn switch(state: &mut State, call: &Call, on: bool) {
    match call.uint(0) {
        gl::DEPTH_TEST => state.changes |= TARGET,
        gl::PROGRAM_POINT_SIZE => {
            state.program_point_size = on;
            state.changes |= TARGET;
        }
        gl::PRIMITIVE_RESTART => {
            state.restart_index = on.then(|| query::integer(gl::PRIMITIVE_RESTART_INDEX) as u32);
        }
        FIXED_RESTART => state.untracked |= on,
        gl::RASTERIZER_DISCARD => state.measures_itself |= on,
        _ => {}
    }
}

fn clear(state: &mut State, clears_depth: bool) {
    if clears_depth {
        let is_writable = query::integer(gl::DEPTH_WRITEMASK) != 0;
        state.frame.depth_cleared |= is_writable;
        state.frame.depth_clear_masked |= !is_writable;
    }
}

/// A minimised window has no area, and in a tiny one a correct program may miss every pixel.
pub fn has_room([width, height]: [i32; 2]) -> bool {
    width.min(height) >= 16
}

impl Frame {
    pub fn is_early(&self) -> bool {
        self.number < EARLY_FRAMES && self.draws < EARLY_DRAWS
    }

    /// The size of the viewport, if every draw of the frame had the same one, at the origin.
    pub fn only_viewport(&self) -> Option<[i32; 2]> {
        let [0, 0, width, height] = self.viewport else {
            return None;
        };
        (self.viewport_changes == 1).then_some([width, height])
    }

    pub(super) fn read_target(&mut self) {
        let viewport = query::integers(gl::VIEWPORT);
        if self.viewport_changes == 0 || viewport != self.viewport {
            self.viewport_changes = self.viewport_changes.saturating_add(1);
        }
        self.viewport = viewport;
        self.any_viewport_had_area |= viewport[2] > 0 && viewport[3] > 0;
        self.framebuffer = query::integer(gl::DRAW_FRAMEBUFFER_BINDING) as u32;
        self.tests_depth = query::is_enabled(gl::DEPTH_TEST);
        self.any_depth_test |= self.tests_depth;
    }

    pub(super) fn advance(&mut self) {
        let fits = self.only_viewport().map(|viewport| viewport == self.size);
        *self = Self {
            number: self.number + 1,
            previous_size: self.size,
            fitting_size: match fits {
                Some(true) => self.size,
                _ => self.fitting_size,
            },
            misfit_frames: match fits {
                Some(false) => self.misfit_frames.saturating_add(1),
                _ => 0,
            },
            unread_drawing: false,
            viewport_changes: 0,
            any_viewport_had_area: false,
            any_depth_test: false,
            depth_cleared: false,
            depth_clear_masked: false,
            diagnosed: false,
            watched_program: None,
            ..*self
        };
    }
}
