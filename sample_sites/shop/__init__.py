"""A pottery shop: search, cart, checkout and order lookup, with switches that break it."""
