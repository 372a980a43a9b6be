// Starts the page, and shows what the app tells it. app/web/page_state.py describes the state.
"use strict";

function showNotice(words, canTryAgain) {
  element("notice").hidden = !words;
  element("notice-words").textContent = words;
  element("again").hidden = !canTryAgain;
}

/** Returns a function that rings. A browser allows sound only once the page has been used. */
function makeBell() {
  let audio;
  for (const type of ["pointerup", "keydown"]) {
    addEventListener(type, () => (audio ??= new AudioContext()).resume(), true);
  }
  return () => {
    if (!audio) return;
    navigator.vibrate?.(150);
    const tone = new OscillatorNode(audio, { frequency: 880 });
    const volume = new GainNode(audio, { gain: 0.2 });
    volume.gain.setTargetAtTime(0, audio.currentTime, 0.1);
    tone.connect(volume).connect(audio.destination);
    tone.start();
    tone.stop(audio.currentTime + 0.6);
  };
}

addEventListener("load", async () => {
  await document.fonts.load('16px "Roboto Mono"').catch(() => {});
  const terminal = openTerminal();
  const ring = makeBell();
  const showState = (state) => {
    document.title = state.title;
    for (const [name, colour] of Object.entries(state.colours)) {
      document.documentElement.style.setProperty(`--${name}`, colour);
    }
    [fingers.drags, fingers.swipes] = [state.drags, state.swipes];
    backButton.follow(state.depth);
    copyDialog.show(state.copy);
    textField.show(state.field);
  };
  const connection = new Connection(terminal, {
    onMessage(kind, ...values) {
      if (kind === "state") showState(values[0]);
      if (kind === "bell") ring();
      if (kind === "download") download(...values);
      if (kind === "upload") uploadDialog.answer(values[0]);
    },
    onConnected: () => showNotice(""),
    onProblem(words, isFinal) {
      document.title = "Tercet";
      copyDialog.show(null);
      uploadDialog.answer(null);
      textField.show(null);
      showNotice(words, isFinal);
    },
  });
  const fingers = new Fingers(terminal, connection);
  const backButton = new BackButton(connection);
  const copyDialog = new CopyDialog(terminal, connection);
  const uploadDialog = new UploadDialog(terminal, connection);
  const textField = new TextField(terminal, connection);
  handleTyping(terminal, connection);
  addTouchKeys(terminal, connection);
  element("again").onclick = () => location.reload();
  terminal.focus();
});
