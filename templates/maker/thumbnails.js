// Shows what a picture cell holds: the teacher's photo, or a drawing that Python makes.
import { element } from "./dom.js";
import { kit } from "./kit.js";
import { ask } from "./python.js";

/** @import { KitFile, Picture } from "./protocol" */

/** @type {Map<string, string>} */
const drawings = new Map();

/**
 * Keeps these drawings, so that Python is not asked for them again.
 * @param {Picture[]} pictures
 */
export function remember(pictures) {
  for (const { cell, uri } of pictures) drawings.set(cell, uri);
}

/** @param {KitFile} photo */
function uriOf({ name, base64, text = "" }) {
  // A browser tells the other kinds by their content.
  const type = name.toLowerCase().endsWith(".svg") ? "image/svg+xml" : "image/png";
  return base64 ? `data:${type};base64,${base64}` : `data:${type},${encodeURIComponent(text.toWellFormed())}`;
}

/** @param {string} cell */
const photoFor = (cell) => kit.photos?.find(({ name }) => name === cell);

/**
 * @param {HTMLElement} holder
 * @param {string} cell
 */
function show(holder, cell) {
  const photo = photoFor(cell);
  const src = photo ? uriOf(photo) : drawings.get(cell);
  const mark = !cell ? "+" : drawings.has(cell) ? "?" : "…";
  holder.replaceChildren(src ? element("img", { src, alt: "", draggable: false, decoding: "async" }) : mark);
}

/** @param {Map<HTMLElement, string>} cells each by the element that shows it */
export async function showThumbnails(cells) {
  for (const [holder, cell] of cells) {
    holder.dataset.cell = cell;
    show(holder, cell);
  }
  const wanted = new Set([...cells.values()].filter((cell) => cell && !photoFor(cell) && !drawings.has(cell)));
  if (!wanted.size) return;
  const found = await ask("pictures", [...wanted]).catch(() => null); // the preview says what is wrong
  if (found && "pictures" in found) remember(found.pictures);
  for (const [holder, cell] of cells) {
    if (!wanted.has(cell) || holder.dataset.cell !== cell) continue;
    if (drawings.has(cell)) show(holder, cell);
    else delete holder.dataset.cell; // so that it is asked for again
  }
}
