"""The HTTP API. This module imports nothing, so django-ninja is loaded only on first use."""

ROOT = "/api/v1/"
