"""Pages to PDF: drawing, colour, finishing, tagging, preflight and proof. Nothing here knows a game."""
