// Between the form and a kit, which is what Save writes and what Python is sent.
// Most fields have the name of their key in a kit. loading/kits.py reads it.
import { all, byId } from "./dom.js";

/**
 * @import { KitFile, OpenedKit, Settings } from "./protocol"
 * @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control
 * @typedef {[name: string, value: string][]} Fields
 * @typedef {{ deck?: KitFile, pictures?: KitFile[], variants?: (string | KitFile)[] }} HeldByName
 * @typedef {HeldByName & Record<string, KitFile | (string | KitFile)[] | undefined>} Held
 */

/** @type {Settings} */
export const settings = JSON.parse(byId("settings").textContent);
export const form = document.forms[0];
/**
 * What was dropped, as a kit holds it, by the field that it is for.
 * @type {Held}
 */
export const files = {};

export const FROM_A_FILE = "file"; // a menu's value
const YES_OR_NO = ["header", "as_typed"];
/** @param {string} name */
export const field = (name) => /** @type {Control | RadioNodeList} */ (form.elements.namedItem(name));
/** @param {string} name */
export const menu = (name) => /** @type {HTMLSelectElement} */ (field(name));
/**
 * @param {string} text
 * @param {string | RegExp} separator
 */
const parts = (text, separator) =>
  text
    .split(separator)
    .map((part) => part.trim())
    .filter(Boolean);

export const fieldsOfForm = () =>
  /** @type {Fields} */ ([...new FormData(form)].filter(([, value]) => typeof value === "string"));

export function clearHiddenFields() {
  for (const control of all(HTMLInputElement, "[type=hidden]")) control.value = "";
}

/** @param {Fields} fields */
export function fillForm(fields) {
  const typed = new URLSearchParams(fields);
  form.reset();
  clearHiddenFields(); // which a reset leaves
  for (const control of /** @type {NodeListOf<Control>} */ (form.querySelectorAll("[name]"))) {
    const value = typed.get(control.name);
    const isInput = control instanceof HTMLInputElement;
    if (isInput && control.type === "checkbox") control.checked = typed.has(control.name, control.value);
    else if (isInput && control.type === "radio") control.checked ||= typed.has(control.name, control.value);
    else if (value !== null) setValue(control, value);
  }
}

/**
 * A kit may hold a value that no menu offers, such as a deal of 6.
 * @param {Control | RadioNodeList} control
 * @param {string} value
 */
export function setValue(control, value) {
  if (control instanceof HTMLSelectElement && ![...control.options].some((option) => option.value === value)) {
    control.add(new Option(value, value));
  }
  control.value = value;
}

function ownDeck() {
  const [listName, picturesName] = settings.listNames[field("lang").value] ?? settings.listNames.en;
  const text = field("list").value.trim() && field("list").value;
  const pictures = files.pictures ?? [];
  const list = files.deck ?? { name: text || !pictures.length ? `${listName}.txt` : picturesName, text };
  return pictures.length ? { ...list, pictures } : list;
}

function readyDeck() {
  return field("deck").value === "sum" ? `make-${field("sum").value}` : field("deck").value;
}

export function kitOfForm() {
  /** @type {Record<string, unknown>} */
  const kit = { ...settings.version };
  const source = field("source").value;
  for (const name of settings.texts) kit[name] = field(name).value;
  for (const name of settings.numbers) kit[name] = field(name).value && Number(field(name).value);
  for (const name of YES_OR_NO) kit[name] = field(name).value && field(name).value === "true";
  kit.columns = parts(field("columns").value, ",");
  if (source !== "own") for (const name of settings.howToRead) delete kit[name];
  if (source !== "playing") kit.deck = source === "own" ? ownDeck() : readyDeck();
  const game = field("variants").value;
  kit.variants = game === FROM_A_FILE ? files.variants : parts(game, ",");
  kit.rules = settings.switches.filter((name) => field(name).value).map((name) => `${name}=${field(name).value}`);
  // A whole lesson keeps its own order, whatever else is ticked.
  const sheets = new FormData(form).getAll("sheets");
  kit.sheets = sheets.includes("pack") ? [...new Set(["pack", ...sheets])] : sheets;
  kit.names = parts(field("names").value, /[,;]/);
  kit.notes = parts(field("notes").value, "\n");
  for (const name of ["lang", "speak"]) kit[name] = field(name).value === FROM_A_FILE ? files[name] : field(name).value;
  kit.scenario = files.scenario;
  kit.font = files.font;
  /** @param {unknown} value */
  const isSet = (value) => value !== undefined && value !== "" && !(Array.isArray(value) && !value.length);
  return Object.fromEntries(Object.entries(kit).filter(([, value]) => isSet(value)));
}

/**
 * The form's fields and files for a kit as `identify` gives it.
 * @param {OpenedKit} kit
 */
export function fromKit(kit) {
  const plain = [...settings.texts, ...settings.numbers, ...YES_OR_NO, "columns"];
  /** @type {Fields} */
  const fields = Object.entries(kit)
    .filter(([name]) => plain.includes(name))
    .map(([name, value]) => [name, String(value)]);
  /** @type {Held} */
  const held = { scenario: kit.scenario, font: kit.font };
  fields.push(...kit.rules.reverse()); // of two settings of one switch, the last holds
  for (const sheet of kit.sheets) fields.push(["sheets", sheet]);
  fields.push(["names", kit.names?.join(", ") ?? ""], ["notes", kit.notes?.join("\n") ?? ""]);
  for (const name of /** @type {const} */ (["lang", "speak"])) {
    const language = kit[name];
    if (typeof language === "object") held[name] = language;
    if (language) fields.push([name, typeof language === "object" ? FROM_A_FILE : language]);
  }
  const [game = "", ...others] = kit.variants;
  const offered = !others.length && all(HTMLInputElement, "[name=variants]").find((choice) => choice.value === game);
  if (!offered) held.variants = kit.variants;
  fields.push(["variants", offered ? offered.value : FROM_A_FILE]);
  return { fields: [...fields, ...deckFields(kit, held)], files: held };
}

/**
 * @param {OpenedKit} kit
 * @param {Held} held
 * @returns {Fields}
 */
function deckFields({ deck }, held) {
  if (!deck || deck === "standard") return [];
  if (typeof deck === "string") {
    const sum = deck.match(/^make-(\d+)$/);
    return Object.entries({ source: "ready", ...(sum ? { deck: "sum", sum: sum[1] } : { deck }) });
  }
  const { pictures, ...list } = deck;
  const ourNames = Object.values(settings.listNames).flat();
  const wasTyped = "text" in list && ourNames.includes(list.name.replace(/\.txt$/, ""));
  held.pictures = pictures;
  if (!wasTyped) held.deck = list;
  return Object.entries({ source: "own", list: (wasTyped && list.text) || "" });
}
