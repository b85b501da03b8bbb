"""Training the networks from nothing. Needs PyTorch, which nothing outside this package uses."""
