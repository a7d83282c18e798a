"""Flows on third-party apps, and what is measured with them. See docs/benchmarks.md."""
