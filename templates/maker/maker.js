// Ties the form to the preview and the buttons.
import { all, byId } from "./dom.js";
import { download, hold, identified, showFiles } from "./files.js";
import { arrangeForm, followLink, forgetHowToRead, replaceAll, tickCardsOfDeck } from "./form.js";
import { FROM_A_FILE, field, fieldsOfForm, files, form, fromKit, kitOfForm, settings, setValue } from "./kit.js";
import { refusal, reveal, say, showList, showMessages, showUsualRules } from "./messages.js";
import { printPages, showPages } from "./preview.js";
import { ask } from "./python.js";
import { rememberedFields, rememberedFiles, rememberFields, rememberFiles } from "./saved.js";

/**
 * @import { Preview, Problem, Refusal } from "./protocol"
 * @typedef {Partial<Preview & Refusal & { pages: number }>} Shown
 */

const PAUSE_IN_TYPING = 50; // milliseconds
/** @param {string} key */
const fail = (key, place = "pages") => refusal(place, say(key));

/** @type {Shown} */
let answered = {}; // for the form as it stands, once that is showing
let isWanted = false;
/** @type {Promise<void> | null} */
let making = null;
let taking = Promise.resolve(); // files that were dropped
let pause = 0;

/**
 * @param {string} state
 * @param {string} text
 */
function setState(state, text) {
  document.body.dataset.state = state;
  byId("status").textContent = text;
  for (const button of document.querySelectorAll(".bar button")) button.ariaDisabled = String(state === "wrong");
}

function showWorking() {
  if (document.body.dataset.state !== "starting") setState("working", say("working"));
}

/** @param {Record<string, unknown>} kit */
async function answerTo(kit) {
  if (!kit.sheets) return fail("no_sheets", "sheets");
  const mistyped = all(HTMLInputElement, "[type=number]").find((box) => box.checkVisibility() && isMistyped(box));
  if (mistyped) return fail("not_a_number", mistyped.name === "sum" ? "deck" : mistyped.name);
  const sent = JSON.stringify(kit);
  if (sent.length > settings.mostBytes) return fail("kit_too_large", "deck");
  return await ask("preview", sent);
}

/** @param {HTMLInputElement} box */
const isMistyped = ({ validity }) => validity.badInput || validity.stepMismatch || validity.valueMissing;

/**
 * What this browser made of the pages: none may be clipped.
 * @param {Preview} answer
 * @param {ReturnType<typeof fitPages>} fit
 * @returns {Shown}
 */
function withFit(answer, { pages, sheets }) {
  /**
   * @param {string} key
   * @param {SheetFit} sheet
   */
  const about = (key, { name, clipped }) => ({
    field: "sheets",
    text: say(key, { sheet: settings.sheetTitles[name], text: clipped?.slice(0, 60) ?? "" }),
  });
  const errors = sheets.filter((sheet) => sheet.clipped).map((sheet) => ({ ...about("clipped", sheet), choices: [] }));
  const notices = sheets
    .filter((sheet) => sheet.runsOn)
    .map((sheet) => ({ ...about("runs_on", sheet), isRoutine: false }));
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

/**
 * @param {Record<string, unknown>} kit
 * @returns {Promise<Shown>}
 */
async function pagesFor(kit) {
  const answer = await answerTo(kit);
  await firstSheet;
  return "html" in answer && !isWanted ? withFit(answer, await showPages(answer.html)) : answer;
}

/** @param {unknown} error */
function broken(error) {
  console.error(error);
  return fail("no_answer");
}

/** @param {Shown} answer */
function show(answer) {
  answered = answer;
  showList(answer);
  showUsualRules(answer.rulesOfTheGame);
  showMessages(answer);
  if (answer.errors) return setState("wrong", say("needs_mending"));
  const pages = say(answer.pages === 1 ? "one_page" : "pages", { count: answer.pages ?? 0 });
  setState("ready", answer.notices?.every((each) => each.isRoutine) ? pages : say("see_the_note", { pages }));
}

/** @param {Problem[]} errors */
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

/** @param {File[]} picked */
function takeFiles(picked) {
  showWorking();
  taking = taking.then(() => holdAll(picked)).catch((error) => show(broken(error)));
}

/** @param {File[]} picked */
async function holdAll(picked) {
  const errors = [];
  const earlierRules = files.variants;
  for (const each of picked) {
    const found = await identified(each).catch(() => fail("unreadable"));
    const wasOwn = field("source").value === "own";
    if ("errors" in found) {
      errors.push(...found.errors.map(({ text }) => ({ field: "open", text, choices: [] })));
    } else if (found.kit) {
      replaceAll(fromKit(found.kit));
    } else {
      const { field: name, file } = found;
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

/** @param {string} name */
function removeFile(name) {
  delete files[name];
  if (name === "deck") forgetHowToRead();
  showFiles();
  rememberFiles(files);
  changed();
}

form.addEventListener("input", (event) => {
  const control = /** @type {HTMLInputElement} */ (event.target);
  if (control.type === "file") return;
  if (control.name === "source" || control.name === "deck") tickCardsOfDeck();
  if (control.name === "list" && !control.value.trim()) forgetHowToRead();
  if (control.closest("#role-menus")) {
    field("columns").value = all(HTMLSelectElement, "#role-menus select")
      .map((menu) => menu.value)
      .join();
  }
  const isTyped = event instanceof InputEvent && event.inputType && event.inputType !== "insertFromPaste";
  changed(isTyped ? PAUSE_IN_TYPING : 0);
});

const [list] = all(HTMLTextAreaElement, "#list");
list.addEventListener("beforeinput", () => {
  if (list.selectionEnd - list.selectionStart === list.value.length) forgetHowToRead();
});

form.addEventListener("submit", (event) => event.preventDefault());

form.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLElement)) return;
  if (target.dataset.remove) {
    all(HTMLElement, "input:checked, input, summary", target.closest("fieldset") ?? form)[0].focus();
    removeFile(target.dataset.remove);
  } else if (target.dataset.fields) {
    for (const [name, value] of Object.entries(JSON.parse(target.dataset.fields))) setValue(field(name), value);
    byId("choose-files").focus();
    changed();
  } else if (target.id === "read-afresh") {
    forgetHowToRead();
    changed();
  }
});

const [picker] = all(HTMLInputElement, "#picker");
for (const button of document.querySelectorAll("[data-pick]")) {
  button.addEventListener("click", () => picker.click());
}
picker.addEventListener("change", () => {
  takeFiles([...(picker.files ?? [])]);
  picker.value = ""; // or the same file, mended, would be no change
});
addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  takeFiles([...event.dataTransfer.files]);
});

/**
 * Waits for the pages to match the form, and points at what is wrong if they cannot.
 * @param {(answer: Shown) => unknown} act
 */
async function withPages(act) {
  await taking;
  await finished();
  if (answered.errors) reveal(all(HTMLElement, ".messages:has(.error)")[0]);
  else await act(answered);
}

/** @param {Shown} answer */
async function downloadPdf({ name }) {
  const status = byId("status").textContent;
  byId("status").textContent = say("making_pdf");
  const answer = await ask("pdf", JSON.stringify(kitOfForm())).catch(broken);
  if (document.body.dataset.state === "ready") byId("status").textContent = status;
  if ("pdf" in answer) download(`${name}.pdf`, answer.pdf, "application/pdf");
  else showAlso(answer.errors);
}

byId("print").addEventListener("click", () => withPages(printPages));
byId("status").addEventListener("click", (event) => {
  event.preventDefault();
  withPages(() => byId("pages").scrollIntoView());
});
byId("html").addEventListener("click", () =>
  withPages(({ name, html = "" }) => download(`${name}.html`, html, "text/html")),
);
document.getElementById("pdf")?.addEventListener("click", () => withPages(downloadPdf));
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

const firstSheet = fetch("first.html")
  .then((reply) => reply.text())
  .then(showPages)
  .catch(console.error);
const fields = rememberedFields();
if (fields) {
  const held = (await rememberedFiles()) ?? {};
  /** @param {[string, string]} entry */
  const lacksItsFile = ([name, value]) =>
    value === FROM_A_FILE && form.querySelector(`[data-from-file="${name}"]`) && !held[name];
  replaceAll({ fields: fields.filter((each) => !lacksItsFile(each)), files: held });
}
showFiles();
followLink();
changed();
