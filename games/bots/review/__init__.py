"""Analysis of the decisions in a finished round."""
