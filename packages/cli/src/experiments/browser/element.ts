/// <reference lib="dom" />

/** Makes an element. Strings become text nodes, so nothing that a user wrote is ever read as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** An element that the page's own markup holds. */
export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

/** An entry of a `dl.facts`. */
export function fact(label: string, ...value: (Node | string)[]): HTMLElement {
  return element('div', '', element('dt', '', label), element('dd', '', ...value));
}
