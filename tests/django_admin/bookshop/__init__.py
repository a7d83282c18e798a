"""The least Django project that shows the admin's search, autocomplete and date widgets."""
