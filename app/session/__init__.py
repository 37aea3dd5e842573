"""One window or phone: its routes, its notices, and the dispatch that every tap goes through."""
