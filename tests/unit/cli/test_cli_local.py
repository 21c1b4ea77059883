import os
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path

from adoc_highlevel import Transformation
from adoc_sandbox.data_products import ORDERS
from tests.support.cli import adoc, finish, start


def test_the_demo_loads_one_day_and_stops_the_other(tmp_path, monkeypatch):
    monkeypatch.setenv("ADOC_DISABLED", "1")
    before = dict(os.environ)
    result = adoc("demo", "--html", tmp_path / "run.html")
    assert (result.status, result.err) == (0, "")
    _, good, bad = result.out.split("-- Orders of ")
    assert "PASS  orders-quality" in good and "    copy  " in good and "holds 120 orders" in good
    assert "18 of 80 rows failed" in bad and "    copy  " not in bad and "still holds 120 orders" in bad
    page = (tmp_path / "run.html").read_text()
    assert page.count('class="job ') == 3 and "80 orders are left" in page
    assert os.listdir(os.environ["ADOC_JOURNAL_DIR"]) == []
    assert os.environ == before


def test_the_sandbox_serves_a_folder_with_the_variables_that_it_prints(tmp_path, monkeypatch):
    (tmp_path / "zoo").mkdir()
    (tmp_path / "zoo/birds.csv").write_text("name\nkea\ntui\n")
    process = start("sandbox", tmp_path / "zoo", "--all-services")
    try:
        port = process.stderr.readline().split(":")[2].partition(".")[0]
        assert [process.stderr.readline() for _ in range(2)] == ["Tables: zoo.birds\n", "Policies: none\n"]
        lines = [shlex.split(process.stdout.readline()) for _ in range(11)]
        for export, setting in lines:
            assert export == "export"
            monkeypatch.setenv(*setting.split("=", 1))
        assert adoc("profile", "zoo.birds", "--json").json["rows"] == 2
        assert f"cannot use port {port}" in adoc("sandbox", "--port", port).error
    finally:
        process.send_signal(signal.SIGINT)
    assert finish(process).status == 0


def test_a_bad_config_is_named(tmp_path):
    (tmp_path / "bad.yaml").write_text("datasources: [\n")
    result = adoc("sandbox", tmp_path / "bad.yaml")
    assert result.status == 2 and "bad.yaml" in result.error


def test_the_manuals_commands_run(box, tmp_path, monkeypatch):
    manual = (Path(__file__).parents[3] / "docs/cli.md").read_text(encoding="utf-8")
    commands = "".join(re.findall(r"```sh\n(.*?)```", manual, re.DOTALL)).splitlines()
    commands = [command for command in commands if "sandbox.env" not in command]  # `box` stands in for these.
    monkeypatch.chdir(tmp_path)
    Path("orders.csv").write_text("order_id,amount\n1,19.99\n")
    Transformation.from_data_object(ORDERS).filter("amount > 0").save("spend.json")
    assert commands
    assert [command for command in commands if adoc(*shlex.split(command)[1:]).status] == []


def test_the_demo_names_a_missing_extra():
    code = "import sys; sys.modules['uvicorn'] = None; from adoc_highlevel.cli import main; main()"
    done = subprocess.run([sys.executable, "-c", code, "demo"], capture_output=True, text=True)
    assert done.returncode == 2 and "'sandbox' extra" in done.stderr
