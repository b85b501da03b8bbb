"""The Django project: settings, routes, the server and the `hearts` command."""

__version__ = "0.2.0"
