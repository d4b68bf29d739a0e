"""Collects what the teacher should be told while a deck is built."""

from gofish_print.errors import Fault, Faults, Message


class Findings:
    """The faults and notices of one deck's file.

    Faults stop the run, once all are found. Notices go with the deck.
    """

    def __init__(self, file_name: str) -> None:
        self._file_name = file_name
        self._faults = Faults()
        self.notices: list[Message] = []

    def fault(self, line: int | None, problem: Message) -> None:
        """Record a fault at a line of the file, to be raised later."""
        self._faults.append(Fault(problem, self._file_name, line))

    def raise_any(self) -> None:
        """Raise the recorded faults together, in the order of their lines, if there are any."""
        self._faults.sort(key=lambda fault: fault.line or 0)
        self._faults.raise_any()
