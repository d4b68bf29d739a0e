// The form works without this file. It adds the live preview, and keeps the chosen upload.
const form = document.querySelector("form");
const byId = (id) => document.getElementById(id);
const upload = byId("upload");
let newest = 0;
let timer;

function fill(box, lines) {
  box.replaceChildren(...lines.map((textContent) => Object.assign(document.createElement("p"), { textContent })));
}

function show(answer) {
  const faults = answer.faults ?? {};
  for (const box of form.querySelectorAll(".faults")) {
    const name = box.id.replace(/-faults$/, "");
    fill(box, faults[name] ?? []);
    byId(name)?.setAttribute("aria-invalid", name in faults);
    if (name in faults) box.closest("details")?.setAttribute("open", "");
  }
  fill(byId("notices"), answer.notices ?? []);
  if (answer.preview) byId("preview").innerHTML = answer.preview;
  byId("preview").classList.toggle("stale", Object.keys(faults).length > 0);
}

async function send(action) {
  const mine = ++newest;
  if (upload.files[0]?.size > upload.dataset.largest) return show({ faults: { upload: [upload.dataset.tooLarge] } });
  const body = new FormData(form);
  body.set("action", action);
  if (action === "pdf") fill(byId("notices"), [form.dataset.working]);
  try {
    const reply = await fetch("/", { method: "POST", body, headers: { Accept: "application/json" } });
    const name = reply.headers.get("X-File-Name");
    if (name) {
      const href = URL.createObjectURL(await reply.blob());
      Object.assign(document.createElement("a"), { href, download: decodeURIComponent(name) }).click();
      return send("preview");
    }
    const answer = await reply.json();
    if (mine === newest) show(answer);
  } catch {
    show({ faults: { form: [form.dataset.offline] } });
  }
}

form.addEventListener("input", () => {
  byId("remove").hidden = !upload.files.length;
  clearTimeout(timer);
  timer = setTimeout(send, 200, "preview");
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  clearTimeout(timer);
  await send(event.submitter?.value ?? "preview");
  form.querySelector("[aria-invalid=true]")?.focus();
});

byId("remove").addEventListener("click", () => {
  upload.value = "";
  form.dispatchEvent(new Event("input"));
});

byId("refresh").hidden = true;
