// Sends whatever is pasted or dropped, anywhere in the maker, to the place where it belongs.
import { answered, takeFiles, takeList, takePhotoForRow } from "./adding.js";
import { transferredText } from "./clipboard.js";
import { choose, inTurn } from "./dialogs.js";
import { all, byId, isTyping } from "./dom.js";
import { grid, placeOf } from "./grid.js";
import { tell } from "./notes.js";
import { ask } from "./python.js";
import { say } from "./settings.js";
import {
  changeTable,
  endOf,
  hasOwnCards,
  isBlank,
  isOwnPicture,
  ownTable,
  picturesOf,
  placesOf,
  withCells,
  withColumn,
  withDoubts,
} from "./table.js";

/**
 * @import { Pasted } from "./protocol"
 * @typedef {{ row: number, column: number }} Cell
 * @typedef {ReturnType<typeof transferredText>} Text
 */

/**
 * Finds the table's cell at an element. A row's handle and its cross stand for its word.
 * @param {EventTarget | null} target
 * @returns {Cell | undefined}
 */
function cellOf(target) {
  const body = target instanceof Element ? target.closest("#grid tbody") : null;
  const at = placeOf(target) ?? placeOf(body?.querySelector("textarea") ?? null);
  if (!at) return undefined;
  const column = Number.isInteger(Number(at.column)) ? Number(at.column) : placesOf(ownTable().columns, "word")[0];
  return { row: at.row, column: column ?? 0 };
}

/** @param {string} text */
const isOneLine = (text) => !/[\t\n]/.test(text.trim());

/**
 * Returns the rows that one line makes, or none if it is one card. Among single words "Stop: think" is one card,
 * and "could, would, should" is three.
 * @param {Pasted} pasted
 * @param {Cell} cell
 * @returns {Pasted | undefined}
 */
function asSeveralCards(pasted, { row, column }) {
  const { columns, rows } = ownTable();
  const others = rows.filter((cells, n) => n !== row && !isBlank(cells));
  const hasPairs = others.some((cells) => placesOf(columns, "match").some((place) => cells[place]));
  const [first = [], ...more] = pasted.rows;
  const isASet = first.length > 1 && pasted.columns.length === columns.length;
  if (more.length || (isASet && (hasPairs || !others.length))) return pasted;
  return first.length > 2 && !hasPairs
    ? { ...pasted, columns, places: [column], rows: first.map((text) => [text]) }
    : undefined;
}

/**
 * Asks what to do with words that were pasted onto others. Returns the table and the row that they go to, if any.
 * @param {Cell} cell
 * @param {Pasted} pasted
 * @param {string} text
 */
async function makeRoom({ row, column }, pasted, text) {
  let table = ownTable();
  const [picture] = picturesOf(table.columns, column);
  const pictured = pasted.rows.map((_, n) => row + n).filter((n) => isOwnPicture(table, n, picture));
  const hasPictures = pictured.length > 0 && !pasted.places.includes(picture);
  const replacing = hasPictures ? ["without_pictures", "beside_pictures"] : ["in_their_place"];
  const choices = ["add", ...replacing, "in_a_new_kit"];
  const texts = choices.map((key) => say(key));
  const choice = choices[await choose(say("has_cards"), texts)];
  if (choice === "in_a_new_kit") takeList(text, "another");
  if (choice === "add") return { table, row: endOf(table), rows: pasted.rows.filter((cells) => !isBlank(cells)) };
  for (const n of choice === "without_pictures" ? pictured : []) table = withCells(table, n, [picture], [[""]]);
  return replacing.includes(choice) ? { table, row, rows: pasted.rows } : undefined;
}

/**
 * Has Python read the text, and writes its cells into the table from this one on.
 * @param {Cell} cell
 * @param {Text} pasted
 */
async function fillCells(cell, { text, areCells }) {
  const [{ row, column }, { columns, rows }] = [cell, ownTable()];
  const isWords = columns[column].role === "word";
  const isBeside = rows.slice(row + 1).some((cells) => !isBlank(cells));
  const keeps_gaps = isBeside && (areCells || !isWords || text.includes("\t"));
  const is_under_cards = rows.slice(0, row).some((cells) => !isBlank(cells));
  const read = await answered(async (answers) => {
    if (!JSON.parse(answers).each_list)
      return ask("paste", { text, columns, column, keeps_gaps, is_under_cards, answers });
    takeList(text, "ask", JSON.parse(answers)); // its lists become a kit each
    return { notes: [] };
  });
  if (!("rows" in read)) return tell(read.notes);
  const isTypedIn = isOneLine(text) && isWords && ownTable().rows[row]?.[column];
  const found = isTypedIn ? asSeveralCards(read, cell) : read;
  if (!found) return;
  const covered = rows.slice(isTypedIn ? row + 1 : row, row + found.rows.length);
  const isOntoWords = isWords && found.rows.length > 1 && covered.some((cells) => cells[column].trim());
  const room = isOntoWords ? await makeRoom(cell, found, text) : { table: ownTable(), row, rows: found.rows };
  if (!room) return;
  const wider = found.columns.slice(room.table.columns.length).reduce(withColumn, room.table);
  const isMoved = isTypedIn && room.row !== row;
  const table = isMoved ? withCells(wider, row, [column], [[""]]) : wider;
  changeTable(withDoubts(withCells(table, room.row, found.places, room.rows), found.doubts));
  tell(found.notes);
}

/**
 * Takes text for a cell. Returns false if it is one line, which the browser should type in as usual.
 * @param {Cell} cell
 * @param {Text} pasted
 * @param {EventTarget | null} control
 */
function takeForCell(cell, pasted, control) {
  const isWords = ownTable().columns[cell.column].role === "word";
  if (isOneLine(pasted.text) && control instanceof HTMLTextAreaElement) {
    const isAllOfIt = control.value.trim().length <= control.selectionEnd - control.selectionStart;
    // It may yet be a list. If it is, Undo gives it back as one card.
    if (isWords && isAllOfIt) setTimeout(() => inTurn(() => fillCells(cell, pasted)));
    return false;
  }
  if (isWords && !hasOwnCards()) takeList(pasted.text, "here");
  else inTurn(() => fillCells(cell, pasted));
  return true;
}

/**
 * Takes text for a field. Returns false if the browser should type it in as usual.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {Text} pasted
 */
function takeForField(field, { text, areCells }) {
  if (field.id === "title" && text.trim().includes("\n")) {
    takeList(text, "ask");
    return true;
  }
  const typed = field.id === "names" ? text.trim().replace(/\s*[\t\n]\s*/g, ", ") : text;
  if (typed === text && !(areCells && field.id === "list")) return false;
  field.setRangeText(typed, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
  field.dispatchEvent(new Event("input", { bubbles: true }));
  return true;
}

/**
 * Takes in what was pasted or dropped. Returns false if it leaves the data to the browser.
 * @param {DataTransfer} data
 * @param {EventTarget | null} target
 * @param {boolean} isDropped
 */
function take(data, target, isDropped) {
  const [pasted, files, cell] = [transferredText(data), [...data.files], cellOf(target)];
  const isInADialog = Boolean(document.querySelector("dialog[open]"));
  // A spreadsheet copies a picture of its cells along with their text, and a dragged picture brings its address.
  if (files.length && (isDropped || !pasted.text.trim())) {
    if (isInADialog) return takeInDialog(files);
    if (cell && files.length === 1) takePhotoForRow(files[0], cell);
    else takeFiles(files, "ask", cell?.row);
    return true;
  }
  if (!pasted.text.trim()) return false;
  if (cell) return takeForCell(cell, pasted, target);
  const isAField =
    target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && target.type === "text");
  if (isAField) return takeForField(target, pasted);
  if (isInADialog || (isTyping() && !isDropped)) return false;
  takeList(pasted.text, "ask");
  return true;
}

/**
 * Gives a photo to the cell whose picture is being chosen. Any other file closes the dialog.
 * @param {File[]} files
 */
function takeInDialog(files) {
  const picturing = byId("picturing");
  const { row, column } = picturing.dataset;
  const isForACell = picturing.hasAttribute("open") && files.length === 1;
  for (const dialog of all(HTMLDialogElement, "dialog[open]")) dialog.close();
  if (isForACell) takePhotoForRow(files[0], { row: Number(row), column: Number(column) });
  else takeFiles(files);
  return true;
}

/** @param {EventTarget | null} target */
function markRowUnder(target) {
  const body = target instanceof Element ? target.closest("#grid tbody") : null;
  for (const each of grid.tBodies) each.classList.toggle("target", each === body);
}

/**
 * Listens in a window for whatever is pasted or dropped.
 * @param {Window} view the maker's own, or a preview's
 */
export function takePastesIn(view) {
  let isFromThisPage = false; // as when text is dragged from one cell to another
  for (const type of ["dragstart", "dragend"]) {
    view.addEventListener(type, () => {
      isFromThisPage = type === "dragstart";
    });
  }
  view.addEventListener("dragover", (event) => {
    if (isFromThisPage) return;
    event.preventDefault();
    markRowUnder(event.target);
  });
  view.addEventListener("dragleave", () => markRowUnder(null));
  view.addEventListener("drop", (event) => {
    markRowUnder(null);
    if (event.dataTransfer && !isFromThisPage && take(event.dataTransfer, event.target, true)) event.preventDefault();
  });
  view.addEventListener("paste", (event) => {
    if (event.clipboardData && take(event.clipboardData, event.target, false)) event.preventDefault();
  });
}
