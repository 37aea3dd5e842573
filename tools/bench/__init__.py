"""The benchmark: the built site and the shared table, driven in Chromium. See docs/performance.md."""
