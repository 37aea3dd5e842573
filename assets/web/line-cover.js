// Covers a served page while its taps would go nowhere, and says why; and tells of a tap that was dropped.
// It imports nothing, because the server also writes it into closed.html.

const WORDS = {
  en: {
    away: ["No connection to the computer that keeps the score.", "Nothing that you saw entered is lost. Trying again…"],
    stopped: ["The host has stopped sharing the game.", "If it is shared again, it will appear here."],
    ended: ["This link no longer works.", "Ask the host for the new code, and scan it."],
    full: ["The table is full.", "This phone will join when another one leaves."],
    dropped: "A tap arrived too late and did not count. Check the screen, and tap again.",
  },
  el: {
    away: ["Χάθηκε η σύνδεση με τον υπολογιστή που κρατά το σκορ.", "Ό,τι είδατε να γράφεται δεν χάθηκε. Νέα προσπάθεια…"],
    stopped: ["Ο υπολογιστής που κρατά το σκορ σταμάτησε να μοιράζεται την παρτίδα.", "Αν τη μοιραστεί ξανά, θα εμφανιστεί εδώ."],
    ended: ["Αυτός ο σύνδεσμος δεν ισχύει πια.", "Ζητήστε τον καινούργιο κωδικό και σαρώστε τον."],
    full: ["Το τραπέζι είναι γεμάτο.", "Αυτό το κινητό θα μπει μόλις φύγει κάποιο άλλο."],
    dropped: "Ένα πάτημα έφτασε πολύ αργά και δεν μέτρησε. Δείτε την οθόνη και πατήστε ξανά.",
  },
  it: {
    away: ["Manca la connessione con il computer che tiene i punti.", "Quello che hai visto inserito non va perso. Riprovo…"],
    stopped: ["Il computer che tiene i punti ha smesso di condividere la partita.", "Se la condivide di nuovo, comparirà qui."],
    ended: ["Questo link non vale più.", "Chiedi il nuovo codice e inquadralo."],
    full: ["Il tavolo è al completo.", "Questo telefono entrerà quando ne esce un altro."],
    dropped: "Un tocco è arrivato troppo tardi e non è stato contato. Controlla lo schermo e tocca di nuovo.",
  },
};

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
