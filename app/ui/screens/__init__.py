"""One module a screen. They draw the state and send taps to it; none computes a score."""
