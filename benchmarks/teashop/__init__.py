"""A month of ordinary changes to a small shop, and what keeping its tests costs."""
