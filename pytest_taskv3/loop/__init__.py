"""The agent loop. It does no I/O and has no clock of its own: see `ports`."""
