// Ties the form to the preview and the buttons.
import { download, hold, identified, showFiles } from "./files.js";
import { FROM_A_FILE, field, fieldsOfForm, files, fillForm, form, fromKit, kitOfForm, settings, setValue } from "./kit.js";
import { byId, reveal, say, showList, showMessages, showUsualRules } from "./messages.js";
import { printPages, showPages } from "./preview.js";
import { ask } from "./python.js";
import { rememberedFields, rememberedFiles, rememberFields, rememberFiles } from "./saved.js";

const PAUSE_IN_TYPING = 50; // milliseconds
const fail = (key, place = "pages") => ({ errors: [{ field: place, text: say(key) }] });

let answered = {}; // for the form as it stands, once that is showing
let isWanted = false;
let making = null;
let taking = Promise.resolve(); // files that were dropped
let pause;

function setState(state, text) {
  document.body.dataset.state = state;
  byId("status").textContent = text;
  for (const button of document.querySelectorAll(".bar button")) button.ariaDisabled = String(state === "wrong");
}

function showWorking() {
  if (document.body.dataset.state !== "starting") setState("working", say("working"));
}

async function answerTo(kit) {
  if (!kit.sheets) return fail("no_sheets", "sheets");
  const mistyped = [...form.querySelectorAll("[type=number]")].find((box) => box.checkVisibility() && isMistyped(box));
  if (mistyped) return fail("not_a_number", mistyped.name === "sum" ? "deck" : mistyped.name);
  const sent = JSON.stringify(kit);
  if (sent.length > settings.mostBytes) return fail("kit_too_large", "deck");
  return await ask("preview", sent);
}

const isMistyped = ({ validity }) => validity.badInput || validity.stepMismatch || validity.valueMissing;

// What this browser made of the pages: none may be clipped.
function withFit(answer, { pages, sheets }) {
  const about = (key, sheet) => ({ field: "sheets", text: say(key, { sheet: settings.sheetTitles[sheet.name], text: sheet.clipped?.slice(0, 60) }) });
  const errors = sheets.filter((sheet) => sheet.clipped).map((sheet) => about("clipped", sheet));
  const notices = sheets.filter((sheet) => sheet.runsOn).map((sheet) => about("runs_on", sheet));
  return { ...answer, pages, notices: [...answer.notices, ...notices], ...(errors.length && { errors }) };
}

// One request is out at a time, and only the answer to the newest is shown.
async function make() {
  while (isWanted) {
    isWanted = false;
    const answer = await pagesFor(kitOfForm()).catch(broken);
    if (!isWanted) show(answer);
  }
  making = null;
}

async function pagesFor(kit) {
  const answer = await answerTo(kit);
  await firstSheet;
  return answer.html && !isWanted ? withFit(answer, await showPages(answer.html)) : answer;
}

function broken(error) {
  console.error(error);
  return fail("no_answer");
}

function show(answer) {
  answered = answer;
  showList(answer);
  showUsualRules(answer.rulesOfTheGame);
  showMessages(answer);
  if (answer.errors) return setState("wrong", say("needs_mending"));
  const pages = say(answer.pages === 1 ? "one_page" : "pages", { count: answer.pages });
  setState("ready", answer.notices.every((each) => each.isRoutine) ? pages : say("see_the_note", { pages }));
}

function showAlso(errors) {
  showMessages({ ...answered, errors: [...errors, ...(answered.errors ?? [])] });
}

function changed(delay = 0) {
  arrangeForm();
  rememberFields(fieldsOfForm());
  showWorking();
  isWanted = true;
  clearTimeout(pause);
  pause = setTimeout(finished, delay);
}

async function finished() {
  clearTimeout(pause);
  if (isWanted) making ??= make();
  await making;
}

// Only the fields that count are showing, and any that is set shows too.
function arrangeForm() {
  for (const panel of form.querySelectorAll("[data-source]")) panel.hidden = panel.dataset.source !== field("source").value;
  byId("typed-list").hidden = Boolean(files.deck);
  byId("sum-field").hidden = field("deck").value !== "sum";
  for (const section of form.querySelectorAll("details")) {
    const count = [...section.querySelectorAll("[name], [data-held]")].filter(isSet).length;
    section.querySelector(".count").textContent = count ? say("set", { count }) : "";
  }
}

function isSet(control) {
  if (control.dataset.held) return Boolean(files[control.dataset.held]);
  if (control.options) return !control.selectedOptions[0]?.defaultSelected;
  if (control.type === "hidden") return Boolean(control.value);
  return ["radio", "checkbox"].includes(control.type) ? control.checked : control.value !== control.defaultValue;
}

// Answers about one list do not hold for the next.
function forgetHowToRead() {
  for (const name of settings.howToRead) field(name).value = "";
}

function tickCardsOfDeck() {
  const source = field("source").value;
  const isPrinted = source === "own" || (source === "ready" && !form.querySelector("[name=deck]:checked[data-ordinary-pack]"));
  form.querySelector("[name=sheets][value=cards]").checked = isPrinted;
}

function replaceAll({ fields, files: held = {} }) {
  for (const name of Object.keys(files)) delete files[name];
  Object.assign(files, held);
  showFiles();
  fillForm(fields);
  form.querySelector("[name=variants]:checked").closest("details")?.setAttribute("open", "");
}

function takeFiles(picked) {
  showWorking();
  taking = taking.then(() => holdAll(picked)).catch((error) => show(broken(error)));
}

async function holdAll(picked) {
  const errors = [];
  const earlierRules = files.variants;
  for (const each of picked) {
    const { field: name, file, kit, errors: refused } = await identified(each).catch(() => fail("unreadable"));
    const wasOwn = field("source").value === "own";
    if (refused) {
      errors.push(...refused.map(({ text }) => ({ field: "open", text })));
    } else if (name === "kit") {
      replaceAll(fromKit(kit));
    } else {
      if (name === "deck" && files.deck?.name !== file.name) forgetHowToRead();
      if (name === "variants" && files.variants === earlierRules) delete files.variants;
      hold(name, file);
      if (!wasOwn && field("source").value === "own") tickCardsOfDeck();
    }
  }
  await rememberFiles(files);
  changed();
  await finished();
  if (errors.length) showAlso(errors);
}

function removeFile(name) {
  delete files[name];
  if (name === "deck") forgetHowToRead();
  showFiles();
  rememberFiles(files);
  changed();
}

form.addEventListener("input", (event) => {
  const control = event.target;
  if (control.type === "file") return;
  if (control.name === "source" || control.name === "deck") tickCardsOfDeck();
  if (control.name === "list" && !control.value.trim()) forgetHowToRead();
  if (control.closest("#role-menus")) field("columns").value = [...byId("role-menus").querySelectorAll("select")].map((menu) => menu.value);
  changed(event.inputType && event.inputType !== "insertFromPaste" ? PAUSE_IN_TYPING : 0);
});

field("list").addEventListener("beforeinput", ({ target }) => {
  if (target.selectionEnd - target.selectionStart === target.value.length) forgetHowToRead();
});

form.addEventListener("submit", (event) => event.preventDefault());

form.addEventListener("click", ({ target }) => {
  if (target.dataset.remove) {
    target.closest("fieldset").querySelector("input:checked, input, summary").focus();
    removeFile(target.dataset.remove);
  } else if (target.matches(".choice")) {
    setValue(field(target.dataset.field), target.dataset.value);
    byId("choose-files").focus();
    changed();
  } else if (target.id === "read-afresh") {
    forgetHowToRead();
    changed();
  }
});

for (const button of document.querySelectorAll("[data-pick]")) {
  button.addEventListener("click", () => byId("picker").click());
}
byId("picker").addEventListener("change", ({ target }) => {
  takeFiles([...target.files]);
  target.value = ""; // or the same file, mended, would be no change
});
addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  takeFiles([...event.dataTransfer.files]);
});

// Waits for the pages to match the form, and points at what is wrong if they cannot.
async function withPages(act) {
  await taking;
  await finished();
  if (answered.errors) reveal(document.querySelector(".messages:has(.error)"));
  else await act(answered);
}

async function downloadPdf({ name }) {
  const status = byId("status").textContent;
  byId("status").textContent = say("making_pdf");
  const answer = await ask("pdf", JSON.stringify(kitOfForm())).catch(broken);
  if (document.body.dataset.state === "ready") byId("status").textContent = status;
  if (answer.pdf) download(`${name}.pdf`, answer.pdf, "application/pdf");
  else showAlso(answer.errors);
}

byId("print").addEventListener("click", () => withPages(printPages));
byId("status").addEventListener("click", (event) => {
  event.preventDefault();
  withPages(() => byId("pages").scrollIntoView());
});
byId("html").addEventListener("click", () => withPages(({ name, html }) => download(`${name}.html`, html, "text/html")));
byId("pdf")?.addEventListener("click", () => withPages(downloadPdf));
addEventListener("keydown", (event) => {
  if (event.key !== "p" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  withPages(printPages);
});

byId("save").addEventListener("click", async () => {
  await taking;
  await finished();
  download(`${answered.name ?? "go-fish"}.json`, JSON.stringify(kitOfForm(), null, 1), "application/json");
});

byId("clear").addEventListener("click", () => {
  if (!confirm(say("clear"))) return;
  replaceAll({ fields: [["sheets", "rules"]] });
  rememberFiles(files);
  changed();
});

// A page of the site can send a visitor here with its own game, deck and language.
function followLink() {
  const link = new URLSearchParams(location.search);
  const pick = (name) => link.has(name) && (field(name).value = link.get(name));
  if ([...field("lang").options].some((option) => option.value === link.get("lang") && !option.disabled)) pick("lang");
  if (link.has("variants") || link.has("deck")) {
    field("source").value = link.has("deck") ? "ready" : "playing";
    field("variants").value = "";
    for (const name of settings.switches) field(name).value = "";
    pick("variants");
    pick("deck");
    tickCardsOfDeck();
  }
  history.replaceState(null, "", location.pathname);
}

const firstSheet = fetch("first.html").then((reply) => reply.text()).then(showPages).catch(console.error);
const fields = rememberedFields();
if (fields) {
  const held = (await rememberedFiles()) ?? {};
  const lacksItsFile = ([name, value]) => value === FROM_A_FILE && form.querySelector(`[data-from-file="${name}"]`) && !held[name];
  replaceAll({ fields: fields.filter((each) => !lacksItsFile(each)), files: held });
}
showFiles();
followLink();
changed();
