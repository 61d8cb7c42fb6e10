//! A WebGL context, with the numbers by which OpenGL knows its objects.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::ops::Deref;
use std::rc::Rc;

use gl::types::{GLint, GLsizei, GLuint};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{WebGl2RenderingContext, WebGlProgram, WebGlUniformLocation};

use crate::memory::{elements, elements_mut};

thread_local! {
    static CURRENT: RefCell<Option<Rc<Context>>> = const { RefCell::new(None) };
    /// No name is given twice, so one left over from a lost context means nothing in the next.
    static LAST_NAME: Cell<GLuint> = const { Cell::new(0) };
}

pub struct Context {
    webgl: WebGl2RenderingContext,
    objects: RefCell<BTreeMap<GLuint, JsValue>>,
    /// Each with the name of its program.
    locations: RefCell<BTreeMap<GLint, (GLuint, WebGlUniformLocation)>>,
}

impl Context {
    pub fn new(webgl: WebGl2RenderingContext) -> Rc<Self> {
        Rc::new(Self { webgl, objects: RefCell::default(), locations: RefCell::default() })
    }

    /// Sends every `gl::` call here, until another context is made current.
    pub fn make_current(self: &Rc<Self>) {
        CURRENT.set(Some(self.clone()));
    }

    pub(crate) fn current() -> Rc<Self> {
        CURRENT.with_borrow(Clone::clone).expect("a context is current")
    }

    /// Names a new object. A lost context makes an invalid one, or in an older browser none, which is 0.
    pub(crate) fn name(&self, object: Option<impl Into<JsValue>>) -> GLuint {
        let Some(object) = object else { return 0 };
        let name = next_name();
        self.objects.borrow_mut().insert(name, object.into());
        name
    }

    pub(crate) fn object<T: JsCast>(&self, name: GLuint) -> Option<T> {
        self.objects.borrow().get(&name).cloned().map(JsCast::unchecked_into)
    }

    pub(crate) fn program(&self, name: GLuint) -> Option<WebGlProgram> {
        self.object(name)
    }

    pub(crate) fn forget<T: JsCast>(&self, name: GLuint) -> Option<T> {
        self.locations.borrow_mut().retain(|_, (program, _)| *program != name);
        self.objects.borrow_mut().remove(&name).map(JsCast::unchecked_into)
    }

    /// Any `glGen*`.
    pub(crate) unsafe fn generate<T: Into<JsValue>>(
        &self,
        count: GLsizei,
        names: *mut GLuint,
        create: fn(&WebGl2RenderingContext) -> Option<T>,
    ) {
        unsafe { elements_mut(names, count) }.fill_with(|| self.name(create(self)));
    }

    /// Any `glDelete*` that takes an array.
    pub(crate) unsafe fn delete<T: JsCast>(
        &self,
        count: GLsizei,
        names: *const GLuint,
        delete: fn(&WebGl2RenderingContext, Option<&T>),
    ) {
        for &name in unsafe { elements(names, count) } {
            delete(self, self.forget(name).as_ref());
        }
    }

    pub(crate) fn number_location(&self, program: GLuint, found: WebGlUniformLocation) -> GLint {
        let number = next_name() as GLint;
        self.locations.borrow_mut().insert(number, (program, found));
        number
    }

    /// `None` for -1, which WebGL ignores as OpenGL does.
    pub(crate) fn location(&self, number: GLint) -> Option<WebGlUniformLocation> {
        self.locations.borrow().get(&number).map(|(_, location)| location.clone())
    }
}

impl Deref for Context {
    type Target = WebGl2RenderingContext;

    fn deref(&self) -> &Self::Target {
        &self.webgl
    }
}

fn next_name() -> GLuint {
    LAST_NAME.set(LAST_NAME.get() + 1);
    LAST_NAME.get()
}
