"""What `serve` answers, and what it refuses."""

import json
import re
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from urllib.error import HTTPError

import pytest
from helpers import pdf_pages

from gofish_print.maker.packing.build_name import build_name


def post(served, question, headers=None, build=None, **kit):
    data = json.dumps({"gofish_kit": 2, "cards": "playing", **kit}).encode()
    address = f"{served}{build or build_name()}/en/{question}"
    try:
        reply = urllib.request.urlopen(urllib.request.Request(address, data, headers or {}))
    except HTTPError as error:
        reply = error
    with reply:
        return reply.status, reply.read()


@pytest.mark.parametrize("question", ["preview", "copy"])
@pytest.mark.parametrize(
    "key", ["deck", "variants", "lang", "speak", "sheets", "font", "scenario", "kit"]
)
def test_the_server_takes_no_value_for_a_path(served, question, key):
    value = ["secret.txt"] if key in ("variants", "sheets") else "secret.txt"
    answer = json.loads(post(served, question, **{key: value})[1])
    assert (answer["notes"][0]["tone"], "html" in answer, "kit" in answer) == (
        "error",
        False,
        False,
    )


def test_a_picture_cell_is_no_path(served):
    table = {"columns": [{"role": "picture"}], "rows": [["secret.txt"], ["🐈"], ["🐕"], ["🐄"]]}
    (note,) = json.loads(post(served, "preview", cards="own", table=table)[1])["notes"]
    assert note["text"] == "The list names the file “secret.txt”. Drop that here too."


def test_it_answers_only_its_own_host_pages_and_build_and_only_within_the_limit(served):
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/", served)
    assert post(served, "preview", {"Host": "school.example"})[0] == 400
    assert post(served, "preview", {"Origin": "http://school.example"})[0] == 403
    assert post(served, "preview", build="0" * 12)[0] == 404
    assert b"20 MB at most" in post(served, "pdf", title="x" * 20_000_000)[1]


def test_requests_at_once_each_get_their_own_document(served):
    names = [f"Player{letter}" for letter in "ABCDEF"]
    with ThreadPoolExecutor(len(names)) as pool:
        replies = list(pool.map(lambda name: post(served, "pdf", names=[name]), names))
    for name, (status, body) in zip(names, replies, strict=True):
        (page,) = pdf_pages(body)
        assert (status, [each for each in names if each in page]) == (200, [name])
