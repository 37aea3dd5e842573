"""All that the app says, in each of its languages, for the screens and the command line alike."""
