"""Refuses an option that is given twice, and explains a word that belongs to no option."""

from collections import Counter
from typing import Any

from typer.core import TyperCommand, TyperGroup

from gofish_print.errors import input_error, unknown


def _refuse_repeats(command: TyperCommand | TyperGroup, context: Any, arguments: list[str]) -> None:
    """Refuse an option of one value that is given twice. The parser would keep the last."""
    _, _, given = command.make_parser(context).parse_args(list(arguments))
    for option, times in Counter(given).items():
        if times > 1 and not option.multiple:
            names = [name for name in (*option.opts, *option.secondary_opts) if name[1] == "-"]
            raise input_error("options.given_twice", option=" or ".join(names))


class Command(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Refuse an option of one value that is given twice, then parse the arguments as usual."""
        _refuse_repeats(self, ctx, args)
        return super().parse_args(ctx, args)


class MainCommand(TyperGroup):
    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        """Find the subcommand, or raise an input error if the first word names none."""
        if args[0] not in self.commands:
            raise input_error(
                "options.stray_word", unknown=unknown("command", args[0], self.commands)
            )
        return super().resolve_command(ctx, args)

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Refuse an option of one value that is given twice, then parse the arguments as usual."""
        _refuse_repeats(self, ctx, args)
        return super().parse_args(ctx, args)
