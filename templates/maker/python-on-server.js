// The maker that `serve` gives: Python runs on this computer, outside the browser.

/** @type {import("./protocol").Ask} */
export async function ask(question, sent) {
  const reply = await fetch(question, { method: "POST", body: sent });
  const isPdf = reply.headers.get("Content-Type") === "application/pdf";
  return await (isPdf ? reply.blob().then((pdf) => ({ pdf })) : reply.json());
}
