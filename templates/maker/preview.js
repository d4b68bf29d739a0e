// The pages as they will print. The frame holds the very document that Print and Download give.
import { byId, element, present } from "./dom.js";
import { say } from "./settings.js";

const MARGIN = 12; // pixels
const ON_A_DESK = `@media screen {
  html { overflow-y: scroll; }
  .gofish { margin: 0 auto ${MARGIN}px; }
  .sheet > .page, .blank-side { background: #fff; box-shadow: 0 1px 5px #14303d55; margin-top: ${2 * MARGIN}px; }
}`;

const pane = byId("preview");
/** @type {HTMLIFrameElement | undefined} */
let shown;
let wanted = ""; // the sheet to bring into view, once there is one
/** @type {((view: Window) => void)[]} */
const listeners = [];

/** @param {(view: Window) => void} listener is given the window of each new preview */
export const onPreview = (listener) => listeners.push(listener);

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
 * Adds a frame that holds this HTML, and waits for it to load.
 * @param {HTMLElement} parent
 * @param {string} html
 * @param {Partial<HTMLIFrameElement>} properties
 */
export async function loadedFrame(parent, html, properties) {
  const frame = element("iframe", { ...properties, srcdoc: html });
  await new Promise((loaded) => parent.appendChild(frame).addEventListener("load", loaded, { once: true }));
  return { frame, view: windowOf(frame) };
}

/**
 * Lays the document out behind the one that is showing. Gives what web/fit.js found.
 * @param {string} html
 */
export async function showPages(html) {
  const { frame, view } = await loadedFrame(pane, html, { title: say("preview"), className: "coming" });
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
  for (const listener of listeners) listener(view);
  scrollTo(wanted);
  return fit;
}

/**
 * Scrolls the preview to a sheet, now or as soon as a preview has it.
 * @param {string} sheet
 */
export function scrollTo(sheet) {
  const view = shown && windowOf(shown);
  const found = view?.document.querySelector(`[data-sheet="${sheet}"]`);
  if (found) view?.scrollBy(0, found.getBoundingClientRect().top - MARGIN);
  wanted = found ? "" : sheet;
}

export function clearPages() {
  shown?.remove();
  shown = undefined;
}

/**
 * Prints the pages that are showing.
 * @param {string} name what "Save as PDF" offers: a browser takes it from one title or the other
 * @param {() => void} afterwards
 */
export function printPages(name, afterwards = () => {}) {
  const view = windowOf(present(shown));
  const before = document.title;
  document.title = view.document.title = name;
  view.addEventListener("afterprint", () => Object.assign(document, { title: before }), { once: true });
  view.addEventListener("afterprint", afterwards, { once: true });
  view.focus();
  view.print();
}

new ResizeObserver(() => shown && scaleToPane(shown)).observe(pane);
