// What the page says while Python, and so the app's own catalogue, is not there.

export const WORDS = {
  en: {
    name: "Biriba",
    starting: "Starting…",
    downloading: "Downloading, so that it works without a connection…",
    elsewhere: "Biriba is open in another tab or window.",
    takeOver: "Use it here",
    failed: "Biriba could not start. Your saved games have not been touched.",
    retry: "Try again",
    disconnected: "No connection to the computer that keeps the score. Trying again…",
    linkEnded: "This link no longer works. Ask for the new one.",
  },
  el: {
    name: "Μπιρίμπα",
    starting: "Ξεκινάει…",
    downloading: "Γίνεται λήψη, για να δουλεύει και χωρίς σύνδεση…",
    elsewhere: "Η Μπιρίμπα είναι ανοιχτή σε άλλη καρτέλα ή παράθυρο.",
    takeOver: "Συνέχεια εδώ",
    failed: "Η Μπιρίμπα δεν μπόρεσε να ξεκινήσει. Οι αποθηκευμένες παρτίδες σας δεν πειράχτηκαν.",
    retry: "Δοκιμάστε ξανά",
    disconnected: "Χάθηκε η σύνδεση με τον υπολογιστή που κρατά το σκορ. Νέα προσπάθεια…",
    linkEnded: "Αυτός ο σύνδεσμος δεν ισχύει πια. Ζητήστε τον καινούργιο.",
  },
  it: {
    name: "Biriba",
    starting: "Avvio…",
    downloading: "Scarico l'app, perché funzioni anche senza connessione…",
    elsewhere: "Biriba è aperta in un'altra scheda o finestra.",
    takeOver: "Usala qui",
    failed: "Biriba non è riuscita a partire. Le partite salvate non sono state toccate.",
    retry: "Riprova",
    disconnected: "Manca la connessione con il computer che tiene i punti. Riprovo…",
    linkEnded: "Questo link non vale più. Chiedi quello nuovo.",
  },
};
