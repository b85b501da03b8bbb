import pytest
from django.contrib.staticfiles.storage import staticfiles_storage

from hearts_site.backends.staticfiles import collect_if_stale


@pytest.fixture
def source(settings, tmp_path):
    folder = tmp_path / "source" / "js"
    folder.mkdir(parents=True)
    (folder / "table.js").write_text('import { deal } from "./cards.js";\n')
    (folder / "cards.js").write_text("export const deal = 13;\n")
    settings.STATIC_ROOT = tmp_path / "static"
    settings.STATICFILES_DIRS = [folder.parent]
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    settings.STORAGES = {
        "staticfiles": {"BACKEND": "hearts_site.backends.staticfiles.HashedStorage"}
    }
    return folder


def test_a_changed_module_renames_those_that_import_it(source):
    collect_if_stale()
    before = staticfiles_storage.stored_name("js/table.js")
    (source / "cards.js").write_text("export const deal = 12;\n")
    collect_if_stale()

    after = staticfiles_storage.stored_name("js/table.js")
    assert after != before
    with staticfiles_storage.open(after) as module:
        assert (
            staticfiles_storage.stored_name("js/cards.js").replace("js/", "./")
            in module.read().decode()
        )
    assert staticfiles_storage.exists(before), "an open tab may still ask for it"
