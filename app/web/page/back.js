// Makes the browser's Back button go back one screen. The history has an entry for each screen.
"use strict";

const LEAVING_MS = 1500; // for the app to leave a screen, before the entry is put back

class BackButton {
  #depth = 0; // the screens that are open above the menu
  #isMoving = false;

  constructor(connection) {
    addEventListener("popstate", () => {
      const wasPressed = !this.#isMoving && !location.hash && this.#entries < this.#depth;
      this.#isMoving = false;
      if (!wasPressed) return this.follow(this.#depth);
      connection.press(KEYS.Escape);
      setTimeout(() => this.follow(this.#depth), LEAVING_MS);
    });
  }

  get #entries() {
    return history.state?.depth ?? 0;
  }

  follow(depth) {
    this.#depth = depth;
    if (this.#isMoving || location.hash) return;
    for (let at = this.#entries; at < depth; at += 1) history.pushState({ depth: at + 1 }, "");
    this.#isMoving = this.#entries > depth;
    if (this.#isMoving) history.go(depth - this.#entries);
  }
}
