"""Cassettes: their format, matching, volatile values and healing."""
