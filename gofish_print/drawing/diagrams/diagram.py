"""What every kind of drawn picture can do."""

from abc import ABC, abstractmethod
from typing import ClassVar, Self

from gofish_print.drawing.svg import Palette


class Diagram(ABC):
    """Each kind is a frozen dataclass, so that two of one subject are the same picture."""

    # The message that describes it to those who cannot see it, given its {value}.
    description_key: ClassVar[str]
    follows_its_number: ClassVar[bool] = False  # on a card that has both
    is_fine: ClassVar[bool] = False  # too much so to be counted in a row of a task

    @classmethod
    @abstractmethod
    def read(cls, subject: str) -> Self:
        """From what follows the colon. Raises `InputError`, which says how to write it."""

    @property
    @abstractmethod
    def value(self) -> str:
        """What a card that is equal to it would say."""

    @abstractmethod
    def draw(self, palette: Palette, small: bool = False) -> str:
        """As a data URI. `small` is for the size of a fingernail."""
