"""A file for each format that we write."""
