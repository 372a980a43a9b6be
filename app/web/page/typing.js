// Typing and pasting: through the terminal, the keys for a touch screen, and a real text field.
"use strict";

const KEYS = {
  ArrowUp: "\x1b[A",
  ArrowDown: "\x1b[B",
  ArrowRight: "\x1b[C",
  ArrowLeft: "\x1b[D",
  Enter: "\r",
  Escape: "\x1b",
  F1: "\x1bOP",
};
const BACKSPACE = "\x7f";
const COMPOSING = 229; // the key code of every key that an input method has taken
const BROWSER_KEYS = ["F5", "F11", "F12"];
const BROWSER_KEYS_WITH_CTRL = [..."CVRLF"].map((letter) => letter.charCodeAt(0));

/** Sends text to the app as it is typed. xterm.js would hold back a word until it is finished. */
function handleTyping(terminal, connection) {
  const typed = terminal.textarea;
  let before = [];
  terminal.attachCustomKeyEventHandler((event) => {
    const isText = event.type === "keypress" || event.isComposing || event.keyCode === COMPOSING;
    const isForBrowser = event.ctrlKey && BROWSER_KEYS_WITH_CTRL.includes(event.keyCode);
    return !(isText || isForBrowser || BROWSER_KEYS.includes(event.key));
  });
  // These listen on the way down to the text area, so that xterm.js never gets the events.
  const intercept = (type, handle = () => {}) => {
    const listener = (event) => {
      event.stopPropagation();
      handle(event);
    };
    element("terminal").addEventListener(type, listener, true);
  };
  for (const stage of ["start", "update", "end"]) intercept(`composition${stage}`);
  intercept("beforeinput", () => (before = [...typed.value]));
  intercept("input", (event) => {
    const after = [...typed.value];
    let same = 0;
    while (same < before.length && before[same] === after[same]) same += 1;
    const added = after.slice(same).join("").replaceAll("\n", KEYS.Enter);
    connection.press(BACKSPACE.repeat(before.length - same) + added);
    if (!event.isComposing) typed.value = "";
  });
  // After a click, the keyboard must not go back and correct a word that the app has used.
  addEventListener("pointerdown", () => (typed.value = ""), true);
  // Take a paste wherever the focus is, except in the page's own text field.
  const paste = (event) => {
    if (event.target.closest?.("#field, #copy")) return;
    event.preventDefault();
    event.stopPropagation();
    terminal.paste(event.clipboardData.getData("text/plain"));
  };
  addEventListener("paste", paste, true);
}

function addTouchKeys(terminal, connection) {
  const typed = terminal.textarea;
  if (hasTouchScreen()) typed.inputMode = "none"; // no keyboard until it is asked for
  element("keyboard").onclick = () => {
    const isShown = typed.inputMode === "text" && document.activeElement === typed;
    typed.inputMode = isShown ? "none" : "text";
    typed.blur();
    typed.focus();
  };
  for (const button of document.querySelectorAll("nav button")) {
    button.onmousedown = (event) => event.preventDefault(); // leave the focus where it is
    if (button.dataset.key) button.onclick = () => connection.press(KEYS[button.dataset.key]);
  }
}

/** Covers the app's text field with a real one, for a phone's keyboard and its Paste menu. */
class TextField {
  #terminal;
  #form = element("field");
  #input = this.#form.querySelector("input");
  #id = null;

  constructor(terminal, connection) {
    this.#terminal = terminal;
    this.#input.oninput = () => connection.send("text", this.#input.value);
    this.#input.onkeydown = ({ key, isComposing }) => {
      if (["Escape", "ArrowUp", "ArrowDown"].includes(key) && !isComposing) {
        connection.press(KEYS[key]);
      }
    };
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      connection.press(KEYS.Enter);
    };
  }

  /** Shows the page state's `field`, or hides if that is null. */
  show(field) {
    const [input, wasShown] = [this.#input, !this.#form.hidden];
    this.#form.hidden = !(field && hasTouchScreen());
    if (this.#form.hidden) {
      this.#id = null;
      if (wasShown) this.#terminal.focus();
      return;
    }
    const [column, row, columns] = field.place;
    const cell = cellGrid(this.#terminal);
    const height = Math.max(28, 2 * cell.height); // it grows upwards, over an empty row
    Object.assign(this.#form.style, {
      left: `${cell.left + column * cell.width}px`,
      top: `${cell.top + (row + 1) * cell.height - height}px`,
      width: `${columns * cell.width}px`,
      height: `${height}px`,
    });
    // While the field has the focus, it is ahead of the app.
    if (field.id !== this.#id || document.activeElement !== input) input.value = field.text;
    if (field.id !== this.#id) {
      input.focus();
      input.select();
    }
    this.#id = field.id;
  }
}
