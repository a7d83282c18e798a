"""A billing portal: a login with lockout and second factors, invoices and downloads."""
