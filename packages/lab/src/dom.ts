export function byId<Type extends HTMLElement>(id: string, type: new () => Type): Type {
  const element = document.getElementById(id);
  if (element instanceof type) return element;
  throw new Error(`The page has no ${type.name} #${id}.`);
}

/** Strings become text nodes, so nothing passed here is ever read as markup. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

export function fill(id: string, ...children: (Node | string)[]): void {
  byId(id, HTMLElement).replaceChildren(...children);
}

/** Whether the user has selected text in the element, which redrawing it would lose. */
export function hasSelection(id: string): boolean {
  const selection = getSelection();
  return !!selection && !selection.isCollapsed && selection.containsNode(byId(id, HTMLElement), true);
}

/** A screen reader speaks an alert or a status each time it is written, so this writes only a change. */
export function announce(id: string, text: string): void {
  if (byId(id, HTMLElement).textContent !== text) fill(id, text);
}

/** An entry of a `<dl>`. */
export function fact(name: string, value: string, note = '', className = ''): HTMLElement {
  const entry = el('div', className, el('dt', '', name), el('dd', '', value));
  if (note) entry.append(el('dd', 'note', note));
  return entry;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
