"""`adoc api`, for requests that no other command makes."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterable
from typing import BinaryIO, NoReturn
from urllib.parse import urlencode

import click

from . import output


@click.command(short_help="Send any request to the server, and print its answer.")
@click.argument("method")
@click.argument("path")
@click.option("-p", "--param", "params", multiple=True, metavar="NAME=VALUE", help="A query parameter. Repeatable.")
@click.option("-H", "--header", "headers", multiple=True, metavar="NAME:VALUE", help="A header. Repeatable.")
@click.option("-d", "--data", metavar="JSON", help="The body.")
@click.option("--input", "file", type=click.File("rb"), help="Read the JSON body from a file, or with - from a pipe.")
def api(
    method: str, path: str, params: tuple[str, ...], headers: tuple[str, ...], data: str | None, file: BinaryIO | None
) -> None:
    """Send METHOD to PATH under ADOC_URL, with the keys, and print the answer's JSON.

    An answer that is not JSON is written as it came, to a file or a pipe. A request that may change something is never
    sent twice, and nothing is sent to another server.

    \b
    adoc api GET /catalog-server/api/rules -p size=5
    adoc api PUT /torch-pipeline/api/pipelines --input pipeline.json
    """
    from ..client import AdocClient

    if data is not None and file is not None:
        raise click.UsageError("Give only one of --data and --input")
    body = _read_json(file.read(), "--input") if file else None if data is None else _read_json(data, "--data")
    if query := urlencode(_pairs(params, "=", "--param")):
        path += ("&" if "?" in path else "?") + query
    with AdocClient() as adoc:
        answer = adoc.request(method, path, json=body, headers=dict(_pairs(headers, ":", "--header")))
    if isinstance(answer, bytes):
        _show_bytes(answer)
    elif answer is not None:
        output.show_json(answer)


def _pairs(texts: Iterable[str], separator: str, option: str) -> list[tuple[str, str]]:
    parts = [text.partition(separator) for text in texts]
    if not all(name and found for name, found, _ in parts):
        raise click.BadParameter(f"it must look like NAME{separator}VALUE", param_hint=option)
    return [(name, value) for name, _, value in parts]


def _read_json(source: str | bytes, option: str) -> object:
    """Numbers stay as they were written, since a float would round a long one."""
    from orjson import Fragment

    try:
        return json.loads(source, parse_float=Fragment, parse_int=Fragment, parse_constant=_refuse_constant)
    except (ValueError, RecursionError) as error:
        raise click.BadParameter(f"it is not JSON: {error}", param_hint=option) from None


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a JSON number")


def _show_bytes(content: bytes) -> None:
    """A terminal gets text with its control characters escaped, since it would act on them."""
    if output.on_terminal():
        output.lines([line] for line in content.decode(errors="replace").splitlines())
    else:
        sys.stdout.buffer.write(content)
