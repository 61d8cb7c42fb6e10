//! Experiments that repeat a draw to see where its fragments went, and then undo every change.

use std::ffi::c_void;
use std::ptr;

use crate::draw::Draw;
use crate::shape::Scalar;
use crate::state::{Program, State, Uniform};
use crate::{gl, query};

/// Larger draws are not captured.
const MOST_VERTICES: i64 = 1 << 16;

pub type Position = [f32; 4];

/// Counts whether any sample passes the tests, from `begin` to `end`.
pub struct SampleQuery(u32);

impl SampleQuery {
    pub fn begin() -> Self {
        let mut name = 0;
        unsafe {
            gl::GenQueries(1, &raw mut name as _);
            gl::BeginQuery(gl::ANY_SAMPLES_PASSED, name);
        }
        Self(name)
    }

    pub fn end(self) -> bool {
        unsafe { gl::EndQuery(gl::ANY_SAMPLES_PASSED) };
        let passed = query::parameter(gl::GetQueryObjectuiv, self.0, gl::QUERY_RESULT);
        unsafe { gl::DeleteQueries(1, &raw const self.0 as _) };
        passed != 0
    }
}

/// Whether `capability` is on, and the draw would leave a mark with it off. Nothing is written.
pub fn is_stopped_by(draw: &Draw, capability: u32) -> bool {
    if !query::is_enabled(capability) {
        return false;
    }
    let [red, green, blue, alpha] = query::integers(gl::COLOR_WRITEMASK).map(|on| on as u8);
    let depth = query::integer(gl::DEPTH_WRITEMASK) as u8;
    let front = query::integer(gl::STENCIL_WRITEMASK) as u32;
    let back = query::integer(gl::STENCIL_BACK_WRITEMASK) as u32;
    unsafe {
        gl::Disable(capability);
        gl::ColorMask(0, 0, 0, 0);
        gl::DepthMask(0);
        gl::StencilMask(0);
        let samples = SampleQuery::begin();
        draw.repeat();
        let passed = samples.end();
        gl::StencilMaskSeparate(gl::FRONT, front);
        gl::StencilMaskSeparate(gl::BACK, back);
        gl::DepthMask(depth);
        gl::ColorMask(red, green, blue, alpha);
        gl::Enable(capability);
        passed
    }
}

/// `gl_Position` at the corners of each primitive of the draw's first instance.
pub fn primitives(state: &State, draw: &Draw) -> Option<Vec<Vec<Position>>> {
    let program = state.program.as_deref()?;
    let is_deleted = state.programs.is_deleted(program.name);
    let is_plain = draw.mode <= gl::TRIANGLE_FAN && state.restart_index.is_none();
    let has_geometry_stage = program.stage(gl::GEOMETRY_SHADER).is_some();
    if is_deleted || has_geometry_stage || !is_plain || draw.is_empty() {
        return None;
    }
    let count = i64::from(draw.count);
    let order: Vec<u32> = match draw.indices {
        _ if count > MOST_VERTICES => return None,
        Some(indices) => indices.read(draw.count)?,
        None => (0..count as u32).collect(),
    };
    let (lowest, highest) = (*order.iter().min()?, *order.iter().max()?);
    let first = i64::from(draw.first) + i64::from(lowest);
    let span = i64::from(highest - lowest) + 1;
    if first < 0 || span > MOST_VERTICES {
        return None;
    }
    let positions = capture(program, first.try_into().ok()?, span)?;
    let (corners, mut primitives) = (draw.corners(), Vec::new());
    let step = match draw.mode {
        gl::LINES | gl::TRIANGLES => corners,
        _ => 1,
    };
    for window in order.windows(corners).step_by(step) {
        let position = |index: &u32| positions[(index - lowest) as usize];
        let mut primitive: Vec<Position> = window.iter().map(position).collect();
        if draw.mode == gl::TRIANGLE_FAN {
            primitive[0] = position(&order[0]);
        }
        primitives.push(primitive);
    }
    Some(primitives)
}

/// Runs vertices through a copy of the program that records `gl_Position` by transform feedback.
fn capture(program: &Program, first: i32, count: i64) -> Option<Vec<Position>> {
    const TARGET: u32 = gl::TRANSFORM_FEEDBACK_BUFFER;
    let copy = link_copy(program)?;
    let (mut buffer, size) = (0, count * size_of::<Position>() as i64);
    let bytes = unsafe {
        gl::UseProgram(copy);
        for uniform in &program.uniforms {
            copy_uniform(uniform, program.name, copy);
        }
        gl::GenBuffers(1, &raw mut buffer as _);
        gl::BindBufferBase(TARGET, 0, buffer);
        gl::BufferData(TARGET, size as _, ptr::null(), gl::STREAM_READ);
        gl::Enable(gl::RASTERIZER_DISCARD);
        gl::BeginTransformFeedback(gl::POINTS);
        gl::DrawArrays(gl::POINTS, first, count as i32);
        gl::EndTransformFeedback();
        gl::Disable(gl::RASTERIZER_DISCARD);
        let bytes = query::buffer_bytes(TARGET, 0, size);
        gl::BindBufferBase(TARGET, 0, 0);
        gl::DeleteBuffers(1, &raw const buffer as _);
        gl::UseProgram(program.name);
        gl::DeleteProgram(copy);
        bytes
    };
    Some(query::floats(&bytes?).as_chunks().0.to_vec())
}

fn link_copy(program: &Program) -> Option<u32> {
    unsafe {
        let copy = gl::CreateProgram();
        for stage in &program.stages {
            let shader = gl::CreateShader(stage.kind);
            let (text, length) = (stage.bytes.as_ptr(), stage.bytes.len() as i32);
            gl::ShaderSource(shader, 1, &raw const text as _, &raw const length as _);
            gl::CompileShader(shader);
            gl::AttachShader(copy, shader);
            gl::DeleteShader(shader);
        }
        for input in program.inputs.iter().filter(|input| input.is_first_slot) {
            let name = query::c_string(&input.name);
            gl::BindAttribLocation(copy, input.location, name.as_ptr().cast());
        }
        let position = c"gl_Position".as_ptr();
        gl::TransformFeedbackVaryings(copy, 1, &raw const position as _, gl::INTERLEAVED_ATTRIBS);
        gl::LinkProgram(copy);
        if query::parameter(gl::GetProgramiv, copy, gl::LINK_STATUS) == 0 {
            gl::DeleteProgram(copy);
            return None;
        }
        for block in &program.blocks {
            let name = query::c_string(&block.name);
            let index = gl::GetUniformBlockIndex(copy, name.as_ptr().cast());
            if index != u32::MAX {
                gl::UniformBlockBinding(copy, index, block.binding.get());
            }
        }
        Some(copy)
    }
}

/// Sets a uniform of `copy`, which is in use, to its value in `original`.
fn copy_uniform(uniform: &Uniform, original: u32, copy: u32) {
    let location = query::uniform_location(copy, &uniform.name);
    let mut value = [0u32; 16];
    let (into, from) = (&raw mut value as _, &raw const value as _);
    type Get = unsafe extern "system" fn(u32, i32, *mut c_void);
    type Set = unsafe extern "system" fn(i32, i32, *const c_void);
    let (get, setters): (Get, [Set; 4]) = match uniform.shape.scalar {
        Scalar::Float => {
            (gl::GetUniformfv, [gl::Uniform1fv, gl::Uniform2fv, gl::Uniform3fv, gl::Uniform4fv])
        }
        Scalar::Uint => (
            gl::GetUniformuiv,
            [gl::Uniform1uiv, gl::Uniform2uiv, gl::Uniform3uiv, gl::Uniform4uiv],
        ),
        _ => (gl::GetUniformiv, [gl::Uniform1iv, gl::Uniform2iv, gl::Uniform3iv, gl::Uniform4iv]),
    };
    let matrix_setters = [
        [gl::UniformMatrix2fv, gl::UniformMatrix2x3fv, gl::UniformMatrix2x4fv],
        [gl::UniformMatrix3x2fv, gl::UniformMatrix3fv, gl::UniformMatrix3x4fv],
        [gl::UniformMatrix4x2fv, gl::UniformMatrix4x3fv, gl::UniformMatrix4fv],
    ];
    unsafe {
        get(original, uniform.location, into);
        match (uniform.shape.columns as usize, uniform.shape.rows as usize) {
            (1, rows) => setters[rows - 1](location, 1, from),
            (columns, rows) => matrix_setters[columns - 2][rows - 2](location, 1, 0, from),
        }
    }
}
