// Turns fingers into a mouse. xterm.js ignores them while the app asks for mouse reports.
//
// A tap clicks. A drag draws where the app takes drags, presses an arrow key where it takes swipes,
// and scrolls elsewhere. Two fingers scroll anywhere. A finger that is held still points, as a
// mouse does without a button.
"use strict";

const SLOP_PIXELS = 10; // a finger that moves less than this is still tapping
const SWIPE_PIXELS = 24; // far enough to be sure of the direction
const HOLD_MS = 600;
const WHEEL_PIXELS = 28; // for each step of the wheel
// The button numbers of a terminal's mouse reports
const MOUSE = { press: 0, drag: 32, point: 35, up: 64, down: 65, left: 66, right: 67 };

class Fingers {
  /** The places, in cells, where a drag is a mouse's drag. */
  drags = [];
  /** The places where it is an arrow key. */
  swipes = [];
  #terminal;
  #connection;
  #gesture = null; // "tap", "drag", "swipe", "scroll" or "point"
  #start;
  #last;
  #holding;

  constructor(terminal, connection) {
    [this.#terminal, this.#connection] = [terminal, connection];
    const handlers = {
      touchstart: this.#begin,
      touchmove: this.#move,
      touchend: this.#end,
      touchcancel: this.#end,
    };
    for (const [type, handle] of Object.entries(handlers)) {
      const listener = (event) => {
        event.stopPropagation();
        handle.call(this, event);
      };
      element("terminal").addEventListener(type, listener, { capture: true, passive: false });
    }
    element("terminal").addEventListener("contextmenu", (event) => {
      if (this.#gesture) event.preventDefault();
    });
  }

  #begin({ touches }) {
    this.#finish();
    this.#start = this.#last = middleOf(touches);
    this.#gesture = touches.length > 1 ? "scroll" : "tap";
    if (this.#gesture === "tap" && !this.#isIn(this.drags, this.#start)) {
      this.#holding = setTimeout(() => {
        this.#gesture = "point";
        this.#report(MOUSE.point, this.#start);
      }, HOLD_MS);
    }
  }

  #move(event) {
    const [start, now] = [this.#start, middleOf(event.touches)];
    const isZoomed = visualViewport.scale >= 1.05; // then the page itself pans
    // The browser would treat a quick drag as a fling, and ignore the next tap.
    if (event.cancelable && event.touches.length === 1 && !isZoomed) event.preventDefault();
    if (this.#gesture === "tap" && Math.hypot(now.x - start.x, now.y - start.y) > SLOP_PIXELS) {
      clearTimeout(this.#holding);
      this.#gesture = this.#isIn(this.drags, start) ? "drag" : "scroll";
      if (this.#isIn(this.swipes, start) && !isZoomed) this.#gesture = "swipe";
      if (this.#gesture === "drag") this.#report(MOUSE.press, start);
    }
    if (this.#gesture === "scroll") {
      if (!isZoomed) this.#scroll(now);
    } else if (this.#gesture === "swipe") {
      this.#swipe(now.x - start.x, now.y - start.y);
    } else if (this.#gesture === "drag" || this.#gesture === "point") {
      this.#report(MOUSE[this.#gesture], (this.#last = now));
    }
  }

  #end(event) {
    if (event.cancelable) event.preventDefault(); // or the browser would send a click as well
    if (this.#gesture === "tap" && event.type === "touchend") {
      this.#report(MOUSE.press, this.#start);
      this.#report(MOUSE.press, this.#start, "m");
    }
    this.#finish();
  }

  #finish() {
    clearTimeout(this.#holding);
    if (this.#gesture === "drag") this.#report(MOUSE.press, this.#last, "m");
    this.#gesture = null;
  }

  #scroll(now) {
    for (const [axis, back, on] of [["y", "up", "down"], ["x", "left", "right"]]) {
      const steps = Math.trunc((now[axis] - this.#last[axis]) / WHEEL_PIXELS);
      for (let step = 0; step < Math.abs(steps); step += 1) {
        this.#report(MOUSE[steps > 0 ? back : on], this.#start);
      }
      this.#last = { ...this.#last, [axis]: this.#last[axis] + steps * WHEEL_PIXELS };
    }
  }

  #swipe(across, down) {
    if (Math.hypot(across, down) < SWIPE_PIXELS) return;
    const [sideways, upright] = [across > 0 ? "Right" : "Left", down > 0 ? "Down" : "Up"];
    this.#connection.press(KEYS[`Arrow${Math.abs(across) > Math.abs(down) ? sideways : upright}`]);
    this.#gesture = null; // one key for each swipe, however long
  }

  #isIn(places, point) {
    const [x, y] = this.#cellAt(point);
    const holds = ([left, top, width, height]) =>
      left <= x && x < left + width && top <= y && y < top + height;
    return places.some(holds);
  }

  #cellAt({ x, y }) {
    const cell = cellGrid(this.#terminal);
    const within = (place, count) => Math.max(0, Math.min(Math.floor(place), count - 1));
    return [
      within((x - cell.left) / cell.width, this.#terminal.cols),
      within((y - cell.top) / cell.height, this.#terminal.rows),
    ];
  }

  /** Sends a mouse report. `ending` is "m" for a button's release. */
  #report(button, point, ending = "M") {
    const [x, y] = this.#cellAt(point);
    this.#connection.press(`\x1b[<${button};${x + 1};${y + 1}${ending}`);
  }
}

function middleOf(touches) {
  const mean = (name) => [...touches].reduce((sum, it) => sum + it[name], 0) / touches.length;
  return { x: mean("clientX"), y: mean("clientY") };
}
