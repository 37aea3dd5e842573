"""It only draws: the round's commands are those of `round` and `photo`."""

from app.session.feature import Feature


class CountingFeature(Feature):
    pass
