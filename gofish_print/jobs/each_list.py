"""Makes a document for each of the lists in one file, all with the same choices."""

import gc
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from gofish_print import limits
from gofish_print.built_in import built_in_name
from gofish_print.errors import Fault, InputError, Message
from gofish_print.files.inputs import Inputs
from gofish_print.jobs.print_job import PrintJob, read_job
from gofish_print.lists.settings import list_settings
from gofish_print.loading.kits import with_kit
from gofish_print.loading.languages import load_language
from gofish_print.loading.made_up_decks import made_up_deck
from gofish_print.options import Options
from gofish_print.saving.document import Document
from gofish_print.source import Source

Progress = Callable[[Sequence[PrintJob]], Iterable[PrintJob]]


def documents(options: Options, progress: Progress) -> list[Document]:
    """Make the document of each list, or the one document if `each_list` is not set."""
    if not options.each_list:
        return [read_job(options, Inputs()).document()]
    inputs = Inputs()
    options, notices = with_kit(options, inputs)
    options = replace(options, kit=None, each_list=False)
    lists, left_out = _lists(options, inputs)
    if len(lists) < 2:
        made = read_job(options, inputs).document()
        return [replace(made, messages=(*made.messages, Message("lists.only_one")))]
    jobs = _jobs(options, lists, inputs)
    made_so_far: list[Document] = []
    for job in progress(jobs):
        if made_so_far:
            gc.collect()  # a document's pages refer to one another, and would otherwise pile up
        made_so_far.append(_document(job))
        job.context.built.clear()
    first, *others = _with_names_apart(made_so_far)
    return [replace(first, messages=(*notices, *left_out, *first.messages)), *others]


def _lists(options: Options, inputs: Inputs) -> tuple[Sequence[Source], Sequence[Message]]:
    """Return the lists in the deck's file, and notices of what is in none of them."""
    from gofish_print.lists.several import lists_in  # only a file of lists pays for the import

    deck = options.deck
    if deck is None or built_in_name("deck", deck) or made_up_deck(deck) or inputs.folder(deck):
        return [], []
    settings = list_settings(options)
    with suppress(InputError):  # which is reported with each list
        settings = settings._replace(
            language=load_language(options.speak or options.lang, Inputs()).primary
        )
    return lists_in(inputs.open(deck), settings)


def _jobs(options: Options, lists: Sequence[Source], inputs: Inputs) -> list[PrintJob]:
    """Read every list before any is made, so that all the faults are reported at once."""
    jobs, faults = [], []
    for each in lists:
        title = options.title and f"{options.title}: {each.stem}"[: limits.TITLE_LENGTH]
        own = Inputs(inputs.scale_photo, inputs.read_emoji)
        own.paths = inputs.paths
        try:
            jobs.append(read_job(replace(options, deck=each, title=title), own))
        except InputError as error:
            faults += [(each, fault) for fault in error.faults]
    # A mistake in the options is the same for every list, and is no fault of theirs.
    times = Counter(str(fault) for _, fault in faults)
    named = (
        fault if times[str(fault)] == len(lists) else _of_a_list(fault, each)
        for each, fault in faults
    )
    if faults:
        raise InputError(*{str(fault): fault for fault in named}.values())
    return jobs


def _document(job: PrintJob) -> Document:
    """Make one list's document, and name the list in any fault."""
    try:
        return job.document()
    except InputError as error:
        deck = job.options.deck
        assert isinstance(deck, Source)
        raise InputError(*(_of_a_list(fault, deck) for fault in error.faults)) from None


def _of_a_list(fault: Fault, source: Source) -> Fault:
    return fault if fault.source == source.name else replace(fault, source=source.name, line=None)


def _with_names_apart(made: Sequence[Document]) -> list[Document]:
    """Number the documents whose headings give one file name, so that none replaces another."""
    seen: Counter[str] = Counter()
    found = []
    for each in made:
        seen[each.stem] += 1
        found.append(
            replace(each, stem=f"{each.stem}-{seen[each.stem]}") if seen[each.stem] > 1 else each
        )
    return found
