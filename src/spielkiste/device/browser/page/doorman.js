// Starts the app, or says why this browser cannot. It is written so that a very old browser can still read it.
// biome-ignore-all lint/complexity/useArrowFunction: see above
// biome-ignore-all lint/complexity/useOptionalChain: see above

(function () {
  var translations = JSON.parse(document.getElementById("translations").textContent);
  var wanted = (navigator.language || "en").slice(0, 2);
  var language = translations[wanted] ? wanted : "en";
  var script = document.createElement("script");

  function refuse(reason) {
    document.getElementById("card-words").textContent = translations[language][reason];
    document.getElementById("card").removeAttribute("hidden");
  }

  function isNewEnough() {
    var canRunPython = window.WebAssembly && WebAssembly.Tag && window.DecompressionStream && "".toWellFormed;
    return canRunPython && window.OffscreenCanvas && CanvasRenderingContext2D.prototype.roundRect;
  }

  document.documentElement.lang = language;
  if (!isNewEnough()) {
    refuse("tooOld");
  } else if (location.protocol === "file:") {
    refuse("needsServer");
  } else {
    script.type = "module";
    script.src = document.currentScript.getAttribute("data-main");
    script.onerror = function () {
      refuse("notLoaded");
    };
    document.body.appendChild(script);
  }
})();
