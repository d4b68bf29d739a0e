"""The form's server. It keeps nothing between requests."""

import io
from collections.abc import Iterator
from dataclasses import replace
from typing import Any
from urllib.parse import quote

from flask import Flask, Response, abort, jsonify, make_response, request, send_file
from markupsafe import Markup
from waitress.server import create_server
from werkzeug.exceptions import RequestEntityTooLarge

from gofish_print.api import render
from gofish_print.errors import Fault, InputError, Message, MissingLibraryError, input_error
from gofish_print.files.source import Inputs
from gofish_print.game.switches import SWITCHES
from gofish_print.limits import REQUEST_BYTES, UPLOAD_BYTES
from gofish_print.options import Options, Source
from gofish_print.read_options import read_options
from gofish_print.rendering.templates import read
from gofish_print.web.fields import DEFAULTS, NUMBERS, Form, form_menus
from gofish_print.web.pages import stylesheet, web_page, words

HOST = "127.0.0.1"
_POLICY = (
    "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'self' 'unsafe-inline'; "
    "img-src data:; font-src data:; form-action 'self'; frame-ancestors 'none'"
)

app = Flask(__name__, static_folder=None)
app.config.update(MAX_CONTENT_LENGTH=REQUEST_BYTES, TRUSTED_HOSTS=[HOST, "localhost"])


def server(port: int) -> Any:
    """Listening, but not yet running. Port 0 takes any free one."""
    try:
        # It takes in somewhat more than the app does, so that the app can explain the refusal.
        return create_server(
            app, host=HOST, port=port, max_request_body_size=4 * REQUEST_BYTES, threads=10
        )
    except OSError as error:
        raise input_error("output.port_in_use", port=port, reason=error.strerror) from None


@app.after_request
def _guard(response: Response) -> Response:
    response.headers.update(
        {"Content-Security-Policy": _POLICY, "X-Content-Type-Options": "nosniff"}
    )
    response.cache_control.no_store = True
    return response


@app.get("/web.css")
def _stylesheet() -> Response:
    return Response(stylesheet(), mimetype="text/css")


@app.get("/form.js")
def _script() -> Response:
    return Response(read("web/form.js"), mimetype="text/javascript")


@app.get("/")
def _blank_form() -> Response:
    return _act(Form({}, Options.sheets, None), "preview")


@app.post("/")
def _submitted_form() -> Response:
    if request.origin not in (None, request.host_url.rstrip("/")):
        abort(403)  # another site's page may not set this machine to work
    file = request.files.get("upload")
    upload = Source(file.filename, file.read()) if file and file.filename else None
    form = Form(request.form, request.form.getlist("sheets"), upload)
    return _act(form, request.form.get("action", "preview"))


@app.errorhandler(RequestEntityTooLarge)
def _too_large(error: RequestEntityTooLarge) -> Response:
    return _answer(
        Form({}, Options.sheets, None), 413, faults={"form": [words()["form"]["too_large"]]}
    )


def _act(form: Form, action: str) -> Response:
    try:
        options = form.options()
        if action == "variant":
            read_options(options, Inputs(), [])
            return _download("house-rules.yaml", form.variant_file().encode())
        document = render(replace(options, format="pdf" if action == "pdf" else "fragment"))
    except InputError as error:
        faults: dict[str, list[str]] = {}
        for fault in error.faults:
            faults.setdefault(form.field_of(fault), []).extend([_reworded(fault), *_answers(fault)])
        return _answer(form, 422, faults=faults)
    except MissingLibraryError as error:
        return _answer(form, 422, faults={"form": [str(error)]})
    if action == "pdf":
        return _download(document.name, document.data)
    return _answer(
        form,
        200,
        preview=Markup(document.data.decode()),
        notices=list(map(_in_our_words, document.messages)),
    )


def _reworded(fault: Fault) -> str:
    if fault.line and fault.option == "deck":
        return _in_our_words(Message("form.in_row", line=fault.line, problem=fault.problem))
    return _in_our_words(fault.problem)


def _answers(question: Fault) -> Iterator[str]:
    """What to put in which field, for each way to read the list."""
    for choice in question.choices:
        if isinstance(choice.value, bool):
            value = words()["choices"]["header"]["yes" if choice.value else "no"]
        else:
            value = choice.typed
        setting = Message("form.setting", field=words()["fields"][choice.option], value=value)
        yield _in_our_words(choice.described(_in_our_words(setting)))


def _in_our_words(message: Message) -> str:
    return message.worded(words()["errors"])


def _download(name: str, data: bytes) -> Response:
    response = send_file(io.BytesIO(data), download_name=name, as_attachment=True)
    response.headers["X-File-Name"] = quote(name)
    return response


def _answer(form: Form, status: int, **found: Any) -> Response:
    """What changed, for the page's script; or else the whole page, with all that was typed."""
    found = {"faults": {}, "notices": (), "preview": ""} | found
    if request.accept_mimetypes.best == "application/json":
        return make_response(jsonify(found), status)
    page = web_page(
        "form",
        root="/",
        menus=form_menus(),
        switches=SWITCHES,
        numbers=NUMBERS,
        defaults=DEFAULTS,
        largest=UPLOAD_BYTES,
        typed=form.typed,
        ticked=form.sheets,
        **found,
    )
    return make_response(page, status)
