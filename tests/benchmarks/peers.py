"""The clients that ours is timed against."""

import importlib
import json
import subprocess
import sys
from importlib.resources import files

from acceldata.client.adoc_client import AdocClient
from acceldata_sdk.torch_client import TorchClient

from tests.benchmarks.server import KEYS


def vendor_clients(url):
    return AdocClient(url, *KEYS), TorchClient(url, access_key=KEYS[0], secret_key=KEYS[1])


def stock_endpoint(folder, service, endpoint, url):
    """An endpoint module and its client, as unmodified openapi-python-client makes them from our spec."""
    spec, package = files("adoc_api") / service / "openapi.json", f"stock_{service}"
    if not (folder / package).exists():
        command = ["generate", "--path", str(spec), "--meta", "none", "--output-path", str(folder / package)]
        subprocess.run([sys.executable, "-m", "openapi_python_client", *command], check=True, capture_output=True)
        sys.path.append(str(folder))
        importlib.invalidate_caches()
    base_url = json.loads(spec.read_text())["servers"][0]["url"].format(url=url)
    return importlib.import_module(f"{package}.api.{endpoint}"), importlib.import_module(package).Client(base_url)
