//! A whole OpenGL program with nothing hidden: GLFW, `gl` and an orange triangle. Escape quits.

use std::ffi::{CStr, c_void};
use std::process::ExitCode;
use std::{env, ptr};

use anyhow::{Context as _, Result, bail};
use gl::types::{GLenum, GLuint};
use glfw::{Action, Context as _, Key, OpenGlProfileHint, WindowEvent, WindowHint, WindowMode};

const NO_DISPLAY: &str = "cannot open a window: run this from a desktop session
无法打开窗口：请在桌面环境中运行";
const NO_DRIVER: &str = "no driver here offers OpenGL 3.3: update the graphics driver
没有支持 OpenGL 3.3 的驱动：请更新显卡驱动";

// ANCHOR: sources
const VERTEX_SHADER: &CStr = c"#version 330 core
layout(location = 0) in vec3 position;
void main() {
    gl_Position = vec4(position, 1.0);
}";

const FRAGMENT_SHADER: &CStr = c"#version 330 core
out vec4 frag_color;
void main() {
    frag_color = vec4(1.0, 0.6, 0.2, 1.0);
}";
// ANCHOR_END: sources

fn main() -> ExitCode {
    if let Err(error) = run() {
        eprintln!("{error:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run() -> Result<()> {
    if cfg!(target_os = "linux") && env::var_os("WAYLAND_DISPLAY").is_none() {
        // Trying Wayland where there is none prints a stray error.
        glfw::init_hint(glfw::InitHint::Platform(glfw::Platform::X11));
    }

    // ANCHOR: context
    // GLFW reports harmless things too, so print its errors and go on.
    let mut glfw = glfw::init(|_, text| eprintln!("GLFW: {text}")).ok().context(NO_DISPLAY)?;
    glfw.window_hint(WindowHint::ContextVersion(3, 3));
    glfw.window_hint(WindowHint::OpenGlProfile(OpenGlProfileHint::Core));
    glfw.window_hint(WindowHint::OpenGlForwardCompat(true));
    let (mut window, events) =
        glfw.create_window(800, 600, "Triangle", WindowMode::Windowed).context(NO_DRIVER)?;
    window.make_current();
    gl::load_with(|name| {
        window.get_proc_address(name).map_or(ptr::null(), |function| function as *const c_void)
    });
    // ANCHOR_END: context

    let program = build_program()?;
    let (vao, vbo) = upload_triangle();

    // ANCHOR: loop
    window.set_all_polling(true);
    glfw.set_swap_interval(glfw::SwapInterval::Sync(1));
    while !window.should_close() {
        let (width, height) = window.get_framebuffer_size();
        unsafe {
            gl::Viewport(0, 0, width, height);
            gl::ClearColor(0.1, 0.1, 0.1, 1.0);
            gl::Clear(gl::COLOR_BUFFER_BIT);
            gl::UseProgram(program);
            gl::BindVertexArray(vao);
            gl::DrawArrays(gl::TRIANGLES, 0, 3);
        }
        window.swap_buffers();

        // The picture is still, so sleep until an event. An animation calls `poll_events`.
        let mut arrived = Vec::new();
        while arrived.is_empty() {
            glfw.wait_events();
            arrived.extend(glfw::flush_messages(&events));
        }
        for (_, event) in arrived {
            if let WindowEvent::Key(Key::Escape, _, Action::Press, _) = event {
                window.set_should_close(true);
            }
        }
    }
    // ANCHOR_END: loop

    // ANCHOR: clean_up
    // The window, and its context, live until this function returns.
    unsafe {
        gl::DeleteVertexArrays(1, &vao);
        gl::DeleteBuffers(1, &vbo);
        gl::DeleteProgram(program);
    }
    // ANCHOR_END: clean_up
    Ok(())
}

// ANCHOR: link
fn build_program() -> Result<GLuint> {
    let vertex = compile(gl::VERTEX_SHADER, VERTEX_SHADER).context("VERTEX_SHADER")?;
    let fragment = compile(gl::FRAGMENT_SHADER, FRAGMENT_SHADER).context("FRAGMENT_SHADER")?;
    let (mut linked, mut length) = (0, 0);
    unsafe {
        let program = gl::CreateProgram();
        gl::AttachShader(program, vertex);
        gl::AttachShader(program, fragment);
        gl::LinkProgram(program);
        // Only marked for now: they go when the program does.
        gl::DeleteShader(vertex);
        gl::DeleteShader(fragment);
        gl::GetProgramiv(program, gl::LINK_STATUS, &mut linked);
        if linked == 0 {
            gl::GetProgramiv(program, gl::INFO_LOG_LENGTH, &mut length);
            let mut log = vec![0u8; length as usize];
            gl::GetProgramInfoLog(program, length, &mut length, log.as_mut_ptr().cast());
            bail!("{}", String::from_utf8_lossy(&log[..length as usize]));
        }
        Ok(program)
    }
}
// ANCHOR_END: link

// ANCHOR: compile
fn compile(kind: GLenum, source: &CStr) -> Result<GLuint> {
    let (mut compiled, mut length) = (0, 0);
    unsafe {
        let shader = gl::CreateShader(kind);
        gl::ShaderSource(shader, 1, &source.as_ptr(), ptr::null());
        gl::CompileShader(shader);
        gl::GetShaderiv(shader, gl::COMPILE_STATUS, &mut compiled);
        if compiled == 0 {
            gl::GetShaderiv(shader, gl::INFO_LOG_LENGTH, &mut length);
            let mut log = vec![0u8; length as usize];
            gl::GetShaderInfoLog(shader, length, &mut length, log.as_mut_ptr().cast());
            bail!("{}", String::from_utf8_lossy(&log[..length as usize]));
        }
        Ok(shader)
    }
}
// ANCHOR_END: compile

/// Returns the vertex array and the buffer that it reads.
fn upload_triangle() -> (GLuint, GLuint) {
    let (mut vao, mut vbo) = (0, 0);
    // ANCHOR: buffer
    let positions: [[f32; 3]; 3] = [[-0.8, -0.6, 0.0], [0.8, -0.6, 0.0], [0.0, 0.8, 0.0]];
    let size = size_of_val(&positions) as isize;
    unsafe {
        gl::GenBuffers(1, &mut vbo);
        gl::BindBuffer(gl::ARRAY_BUFFER, vbo);
        gl::BufferData(gl::ARRAY_BUFFER, size, positions.as_ptr().cast(), gl::STATIC_DRAW);
    }
    // ANCHOR_END: buffer
    // ANCHOR: vertex_array
    let stride = size_of::<[f32; 3]>() as i32;
    unsafe {
        gl::GenVertexArrays(1, &mut vao);
        gl::BindVertexArray(vao);
        gl::VertexAttribPointer(0, 3, gl::FLOAT, gl::FALSE, stride, ptr::null());
        gl::EnableVertexAttribArray(0);
    }
    // ANCHOR_END: vertex_array
    (vao, vbo)
}
