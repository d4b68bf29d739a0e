// The pages as they will print. The frame holds the very document that Print and Download give.
import { byId, element, present } from "./dom.js";
import { say } from "./messages.js";

const MARGIN = 12; // pixels
const ON_A_DESK = `@media screen {
  html { overflow-y: scroll; }
  .gofish { margin: 0 auto ${MARGIN}px; }
  .sheet > .page, .blank-side { background: #fff; box-shadow: 0 1px 5px #14303d55; margin-top: ${2 * MARGIN}px; }
}`;

const pane = byId("preview");
/** @type {HTMLIFrameElement | undefined} */
let shown;

/** @param {HTMLIFrameElement} frame */
const windowOf = (frame) => present(frame.contentWindow).window;

/** @param {HTMLIFrameElement} frame */
function scaleToPane(frame) {
  const pages = /** @type {HTMLElement} */ (windowOf(frame).document.querySelector(".gofish"));
  const width = pages.offsetWidth + 4 * MARGIN;
  const scale = Math.min(1.15, pane.clientWidth / width);
  Object.assign(frame.style, {
    width: `${pane.clientWidth / scale}px`,
    height: `${pane.clientHeight / scale}px`,
    scale,
  });
}

/**
 * Lays the document out behind the one that is showing. Gives what web/fit.js found.
 * @param {string} html
 */
export async function showPages(html) {
  const frame = element("iframe", { title: say("preview"), className: "coming", srcdoc: html });
  await new Promise((loaded) => pane.appendChild(frame).addEventListener("load", loaded, { once: true }));
  const view = windowOf(frame);
  const pages = view.document;
  await Promise.all([...pages.fonts].map((font) => font.load()));
  view.showAsPrinted(pages);
  const fit = view.fitPages(pages);
  pages.head.append(Object.assign(pages.createElement("style"), { textContent: ON_A_DESK }));
  scaleToPane(frame);
  view.scrollTo(0, shown?.contentWindow?.scrollY ?? 0);
  shown?.remove();
  shown = frame;
  frame.className = "";
  return fit;
}

export function printPages() {
  const view = windowOf(present(shown));
  view.focus();
  view.print();
}

new ResizeObserver(() => shown && scaleToPane(shown)).observe(pane);
