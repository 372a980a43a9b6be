// The dialog with text to copy: a share code, a daily result or a link.
"use strict";

class CopyDialog {
  #dialog = element("copy");
  #terminal;
  #id = null;
  #isShown = false;
  #text = "";

  constructor(terminal, connection) {
    this.#terminal = terminal;
    // The app has a dialog of its own under this one, which closes when that does.
    const close = () => {
      if (this.#isShown) connection.press(KEYS.Enter);
      this.#hide();
    };
    element("close-button").onclick = close;
    this.#dialog.onclose = () => this.#dialog.open || close();
    this.#dialog.onclick = (event) => event.target === this.#dialog && close();
    // `navigator.clipboard` exists only on HTTPS, but this command works everywhere.
    element("copy-button").onclick = () => {
      this.#select();
      if (!document.execCommand("copy")) {
        this.#say("The browser would not copy it. Select the text, and copy it yourself.");
      }
    };
    document.addEventListener("copy", (event) => {
      if (this.#dialog.open && getSelection().containsNode(element("copy-text"), true)) {
        event.preventDefault();
        event.clipboardData.setData("text/plain", this.#text);
        this.#say("Copied.");
      }
    });
    element("send-button").hidden = !navigator.share;
    element("send-button").onclick = () =>
      navigator.share({ text: this.#text }).catch((error) => {
        if (error.name !== "AbortError") this.#say("That could not be sent. Use Copy instead.");
      });
  }

  /** Shows the page state's `copy`, or closes if that is null. */
  show(copy) {
    if ((copy?.id ?? null) === this.#id) return;
    this.#id = copy?.id ?? null;
    if (!copy) return this.#hide();
    this.#isShown = true;
    element("copy-title").textContent = copy.title;
    const tabs = copy.offers.map((offer) => {
      const tab = Object.assign(document.createElement("button"), { textContent: offer.title });
      tab.onclick = () => this.#choose(tab, offer);
      return tab;
    });
    element("copy-tabs").replaceChildren(...tabs);
    element("copy-tabs").hidden = tabs.length < 2;
    if (!this.#dialog.open) this.#dialog.showModal();
    this.#choose(tabs[0], copy.offers[0]);
  }

  #hide() {
    if (!this.#isShown) return;
    this.#isShown = false;
    this.#dialog.close();
    this.#terminal.focus();
  }

  #choose(chosen, offer) {
    for (const tab of element("copy-tabs").children) tab.ariaPressed = tab === chosen;
    element("copy-about").textContent = offer.about;
    element("copy-text").textContent = this.#text = offer.text;
    this.#say("");
    if (!hasTouchScreen()) this.#select(); // ready for Ctrl+C
  }

  #select() {
    getSelection().selectAllChildren(element("copy-text"));
  }

  #say(words) {
    element("copy-result").textContent = words;
  }
}
