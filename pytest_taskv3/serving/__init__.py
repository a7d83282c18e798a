"""Loopback servers for the sites under test."""
