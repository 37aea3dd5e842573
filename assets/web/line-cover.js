// Covers a served page while its taps would go nowhere, and says why; and tells of a tap that was dropped.
// It imports nothing, because the server also writes it into closed.html.

const WORDS = {/* page_words.py */};

// As app/platform/browser_settings.py stores it. Flutter adds the prefix, and encodes the text once more.
function chosenLanguage() {
  try {
    return JSON.parse(JSON.parse(localStorage.getItem("flutter.biriba.settings"))).language;
  } catch {
    return null;
  }
}

function language() {
  const wanted = [chosenLanguage(), ...navigator.languages].map((tag) => String(tag).toLowerCase().split("-")[0]);
  return wanted.find((code) => Object.keys(WORDS).includes(code)) ?? "en";
}

const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

export function uncover() {
  document.getElementById("line-cover")?.remove();
  for (const part of document.body.children) part.inert = false;
}

export function cover(reason) {
  uncover();
  for (const part of document.body.children) part.inert = true;
  const box = element("div", { id: "line-cover", lang: language() });
  const [what, next] = WORDS[box.lang][reason];
  box.setAttribute("role", "alert");
  box.dataset.reason = reason;
  box.append(element("h1", { textContent: what }), element("p", { textContent: next }));
  document.body.append(box);
}

const READING_MS = 4000;

// It stays until the first touch after there has been time to read it.
export function sayDropped() {
  document.getElementById("line-dropped")?.remove();
  const note = element("p", { id: "line-dropped", lang: language() });
  note.textContent = WORDS[note.lang].dropped;
  note.setAttribute("role", "alert");
  document.body.append(note);
  setTimeout(() => {
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => note.remove(), { once: true, capture: true });
  }, READING_MS);
}
