"""Builds a link for players to share, together with its QR code."""

from typing import NamedTuple

import segno
from django.http import HttpRequest

from accounts.links import is_this_machine, link_to_share


class SharedLink(NamedTuple):
    address: str
    qr_code: str  # a data: URI
    this_machine_only: bool


def shared_link(request: HttpRequest, path: str) -> SharedLink:
    address = link_to_share(request, path)
    qr_code = segno.make_qr(address).svg_data_uri(border=3, light="#fff", omitsize=True)
    return SharedLink(address, qr_code, is_this_machine(address))
