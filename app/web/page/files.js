// Downloads and uploads, for export and import. app/web/exchange.py is the other end.
"use strict";

const UPLOAD_BYTES = 60000; // in one message, which a host limits

function download(name, base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000); // the browser may first ask where to save
}

/** Asks for a file. A browser opens its chooser only for a press of the page's own button. */
class UploadDialog {
  #dialog = element("upload");
  #chooser = element("upload-file");
  #terminal;
  #connection;

  constructor(terminal, connection) {
    [this.#terminal, this.#connection] = [terminal, connection];
    element("upload-button").onclick = () => this.#chooser.click();
    element("cancel-button").onclick = this.#dialog.oncancel = () => {
      connection.send("file", { offset: 0, text: null });
      this.answer(null);
    };
    this.#chooser.onchange = () => this.#chooser.files.length && this.#sendPiece(0);
  }

  /** The app asks for a file with 0, for more of it with an offset, and for no more with null. */
  answer(offset) {
    if (offset === 0) {
      this.#chooser.value = "";
      this.#say("Choose the file that you exported.");
      if (!this.#dialog.open) this.#dialog.showModal();
    } else if (this.#dialog.open && offset) {
      this.#sendPiece(offset);
    } else if (this.#dialog.open) {
      this.#dialog.close();
      this.#terminal.focus();
    }
  }

  #sendPiece(offset) {
    const [file, reader] = [this.#chooser.files[0], new FileReader()];
    this.#say(`Reading ${file.name}: ${Math.round((100 * offset) / (file.size || 1))}%`);
    reader.onload = () => {
      this.#connection.send("file", { offset, text: reader.result.split("base64,")[1] ?? "" });
    };
    reader.onerror = () => {
      this.#chooser.value = "";
      this.#say(`${file.name} could not be read. Choose it again, or another file.`);
    };
    reader.readAsDataURL(file.slice(offset, offset + UPLOAD_BYTES));
  }

  #say(words) {
    element("upload-words").textContent = words;
  }
}
