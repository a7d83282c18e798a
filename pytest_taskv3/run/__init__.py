"""Puts a model, a page, tools and guards together. It does not need pytest."""
