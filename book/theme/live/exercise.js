// A shader exercise with `data-exercise`, solved in the page and graded by the runner's own code.

import { bundle, findExercise, openDemo } from "./chapter.js";
import { button, div, element, say } from "./dom.js";
import { Panel } from "./panel.js";
import { STALLED } from "./screen.js";
import * as store from "./store.js";

const UNREADABLE = say(
    "This browser blocks reading pixels back from a canvas, so nothing can be checked. Allow this site to read canvas data, or check the exercise on the desktop.",
    "这个浏览器禁止从画布读回像素，所以无法批改。请允许本站读取画布数据，或者在桌面版里批改。",
);

export async function startExercise(place) {
    const name = place.dataset.exercise;
    const exercise = await findExercise(name);
    if (!exercise) return;
    const { file, starter, answer, fixed, cases } = exercise;
    const demo = await openDemo(exercise.demo, cases[0]);
    for (const [replaced, text] of [...Object.entries(fixed), [file, starter]]) demo.shaders.set(replaced, text);
    // Paused, it shows the same moment as the target.
    const panel = new Panel({ place, demo, scope: name, only: file, label: say("Your picture", "你的画面"), playing: false });

    const grade = () => {
        const attempt = panel.shaders.texts;
        const [yours, wanted] = [attempt, new Map(attempt).set(file, answer)].map((texts) => bundle(texts, panel.images));
        const compare = () => (demo.stage.readsBack() ? demo.stage.grade(yours, wanted, cases) : UNREADABLE);
        const miss = panel.screen.stalled ? STALLED : panel.screen.guard(compare);
        if (!miss) store.write(`solved/${name}`, attempt.get(file));
        verdict.replaceChildren(...explain(miss));
        // Grading has disturbed the context's state.
        if (miss !== STALLED) panel.reload();
    };
    const verdict = element("div", { className: "live-verdict", role: "status" });
    const check = button("live-check", say("Check", "批改"), () => panel.screen.use(grade));
    const badge = element("span", { className: "live-solved" }, say("✓ You have solved this", "✓ 已完成"));
    const showBadge = () => (badge.hidden = store.read(`solved/${name}`) === null);
    showBadge();
    store.watch(showBadge);
    // A verdict is about the text that was graded.
    panel.shaders.editors.addEventListener("input", () => verdict.replaceChildren());

    const invitation = element("span", {}, say("Or solve it here, with nothing installed.", "也可以直接在这里完成，无须安装任何东西。"));
    panel.root.prepend(div("live-invitation", invitation, badge));
    panel.root.append(div("live-grading", check, verdict));
    place.querySelector(".task").after(panel.root);
}

function explain(miss) {
    if (!miss) return [element("b", { className: "right" }, say("✓ Solved.", "✓ 通过。"))];
    if (miss === UNREADABLE) return [UNREADABLE];
    const { message, pixels, width } = miss;
    const heading = element("b", { className: "wrong" }, say("✗ Not yet. ", "✗ 还不对。"));
    if (!pixels) return [heading, div("live-error", message)];
    const report = message.split("`").map((part, index) => (index % 2 ? element("code", {}, part) : part));
    const picture = new ImageData(pixels, width);
    const canvas = element("canvas", { width, height: picture.height });
    canvas.getContext("2d").putImageData(picture, 0, 0);
    const captions = say(["Yours", "Expected", "Difference"], ["你的画面", "目标画面", "两者之差"]);
    return [heading, ...report, canvas, div("live-thirds", ...captions.map((caption) => div("", caption)))];
}
