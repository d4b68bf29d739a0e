// The kit that is open: what Save writes, the browser keeps and Python is sent. loading/kits.py reads it.
// No part of it is ever altered, only replaced, so a part that is the same object has not changed.
import { remember } from "./history.js";
import { locale, settings } from "./settings.js";

/**
 * @import { Step } from "./history.js"
 * @import { Kit, KitFile, Spare } from "./protocol"
 * @typedef {{ keys: string[], isTyped: boolean, isAnother: boolean }} Change
 */

export const FROM_A_FILE = "file"; // a menu's value

/** @type {Kit} */
export let kit = {};
/** @type {((change: Change) => void)[]} */
const listeners = [];

/** @param {(change: Change) => void} listener */
export const onChange = (listener) => listeners.push(listener);

export function paperOfRegion() {
  const { region = "" } = new Intl.Locale(locale).maximize();
  return settings.letterRegions.includes(region) ? "letter" : "a4";
}

/** @returns {Kit} */
export const newKit = () => ({ ...settings.newKit, paper: paperOfRegion() });

/**
 * Replaces the whole kit with another, and tells the listeners.
 * @param {Kit} another
 */
export function openKit(another) {
  kit = another;
  for (const listener of listeners) listener({ keys: Object.keys(kit), isTyped: false, isAnother: true });
}

/**
 * Returns a copy of an object with these keys changed.
 * @template {object} Whole
 * @param {Whole} whole
 * @param {Partial<Whole>} keys those that are undefined are taken out
 */
export const withKeys = (whole, keys) =>
  /** @type {Whole} */ (
    Object.fromEntries(Object.entries({ ...whole, ...keys }).filter(([, value]) => value !== undefined))
  );

/**
 * Changes the kit in a way that is no step of the teacher's, so that Undo passes over it.
 * @param {Kit} keys
 */
export function amend(keys, isTyped = false) {
  kit = withKeys(kit, keys);
  for (const listener of listeners) listener({ keys: Object.keys(keys), isTyped, isAnother: false });
}

/**
 * Returns the step that gives these keys the values that they have now.
 * @param {string[]} keys
 * @returns {Step}
 */
function restoring(keys) {
  const values = Object.fromEntries(keys.map((key) => [key, Reflect.get(kit, key)]));
  return () => {
    const again = restoring(keys);
    amend(values);
    return again;
  };
}

/**
 * Changes the kit, as a step that Undo takes back.
 * @param {Kit} keys
 * @param {string} typedIn names the field or the cell, if the change was typed
 */
export function change(keys, typedIn = "") {
  remember(restoring(Object.keys(keys)), typedIn);
  amend(keys, Boolean(typedIn));
}

/** @returns {Kit} the keys that let a copy go by its new title, in place of the name that it was given */
export const withoutCopyName = () =>
  settings.copyEndings.some((ending) => kit.name?.endsWith(ending)) ? { name: undefined } : {};

/**
 * Returns the parts of the kit that its pages are made from.
 * @returns {Kit} without what is only kept for later
 */
export function inUse() {
  const { name, pasted, spare, table, photos, ...rest } = kit;
  return kit.cards === "own" ? { ...rest, table, photos } : rest;
}

/**
 * Tells whether a menu's value is the teacher's own: a file, or several games at once.
 * @param {unknown} value
 * @returns {boolean}
 */
const isOwn = (value) =>
  Array.isArray(value) ? value.length > 1 || isOwn(value[0]) : typeof value === "object" && value !== null;

/**
 * Returns the teacher's own file for a menu, whether it is chosen or spare. Several games at once count as one.
 * @param {keyof Spare} key
 */
export const ownFile = (key) => (isOwn(kit[key]) ? kit[key] : kit.spare?.[key]);

/** @param {keyof Spare} key */
export const nameOfOwnFile = (key) =>
  [ownFile(key) ?? []]
    .flat()
    .map((each) => (typeof each === "string" ? each : each.name))
    .join(", ");

/**
 * @param {keyof Spare} key
 * @returns {string}
 */
export const menuValue = (key) => (isOwn(kit[key]) ? FROM_A_FILE : String(kit[key] ?? ""));

/**
 * Returns the keys for a choice from a menu. The teacher's own file is kept as a spare while another is chosen.
 * @param {keyof Spare} key
 * @param {string} value
 * @returns {Kit}
 */
export function choosing(key, value) {
  const named = key === "variants" ? [value].filter(Boolean) : value || undefined;
  if (!ownFile(key)) return { [key]: named };
  const [chosen, spare] = value === FROM_A_FILE ? [ownFile(key), undefined] : [named, ownFile(key)];
  return { [key]: chosen, spare: withKeys(kit.spare ?? {}, { [key]: spare }) };
}

/**
 * Returns the keys for using these cards. They are printed, unless they are an ordinary pack.
 * @param {string} cards
 * @returns {Kit}
 */
export function usingCards(cards, arePrinted = cards !== "playing") {
  const sheets = kit.sheets ?? [];
  const isWhole = sheets.includes("pack") || sheets.includes("slides");
  const others = sheets.filter((name) => name !== "cards");
  const keys = cards === kit.cards ? {} : { cards };
  if (isWhole || arePrinted === sheets.includes("cards")) return keys;
  return { ...keys, sheets: arePrinted ? [...others, "cards"] : others.length ? others : settings.newKit.sheets };
}
