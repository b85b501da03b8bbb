"""The routes by which a bot plays."""

from ninja import Router

router = Router(tags=["Play"])
