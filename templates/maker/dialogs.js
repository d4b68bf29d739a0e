// Questions to her, and the order of the jobs that may ask them.
import { all, button, byId, one } from "./dom.js";
import { failure, tell } from "./notes.js";

const dialog = one(HTMLDialogElement, "#choosing");
let earlier = Promise.resolve();

/**
 * Jobs that wait for Python, the browser's store or an answer run one at a time, so none lands in another kit.
 * @param {() => Promise<unknown>} job
 */
export function inTurn(job) {
  earlier = earlier.then(async () => {
    document.body.classList.add("busy");
    await job().catch((error) => tell([failure(error)]));
    document.body.classList.remove("busy");
  });
  return earlier;
}

/**
 * Gives the place of her choice, or -1 if she closes the question.
 * @param {string} question
 * @param {string[]} choices
 * @returns {Promise<number>}
 */
export function choose(question, choices) {
  byId("choosing-heading").textContent = question;
  const buttons = choices.map((text, n) => button({ onclick: () => dialog.close(String(n)) }, text));
  one(HTMLElement, ".choices", dialog).replaceChildren(...buttons);
  dialog.returnValue = "-1";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(Number(dialog.returnValue || -1));
  });
}

for (const each of all(HTMLDialogElement, "dialog")) {
  one(HTMLElement, ".close", each).addEventListener("click", () => each.close());
}
