"""What release 0.1 wrote. It has no checkpoints, so it can only be upgraded, and not replayed."""
