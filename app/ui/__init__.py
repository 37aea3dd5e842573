"""The screens, in Flet's declarative style: theme, then components, then screens."""
