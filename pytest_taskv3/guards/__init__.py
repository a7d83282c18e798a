"""The built-in guards and finish gates, in their order."""
