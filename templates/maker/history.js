// The steps that Undo takes back, and those that Redo makes again.

/** @typedef {() => Step | Promise<Step>} Step It takes something back, and returns the step that does it again. */

const MOST_STEPS = 500;

/** @type {Step[]} */
let undoSteps = [];
/** @type {Step[]} */
let redoSteps = [];
let lastTypedIn = "";
/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener */
export const onHistory = (listener) => listeners.push(listener);
export const canUndo = () => undoSteps.length > 0;
export const canRedo = () => redoSteps.length > 0;

/**
 * Notes where the last step was typed, and tells the listeners that the steps have changed.
 * @param {string} typedIn
 */
function announce(typedIn = "") {
  lastTypedIn = typedIn;
  for (const listener of listeners) listener();
}

/**
 * Adds a step for Undo.
 * @param {Step} step
 * @param {string} typedIn names a field or a cell, since all that is typed in one place is one step
 */
export function remember(step, typedIn = "") {
  if (!typedIn || typedIn !== lastTypedIn) undoSteps = [...undoSteps.slice(-MOST_STEPS), step];
  redoSteps = [];
  announce(typedIn);
}

export function forgetSteps() {
  [undoSteps, redoSteps] = [[], []];
  announce();
}

export async function undo() {
  const again = await undoSteps.pop()?.();
  if (again) redoSteps.push(again);
  announce();
}

export async function redo() {
  const back = await redoSteps.pop()?.();
  if (back) undoSteps.push(back);
  announce();
}
