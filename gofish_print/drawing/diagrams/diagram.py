"""What every kind of drawn picture can do."""

from abc import ABC, abstractmethod
from typing import ClassVar, Self

from gofish_print.drawing.svg import Palette


class Diagram(ABC):
    """A picture that is drawn from a cell such as "clock:4:30".

    Each kind is a frozen dataclass, so that two of one subject are the same picture.
    """

    # The message that describes it to those who cannot see it, given its {value}.
    description_key: ClassVar[str]
    follows_its_number: ClassVar[bool] = False  # on a card that has both
    is_fine: ClassVar[bool] = False  # too finely drawn to be counted in a row of a task

    @classmethod
    @abstractmethod
    def read(cls, subject: str) -> Self:
        """Make the diagram from what follows the colon.

        A subject that cannot be read raises `InputError`, which says how to write it.
        """

    @property
    @abstractmethod
    def value(self) -> str:
        """The text of a card that is equal to this picture."""

    @abstractmethod
    def draw(self, palette: Palette, small: bool = False) -> str:
        """Draw the picture as a data URI. `small` is for the size of a fingernail."""
