// Finds and makes the page's elements.

/**
 * Returns something that the page is built to have, and throws if it is missing.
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
 * Lists the elements of this kind that match a selector.
 * @template {Element} Kind
 * @param {new () => Kind} kind
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {Kind[]}
 */
export const all = (kind, selector, within = document) =>
  [...within.querySelectorAll(selector)].flatMap((each) => (each instanceof kind ? [each] : []));

/**
 * Returns the first element of this kind that matches a selector, and throws if there is none.
 * @template {Element} Kind
 * @param {new () => Kind} kind
 * @param {string} selector
 * @param {ParentNode} within
 */
export const one = (kind, selector, within = document) => present(all(kind, selector, within)[0]);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * @param {Partial<HTMLButtonElement>} properties
 * @param {(Node | string)[]} children
 */
export const button = (properties, ...children) => element("button", { type: "button", ...properties }, ...children);

/**
 * @param {string} id
 * @param {() => unknown} act
 */
export const onPress = (id, act) => document.getElementById(id)?.addEventListener("click", () => act());

export const isTyping = () => Boolean(document.activeElement?.matches("textarea, .field > input, #title"));
