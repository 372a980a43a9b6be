// Opens textual-serve's terminal, sizes it to the window, and converts between pixels and cells.
"use strict";

const element = (id) => document.getElementById(id);
const hasTouchScreen = () => matchMedia("(pointer: coarse)").matches;

/** Returns an id that this tab keeps across reloads, by which it gets its screens back. */
function tabId() {
  const fresh = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  try {
    return (sessionStorage.tercetTab ??= fresh);
  } catch {
    return fresh; // cookies are blocked
  }
}

// textual.js would start by itself on load. `openTerminal` starts it instead.
const startTextual = window.onload;
window.onload = null;

// The terminal does without this where it is missing. With it, a browser that only imitates a
// phone's dense screen draws everything at twice the size.
delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;

/** Returns the xterm.js terminal, which follows the window's size from then on. */
function openTerminal() {
  // textual.js keeps its client to itself. Catch it as it sets this property, and take over the
  // connection, which textual.js cannot make a second time.
  let client;
  Object.defineProperty(Object.prototype, "fitAddon", {
    configurable: true,
    set(addon) {
      delete Object.prototype.fitAddon;
      client = Object.assign(this, { fitAddon: addon, connect() {} });
      // It would start WebGL, fail where that is blocked, and then draw on a canvas anyway.
      const nothing = { activate() {}, dispose() {} };
      Object.defineProperty(client, "webglAddon", { get: () => nothing, set() {} });
    },
  });
  // textual.js would obey a query.
  history.replaceState(history.state, "", location.pathname + location.hash);
  element("terminal").dataset.fontSize = fontSize();
  startTextual();
  client.socket = { send() {} };

  let width = innerWidth;
  window.onresize = () => {
    // In some browsers a phone's keyboard makes the window lower. The letters should stay.
    const typing = document.activeElement.matches("input, textarea[inputmode=text]");
    if (typing && width === innerWidth) return;
    width = innerWidth;
    client.terminal.options.fontSize = fontSize();
    client.fit();
  };
  return client.terminal;
}

/** Returns the largest size of letters at which the app has all the room that it needs. */
function fontSize() {
  const { clientWidth: width, clientHeight: height } = element("terminal");
  // Held upright, a narrower window gets the stacked layout, and so larger letters. Held
  // sideways, the app's footer is a column of its own.
  const [columns, rows] = height > 1.2 * width ? [48, 34] : [hasTouchScreen() ? 92 : 80, 24];
  const pen = document.createElement("canvas").getContext("2d");
  for (let size = 20; size > 5; size -= 0.25) {
    pen.font = `${size}px "Roboto Mono"`;
    const letter = pen.measureText("W");
    const line = Math.ceil(letter.fontBoundingBoxAscent + letter.fontBoundingBoxDescent);
    if (columns * letter.width <= width && rows * line <= height) return size;
  }
  return 5;
}

/** Returns the corner of the terminal's first cell, and the size of a cell, in pixels. */
function cellGrid(terminal) {
  const box = terminal.element.querySelector(".xterm-screen").getBoundingClientRect();
  const [width, height] = [box.width / terminal.cols, box.height / terminal.rows];
  return { left: box.left, top: box.top, width, height };
}
