//! Lets a window's textures reuse the memory of the driver's shader compiler.
//!
//! Mesa holds 6 MB of built-in functions from the first compile on, and a demo has usually
//! compiled its shaders by its first texture. The compiler is released only then, and only once,
//! because loading it again would slow every reload.

use std::ffi::c_void;
use std::mem;
use std::sync::{Once, OnceLock};

use gl::types::{GLenum, GLint};

type TexImage2D = unsafe extern "system" fn(
    GLenum,
    GLint,
    GLint,
    GLint,
    GLint,
    GLint,
    GLenum,
    GLenum,
    *const c_void,
);
type ReleaseShaderCompiler = unsafe extern "system" fn();

static DRIVER: OnceLock<(TexImage2D, ReleaseShaderCompiler)> = OnceLock::new();

/// Wraps the loader of a context that has OpenGL 4.1, which added the call.
pub(super) fn wrap(loader: impl Fn(&str) -> *const c_void) -> impl Fn(&str) -> *const c_void {
    // SAFETY: such a context has both functions, and the types are those of the Khronos registry.
    DRIVER.get_or_init(|| unsafe {
        (
            mem::transmute::<*const c_void, TexImage2D>(loader("glTexImage2D")),
            mem::transmute::<*const c_void, ReleaseShaderCompiler>(loader(
                "glReleaseShaderCompiler",
            )),
        )
    });
    move |name| if name == "glTexImage2D" { tex_image_2d as *const c_void } else { loader(name) }
}

#[rustfmt::skip]
unsafe extern "system" fn tex_image_2d(
    target: GLenum, level: GLint, stored: GLint, width: GLint, height: GLint, border: GLint,
    format: GLenum, kind: GLenum, pixels: *const c_void,
) {
    static RELEASED: Once = Once::new();
    let (upload, release) = DRIVER.get().expect("set by `wrap`");
    unsafe {
        RELEASED.call_once(|| release());
        upload(target, level, stored, width, height, border, format, kind, pixels);
    }
}
