// Going from one kit to another, as a step that Undo takes back.
import { choose, inTurn } from "./dialogs.js";
import { forgetSteps, remember } from "./history.js";
import { idOfKit, isKept, isUntouched, nameOfKit, openKeptKit, startKit } from "./keeping.js";
import { kit, newKit, onChange } from "./kit.js";
import { info, tell } from "./notes.js";
import { say } from "./settings.js";
import { listKits, markRemoved } from "./store.js";

/**
 * @import { Step } from "./history.js"
 * @import { Kit } from "./protocol"
 * @import { Entry } from "./store.js"
 */

const SHORTEST_NIGHT = 4 * 60 * 60 * 1000; // milliseconds: working past midnight is no later day
let lastUsed = Date.now();

/** Tells whether the open kit may be left. If the browser could not keep it, the teacher is asked. */
const mayLeave = async () => (await isKept()) || (await choose(say("leave_it"), [say("leave")])) === 0;

/**
 * Returns the step that comes back to the kit that is open now.
 * @param {boolean} removesTheOther whether the kit that is left for it was only made by the step that it undoes
 * @returns {Step}
 */
function comingBack(removesTheOther) {
  const [id, asItIs, isWork] = [idOfKit(), kit, !isUntouched()];
  return async () => {
    await isKept();
    const [other, toTheOther, toTheOtherAndRemove] = [idOfKit(), comingBack(false), comingBack(true)];
    if (removesTheOther) await markRemoved(other, true).catch(console.warn);
    const entry = await openKeptKit(id);
    if (!entry) startKit(asItIs, isWork);
    if (isWork) tell([info(say("back_in", { name: nameOfKit() }))]);
    return entry?.isRemoved ? toTheOtherAndRemove : toTheOther;
  };
}

/**
 * Leaves the open kit for a new one. Returns false if the teacher chooses to stay.
 * @param {Kit} another
 * @param {boolean} isWork whether it is kept at once, and not only from its first change
 */
export async function switchToNew(another, isWork = false) {
  if (!(await mayLeave())) return false;
  remember(comingBack(true));
  startKit(another, isWork);
  return true;
}

/** @param {string} id */
export async function switchToKept(id) {
  if (id === idOfKit() || !(await mayLeave())) return;
  const back = comingBack(false);
  if (await openKeptKit(id)) remember(back);
}

export async function removeOpenKit() {
  remember(comingBack(false));
  await markRemoved(idOfKit(), true);
  startKit(newKit());
}

/** @param {number} time */
export const isAnEarlierDay = (time) =>
  new Date(time).toDateString() !== new Date().toDateString() && Date.now() - time > SHORTEST_NIGHT;

/**
 * Starts a new kit, and offers the last one, so that this week's choices never change last week's by mistake.
 * @param {Entry} last
 */
export function offerLastKit(last) {
  forgetSteps();
  startKit(newKit());
  inTurn(async () => {
    const choice = await choose(say("welcome_back"), [say("go_on", { name: last.name }), say("start_anew")]);
    if (choice === 0) await openKeptKit(last.id);
  });
}

/**
 * Notes that the maker is in use. On a later day, it starts a new kit and offers the one that was open.
 * A laptop may sleep for a week with the maker open.
 */
async function noteUse() {
  const isALaterDay = isAnEarlierDay(lastUsed);
  lastUsed = Date.now();
  if (!isALaterDay || document.querySelector("dialog[open]") || !(await isKept())) return;
  const last = (await listKits()).find(({ id }) => id === idOfKit());
  if (last) offerLastKit(last);
}

for (const type of ["focus", "pointermove"]) addEventListener(type, noteUse);
onChange(() => {
  lastUsed = Date.now();
});
