// Search by substring, which needs no word boundaries and so works for Chinese as for English.
// The build writes search-index.js, which sets `searchIndex`: [{ url, page, title, text }].
/* global searchIndex */
{
    const SHOWN = 40;
    const dialog = document.getElementById("search");
    const [input, status, list] = dialog.children;
    const say = (en, zh) => (document.documentElement.lang === "en" ? en : zh);

    const anyCase = (text) =>
        text.replace(/[\\^$.*+?()[\]{}|]|[a-z]/gi, (c) => (/[a-z]/i.test(c) ? `[${c.toLowerCase()}${c.toUpperCase()}]` : `\\${c}`));

    // C, Rust and prose spell one GL name in three ways: glClear, gl::Clear and Clear. The last
    // must match in case, or it would find the ordinary word too.
    const pattern = (word) => {
        const name = word.replace(/(?<=\w)\(\)?$/, "");
        const bare = /^gl(?:::|[._])?(\w+)$/i.exec(name)?.[1];
        if (!bare) return new RegExp(anyCase(name), "g");
        const alone = /^(?:gl(?:::|\.)?|GL_)[A-Z]/.test(name) ? `|\\b${bare}` : "";
        return new RegExp(`${anyCase("gl")}(?:::|_)?${anyCase(bare)}${alone}`, "g");
    };

    // Chinese text has spaces around Latin words, whether or not the query does.
    // mdbook curls the apostrophes of a page, while the index keeps them straight.
    const words = (query) =>
        query.normalize("NFKC").replaceAll("’", "'").match(/\p{Script=Han}+|[^\s\p{Script=Han}]+/gu) ?? [];

    const count = (text, word) => text.match(word)?.length ?? 0;

    // The section that teaches a thing comes before those that list what goes wrong with it.
    const weight = (url) => (url.startsWith("black-window") ? 0.3 : 1);

    // Zero unless the section has every word.
    const score = ({ url, title, text }, patterns) =>
        patterns.reduce((product, word) => product * (5 * count(title, word) + Math.sqrt(count(text, word))), weight(url));

    const element = (tag, ...children) => {
        const made = document.createElement(tag);
        made.append(...children);
        return made;
    };

    const result = ({ url, page, title, text }, anyWord) => {
        const marked = (source) => source.split(anyWord).map((part, i) => (i % 2 ? element("mark", part) : part));
        const start = Math.max(0, text.search(anyWord) - say(50, 20));
        const end = start + say(180, 90);
        const excerpt = `${start ? "…" : ""}${text.slice(start, end)}${end < text.length ? "…" : ""}`;
        const link = element("a", element("small", page), element("strong", ...marked(title)), element("span", ...marked(excerpt)));
        link.href = url;
        return element("li", link);
    };

    const update = () => {
        const patterns = window.searchIndex ? words(input.value).map(pattern) : [];
        const found = (patterns.length ? searchIndex : [])
            .map((section) => ({ section, score: score(section, patterns) }))
            .filter(({ score }) => score > 0)
            .sort((a, b) => b.score - a.score);
        const anyWord = new RegExp(`(${patterns.map(({ source }) => source).join("|")})`);
        list.replaceChildren(...found.slice(0, SHOWN).map(({ section }) => result(section, anyWord)));
        const total = say(`Sections found: ${found.length}`, `找到 ${found.length} 节`);
        status.textContent = patterns.length ? total : "";
    };

    const open = () => {
        if (!window.searchIndex) {
            document.head.append(Object.assign(element("script"), { src: "search-index.js", onload: update }));
        }
        dialog.showModal();
        input.select();
    };

    document.getElementById("search-open").addEventListener("click", open);
    document.addEventListener("keydown", (event) => {
        if (event.key !== "/" || event.target.matches("input, textarea") || event.target.isContentEditable) return;
        event.preventDefault();
        open();
    });
    input.addEventListener("input", update);
    dialog.addEventListener("click", ({ target }) => (target === dialog || target.closest("a")) && dialog.close());
    dialog.addEventListener("keydown", (event) => {
        // While an input method is composing, these keys are its own.
        if (event.isComposing) return;
        const stops = [input, ...list.querySelectorAll("a")];
        const at = stops.indexOf(event.target);
        if (event.key === "ArrowDown") stops[at + 1]?.focus();
        else if (event.key === "ArrowUp") stops[at - 1]?.focus();
        else if (event.key === "Enter" && at === 0) stops[1]?.click();
        else if (event.key === "Escape") dialog.close();
        else return;
        event.preventDefault();
    });
}
