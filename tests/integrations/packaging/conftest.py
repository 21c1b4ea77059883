import sys

import pytest

from tests.integrations.packaging.environments import ROOT, UV, run


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run(UV, "build", "-p", sys.executable, "-o", folder, ROOT, cwd=folder)  # By way of the source archive.
    return next(folder.glob("*.whl"))
