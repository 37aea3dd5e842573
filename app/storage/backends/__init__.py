"""The places that keep files: a folder on disk, a browser's private file system, and memory."""
