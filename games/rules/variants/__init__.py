"""The scoring of each variant."""
