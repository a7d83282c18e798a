"""A page as plain values. Nothing here touches a browser or a file."""
