"""Serves HTTPS on the loopback address, to learn whose certificates Diglot trusts."""

import ssl
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from roots import Account


class TitledPage(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(b"<title>Reached</title>")

    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def secure_server(with_openssl: Account) -> Iterator[tuple[str, Path]]:
    """Gives the address, and a new certificate that nobody trusts yet."""
    with_openssl.run("openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=localhost",
                     "-addext", "subjectAltName=DNS:localhost", "-keyout", "server.key", "-out", "server.crt")
    certificate = with_openssl.home / "server.crt"
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, with_openssl.home / "server.key")
    with ThreadingHTTPServer(("127.0.0.1", 0), TitledPage) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"https://localhost:{server.server_port}/", certificate
        finally:
            server.shutdown()
