// Says why Tercet cannot start. It is written for old browsers too, and is put in the page itself.
addEventListener("DOMContentLoaded", function () {
  var needs = {
    WebAssembly: window.WebAssembly,
    "Web Workers": window.Worker,
    DecompressionStream: window.DecompressionStream,
  };
  for (var name in needs) {
    if (!needs[name]) {
      cannotStart(
        "Tercet needs " + name + ", which this browser lacks or has switched off. " +
          "Update it, or open this page in another browser."
      );
    }
  }
});

addEventListener("error", function (event) {
  if (event.target.src) cannotStart("Part of Tercet could not be loaded. Check your connection.");
}, true);

function cannotStart(words) {
  document.getElementById("notice-words").textContent = words;
  document.getElementById("progress").hidden = true;
  document.getElementById("again").hidden = false;
  document.getElementById("again").onclick = function () { location.reload(); };
  window.hasFailedToStart = true;
}
