"""A job application: a long wizard with awkward fields, and a posting that was removed."""
