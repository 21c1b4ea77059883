"""A company's proxy cannot reach this machine's loopback, so requests for a sandbox must go round it."""

from urllib.request import getproxies, proxy_bypass

from adoc_sandbox.server import HOST


def exemption() -> dict[str, str]:
    """The `no_proxy` variable that takes the sandbox off the environment's proxy. Empty if no proxy is in the way."""
    proxies = getproxies()
    if not proxies.keys() & {"http", "https", "all"} or proxy_bypass(HOST):
        return {}
    return {"no_proxy": ",".join(filter(None, (proxies.get("no"), HOST)))}
