"""Who answers: a server through the openai SDK, a script, a function or the console."""
