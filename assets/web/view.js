// Starts Flet's Flutter client in the page. Every address comes from `location`, so that the same
// files work in any folder.

import { mirrorHistory } from "./history.js";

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

// Where site data is blocked, reading sessionStorage throws, and Flet would never connect.
function provideSessionStorage() {
  try {
    sessionStorage.getItem("");
  } catch {
    const items = new Map();
    const value = { getItem: (key) => items.get(key) ?? null, setItem: (key, item) => items.set(key, item) };
    Object.defineProperty(self, "sessionStorage", { value });
  }
}

// Flet's picker cannot ask for the phone's camera, and Android's own picker offers none. So the app asks
// for files of a kind that does not exist, and gets this.
function letPickerTakePhotos() {
  const { click } = HTMLElement.prototype;
  HTMLInputElement.prototype.click = function () {
    if (this.accept.includes(".from-camera")) {
      this.accept = "image/*";
      this.setAttribute("capture", "environment");
    }
    click.call(this);
  };
}

// Flet's file input is in no document, and Safari may collect such a one while its picker is open.
function keepPickersInDocument() {
  const { click } = HTMLInputElement.prototype;
  let last = null;
  HTMLInputElement.prototype.click = function () {
    if (this.type === "file" && !this.isConnected) {
      last?.remove();
      last = document.body.appendChild(this);
    }
    click.call(this);
  };
}

// Flutter does not start if one of the browser's languages is no language tag, such as "C" or "el_GR.UTF-8".
function tidyLanguages() {
  const tidy = (tag) => {
    try {
      return [new Intl.Locale(tag.split(/[.@]/)[0].replaceAll("_", "-")).toString()];
    } catch {
      return [];
    }
  };
  const tags = navigator.languages.flatMap(tidy);
  if (tags.length && tags.join() === navigator.languages.join()) return;
  const value = tags.length ? tags : ["en"];
  Object.defineProperty(navigator, "languages", { value, configurable: true });
  Object.defineProperty(navigator, "language", { value: value[0], configurable: true });
}

async function loadCanvasKit() {
  const place = `${folder.href}canvaskit/${canvasKitVariant === "chromium" ? "chromium/" : ""}`;
  const module = await import(`${place}canvaskit.js`);
  return module.default({ locateFile: (name) => place + name });
}

// In place of Flutter's own loader, which waits for ever when a file fails to arrive.
function loadFlutter() {
  return new Promise((resolve, reject) => {
    self._flutter = { loader: { didCreateEngineInitializer: resolve } };
    const script = Object.assign(document.createElement("script"), { src: "main.dart.js" });
    script.onerror = () => reject(new Error("main.dart.js did not load"));
    document.head.append(script);
  });
}

// Resolves at Flutter's first frame. With `pyodide`, the client talks to `jsConnect` and `jsSend`.
export async function startView({ pyodide }) {
  const hostElement = document.getElementById("app");
  stayAboveKeyboard(hostElement);
  provideSessionStorage();
  letPickerTakePhotos();
  keepPickersInDocument();
  tidyLanguages();
  mirrorHistory();
  // Flutter stops drawing in a page that Safari has brought back from its back/forward cache.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  const drawn = new Promise((resolve) => addEventListener("flutter-first-frame", resolve, { once: true }));

  self.flet = { pyodide, routeUrlStrategy: "hash", webSocketEndpoint: `${folder.pathname}ws` };
  const [canvasKit, flutter] = await Promise.all([loadCanvasKit(), loadFlutter()]);
  self.flutterCanvasKit = canvasKit;
  const engine = await flutter.initializeEngine({
    hostElement,
    canvasKitVariant,
    assetBase: folder.pathname,
    // Left unset, a letter that our fonts lack would be looked up at Google.
    fontFallbackBaseUrl: `${folder.href}assets/fonts/`,
  });
  await engine.runApp();
  await drawn;
}
