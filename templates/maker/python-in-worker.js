// The maker on a static site: Python runs in this browser.
import { settings } from "./kit.js";

/** @import { Ask, FromWorker, ToWorker } from "./protocol" */

const worker = new Worker("worker.js", { type: "module" });
/** @type {Promise<never>} */
const broken = new Promise((_, reject) => worker.addEventListener("error", reject));

/** @type {Ask} */
export async function ask(question, sent) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(/** @satisfies {ToWorker} */ ({ question, sent, photoSizes: settings.photoSizes }), [port2]);
  /** @type {Promise<MessageEvent<FromWorker>>} */
  const reply = new Promise((resolve) => {
    port1.onmessage = resolve;
  });
  const { data } = await Promise.race([reply, broken]);
  if ("failure" in data) throw new Error(data.failure);
  return JSON.parse(data.answer);
}
