"""Values that differ from run to run without meaning anything."""
