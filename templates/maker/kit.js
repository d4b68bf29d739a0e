// Between the form and a kit, which is what Save writes and what Python is sent.
// Most fields have the name of their key in a kit. loading/kits.py reads it.

export const settings = JSON.parse(document.getElementById("settings").textContent);
export const form = document.querySelector("form");
// What was dropped, as a kit holds it, by the field that it is for. `variants` and `pictures` are lists.
export const files = {};

export const FROM_A_FILE = "file"; // a menu's value
export const field = (name) => form.elements[name];
const parts = (text, separator) => text.split(separator).map((part) => part.trim()).filter(Boolean);

export const fieldsOfForm = () => [...new FormData(form)].filter(([, value]) => typeof value === "string");

export function fillForm(fields) {
  const typed = new URLSearchParams(fields);
  form.reset();
  field("columns").value = "";
  for (const control of form.querySelectorAll("[name]")) {
    if (control.type === "checkbox") control.checked = typed.has(control.name, control.value);
    else if (control.type === "radio") control.checked ||= typed.has(control.name, control.value);
    else if (typed.has(control.name)) setValue(control, typed.get(control.name));
  }
}

// A kit may hold a value that no menu offers, such as a deal of 6.
export function setValue(control, value) {
  if (control.options && ![...control.options].some((option) => option.value === value)) control.add(new Option(value, value));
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
  const kit = { ...settings.version };
  const source = field("source").value;
  for (const name of settings.texts) kit[name] = field(name).value;
  for (const name of settings.numbers) kit[name] = field(name).value && Number(field(name).value);
  kit.header = field("header").value && field("header").value === "true";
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
  const isSet = (value) => value !== undefined && value?.length !== 0;
  return Object.fromEntries(Object.entries(kit).filter(([, value]) => isSet(value)));
}

// The form's fields and files for a kit as `identify` gives it.
export function fromKit(kit) {
  const fields = [];
  const held = { scenario: kit.scenario, font: kit.font };
  for (const name of [...settings.texts, ...settings.numbers, "header", "columns"]) if (name in kit) fields.push([name, String(kit[name])]);
  fields.push(...kit.rules.reverse()); // of two settings of one switch, the last holds
  for (const sheet of kit.sheets) fields.push(["sheets", sheet]);
  fields.push(["names", kit.names?.join(", ") ?? ""], ["notes", kit.notes?.join("\n") ?? ""]);
  for (const name of ["lang", "speak"].filter((name) => name in kit)) {
    if (kit[name].name) held[name] = kit[name];
    fields.push([name, kit[name].name ? FROM_A_FILE : kit[name]]);
  }
  const [game = "", ...others] = kit.variants;
  const isOffered = !others.length && [...field("variants")].some((choice) => choice.value === game);
  if (!isOffered) held.variants = kit.variants;
  fields.push(["variants", isOffered ? game : FROM_A_FILE]);
  return { fields: [...fields, ...deckFields(kit, held)], files: held };
}

function deckFields({ deck }, held) {
  if (!deck || deck === "standard") return [];
  if (typeof deck === "string") {
    const sum = deck.match(/^make-(\d+)$/);
    return [["source", "ready"], ["deck", sum ? "sum" : deck], ...(sum ? [["sum", sum[1]]] : [])];
  }
  const { pictures, ...list } = deck;
  const ourNames = Object.values(settings.listNames).flat();
  const wasTyped = "text" in list && ourNames.includes(list.name.replace(/\.txt$/, ""));
  held.pictures = pictures;
  if (!wasTyped) held.deck = list;
  return [["source", "own"], ["list", wasTyped ? list.text : ""]];
}
