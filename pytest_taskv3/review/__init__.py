"""What a run found to have changed, and accepting it with no browser."""
