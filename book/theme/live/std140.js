// The std140 explorer: a uniform block as the reader types it, its bytes, and its Rust twin.
/* global hljs */

import { layOut } from "./block-layout.js";
import { byteMap, memberTable } from "./byte-map.js";
import { NO_CONTEXT, isLost, spare } from "./contexts.js";
import { afterTyping, div, element, say, tell } from "./dom.js";
import { Editor } from "./editor.js";
import { twin } from "./twin.js";

const NOT_STD140 = say(
    "WebGL uses std140 for every block. On the desktop, only a block that says layout(std140) is sure to look like this.",
    "WebGL 对所有块都采用 std140。在桌面上，只有写明 layout(std140) 的块才保证是这个布局。",
);

function show(block) {
    const code = element("code", { className: "language-rust" }, twin(block));
    hljs.highlightBlock(code);
    return div("std140-block", byteMap(block), element("pre", {}, code), memberTable(block));
}

/** A context that is lost on the way answers null to everything, so neither a result nor an exception counts. */
function ask(source) {
    const gl = spare();
    try {
        const answer = gl && layOut(gl, source);
        if (gl && !isLost(gl)) return answer;
    } catch (error) {
        if (!isLost(gl)) throw error;
    }
    return { message: NO_CONTEXT };
}

export function startExplorer(place) {
    const error = element("div", { className: "live-error", role: "status", hidden: true });
    const results = div("std140-results");
    const update = () => {
        // Members typed on their own get a block around them.
        const source = /\buniform\b/.test(editor.text) ? editor.text : `layout(std140) uniform Block { ${editor.text}\n};`;
        const { blocks, message, lines = [] } = ask(source);
        editor.mark(lines);
        tell(error, message ?? (/\bstd140\b/.test(source) ? null : NOT_STD140));
        if (blocks) results.replaceChildren(...blocks.map(show));
    };
    const original = place.querySelector("code").textContent.trimEnd();
    const editor = new Editor({ key: "std140", label: say("A uniform block", "uniform 块"), original, onchange: afterTyping(update) });
    update();
    place.querySelector("pre").replaceWith(div("live", editor.root, error, results));
    place.dataset.state = "live";
}
