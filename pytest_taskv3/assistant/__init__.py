"""A coding assistant as the model: pytest runs in the background, and each turn is a command."""
