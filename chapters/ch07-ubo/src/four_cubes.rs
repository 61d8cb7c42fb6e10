//! Four programs draw four cubes, and all read their camera from one uniform buffer.

use std::cell::Cell;
use std::ptr;

use anyhow::Result;
use cgmath::{Deg, Matrix, Matrix4, Vector3, perspective, point3, vec3};
use ch00_pipeline::Mesh;
use ch01_shader_class::Shader;
use ch03_transforms::cube;
use ch04_camera::{Camera, fly};
use gl::types::GLuint;
use runner::{Demo, Files, Frame, Text};

// ANCHOR: layout
const MATRICES_POINT: GLuint = 0;

// The `Matrices` block of cube.vert, in bytes.
const MAT4_SIZE: isize = size_of::<Matrix4<f32>>() as isize;
const PROJECTION_OFFSET: isize = 0;
const VIEW_OFFSET: isize = MAT4_SIZE;
const BLOCK_SIZE: isize = 2 * MAT4_SIZE;
// ANCHOR_END: layout

const CUBES: [(&str, Vector3<f32>); 4] = [
    ("red.frag", vec3(-0.75, 0.75, 0.0)),
    ("green.frag", vec3(0.75, 0.75, 0.0)),
    ("blue.frag", vec3(-0.75, -0.75, 0.0)),
    ("yellow.frag", vec3(0.75, -0.75, 0.0)),
];

/// A camera far enough back to see all four.
pub struct Eye(Camera);

impl Default for Eye {
    fn default() -> Self {
        Self(Camera::at(point3(0.0, 0.0, 4.0)))
    }
}

pub struct FourCubes {
    shaders: Vec<Shader>,
    cube: Mesh,
    ubo: GLuint,
    /// The aspect ratio of the projection that the buffer holds.
    aspect: Cell<Option<f32>>,
}

impl Demo for FourCubes {
    type State = Eye;
    const CONTROLS: Option<Text> = Some([
        "W A S D move, Q and E rise and sink, dragging looks around",
        "W A S D 移动，Q、E 升降，拖动环顾",
    ]);

    fn new(files: &Files) -> Result<Self> {
        // ANCHOR: assign
        let mut shaders = Vec::new();
        for (fragment, _) in CUBES {
            let shader = Shader::load(files, "cube.vert", fragment)?;
            unsafe {
                let block = gl::GetUniformBlockIndex(shader.id(), c"Matrices".as_ptr());
                gl::UniformBlockBinding(shader.id(), block, MATRICES_POINT);
            }
            shaders.push(shader);
        }
        // ANCHOR_END: assign

        // ANCHOR: allocate
        let mut ubo = 0;
        unsafe {
            gl::GenBuffers(1, &mut ubo);
            gl::BindBuffer(gl::UNIFORM_BUFFER, ubo);
            // With a null pointer, GL reserves the bytes and copies nothing.
            gl::BufferData(gl::UNIFORM_BUFFER, BLOCK_SIZE, ptr::null(), gl::DYNAMIC_DRAW);
        }
        // ANCHOR_END: allocate
        Ok(Self { shaders, cube: cube::mesh(), ubo, aspect: Cell::new(None) })
    }

    fn draw(&self, Eye(camera): &mut Eye, frame: &Frame) {
        fly(camera, frame);
        // ANCHOR: fill
        let (aspect, view) = (frame.aspect(), camera.view());
        unsafe {
            // Plugs the buffer into the binding point, and makes it the one that is written to.
            gl::BindBufferBase(gl::UNIFORM_BUFFER, MATRICES_POINT, self.ubo);
            if self.aspect.replace(Some(aspect)) != Some(aspect) {
                let projection = perspective(Deg(45.0), aspect, 0.1, 100.0);
                let data = projection.as_ptr().cast();
                gl::BufferSubData(gl::UNIFORM_BUFFER, PROJECTION_OFFSET, MAT4_SIZE, data);
            }
            gl::BufferSubData(gl::UNIFORM_BUFFER, VIEW_OFFSET, MAT4_SIZE, view.as_ptr().cast());
        }
        // ANCHOR_END: fill

        // ANCHOR: draw
        let Mesh { vao, index_count, .. } = self.cube;
        unsafe {
            gl::Enable(gl::DEPTH_TEST);
            gl::Enable(gl::CULL_FACE);
            gl::ClearColor(0.1, 0.1, 0.1, 1.0);
            gl::Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);
            gl::BindVertexArray(vao);
            for (shader, (_, position)) in self.shaders.iter().zip(CUBES) {
                shader.bind();
                shader.set("model", Matrix4::from_translation(position));
                gl::DrawElements(gl::TRIANGLES, index_count, gl::UNSIGNED_INT, ptr::null());
            }
        }
        // ANCHOR_END: draw
    }
}

impl Drop for FourCubes {
    fn drop(&mut self) {
        unsafe { gl::DeleteBuffers(1, &self.ubo) };
    }
}
