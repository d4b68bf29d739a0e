// Has Python find pictures for the table's words, and others when those words change.
import { inTurn } from "./dialogs.js";
import { onPress } from "./dom.js";
import { amend, inUse, kit, onChange } from "./kit.js";
import { tell } from "./notes.js";
import { ask } from "./python.js";
import { changeTable, ownTable, wantsPictures } from "./table.js";

/** @type {Promise<void> | null} */
let following = null;

const withoutPhotos = () => ({ ...inUse(), photos: undefined });

async function findPictures() {
  const { table } = kit;
  const found = await ask("find", withoutPhotos());
  if (kit.table !== table) return await findPictures(); // it was changed meanwhile
  if ("kit" in found && found.kit.table) changeTable(found.kit.table);
  tell(found.notes);
}

/** Finds new pictures for the words that were changed, until no cell wants one. */
async function followWords() {
  while (kit.cards === "own" && wantsPictures(ownTable())) {
    const table = ownTable();
    const found = await ask("follow", withoutPhotos()).catch(() => null); // the preview says what is wrong
    if (!(found && "kit" in found && found.kit.table)) return;
    const { rows, origins } = found.kit.table;
    if (kit.table === table) amend({ table: { ...table, rows, origins } }, true);
  }
}

/** Waits until each word that was changed has its new picture, or none. */
export function picturesFollowed() {
  following ??= followWords().finally(() => {
    following = null;
  });
  return following;
}

onPress("find", () => inTurn(findPictures));
onChange(picturesFollowed);
