"""The Biriba app. Its modules are internal: the public surface is `scoring` and the `biriba` command."""
