"""A document in the making: its options are read and checked, and then it is made."""

from dataclasses import dataclass

from gofish_print.errors import Fault, Faults, Message
from gofish_print.files.inputs import Inputs
from gofish_print.jobs.file_names import default_stem
from gofish_print.jobs.read_options import read_options
from gofish_print.loading.kits import with_kit
from gofish_print.options import CHOICES, Options, chosen
from gofish_print.rendering.filling import fill_all
from gofish_print.rendering.html import fragment, page
from gofish_print.saving.document import Document
from gofish_print.sheets.catalog import SHEET_NAMES, Sheet
from gofish_print.sheets.context import GameContext
from gofish_print.sheets.pack import sheets_named


@dataclass(frozen=True)
class PrintJob:
    options: Options
    inputs: Inputs
    context: GameContext
    sheets: list[str]
    format: str
    notices: list[Message]  # about its kit

    def _sets_out_cards(self, sheets: list[Sheet]) -> bool:
        """Tell whether an option was chosen that only cut-out cards would show.

        A plan and an experiment count the groups too.
        """
        context = self.context
        has_sets = context.groups > 1 and not any(
            each.name in ("lesson", "experiment") for each in sheets
        )
        return has_sets or context.gap > 0 or context.card_size != Options.card_size

    def document(self) -> Document:
        """Make the sheets, and write them in the chosen format."""
        sheets = sheets_named(self.sheets, self.context)
        notices = [*self.context.notices, *self.notices]
        if self._sets_out_cards(sheets) and not any(sheet.cut_out for sheet in sheets):
            notices.append(Message("options.no_cards"))
        if self.format in ("pdf", "png"):
            from gofish_print.rendering.printing import printed  # HTML needs none of it

            files, about_the_pages = printed(sheets, self.context, self.format)
            notices += about_the_pages
        else:
            document = fill_all(sheets, self.context, for_browser=True)
            text = page(document) if self.format == "html" else fragment(document)
            files = (f"{text}\n".encode(),)
        stem = default_stem(self.options, self.context, self.sheets, self.inputs)
        return Document(stem, self.format, files, tuple(notices), frozenset(self.inputs.paths))


def read_job(options: Options, inputs: Inputs) -> PrintJob:
    """Read and check the options, or raise `InputError` with every fault in them."""
    options, notices = with_kit(options, inputs)
    faults, sheets = Faults(), []
    with faults.gather():
        context = read_options(options, inputs)
        if context.scenario and not context.scenario.moments:
            faults.append(Fault(Message("scenarios.no_asks"), option="scenario"))
    with faults.gather("format"):
        file_format = chosen("format", options.format or "pdf", CHOICES["format"])
    for name in options.sheets or Options.sheets:
        with faults.gather("sheets"):
            sheets.append(chosen("sheet", name, SHEET_NAMES))
    faults.raise_any()
    return PrintJob(options, inputs, context, sheets, file_format, notices)
