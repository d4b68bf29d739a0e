// Shows what Python answered: errors, questions and notices beside their fields, and the list as read.
import { all, byId, element } from "./dom.js";
import { field, menu, settings } from "./kit.js";

/**
 * @import { ListColumn, Notice, Offer, Problem, Refusal } from "./protocol"
 * @typedef {{ field: string, text: string, choices?: Offer[], isRoutine?: boolean }} Said
 */

/**
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export const say = (key, values = {}) => settings.words[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/**
 * @param {string} place
 * @param {string} text
 * @returns {Refusal}
 */
export const refusal = (place, text) => ({ errors: [{ field: place, text, choices: [] }] });

/** @param {string} name */
const placeFor = (name) => document.getElementById(`${name}-messages`) ?? byId("pages-messages");
/** @type {string[]} */
let shownBefore = [];

/**
 * @param {Said} said
 * @param {string} kind
 */
function message({ text, choices = [] }, kind) {
  const buttons = choices.map((choice) => {
    const button = element("button", { type: "button", className: "choice", textContent: choice.text });
    button.dataset.fields = JSON.stringify(choice.fields);
    return button;
  });
  const box = element("div", { className: choices.length ? "error question" : kind });
  box.append(element("p", { textContent: text }), ...buttons);
  return box;
}

/** @param {{ errors?: Problem[], notices?: Notice[] }} answer */
export function showMessages({ errors = [], notices = [] }) {
  /** @type {{ said: Said, kind: string }[]} */
  const boxes = [
    ...errors.map((said) => ({ said, kind: "error" })),
    ...notices.map((said) => ({ said, kind: said.isRoutine ? "notice" : "notice warning" })),
  ];
  for (const place of document.querySelectorAll(".messages")) {
    const own = boxes.filter(({ said }) => placeFor(said.field) === place).map(({ said, kind }) => message(said, kind));
    // What has not changed stays, so that a screen reader does not say it again.
    if (own.map((box) => box.outerHTML).join("") !== place.innerHTML) place.replaceChildren(...own);
    for (const control of document.querySelectorAll(`:is(input, select, textarea)[aria-describedby~="${place.id}"]`)) {
      control.ariaInvalid = String(Boolean(place.querySelector(".error")));
    }
  }
  const fresh = boxes.map(({ said }) => said).find((each) => !shownBefore.includes(each.text) && !each.isRoutine);
  shownBefore = boxes.map(({ said }) => said.text);
  if (fresh) reveal(placeFor(fresh.field));
}

/** @param {Element} place */
export function reveal(place) {
  place.closest("details")?.setAttribute("open", "");
  place.scrollIntoView({ block: "nearest" });
}

/** @param {{ sets?: string, columns?: ListColumn[] }} answer */
export function showList({ sets = "", columns = [] }) {
  byId("sets").innerHTML = sets; // from our own template, which escapes the user's words
  byId("sets").hidden = !sets;
  byId("roles").hidden = columns.length < 2 && !field("columns").value;
  const rows = byId("role-menus");
  while (rows.children.length > columns.length) rows.children[columns.length].remove();
  columns.forEach(({ sample, role }, n) => {
    // The menus are kept, so that the one in use keeps the keyboard's focus.
    const row = rows.children[n] ?? rows.appendChild(roleMenu());
    row.children[0].textContent = say("column", { number: n + 1, sample });
    all(HTMLSelectElement, "select", row)[0].value = role;
  });
}

function roleMenu() {
  const roles = element("select");
  roles.append(...Object.entries(settings.roles).map(([role, text]) => new Option(text, role)));
  const row = element("label");
  row.append(element("span"), roles);
  return row;
}

/**
 * Each house rule's first choice says what the game itself does.
 * @param {Record<string, string>} answers
 */
export function showUsualRules(answers = {}) {
  for (const name of settings.switches) {
    const answer = answers[name];
    menu(name).options[0].text = answer ? say("usual_answer", { answer }) : say("as_in_the_game");
  }
}
