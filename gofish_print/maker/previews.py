"""The pages of a kit, and what its form should show."""

from dataclasses import replace

from gofish_print import menus
from gofish_print.built_in import built_in_names
from gofish_print.cards.kinds import SAME
from gofish_print.errors import Fault, InputError, Message
from gofish_print.files.inputs import Inputs
from gofish_print.files.typed_text import one_line, tidy
from gofish_print.jobs.print_job import read_job
from gofish_print.lists.card_table import CardTable
from gofish_print.loading.applicable import (
    deck_choices,
    idle_options,
    is_the_whole_pack,
    usual_faces,
)
from gofish_print.loading.kits import list_names, read_kit
from gofish_print.loading.levels import level_for
from gofish_print.maker.notes import notices, refusal
from gofish_print.maker.protocol import FormState, Preview, Refusal
from gofish_print.options import Options
from gofish_print.saving.document import Document
from gofish_print.sheets.context import PrintContext
from gofish_print.source import Source
from gofish_print.text.language import plain

_WORDS_IN_A_NAME, _LONGEST_WORD = 3, 16


def preview(kit: bytes, lang: str, inputs: Inputs) -> Preview | Refusal:
    """Return a kit's pages as HTML, or what is wrong, along with the state of its form."""
    options, set_aside = read_kit(Source("", kit))
    options = replace(options, format="html")
    form = _form_state(options)
    try:
        if not options.sheets:
            raise InputError(Fault(Message("table.no_sheets"), option="sheets"))
        job = read_job(options, inputs)
        _add_game(form, job.context)
        made = job.document()
    except InputError as error:
        return refusal(error.faults, lang, options) | {"form": form}
    messages = [*made.messages, *(_with_its_title(each, lang) for each in set_aside)]
    if not job.context.deck.has_suits:
        messages.append(Message("table.players", most=job.context.setup.players[-1]))
    return {
        "html": made.data.decode(),
        "notes": notices(messages, lang, options),
        "form": form,
    }


def pdf(kit: bytes, inputs: Inputs) -> Document:
    return read_job(replace(read_kit(Source("", kit)).options, format="pdf"), inputs).document()


def _with_its_title(notice: Message, lang: str) -> Message:
    """Call a game that is set aside by the title that the page gives it."""
    if notice.code != "rules.game_set_aside":
        return notice
    voice = menus.classic_voice(lang if lang in built_in_names("language") else "en")
    return Message(notice.code, name=plain(voice.preset(notice.arguments["name"])))


def _form_state(options: Options) -> FormState:
    """Work out what the form should show without making the deck, which may have a fault."""
    choices, table = deck_choices(options), options.deck
    hidden = idle_options(options)
    offered = {name: list(values) for name, values in choices.items() if values}
    usual = {"faces": usual_faces(options)}
    if isinstance(table, CardTable) and "copies" in choices:
        hidden.remove("match_by")  # or the table would move down as the first match is typed
        offered["match_by"], usual["match_by"] = [SAME], SAME
    if is_the_whole_pack(options) and not options.font:
        hidden.append("font")
    return {
        "name": tidy(options.title or "") or _name_of_table(options),
        "title": "",
        "hidden": hidden,
        "offered": offered,
        "usual": usual,
        "games": [each if isinstance(each, str) else "" for each in options.variants],
        "cards": 0,
    }


def _add_game(form: FormState, context: PrintContext) -> None:
    """Add to the form's state what is known only once the deck has been made."""
    deck = context.deck
    form["title"] = plain(context.edition)
    form["name"] = form["name"] or form["title"]
    form["cards"] = len(deck.cards)
    form["usual"] |= {"paper": context.paper, "level": str(level_for(deck))}
    if "match_by" in form["offered"]:
        form["usual"]["match_by"] = deck.match
        form["offered"]["match_by"].append(deck.match)


def _name_of_table(options: Options) -> str:
    """Return the table's title, or else its first words, which tell it from other tables."""
    table = options.deck
    if not isinstance(table, CardTable):
        return ""
    cells = (row[n] for n in table.places("word") for row in table.rows)
    words = [one_line(cell).strip()[:_LONGEST_WORD] for cell in cells if cell.strip()]
    is_untitled = table.name in list_names(options.lang)
    return ", ".join(words[:_WORDS_IN_A_NAME]) if is_untitled and words else table.name
