"""A container's volume that the site cannot use."""

import errno
import os
import tempfile

import pytest
from django.core.exceptions import ImproperlyConfigured

from hearts_site.config import environment


@pytest.fixture(autouse=True)
def in_a_container(monkeypatch, tmp_path):
    monkeypatch.setenv("HEARTS_CONTAINER", "1")
    monkeypatch.setenv("HEARTS_DATA_DIR", str(tmp_path))


# The refusals are simulated, since nothing is refused to root.
@pytest.mark.parametrize(("code", "cure"), [(errno.EACCES, "chown"), (errno.EROFS, "`:ro`")])
def test_an_unwritable_volume_gets_its_cure(monkeypatch, code, cure):
    def refuse(**_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(tempfile, "TemporaryFile", refuse)
    with pytest.raises(ImproperlyConfigured, match=f"{os.strerror(code)}.*{cure}"):
        environment.data_dir("HEARTS_DATA_DIR")


def test_so_does_a_database_that_another_user_copied_in(monkeypatch, tmp_path):
    (tmp_path / "hearts.sqlite3").touch()
    monkeypatch.setattr(os, "access", lambda path, mode: False)
    with pytest.raises(ImproperlyConfigured, match=f"sqlite3.*-R {os.getuid()}:.* {tmp_path}`"):
        environment.data_dir("HEARTS_DATA_DIR")
