"""Reading the host's settings. Nothing here needs Django to be set up."""
