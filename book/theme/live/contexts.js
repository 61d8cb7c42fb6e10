// Lends WebGL contexts, and never more at once than a browser allows.

import { element, say } from "./dom.js";

export const NO_CONTEXT = say(
    "The browser has no WebGL context to spare. Close other tabs that draw in 3D, or restart the browser.",
    "浏览器没有可用的 WebGL 上下文。请关闭其他使用 3D 绘图的标签页，或者重启浏览器。",
);

// Phones allow 8 and desktops 16. One is kept for `spare`.
const LIMIT = 7;

// As a desktop window: opaque, with depth and stencil, and no multisampling. A still picture is
// not redrawn, so the buffer is kept for "Save image".
const ATTRIBUTES = { alpha: false, antialias: false, stencil: true, preserveDrawingBuffer: true };

/** From each borrower to its context, the longest unused first. */
const lent = new Map();
let kept;
let supported;

/**
 * Waits for the driver, and says whether the context is gone. After a reset Chromium admits it only
 * in a later task, but a read already leaves its bytes alone, and an opaque pixel is never all zero.
 */
export function isLost(gl) {
    const pixel = new Uint8Array(4);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    return !pixel.some(Boolean);
}

/** A context for asking questions, or null. There is one, as Safari goes on counting those given up. */
export function spare() {
    if (!kept || isLost(kept)) kept = element("canvas", { width: 1, height: 1 }).getContext("webgl2", ATTRIBUTES);
    return kept;
}

export const hasWebGl = () => (supported ??= Boolean(spare()));

/** A context on `canvas`, or null. `borrower` has `visible`, and a `sleep()` that gives it back. */
export function borrow(borrower, canvas) {
    if (lent.size >= LIMIT) {
        const borrowers = [...lent.keys()];
        (borrowers.find(({ visible }) => !visible) ?? borrowers[0]).sleep();
    }
    const gl = canvas.getContext("webgl2", ATTRIBUTES);
    if (gl) lent.set(borrower, gl);
    return gl;
}

/** Puts `borrower` last in line to lose its context. */
export function renew(borrower) {
    const gl = lent.get(borrower);
    if (lent.delete(borrower)) lent.set(borrower, gl);
}

export function giveBack(borrower) {
    lent.get(borrower)?.getExtension("WEBGL_lose_context")?.loseContext();
    lent.delete(borrower);
}
