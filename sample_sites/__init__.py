"""Small real sites to try the plugin on, each with an example suite."""
