// New, Save, and the list of the kits that this browser keeps.
import { choose, inTurn } from "./dialogs.js";
import { button, byId, element, one, onPress } from "./dom.js";
import { download, fileStem } from "./download.js";
import { idOfKit, isKept, nameOfKit, openKeptKit, showKept, startKit } from "./keeping.js";
import { change, kit, newKit } from "./kit.js";
import { info, tell } from "./notes.js";
import { locale, say, settings } from "./settings.js";
import { listKits, readKit, removeAll, removeKit, writeKit } from "./store.js";

/** @import { Entry } from "./store.js" */

const dialog = one(HTMLDialogElement, "#kits");
const when = new Intl.DateTimeFormat(locale.startsWith(settings.language) ? locale : settings.language, {
  dateStyle: "medium",
  timeStyle: "short",
});

/** Asks first, if the browser could not keep this kit. */
export const mayLeave = async () => (await isKept()) || (await choose(say("leave_it"), [say("leave")])) === 0;

/** @param {Entry} entry */
async function open({ id }) {
  dialog.close();
  if (await mayLeave()) await openKeptKit(id);
}

/** @param {Entry} entry */
async function copy(entry) {
  const found = await readKit(entry.id);
  if (!found || !(await mayLeave())) return;
  dialog.close();
  startKit({ ...found.kit, name: say("copy_of", entry) }, true);
  tell([info(say("is_a_copy"))]);
}

/** @param {Entry} entry */
async function rename(entry) {
  const name = prompt(say("kit_name"), entry.name)?.trim();
  if (!name) return;
  if (entry.id === idOfKit()) return change({ name });
  const found = await readKit(entry.id);
  if (found) await writeKit({ ...found.entry, name }, { ...found.kit, name }, found.kit);
}

/** @param {Entry} entry */
async function remove(entry) {
  if ((await choose(say("remove_it", entry), [say("remove")])) !== 0) return;
  await removeKit(entry.id);
  if (entry.id === idOfKit()) startKit(newKit());
}

/** @param {() => Promise<unknown>} act */
const andList = (act) =>
  inTurn(async () => {
    await isKept();
    await act();
    await isKept();
    const entries = await listKits().catch(() => []);
    one(HTMLElement, "ul", dialog).replaceChildren(...entries.map(item));
    byId("remove_all").hidden = !entries.length;
    if (dialog.open && !dialog.contains(document.activeElement)) dialog.querySelector("button")?.focus();
    await showKept();
  });

/** @param {Entry} entry */
function item(entry) {
  const opener = button(
    { className: "bare", ariaCurrent: String(entry.id === idOfKit()), onclick: () => inTurn(() => open(entry)) },
    element("b", { dir: "auto" }, entry.name),
    element("small", {}, when.format(entry.time)),
  );
  const others = Object.entries({ copy, rename, remove }).map(([key, act]) =>
    button(
      { className: "bare", ariaLabel: `${say(key)}: ${entry.name}`, onclick: () => andList(() => act(entry)) },
      say(key),
    ),
  );
  return element("li", {}, opener, ...others);
}

onPress("my_kits", () => andList(async () => {}).then(() => dialog.showModal()));
onPress("remove_all", () =>
  andList(async () => {
    if ((await choose(say("remove_them"), [byId("remove_all").textContent])) !== 0) return;
    await removeAll();
    startKit(newKit());
  }),
);
onPress("new", () => inTurn(async () => (await mayLeave()) && startKit(newKit())));
onPress("save", () =>
  inTurn(async () => {
    const name = fileStem([nameOfKit(), idOfKit().slice(-4)]); // two kits may have one name
    download(`${name}.json`, JSON.stringify(kit, null, 1), "application/json");
    tell([info(say("saved_as", { name: `${name}.json` }))]);
  }),
);
