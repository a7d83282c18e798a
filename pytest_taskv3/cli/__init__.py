"""The `taskv3` command."""
