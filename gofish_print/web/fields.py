"""The form's fields: their choices, and the options that they come to.

No value is ever taken for a path. A name must be on its menu, and a list is passed as content.
"""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import PureWindowsPath
from typing import Any

from gofish_print import menus
from gofish_print.errors import Fault, Faults, Message
from gofish_print.game.switches import PLAYERS, SWITCHES
from gofish_print.options import CHOICES, RANGES, Options, Reference, Source
from gofish_print.web.pages import words

NUMBERS = ("sum", "copies", "groups", "seed", "level", "players")
DEFAULTS = {"level": str(Options.level), "lang": str(Options.lang)}
_READING = ("separator", "encoding", "tab")
_TYPED_LENGTH = 1000


@cache
def form_menus() -> dict[str, dict[str, str]]:
    """Each menu's values with their words, from the definitions that the command line uses."""
    ui = words()
    labels, usual = ui["choices"], {"": ui["form"]["usual"]}
    fixed = {
        name: {value: labels[name][value] for value in values}
        for name, values in CHOICES.items()
        if name != "format"
    }
    levels = range(RANGES["level"][0], RANGES["level"][1] + 1)
    return {
        **fixed,
        **{name: {"": ui["form"]["unchanged"], **SWITCHES[name].answers} for name in SWITCHES},
        "paper": usual | fixed["paper"],
        "variant": menus.variant_titles(),
        "deck": {"": ui["form"]["standard"], **menus.decks()},
        "header": labels["header"],
        "sheets": menus.sheets(),
        "level": {str(level): f"{level}: {labels['level'][str(level)]}" for level in levels},
        "players": usual | {str(players): str(players) for players in PLAYERS},
        "lang": menus.languages(),
    }


class Form:
    def __init__(
        self, typed: Mapping[str, str], sheets: Sequence[str], upload: Source | None
    ) -> None:
        self.typed = {name: text for name, text in typed.items() if text.strip()}
        self.sheets, self.upload = sheets, upload

    def options(self) -> Options:
        self._check()
        typed, title = self.typed, self.typed.get("title")
        numbers = {name: int(typed[name]) for name in NUMBERS if name in typed and name != "sum"}
        picked = {
            name: typed[name]
            for name in ("lang", *CHOICES)
            if name in typed and name in form_menus()
        }
        given: dict[str, Any] = numbers | picked
        given |= {name: typed[name][:_TYPED_LENGTH] for name in _READING if name in typed}
        variants: list[Reference] = [*self._presets()]
        if title:
            variants.append(_text("title", f"name: {_quoted(title)}"))
        return Options(
            variants=variants,
            rules=[f"{name}={value}" for name, value in self._house_rules().items()],
            sheets=self.sheets,
            names=typed.get("names", "")[:_TYPED_LENGTH].replace(";", ",").split(","),
            deck=self._deck()[1],
            header={"yes": True, "no": False}.get(typed.get("header", "")),
            columns=typed.get("columns", "")[:_TYPED_LENGTH].split(","),
            **given,
        )

    def variant_file(self) -> str:
        name = self.typed.get("title", words()["form"]["rules_name"])
        lines = [f"name: {_quoted(name)}", *(f"extends: {preset}" for preset in self._presets())]
        rules = [f"  {name}: {value}" for name, value in self._house_rules().items()]
        if rules:
            lines += ["rules:", *rules]
        return "\n".join([*lines, ""])

    def field_of(self, fault: Fault) -> str:
        """The field beside which to show a fault."""
        if fault.option == "deck":
            return self._deck()[0]
        if fault.option == "rules":
            return fault.switch
        if fault.option == "variants":
            return "title" if fault.source == "title" else "variant"
        return fault.option if fault.option in (*words()["fields"], *form_menus()) else "form"

    def _check(self) -> None:
        faults = Faults()
        picks = [*self.typed.items(), *(("sheets", sheet) for sheet in self.sheets)]
        for name, text in picks:
            if name in form_menus() and text not in form_menus()[name]:
                faults.append(Fault(Message("form.not_a_choice"), option=name))
            elif name in NUMBERS and not (text.strip().isdecimal() and len(text) < 10):
                faults.append(Fault(Message("form.not_a_number"), option=name))
        if not self.sheets:
            faults.append(Fault(Message("form.no_sheets"), option="sheets"))
        faults.raise_any()

    def _presets(self) -> list[str]:
        """Classic is left out, as it would undo a deck's own rules."""
        name = self.typed.get("variant", "classic")
        return [] if name == "classic" else [name]

    def _house_rules(self) -> dict[str, str]:
        return {name: self.typed[name] for name in SWITCHES if name in self.typed}

    def _deck(self) -> tuple[str, Reference | None]:
        """The field that gives the deck, and the deck."""
        if self.upload:
            name = PureWindowsPath(self.upload.name).name[-100:]
            return "upload", Source(name, self.upload.data)
        if pasted := self.typed.get("words"):
            return "words", _text(words()["form"]["list_name"] + ".txt", pasted)
        if self.typed.get("sum", "").strip().isdecimal():
            return "sum", f"make-{int(self.typed['sum'][:9])}"
        return "deck", self.typed.get("deck")


def _text(name: str, text: str) -> Source:
    return Source(name, text.encode(errors="replace"), encoding="utf-8")


def _quoted(text: str) -> str:
    return json.dumps(" ".join(text[:_TYPED_LENGTH].split()), ensure_ascii=False)
