import subprocess
import time
import tracemalloc
from collections import namedtuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from adoc_highlevel import AdocClient
from adoc_highlevel.tracking.masking import mask_json, mask_text
from adoc_highlevel.tracking.values import MAX_TEXT, Sanitizer
from tests.support.tracking import journal_files

TEMPLATES = [
    "cannot reach postgresql://etl:{}@db/orders",
    "redis://:{}@cache:6379/0 and https://host:8080/a@b",
    "jdbc:oracle:thin:scott/{}@db:1521",
    "jdbc:mysql://db/orders?user=etl&password={}&ssl=true",
    "Server=db;PWD={};Database=orders",
    "PGPASSWORD={} psql -h db",
    "DB_PASS={} ./load",
    "Command '['dump', '--password={}', '--all']' returned non-zero exit status 1.",
    "['dump', '--db-password', '{}', '--all']",
    "dump --token {} --all",
    "mysql -u root -p{} orders",
    "sshpass -p {} ssh db",
    "curl -u etl:{} https://host",
    '{{"client_secret": "{}", "id": 7}}',
    "{{'apiKey': '{}'}}",
    "aws_secret_access_key = {}",
    "Authorization: Basic {}\nAccept: */*",
    "sent Bearer {} to the server",
    "https://store/blob?sv=1&sig={}&se=2",
    "CREATE USER etl PASSWORD '{}' VALID UNTIL 'never'",
    "[('spark.master', 'local'), ('spark.hadoop.fs.s3a.secret.key', '{}')]",
    "fs.azure.account.key.lake.dfs.core.windows.net={} is wrong",
    "Map(sfPassword -> {}, user -> etl)",
    "{{'user': ['etl'], 'password': ['{}']}}",
    "Settings(password=SecretStr('{}'))",
    "cannot open etl:{}@tcp(db:3306)/orders",
    "GET /connect?url=postgresql%3A%2F%2Fetl%3A{}%40db%2Forders&retry=1",
    "mssql+pyodbc:///?odbc_connect=UID%3Detl%3BPWD%3D{}%3BServer%3Ddb",
    "<user>etl</user><password>{}</password>",
    "requests.get(url, auth=('etl', '{}'))",
    "-----BEGIN RSA PRIVATE KEY-----{}-----END RSA PRIVATE KEY-----",
]


@pytest.mark.parametrize("template", TEMPLATES)
def test_only_the_secret_is_masked(template):
    assert mask_text(template.format("s3cr3t-Value_1")) == template.format("***")


@given(
    st.sampled_from(TEMPLATES[:1] + TEMPLATES[5:8]),
    st.text("abc19!@#$%^*/+=:?", min_size=1, max_size=20).filter(lambda text: "://" not in text),
)
def test_a_password_with_odd_characters_is_masked_whole(template, password):
    assert mask_text(template.format(f"p{password}")) == template.format("***")


@pytest.mark.parametrize(
    "text",
    [
        "Done. PASS=12 WARN=0 ERROR=0",
        "token_count=5 max_tokens=100 primary_key=id",
        "mail ops@example.com about https://host:8080/a@b",
        "KeyError: 'password'",
        "the bearer of bad news",
        "['user', 'password', 'email']",
        "abfss://a-container-with-a-long-name@lake.dfs.core.windows.net and ssh://git@host/repo",
        "dump --password --verbose",
        "?next=https%3A%2F%2Fhost%2Fusers%3Fmail%3Dops%40example.com%26token_count%3D5",
    ],
)
def test_ordinary_text_is_left_alone(text):
    assert mask_text(text) == text


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("https://k3y.x@sentry.example/42", "https://***@sentry.example/42"),
        ("git clone https://ghp_0123456789abcdefghij@host/repo", "git clone https://***@host/repo"),
        ("[(b'authorization', b'Basic abc')]", "[(b'authorization', ***)]"),
        ("host=db password=a,b&c user=etl", "host=db password=*** user=etl"),
    ],
)
def test_other_forms_of_secrets(text, masked):
    assert mask_text(text) == masked


def test_secrets_that_only_their_surroundings_show():
    login, point = namedtuple("Login", "user password"), namedtuple("Point", "x y")
    context = {
        "login": login("etl", "abc"),
        "point": point(1, 2),
        "auth": ("etl", "abc"),
        "commands": [["mysql", "-pabc", "-h", "db"], ["curl", "-u", "etl:abc"], ["dump", "--token=abc", "-p", "5432"]],
        "fs.azure.account.key.lake.dfs.core.windows.net": "abc",
    }
    assert Sanitizer(str, print).context(context) == {
        "login": {"user": "etl", "password": "***"},
        "point": [1, 2],
        "auth": "***",
        "commands": [["mysql", "***", "-h", "db"], ["curl", "-u", "***"], ["dump", "--token=***", "-p", "5432"]],
        "fs.azure.account.key.lake.dfs.core.windows.net": "***",
    }


def test_values_under_a_secrets_name():
    value = {
        "db": {"host": "db", "Password": 1234, "secrets": {"a": "b"}, "has_token": True},
        "argv": ["dump", "--password", "x", "--all"],
        "headers": [["Authorization", "Basic x"]],
        "env": [{"name": "API_TOKEN", "value": "x"}],
        "counts": {"pass": 12, "first_pass": 2, "tokens": 7, "token_count": 5},
    }
    assert mask_json(value, mask_text) == {
        "db": {"host": "db", "Password": "***", "secrets": "***", "has_token": True},
        "argv": ["dump", "--password", "***", "--all"],
        "headers": [["Authorization", "***"]],
        "env": [{"name": "API_TOKEN", "value": "***"}],
        "counts": value["counts"],
    }


@pytest.mark.parametrize(
    "piece",
    [
        "://a:b",
        "password ",
        "--token",
        "a://@:",
        "mysql ",
        "bearer a",
        "token='\\",
        "-u ",
        "a:b@tcp",
        "%40%3A%2F%2Fa%3A",
    ],
)
def test_awkward_text_takes_linear_time(piece):
    def seconds(count):
        began = time.process_time()
        mask_text(piece * count + "@")
        return time.process_time() - began

    assert seconds(10_000) < 30 * seconds(1000) + 0.05


@pytest.mark.parametrize("offset", range(-24, 8, 4))
def test_a_cut_never_parts_a_secret_from_its_name(offset):
    half, secret = MAX_TEXT // 2, " password=zzzzzzzzzz "
    text = "a" * (half + offset) + secret + "b" * MAX_TEXT + secret + "c" * (half + offset)
    assert "z" not in Sanitizer(str, print).text(text)


def test_huge_values_are_cut_before_they_are_copied():
    losses, huge = [], "é" * 30_000_000
    clean, error, rows, data = Sanitizer(str, losses.append), ValueError(huge), [0] * 2_000_000, bytes(30_000_000)
    tracemalloc.start()
    results = [clean.text(huge), clean.text(rows), clean.text(data), clean.exception(error), clean.context({"a": huge})]
    results.append(clean.text({"rows": rows}))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 5_000_000 and len(losses) == 1
    assert all(len(str(result)) < 3 * MAX_TEXT for result in results)


def test_no_secret_reaches_the_disk_the_server_or_an_observer(box):
    secret, seen, adoc = "hunter" + "2", [], AdocClient()
    url = f"postgresql://etl:{secret}@db.example/orders"
    with box.outage():
        run = adoc.track("etl", description=url, context={"token": secret}, on_event=seen.append, wait=False)
        with pytest.raises(subprocess.CalledProcessError), run, run.job("load", inputs=[url], context={"url": url}):
            run.span(f"curl -u etl:{secret}").start().end("failed", config={"password": secret})
            run.log(f"connecting to {url}")
            raise subprocess.CalledProcessError(1, ["dump", "--password", secret]) from ConnectionError(url)
        on_disk = journal_files()[0].read_text()
    assert adoc.flush(20)[1:] == (0, 0)
    sent = str([request.body for request in box.requests()])
    assert all(secret not in text and "postgresql://etl:***@db" in text for text in (on_disk, sent, str(seen)))
