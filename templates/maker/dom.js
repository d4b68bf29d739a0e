// Finds and makes the page's elements.

/**
 * For what the page is built to have.
 * @template T
 * @param {T | null | undefined} found
 */
export function present(found) {
  if (found === null || found === undefined) throw new Error("A part of the page is missing.");
  return found;
}

/** @param {string} id */
export const byId = (id) => present(document.getElementById(id));

/**
 * @template {Element} Kind
 * @param {new () => Kind} kind
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {Kind[]}
 */
export const all = (kind, selector, within = document) =>
  [...within.querySelectorAll(selector)].flatMap((each) => (each instanceof kind ? [each] : []));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
