"""Presenters: each variant's labels, templates and sentences, for pages to display."""

from . import black_lady, chip_pool
from .base import PRESENTERS, Presenter, presenter_for, register

__all__ = ["PRESENTERS", "Presenter", "black_lady", "chip_pool", "presenter_for", "register"]
