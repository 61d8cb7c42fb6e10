//! The options of `cargo xtask run`, which the chapters take themselves.

use crate::{Lang, Text};

/// The last thing that a chapter prints when `--grade` finds the attempt right.
pub const SOLVED: &str = "solved\n";

#[rustfmt::skip]
const OPTIONS: [(&str, &str, Text); 12] = [
    ("--shot", "FILE.png", ["Draw offscreen, save the frame and exit", "离屏绘制，保存画面后退出"]),
    ("--size", "WxH", ["The size; 800x600 by default", "画面尺寸，默认 800x600"]),
    ("--time", "SECONDS", ["Stop the clock at this time; 0 by default for a shot", "让时钟停在指定的秒数；截图时默认为 0"]),
    ("--frames", "N", ["Draw N frames without waiting, then exit", "连续绘制 N 帧后退出，帧间不等待"]),
    ("--api", "gl|gles", ["OpenGL 3.3 core (default) or OpenGL ES 3.0", "OpenGL 3.3 核心模式（默认）或 OpenGL ES 3.0"]),
    ("--use", "NAME=PATH", ["Read PATH in place of the file NAME; may repeat", "用 PATH 代替名为 NAME 的文件，可多次指定"]),
    ("--set", "KNOB=VALUE", ["Set a knob; may repeat", "设置旋钮，可多次指定"]),
    ("--input", "SCRIPT", ["Play input first, as in w+d:0.5,look:90:-20,scroll:5", "先回放一段输入，如 w+d:0.5,look:90:-20,scroll:5"]),
    ("--lang", "en|zh", ["The language of explanations; the locale's by default", "提示信息的语言，默认跟随系统"]),
    ("--watch", "", ["Rebuild and restart the demo when Rust files change", "Rust 文件改动后重新构建并重启演示"]),
    ("--no-checks", "", ["Call the driver directly", "不经检查，直接调用驱动"]),
    ("--help", "", ["Show this help", "显示本帮助"]),
];

pub fn names() -> [&'static str; OPTIONS.len()] {
    OPTIONS.map(|(name, ..)| name)
}

/// A line for each option.
pub fn help() -> String {
    let line = |(name, value, meaning): (&str, &str, Text)| {
        format!("  {:<20}{}\n", format!("{name} {value}"), Lang::current().pick(meaning))
    };
    OPTIONS.map(line).concat()
}

/// Whether `run` can open a window. Where it cannot, it acts as if it had been given `--shot`.
pub fn has_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(not(target_os = "linux")) || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
}
