"""How well a recorded control is found again on a real page that has changed."""
