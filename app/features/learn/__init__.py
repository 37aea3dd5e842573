"""How to play, and Try a meld: both by the rules of this table."""
