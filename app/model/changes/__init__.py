"""How two phones agree: every change has an id and sets one part, and a merge keeps the changes of both."""
