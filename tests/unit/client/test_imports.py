import subprocess
import sys

import pytest

import adoc_highlevel
from adoc_api.extras import needs


def modules_after(code):
    script = f"import sys\n{code}\nprint(*sys.modules)"
    return set(
        subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    )


def test_a_new_client_loads_nothing_heavy():
    loaded = modules_after("from adoc_highlevel import AdocClient; AdocClient('http://127.0.0.1:1', 'a', 's')")
    assert not loaded & {"httpx", "attrs", "asyncio", "ssl", "logging", "orjson", "adoc_highlevel.tracking"}
    assert not [name for name in loaded if ".models." in name]


def test_a_first_call_loads_only_its_own_service(box):
    loaded = modules_after("from adoc_highlevel import AdocClient; AdocClient().get_asset_types()")
    assert not loaded & {"aiohttp", "asyncio", "botocore", "adoc_api.glue", "adoc_api.pipeline.models"}
    assert len([name for name in loaded if ".models." in name]) < 5


def test_every_public_name_loads():
    assert all(getattr(adoc_highlevel, name) is not None for name in adoc_highlevel.__all__)
    assert not hasattr(adoc_highlevel, "TorchClient")


def test_a_missing_extra_says_what_to_install():
    with pytest.raises(ImportError, match=r'absent_package.*pip install "\.\[glue\]"$'), needs("glue"):
        __import__("absent_package")
