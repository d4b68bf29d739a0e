// Keeps the form's fields in step with one another.
import { all, byId } from "./dom.js";
import { showFiles } from "./files.js";
import { clearHiddenFields, field, files, fillForm, form, menu, settings } from "./kit.js";
import { say } from "./messages.js";

/** @import { Fields, Held } from "./kit.js" */

// Only the fields that count are showing, and any that is set shows too.
export function arrangeForm() {
  for (const panel of all(HTMLElement, "[data-source]")) panel.hidden = panel.dataset.source !== field("source").value;
  byId("typed-list").hidden = Boolean(files.deck);
  byId("sum-field").hidden = field("deck").value !== "sum";
  for (const section of form.querySelectorAll("details")) {
    const count = all(HTMLElement, "[name], [data-held]", section).filter(isSet).length;
    all(HTMLElement, ".count", section)[0].textContent = count ? say("set", { count }) : "";
  }
}

/** @param {HTMLElement} control */
function isSet(control) {
  if (control.dataset.held) return Boolean(files[control.dataset.held]);
  if (control instanceof HTMLSelectElement) return !control.selectedOptions[0]?.defaultSelected;
  const { type, value, defaultValue, checked } = /** @type {HTMLInputElement} */ (control);
  if (type === "hidden") return Boolean(value);
  return ["radio", "checkbox"].includes(type) ? checked : value !== defaultValue;
}

// Answers about one list do not hold for the next.
export function forgetHowToRead() {
  clearHiddenFields();
  for (const name of settings.howToRead) field(name).value = "";
}

export function tickCardsOfDeck() {
  const source = field("source").value;
  const isOrdinaryPack = form.querySelector("[name=deck]:checked[data-ordinary-pack]");
  const [cards] = all(HTMLInputElement, "[name=sheets][value=cards]");
  cards.checked = source === "own" || (source === "ready" && !isOrdinaryPack);
}

/** @param {{ fields: Fields, files?: Held }} saved */
export function replaceAll({ fields, files: held = {} }) {
  for (const name of Object.keys(files)) delete files[name];
  Object.assign(files, held);
  showFiles();
  fillForm(fields);
  form.querySelector("[name=variants]:checked")?.closest("details")?.setAttribute("open", "");
}

// A page of the site can send a visitor here with its own game, deck and language.
export function followLink() {
  const link = new URLSearchParams(location.search);
  /** @param {string} name */
  function pick(name) {
    const value = link.get(name);
    if (value !== null) field(name).value = value;
  }
  if ([...menu("lang").options].some((option) => option.value === link.get("lang") && !option.disabled)) pick("lang");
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
