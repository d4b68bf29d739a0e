// Changes to the table of cards. Each gives a new table, and `changeTable` makes it the kit's.
import { changeUndoably, kit, usingCards, withKeys } from "./kit.js";
import { problem, tell } from "./notes.js";
import { say, settings } from "./settings.js";

/** @import { Column, Kit, KitFile, Table } from "./protocol" */

export const ownTable = () => kit.table ?? settings.newTable;

/** @param {string[]} row */
export const isBlank = (row) => row.every((cell) => !cell.trim());

export const hasOwnCards = () => !ownTable().rows.every(isBlank);

/**
 * Photos that no cell names any more go with it.
 * @param {Table} table
 * @param {{ photos?: KitFile[], typedIn?: string, keys?: Kit }} more
 */
export function changeTable(table, { photos = [], typedIn = "", keys = {} } = {}) {
  if (table.rows.length > settings.mostRows || table.columns.length > settings.mostColumns) {
    return tell([problem(say("table_full"))]);
  }
  const named = new Set(table.rows.flat());
  const held = [...(kit.photos ?? []), ...photos].filter((photo) => named.has(photo.name));
  const areTheSame = !photos.length && held.length === kit.photos?.length;
  const cards = kit.cards === "own" ? {} : usingCards("own");
  changeUndoably({ ...cards, ...keys, table, photos: areTheSame ? kit.photos : held }, typedIn);
}

/**
 * Writes a block of cells, with more rows and columns if it needs them.
 * @param {Table} table
 * @param {number} top
 * @param {number} left
 * @param {string[][]} block
 * @returns {Table}
 */
export function withCells(table, top, left, block) {
  const width = left + Math.max(...block.map((cells) => cells.length));
  if (width > table.columns.length) return withCells(withColumn(table, { role: "match" }), top, left, block);
  const rows = Array.from({ length: Math.max(table.rows.length, top + block.length) }, (_, n) => {
    const row = table.rows[n] ?? table.columns.map(() => "");
    return block[n - top] ? row.toSpliced(left, block[n - top].length, ...block[n - top]) : row;
  });
  return { ...table, rows };
}

/**
 * A new word empties the cell that says how the old one is asked for, or the pages would ask for the old one.
 * @param {Table} table
 * @param {number} row
 * @param {number} column
 * @param {string} text
 */
export function withTyped(table, row, column, text) {
  const typed = withCells(table, row, column, [[text]]);
  const ask = table.columns.findIndex(({ role }) => role === "ask");
  const isAnotherWord = ask >= 0 && table.columns[column].role === "word" && table.rows[row]?.[column];
  const noun = text.trim().split(" ").at(-1)?.toLowerCase();
  const stillFits = noun && typed.rows[row][ask]?.toLowerCase().split(" ").includes(noun);
  return isAnotherWord && !stillFits ? withCells(typed, row, ask, [[""]]) : typed;
}

/**
 * @param {Table} table
 * @param {Column} column
 * @returns {Table}
 */
export const withColumn = (table, column) => ({
  ...table,
  columns: [...table.columns, column],
  rows: table.rows.map((row) => [...row, ""]),
});

/**
 * @param {Table} table
 * @param {number} place
 * @returns {Table}
 */
export const withoutColumn = (table, place) => ({
  ...table,
  columns: table.columns.toSpliced(place, 1),
  rows: table.rows.map((row) => row.toSpliced(place, 1)),
});

/**
 * Its heading goes, as it may have said something else.
 * @param {Table} table
 * @param {number} place
 * @param {Partial<Column>} keys
 * @returns {Table}
 */
export const withColumnAs = (table, place, keys) => ({
  ...table,
  columns: table.columns.with(place, withKeys(table.columns[place], { ...keys, heading: undefined })),
});

/**
 * @param {Table} table
 * @param {number} from
 * @param {number} to
 * @returns {Table}
 */
export const withRowMoved = (table, from, to) => ({
  ...table,
  rows: table.rows.toSpliced(from, 1).toSpliced(to, 0, table.rows[from]),
});

/**
 * The rows of another table under its own, each cell in the column of its language, or else of its role.
 * @param {Table} table
 * @param {Table} other
 * @returns {Table}
 */
export function withRowsOf(table, other) {
  let whole = { ...table, rows: table.rows.slice(0, table.rows.findLastIndex((row) => !isBlank(row)) + 1) };
  /** @type {number[]} */
  const places = [];
  for (const [n, column] of other.columns.entries()) {
    const free = whole.columns.findIndex(
      ({ role, language }, place) =>
        (language && column.language ? language === column.language : role === column.role) && !places.includes(place),
    );
    const needsOne = free < 0 && other.rows.some((row) => row[n]);
    if (needsOne) whole = withColumn(whole, column);
    places.push(needsOne ? whole.columns.length - 1 : free);
  }
  const rows = other.rows.map((row) => whole.columns.map((_, place) => row[places.indexOf(place)] ?? ""));
  const doubts = table.doubts || other.doubts ? [table.doubts ?? [], other.doubts ?? []].flat() : undefined;
  return withKeys(whole, { rows: [...whole.rows, ...rows], doubts, title: table.title ?? other.title });
}

/**
 * Nothing of its file's name is kept, but what kind of picture it is.
 * @param {KitFile} photo
 * @returns {KitFile}
 */
export const renamed = (photo) => ({
  ...photo,
  name: `photo-${Math.random().toString(36).slice(2, 10)}.${photo.name.split(".").at(-1)?.toLowerCase()}`,
});

/**
 * With the cells that name one of these files naming its photo.
 * @param {Table} table
 * @param {[file: string, photo: KitFile][]} photos
 * @returns {Table}
 */
export function withPhotosNamed(table, photos) {
  /** @param {string} path */
  const bare = (path) => path.normalize().split(/[\\/]/).at(-1)?.trim().toLowerCase();
  /** @param {string} cell */
  function nameFor(cell) {
    const found = photos.find(([file]) => file === cell) ?? photos.find(([file]) => bare(file) === bare(cell));
    return found?.[1].name ?? cell;
  }
  const rows = table.rows.map((row) =>
    row.map((cell, n) => (table.columns[n].role === "picture" ? nameFor(cell) : cell)),
  );
  return { ...table, rows };
}
