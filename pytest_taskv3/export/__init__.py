"""A cassette as a plain pytest-playwright test."""
