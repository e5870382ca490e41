"""A static host for a built site: under a sub-path, with its 404 page, and compressing nothing."""

from contextlib import contextmanager, suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

PATH = "/games/president/"


class Handler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        self.directory = self.server.site
        return super().translate_path(path.removeprefix(PATH)) if path.startswith(PATH) else ""

    def send_error(self, code, *_):
        self.send_response(code)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write((self.server.site / "404.html").read_bytes())

    def copyfile(self, source, output):
        content = source.read()
        self.server.sent.append((self.path.removeprefix(PATH), len(content)))
        with suppress(ConnectionError):  # the tab was closed
            output.write(content)

    def log_message(self, *_):
        pass


@contextmanager
def serving(site):
    """The server has the site's `url`, and lists what it has `sent` with the sizes. Its `site` can be swapped."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.site, server.sent, server.url = site, [], f"http://127.0.0.1:{server.server_port}{PATH}"
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
