//! Makes a window's context as good as new, whatever a reader's code has set in it.
//!
//! [`defaults`] covers what the book's own demos touch, on every host. This is the rest of the
//! context's state in OpenGL 3.3, so that deleting a line of Rust undoes it.

use std::ptr;

use gl::types::{GLenum, GLuint};

use crate::adapter::Api;
use crate::defaults;

/// Only ES has it.
const GENERATE_MIPMAP_HINT: GLenum = 0x8192;

pub(super) fn reset(api: Api, [width, height]: [i32; 2]) {
    defaults::restore();
    reset_bindings(api);
    reset_pixel_storage(api);
    reset_shared_settings();
    if api == Api::Gl {
        reset_desktop_settings();
    } else {
        unsafe {
            gl::Disable(gl::PRIMITIVE_RESTART_FIXED_INDEX);
            gl::ClearDepthf(1.0);
            gl::DepthRangef(0.0, 1.0);
            gl::Hint(GENERATE_MIPMAP_HINT, gl::DONT_CARE);
        }
    }
    unsafe {
        gl::Viewport(0, 0, width, height);
        gl::Scissor(0, 0, width, height);
        gl::DrawBuffers(1, &if api == Api::Gl { gl::BACK_LEFT } else { gl::BACK });
        gl::ReadBuffer(gl::BACK);
    }
}

/// After [`reset`], wipes what no object of a demo holds: the picture, the error flags, and whatever
/// went into texture 0 because the reader had bound none.
pub(super) fn erase() {
    let images =
        [(gl::TEXTURE_2D, gl::TEXTURE_2D), (gl::TEXTURE_CUBE_MAP, gl::TEXTURE_CUBE_MAP_POSITIVE_X)];
    let parameters = [
        (gl::TEXTURE_MIN_FILTER, gl::NEAREST_MIPMAP_LINEAR),
        (gl::TEXTURE_MAG_FILTER, gl::LINEAR),
        (gl::TEXTURE_WRAP_S, gl::REPEAT),
        (gl::TEXTURE_WRAP_T, gl::REPEAT),
    ];
    unsafe {
        gl::ClearBufferfv(gl::COLOR, 0, [0.0; 4].as_ptr());
        gl::ClearBufferfi(gl::DEPTH_STENCIL, 0, 0.0, 0);
        for (target, image) in images {
            let (format, kind) = (gl::RGBA, gl::UNSIGNED_BYTE);
            gl::TexImage2D(image, 0, format as i32, 0, 0, 0, format, kind, ptr::null());
            for (name, value) in parameters {
                gl::TexParameteri(target, name, value as i32);
            }
        }
        while !matches!(gl::GetError(), gl::NO_ERROR | gl::CONTEXT_LOST) {}
    }
}

fn count(name: GLenum) -> GLuint {
    let mut count = 0;
    unsafe { gl::GetIntegerv(name, &mut count) };
    count as GLuint
}

/// The names that both APIs know, and on the desktop those that only it knows.
fn names(api: Api, shared: &[GLenum], desktop: &[GLenum]) -> Vec<GLenum> {
    [shared, if api == Api::Gl { desktop } else { &[] }].concat()
}

#[rustfmt::skip]
fn reset_bindings(api: Api) {
    let buffers = names(
        api,
        &[gl::COPY_READ_BUFFER, gl::COPY_WRITE_BUFFER, gl::PIXEL_PACK_BUFFER, gl::PIXEL_UNPACK_BUFFER],
        &[gl::TEXTURE_BUFFER],
    );
    let textures = names(
        api,
        &[gl::TEXTURE_2D, gl::TEXTURE_2D_ARRAY, gl::TEXTURE_3D, gl::TEXTURE_CUBE_MAP],
        &[
            gl::TEXTURE_1D, gl::TEXTURE_1D_ARRAY, gl::TEXTURE_BUFFER, gl::TEXTURE_RECTANGLE,
            gl::TEXTURE_2D_MULTISAMPLE, gl::TEXTURE_2D_MULTISAMPLE_ARRAY,
        ],
    );
    unsafe {
        gl::BindRenderbuffer(gl::RENDERBUFFER, 0);
        buffers.iter().for_each(|&target| gl::BindBuffer(target, 0));
        for point in 0..count(gl::MAX_UNIFORM_BUFFER_BINDINGS) {
            gl::BindBufferBase(gl::UNIFORM_BUFFER, point, 0);
        }
        for point in 0..count(gl::MAX_TRANSFORM_FEEDBACK_SEPARATE_ATTRIBS) {
            gl::BindBufferBase(gl::TRANSFORM_FEEDBACK_BUFFER, point, 0);
        }
        for unit in (0..count(gl::MAX_COMBINED_TEXTURE_IMAGE_UNITS)).rev() {
            gl::ActiveTexture(gl::TEXTURE0 + unit);
            gl::BindSampler(unit, 0);
            textures.iter().for_each(|&target| gl::BindTexture(target, 0));
        }
    }
}

#[rustfmt::skip]
fn reset_pixel_storage(api: Api) {
    let zeroed = names(
        api,
        &[
            gl::PACK_ROW_LENGTH, gl::PACK_SKIP_PIXELS, gl::PACK_SKIP_ROWS,
            gl::UNPACK_ROW_LENGTH, gl::UNPACK_SKIP_PIXELS, gl::UNPACK_SKIP_ROWS,
            gl::UNPACK_IMAGE_HEIGHT, gl::UNPACK_SKIP_IMAGES,
        ],
        &[
            gl::PACK_IMAGE_HEIGHT, gl::PACK_SKIP_IMAGES, gl::PACK_LSB_FIRST, gl::PACK_SWAP_BYTES,
            gl::UNPACK_LSB_FIRST, gl::UNPACK_SWAP_BYTES,
        ],
    );
    unsafe {
        zeroed.iter().for_each(|&name| gl::PixelStorei(name, 0));
        gl::PixelStorei(gl::PACK_ALIGNMENT, 4);
    }
}

fn reset_shared_settings() {
    unsafe {
        gl::Enable(gl::DITHER);
        gl::Disable(gl::SAMPLE_ALPHA_TO_COVERAGE);
        gl::Disable(gl::SAMPLE_COVERAGE);
        gl::BlendColor(0.0, 0.0, 0.0, 0.0);
        gl::BlendEquation(gl::FUNC_ADD);
        gl::ClearStencil(0);
        gl::Hint(gl::FRAGMENT_SHADER_DERIVATIVE_HINT, gl::DONT_CARE);
        gl::LineWidth(1.0);
        gl::PolygonOffset(0.0, 0.0);
        gl::SampleCoverage(1.0, gl::FALSE);
        gl::StencilFunc(gl::ALWAYS, 0, 0xFF);
        gl::StencilMask(0xFF);
        gl::StencilOp(gl::KEEP, gl::KEEP, gl::KEEP);
        for index in 0..count(gl::MAX_VERTEX_ATTRIBS) {
            gl::VertexAttrib4f(index, 0.0, 0.0, 0.0, 1.0);
        }
    }
}

#[rustfmt::skip]
fn reset_desktop_settings() {
    let off = [
        gl::COLOR_LOGIC_OP, gl::DEPTH_CLAMP, gl::FRAMEBUFFER_SRGB, gl::LINE_SMOOTH,
        gl::POLYGON_OFFSET_LINE, gl::POLYGON_OFFSET_POINT, gl::POLYGON_SMOOTH, gl::PRIMITIVE_RESTART,
        gl::SAMPLE_ALPHA_TO_ONE, gl::SAMPLE_MASK, gl::TEXTURE_CUBE_MAP_SEAMLESS,
    ];
    let clip_distances = (0..count(gl::MAX_CLIP_DISTANCES)).map(|index| gl::CLIP_DISTANCE0 + index);
    unsafe {
        off.into_iter().chain(clip_distances).for_each(|capability| gl::Disable(capability));
        gl::Enable(gl::MULTISAMPLE);
        for hint in [gl::LINE_SMOOTH_HINT, gl::POLYGON_SMOOTH_HINT, gl::TEXTURE_COMPRESSION_HINT] {
            gl::Hint(hint, gl::DONT_CARE);
        }
        gl::ClampColor(gl::CLAMP_READ_COLOR, gl::FIXED_ONLY);
        gl::ClearDepth(1.0);
        gl::DepthRange(0.0, 1.0);
        gl::LogicOp(gl::COPY);
        gl::PointParameterf(gl::POINT_FADE_THRESHOLD_SIZE, 1.0);
        gl::PointParameteri(gl::POINT_SPRITE_COORD_ORIGIN, gl::UPPER_LEFT as i32);
        gl::PointSize(1.0);
        gl::PolygonMode(gl::FRONT_AND_BACK, gl::FILL);
        gl::PrimitiveRestartIndex(0);
        gl::ProvokingVertex(gl::LAST_VERTEX_CONVENTION);
        gl::SampleMaski(0, !0);
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::collections::BTreeMap;

    use gl_generator::{Fallbacks, Profile, Registry};

    use super::*;
    use crate::desktop::context::Headless;

    /// Every constant of the API, from the Khronos registry.
    fn constants(api: Api) -> Vec<GLenum> {
        let (api, version) = match api {
            Api::Gl => (gl_generator::Api::Gl, (3, 3)),
            Api::Gles => (gl_generator::Api::Gles2, (3, 0)),
        };
        let registry = Registry::new(api, version, Profile::Core, Fallbacks::None, []);
        let digits = registry.enums.iter().filter_map(|constant| constant.value.strip_prefix("0x"));
        digits.filter_map(|digits| GLenum::from_str_radix(digits, 16).ok()).collect()
    }

    /// All that the driver will say about the context, less the time and a window's buffers.
    fn snapshot(constants: &[GLenum]) -> BTreeMap<GLenum, Vec<f32>> {
        let skipped = [gl::TIMESTAMP, gl::DRAW_BUFFER, gl::DRAW_BUFFER0, gl::READ_BUFFER];
        let read = |&name| unsafe {
            let mut values = vec![0.0; 256];
            while gl::GetError() != gl::NO_ERROR {}
            gl::GetFloatv(name, values.as_mut_ptr());
            (gl::GetError() == gl::NO_ERROR).then_some((name, values))
        };
        constants.iter().filter(|name| !skipped.contains(name)).filter_map(read).collect()
    }

    /// Sets whatever it can. The driver refuses the names that do not fit a call.
    fn meddle(constants: &[GLenum]) {
        unsafe {
            let (mut vertex_array, mut buffer) = (0, 0);
            gl::GenVertexArrays(1, &mut vertex_array);
            gl::BindVertexArray(vertex_array);
            gl::GenBuffers(1, &mut buffer);
            for &name in constants {
                if gl::IsEnabled(name) == gl::TRUE {
                    gl::Disable(name)
                } else {
                    gl::Enable(name)
                }
                let mut texture = 0;
                gl::GenTextures(1, &mut texture);
                gl::BindTexture(name, texture);
                gl::BindBuffer(name, buffer);
                gl::Hint(name, gl::NICEST);
                gl::PixelStorei(name, 2);
                gl::PointParameterf(name, 2.0);
            }
            gl::ActiveTexture(gl::TEXTURE3);
            gl::BlendColor(0.1, 0.2, 0.3, 0.4);
            gl::BlendEquationSeparate(gl::MIN, gl::MAX);
            gl::BlendFuncSeparate(gl::SRC_ALPHA, gl::ONE, gl::ZERO, gl::ONE);
            gl::ClearDepthf(0.5);
            gl::ClearStencil(3);
            gl::DepthRangef(0.2, 0.7);
            gl::LogicOp(gl::XOR);
            gl::PointSize(9.0);
            gl::PolygonMode(gl::FRONT_AND_BACK, gl::LINE);
            gl::PolygonOffset(1.0, 2.0);
            gl::ProvokingVertex(gl::FIRST_VERTEX_CONVENTION);
            gl::Scissor(1, 2, 3, 4);
            gl::StencilFuncSeparate(gl::BACK, gl::EQUAL, 1, 2);
            gl::StencilMaskSeparate(gl::BACK, 5);
            gl::StencilOpSeparate(gl::BACK, gl::ZERO, gl::INCR, gl::DECR);
        }
    }

    #[test]
    fn a_reset_context_cannot_be_told_from_a_new_one() {
        for api in [Api::Gl, Api::Gles] {
            let _context = Headless::new(api, false).unwrap();
            let constants = constants(api);
            let snapshot = || snapshot(&constants);
            let new = snapshot();
            meddle(&constants);
            assert_ne!(snapshot(), new);
            reset(api, [0, 0]);
            let changed = snapshot().into_iter().filter(|(name, values)| new[name] != *values);
            let changed: Vec<_> = changed.map(|(name, _)| format!("{name:#06X}")).collect();
            assert!(changed.is_empty(), "{api:?}: {changed:?}");
        }
    }
}
