// Takes in what she pastes, drops or picks. A question about it is asked at once, and its answer is not kept.
import { choose, inTurn } from "./dialogs.js";
import { all, one, onPress } from "./dom.js";
import { idOfKit, isKept, isUntouched, nameOfKit, startKit } from "./keeping.js";
import { change, inUse, kit, newKit, paperOfRegion, usingCards, withKeys } from "./kit.js";
import { mayLeave } from "./my-kits.js";
import { failure, info, paragraph, problem, tell } from "./notes.js";
import { dataUri, scaled } from "./photos.js";
import { ask } from "./python.js";
import { say, settings } from "./settings.js";
import { goTo } from "./steps.js";
import { firstMemory, forgetFirstMemory, newId, writeKit } from "./store.js";
import { changeTable, hasOwnCards, ownTable, renamed, withPhotosNamed, withRowsOf } from "./table.js";

/**
 * @import { Kit, KitFile, Note, Opened, Refusal } from "./protocol"
 * @typedef {"here" | "another" | "ask"} Where in this kit, in another, or as she says if this one has cards
 */

const pasting = one(HTMLDialogElement, "#pasting");
const picker = one(HTMLInputElement, "#picker");

/** @param {File} file */
const suffixOf = (file) => file.name.toLowerCase().match(/\.[a-z][a-z0-9]*$/)?.[0] ?? "";
/** @param {File} file */
const isAPicture = (file) => settings.pictureSuffixes.includes(suffixOf(file));
/**
 * @param {string} key
 * @param {File} file
 * @returns {Refusal}
 */
const refused = (key, file) => ({ notes: [problem(say(key, { name: file.name }))] });

/**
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
 * Never as it is, with the camera's or the author's data in it.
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
 * With no notes, she closed the question.
 * @param {(answers: string) => Promise<Opened | Refusal>} request
 * @returns {Promise<Opened | Refusal>}
 */
async function answered(request, answers = {}) {
  const found = await request(JSON.stringify(answers));
  if (!("offers" in found && found.offers)) return found;
  const texts = found.offers.map((offer) => offer.text);
  const offer = found.offers[await choose(found.notes[0].text, texts)];
  return offer ? await answered(request, { ...answers, ...JSON.parse(offer.answers) }) : { notes: [] };
}

/** @returns {Kit} for other cards, on the same paper */
const anotherKit = () => withKeys(newKit(), { lang: kit.lang, paper: kit.paper });

/**
 * It never takes the place of her own cards. Gives false if she closes the question.
 * @param {Kit} keys a table, with its photos and whatever else came with it
 * @param {Where} where
 */
async function takeTable({ table = settings.newTable, photos = [], ...keys }, where) {
  if (where === "ask" && hasOwnCards()) {
    const choice = await choose(say("has_cards"), [say("add"), say("in_a_new_kit")]);
    if (choice < 0) return false;
    where = choice ? "another" : "here";
  }
  if (where === "another") {
    if (!(await mayLeave())) return false;
    startKit(anotherKit());
  }
  const fresh = photos.map(renamed); // two workbooks may each have an image1.png
  const named = withPhotosNamed(
    table,
    photos.map(({ name }, n) => [name, fresh[n]]),
  );
  if (hasOwnCards()) changeTable(withRowsOf(ownTable(), named), { photos: fresh });
  else changeTable(named, { photos: fresh, keys });
  goTo("cards");
  return true;
}

/**
 * Rules, a language, an example or a font, which are no use without a kit.
 * @param {Kit} keys
 * @param {string} name of their file
 * @param {Where} where
 * @returns {Promise<Note[]>}
 */
async function takeSettings(keys, name, where) {
  if (where === "another" && !isUntouched()) {
    if (!(await mayLeave())) return [];
    startKit({ ...kit, name: say("copy_of", { name: nameOfKit() }) });
  }
  change({ ...keys, ...(keys.cards && usingCards(keys.cards)) });
  return [info(say("in_use", { name }))];
}

/**
 * @param {KitFile} file
 * @param {Where} where
 * @returns {Promise<Refusal & { isTaken?: boolean }>}
 */
async function takeFile(file, where) {
  const { lang, speak, rules, notes } = kit;
  const found = /\.(ttf|otf)$/i.test(file.name)
    ? { kit: /** @type {Kit} */ ({ font: file }), notes: [] }
    : await answered((answers) => ask("open", { file, kit: { lang, speak, rules, notes }, answers }));
  if (!("kit" in found)) return found;
  if (found.kit.gofish_kit) {
    if (!(await mayLeave())) return { notes: [] };
    startKit(found.kit, true);
    found.notes.push(info(say("opened", { name: file.name })));
  } else if (!found.kit.table) {
    return { notes: await takeSettings(found.kit, file.name, where) };
  } else if (!(await takeTable(found.kit, where))) {
    return { notes: [] };
  }
  return { notes: found.notes, isTaken: true };
}

/**
 * Each goes to the cells that name its file, or else makes a row.
 * @param {[file: string, photo: KitFile][]} photos
 */
function takePhotos(photos) {
  const table = withPhotosNamed(ownTable(), photos);
  const named = new Set(table.rows.flat());
  const rows = photos.flatMap(([, { name }]) => (named.has(name) ? [] : [[name]]));
  changeTable(withRowsOf(table, { columns: [{ role: "picture" }], rows }), {
    photos: photos.map(([, photo]) => photo),
  });
  goTo("cards");
}

/**
 * @param {File[]} files
 * @param {Where} where
 */
export const takeFiles = (files, where = "ask") =>
  inTurn(async () => {
    /** @type {Note[]} */
    const notes = [];
    /** @type {[string, KitFile][]} */
    const photos = [];
    const first = idOfKit();
    const next = () => (idOfKit() === first ? where : "ask"); // files that come together make one kit
    tell([info(say("reading"))]);
    for (const file of files) {
      const found = await (isAPicture(file) ? heldPhoto(file) : held(file));
      if ("notes" in found) notes.push(...found.notes);
      else if (isAPicture(file)) photos.push([file.name, found]);
      else notes.push(...(await takeFile(found, next())).notes);
    }
    // Last, as a list that came with them may name them.
    if (photos.length && (next() !== "another" || (await takeTable({}, "another")))) takePhotos(photos);
    tell(notes);
  });

/**
 * If it does not become rows, it stays in the kit as it was pasted.
 * @param {string} text
 * @param {Where} where
 */
export const takeList = (text, where) =>
  inTurn(async () => {
    tell([info(say("reading"))]);
    if (kit.pasted === text) change({ pasted: undefined });
    const found = await takeFile({ name: "", text }, where).catch((error) => ({ notes: [failure(error)] }));
    if ("isTaken" in found) return tell(found.notes);
    tell([]);
    change({ pasted: text });
    askForAList(found.notes);
  });

/** @param {Note[]} notes */
function askForAList(notes) {
  one(HTMLElement, ".notes", pasting).replaceChildren(...notes.map(paragraph));
  pasting.showModal();
}

/** What the first release remembered becomes a kit, and is forgotten only once that is kept. */
export async function takeFirstMemory(mayOpenIt = true) {
  const memory = await firstMemory().catch(() => undefined);
  if (!memory) return;
  await inTurn(async () => {
    const found = await answered((answers) => ask("memory", { ...memory, answers }));
    if (!("kit" in found)) return tell(found.notes);
    const first = { paper: paperOfRegion(), ...found.kit };
    if (mayOpenIt && isUntouched()) startKit(first, true);
    else await writeKit({ id: newId(), revision: "", name: say("earlier_work") }, first);
    if (await isKept()) forgetFirstMemory();
    if (found.notes.length) tell(found.notes);
  });
}

async function findPictures() {
  const { table } = kit;
  const found = await ask("find", inUse());
  if (kit.table !== table) return await findPictures(); // she typed meanwhile
  if ("kit" in found && found.kit.table) changeTable(found.kit.table);
  tell(found.notes);
}

onPress("find", () => inTurn(findPictures));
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
