"""What every kind of drawn picture can do."""

from abc import ABC, abstractmethod
from typing import ClassVar, Self

from gofish_print.drawing.svg import Palette, Point


class Diagram(ABC):
    """A picture that is drawn from a cell such as "clock:4:30".

    Each kind is a frozen dataclass, so that two of one subject are the same picture.
    """

    # The message that describes it to those who cannot see it, given its {value}.
    description_key: ClassVar[str]
    follows_its_number: ClassVar[bool] = False  # on a card that has both
    drawing_key: ClassVar[str] = ""  # the message that asks a child to draw one, if a child can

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

    def blank(self, palette: Palette) -> str:
        """Draw what a child fills in to make this picture, or nothing if an empty box will do."""
        return ""

    @property
    def size_in_a_task(self) -> Point:
        """The width and height, in millimetres, at which a child can count or read it with ease."""
        return 28, 28

    @property
    def terms(self) -> tuple[int, ...]:
        """The whole numbers that a child adds up to read it, or none if it is not read so."""
        return ()

    @property
    def unit(self) -> str:
        """The sign that follows each of its `terms`, such as that of a cent."""
        return ""
