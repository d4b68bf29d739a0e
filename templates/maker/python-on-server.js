// The maker that `serve` gives: Python runs on this computer, outside the browser.

/** @type {import("./questions").Ask} */
export async function ask(question, sent) {
  const address = new URL(`${document.documentElement.lang}/${question}`, import.meta.url);
  const reply = await fetch(address, { method: "POST", body: JSON.stringify(sent) }).catch(() => null);
  if (!reply) throw new Error("server_stopped");
  const type = reply.headers.get("Content-Type");
  if (type === "application/pdf") return /** @type {never} */ ({ pdf: await reply.blob() });
  if (type !== "application/json") throw new Error("no_answer");
  return await reply.json();
}
