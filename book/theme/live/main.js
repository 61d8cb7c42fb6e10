// Brings each demo, exercise and explorer to life when it first nears the viewport.

import { hasWebGl } from "./contexts.js";
import { startDemo } from "./demo.js";
import { element, say } from "./dom.js";
import { startExercise } from "./exercise.js";

// Only one page has it.
const startExplorer = async (place) => (await import("./std140.js")).startExplorer(place);

async function start(place) {
    const { demo, exercise } = place.dataset;
    try {
        if (!hasWebGl()) throw new Error(say("this browser offers no WebGL 2", "这个浏览器不支持 WebGL 2"));
        await (demo ? startDemo : exercise ? startExercise : startExplorer)(place);
    } catch ({ message }) {
        place.dataset.state = "still";
        // An exercise reads well as it is, and most cannot be done in the page anyway.
        if (exercise) return;
        const note = say(`This cannot run here: ${message}.`, `这里无法实时运行：${message}。`);
        place.querySelector("pre").before(element("p", { className: "live-aside" }, note));
    }
}

export function enliven(places) {
    const observer = new IntersectionObserver(
        (entries) => {
            for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
                observer.unobserve(target);
                start(target);
            }
        },
        { rootMargin: "200px 0px" },
    );
    for (const place of places) observer.observe(place);
}
