"""Perception and the browser tools: the only package that imports Playwright."""
