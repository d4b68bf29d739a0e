// What Python put in the page for the scripts, and their words.
import { byId } from "./dom.js";

/** @type {import("./protocol").Settings} */
export const settings = JSON.parse(byId("settings").textContent);

/** The browser's language and region. On Linux it may say "C" or "en-US@posix", which are no tags. */
export const locale = navigator.language.match(/^[a-z]{2,3}(-([a-z]{2}|\d{3})\b)?/i)?.[0] ?? settings.language;

const plurals = new Intl.PluralRules(settings.language);

/**
 * Returns the words for a key, with their values filled in. Words with a count may come as "singular|plural".
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
export function say(key, values = {}) {
  const [singular, plural = singular] = settings.words[key].split("|");
  const text = plurals.select(Number(values.count)) === "one" ? singular : plural;
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
