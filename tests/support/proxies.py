"""Real nginx, Caddy and Traefik on loopback, each in front of one server.

proxy = Caddy(tmp_path, https=True)
server = start_server(HEARTS_ORIGIN=proxy.url, HEARTS_PROXIES=1)
with proxy.before(server):
    proxy.visitor().get("/")
"""

import json
import ssl
import subprocess
from contextlib import contextmanager
from pathlib import Path
from urllib.request import HTTPCookieProcessor, HTTPSHandler, ProxyHandler, build_opener

from tests.support.client import Visitor
from tests.support.cluster.nginx import MAIN_FILE
from tests.support.cluster.part import HOST, Part, find_program
from tests.support.server import ROOT


class Proxy(Part):
    """A proxy that passes the Host header and WebSockets, and sets the X-Forwarded headers.

    It passes only the paths under `prefix`, and with `strip` removes that from them. It adds
    `headers` to each response. Without `websockets`, it drops the Upgrade header.
    """

    def __init__(
        self, folder, *, port=0, https=False, prefix="", strip=False, websockets=True, headers=None
    ):
        super().__init__(type(self).__name__.lower(), folder, port)
        self.https, self.prefix, self.strip = https, prefix, strip
        self.websockets, self.headers = websockets, headers or {}
        self.origin = f"{'https' if https else 'http'}://{HOST}:{self.port}"
        self.url = self.origin + prefix
        self.upstream = None
        self.folder.mkdir(parents=True, exist_ok=True)
        self.certificate, self.key = self.folder / "certificate.pem", self.folder / "key.pem"
        if https:
            self._make_certificate()

    @contextmanager
    def before(self, server):
        """Run it in front of this server."""
        self.upstream = f"{HOST}:{server.port}"
        self.start()
        try:
            yield self
        finally:
            self.kill()  # A graceful stop would wait for open sockets.

    def visitor(self):
        return ProxiedVisitor(self)

    def process_options(self):
        return {"env": {"HOME": str(self.folder)}}

    def _write(self, name, text):
        (self.folder / name).write_text(text)
        return str(self.folder / name)

    def _make_certificate(self):
        request = f"""req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2
            -subj /CN=localhost -addext subjectAltName=IP:{HOST},DNS:localhost"""
        files = ["-keyout", self.key, "-out", self.certificate]
        openssl = find_program("openssl", "openssl")
        subprocess.run([openssl, *request.split(), *files], check=True, capture_output=True)


class ProxiedVisitor(Visitor):
    """A visitor who trusts the proxy's certificate, and sends Origin as a browser does."""

    def __init__(self, proxy):
        super().__init__(proxy)
        self._trust = ssl.create_default_context(cafile=proxy.certificate) if proxy.https else None
        self._opener = build_opener(
            ProxyHandler({}), HTTPSHandler(context=self._trust), HTTPCookieProcessor(self.cookies)
        )
        self.headers = {"Origin": proxy.origin}

    def socket(self, path, **options):
        return super().socket(path, **{"origin": self.server.origin, "ssl": self._trust, **options})


class Nginx(Proxy):
    """Without `pass_host`, the server sees its own address as the Host: nginx's default."""

    def __init__(self, folder, *, pass_host=True, **options):
        super().__init__(folder, **options)
        self.pass_host = pass_host

    def command(self):
        lines = [
            f"proxy_pass http://{self.upstream}{'/' if self.strip else ''}",
            "proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for",
            "proxy_set_header X-Forwarded-Proto $scheme",
            *(f'add_header {name} "{value}" always' for name, value in self.headers.items()),
        ]
        if self.pass_host:
            lines.append("proxy_set_header Host $http_host")
        if self.websockets:
            lines += [
                "proxy_http_version 1.1",
                "proxy_set_header Upgrade $http_upgrade",
                "proxy_set_header Connection $http_connection",
            ]
        tls = f" ssl; ssl_certificate {self.certificate}; ssl_certificate_key {self.key}"
        listen = f"listen {HOST}:{self.port}{tls if self.https else ''};"
        location = f"location {self.prefix}/ {{ proxy_buffering off; {'; '.join(lines)}; }}"
        self._write("hearts.conf", f"server {{ {listen} {location} }}")
        self._write("nginx.conf", "master_process off;\n" + MAIN_FILE)
        program = find_program("nginx", "nginx", [Path("/usr/sbin")])
        return [str(program), "-p", f"{self.folder}/", "-c", "nginx.conf", "-e", "stderr"]


class Caddy(Proxy):
    def command(self):
        lines = [
            "{\nadmin off\nauto_https off\nocsp_stapling off\n}",
            f"{'https' if self.https else 'http'}://:{self.port} {{",
            f"bind {HOST}",
            f"tls {self.certificate} {self.key}" if self.https else "",
            f"{'handle_path' if self.strip else 'handle'} {self.prefix}/* {{",
            f"reverse_proxy {self.upstream} {{",
            "" if self.websockets else "header_up -Upgrade",
            *(f'header_down {name} "{value}"' for name, value in self.headers.items()),
            "}\n}\nhandle {\nrespond 404\n}\n}",
        ]
        file = self._write("Caddyfile", "\n".join(lines))
        return [str(find_program("caddy", "caddy")), "run", "--config", file]


class Traefik(Proxy):
    def command(self):
        middlewares = {}
        if self.strip:
            middlewares["strip"] = {"stripPrefix": {"prefixes": [self.prefix]}}
        if self.headers:
            middlewares["add"] = {"headers": {"customResponseHeaders": self.headers}}
        if not self.websockets:
            middlewares["drop"] = {"headers": {"customRequestHeaders": {"Upgrade": ""}}}
        router = {"rule": f"PathPrefix(`{self.prefix}/`)", "service": "hearts"}
        service = {"loadBalancer": {"servers": [{"url": f"http://{self.upstream}"}]}}
        routes = {"http": {"routers": {"hearts": router}, "services": {"hearts": service}}}
        if middlewares:
            router["middlewares"], routes["http"]["middlewares"] = list(middlewares), middlewares
        ping = routes["http"]["routers"]["ping"] = {"rule": "Path(`/ping`)", "priority": 100}
        ping["service"] = "ping@internal"
        if self.https:
            files = {"certFile": str(self.certificate), "keyFile": str(self.key)}
            router["tls"] = ping["tls"] = {}
            routes["tls"] = {"stores": {"default": {"defaultCertificate": files}}}
        return [
            str(find_program("traefik", "traefik", [ROOT / ".venv" / "conda" / "bin"])),
            "--global.checkNewVersion=false",
            "--global.sendAnonymousUsage=false",
            "--ping.manualRouting=true",
            f"--entryPoints.web.address={HOST}:{self.port}",
            f"--providers.file.filename={self._write('routes.yml', json.dumps(routes))}",
        ]

    def is_ready(self):
        # It listens before it has read its routes.
        trust = ssl.create_default_context(cafile=self.certificate) if self.https else None
        opener = build_opener(ProxyHandler({}), HTTPSHandler(context=trust))
        try:
            opener.open(f"{self.origin}/ping", timeout=1).close()
        except OSError:
            return False
        return True


PROXIES = (Nginx, Caddy, Traefik)
