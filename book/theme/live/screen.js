// Keeps a stage on a canvas. It draws only while it is in view and the picture can have changed,
// and makes the demo again when its context has been lost or lent to another.

import * as contexts from "./contexts.js";
import { div, element, say, tell } from "./dom.js";
import { Steering } from "./steering.js";
import * as store from "./store.js";

const WAKING_STEP = 1 / 60;
const SLOWEST_FRAME_MS = 5000;
const MOST_RECOVERIES = 3;

export const STALLED = {
    message: say(
        "The graphics driver stalled or was reset, so this version is not being run. Is there a loop that never ends? Edit it to try again.",
        "显卡驱动失去了响应或被重置，所以这个版本不再运行。是不是有死循环？修改后会重试。",
    ),
};

/** A message if WebGL has refused a call since the last time of asking. */
function refusal(gl) {
    const errors = [];
    for (let error; (error = gl.getError()); ) errors.push(error);
    const name = ["INVALID_OPERATION", "INVALID_VALUE", "INVALID_ENUM", "OUT_OF_MEMORY"].find((name) => errors.includes(gl[name]));
    if (!name) return undefined;
    const message = say(
        `WebGL refused a call (${name}). Do the shader's inputs, uniforms and blocks still match what the Rust code sends?`,
        `WebGL 拒绝了一次调用（${name}）。着色器的输入、uniform 和 uniform 块还与 Rust 代码传入的一致吗？`,
    );
    return { message };
}

export class Screen {
    visible = false;
    playing = true;
    /** Says so while the browser refuses a context. */
    notice = element("div", { className: "live-error", role: "status", hidden: true });
    #canvas = element("canvas");
    #gl = null;
    #original;
    /** The files on show: the book's own until others have worked. */
    #good;
    #lossesOfGood = 0;
    #waiting = null;
    #loaded = false;
    #lastFrame = null;
    #request = null;
    #recoveries = 0;
    #broken = false;
    #place;
    #stage;
    #stallKey;
    #listener;
    #setting;
    #time;

    /**
     * `place` is the element whose being in view counts, and whose `data-state` says `live` or `still`.
     * `listener` has `edited`, `report(failure)` and `drew(asked)`.
     */
    constructor({ place, stage, scope, files, listener }) {
        this.#place = place;
        this.#stage = stage;
        this.#stallKey = `stalled/${scope}`;
        this.#good = this.#original = files;
        this.#listener = listener;
        this.#setting = stage.setting();
        this.#time = this.#setting.time;
        this.root = div("live-screen", this.#canvas);
        this.root.style.setProperty("--aspect", this.#setting.width / this.#setting.height);
        this.steering = new Steering(this.root, () => this.redraw());
        new IntersectionObserver((entries) => this.#setVisible(entries.at(-1).isIntersecting)).observe(place);
        // More may be in view than there are contexts.
        for (const type of ["pointerenter", "pointerdown", "focusin"]) place.addEventListener(type, () => this.#gl || this.redraw());
    }

    /** Whether the edit stalled the driver, on this visit or an earlier one. */
    get stalled() {
        return this.#listener.edited && store.read(this.#stallKey) !== null;
    }

    /** Tries `files` at the next frame, and calls `done` with any failure. Files that do not load leave the picture as it was. */
    show(files, done) {
        this.#waiting = { files, done };
        this.redraw();
    }

    redraw() {
        if (!this.visible) return;
        this.#request ??= requestAnimationFrame((now) => {
            this.#request = null;
            if (this.visible) this.use(() => this.#tick(now));
        });
    }

    /** Back to the first moment, camera and knobs. */
    rewind() {
        this.#time = this.#setting.time;
        this.use(() => this.#loaded && this.#stage.rewind());
        this.redraw();
    }

    /** Calls `action` with the context, once the stage has one. A panic ends the demo. */
    use(action) {
        try {
            return !this.#broken && (this.#gl || this.#wake()) ? action(this.#gl) : undefined;
        } catch ({ message }) {
            this.#broken = true;
            this.sleep();
            this.#listener.report({ message: say(`The demo stopped. Reload the page to start it again.\n${message}`, `演示已停止，刷新页面可重新启动。\n${message}`) });
            return undefined;
        }
    }

    /** Within `use`: calls `action`, which runs the reader's files, and returns its failure or `STALLED`. */
    guard(action) {
        const gl = this.#gl;
        refusal(gl);
        // If the tab hangs here, the mark stays, and the next visit does not run the edit unasked.
        store.write(this.#stallKey, "yes");
        const failure = action();
        // Whatever a lost context seemed to say is untrue.
        if (failure === STALLED || contexts.isLost(gl)) return this.#stall();
        store.write(this.#stallKey, null);
        return failure ?? refusal(gl);
    }

    /** Gives up the context. The screenshot stands in until the next frame. */
    sleep() {
        cancelAnimationFrame(this.#request);
        this.#gl = this.#request = this.#lastFrame = null;
        this.#place.dataset.state = "still";
        contexts.giveBack(this);
    }

    #setVisible(visible) {
        this.visible = visible;
        this.#lastFrame = null;
        this.#recoveries = 0;
        if (visible) this.redraw();
        else this.root.blur();
    }

    #wake() {
        // A canvas has one context for life.
        const canvas = element("canvas", { width: this.#setting.width, height: this.#setting.height });
        this.#canvas.replaceWith(canvas);
        this.#canvas = canvas;
        const gl = (this.#gl = contexts.borrow(this, canvas));
        tell(this.notice, gl ? null : contexts.NO_CONTEXT);
        if (!gl) {
            this.sleep();
            return false;
        }
        canvas.addEventListener("webglcontextlost", () => gl === this.#gl && this.#recover());
        this.#stage.attach(gl);
        const failure = this.#stage.load(this.#good);
        if (!failure) this.#loaded = true;
        else if (contexts.isLost(gl)) this.#recover();
        else this.#listener.report(failure);
        return this.#gl !== null;
    }

    #recover() {
        this.sleep();
        // One loss may be anyone's doing. After a second, an edit that hangs only at some moments is to blame.
        if (this.#listener.edited && this.#good !== this.#original && ++this.#lossesOfGood > 1) this.#listener.report(this.#stall());
        else if (this.#recoveries++ < MOST_RECOVERIES) this.redraw();
        else tell(this.notice, contexts.NO_CONTEXT);
    }

    /** Starts again from the book's files. The reader's text stays in its editor. */
    #stall() {
        store.write(this.#stallKey, "yes");
        this.#good = this.#original;
        this.sleep();
        this.redraw();
        return STALLED;
    }

    #tick(now) {
        // The event that says so is on its way, and will bring another frame.
        if (this.#gl.isContextLost()) return;
        contexts.renew(this);
        this.#waiting?.done(this.guard(() => this.#try(this.#waiting.files)));
        this.#waiting = null;
        if (!this.#gl) return;
        this.#place.dataset.state = "live";
        if (!this.#loaded) return;

        const step = this.#lastFrame === null ? WAKING_STEP : (now - this.#lastFrame) / 1000;
        if (this.playing && this.#lastFrame !== null) this.#time += step;
        const { keys, right, down, scroll } = this.steering.take();
        const asked = this.#stage.draw(this.#time, step, keys, right, down, scroll);
        this.steering.offer(asked);
        this.#listener.drew(asked);
        const moving = (asked.time && this.playing) || keys !== "";
        this.#lastFrame = moving ? now : null;
        if (moving) this.redraw();
    }

    /** Loads `files` and waits for a frame of them. Returns what went wrong, if anything. */
    #try(files) {
        const failure = this.#stage.load(files);
        if (failure) return failure;
        this.#loaded = true;
        this.#good = files;
        this.#lossesOfGood = 0;
        const started = performance.now();
        this.#stage.draw(this.#time, 0, "", 0, 0, 0);
        return contexts.isLost(this.#gl) || performance.now() - started > SLOWEST_FRAME_MS ? STALLED : undefined;
    }
}
