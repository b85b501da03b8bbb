"""Renders a table as HTML regions for one viewer. It does no I/O."""
