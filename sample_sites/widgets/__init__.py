"""A gallery of the controls that are hard to automate, one page each."""
