from tests.support.text import download, pieces_of, text_of  # noqa: F401
