// The four steps, of which one shows at a time.
import { all, byId, one } from "./dom.js";

/** @type {(() => void)[]} */
const listeners = [];
export let step = "cards";

/** @param {() => void} listener */
export const onStep = (listener) => listeners.push(listener);

/** @param {string} name */
export function goTo(name) {
  if (name === step) return;
  step = name;
  for (const section of all(HTMLElement, "[data-step]")) section.hidden = section.dataset.step !== name;
  for (const tab of all(HTMLElement, ".steps button")) tab.ariaCurrent = tab.dataset.go === name ? "step" : null;
  one(HTMLElement, ".scrolling").scrollTop = 0;
  for (const listener of listeners) listener();
}

/**
 * Writes the line under a step's name.
 * @param {string} name
 * @param {(string | false | undefined)[]} parts
 */
export function summarize(name, parts) {
  const summary = byId(`${name}-summary`);
  summary.textContent = summary.title = parts.filter(Boolean).join(", ");
}

for (const each of all(HTMLElement, "[data-go]")) {
  each.addEventListener("click", () => {
    goTo(each.dataset.go ?? "");
    one(HTMLElement, ".steps [aria-current]").focus();
  });
}
