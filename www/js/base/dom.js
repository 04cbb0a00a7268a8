// Finding, making and listening to elements. Text only ever goes in as text.

/** Aborted when the game cannot go on, which removes every listener added by `listen`. */
export const halt = new AbortController();

/**
 * @template {keyof Events} Type
 * @param {EventTarget} target @param {Type} type @param {(event: Events[Type]) => unknown} listener
 */
export function listen(target, type, listener) {
  target.addEventListener(type, /** @type {EventListener} */ (listener), { signal: halt.signal });
}

/** @typedef {WindowEventMap & DocumentEventMap} Events */

/**
 * @template {HTMLElement} [Kind=HTMLElement]
 * @param {string} id @param {new () => Kind} [kind]
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof (kind ?? HTMLElement))) {
    throw new Error(`the page has no #${id}`);
  }
  return /** @type {Kind} */ (found);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string | false)[]} children
 */
export function make(tag, properties, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children.filter((child) => child !== false));
  return made;
}

/** @param {string} label @param {() => unknown} act */
export function button(label, act, className = "") {
  return make("button", { type: "button", className, onclick: () => void act() }, label);
}

/** The same text again would cost a layout, and be read out again. @param {string} id @param {string} text */
export function setText(id, text) {
  const target = element(id);
  if (target.textContent !== text) {
    target.textContent = text;
  }
}

/** Hiding what is hidden would cost a layout too. @param {string} id @param {boolean} isShown */
export function reveal(id, isShown) {
  element(id).toggleAttribute("hidden", !isShown);
}

/**
 * For a figure that changes many times a second. Its digits are all one width, so while its length
 * holds, its node is kept, and the page is not fitted again.
 * @param {string} id @param {string} text
 */
export function setFigure(id, text) {
  const node = element(id).firstChild;
  if (!(node instanceof Text) || node.length !== text.length) {
    setText(id, text);
  } else if (node.data !== text) {
    node.data = text;
  }
}
