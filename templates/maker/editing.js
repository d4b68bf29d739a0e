// What she does in the table: typing, pasting, moving rows, and saying what a column is.
import { takeList } from "./adding.js";
import { all, byId, onPress } from "./dom.js";
import { cellAt, drawGrid, grid, REMOVE } from "./grid.js";
import { canUndo, kit, onChange, redo, undo } from "./kit.js";
import { choosePicture } from "./picture-chooser.js";
import {
  changeTable,
  isBlank,
  ownTable,
  withCells,
  withColumn,
  withColumnAs,
  withoutColumn,
  withRowMoved,
  withTyped,
} from "./table.js";

/** @param {EventTarget | null} target */
function placeOf(target) {
  const control = target instanceof Element ? target.closest("[data-row]") : null;
  if (!(control instanceof HTMLElement)) return undefined;
  return { control, row: Number(control.dataset.row), column: control.dataset.column ?? "" };
}

grid.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLTextAreaElement) {
    const [row, column] = [Number(target.dataset.row), Number(target.dataset.column)];
    changeTable(withTyped(ownTable(), row, column, target.value), { typedIn: `${row} ${column}` });
  } else if (target instanceof HTMLSelectElement) {
    const [place, keys] = [Number(target.dataset.column), { [String(target.dataset.key)]: target.value || undefined }];
    changeTable(target.value === REMOVE ? withoutColumn(ownTable(), place) : withColumnAs(ownTable(), place, keys));
  }
});

grid.addEventListener("click", ({ target }) => {
  const at = placeOf(target);
  const table = ownTable();
  if (at?.control.matches(".thumbnail")) choosePicture(at.row, Number(at.column));
  if (at?.column === "remove" && table.rows[at.row]) changeTable({ ...table, rows: table.rows.toSpliced(at.row, 1) });
});

// Under or over her words, it is a list, which Python reads. Anywhere else it fills the cells as a spreadsheet would.
grid.addEventListener("paste", (event) => {
  const at = placeOf(event.target);
  const text = event.clipboardData?.getData("text/plain").replace(/[\r\n]+$/, "") ?? "";
  if (!at || !/[\t\r\n]/.test(text)) return;
  event.preventDefault();
  const [table, column] = [ownTable(), Number(at.column)];
  const block = text.split(/\r\n?|\n/).map((line) => line.split("\t"));
  const [isAList, beneath] = [block[1] && table.columns[column]?.role === "word", table.rows.slice(at.row)];
  if (isAList && beneath.every(isBlank)) takeList(text, "here");
  else if (isAList && beneath.slice(0, block.length).some((row) => row[column].trim())) takeList(text, "ask");
  else if (table.columns[column]) changeTable(withCells(table, at.row, column, block));
});

/**
 * @param {number} from
 * @param {number} to
 */
function moveRow(from, to) {
  const table = ownTable();
  if (from !== to && table.rows[from] && table.rows[to]) changeTable(withRowMoved(table, from, to));
  if (table.rows[to]) cellAt(to, "move")?.focus();
}

/**
 * In a cell's text, an arrow first takes the cursor to that end.
 * @param {HTMLElement} control
 * @param {number} way
 */
function isAtItsEnd(control, way) {
  if (!(control instanceof HTMLTextAreaElement) || control.offsetHeight < 50) return true;
  return control.selectionStart === (way < 0 ? 0 : control.value.length);
}

grid.addEventListener("keydown", (event) => {
  const at = placeOf(event.target);
  if (!at || event.isComposing || event.shiftKey) return;
  const way = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (event.key === "Enter" && at.control instanceof HTMLTextAreaElement) {
    // Down a column that she is filling in, or else to the start of a new row.
    const next = grid.tBodies[at.row + 1]?.querySelector("textarea");
    (isBlank(ownTable().rows[at.row + 1] ?? []) ? next : cellAt(at.row + 1, at.column))?.focus();
  } else if (way && at.column === "move") {
    moveRow(at.row, at.row + way);
  } else if (way && isAtItsEnd(at.control, way)) {
    cellAt(at.row + way, at.column)?.focus();
  } else {
    return;
  }
  event.preventDefault();
});

grid.addEventListener("pointerdown", (event) => {
  const at = placeOf(event.target);
  if (at?.column !== "move") return;
  const bodies = [...grid.tBodies].slice(0, ownTable().rows.length);
  let to = at.row;
  at.control.setPointerCapture(event.pointerId);
  at.control.onpointermove = ({ clientY }) => {
    const reached = bodies.findLastIndex((body) => body.getBoundingClientRect().top < clientY);
    to = Math.max(reached, 0);
    for (const [n, body] of bodies.entries()) body.classList.toggle("target", n === to);
    bodies[to]?.scrollIntoView({ block: "nearest" });
  };
  at.control.onpointerup = () => moveRow(at.row, to);
  at.control.onlostpointercapture = () => {
    at.control.onpointermove = at.control.onpointerup = null;
    for (const body of all(HTMLElement, ".target", grid)) body.classList.remove("target");
  };
});

grid.closest("[data-cards]")?.addEventListener("keydown", (event) => {
  if (!(event instanceof KeyboardEvent && (event.ctrlKey || event.metaKey)) || event.altKey) return;
  const act = { z: event.shiftKey ? redo : undo, y: redo }[event.key.toLowerCase()];
  if (act) event.preventDefault();
  act?.();
});

onPress("undo", undo);
onPress("add_column", () => {
  changeTable(withColumn(ownTable(), { role: "match" }));
  all(HTMLElement, "[data-key=role]", grid).at(-1)?.focus();
});

onChange(() => {
  byId("undo").ariaDisabled = String(!canUndo());
  if (kit.cards === "own") drawGrid(ownTable());
});
