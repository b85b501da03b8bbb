"""Monte Carlo search: sampling the hidden cards and playing each choice out with the network."""
