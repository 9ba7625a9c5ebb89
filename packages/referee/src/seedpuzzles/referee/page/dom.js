/** Building elements. Strings become text nodes, so a nickname or a title is never HTML. */

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {Child[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/** @param {unknown} error */
export function explain(error) {
  const text = error instanceof Error ? error.message : String(error);
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");
}

/** A line that screen readers speak when it changes. */
export class Note {
  element = make("p", { class: "note", role: "status" });

  /**
   * @param {string} text
   * @param {"" | "good" | "bad"} tone
   */
  say(text, tone = "") {
    this.element.textContent = text;
    this.element.dataset.tone = tone;
  }

  /**
   * Wraps an action so that its failure is said here, and it cannot overlap itself.
   * @param {() => unknown} action
   */
  guard(action) {
    let busy = false;
    return async () => {
      if (busy) return;
      busy = true;
      try {
        await action();
      } catch (error) {
        this.say(explain(error), "bad");
      } finally {
        busy = false;
      }
    };
  }
}

/**
 * @param {string} label
 * @param {() => unknown} action
 */
export function button(label, action, style = "") {
  const element = make("button", { type: "button", class: style }, label);
  element.addEventListener("click", () => void action());
  return element;
}

/**
 * A button that stays pressed until it is pressed again.
 * @param {string} label
 * @param {boolean} shown
 * @param {(pressed: boolean) => void} [changed]
 */
export function toggle(label, shown, changed) {
  const element = button(label, () => {
    const pressed = element.ariaPressed !== "true";
    element.ariaPressed = String(pressed);
    changed?.(pressed);
  });
  return Object.assign(element, { ariaPressed: "false", hidden: !shown });
}

/**
 * Asks before something that cannot be undone. Cancel has the focus.
 * @param {string} question
 * @param {string} detail
 * @param {string} yes
 * @returns {Promise<boolean>}
 */
export function confirmed(question, detail, yes) {
  const dialog = make("dialog", { "aria-labelledby": "question", "aria-describedby": "detail" });
  return new Promise((resolve) => {
    // A button settles it at once: the close event comes a frame later, after a quick next key.
    /** @param {boolean} answer */
    const closing = (answer) => () => {
      dialog.close();
      dialog.remove();
      resolve(answer);
    };
    fill(
      dialog,
      make("h2", { id: "question" }, question),
      make("p", { id: "detail" }, detail),
      make(
        "div",
        { class: "row" },
        button("Cancel", closing(false)),
        button(yes, closing(true), "primary"),
      ),
    );
    dialog.addEventListener("close", closing(false));
    document.querySelector("main")?.append(dialog);
    dialog.showModal();
  });
}

/**
 * @param {string[]} headings
 * @param {Child[][]} rows
 */
export function table(headings, rows) {
  const head = headings.map((heading) => make("th", { scope: "col" }, heading));
  const body = rows.map((row) => make("tr", {}, ...row.map((cell) => make("td", {}, cell))));
  return make("table", {}, make("thead", {}, make("tr", {}, ...head)), make("tbody", {}, ...body));
}
