// Takes in what she pastes, drops or picks. A question about it is asked at once, and its answer is not kept.
import { choose, inTurn } from "./dialogs.js";
import { all, one, onPress } from "./dom.js";
import { isKept, isUntouched, startKit } from "./keeping.js";
import { change, inUse, kit, paperOfRegion, usingCards } from "./kit.js";
import { mayLeave } from "./my-kits.js";
import { paragraph, problem, tell } from "./notes.js";
import { dataUri, scaled } from "./photos.js";
import { ask } from "./python.js";
import { say, settings } from "./settings.js";
import { goTo } from "./steps.js";
import { firstMemory, forgetFirstMemory, newId, writeKit } from "./store.js";
import { changeTable, isBlank, ownTable, renamed, withPhotosNamed, withRowsOf } from "./table.js";

/** @import { Kit, KitFile, Note, Opened, Refusal } from "./protocol" */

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

/**
 * Gives false if she closes the question.
 * @param {Kit} keys a table, with its photos and whatever else came with it
 * @param {"add" | "ask"} how if she has a table already
 */
async function takeTable({ table = settings.newTable, photos = [], ...keys }, how) {
  const isEmpty = ownTable().rows.every(isBlank);
  const choice = isEmpty ? 1 : how === "add" ? 0 : await choose(say("has_cards"), [say("add"), say("replace")]);
  if (choice < 0) return false;
  const fresh = photos.map(renamed); // two workbooks may each have an image1.png
  const named = withPhotosNamed(
    table,
    photos.map(({ name }, n) => [name, fresh[n]]),
  );
  const titled = isEmpty && ownTable().title ? { ...named, title: ownTable().title } : named;
  changeTable(choice ? titled : withRowsOf(ownTable(), named), { photos: fresh, keys: choice ? keys : {} });
  goTo("cards");
  return true;
}

/**
 * @param {KitFile} file
 * @param {"add" | "ask"} how
 * @returns {Promise<Refusal & { isTaken?: boolean }>}
 */
async function takeFile(file, how) {
  const { lang, speak, rules, notes } = kit;
  const found = await answered((answers) => ask("open", { file, kit: { lang, speak, rules, notes }, answers }));
  if (!("kit" in found)) return found;
  if (found.kit.gofish_kit) {
    if (!(await mayLeave())) return { notes: [] };
    startKit(found.kit, true);
  } else if (found.kit.table) {
    if (!(await takeTable(found.kit, how))) return { notes: [] };
  } else {
    change({ ...found.kit, ...(found.kit.cards && usingCards(found.kit.cards)) });
    return { notes: [{ field: "", tone: "info", text: say("in_use", { name: file.name }) }] };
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

/** @param {File[]} files */
export const takeFiles = (files) =>
  inTurn(async () => {
    /** @type {Note[]} */
    const notes = [];
    /** @type {[string, KitFile][]} */
    const photos = [];
    tell([{ field: "", tone: "info", text: say("reading") }]);
    for (const file of files) {
      const found = await (isAPicture(file) ? heldPhoto(file) : held(file));
      if ("notes" in found) notes.push(...found.notes);
      else if (isAPicture(file)) photos.push([file.name, found]);
      else if ([".ttf", ".otf"].includes(suffixOf(file))) change({ font: found });
      else notes.push(...(await takeFile(found, "ask")).notes);
    }
    if (photos.length) takePhotos(photos); // last, as a list that came with them may name them
    tell(notes);
  });

/**
 * Until it has become rows, it stays in the kit as it was pasted.
 * @param {string} text
 * @param {"add" | "ask"} how
 */
export function takeList(text, how) {
  change({ pasted: text });
  return inTurn(async () => {
    tell([{ field: "", tone: "info", text: say("reading") }]);
    const { notes, isTaken } = await takeFile({ name: "", text }, how);
    tell(isTaken ? notes : []);
    if (isTaken) change({ pasted: undefined });
    else askForAList(notes);
  });
}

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
    if ("kit" in found) await takeTable(found.kit, "ask");
    tell(found.notes);
  }),
);
onPress("paste", () => askForAList([]));
onPress("use_list", () => {
  pasting.close();
  if (kit.pasted?.trim()) takeList(kit.pasted, "ask");
});
for (const each of all(HTMLElement, "[data-pick]")) each.addEventListener("click", () => picker.click());
picker.addEventListener("change", () => {
  takeFiles([...(picker.files ?? [])]);
  picker.value = ""; // or the same file, mended, would be no change
});
