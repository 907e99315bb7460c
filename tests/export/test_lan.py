import socket
import ssl
import threading
from http.client import HTTPSConnection
from types import SimpleNamespace

import pytest
import segno

from minicade.export import lan


@pytest.fixture(autouse=True)
def _own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("MINICADE_CACHE", str(tmp_path))


@pytest.fixture
def server():
    pages = SimpleNamespace(page=lambda path: "<p>hello</p>")
    with lan.open_lan_server(pages, ["127.0.0.1"], 0, "127.0.0.1") as server:
        threading.Thread(target=server.serve_forever).start()
        yield server


def fetch(server, context):
    connection = HTTPSConnection("127.0.0.1", server.server_port, context=context, timeout=20)
    connection.request("GET", "/")
    return connection.getresponse().read()


def test_a_phone_that_distrusts_or_stalls_does_not_disturb_one_that_trusts(server, capfd):
    with socket.create_connection(("127.0.0.1", server.server_port)):
        with pytest.raises(ssl.SSLCertVerificationError):
            fetch(server, ssl.create_default_context())
        trusting = ssl.create_default_context(cafile=lan.certificate_for(["127.0.0.1"]))
        assert fetch(server, trusting) == b"<p>hello</p>"
    assert server.url.startswith("https://localhost:")
    assert "Traceback" not in capfd.readouterr().err


def test_the_certificate_is_private_and_kept_until_the_address_changes_or_it_is_damaged():
    file = lan.certificate_for(["192.168.1.5"])
    first = file.read_bytes()
    assert file.stat().st_mode & 0o077 == 0
    assert lan.certificate_for(["192.168.1.5"]).read_bytes() == first
    assert lan.certificate_for(["192.168.1.6"]).read_bytes() != first
    file.write_bytes(first[:900])
    assert b"END PRIVATE KEY" in lan.certificate_for(["192.168.1.5"]).read_bytes()


def test_the_wifi_address_comes_before_virtual_ones(monkeypatch):
    def adapter(name, *ips):
        return SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip) for ip in ips])

    adapters = [adapter("lo", "127.0.0.1"), adapter("docker0", "172.17.0.1")]
    adapters.append(adapter("wlan0", ("fe80::1", 0, 2), "192.168.1.5"))
    monkeypatch.setattr(lan.ifaddr, "get_adapters", lambda: adapters)
    assert lan.lan_addresses() == ["192.168.1.5", "172.17.0.1"]


def test_the_qr_code_is_dark_on_light_module_for_module():
    url = "https://192.168.1.5:8642/"
    lines = [line[len("\x1b[97;40m") : -len("\x1b[0m")] for line in lan.qr_code(url).splitlines()]
    dark = [[cell not in lit for cell in line] for line in lines for lit in ("█▀", "█▄")]
    wanted = [list(map(bool, row)) for row in segno.make_qr(url).matrix_iter(border=2)]
    assert dark[: len(wanted)] == wanted
