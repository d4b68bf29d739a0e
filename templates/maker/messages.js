// Shows what Python answered: errors, questions and notices beside their fields, and the list as read.
import { form, settings } from "./kit.js";

export const byId = (id) => document.getElementById(id);
export const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
export const say = (key, values) => settings.words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

const placeFor = (field) => byId(`${field}-messages`) ?? byId("pages-messages");
let shownBefore = [];

function message({ text, choices = [] }, kind) {
  const buttons = choices.map((choice) => {
    const button = element("button", { type: "button", className: "choice", textContent: choice.text });
    Object.assign(button.dataset, { field: choice.field, value: choice.value });
    return button;
  });
  const box = element("div", { className: choices.length ? "error question" : kind });
  box.append(element("p", { textContent: text }), ...buttons);
  return box;
}

export function showMessages({ errors = [], notices = [] }) {
  const boxes = [...errors.map((each) => [each, "error"]), ...notices.map((each) => [each, each.isRoutine ? "notice" : "notice warning"])];
  for (const place of document.querySelectorAll(".messages")) {
    const own = boxes.filter(([each]) => placeFor(each.field) === place).map(([each, kind]) => message(each, kind));
    // What has not changed stays, so that a screen reader does not say it again.
    if (own.map((box) => box.outerHTML).join("") !== place.innerHTML) place.replaceChildren(...own);
    for (const control of document.querySelectorAll(`:is(input, select, textarea)[aria-describedby~="${place.id}"]`)) {
      control.ariaInvalid = String(Boolean(place.querySelector(".error")));
    }
  }
  const fresh = boxes.map(([each]) => each).find((each) => !shownBefore.includes(each.text) && !each.isRoutine);
  shownBefore = boxes.map(([each]) => each.text);
  if (fresh) reveal(placeFor(fresh.field));
}

export function reveal(place) {
  place.closest("details")?.setAttribute("open", "");
  place.scrollIntoView({ block: "nearest" });
}

export function showList({ sets = "", columns = [] }) {
  byId("sets").innerHTML = sets; // from our own template, which escapes the user's words
  byId("sets").hidden = !sets;
  byId("roles").hidden = columns.length < 2 && !form.elements.columns.value;
  const rows = byId("role-menus");
  while (rows.children.length > columns.length) rows.lastChild.remove();
  columns.forEach(({ sample, role }, n) => {
    // The menus are kept, so that the one in use keeps the keyboard's focus.
    const row = rows.children[n] ?? rows.appendChild(roleMenu());
    row.firstChild.textContent = say("column", { number: n + 1, sample });
    row.lastChild.value = role;
  });
}

function roleMenu() {
  const menu = element("select");
  menu.append(...Object.entries(settings.roles).map(([role, text]) => new Option(text, role)));
  const row = element("label");
  row.append(element("span"), menu);
  return row;
}

// Each house rule's first choice says what the game itself does.
export function showUsualRules(answers = {}) {
  for (const name of settings.switches) {
    const answer = answers[name];
    form.elements[name].options[0].text = answer ? say("usual_answer", { answer }) : say("as_in_the_game");
  }
}
