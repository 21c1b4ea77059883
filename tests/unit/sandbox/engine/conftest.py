import itertools

import pytest

from adoc_sandbox.engine import open_table


@pytest.fixture
def table(tmp_path):
    """Opens text or bytes as a CSV file."""
    numbers = itertools.count()

    def write(content):
        path = tmp_path / f"data{next(numbers)}.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return open_table(path)

    return write
