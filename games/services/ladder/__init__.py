"""The ladder, on which bot accounts are measured against the computer levels and each other."""
