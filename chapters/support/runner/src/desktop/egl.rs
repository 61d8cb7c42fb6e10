//! A context with no window and no display server, through EGL.

use std::ffi::c_void;
use std::sync::LazyLock;
use std::{mem, ptr};

use anyhow::{Context, Result, anyhow};
use khronos_egl as egl;

use super::context::{load, no_context};
use crate::adapter::Api;

const PLATFORM_SURFACELESS_MESA: egl::Enum = 0x31DD;

type Egl = egl::DynamicInstance<egl::EGL1_5>;

/// Never unloaded, since the `gl` crate's table points into it.
static EGL: LazyLock<Result<Egl, String>> =
    // SAFETY: libEGL is the system's own library.
    LazyLock::new(|| unsafe { Egl::load_required() }.map_err(|error| error.to_string()));

/// A current context that has no framebuffer of its own.
pub(super) struct Headless {
    egl: &'static Egl,
    display: egl::Display,
    context: egl::Context,
}

impl Headless {
    pub fn new(api: Api, checks: bool) -> Result<Self> {
        let headless =
            Self::create(api).map_err(|cause| no_context(api, &format!("EGL: {cause}")))?;
        let entry_point = |name: &str| {
            let function = headless.egl.get_proc_address(name);
            function.map_or(ptr::null(), |function| function as *const c_void)
        };
        let is_current = || EGL.as_ref().is_ok_and(|egl| egl.get_current_context().is_some());
        load(api, checks, entry_point, is_current);
        Ok(headless)
    }

    fn create(api: Api) -> Result<Self> {
        let egl = EGL.as_ref().map_err(|error| anyhow!("{error}"))?;
        // The default display serves drivers other than Mesa.
        let display = [surfaceless_display, default_display]
            .into_iter()
            .find_map(|find| find(egl).filter(|&display| egl.initialize(display).is_ok()))
            .context("no driver starts")?;

        // A context of version 3.2 or later has the core profile unless it asks otherwise.
        // Forward compatibility is the window's too, and makes a wide line an error in both.
        let gl = [egl::CONTEXT_MINOR_VERSION, 3, egl::CONTEXT_OPENGL_FORWARD_COMPATIBLE, 1];
        let (client, renderable, attributes) = match api {
            Api::Gl => (egl::OPENGL_API, egl::OPENGL_BIT, &gl[..]),
            Api::Gles => (egl::OPENGL_ES_API, egl::OPENGL_ES3_BIT, &[][..]),
        };
        egl.bind_api(client)?;
        let wanted =
            [egl::SURFACE_TYPE, egl::PBUFFER_BIT, egl::RENDERABLE_TYPE, renderable, egl::NONE];
        let config = egl.choose_first_config(display, &wanted)?.context("no configuration")?;
        let attributes = [&[egl::CONTEXT_MAJOR_VERSION, 3], attributes, &[egl::NONE]].concat();
        let context = egl
            .create_context(display, config, None, &attributes)
            .ok()
            .context("the driver is older")?;
        let headless = Self { egl, display, context };
        egl.make_current(display, None, None, Some(context))?;
        Ok(headless)
    }
}

impl Drop for Headless {
    fn drop(&mut self) {
        // These fail only if the context is gone already.
        let _ = self.egl.make_current(self.display, None, None, None);
        let _ = self.egl.destroy_context(self.display, self.context);
    }
}

/// EGL may give no display and no error, on which the crate's own `get_platform_display` panics.
fn surfaceless_display(egl: &Egl) -> Option<egl::Display> {
    type Get = unsafe extern "system" fn(egl::Enum, *mut c_void, *const egl::Attrib) -> *mut c_void;
    // SAFETY: this is the function's type in EGL 1.5, and it accepts these arguments.
    unsafe {
        let get = mem::transmute::<extern "system" fn(), Get>(
            egl.get_proc_address("eglGetPlatformDisplay")?,
        );
        let display = get(PLATFORM_SURFACELESS_MESA, egl::DEFAULT_DISPLAY, ptr::null());
        (!display.is_null()).then(|| egl::Display::from_ptr(display))
    }
}

fn default_display(egl: &Egl) -> Option<egl::Display> {
    // SAFETY: every EGL accepts the default display.
    unsafe { egl.get_display(egl::DEFAULT_DISPLAY) }
}
