"""Serve to phones on the same network. Browsers give a position only over HTTPS."""

import contextlib
import io
import ssl
from datetime import UTC, datetime, timedelta
from ipaddress import IPv4Address
from pathlib import Path

import ifaddr
import segno
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from minicade.export.live_pages import LivePages
from minicade.export.server import Server, open_server
from minicade.support.cache import cache_folder
from minicade.support.outputs import write_atomically

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtual", "tun", "tailscale")
# Apple's systems refuse certificates that last much longer.
_LIFETIME = timedelta(days=365)


def lan_addresses() -> list[str]:
    """This computer's IPv4 addresses, the likeliest for a phone first, or else loopback."""
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = any(word in adapter.nice_name.lower() for word in _VIRTUAL)
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)):
            if not address.is_loopback and not address.is_link_local:
                at_home = str(address).startswith("192.168.")
                found.append((virtual, not at_home, not address.is_private, str(address)))
    return [entry[-1] for entry in sorted(found)] or ["127.0.0.1"]


def open_lan_server(
    pages: LivePages, addresses: list[str], port: int | None = None, host: str = "0.0.0.0"
) -> Server:
    """A listening HTTPS server, with a self-signed certificate for these addresses."""
    return open_server(pages, port, host, certificate_for(addresses))


def qr_code(url: str) -> str:
    """The address as a QR code for a terminal. Its colours are set, so any theme can show it."""
    drawing = io.StringIO()
    segno.make_qr(url).terminal(drawing, compact=True, border=2)
    return "\n".join(f"\x1b[97;40m{line}\x1b[0m" for line in drawing.getvalue().splitlines())


def certificate_for(addresses: list[str]) -> Path:
    """A file with a key and its certificate. It is kept, so a phone is warned only once."""
    folder = cache_folder() / "lan"
    file = folder / "certificate.pem"
    names: list[x509.GeneralName] = [x509.DNSName("localhost")]
    names += [x509.IPAddress(IPv4Address(one)) for one in sorted({"127.0.0.1", *addresses})]
    if not _is_good(file, names):
        # If the folder cannot be made, the write says why.
        with contextlib.suppress(OSError):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_atomically(file, _self_signed(names))
        file.chmod(0o600)
    return file


def _is_good(file: Path, names: list[x509.GeneralName]) -> bool:
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(file)
        certificate = x509.load_pem_x509_certificate(file.read_bytes())
        covered = certificate.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
    except (OSError, ValueError, x509.ExtensionNotFound):
        return False
    lasts = certificate.not_valid_after_utc > datetime.now(UTC) + timedelta(days=7)
    return lasts and all(name in covered for name in names)


def _self_signed(names: list[x509.GeneralName]) -> bytes:
    key, since = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC) - timedelta(days=1)
    subject = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "Minicade")])
    certificate = (
        x509.CertificateBuilder()
        .subject_name(subject)
        .issuer_name(subject)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(since)
        .not_valid_after(since + _LIFETIME)
        .add_extension(x509.SubjectAlternativeName(names), critical=False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return certificate.public_bytes(pem) + secret
