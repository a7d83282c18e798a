"""Plays the scenarios in fixtures/conformance through the real loop."""
