// The kit that is open: what Save writes, the browser keeps and Python is sent. loading/kits.py reads it.
// No part of it is ever altered, only replaced, so a part that is the same object has not changed.
import { locale, settings } from "./settings.js";

/**
 * @import { Kit, KitFile, Spare } from "./protocol"
 * @typedef {{ keys: string[], isTyped: boolean, isAnother: boolean }} Change
 */

export const FROM_A_FILE = "file"; // a menu's value
const MOST_STEPS = 200;

/** @type {Kit} */
export let kit = {};
/** @type {((change: Change) => void)[]} */
const listeners = [];
/** @type {Kit[]} */
let undoSteps = [];
/** @type {Kit[]} */
let redoSteps = [];
let lastTypedIn = "";

/** @param {(change: Change) => void} listener */
export const onChange = (listener) => listeners.push(listener);

export function paperOfRegion() {
  const { region = "" } = new Intl.Locale(locale).maximize();
  return settings.letterRegions.includes(region) ? "letter" : "a4";
}

/** @returns {Kit} */
export const newKit = () => ({ ...settings.newKit, paper: paperOfRegion() });

/** @param {Kit} another */
export function openKit(another) {
  [kit, undoSteps, redoSteps, lastTypedIn] = [another, [], [], ""];
  for (const listener of listeners) listener({ keys: Object.keys(kit), isTyped: false, isAnother: true });
}

/**
 * @template {object} Whole
 * @param {Whole} whole
 * @param {Partial<Whole>} keys those that are undefined are taken out
 */
export const withKeys = (whole, keys) =>
  /** @type {Whole} */ (
    Object.fromEntries(Object.entries({ ...whole, ...keys }).filter(([, value]) => value !== undefined))
  );

/** @param {Kit} keys */
export function change(keys, isTyped = false) {
  kit = withKeys(kit, keys);
  for (const listener of listeners) listener({ keys: Object.keys(keys), isTyped, isAnother: false });
}

/** @param {Kit} keys */
const asTheyAre = (keys) => Object.fromEntries(Object.keys(keys).map((key) => [key, Reflect.get(kit, key)]));

/**
 * @param {Kit} keys
 * @param {string} typedIn all that is typed in one place is one step
 */
export function changeUndoably(keys, typedIn = "") {
  if (!typedIn || typedIn !== lastTypedIn) undoSteps = [...undoSteps.slice(-MOST_STEPS), asTheyAre(keys)];
  [redoSteps, lastTypedIn] = [[], typedIn];
  change(keys, Boolean(typedIn));
}

/**
 * @param {Kit[]} from
 * @param {Kit[]} to
 */
function takeStep(from, to) {
  const keys = from.pop();
  if (!keys) return;
  to.push(asTheyAre(keys));
  lastTypedIn = "";
  change(keys);
}

export const canUndo = () => undoSteps.length > 0;
export const undo = () => takeStep(undoSteps, redoSteps);
export const redo = () => takeStep(redoSteps, undoSteps);

/** @returns {Kit} without what is only kept for later */
export function inUse() {
  const { name, pasted, spare, table, photos, ...rest } = kit;
  return kit.cards === "own" ? { ...rest, table, photos } : rest;
}

/**
 * @param {unknown} value
 * @returns {boolean}
 */
const isOwn = (value) =>
  Array.isArray(value) ? value.length > 1 || isOwn(value[0]) : typeof value === "object" && value !== null;

/**
 * Her file for a menu, whether it is chosen or spare. Several games at once count as one.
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
 * The keys for a choice from a menu. Her own file is kept as a spare while another is chosen.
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
 * The keys for using these cards. They are printed, unless they are an ordinary pack.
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
