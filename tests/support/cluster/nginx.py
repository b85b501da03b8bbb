"""nginx, with the very file that docs/hosting.md gives a host. Only its addresses are changed."""

import re
from collections.abc import Sequence
from pathlib import Path

from .part import HOST, Part, find_program

SITE_FILE = Path(__file__).with_name("hearts.conf")

# What a distribution's nginx.conf would provide, with every path inside the cluster's folder.
MAIN_FILE = """\
daemon off;
pid nginx.pid;
worker_rlimit_nofile 16384;
events { worker_connections 16384; }
http {
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    scgi_temp_path scgi;
    uwsgi_temp_path uwsgi;
    access_log off;
    include hearts.conf;
}
"""


class Nginx(Part):
    """It speaks HTTPS if it is given a PEM file that holds a certificate and its key."""

    def __init__(
        self, folder: Path, port: int, upstreams: Sequence[int], certificate: Path | None = None
    ) -> None:
        super().__init__("nginx", folder, port)
        self._upstreams, self._certificate = upstreams, certificate
        self._program = find_program("nginx", "nginx", [Path("/usr/sbin")])

    @property
    def url(self) -> str:
        return f"{'https' if self._certificate else 'http'}://{HOST}:{self.port}"

    def command(self) -> list[str]:
        self.folder.mkdir(exist_ok=True)
        self.folder.chmod(0o755)  # Under root, its workers run as another user.
        (self.folder / "nginx.conf").write_text(MAIN_FILE)
        (self.folder / "hearts.conf").write_text(self.site_file())
        return [str(self._program), "-p", f"{self.folder}/", "-c", "nginx.conf", "-e", "stderr"]

    def site_file(self) -> str:
        pem = self._certificate
        lines = {
            "server 127": [f"server {HOST}:{port} max_fails=0" for port in self._upstreams],
            "listen": [f"listen {HOST}:{self.port}{' ssl http2' if pem else ''}"],
            "ssl_certificate": [f'ssl_certificate{x} "{pem}"' for x in ("", "_key") if pem],
        }
        text = SITE_FILE.read_text()
        for start, directives in lines.items():
            found = re.search(rf"(    {start}.*\n)+", text)
            assert found
            text = text.replace(found[0], "".join(f"    {each};\n" for each in directives))
        return text
