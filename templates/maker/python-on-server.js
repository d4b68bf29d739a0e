// The maker that `serve` gives: Python runs on this computer, outside the browser.
export async function ask(question, sent) {
  const reply = await fetch(question, { method: "POST", body: sent });
  return reply.headers.get("Content-Type") === "application/pdf" ? { pdf: await reply.blob() } : await reply.json();
}
