"""What `taskv3 init` finds in a project, and what it writes there."""
