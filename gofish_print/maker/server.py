"""The maker on the local Python, which can also make the PDF. It stores nothing."""

import json
from functools import lru_cache
from typing import Any

from flask import Flask, Response, abort, request
from waitress.server import create_server

from gofish_print.errors import Fault, InputError, MissingLibraryError, input_error
from gofish_print.files.inputs import Inputs
from gofish_print.files.photos import scaled_by_pillow
from gofish_print.limits import DECK_CARDS, FILE_BYTES
from gofish_print.maker.notes import refusal
from gofish_print.maker.packing.build_name import build_name
from gofish_print.maker.page import local_file
from gofish_print.maker.previews import pdf
from gofish_print.maker.replies import QUESTIONS, answer

HOST = "127.0.0.1"
# Windows may have its own idea of these, and a browser refuses a script of another type.
_MEDIA_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript"}
_scaled = lru_cache(maxsize=DECK_CARDS // 2)(scaled_by_pillow)  # not again at every change

app = Flask(__name__, static_folder=None)
app.config.update(TRUSTED_HOSTS=[HOST, "localhost"])


def server(port: int) -> Any:
    """Return a server that is listening but not yet running. Port 0 takes any free port."""
    try:
        # It takes in more than a kit may hold, so that one which is too large still opens.
        return create_server(
            app, host=HOST, port=port, max_request_body_size=10 * FILE_BYTES, threads=10
        )
    except OSError as error:
        raise input_error("output.port_in_use", port=port, reason=error.strerror) from None


@app.before_request
def _refuse_other_sites() -> None:
    if request.origin not in (None, request.host_url.rstrip("/")):
        abort(403)  # another site's page may not set this machine to work


@app.after_request
def _guard(response: Response) -> Response:
    """Forbid other sites to frame a response, and browsers to store it or guess its type."""
    response.headers["Content-Security-Policy"] = "frame-ancestors 'self'"
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.cache_control.no_store = True
    return response


@app.get("/")
@app.get("/<path:path>")
def _file(path: str = "index.html") -> Response:
    text = local_file(path)
    if text is None:
        abort(404)
    return Response(text, mimetype=_MEDIA_TYPES[path.rpartition(".")[2]])


@app.post("/<build>/<lang>/<question>")
def _answer(build: str, lang: str, question: str) -> Response:
    if build != build_name() or question not in (*QUESTIONS, "pdf"):
        abort(404)  # as a page gets that was opened before an upgrade
    if question == "pdf":
        return _pdf(lang)
    found = answer(question, lang, request.get_data(), Inputs(_scaled))
    return Response(found, mimetype="application/json")


def _pdf(lang: str) -> Response:
    try:
        document = pdf(request.get_data(), Inputs(_scaled))
    except InputError as error:
        faults = error.faults
    except MissingLibraryError as error:
        faults = (Fault(error.args[0]),)
    else:
        return Response(document.data, mimetype="application/pdf")
    return Response(json.dumps(refusal(faults, lang)), 422, mimetype="application/json")
