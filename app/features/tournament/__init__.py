"""A club's tournament. Nothing here is imported until its line on the home screen is tapped."""
