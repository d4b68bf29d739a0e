// The game and its house rules. Python says which of them suit the cards.
import { all, byId, element, one, onPress } from "./dom.js";
import { countSettings, fillMenu } from "./form.js";
import { change, choosing, FROM_A_FILE, inUse, kit, menuValue, nameOfOwnFile, onChange } from "./kit.js";
import { ask } from "./python.js";
import { say } from "./settings.js";
import { onStep, step, summarize } from "./steps.js";

/** @import { FormState, Games, Kit } from "./protocol" */

const games = all(HTMLInputElement, "[name=variants]");
const menus = all(HTMLSelectElement, "[name^='rule.']");
/** @type {Games | undefined} */
let suiting;
/** @type {FormState | undefined} */
let inEffect; // for the kit as it stands

/** @param {HTMLSelectElement} menu */
const switchOf = (menu) => menu.name.replace("rule.", "");
/** @returns {Record<string, string>} */
const houseRules = () => Object.fromEntries((kit.rules ?? []).map((rule) => rule.split("=")));

/**
 * Returns the keys for the game that a link names, or none if there is no such game.
 * @param {string} name as a link gives it
 * @returns {Kit}
 */
export const keysForGame = (name) =>
  name && name !== FROM_A_FILE && games.some((game) => game.value === name) ? { variants: [name] } : {};

function fillGames() {
  const chosen = menuValue("variants");
  for (const game of games) {
    const label = game.closest("label") ?? game;
    game.checked = game.value === chosen;
    const about = suiting?.games[game.value];
    if (about) one(HTMLElement, "small", label).textContent = about;
    if (game.value === FROM_A_FILE) one(HTMLElement, "b", label).textContent = nameOfOwnFile("variants");
    const suits = game.value === FROM_A_FILE ? nameOfOwnFile("variants") : about || !suiting;
    label.hidden = !(suits || game.checked || !game.value);
  }
}

/** Fills the menus of the house rules, and returns a list item for each rule that changes the game. */
function fillRules() {
  const changes = [];
  for (const menu of menus) {
    const name = switchOf(menu);
    const value = houseRules()[name] ?? "";
    fillMenu(menu, value, { offered: suiting?.answers[name], usual: suiting?.usual[name], pattern: "as_in_the_game" });
    (menu.parentElement ?? menu).hidden = Boolean(suiting) && !suiting?.answers[name] && !value;
    if (value && suiting?.changing.includes(name)) {
      changes.push(element("li", {}, `${menu.labels[0].textContent} `, element("b", {}, menu.selectedOptions[0].text)));
    }
  }
  return changes;
}

function fill() {
  fillGames();
  const changes = fillRules();
  // It stands above the house rules, so it does not come and go while the teacher is among them.
  if (!document.activeElement?.matches("[name^='rule.']")) {
    byId("changing").hidden = !changes.length;
    one(HTMLElement, "#changing ul").replaceChildren(...changes);
  }
  countSettings();
  // A game that cannot apply stays chosen, beside the note that says so.
  const played = inEffect && !inEffect.games.length ? "[value='']" : ":checked";
  const title = document.querySelector(`[name=variants]${played} + * b`)?.textContent;
  summarize("game", [title, changes.length > 0 && say("house_rules", { count: changes.length })]);
}

/** Asks Python which games and house rules suit the cards, and shows those. */
async function findWhatSuits() {
  if (step !== "game" && !kit.rules?.length) return;
  const asked = kit;
  const found = await ask("games", inUse()).catch(() => null); // the preview says what is wrong
  if (asked !== kit || !found || "notes" in found) return;
  suiting = found;
  fill();
}

/** @param {FormState} form */
export function showGame(form) {
  inEffect = form;
  fill();
  findWhatSuits();
}

for (const game of games) game.addEventListener("input", () => change(choosing("variants", game.value)));
for (const menu of menus) {
  menu.addEventListener("input", () => {
    const rules = Object.entries({ ...houseRules(), [switchOf(menu)]: menu.value }).filter(([, value]) => value);
    change({ rules: rules.map((rule) => rule.join("=")) });
  });
}
onPress("no_house_rules", () => {
  change({ rules: [] });
  games.find((game) => game.checked)?.focus();
});
onStep(findWhatSuits);
onChange(({ keys, isAnother }) => {
  if (isAnother) suiting = undefined;
  if (!(isAnother || keys.includes("variants") || keys.includes("rules"))) return;
  inEffect = undefined;
  fill();
  if (isAnother) document.querySelector("[name=variants]:checked")?.closest("details")?.setAttribute("open", "");
});
