"""The server for phones and tablets. Import it only where it is used, since a browser lacks its libraries."""
