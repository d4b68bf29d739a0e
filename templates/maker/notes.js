// Errors and notices, each at its own field or cell. Nothing above the cursor moves while the teacher types.
import { all, byId, element, isTyping, one } from "./dom.js";
import { say, settings } from "./settings.js";
import { goTo } from "./steps.js";

/** @import { Note } from "./protocol" */

/** @param {Note} note */
export const stopsPrinting = ({ tone }) => tone === "error" || tone === "todo";

/**
 * @param {string} text
 * @returns {Note}
 */
export const problem = (text, field = "") => ({ field, text, tone: "error" });

/**
 * @param {string} text
 * @returns {Note}
 */
export const info = (text) => ({ field: "", text, tone: "info" });

/**
 * Turns a thrown error into a note for the teacher.
 * @param {unknown} error from asking Python, or any other
 */
export function failure(error) {
  const key = error instanceof Error && Object.hasOwn(settings.words, error.message) ? error.message : "";
  if (!key) console.error(error);
  return problem(say(key || "no_answer"));
}

/** @param {Note} note */
export const paragraph = ({ text, tone }) => element("p", { className: `note ${tone}` }, text);

/**
 * Shows what came of something that the teacher did. It stays until the teacher does the next thing.
 * @param {Note[]} notes
 */
export function tell(notes) {
  byId("told").hidden = !notes.length;
  one(HTMLElement, "#told .notes").replaceChildren(...notes.map(paragraph));
  if (notes.length && !isTyping()) byId("told").scrollIntoView({ block: "nearest" });
}

/**
 * Finds the element in which a note is shown.
 * @param {Note} note
 */
function placeOf({ field, row }) {
  const ofField = all(HTMLElement, `[data-notes="${CSS.escape(field)}"]`);
  const inUse = ofField.find((place) => !place.closest("[data-cards][hidden], .field[hidden]"));
  return document.getElementById(`row-${row}-notes`) ?? inUse ?? byId("elsewhere-notes");
}

/**
 * Finds the field or the cell that a note is about.
 * @param {Note} note
 * @returns {HTMLElement | undefined}
 */
function controlOf(note) {
  const cell = `#grid [data-row="${note.row}"][data-column="${note.column}"]`;
  return all(HTMLElement, note.row === undefined ? `.field > [aria-describedby~="${placeOf(note).id}"]` : cell)[0];
}

/**
 * Tells whether a place comes before the field in which the teacher is typing.
 * @param {HTMLElement} place
 */
function isAboveTheCursor(place) {
  const active = document.activeElement;
  const comesFirst = active && place.compareDocumentPosition(active) & Node.DOCUMENT_POSITION_FOLLOWING;
  return isTyping() && comesFirst;
}

/** @param {Note[]} notes */
export function showNotes(notes) {
  /** @type {Map<HTMLElement, Note[]>} */
  const byPlace = new Map(all(HTMLElement, "[data-notes]:not(:empty)").map((place) => [place, []]));
  for (const note of notes) byPlace.set(placeOf(note), [...(byPlace.get(placeOf(note)) ?? []), note]);
  for (const [place, own] of byPlace) {
    const paragraphs = own.map(paragraph);
    // What has not changed stays, so that a screen reader does not say it again.
    if (paragraphs.map((each) => each.outerHTML).join("") === place.innerHTML) continue;
    if (isAboveTheCursor(place))
      place.style.cssText ||= `height: ${place.getBoundingClientRect().height}px; overflow: clip`;
    place.replaceChildren(...paragraphs);
    if (own.some(stopsPrinting)) place.closest("details")?.setAttribute("open", "");
  }
  for (const control of all(HTMLElement, "[aria-invalid]")) control.ariaInvalid = null;
  for (const note of notes.filter(({ tone }) => tone === "error"))
    controlOf(note)?.setAttribute("aria-invalid", "true");
  for (const section of all(HTMLElement, "[data-step]")) {
    const hasAnError = Boolean(section.querySelector("[data-notes] > .error"));
    byId(`${section.dataset.step}-summary`).classList.toggle("wrong", hasAnError);
  }
}

/** Frees the heights of the notes, which were held fixed while the teacher typed. */
function giveNotesTheirRoom() {
  for (const place of all(HTMLElement, "[data-notes][style]")) place.removeAttribute("style");
}

/**
 * Goes to a note's step, brings the note into view, and puts the focus in its field.
 * @param {Note} note
 */
export function reveal(note) {
  const place = placeOf(note);
  const section = place.closest("[data-step]");
  if (section instanceof HTMLElement) goTo(section.dataset.step ?? "");
  giveNotesTheirRoom();
  place.closest("details")?.setAttribute("open", "");
  controlOf(note)?.focus();
  place.scrollIntoView({ block: "nearest" });
}

// This waits for a click or a key. If it ran as soon as the focus left, the button being pressed would move away.
for (const type of ["click", "keyup"]) addEventListener(type, () => isTyping() || giveNotesTheirRoom());
one(HTMLElement, "#told button").addEventListener("click", () => tell([]));
