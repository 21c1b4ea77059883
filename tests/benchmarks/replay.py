"""An HTTP server that answers from memory: with what it was given, else with what the sandbox once said."""

import asyncio
import http.client
import json
from urllib.parse import parse_qsl, urlsplit

import httptools


def response(content, status=200):
    head = b"HTTP/1.1 %d OK\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n" % (status, len(content))
    return head + content


class Replay:
    def __init__(self, box):
        self.box = box
        self.latency = 0
        #: By path, a function of the query and the body that gives the JSON to answer with.
        self.given = {}
        self.answers = {}

    def give(self, path, answer):
        self.given[path] = answer
        self.answers.clear()

    def answer(self, method, target, body):
        key = method, target, body
        if key not in self.answers:
            url = urlsplit(target.decode())
            if url.path in self.given:
                data = self.given[url.path](dict(parse_qsl(url.query)), json.loads(body or "null"))
                self.answers[key] = response(json.dumps(data, separators=(",", ":")).encode())
            else:
                self.answers[key] = response(*self.ask_sandbox(method.decode(), target.decode(), body))
        return self.answers[key]

    def ask_sandbox(self, method, target, body=None):
        headers = {
            "accessKey": self.box.access_key,
            "secretKey": self.box.secret_key,
            "Content-Type": "application/json",
        }
        connection = http.client.HTTPConnection(urlsplit(self.box.url).netloc)
        connection.request(method, target, body or None, headers)
        reply = connection.getresponse()
        return reply.read(), reply.status


def delay_replies(replay, seconds):
    replay.latency = seconds


class Protocol(asyncio.Protocol):
    def __init__(self, replay):
        self.replay, self.parser, self.target, self.body = replay, httptools.HttpRequestParser(self), b"", b""

    def connection_made(self, transport):
        self.transport = transport

    def data_received(self, data):
        self.parser.feed_data(data)

    def on_url(self, part):
        self.target += part

    def on_body(self, part):
        self.body += part

    def on_message_complete(self):
        answer = self.replay.answer(self.parser.get_method(), self.target, self.body)
        self.target = self.body = b""
        if self.replay.latency:
            asyncio.get_running_loop().call_later(self.replay.latency, self.transport.write, answer)
        else:
            self.transport.write(answer)
