"""A running server's database, whichever kind it is, behind the server's back."""

import json
import secrets
import sqlite3
from contextlib import closing
from urllib.parse import urlsplit

import psycopg


class Database:
    """Placeholders are written `?`, and JSON columns come back as text."""

    def __init__(self, url, path):
        self._url, self._path = url, path

    def query(self, sql, *parameters):
        return self.together([(sql, parameters)])

    def together(self, statements):
        """Run (sql, parameters) pairs in one transaction, and give the last one's rows."""
        connection = psycopg.connect(self._url) if self._url else sqlite3.connect(self._path, 90)
        with closing(connection):
            for sql, parameters in statements:
                cursor = connection.execute(
                    sql.replace("?", "%s") if self._url else sql, parameters
                )
            rows = cursor.fetchall() if cursor.description else []
            connection.commit()
        return [
            tuple(json.dumps(value) if isinstance(value, dict | list) else value for value in row)
            for row in rows
        ]


def copy_of(url):
    """A new PostgreSQL database like this one, and its URL."""
    parts, name = urlsplit(url), f"server_{secrets.token_hex(6)}"
    with psycopg.connect(parts._replace(path="/postgres").geturl(), autocommit=True) as connection:
        connection.execute(f'CREATE DATABASE {name} TEMPLATE "{parts.path[1:]}"')
    return parts._replace(path=f"/{name}").geturl()
