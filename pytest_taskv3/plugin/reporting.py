"""Gathers each run into the terminal summary and the report files."""
