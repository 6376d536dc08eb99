"""The pack model, and how it is read: every value keeps its file and line."""

DEFAULT_PACK = "saloon-fights"
