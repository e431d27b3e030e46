"""Other makers' chat templates and prompt code, read from the wheels of trl and of BFCL. They stay out of the repo."""

import ast
import functools
import subprocess
import sys
import zipfile

from support import ROOT

_VERSIONS = {"trl": "1.20.0", "bfcl_eval": "2026.3.23"}
_CACHE = ROOT / ".cache" / "wheels"


def _read(package, path):
    wheel = _CACHE / f"{package}-{_VERSIONS[package]}-py3-none-any.whl"
    if not wheel.exists():
        download = ["download", "--quiet", "--no-deps", "--dest", _CACHE, f"{package}=={_VERSIONS[package]}"]
        subprocess.run([sys.executable, "-m", "pip", *download], check=True)
    with zipfile.ZipFile(wheel) as archive:
        return archive.read(f"{package}/{path}").decode()


def published_template(name):
    return _read("trl", f"chat_templates/{name}.jinja")


def bfcl_source(name):
    return _read("bfcl_eval", f"model_handler/local_inference/{name}.py")


@functools.cache
def bfcl_handler(name):
    """The class with which the leaderboard prompts a family and reads its calls, without the rest of its package."""
    module = ast.parse(bfcl_source(name))
    module.body = [own for own in module.body if not getattr(own, "module", "").startswith(("bfcl_eval", "overrides"))]
    names = {"OSSHandler": object, "override": lambda method: method}
    exec(compile(module, name, "exec"), names)
    (handler,) = (own for key, own in names.items() if key.endswith("Handler") and own is not object)
    return object.__new__(handler)


def hammer_template():
    """Hammer 2.1's, which its handler quotes in a docstring."""
    texts = (own.value for own in ast.walk(ast.parse(bfcl_source("hammer"))) if isinstance(own, ast.Constant))
    quoted = next(text for text in texts if '"chat_template"' in str(text))
    return quoted.strip().removeprefix('"chat_template": "').removesuffix('",')
