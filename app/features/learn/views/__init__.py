"""This feature's screens. They draw its state, and turn taps into its commands."""
