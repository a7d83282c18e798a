"""Live evaluation: each agent test once for every model and repeat."""
