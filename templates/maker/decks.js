// The choice of cards: playing cards, a ready deck, or the teacher's own table.
import { all, byId, one } from "./dom.js";
import {
  change,
  choosing,
  FROM_A_FILE,
  kit,
  menuValue,
  nameOfOwnFile,
  onChange,
  usingCards,
  withoutCopyName,
} from "./kit.js";
import { info, tell } from "./notes.js";
import { say } from "./settings.js";
import { summarize } from "./steps.js";
import { hasOwnCards, ownTable } from "./table.js";

/** @import { Kit, Note } from "./protocol" */

const FIRST_DECK = "animals";
// Each of these tiles stands for all the decks that are made from their names.
const [SUM, TABLES] = ["make-20", "times-6-7"];
const sources = all(HTMLInputElement, "[name=cards]");
const decks = all(HTMLInputElement, "[name=deck]");
const tables = all(HTMLInputElement, "[name=tables]");
const upToTwelve = one(HTMLInputElement, "#up_to_twelve");
const sum = one(HTMLInputElement, "#sum");

export const nameOfOwnCards = () => sources.at(-1)?.parentElement?.textContent ?? "";

/**
 * Returns the title of a kit's ready deck, or else the name of its kind of cards.
 * @param {Kit} keys
 */
export function nameOfCards({ cards, deck }) {
  if (cards === "ready" && typeof deck === "object") return deck.name;
  const tile = cards === "ready" ? tileOf(String(deck)) : sources.find((source) => source.value === cards);
  return tile?.parentElement?.querySelector("b")?.textContent ?? "";
}

/**
 * Finds the tile that stands for a ready deck.
 * @param {string} deck
 */
function tileOf(deck) {
  const name = /^make-\d+$/.test(deck) ? SUM : /^times-\d/.test(deck) ? TABLES : deck;
  return decks.find((tile) => tile.value === name);
}

/**
 * Returns the keys that put a ready deck to use.
 * @param {string} deck
 * @returns {Kit}
 */
export const usingDeck = (deck) => ({
  ...usingCards("ready", !tileOf(deck)?.matches("[data-ordinary-pack]")),
  ...choosing("deck", deck),
});

/** @param {string} name */
const isAReadyDeck = (name) => name !== FROM_A_FILE && Boolean(tileOf(name));

/**
 * Returns the keys for the ready deck that a link names, or none if there is no such deck.
 * @param {string} deck as a link names it
 * @returns {Kit}
 */
export function keysForLink(deck) {
  if (!isAReadyDeck(deck)) return {};
  return {
    cards: "ready",
    deck,
    ...(!tileOf(deck)?.matches("[data-ordinary-pack]") && { sheets: ["rules", "cards"] }),
  };
}

/**
 * Shows the kit's choice of cards in the form.
 * @param {boolean} isTyped
 */
function fill(isTyped) {
  const deck = menuValue("deck");
  const tile = tileOf(deck);
  for (const source of sources) source.checked = source.value === kit.cards;
  for (const panel of all(HTMLElement, "[data-cards]")) panel.hidden = panel.dataset.cards !== kit.cards;
  for (const each of decks) each.checked = each === tile;
  const own = one(HTMLElement, `label:has([name=deck][value=${FROM_A_FILE}])`);
  own.hidden = !nameOfOwnFile("deck");
  one(HTMLElement, "b", own).textContent = nameOfOwnFile("deck");
  const [start, last] = deck.split("-up-to-");
  const numbers = start.split("-").slice(1);
  upToTwelve.checked = last === "12";
  one(HTMLElement, "[data-field=sum]").hidden = tile?.value !== SUM;
  one(HTMLElement, "[data-field=tables]").hidden = tile?.value !== TABLES;
  if (tile?.value === SUM && !isTyped) sum.value = numbers[0];
  for (const box of tables) box.checked = numbers.includes(box.value);
  byId("copy_deck").hidden = !tile?.matches(`[data-has-rows], [value=${FROM_A_FILE}]`);
}

/**
 * Writes the summary of the cards step: how many errors are left to fix, or else what the cards are.
 * @param {number} count of the cards
 * @param {Note[]} notes
 */
export function summarizeCards(count, notes) {
  const wrong = notes.filter(({ field, tone }) => field === "deck" && tone === "error").length;
  const source = sources.find((each) => each.checked)?.parentElement?.textContent;
  const size = count && kit.cards !== "playing" ? say("cards", { count }) : source;
  summarize("cards", [wrong ? say("to_fix", { count: wrong }) : size]);
}

/**
 * Returns a note if the kit's own question is in use.
 * A question that was typed for no deck in particular goes on to the next deck, which it may not suit.
 */
function aboutTheQuestion() {
  const isInUse = kit.question && !(kit.cards === "own" && kit.table?.question);
  return isInUse ? [info(say("question_stays", { text: String(kit.question) }))] : [];
}

for (const source of sources) {
  source.addEventListener("input", () => {
    if (source.value === "ready") change(usingDeck(tileOf(menuValue("deck"))?.value ? menuValue("deck") : FIRST_DECK));
    else change({ ...usingCards(source.value), ...(source.value === "own" && { table: ownTable() }) });
    const isSetAside = source.value !== "own" && hasOwnCards();
    tell([...(isSetAside ? [info(say("set_aside", { choice: nameOfOwnCards() }))] : []), ...aboutTheQuestion()]);
    document.querySelector("[data-cards=ready]:not([hidden]) :checked")?.scrollIntoView({ block: "nearest" });
  });
}
for (const tile of decks) {
  tile.addEventListener("input", () => {
    // What was set for one deck does not hold for the next.
    const unset = { copies: undefined, faces: undefined, ...(!kit.title && withoutCopyName()) };
    change({ ...usingDeck(tile.value), ...unset });
    if (kit.question) tell(aboutTheQuestion());
  });
}
sum.addEventListener("input", () =>
  change(/^\d{1,9}$/.test(sum.value) ? { deck: `make-${sum.value}` } : { deck: kit.deck }, "sum"),
);
for (const box of [...tables, upToTwelve]) {
  box.addEventListener("input", () => {
    const ticked = tables.filter((each) => each.checked).map((each) => each.value);
    if (ticked.length) change({ deck: ["times", ...ticked, ...(upToTwelve.checked ? ["up-to-12"] : [])].join("-") });
    else box.checked = true;
  });
}
onChange(({ isTyped }) => fill(isTyped));
