//! Grades an attempt by drawing it and the answer on the same driver.

use anyhow::{Context, Result};
use image::{Rgba, RgbaImage};
use messages::{Lang, tr};

use crate::demo::Entry;
use crate::player::Player;
use crate::shot::Shot;
use crate::{Difference, Files};

/// Right answers round differently, which moves a colour by a level or two...
pub(crate) const TOLERANCE: u8 = 3;
/// ...and moves an edge across one pixel in this many.
const PIXELS_PER_STRAY: usize = 10_000;

/// The first case in which the attempt's picture is not the answer's.
pub(crate) struct Miss {
    /// What differs and where, in the reader's language.
    pub report: String,
    /// The attempt, the answer and their difference.
    pub picture: RgbaImage,
}

/// Each case is a line of options for [`Shot::parse`]. `None` means solved.
pub(crate) fn grade(
    attempt: (Entry, Files),
    answer: (Entry, Files),
    cases: &[String],
) -> Result<Option<Miss>> {
    let shots = cases.iter().map(|case| Shot::parse(case)).collect::<Result<Vec<_>>>()?;
    // The answer goes first, so that nothing the attempt does to the context can reach it.
    let expected = Player::start(answer.0, answer.1)
        .and_then(|mut answer| shots.iter().map(|shot| answer.photograph(shot, 1)).collect())
        .with_context(|| tr!("the answer cannot be drawn", "无法绘制参考答案"));
    let expected: Vec<RgbaImage> = expected?;

    let mut attempt = Player::start(attempt.0, attempt.1)?;
    for ((case, shot), expected) in cases.iter().zip(&shots).zip(&expected) {
        let actual = attempt.photograph(shot, 1)?;
        let difference = Difference::between(&actual, expected, TOLERANCE);
        if difference.pixels.len() > pixel_count(expected) / PIXELS_PER_STRAY {
            let mut report = describe(&difference, &actual, expected);
            if !case.is_empty() {
                report = tr!("With `{case}`: {report}", "使用 `{case}` 时：{report}");
            }
            return Ok(Some(Miss { report, picture: difference.side_by_side(&actual, expected) }));
        }
    }
    Ok(None)
}

fn describe(difference: &Difference, actual: &RgbaImage, expected: &RgbaImage) -> String {
    let pixels = &difference.pixels;
    let count = pixels.len();
    let percent = 100.0 * count as f32 / pixel_count(expected) as f32;
    let (mut left, mut right) = (u32::MAX, 0);
    for &[x, _] in pixels {
        (left, right) = (left.min(x), right.max(x));
    }
    let (top, bottom) = (pixels[0][1], pixels[count - 1][1]);
    let [x, y] = pixels[count / 2];
    let [yours, wanted] = [actual, expected].map(|picture| {
        let Rgba([red, green, blue, _]) = picture[(x, y)];
        format!("({red}, {green}, {blue})")
    });
    let summary = tr!(
        "{count} pixels ({percent:.2}%) differ, within x {left} to {right} and y {top} to {bottom} from the top left.\nAt ({x}, {y}) your colour is {yours} and should be {wanted}.",
        "有 {count} 个像素（{percent:.2}%）不同，范围是 x 从 {left} 到 {right}，y 从 {top} 到 {bottom}（从左上角算起）。\n在 ({x}, {y}) 处，你的颜色是 {yours}，应为 {wanted}。"
    );
    match diagnose(pixels, actual, expected) {
        Some(diagnosis) => format!("{summary}\n{}", Lang::current().pick(diagnosis)),
        None => summary,
    }
}

/// Recognises the misses that have a name, from a sample of the pixels that differ.
fn diagnose(
    pixels: &[[u32; 2]],
    actual: &RgbaImage,
    expected: &RgbaImage,
) -> Option<messages::Text> {
    let (width, height) = expected.dimensions();
    let sample = || pixels.iter().step_by(pixels.len().div_ceil(500)).map(|&[x, y]| (x, y));
    let nearly_all = |holds: &dyn Fn(u32, u32) -> bool| {
        sample().filter(|&(x, y)| holds(x, y)).count() * 100 >= sample().count() * 97
    };
    let alike = |a: Rgba<u8>, b: Rgba<u8>| (0..3).all(|i| a[i].abs_diff(b[i]) <= TOLERANCE);
    let bytes = actual.as_raw();
    if bytes[4..] == bytes[..bytes.len() - 4] {
        Some(["Your picture is all one colour.", "你的画面只有一种颜色。"])
    } else if nearly_all(&|x, y| alike(actual[(x, y)], expected[(x, height - 1 - y)])) {
        Some(["What differs is upside down.", "有差异的部分上下颠倒了。"])
    } else if nearly_all(&|x, y| alike(actual[(x, y)], expected[(width - 1 - x, y)])) {
        Some(["What differs is mirrored left to right.", "有差异的部分左右颠倒了。"])
    } else {
        None
    }
}

fn pixel_count(picture: &RgbaImage) -> usize {
    picture.len() / 4
}

#[cfg(test)]
mod tests {
    use super::*;

    fn report(actual: &RgbaImage) -> String {
        Lang::English.make_current();
        let expected = dot(2, 1);
        describe(&Difference::between(actual, &expected, TOLERANCE), actual, &expected)
    }

    fn dot(x: u32, y: u32) -> RgbaImage {
        RgbaImage::from_fn(10, 10, |i, j| Rgba([if (i, j) == (x, y) { 200 } else { 0 }, 0, 0, 255]))
    }

    #[test]
    fn says_what_differs_and_where() {
        let moved = report(&dot(4, 3));
        assert!(moved.starts_with("2 pixels (2.00%) differ, within x 2 to 4 and y 1 to 3"));
        assert!(moved.ends_with("At (4, 3) your colour is (200, 0, 0) and should be (0, 0, 0)."));
        assert!(report(&dot(2, 8)).ends_with("upside down."));
        assert!(report(&dot(7, 1)).ends_with("mirrored left to right."));
        assert!(report(&dot(99, 99)).ends_with("all one colour."));
    }
}
