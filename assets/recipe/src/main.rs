//! Paints the pictures in `assets/`: `cargo run -p asset-recipe`.
//!
//! Each picture is a function from a point to a colour, so every run gives the same files.

mod color;
mod face;
mod marble;
mod noise;
mod shape;
mod sky;
mod stamp;
mod uv_grid;
mod wooden_crate;

use std::fs;
use std::path::Path;

use image::buffer::ConvertBuffer;
use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ImageResult, RgbImage, RgbaImage};

use color::Color;
use shape::Point;

// Has this crate rebuilt when the checkout moves.
const _: Option<&str> = option_env!("BOOK_CHECKOUT");

fn main() -> ImageResult<()> {
    save("crate.jpg", &paint(512, 512, wooden_crate::color))?;
    save("face.png", &paint(512, 512, face::color))?;
    save("marble.jpg", &paint(512, 512, marble::color))?;
    save("uv-grid.png", &paint(512, 512, uv_grid::color))?;
    save("picture.png", &paint(600, 400, stamp::color))?;
    for (name, direction) in sky::FACES {
        let face = paint(sky::SIDE, sky::SIDE, |p| sky::color(direction, p));
        save(&format!("sky-{name}.jpg"), &face)?;
    }
    Ok(())
}

/// Averages four samples a pixel. Points are in pixels from the top left corner.
fn paint(width: u32, height: u32, color: impl Fn(Point) -> Color) -> RgbaImage {
    RgbaImage::from_fn(width, height, |x, y| {
        let [a, b, c, d] = [(0.375, 0.125), (0.875, 0.375), (0.625, 0.875), (0.125, 0.625)]
            .map(|(dx, dy)| color((x as f32 + dx, y as f32 + dy)));
        a.mix(b, 0.5).mix(c.mix(d, 0.5), 0.5).pixel()
    })
}

fn save(name: &str, picture: &RgbaImage) -> ImageResult<()> {
    let mut bytes = Vec::new();
    if name.ends_with(".jpg") {
        let opaque: RgbImage = picture.convert();
        opaque.write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, 78))?;
    } else {
        let (compression, filter) = (CompressionType::Best, FilterType::Adaptive);
        picture.write_with_encoder(PngEncoder::new_with_quality(
            &mut bytes,
            compression,
            filter,
        ))?;
    }
    println!("{name}: {} kB", bytes.len() / 1000);
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    Ok(fs::write(assets.join(name), bytes)?)
}
