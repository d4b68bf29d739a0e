// Gives a cell its picture: one found by a word, the teacher's own photo, or one that Python draws.
import { heldPhoto } from "./adding.js";
import { inTurn } from "./dialogs.js";
import { button, byId, element, one, onPress } from "./dom.js";
import { kit } from "./kit.js";
import { failure, paragraph } from "./notes.js";
import { ask } from "./python.js";
import { say, settings } from "./settings.js";
import { changeTable, ownTable, withCells } from "./table.js";
import { remember } from "./thumbnails.js";

/** @import { KitFile, Pictures, Refusal } from "./protocol" */

const PAUSE_IN_TYPING = 150; // milliseconds
const dialog = one(HTMLDialogElement, "#picturing");
const drawings = one(HTMLDetailsElement, "#drawings");
const kind = one(HTMLSelectElement, "#drawing");
const [word, subject, picker] = ["#search", "#subject", "#photo-picker"].map((id) => one(HTMLInputElement, id));

let at = { row: 0, column: 0, language: "" };
/** @type {Map<HTMLElement, Promise<Pictures | Refusal>>} */
const newest = new Map(); // request for each list of pictures

/**
 * Closes the dialog, and writes the chosen picture into its cell.
 * @param {string} cell
 * @param {KitFile[]} photos
 */
function use(cell, photos = []) {
  dialog.close();
  changeTable(withCells(ownTable(), at.row, [at.column], [[cell]]), { photos });
}

/**
 * Fills a list with the pictures that a request finds, unless a newer request was made for that list.
 * @param {HTMLElement} list
 * @param {Promise<Pictures | Refusal>} request
 */
async function offer(list, request) {
  newest.set(list, request);
  list.ariaBusy = "true";
  const found = await request.catch((error) => ({ notes: [failure(error)] }));
  if (newest.get(list) !== request) return;
  list.ariaBusy = null;
  if ("notes" in found) return list.replaceChildren(...found.notes.map(paragraph));
  remember(found.pictures);
  const shown = found.pictures.map(({ cell, name, uri, problem }) => {
    if (problem) return element("p", { className: "hint" }, problem);
    const picture = element("img", { src: uri, alt: "" });
    const caption = cell === name ? cell.replace(/.*?:/, "") : name;
    // A screen reader can name an emoji that has no caption in this language.
    return button({ className: "thumbnail", ariaLabel: caption || cell, onclick: () => use(cell) }, picture, caption);
  });
  list.replaceChildren(...(shown.length ? shown : [element("p", { className: "hint" }, say("no_pictures"))]));
}

function search() {
  const languages = [at.language, kit.speak, kit.lang, settings.language].filter((each) => typeof each === "string");
  if (word.value.trim()) return offer(byId("found"), ask("search", { word: word.value, languages }));
  newest.delete(byId("found"));
  byId("found").replaceChildren();
}

/** Offers the chosen kind of drawing, of what was typed or else of some examples. */
function draw() {
  const examples = settings.drawings[kind.value];
  subject.placeholder = examples[0];
  const typed = subject.value.trim().replace(`${kind.value}:`, ""); // as a list spells it
  const cells = (typed ? [typed] : examples).map((each) => `${kind.value}:${each}`);
  return offer(byId("drawn"), ask("pictures", cells));
}

/**
 * @param {number} row
 * @param {number} column
 */
export function choosePicture(row, column) {
  const { columns, rows } = ownTable();
  const worded = columns.flatMap(({ role }, n) => (role === "word" || role === "match" ? [n] : []));
  const beside = worded.find((n) => n > column) ?? worded[0];
  const cell = rows[row]?.[column] ?? "";
  const [, drawn = "", what = ""] = cell.match(/^([a-z-]+):(.*)/) ?? [];
  at = { row, column, language: columns[beside]?.language ?? "" };
  Object.assign(dialog.dataset, { row, column }); // for a photo that is dropped on it
  word.value = rows[row]?.[beside] ?? "";
  subject.value = what;
  if (Object.hasOwn(settings.drawings, drawn)) [kind.value, drawings.open] = [drawn, true];
  byId("no_picture").hidden = !cell;
  for (const list of ["found", "drawn"]) byId(list).replaceChildren();
  dialog.showModal();
  word.select();
  search();
  if (drawings.open) draw();
}

/**
 * Looks for pictures whenever the teacher pauses in typing. Enter takes the first picture.
 * @param {HTMLInputElement} box
 * @param {string} list
 * @param {() => Promise<void> | undefined} find
 */
function findWhileTyping(box, list, find) {
  let pause = 0;
  box.addEventListener("input", () => {
    clearTimeout(pause);
    pause = setTimeout(find, PAUSE_IN_TYPING);
  });
  box.addEventListener("keydown", async (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    clearTimeout(pause);
    await find();
    if (dialog.open) byId(list).querySelector("button")?.click();
  });
}

findWhileTyping(word, "found", search);
findWhileTyping(subject, "drawn", draw);
drawings.addEventListener("toggle", () => drawings.open && draw());
kind.addEventListener("change", () => {
  subject.value = "";
  draw();
});
onPress("no_picture", () => use(""));
onPress("own_photo", () => picker.click());
picker.addEventListener("change", () => {
  const file = picker.files?.[0];
  picker.value = "";
  if (!file) return;
  inTurn(async () => {
    const found = await heldPhoto(file);
    if ("notes" in found) byId("found").replaceChildren(...found.notes.map(paragraph));
    else if (dialog.open) use(found.name, [found]);
  });
});
