"""The network behind Hard and Expert, and the search over it. Needs only numpy."""
