"""Browser-agent regression tests: record a run once, replay it in a real browser."""
