//! Draw calls, and the state that they read.

use std::ffi::c_void;

use gl::types::{GLbitfield, GLboolean, GLenum, GLfloat, GLint, GLsizei};

use crate::memory::write_integers;

entry_points! { |gl|
    fn Clear(mask: GLbitfield) { gl.clear(mask) }
    fn DrawArrays(mode: GLenum, first: GLint, count: GLsizei) { gl.draw_arrays(mode, first, count) }
    fn DrawElements(mode: GLenum, count: GLsizei, kind: GLenum, offset: *const c_void) {
        gl.draw_elements_with_i32(mode, count, kind, offset as i32);
    }
    fn Flush() { gl.flush() }

    fn Enable(capability: GLenum) { gl.enable(capability) }
    fn Disable(capability: GLenum) { gl.disable(capability) }
    fn BlendFunc(source: GLenum, destination: GLenum) { gl.blend_func(source, destination) }
    fn ClearColor(red: GLfloat, green: GLfloat, blue: GLfloat, alpha: GLfloat) {
        gl.clear_color(red, green, blue, alpha);
    }
    fn ColorMask(red: GLboolean, green: GLboolean, blue: GLboolean, alpha: GLboolean) {
        gl.color_mask(red != 0, green != 0, blue != 0, alpha != 0);
    }
    fn CullFace(face: GLenum) { gl.cull_face(face) }
    fn DepthFunc(comparison: GLenum) { gl.depth_func(comparison) }
    fn DepthMask(writes: GLboolean) { gl.depth_mask(writes != 0) }
    fn FrontFace(winding: GLenum) { gl.front_face(winding) }
    fn Scissor(x: GLint, y: GLint, width: GLsizei, height: GLsizei) {
        gl.scissor(x, y, width, height);
    }
    fn Viewport(x: GLint, y: GLint, width: GLsizei, height: GLsizei) {
        gl.viewport(x, y, width, height);
    }

    fn GetIntegerv(parameter: GLenum, into: *mut GLint) {
        write_integers(&gl.get_parameter(parameter).unwrap_or_default(), into);
        // A lost context has no answer. A panic over dividing by 0 would end the demo for good.
        if parameter == gl::UNIFORM_BUFFER_OFFSET_ALIGNMENT {
            *into = (*into).max(1);
        }
    }
}
