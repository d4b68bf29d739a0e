// Asks the teacher questions, and keeps in order the jobs that may ask them.
import { all, button, byId, element, one } from "./dom.js";
import { failure, tell } from "./notes.js";

const dialog = one(HTMLDialogElement, "#choosing");
let earlier = Promise.resolve();

/**
 * Runs a job once the earlier jobs have finished, and shows its error if it fails.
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
 * Sets out the rows that a question is about, under the numbers of their columns.
 * @param {string[][]} rows
 */
function showExcerpt(rows) {
  const numbers = (rows[0] ?? []).map((_, n) => element("th", { scope: "col" }, String(n + 1)));
  const lines = rows.map((row) => element("tr", {}, ...row.map((text) => element("td", { dir: "auto" }, text))));
  one(HTMLElement, ".excerpt", dialog).hidden = !rows.length;
  one(HTMLElement, "table", dialog).replaceChildren(element("tr", {}, ...numbers), ...lines);
}

/**
 * Asks a question. Returns the place of the answer, or -1 if the question is closed.
 * @param {string} question
 * @param {string[]} choices
 * @param {string[][]} excerpt
 * @returns {Promise<number>}
 */
export function choose(question, choices, excerpt = []) {
  byId("choosing-heading").textContent = question;
  showExcerpt(excerpt);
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
