// What a demo and an exercise share: the picture, its controls, the shaders and their errors.

import { bundle } from "./chapter.js";
import { button, div, element, say, tell } from "./dom.js";
import { knobControls } from "./knobs.js";
import { STALLED, Screen } from "./screen.js";
import { Shaders } from "./shaders.js";

const DIFFERENCES = say(
    "This is the chapter's own Rust, compiled to WebAssembly and drawing with WebGL 2. Unlike on the desktop, " +
        "the shaders are compiled as GLSL ES 3.00, which never turns an int into a float by itself; in/out blocks " +
        "are rewritten as plain variables; gl-check is not watching; and the cursor is never captured, so drag or " +
        "use the arrow keys to look around.",
    "这里运行的就是本章的 Rust 代码，编译成 WebAssembly 后用 WebGL 2 绘制。与桌面版的区别：着色器按 GLSL ES 3.00 编译，" +
        "int 不会自动转换为 float；in/out 块会改写成普通变量；没有 gl-check 检查；不捕获光标，请用拖动或方向键环顾。",
);

/** Errors that only the browser gives, each with its reason. */
const PECULIARITIES = [
    [
        /error.*(\bint\b.*\bfloat\b|\bfloat\b.*\bint\b)/,
        say(
            "In the browser an int never becomes a float by itself: write 1.0 for 1, and float(i) for i.",
            "在浏览器里，int 不会自动转换为 float：请把 1 写成 1.0，把 i 写成 float(i)。",
        ),
    ],
    [
        /_in_block_/,
        say(
            "In the browser each member of an in/out block becomes a variable, whose long name spells out the whole block.",
            "在浏览器里，in/out 块的每个成员都会改写成一个变量，长长的变量名写出了整个块的内容。",
        ),
    ],
];

export class Panel {
    /** For more buttons. */
    tools = div("live-tools");
    #knobs = div("live-knobs");
    #error = element("div", { className: "live-error", role: "status", hidden: true });
    #pause = button("live-button", "", () => this.#play(!this.screen.playing));
    #restart = button("live-button", say("Restart", "重来"), () => this.#rewind());
    #guide;
    #stage;
    #hasDrawn = false;

    /** `demo` comes from `openDemo`. `scope` and `only` are as for `Shaders`. */
    constructor({ place, demo: { stage, shaders, images }, scope, only, label, playing }) {
        this.#stage = stage;
        this.images = images;
        this.shaders = new Shaders({ scope, originals: shaders, only, onchange: () => this.reload() });
        this.screen = new Screen({ place, stage, scope, files: bundle(shaders, images), listener: this });
        Object.assign(this.screen.root, { role: "img", ariaLabel: label });

        const differences = element("p", { className: "live-differences", hidden: true }, DIFFERENCES);
        const about = button("live-button", "WebGL 2", () => {
            differences.hidden = !differences.hidden;
            about.ariaExpanded = String(!differences.hidden);
        });
        Object.assign(about, { ariaExpanded: "false", title: say("How this differs from the desktop", "与桌面版的区别") });
        this.#guide = guide(stage.setting().controls);
        this.#guide.hidden = this.#pause.hidden = this.#restart.hidden = true;
        this.tools.append(this.#pause, this.#restart, about);
        const bar = div("live-bar", this.shaders.tabs, this.tools);
        const controls = div("live-controls", this.screen.steering.pad, this.#guide, this.#knobs, bar, differences, this.shaders.editors, this.#error, this.screen.notice);
        this.root = div("live", div("live-backdrop", this.screen.root), controls);

        this.#play(playing);
        if (this.screen.stalled) this.report(STALLED);
        else if (this.edited) this.reload();
    }

    get edited() {
        return this.shaders.edited;
    }

    /** Shows the demo with the shaders and images as they are now. */
    reload() {
        this.screen.show(bundle(this.shaders.texts, this.images), (failure) => this.report(failure));
    }

    /** Replaces the image `name` with the reader's file `shownAs`, unless the demo cannot use it. */
    tryImage(name, shownAs, bytes) {
        const images = new Map(this.images).set(name, bytes);
        this.screen.show(bundle(this.shaders.texts, images), (failure) => {
            // A shader that does not compile is no fault of the picture's.
            if (!failure || failure.file) this.images = images;
            this.report(failure && { ...failure, message: failure.message.replaceAll(name, () => shownAs) });
        });
    }

    report(failure) {
        this.shaders.mark(failure);
        const message = failure?.message;
        const reasons = PECULIARITIES.filter(([sign]) => sign.test(message)).map(([, reason]) => reason);
        tell(this.#error, message && [message, ...reasons].join("\n\n"));
    }

    drew(asked) {
        if (!this.#hasDrawn) this.#showKnobs();
        this.#hasDrawn = true;
        this.#pause.hidden &&= !asked.time;
        this.#guide.hidden = !this.screen.steering.wanted;
        this.#guide.classList.toggle("zooms", this.screen.steering.zooms);
        this.#restart.hidden = this.#pause.hidden && this.#guide.hidden && !this.#knobs.hasChildNodes();
        // A screen reader passes keys only to an application.
        if (this.screen.steering.wanted) this.screen.root.role = "application";
    }

    #showKnobs() {
        const turn = (index, value) => {
            this.screen.use(() => this.#stage.turn(index, value));
            this.screen.redraw();
        };
        this.#knobs.replaceChildren(...knobControls(this.#stage.knobs(), turn));
    }

    #rewind() {
        this.screen.rewind();
        this.screen.use(() => this.#showKnobs());
    }

    #play(playing) {
        this.screen.playing = playing;
        this.#pause.textContent = playing ? say("Pause", "暂停") : say("Play", "播放");
        this.screen.redraw();
    }
}

/** The style sheet shows whichever of the four sentences fits the pointer and the focus. */
function guide(controls) {
    const when = (className, en, zh) => element("b", { className }, say(`${en} `, zh));
    return div(
        "live-guide",
        when("mouse idle", "Click the picture to steer.", "点击画面开始操控。"),
        when("mouse steering", "Press Esc when you are done.", "按 Esc 结束操控。"),
        when("touch idle", "Tap the picture to steer.", "轻点画面开始操控。"),
        when("touch steering pinch", "Pinch to zoom.", "双指捏合可以缩放。"),
        controls ?? "",
    );
}
