"""Keeping web pages away from the HTTP server.

Any page that a user opens can send requests to loopback. Its browser then names the page in `Origin`. A page can
also point its own domain at 127.0.0.1, which is called DNS rebinding, and then `Host` names that domain.
"""

import ipaddress
from collections.abc import Iterable
from urllib.parse import urlsplit

from hammer_edge.errors import InputError
from hammer_edge.serve.chat_request import RequestError

_ANY = "*"


class AllowedHosts:
    """Loopback's names and `names`. A server that `is_public` has names that we cannot know, unless some are given."""

    def __init__(self, names: Iterable[str] = (), is_public: bool = False) -> None:
        self._names = set()
        for given in names:
            if not (name := _name_in(given if "://" in given else f"//{given}")):
                raise InputError(f"'{given}' is no host name. Write it as assistant.example.org, or [::1] for IPv6.")
            self._names.add(name)
        self._checks_host = bool(self._names) or not is_public

    def check(self, host: str | None, origin: str | None) -> None:
        """Raises RequestError. Either header may be missing, as only a browser must send them."""
        host_name = _name_in(f"//{host or ''}")
        if host is not None and self._checks_host and not self._allows(host_name):
            raise _refusal("Host", host, "host_not_allowed")
        if origin is not None:
            origin_name = _name_in(origin)
            if not (self._allows(origin_name) or (origin_name and origin_name == host_name)):
                raise _refusal("Origin", origin, "origin_not_allowed")

    def _allows(self, name: str) -> bool:
        if not self._names.isdisjoint((name, _ANY)) or name.rpartition(".")[2] == "localhost":
            return True
        try:
            return ipaddress.ip_address(name).is_loopback
        except ValueError:
            return False


def _name_in(address: str) -> str:
    """Empty unless the address is a host and perhaps a port."""
    try:
        parts = urlsplit(address)
        _ = parts.port  # Raises unless it is a number.
    except ValueError:
        return ""
    has_more = parts.username is not None or parts.path.strip("/") or parts.query or parts.fragment
    return "" if has_more else (parts.hostname or "").removesuffix(".")


def _refusal(header: str, value: str, code: str) -> RequestError:
    message = f"The {header} {value[:200]!r} is not allowed. If it is yours, start the server with --allow-host NAME."
    return RequestError(message, status=403, code=code)
