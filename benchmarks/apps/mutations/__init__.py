"""Breaks the apps mechanically, so that nobody chooses the bugs."""
