"""Tasks that a model plays blind, with nothing but the skill."""
