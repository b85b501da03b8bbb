import socket

import pytest

from tests.support.client import Visitor
from tests.support.cluster.nginx import Nginx

pytestmark = pytest.mark.cluster


def test_nginx_logs_no_room_code_when_the_server_is_down(tmp_path):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        nginx = Nginx(tmp_path, 0, [not_listening.getsockname()[1]])
        nginx.start()
        try:
            ann = Visitor(nginx)
            ann.get("/join/KXQ7PW/")
        finally:
            nginx.stop()
    assert ann.status == 502
    assert "KXQ7PW" not in nginx.log
