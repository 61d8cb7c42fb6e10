//! Lets OpenGL's old matrix stack build the matrices, compares them with cgmath's, and draws with
//! them. The stack exists only in a compatibility context, which macOS does not offer.

use std::ffi::c_void;
use std::process::ExitCode;
use std::{mem, ptr};

use anyhow::{Context as _, Result, anyhow, ensure};
use cgmath::{AbsDiffEq, Deg, Matrix, Matrix4, perspective, vec3};
use ch00_pipeline::cube::{self, PALETTE_A};
use ch01_shader_class::Shader;
use gl::types::GLenum;
use glfw::{Action, Context, Key, OpenGlProfileHint, Window, WindowHint, WindowMode};
use runner::tr;

// The `gl` crate has the core profile only, so these names are ours to supply.
const MODELVIEW: GLenum = 0x1700;
const PROJECTION: GLenum = 0x1701;
const MODELVIEW_MATRIX: GLenum = 0x0BA6;
const PROJECTION_MATRIX: GLenum = 0x0BA7;

const VERTEX: &str = include_str!("../../../shaders/ch03-transforms/legacy.vert");
const FRAGMENT: &str = include_str!("../../../shaders/ch03-transforms/color.frag");

struct Legacy {
    matrix_mode: unsafe extern "system" fn(GLenum),
    load_identity: unsafe extern "system" fn(),
    translate: unsafe extern "system" fn(f32, f32, f32),
    rotate: unsafe extern "system" fn(f32, f32, f32, f32),
    frustum: unsafe extern "system" fn(f64, f64, f64, f64, f64, f64),
}

impl Legacy {
    fn load(window: &mut Window) -> Result<Self> {
        // Each field has the signature that the specification gives its function.
        unsafe {
            Ok(Self {
                matrix_mode: function(window, "glMatrixMode")?,
                load_identity: function(window, "glLoadIdentity")?,
                translate: function(window, "glTranslatef")?,
                rotate: function(window, "glRotatef")?,
                frustum: function(window, "glFrustum")?,
            })
        }
    }

    // ANCHOR: stack
    fn model_view(&self) -> Matrix4<f32> {
        // Each call multiplies the current matrix on the right, so the last acts first.
        unsafe {
            (self.matrix_mode)(MODELVIEW);
            (self.load_identity)();
            (self.translate)(-4.0, -2.0, -5.0);
            (self.translate)(5.0, 3.0, 0.0);
            (self.rotate)(30.0, 0.0, 1.0, 0.0);
        }
        read_matrix(MODELVIEW_MATRIX)
    }
    // ANCHOR_END: stack

    /// A field of view of 45 degrees, from 1 to 10.
    fn projection(&self, aspect: f64) -> Matrix4<f32> {
        let top = 22.5_f64.to_radians().tan();
        unsafe {
            (self.matrix_mode)(PROJECTION);
            (self.load_identity)();
            (self.frustum)(-top * aspect, top * aspect, -top, top, 1.0, 10.0);
        }
        read_matrix(PROJECTION_MATRIX)
    }
}

/// `F` must be a function pointer with the signature of `name`.
unsafe fn function<F>(window: &mut Window, name: &str) -> Result<F> {
    let address = window.get_proc_address(name);
    let address = address.with_context(|| tr!("the driver lacks {name}", "驱动没有提供 {name}"))?;
    Ok(unsafe { mem::transmute_copy(&address) })
}

fn read_matrix(name: GLenum) -> Matrix4<f32> {
    let mut columns = [[0.0; 4]; 4];
    unsafe { gl::GetFloatv(name, columns.as_mut_ptr().cast()) };
    columns.into()
}

fn compare(name: &str, stack: Matrix4<f32>, ours: Matrix4<f32>) -> Result<()> {
    println!("{name:<38}cgmath");
    for row in 0..4 {
        let [stack, ours]: [[f32; 4]; 2] = [stack, ours].map(|matrix| matrix.row(row).into());
        println!("{stack:7.3?}  {ours:7.3?}");
    }
    ensure!(stack.abs_diff_eq(&ours, 1e-5), tr!("the two differ", "两者不一致"));
    println!("{}\n", tr!("The two agree.", "两者一致。"));
    Ok(())
}

fn run() -> Result<()> {
    if cfg!(target_os = "linux") && std::env::var_os("WAYLAND_DISPLAY").is_none() {
        // Trying Wayland where there is none prints a stray error.
        glfw::init_hint(glfw::InitHint::Platform(glfw::Platform::X11));
    }
    let mut glfw = glfw::init_no_callbacks().map_err(|_| {
        anyhow!(tr!("cannot open a window: check the display", "无法打开窗口，请检查显示环境"))
    })?;
    glfw.window_hint(WindowHint::ContextVersion(3, 3));
    glfw.window_hint(WindowHint::OpenGlProfile(OpenGlProfileHint::Compat));
    let created = glfw.create_window(800, 600, "legacy-stack", WindowMode::Windowed);
    let (mut window, events) = created.with_context(|| tr!(
        "this driver has no OpenGL 3.3 compatibility context, and so no matrix stack (macOS never has). For the same picture: cargo xtask run ch03 color-cube --set scene=placed --set palette=a",
        "这个驱动没有 OpenGL 3.3 兼容模式的上下文，也就没有矩阵栈（macOS 一律如此）。想看同样的画面，请运行 cargo xtask run ch03 color-cube --set scene=placed --set palette=a"
    ))?;
    window.make_current();
    gl::load_with(|name| window.get_proc_address(name).map_or(ptr::null(), |f| f as *const c_void));
    let legacy = Legacy::load(&mut window)?;

    let view = Matrix4::from_translation(vec3(-4.0, -2.0, -5.0));
    let model = Matrix4::from_translation(vec3(5.0, 3.0, 0.0)) * Matrix4::from_angle_y(Deg(30.0));
    compare("GL_MODELVIEW_MATRIX", legacy.model_view(), view * model)?;
    let projection = perspective(Deg(45.0), 4.0 / 3.0, 1.0, 10.0);
    compare("GL_PROJECTION_MATRIX", legacy.projection(4.0 / 3.0), projection)?;

    // Made after the window, so dropped before it.
    let (shader, cube) = (Shader::from_strings(VERTEX, FRAGMENT)?, cube::mesh(&PALETTE_A));
    window.set_all_polling(true);
    window.set_sticky_keys(true);
    while !window.should_close() && window.get_key(Key::Escape) != Action::Press {
        let (width, height) = window.get_framebuffer_size();
        let aspect = f64::from(width.max(1)) / f64::from(height.max(1));
        shader.bind();
        shader.set("model_view", legacy.model_view());
        shader.set("projection", legacy.projection(aspect));
        unsafe {
            gl::Viewport(0, 0, width, height);
            gl::Enable(gl::DEPTH_TEST);
            gl::Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);
            gl::BindVertexArray(cube.vao);
            gl::DrawElements(gl::TRIANGLES, cube.index_count, gl::UNSIGNED_INT, ptr::null());
        }
        window.swap_buffers();
        while glfw::flush_messages(&events).count() == 0 {
            glfw.wait_events();
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    eprintln!("{error:#}");
    ExitCode::FAILURE
}
