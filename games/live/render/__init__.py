"""Renders the parts (regions) of a game's page as HTML for one viewer. It does no I/O."""
