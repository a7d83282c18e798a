"""Reads the cassettes of release 0.2, whose pages were written as edits, tables and parts."""
