"""From options to a finished document."""

from pathlib import PurePath

from gofish_print.document import Document, file_stem
from gofish_print.errors import Fault, Faults
from gofish_print.options import CHOICES, Options, Reference, Source, chosen
from gofish_print.prepare import prepare
from gofish_print.reading.source import Inputs
from gofish_print.rendering.filling import fill_all
from gofish_print.rendering.html import fragment, page
from gofish_print.rendering.pdf import pdf
from gofish_print.rendering.png import pictures
from gofish_print.sheets.catalog import SHEET_NAMES, sheets_named
from gofish_print.sheets.kit import Kit


def render(options: Options) -> Document:
    """Makes a document in memory. Raises `InputError` with every fault in the options."""
    inputs, faults, names = Inputs(), Faults(), []
    with faults.gather():
        kit = prepare(options, inputs)
        if kit.scenario and not kit.scenario.moments:
            faults.append(Fault("The scenario has no asks to show. Add some under “asks:”."))
    with faults.gather("format"):
        file_format = chosen("format", options.format or "pdf", CHOICES["format"])
    for name in options.sheets or Options.sheets:
        with faults.gather("sheets"):
            names.append(chosen("sheet", name, SHEET_NAMES))
    faults.raise_any()

    on_paper = file_format in ("pdf", "png")
    sheets = fill_all(sheets_named(names, kit), kit, for_browser=not on_paper)
    notices = list(kit.notices)
    if on_paper:
        data = pdf(kit, sheets, notices)
    else:
        text = (
            page(kit, sheets, for_browser=True) if file_format == "html" else fragment(kit, sheets)
        )
        data = f"{text}\n".encode()
    files = tuple(pictures(data)) if file_format == "png" else (data,)
    stem = _stem(options, kit, names)
    return Document(stem, file_format, files, tuple(notices), frozenset(inputs.paths))


def _stem(options: Options, kit: Kit, sheets: list[str]) -> str:
    """Names what sets this document apart, so that it does not replace a different one."""

    def name(reference: Reference | None) -> str:
        return PurePath(reference.name if isinstance(reference, Source) else reference or "").stem

    game = [name(options.deck), *map(name, options.variants), *options.rules]
    unusual = {
        name(options.lang): options.lang != Options.lang,
        kit.paper: kit.paper != kit.language.paper,
        "low ink": kit.ink == "low",
        name(options.scenario): kit.scenario,
        " ".join(options.names): options.names,
        f"{options.players} players": options.players,
        f"{options.copies} copies": options.copies,
        name(options.font): kit.font,
        kit.card_size: kit.card_size != Options.card_size,
        f"{kit.backs} backs": kit.backs != Options.backs,
        f"{kit.groups} groups": kit.groups > 1,
        f"level {kit.level}": kit.level != Options.level,
        f"seed {kit.seed}": kit.seed != Options.seed,
    }
    words = (word for word in unusual if unusual[word])
    return file_stem(["go fish", *(game if any(game) else ["classic"]), *sheets, *words])
