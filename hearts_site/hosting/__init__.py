"""The deployment files and instructions that `hearts hosting` generates."""
