//! Textures, of one byte to a channel.

use std::ffi::c_void;

use gl::types::{GLenum, GLint, GLsizei, GLuint};
use web_sys::WebGl2RenderingContext as WebGl;

use crate::memory::elements;

entry_points! { |gl|
    fn GenTextures(count: GLsizei, names: *mut GLuint) {
        gl.generate(count, names, WebGl::create_texture);
    }
    fn DeleteTextures(count: GLsizei, names: *const GLuint) {
        gl.delete(count, names, WebGl::delete_texture);
    }
    fn ActiveTexture(unit: GLenum) { gl.active_texture(unit) }
    fn BindTexture(target: GLenum, texture: GLuint) {
        gl.bind_texture(target, gl.object(texture).as_ref());
    }
    fn GenerateMipmap(target: GLenum) { gl.generate_mipmap(target) }
    fn PixelStorei(parameter: GLenum, value: GLint) { gl.pixel_storei(parameter, value) }
    fn TexParameteri(target: GLenum, parameter: GLenum, value: GLint) {
        gl.tex_parameteri(target, parameter, value);
    }
    fn TexImage2D(
        target: GLenum, level: GLint, storage: GLint, width: GLsizei, height: GLsizei,
        border: GLint, format: GLenum, kind: GLenum, pixels: *const c_void,
    ) {
        let length = image_length(gl, gl::UNPACK_ALIGNMENT, [width, height], format, kind);
        let pixels = (!pixels.is_null()).then(|| elements(pixels.cast(), length));
        gl.tex_image_2d_with_i32_and_i32_and_i32_and_format_and_type_and_opt_u8_array(
            target, level, storage, width, height, border, format, kind, pixels,
        )
        .expect("the arguments have the right types");
    }
}

/// The bytes that an image spans, with its rows aligned as the parameter `alignment` says.
pub(crate) fn image_length(
    webgl: &WebGl,
    alignment: GLenum,
    [width, height]: [GLsizei; 2],
    format: GLenum,
    kind: GLenum,
) -> GLsizei {
    assert_eq!(kind, gl::UNSIGNED_BYTE, "the bridge carries only images of bytes");
    let channels = match format {
        WebGl::RGBA | WebGl::RGBA_INTEGER => 4,
        WebGl::RGB | WebGl::RGB_INTEGER => 3,
        WebGl::RG | WebGl::RG_INTEGER | WebGl::LUMINANCE_ALPHA => 2,
        _ => 1,
    };
    let alignment = webgl.get_parameter(alignment).ok().and_then(|value| value.as_f64());
    let row = width * channels;
    let stride = (row as u32).next_multiple_of(alignment.unwrap_or(0.0).max(1.0) as u32) as GLsizei;
    stride * (height - 1) + row
}
