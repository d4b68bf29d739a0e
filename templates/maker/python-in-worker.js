// The maker on a static site: Python runs in this browser.
import { settings } from "./kit.js";

const worker = new Worker("worker.js", { type: "module" });
const broken = new Promise((_, reject) => worker.addEventListener("error", reject));

export async function ask(question, sent) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ question, sent, photoSizes: settings.photoSizes }, [port2]);
  const { data } = await Promise.race([new Promise((resolve) => (port1.onmessage = resolve)), broken]);
  if (data.failure) throw new Error(data.failure);
  return JSON.parse(data.answer);
}
