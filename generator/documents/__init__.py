"""What a page says: themes, templates, and the blocks that they make."""
