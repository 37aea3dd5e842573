// Starts Flet's Flutter client in the page. Every address comes from `location`, so that the same
// files work in any folder.

import "./flutter.js";

const folder = new URL(".", location.href);

// Chromium has its own text breaking and image decoding, and so gets by with a smaller renderer.
export const canvasKitVariant =
  navigator.vendor === "Google Inc." && "ImageDecoder" in self && Intl.v8BreakIterator && Intl.Segmenter
    ? "chromium"
    : "full";

// Safari lays its keyboard over the page instead of shrinking it.
function stayAboveKeyboard(host) {
  visualViewport.addEventListener("resize", () => {
    const covered = document.documentElement.clientHeight - visualViewport.height * visualViewport.scale;
    host.style.setProperty("--keyboard", `${Math.max(0, Math.round(covered))}px`);
  });
}

// Resolves at Flutter's first frame. With `pyodide`, the client talks to `jsConnect` and `jsSend`.
export function startView({ pyodide }) {
  const hostElement = document.getElementById("app");
  stayAboveKeyboard(hostElement);
  // Flutter stops drawing in a page that Safari has brought back from its back/forward cache.
  addEventListener("pageshow", (event) => event.persisted && location.reload());

  self.flet = { pyodide, routeUrlStrategy: "hash", webSocketEndpoint: `${folder.pathname}ws` };
  _flutter.buildConfig = { builds: [{ compileTarget: "dart2js", renderer: "canvaskit" }] };
  const config = {
    hostElement,
    canvasKitVariant,
    assetBase: folder.pathname,
    entrypointBaseUrl: folder.href,
    canvasKitBaseUrl: `${folder.href}canvaskit/`,
    // Left unset, a letter that our fonts lack would be looked up at Google.
    fontFallbackBaseUrl: `${folder.href}assets/fonts/`,
  };
  return new Promise((resolve, reject) => {
    addEventListener("flutter-first-frame", resolve, { once: true });
    // Flutter's loader does not notice when its script fails to arrive.
    const failed = ({ target }) => target.src?.endsWith("/main.dart.js") && reject(`${target.src} did not load`);
    document.head.addEventListener("error", failed, { capture: true });
    const onEntrypointLoaded = (loader) =>
      loader.initializeEngine(config).then((engine) => engine.runApp()).catch(reject);
    _flutter.loader.load({ config, onEntrypointLoaded }).catch(reject);
    self.flutterCanvasKitLoaded?.catch(reject);
  });
}
