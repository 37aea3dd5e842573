"""The screens behind Penalties and changes."""
