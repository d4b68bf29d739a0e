// Changes to the table of cards. Each gives a new table, and `changeTable` makes it the kit's.
import { change, kit, usingCards, withKeys } from "./kit.js";
import { problem, tell } from "./notes.js";
import { say, settings } from "./settings.js";

/** @import { Column, Kit, KitFile, Table } from "./protocol" */

// How a cell came by what it holds. loading/kit_tables.py explains them.
const [FOUND, WANTED, CHOSEN] = ["found", "wanted", "chosen"];

/** @type {Map<string, string>} how a ready deck asked for each word that was changed, in case it is typed again */
const askedFor = new Map();

export const ownTable = () => kit.table ?? settings.newTable;

/** @param {string[]} row */
export const isBlank = (row) => row.every((cell) => !cell.trim());

export const hasOwnCards = () => !ownTable().rows.every(isBlank);

/** @param {Table} table */
export const fitsTheTable = ({ rows, columns }) =>
  rows.length <= settings.mostRows && columns.length <= settings.mostColumns;

/**
 * Makes this table the kit's, as a step that Undo takes back. Photos that no cell names any more are dropped.
 * @param {Table} table
 * @param {{ photos?: KitFile[], typedIn?: string, keys?: Kit }} more
 */
export function changeTable(table, { photos = [], typedIn = "", keys = {} } = {}) {
  if (!fitsTheTable(table)) return tell([problem(say("table_full"))]);
  const named = new Set(table.rows.flat());
  const held = [...(kit.photos ?? []), ...photos].filter((photo) => named.has(photo.name));
  const areTheSame = !photos.length && held.length === kit.photos?.length;
  const cards = kit.cards === "own" ? {} : usingCards("own");
  change({ ...cards, ...keys, table, photos: areTheSame ? kit.photos : held }, typedIn);
}

/** @param {Table} table */
export const wantsPictures = (table) => Boolean(table.origins?.some((row) => row.includes(WANTED)));

/**
 * Lists the places of the columns that have these roles, role by role.
 * @param {Column[]} columns
 * @param {string[]} roles
 */
export const placesOf = (columns, ...roles) =>
  roles.flatMap((wanted) => columns.flatMap(({ role }, place) => (role === wanted ? [place] : [])));

/**
 * Lists the picture columns that show a column's words. A lone picture may be of any word of its row.
 * @param {Column[]} columns
 * @param {number} place
 */
export function picturesOf(columns, place) {
  const [pictures, nth] = [placesOf(columns, "picture"), placesOf(columns, "word", "match").indexOf(place)];
  if (nth < 0) return [];
  return pictures.length === 1 ? pictures : pictures.slice(nth, nth + 1);
}

/**
 * Rearranges the cells, and their origins in the same way.
 * @param {Table} table
 * @param {(rows: string[][]) => string[][]} rearrange
 * @returns {Table}
 */
const rearranged = (table, rearrange) =>
  withKeys(table, { rows: rearrange(table.rows), origins: table.origins && rearrange(table.origins) });

/**
 * Empties the cells of pictures that were found for a word, so that others are found for them.
 * @param {string[]} cells
 * @param {string[]} origins
 * @param {number[]} places
 */
function dropFoundPictures(cells, origins, places) {
  for (const place of places.filter((each) => origins[each] === FOUND)) [cells[place], origins[place]] = ["", WANTED];
}

/**
 * Writes one cell of a row. What was only there for its old word goes with that word.
 * @param {Column[]} columns
 * @param {string[]} cells
 * @param {string[]} origins
 * @param {number} place
 * @param {string} text
 */
function writeCell(columns, cells, origins, place, text) {
  const [before, after] = [cells[place], text].map((each) => each.trim().toLowerCase());
  cells[place] = text;
  if (["picture", "ask"].includes(columns[place].role) && (before || after)) origins[place] = CHOSEN;
  if (before === after) return;
  dropFoundPictures(cells, origins, picturesOf(columns, place));
  const [ask] = placesOf(columns, "ask");
  if (ask === undefined || columns[place].role !== "word" || origins[ask] !== FOUND) return;
  if (cells[ask] && !askedFor.has(before)) askedFor.set(before, cells[ask]);
  const noun = after.split(" ").at(-1);
  const isAskedAsBefore = noun && cells[ask].toLowerCase().split(" ").includes(noun);
  if (!isAskedAsBefore) cells[ask] = askedFor.get(after) ?? "";
}

/**
 * Writes a block of cells into these columns, with more rows if it needs them.
 * @param {Table} table
 * @param {number} top
 * @param {number[]} places
 * @param {string[][]} block
 * @returns {Table}
 */
export function withCells(table, top, places, block) {
  const length = Math.max(table.rows.length, top + block.length);
  /** @param {string[][]} rows */
  const copied = (rows) => Array.from({ length }, (_, n) => table.columns.map((_, place) => rows[n]?.[place] ?? ""));
  const [rows, origins] = [copied(table.rows), copied(table.origins ?? [])];
  for (const [n, texts] of block.entries()) {
    for (const [nth, place] of places.entries())
      writeCell(table.columns, rows[top + n], origins[top + n], place, texts[nth]);
  }
  return withKeys(table, { rows, origins: origins.flat().some(Boolean) ? origins : undefined });
}

/**
 * Tells whether a cell holds a picture that does not follow its word.
 * @param {Table} table
 * @param {number} row
 * @param {number} place
 */
export const isOwnPicture = (table, row, place) =>
  Boolean(table.rows[row]?.[place]) && table.origins?.[row]?.[place] !== FOUND;

/**
 * @param {Table} table
 * @param {Column} column
 * @returns {Table}
 */
export const withColumn = (table, column) => ({
  ...rearranged(table, (rows) => rows.map((row) => [...row, ""])),
  columns: [...table.columns, column],
});

/**
 * Finds other pictures for any picture column that now stands beside other words than it did.
 * @param {Table} table
 * @param {Column[]} before
 * @returns {Table}
 */
function withPicturesFollowing(table, before) {
  if (!table.origins) return table;
  const [was, is] = [before, table.columns].map((columns) => placesOf(columns, "word", "match").map((n) => columns[n]));
  const moved = placesOf(table.columns, "picture").filter((_, nth) => was[nth] !== is[nth]);
  const [rows, origins] = structuredClone([table.rows, table.origins]);
  for (const [n, cells] of rows.entries()) dropFoundPictures(cells, origins[n], moved);
  return { ...table, rows, origins };
}

/**
 * @param {Table} table
 * @param {number} place
 * @returns {Table}
 */
export function withoutColumn(table, place) {
  const narrower = rearranged(table, (rows) => rows.map((row) => row.toSpliced(place, 1)));
  return withPicturesFollowing({ ...narrower, columns: table.columns.toSpliced(place, 1) }, table.columns);
}

/**
 * Gives a column another role or language. Its heading goes, as it may have said something else.
 * @param {Table} table
 * @param {number} place
 * @param {Partial<Column>} keys
 * @returns {Table}
 */
export function withColumnAs(table, place, keys) {
  const columns = table.columns.with(place, withKeys(table.columns[place], { ...keys, heading: undefined }));
  return withPicturesFollowing({ ...table, columns }, table.columns);
}

/**
 * Tells whether the words from this column on could be moved under those on its left.
 * @param {Column[]} columns
 * @param {number} place
 */
export const mayStartAList = (columns, place) =>
  columns[place].role === "match" &&
  placesOf(columns, "word", "match").some((each) => each < place) &&
  placesOf(columns, "picture").length < 2;

/**
 * Moves the words from this column on under those on its left, for lists that were set side by side.
 * @param {Table} table
 * @param {number} place
 * @returns {Table}
 */
export function withListMovedUnder(table, place) {
  const worded = placesOf(table.columns, "word", "match").toSorted((a, b) => a - b);
  const [staying, moving] = [worded.filter((n) => n < place), worded.filter((n) => n >= place)];
  const block = [];
  for (let start = 0; start < moving.length; start += staying.length) {
    block.push(...table.rows.map((row) => staying.map((_, n) => row[moving[start + n]] ?? "")));
  }
  const narrower = moving.reduceRight(withoutColumn, table);
  const filled = rearranged(narrower, (rows) => rows.filter((_, n) => !isBlank(narrower.rows[n])));
  return withCells(
    filled,
    filled.rows.length,
    staying,
    block.filter((row) => !isBlank(row)),
  );
}

/**
 * @param {Table} table
 * @param {number} row
 */
export const withoutRow = (table, row) => rearranged(table, (rows) => rows.toSpliced(row, 1));

/**
 * @param {Table} table
 * @param {number} from
 * @param {number} to
 */
export const withRowMoved = (table, from, to) =>
  rearranged(table, (rows) => rows.toSpliced(from, 1).toSpliced(to, 0, rows[from]));

/**
 * Returns the place of the first row under all those that hold something.
 * @param {Table} table
 */
export const endOf = (table) => table.rows.findLastIndex((row) => !isBlank(row)) + 1;

/**
 * Returns the table with more doubts, which are texts that a spreadsheet may have changed.
 * @param {Table} table
 * @param {string[]} doubts
 */
export const withDoubts = (table, doubts) =>
  doubts.length ? { ...table, doubts: [...(table.doubts ?? []), ...doubts] } : table;

/**
 * Puts the rows of another table under its own, each cell in the column of its language, or else of its role.
 * @param {Table} table
 * @param {Table} other
 * @returns {Table}
 */
export function withRowsOf(table, other) {
  let whole = rearranged(table, (rows) => rows.slice(0, endOf(table)));
  /** @type {number[]} */
  const places = [];
  for (const [n, column] of other.columns.entries()) {
    const free = whole.columns.findIndex(
      ({ role, language }, place) =>
        (language && column.language ? language === column.language : role === column.role) && !places.includes(place),
    );
    const needsOne = free < 0 && other.rows.some((row) => row[n]);
    // A table has one column of words, so any further one holds their matches.
    const hasWords = column.role === "word" && placesOf(whole.columns, "word").length > 0;
    if (needsOne) whole = withColumn(whole, hasWords ? { ...column, role: "match" } : column);
    places.push(needsOne ? whole.columns.length - 1 : free);
  }
  /** @param {string[][]} rows */
  const placed = (rows) => rows.map((row) => whole.columns.map((_, place) => row[places.indexOf(place)] ?? ""));
  /** @param {Table} each */
  const originsOf = (each) => each.origins ?? each.rows.map((row) => row.map(() => ""));
  return withKeys(withDoubts(whole, other.doubts ?? []), {
    rows: [...whole.rows, ...placed(other.rows)],
    origins: whole.origins || other.origins ? [...originsOf(whole), ...placed(originsOf(other))] : undefined,
    title: table.title ?? other.title,
  });
}

/**
 * Gives a photo a random name. Only the suffix of its file's name is kept, which says what kind of picture it is.
 * @param {KitFile} photo
 * @returns {KitFile}
 */
export const renamed = (photo) => ({
  ...photo,
  name: `photo-${Math.random().toString(36).slice(2, 10)}.${photo.name.split(".").at(-1)?.toLowerCase()}`,
});

/**
 * Returns the table with each picture cell that names one of these files changed to name its photo.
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
