//! Getting a GL context, and loading the entry points through our layers.

use std::ffi::c_void;
use std::sync::Mutex;
use std::{mem, ptr};

use anyhow::{Error, Result, anyhow};
use glfw::{
    ClientApiHint, Context, Glfw, GlfwReceiver, OpenGlProfileHint, PWindow, WindowEvent, WindowHint,
};
use messages::{Lang, tr};

use crate::adapter::{self, Api};

/// GLFW reports harmless things too, so an error is kept until some call actually fails.
static LAST_GLFW_ERROR: Mutex<String> = Mutex::new(String::new());

/// A current context with no visible window.
#[cfg(target_os = "linux")]
pub(super) use super::egl::Headless;

/// A current context with no visible window.
#[cfg(not(target_os = "linux"))]
pub(super) struct Headless {
    _window: PWindow,
}

#[cfg(not(target_os = "linux"))]
impl Headless {
    pub fn new(api: Api, checks: bool) -> Result<Self> {
        Ok(Self { _window: hidden_window([64, 64], api, checks)?.0 })
    }
}

/// Opens a window that is not shown yet, and makes its context current.
pub(super) fn hidden_window(
    [width, height]: [i32; 2],
    api: Api,
    checks: bool,
) -> Result<(PWindow, GlfwReceiver<(f64, WindowEvent)>)> {
    let last_error = || LAST_GLFW_ERROR.lock().expect("never poisoned").clone();
    #[cfg(target_os = "linux")]
    if !super::wayland::is_usable() {
        anyhow::ensure!(
            std::env::var_os("DISPLAY").is_some(),
            tr!(
                "the Wayland compositor does not answer, or has no seat (keyboard and pointer), which GLFW needs. Use another, or draw without one: --shot FILE.png",
                "Wayland 合成器没有响应，或缺少 GLFW 所需的 seat（键盘和指针）。请换一个合成器，或用 --shot FILE.png 离屏绘制"
            )
        );
        glfw::init_hint(glfw::InitHint::Platform(glfw::Platform::X11));
    }
    let keep_error = |_, text| *LAST_GLFW_ERROR.lock().expect("never poisoned") = text;
    let mut glfw = glfw::init(keep_error).map_err(|_| {
        let cause = last_error();
        anyhow!(tr!(
            "cannot open a window ({cause}). Check the display, or draw without one: --shot FILE.png",
            "无法打开窗口（{cause}）。请检查显示环境，或用 --shot FILE.png 离屏绘制"
        ))
    })?;
    let hints: &[WindowHint] = match api {
        Api::Gl => &[
            WindowHint::ContextVersion(3, 3),
            WindowHint::OpenGlProfile(OpenGlProfileHint::Core),
            WindowHint::OpenGlForwardCompat(true),
        ],
        Api::Gles => {
            &[WindowHint::ClientApi(ClientApiHint::OpenGlEs), WindowHint::ContextVersion(3, 0)]
        }
    };
    for hint in hints.iter().chain(&[WindowHint::Visible(false), WindowHint::ScaleToMonitor(true)])
    {
        glfw.window_hint(hint.clone());
    }
    let (mut window, events) = glfw
        .create_window(width as u32, height as u32, "", glfw::WindowMode::Windowed)
        .ok_or_else(|| no_context(api, &last_error()))?;
    window.make_current();
    let (driver, version) = (|name: &str| entry_point(&glfw, name), window.get_context_version());
    if (version.major, version.minor) >= (4, 1) {
        load(api, checks, super::compiler_memory::wrap(driver), is_current);
    } else {
        load(api, checks, driver, is_current);
    }
    // GLFW is never terminated: on Wayland, 3.4 unloads the driver while it is still connected.
    mem::forget(glfw);
    Ok((window, events))
}

pub(super) fn entry_point(glfw: &Glfw, name: &str) -> *const c_void {
    glfw.get_proc_address_raw(name).map_or(ptr::null(), |function| function as *const c_void)
}

pub(super) fn is_current() -> bool {
    // SAFETY: GLFW allows this call at any time, on any thread.
    unsafe { !glfw::ffi::glfwGetCurrentContext().is_null() }
}

/// Fills the `gl` crate's table: the checks, then the adapter, then the driver.
pub(super) fn load(
    api: Api,
    checks: bool,
    driver: impl FnMut(&str) -> *const c_void,
    is_current: fn() -> bool,
) {
    let adapted = adapter::wrap(api, driver);
    if checks {
        gl::load_with(gl_check::wrap(adapted));
        let languages = [gl_check::Language::English, gl_check::Language::Chinese];
        gl_check::set_language(Lang::current().pick(languages));
        gl_check::set_context_probe(is_current);
    } else {
        gl::load_with(adapted);
    }
}

pub(super) fn no_context(api: Api, cause: &str) -> Error {
    anyhow!(match api {
        Api::Gl => tr!(
            "no driver here offers OpenGL 3.3 ({cause}). Update the graphics driver; on Linux, `cargo xtask setup` installs Mesa, and LIBGL_ALWAYS_SOFTWARE=1 draws without a GPU",
            "没有支持 OpenGL 3.3 的驱动（{cause}）。请更新显卡驱动；在 Linux 上，可用 `cargo xtask setup` 安装 Mesa，并设置 LIBGL_ALWAYS_SOFTWARE=1 改用软件渲染"
        ),
        Api::Gles => tr!(
            "no driver here offers OpenGL ES 3.0 ({cause}). Leave out --api gles, or on Linux install Mesa with `cargo xtask setup`",
            "没有支持 OpenGL ES 3.0 的驱动（{cause}）。请去掉 --api gles；在 Linux 上也可用 `cargo xtask setup` 安装 Mesa"
        ),
    })
}
