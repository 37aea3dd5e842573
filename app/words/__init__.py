"""All that the app says, in Greek and English, for the screens and the command line alike."""
