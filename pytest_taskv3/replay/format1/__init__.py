"""Replays, heals and resumes format 1 cassettes, exactly as release 0.1 did."""
