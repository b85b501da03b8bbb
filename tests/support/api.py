"""Calls to the HTTP API through Django's test client."""

from django.conf import settings
from django.test import Client


class Api:
    def __init__(self, token=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        self.client = Client(headers=headers, enforce_csrf_checks=True)

    def url(self, route):
        return f"{settings.HEARTS_PREFIX}/api/v1/{route}"

    def get(self, route, **query):
        return self.client.get(self.url(route), query)

    def post(self, route, body=None):
        return self.client.post(self.url(route), body, content_type="application/json")


def refusal(response):
    """The status and code of an error, which must have the API's one form."""
    body = response.json()
    assert set(body) == {"error", "message"}, body
    assert body["message"]
    return response.status_code, body["error"]
