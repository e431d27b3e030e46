"""Start the Home Assistant add-on: make the model if there is none, serve it, and announce it to the Supervisor."""

import argparse
import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request
from importlib.metadata import version
from pathlib import Path

_COMMAND = [sys.executable, "-m", "hammer_edge"]
_RETRY_SECONDS = 1.0
_TIMEOUT_SECONDS = 20


class Supervisor:
    def __init__(self, url: str, token: str) -> None:
        self.url, self.token = url, token
        self._opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def insist(self, path: str, body: object = None) -> None:
        """Try until it works, since Home Assistant may be starting or updating. A refusal is final."""
        headers = {"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"}
        request = urllib.request.Request(self.url + path, None if body is None else json.dumps(body).encode(), headers)
        is_first = True
        while True:
            try:
                self._opener.open(request, timeout=_TIMEOUT_SECONDS).close()
                return
            except OSError as error:
                if isinstance(error, urllib.error.HTTPError) and error.code < 500:
                    sys.exit(f"The Supervisor refused {path} ({error}). Install the add-on again.")
                if is_first:
                    print(f"Waiting for {path} ({error}).")
            is_first = False
            time.sleep(_RETRY_SECONDS)


def make_model(data: Path, source: list[str]) -> Path:
    """Each version of the package has its own model. An older one is kept until the new one is whole."""
    bundle, downloads = data / "models" / version("hammer-edge"), data / "downloads"
    if not (bundle / "manifest.json").exists():
        print("Making the model. This needs the internet, takes several minutes, and happens only once.")
        bundle.parent.mkdir(parents=True, exist_ok=True)
        if run([*_COMMAND, "export", *source, "-o", str(bundle)], {"HF_HOME": str(downloads)}).wait():
            sys.exit("The model could not be made. Mend what the lines above report, and start the add-on again.")
    for stale in (downloads, *(own for own in bundle.parent.iterdir() if own != bundle)):
        shutil.rmtree(stale, ignore_errors=True)
    return bundle


def run(command: list[str], environment: dict[str, str]) -> "subprocess.Popen[bytes]":
    """Start a command that is stopped when the add-on is."""
    process = subprocess.Popen(command, env=os.environ | environment)

    def stop(*_: object) -> None:
        process.terminate()
        if process.returncode is None:
            os.waitpid(process.pid, 0)
        sys.exit(0)

    signal.signal(signal.SIGTERM, stop)
    return process


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--supervisor", default="http://supervisor")
    parser.add_argument("--data", type=Path, default=Path("/data"))
    parser.add_argument("--host", default="0.0.0.0")
    parser.add_argument("--port", type=int, default=10500)
    parser.add_argument("source", nargs="*", help="the checkpoint to export (default: the general model)")
    arguments = parser.parse_args()
    if not (token := os.environ.get("SUPERVISOR_TOKEN")):
        sys.exit("SUPERVISOR_TOKEN is not set. Outside Home Assistant's Supervisor, run hammer-edge serve instead.")
    supervisor, bundle = Supervisor(arguments.supervisor, token), make_model(arguments.data, arguments.source)
    supervisor.insist("/core/api/")
    addresses = ["--wyoming", f"tcp://{arguments.host}:{arguments.port}", "--home-assistant", f"{supervisor.url}/core"]
    environment = {"HOME_ASSISTANT_TOKEN": token, "XDG_CACHE_HOME": str(arguments.data / "cache")}
    server = run([*_COMMAND, "serve", str(bundle), *addresses], environment)
    try:
        # Home Assistant connects as soon as it hears of us.
        while server.poll() is None and not is_listening(arguments.port):
            time.sleep(_RETRY_SECONDS / 4)
        if server.poll() is None:
            uri = f"tcp://{socket.gethostname()}:{arguments.port}"
            supervisor.insist("/discovery", {"service": "wyoming", "config": {"uri": uri}})
            print(f"Announced {uri} to Home Assistant.")
        return server.wait()
    finally:
        server.terminate()


if __name__ == "__main__":
    sys.exit(main())
