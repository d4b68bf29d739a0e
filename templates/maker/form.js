// The fields that each hold one key of the kit, or of its table. Python says which of them apply.
import { all, one } from "./dom.js";
import {
  amend,
  change,
  choosing,
  FROM_A_FILE,
  kit,
  menuValue,
  nameOfOwnFile,
  onChange,
  withKeys,
  withoutCopyName,
} from "./kit.js";
import { problem } from "./notes.js";
import { say, settings } from "./settings.js";
import { summarize } from "./steps.js";
import { changeTable, ownTable } from "./table.js";

/**
 * @import { FormState } from "./protocol"
 * @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control
 */

/** @type {Record<string, { between: RegExp, shown: string }>} */
const LISTS = { names: { between: /[,;]/, shown: ", " }, notes: { between: /\n/, shown: "\n" } };
const DIALOGUE = ["question", "yes", "no"]; // while the table is in use, these are its own
const ALONE = "slides"; // they have a page size of their own
const controls = /** @type {Control[]} */ (
  all(HTMLElement, "#title, #list, .field > [name]:not([name^='rule.'], [name=sum])")
);
const difficulty = one(HTMLInputElement, "[name=difficulty]");
const sheets = all(HTMLInputElement, "[name=sheets]");
/** @type {Pick<FormState, "hidden" | "offered" | "usual">} */
let applying = { hidden: [], offered: {}, usual: {} };

/** @param {Control} control */
const keyOf = (control) => control.name.replace("table.", "");
/** @param {Control} control */
const isOfTheTable = ({ name }) => name.startsWith("table.") || (kit.cards === "own" && DIALOGUE.includes(name));

/**
 * Returns the value that the kit or its table holds for a field.
 * @param {Control} control
 */
function heldFor(control) {
  const ofTheKit = Reflect.get(kit, control.name);
  return isOfTheTable(control) ? (Reflect.get(ownTable(), keyOf(control)) ?? ofTheKit) : ofTheKit;
}

/** @param {Control} control */
function isMistyped({ type, validity, value }) {
  return type === "number" && (validity.badInput || validity.stepMismatch || Math.abs(Number(value)) >= 1e9);
}

/** Returns an error for each mistyped number. Such numbers are not in the kit, so Python cannot name them. */
export const mistypedNumbers = () =>
  all(HTMLInputElement, ".field:not([hidden]) > [type=number]")
    .filter((box) => isMistyped(box) && !box.closest("[data-cards][hidden]"))
    .map((box) => problem(say("not_a_number", { least: box.min, most: box.max }), box.name));

/**
 * Returns a field's value as the kit holds it, or undefined if it is empty or mistyped.
 * @param {Control} control
 */
function typedValue(control) {
  const [key, text] = [keyOf(control), control.value];
  if (!text || isMistyped(control)) return undefined;
  if (settings.numbers.includes(key)) return Number(text);
  const parts = LISTS[key] && text.split(LISTS[key].between).map((part) => part.trim());
  return parts?.filter(Boolean) ?? text;
}

/**
 * Shows the value among those on offer. A kit may hold one that no menu has, such as a deal of 6.
 * @param {HTMLSelectElement} menu
 * @param {string} value
 * @param {{ offered?: string[], usual?: string, pattern: string }} how `pattern` words the usual one
 */
export function fillMenu(menu, value, { offered, usual, pattern }) {
  /** @param {string} wanted */
  const optionFor = (wanted) => [...menu.options].find((option) => option.value === wanted);
  const unset = optionFor("");
  if (unset) {
    const answer = usual && optionFor(usual)?.text;
    unset.dataset.text ??= unset.text;
    unset.text = answer ? say(pattern, { answer }) : unset.dataset.text;
  }
  const shown = value || (unset ? "" : (usual ?? menu.options[0].value));
  if (!optionFor(shown)) menu.add(new Option(shown, shown));
  for (const option of menu.options) {
    // Safari shows a hidden option.
    option.hidden = option.disabled = Boolean(offered) && !["", shown, ...(offered ?? [])].includes(option.value);
  }
  menu.value = shown;
}

/**
 * @param {HTMLSelectElement} menu
 * @param {"lang" | "speak"} key
 */
function fillLanguages(menu, key) {
  menu.querySelector(`[value=${FROM_A_FILE}]`)?.remove();
  if (nameOfOwnFile(key)) menu.add(new Option(nameOfOwnFile(key), FROM_A_FILE));
  fillMenu(menu, menuValue(key), { pattern: "usual" });
}

/**
 * Shows the kit's value in a field.
 * @param {Control} control
 */
function fill(control) {
  const [key, value] = [keyOf(control), heldFor(control)];
  if (!(control instanceof HTMLSelectElement)) {
    const text = Array.isArray(value) ? value.join(LISTS[key].shown) : String(value ?? "");
    if (JSON.stringify(typedValue(control)) !== JSON.stringify(value)) control.value = text;
  } else if (key === "lang" || key === "speak") {
    fillLanguages(control, key);
  } else {
    const pattern = key === "match_by" ? "worked_out" : "usual";
    fillMenu(control, String(value ?? ""), { offered: applying.offered[key], usual: applying.usual[key], pattern });
  }
}

/** Shows beside each folded part how many settings are made in it. */
export function countSettings() {
  for (const count of all(HTMLElement, ".count")) {
    const section = count.closest("details") ?? count;
    const typed = /** @type {Control[]} */ (all(HTMLElement, ".field:not([hidden]) > [name]", section));
    const set = typed.filter((each) => (each instanceof HTMLSelectElement ? each.selectedIndex : each.value));
    const number = set.length + section.querySelectorAll("input:checked, .held:not([hidden])").length;
    count.textContent = number ? say("set", { count: number }) : "";
  }
}

/** @param {string} id */
const chosenIn = (id) => one(HTMLSelectElement, `#${id}`).selectedOptions[0]?.text.split(",")[0];

function fillAll() {
  for (const control of controls) fill(control);
  for (const box of sheets) box.checked = Boolean(kit.sheets?.includes(box.value));
  difficulty.checked = kit.difficulty === difficulty.value;
  for (const place of all(HTMLElement, "[data-held]")) {
    const file = Reflect.get(kit, place.dataset.held ?? "");
    place.hidden = !file;
    one(HTMLElement, "b", place).textContent = file?.name ?? "";
  }
  countSettings();
  const ticked = sheets.filter((box) => box.checked);
  summarize(
    "pages",
    ticked.map((box) => titleOfSheet(box.value)),
  );
  summarize("paper", ["paper", "ink", "lang"].map(chosenIn));
}

/** @param {string} name */
export const titleOfSheet = (name) =>
  document.querySelector(`[name=sheets][value="${CSS.escape(name)}"] + * b`)?.textContent ?? name;

/**
 * Hides the fields that do not apply to the kit, and fills in the others.
 * @param {FormState} form
 */
export function showWhatApplies(form) {
  applying = form;
  for (const field of all(HTMLElement, "[data-field]:not([data-field^='rule.'], [data-field=sum], fieldset)")) {
    field.hidden = form.hidden.includes(String(field.dataset.field).replace("table.", ""));
  }
  const notesOfTheTable = one(HTMLElement, "[data-field='table.notes']");
  notesOfTheTable.hidden = !(kit.cards === "own" && kit.table?.notes) && !notesOfTheTable.matches(":focus-within");
  if (form.title) one(HTMLInputElement, "#title").placeholder = form.title;
  fillAll();
}

/**
 * Puts what a field holds into the kit.
 * @param {Control} control
 */
function takeValue(control) {
  const [key, typedIn] = [keyOf(control), control instanceof HTMLSelectElement ? "" : control.name];
  const keys = { [key]: typedValue(control) };
  if (isOfTheTable(control)) {
    changeTable(withKeys(ownTable(), keys), { typedIn, keys: DIALOGUE.includes(key) ? { [key]: undefined } : {} });
  } else if (key === "pasted") {
    amend(keys, true); // its dialog has the browser's own Undo
  } else if (key === "lang" || key === "speak") {
    change(choosing(key, control.value));
  } else {
    change({ ...keys, ...(key === "title" && withoutCopyName()) }, typedIn);
  }
}

for (const control of controls) control.addEventListener("input", () => takeValue(control));

difficulty.addEventListener("input", () => change({ difficulty: difficulty.checked ? difficulty.value : undefined }));

for (const box of sheets) {
  box.addEventListener("input", () => {
    const others = (kit.sheets ?? []).filter((name) => name !== box.value && name !== ALONE);
    // A whole lesson keeps its own order, whatever else is ticked.
    const ticked = box.value === "pack" ? ["pack", ...others] : [...others, box.value];
    change({ sheets: !box.checked ? others : box.value === ALONE ? [ALONE] : ticked });
  });
}

for (const place of all(HTMLElement, "[data-held]")) {
  one(HTMLElement, "button", place).addEventListener("click", () => {
    change({ [place.dataset.held ?? ""]: undefined });
    place.parentElement?.querySelector("button")?.focus();
  });
}

document.forms[0].addEventListener("submit", (event) => event.preventDefault());
onChange(({ isAnother }) => {
  if (isAnother) for (const control of controls) control.value = "";
  if (isAnother) one(HTMLInputElement, "#title").placeholder = "";
  fillAll();
});
