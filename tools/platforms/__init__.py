"""Sets up the other browsers and Windows on a Debian machine, and runs tests on them."""
