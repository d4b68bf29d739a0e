// Takes in lists, photos and other files. A question about one is asked at once, and its answer is not kept.
import { holdsAllKits, restoreKits } from "./all-kits.js";
import { choose, inTurn } from "./dialogs.js";
import { all, one, onPress } from "./dom.js";
import { idOfKit, isKept, isUntouched, nameOfKit, startKit } from "./keeping.js";
import { change, inUse, kit, newKit, paperOfRegion, usingCards, withKeys } from "./kit.js";
import { failure, info, paragraph, problem, tell } from "./notes.js";
import { dataUri, scaled } from "./photos.js";
import { ask } from "./python.js";
import { startSeries } from "./series.js";
import { say, settings } from "./settings.js";
import { goTo } from "./steps.js";
import { firstMemory, forgetFirstMemory, markFirstMemoryTaken, newId, writeKit } from "./store.js";
import { switchToNew } from "./switching.js";
import {
  changeTable,
  fitsTheTable,
  hasOwnCards,
  isOwnPicture,
  ownTable,
  picturesOf,
  placesOf,
  renamed,
  withCells,
  withColumn,
  withPhotosNamed,
  withRowsOf,
} from "./table.js";

/**
 * @import { Kit, KitFile, Note, Refusal, Table } from "./protocol"
 * @typedef {"here" | "another" | "ask"} Where in this kit, in another, or as the teacher says if this one has cards
 */

const pasting = one(HTMLDialogElement, "#pasting");
const picker = one(HTMLInputElement, "#picker");

/** @param {File} file */
const suffixOf = (file) => file.name.toLowerCase().match(/\.[a-z][a-z0-9]*$/)?.[0] ?? "";
/** @param {File} file */
const isAPicture = (file) => settings.pictureSuffixes.includes(suffixOf(file));
/**
 * Returns a refusal that names the file.
 * @param {string} key
 * @param {File} file
 * @returns {Refusal}
 */
const refused = (key, file) => ({ notes: [problem(say(key, { name: file.name }))] });

/**
 * Reads a file into the form in which a kit holds it, unless it is too large or unreadable.
 * @param {File} file
 * @returns {Promise<KitFile | Refusal>}
 */
async function held(file) {
  // A kit that has grown too large to print must still open.
  if (file.size > settings.mostBytes * (suffixOf(file) === ".json" ? 7 : 1)) return refused("too_large", file);
  const uri = await dataUri(file).catch(() => "");
  return uri ? { name: file.name, base64: uri.split("base64,")[1] ?? "" } : refused("unreadable", file);
}

/**
 * Reads a photo or a drawing for the kit. It is never kept as it is, with the camera's or the author's data in it.
 * @param {File} file
 * @returns {Promise<KitFile | Refusal>}
 */
export async function heldPhoto(file) {
  if (suffixOf(file) === ".svg") {
    const drawing = await held(file);
    const found = "notes" in drawing ? drawing : await ask("open", { file: drawing, kit: {} });
    return "kit" in found && found.kit.photos ? renamed(found.kit.photos[0]) : found;
  }
  const [uri = ""] = await scaled(file, [settings.photoSize]).catch(() => []);
  const [, kind, base64] = uri.match(/^data:image\/(\w+);base64,(.*)/) ?? [];
  return base64 ? renamed({ name: `.${kind}`, base64 }) : refused("not_a_photo", file);
}

/**
 * Repeats a request until its questions are answered. A refusal with no notes means that one was closed.
 * @template {object} Answer
 * @param {(answers: string) => Promise<Answer | Refusal>} request
 * @returns {Promise<Answer | Refusal>}
 */
export async function answered(request, answers = {}) {
  const found = await request(JSON.stringify(answers));
  if (!("offers" in found && found.offers)) return found;
  const texts = found.offers.map((offer) => offer.text);
  const offer = found.offers[await choose(found.notes[0].text, texts, found.excerpt)];
  return offer ? await answered(request, { ...answers, ...JSON.parse(offer.answers) }) : { notes: [] };
}

/**
 * Starts a kit with these cards, in the same language and on the same paper.
 * @param {Table} table
 * @param {KitFile[]} photos
 */
function startWithCards(table, photos) {
  const cards = { cards: "own", sheets: ["rules", "cards"], table, photos };
  return switchToNew(withKeys(newKit(), { lang: kit.lang, paper: kit.paper, ...cards }), true);
}

/**
 * Gives a table's photos new names, since two workbooks may each have a first picture.
 * @param {Kit} keys
 */
function withFreshPhotos({ table = settings.newTable, photos = [] }) {
  const fresh = photos.map(renamed);
  const named = withPhotosNamed(
    table,
    photos.map(({ name }, n) => [name, fresh[n]]),
  );
  return { table: named, photos: fresh };
}

/**
 * Takes in a table, though never in the place of the teacher's own cards. Returns false if it was not taken.
 * @param {Kit} keys a table, with its photos
 * @param {Where} where
 * @param {Kit} more keys to change in the same step, if the table goes into this kit
 */
async function takeTable(keys, where, more = {}) {
  if (where === "ask" && hasOwnCards()) {
    const choice = await choose(say("has_cards"), [say("add"), say("in_a_new_kit")]);
    if (choice < 0) return false;
    where = choice ? "another" : "here";
  }
  const { table: named, photos: fresh } = withFreshPhotos(keys);
  if (where === "another") return await startWithCards(named, fresh);
  const { question, yes, no, match_text } = ownTable(); // which may have been typed before any card
  const whole = hasOwnCards()
    ? withRowsOf(ownTable(), named)
    : withKeys({ question, yes, no, match_text, ...named }, {});
  if (!fitsTheTable(whole)) throw new Error("table_full");
  changeTable(whole, { photos: fresh, keys: more });
  goTo("cards");
  return true;
}

/**
 * Takes in rules, a language, an example or a font, which are no use without a kit.
 * @param {Kit} keys
 * @param {string} name of their file
 * @param {Where} where
 * @returns {Promise<Note[]>}
 */
async function takeSettings(keys, name, where) {
  const changed = { ...keys, ...(keys.cards && usingCards(keys.cards)) };
  if (where !== "another" || isUntouched()) change(changed);
  else if (!(await switchToNew({ ...kit, ...changed, name: say("copy_of", { name: nameOfKit() }) }, true))) return [];
  return [info(say("in_use", { name }))];
}

/**
 * Takes in one file that is not a photo: a kit, a list, or settings.
 * @param {KitFile} file
 * @param {Where} where
 * @returns {Promise<Refusal & { isTaken?: boolean }>}
 */
async function takeFile(file, where, given = {}) {
  const { lang, speak } = kit;
  const found = /\.(ttf|otf)$/i.test(file.name)
    ? { kit: /** @type {Kit} */ ({ font: file }), notes: [] }
    : await answered((answers) => ask("open", { file, kit: { lang, speak }, answers }), given);
  if (!("kit" in found)) return found;
  if (found.kit.gofish_kit) {
    if (!(await switchToNew(found.kit, true))) return { notes: [] };
    found.notes.push(info(say("opened", { name: file.name })));
  } else if ("lists" in found && found.lists) {
    if (file.text === kit.pasted) change({ pasted: undefined });
    if (!(await startSeries(found.lists.map(withFreshPhotos)))) return { notes: [] };
    found.notes.push(info(say("series_made", { count: found.lists.length })));
  } else if (!found.kit.table) {
    return { notes: await takeSettings(found.kit, file.name, where) };
  } else if (!(await takeTable(found.kit, where, file.text === kit.pasted ? { pasted: undefined } : {}))) {
    return { notes: [] };
  }
  return { notes: found.notes, isTaken: true };
}

/**
 * Gives each photo to the cells that name its file, or to the word that it is named after, or else the next free row.
 * @param {Table} before
 * @param {[file: string, photo: KitFile][]} photos
 * @param {number} top the first row that may take a photo of no particular word
 */
function withPhotos(before, photos, top = Infinity) {
  let table = withPhotosNamed(before, photos);
  const named = new Set(table.rows.flat());
  const [[word], [picture]] = ["word", "picture"].map((role) => placesOf(table.columns, role));
  /** @param {number} row */
  const isFree = (row) => picture !== undefined && !isOwnPicture(table, row, picture);
  const others = [];
  for (const [file, { name }] of photos.filter(([, photo]) => !named.has(photo.name))) {
    const stem = file
      .normalize()
      .replace(/\.\w+$/, "")
      .toLowerCase();
    const row = table.rows.findIndex((cells, n) => cells[word]?.trim().toLowerCase() === stem && isFree(n));
    if (row < 0) others.push(name);
    else table = withCells(table, row, [picture], [[name]]);
  }
  const rows = [];
  for (const name of others) {
    const row = table.rows.findIndex((_, n) => n >= top && isFree(n));
    if (row < 0) rows.push([name]);
    else table = withCells(table, row, [picture], [[name]]);
  }
  return withRowsOf(table, { columns: [{ role: "picture" }], rows });
}

/**
 * Adds photos to this kit's table, or starts another kit with them.
 * @param {[file: string, photo: KitFile][]} photos
 * @param {Where} where
 * @param {number} [top]
 */
async function takePhotos(photos, where, top) {
  const files = photos.map(([, photo]) => photo);
  if (where === "another") await startWithCards(withPhotos(settings.newTable, photos), files);
  else changeTable(withPhotos(ownTable(), photos, top), { photos: files });
  goTo("cards");
}

/**
 * Makes a photo the picture of one row, or of one word if words share their cards with pictures.
 * Any other file is taken in as usual.
 * @param {File} file
 * @param {{ row: number, column: number }} cell
 */
export function takePhotoForRow(file, { row, column }) {
  if (!isAPicture(file)) return takeFiles([file]);
  return inTurn(async () => {
    const photo = await heldPhoto(file);
    if ("notes" in photo) return tell(photo.notes);
    let table = ownTable();
    const isOfAWord = table.faces === "together" && table.rows[row]?.[column];
    const nth = isOfAWord ? Math.max(placesOf(table.columns, "word", "match").indexOf(column), 0) : 0;
    while (placesOf(table.columns, "picture").length <= nth) table = withColumn(table, { role: "picture" });
    const pictures = placesOf(table.columns, "picture");
    const place = pictures.includes(column) ? column : (picturesOf(table.columns, column)[0] ?? pictures[0]);
    changeTable(withCells(table, row, [place], [[photo.name]]), { photos: [photo] });
  });
}

/**
 * Takes in files of any kind, and tells the teacher what came of them.
 * @param {File[]} files
 * @param {Where} where
 * @param {number} [row] that they were dropped on
 */
export const takeFiles = (files, where = "ask", row = undefined) =>
  inTurn(async () => {
    /** @type {Note[]} */
    const notes = [];
    /** @type {[string, KitFile][]} */
    const photos = [];
    const first = idOfKit();
    const next = () => (idOfKit() === first ? where : "ask"); // files that come together make one kit
    tell([info(say("reading"))]);
    for (const file of files) {
      if (await holdsAllKits(file)) {
        notes.push(...(await restoreKits(file)));
        continue;
      }
      const found = await (isAPicture(file) ? heldPhoto(file) : held(file));
      if ("notes" in found) notes.push(...found.notes);
      else if (isAPicture(file)) photos.push([file.name, found]);
      else notes.push(...(await takeFile(found, next())).notes);
    }
    // Photos go last, as a list that came with them may name them.
    if (photos.length) await takePhotos(photos, next(), row);
    tell(notes);
  });

/**
 * Takes in a pasted list. If it does not become rows, it stays in the kit as it was pasted.
 * @param {string} text
 * @param {Where} where
 */
export const takeList = (text, where, answers = {}) =>
  inTurn(async () => {
    tell([info(say("reading"))]);
    const found = await takeFile({ name: "", text }, where, answers).catch((error) => ({ notes: [failure(error)] }));
    if ("isTaken" in found) return tell(found.notes);
    tell([]);
    if (kit.pasted !== text) change({ pasted: text });
    askForAList(found.notes);
  });

/**
 * Opens the dialog for pasting a list, with these notes in it.
 * @param {Note[]} notes
 */
function askForAList(notes) {
  one(HTMLElement, ".notes", pasting).replaceChildren(...notes.map(paragraph));
  pasting.showModal();
}

/** Makes a kit of what release 2.0.0 remembered. That is deleted only once all of it is kept in the kit. */
export async function takeFirstMemory(mayOpenIt = true) {
  const memory = await firstMemory().catch(() => undefined);
  if (!memory) return;
  await inTurn(async () => {
    const found = await answered((answers) => ask("memory", { ...memory, answers }));
    if (!("kit" in found)) return tell(found.notes);
    const first = { paper: paperOfRegion(), ...found.kit };
    const isOpened = mayOpenIt && isUntouched();
    if (isOpened) startKit(first, true);
    else await writeKit({ id: newId(), revision: "", name: say("earlier_work") }, first);
    if (isOpened && !(await isKept())) return;
    if (found.notes.every(({ tone }) => tone === "info")) forgetFirstMemory();
    else markFirstMemoryTaken();
    tell([
      info(isOpened ? say("earlier_work_open") : say("earlier_work_listed", { name: say("earlier_work") })),
      ...found.notes,
    ]);
  });
}

onPress("copy_deck", () =>
  inTurn(async () => {
    const found = await ask("copy", inUse());
    if ("kit" in found) await takeTable(found.kit, hasOwnCards() ? "another" : "here");
    tell(found.notes);
  }),
);
onPress("paste", () => askForAList([]));
onPress("use_list", () => {
  pasting.close();
  if (kit.pasted?.trim()) takeList(kit.pasted, "ask");
});
for (const each of all(HTMLElement, "[data-pick]")) {
  each.addEventListener("click", () => {
    picker.dataset.pick = each.dataset.pick;
    picker.click();
  });
}
picker.addEventListener("change", () => {
  takeFiles([...(picker.files ?? [])], picker.dataset.pick ? "another" : "ask");
  picker.value = ""; // or the same file, mended, would be no change
});
