"""How each language writes numbers and sums of money, as Babel has it."""

from decimal import Decimal
from functools import cache

from babel import Locale, localedata
from babel.numbers import format_currency, get_decimal_symbol

from gofish_print.cards.maths import read_amount

_CURRENCIES = {"$": "USD", "€": "EUR", "£": "GBP"}


@cache
def locale_of(language: str) -> Locale:
    """Return the locale of a plain language code, or English for any other or unknown tag."""
    return Locale.parse(language if language.isalpha() and localedata.exists(language) else "en")


def has_decimal_comma(language: str) -> bool:
    return get_decimal_symbol(locale_of(language)) == ","


def money_in(language: str, text: str) -> str:
    """Write a sum such as "€1.50" as a language does, or return "" if the text is not money."""
    amount = read_amount(text)
    if not (amount and amount.units in _CURRENCIES):
        return ""
    # The plain sign, since the coins show whose dollars or pounds they are.
    pattern = locale_of(language).currency_formats["standard"].pattern.replace("¤", amount.units)
    value = Decimal(amount.value.numerator) / amount.value.denominator
    return format_currency(value, _CURRENCIES[amount.units], pattern, locale_of(language))
