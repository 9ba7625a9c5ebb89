/** Builds elements. Text goes in as text nodes, so a player's words are never markup. */

type Attributes = Readonly<Record<string, string | number | boolean | null | undefined>>;

/** Sets attributes. `true` gives an empty one; `false`, `null` and `undefined` remove it. */
export function set<E extends Element>(element: E, attributes: Attributes): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) {
      element.removeAttribute(name);
    } else {
      const text = value === true ? "" : String(value);
      if (element.getAttribute(name) !== text) element.setAttribute(name, text);
    }
  }
  return element;
}

export function html<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const element = set(document.createElement(tag), attributes);
  element.append(...children);
  return element;
}

export function svg<K extends keyof SVGElementTagNameMap>(
  tag: K,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): SVGElementTagNameMap[K] {
  const element = set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
  element.append(...children);
  return element;
}

/** Sets custom properties. A page's Content-Security-Policy may forbid a `style` attribute. */
export function vary<E extends ElementCSSInlineStyle>(
  element: E,
  properties: Readonly<Record<`--${string}`, string | number>>,
): E {
  for (const [name, value] of Object.entries(properties)) {
    element.style.setProperty(name, String(value));
  }
  return element;
}

/** A button in the shared style. Its label is text, or nodes such as an icon. */
export function button(
  label: string | readonly (Node | string)[],
  action: (event: MouseEvent) => void,
  attributes: Attributes = {},
): HTMLButtonElement {
  const children = typeof label === "string" ? [label] : label;
  const element = html("button", { type: "button", class: "button", ...attributes }, ...children);
  element.addEventListener("click", action);
  return element;
}

/** A line icon: one path in a box of 24 by 24. */
export function icon(path: string): SVGSVGElement {
  const box = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", box, svg("path", { d: path }));
}

/** Whether a key is meant for the browser or a screen reader, and not for the game. */
export function isShortcut(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}

/** Gives a key to what now has the focus in `root`, as if it had been pressed there. */
export function passKey(event: KeyboardEvent, root: DocumentOrShadowRoot): void {
  const { key, shiftKey, repeat } = event;
  const copy = { key, shiftKey, repeat, bubbles: true, cancelable: true };
  const target = root.activeElement;
  if (target === event.target) return;
  if (target?.dispatchEvent(new KeyboardEvent("keydown", copy)) === false) event.preventDefault();
}

/** `1 mine`, `2 mines`. */
export function counted(count: number, noun: string): string {
  return `${String(count)} ${noun}${count === 1 ? "" : "s"}`;
}
