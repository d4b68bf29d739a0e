// Has Python make the pages of the kit after each change, and shows them or what is wrong.
import { nameOfOwnCards, summarizeCards } from "./decks.js";
import { byId, isTyping, onPress } from "./dom.js";
import { mistypedNumbers, showWhatApplies, titleOfSheet } from "./form.js";
import { picturesFollowed } from "./found-pictures.js";
import { showGame } from "./games.js";
import { nameKit } from "./keeping.js";
import { amend, inUse, kit, onChange } from "./kit.js";
import { failure, problem, showNotes, stopsPrinting } from "./notes.js";
import { clearPages, showPages } from "./preview.js";
import { ask } from "./python.js";
import { say } from "./settings.js";
import { hasOwnCards } from "./table.js";

/**
 * @import { Note, Preview, Refusal } from "./protocol"
 * @typedef {Partial<Preview> & Refusal & { pages?: number, isBroken?: boolean }} Made
 */

// Milliseconds. Laying out many pages holds up the keyboard, so that waits until the teacher has stopped typing.
const [SHORT_PAUSE, LONG_PAUSE, SLOW_LAYOUT] = [50, 2000, 200];
const PATIENCE = 90_000;
const NOT_PRINTED = ["name", "pasted", "series"];

/** @type {Made} */
let made = { notes: [] }; // of the kit as it stands, once that is showing
let isWanted = false;
/** @type {Promise<void> | null} */
let making = null;
/** @type {Promise<unknown>} */
let placeholder = Promise.resolve();
let [pause, layoutTime] = [0, 0];

/**
 * @param {"starting" | "working" | "ready" | "wrong" | "broken"} state
 * @param {string} text
 */
export function setState(state, text) {
  document.body.dataset.state = state;
  byId("status").textContent = byId("status").title = text;
  for (const each of document.querySelectorAll(".outputs button")) each.ariaDisabled = String(state === "wrong");
}

/**
 * Returns an error if this browser clipped a sheet, or a warning if the sheet runs over its pages.
 * @param {SheetFit} sheet
 * @returns {Note[]}
 */
export function notesOnFit({ name, clipped, runsOn }) {
  const values = { sheet: titleOfSheet(name), text: clipped?.slice(0, 60) ?? "" };
  if (clipped) return [problem(say("clipped", values), "sheets")];
  return runsOn ? [{ field: "sheets", tone: "warning", text: say("runs_on", values) }] : [];
}

/**
 * Asks Python for the kit's pages, and lays them out unless the kit has changed meanwhile.
 * @returns {Promise<Made>}
 */
async function pagesOfKit() {
  await picturesFollowed();
  const answer = await ask("preview", inUse());
  await placeholder;
  if (isWanted || !("html" in answer)) return answer;
  const start = performance.now();
  const { pages, sheets } = await showPages(answer.html);
  layoutTime = performance.now() - start;
  return { ...answer, pages, notes: [...answer.notes, ...sheets.flatMap(notesOnFit)] };
}

/**
 * Shows Python's answer in the form, the notes and the status line.
 * @param {Made} answer
 */
function show(answer) {
  if (answer.form) {
    showWhatApplies(answer.form);
    showGame(answer.form);
    // The teacher's own cards must not vanish from the list of kits while other cards are chosen.
    const own = kit.cards !== "own" && !kit.title && hasOwnCards() && (kit.table?.title || nameOfOwnCards());
    nameKit([answer.form.name, own].filter(Boolean).join(" + "));
  }
  made = { ...answer, notes: [...mistypedNumbers(), ...answer.notes] };
  if (answer.isBroken) return setState("broken", answer.notes[0].text);
  showNotes(made.notes);
  summarizeCards(answer.form?.cards ?? 0, made.notes);
  const fault = made.notes.find(stopsPrinting);
  byId("status").classList.toggle("todo", fault?.tone === "todo");
  if (fault?.tone === "todo") clearPages();
  if (fault)
    return setState(
      "wrong",
      fault.row === undefined ? fault.text : say("in_row", { number: fault.row + 1, text: fault.text }),
    );
  const pages = say("pages", { count: answer.pages ?? 0 });
  setState("ready", made.notes.some(({ tone }) => tone === "warning") ? say("see_the_note", { pages }) : pages);
}

// One request is out at a time, and only the answer to the newest is shown.
async function make() {
  while (isWanted && !pause) {
    isWanted = false;
    const slow = setTimeout(() => setState("working", say("slow")), PATIENCE);
    const answer = await pagesOfKit().catch((error) => ({ notes: [failure(error)], isBroken: true }));
    clearTimeout(slow);
    if (!isWanted) show(answer);
  }
  making = null;
}

function makeNow() {
  clearTimeout(pause);
  pause = 0;
  if (isWanted) making ??= make();
}

/** Waits for the pages to match the kit. */
export async function finished() {
  while (isWanted || making) {
    makeNow();
    await making;
  }
  return made;
}

/**
 * Shows a sheet that was made beforehand, until Python has started.
 * @param {URL} address
 */
export function showMeanwhile(address) {
  placeholder = fetch(address)
    .then(async (reply) => reply.ok && showPages(await reply.text()))
    .catch(console.warn);
}

onChange(({ keys, isTyped, isAnother }) => {
  if (keys.length && keys.every((key) => NOT_PRINTED.includes(key))) return;
  if (isAnother || keys.includes("cards")) clearPages();
  // An error stays until it is known to be mended, or it would blink at each letter.
  if (document.body.dataset.state !== "starting") {
    const isStillWrong = isTyped && made.notes.some(stopsPrinting);
    setState("working", isStillWrong ? byId("status").textContent : say("working"));
  }
  isWanted = true;
  clearTimeout(pause);
  pause = setTimeout(makeNow, !isTyped ? 0 : layoutTime > SLOW_LAYOUT ? LONG_PAUSE : SHORT_PAUSE);
});
addEventListener("click", () => isTyping() || makeNow());
onPress("retry", () => amend({}));
