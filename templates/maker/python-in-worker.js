// The maker on a static site: Python runs in this browser.

/** @import { Ask, FromWorker, ToWorker } from "./questions" */

function start() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {Promise<FromWorker>} */
  const broken = new Promise((resolve) => worker.addEventListener("error", () => resolve({ failure: "not_loaded" })));
  return { worker, broken };
}

/** @type {ReturnType<typeof start> | null} */
let python = start();
/** @type {Promise<unknown>} */
let earlier = Promise.resolve(); // Python takes one question at a time

/**
 * Sends a question to the worker, and returns its answer. A worker that failed to load is started anew next time.
 * @param {ToWorker} message
 */
async function send(message) {
  python ??= start();
  const { port1, port2 } = new MessageChannel();
  python.worker.postMessage(message, [port2]);
  /** @type {Promise<FromWorker>} */
  const reply = new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
  const found = await Promise.race([reply, python.broken]);
  if ("answer" in found) return JSON.parse(found.answer);
  if (found.failure === "not_loaded") {
    python.worker.terminate();
    python = null;
  }
  throw new Error(found.failure);
}

/** @type {Ask} */
export function ask(question, sent) {
  const message = { question, lang: document.documentElement.lang, sent: JSON.stringify(sent) };
  const answer = earlier.then(() => send(message));
  earlier = answer.catch(() => {});
  return answer;
}
