"""The snippet's address and the fragment's scoping. browser/ shows both in real hosts."""

import subprocess
import sys

import pytest
from bs4 import BeautifulSoup

from gofish_print import InputError
from gofish_print.loading.languages import built_in_language
from gofish_print.rendering.scoping import scoped
from gofish_print.site.embed import snippet


@pytest.mark.parametrize(
    "address",
    [
        "https://school.example/games/pairs.html",
        'https://example.org/"><b>?a&b',
        "//example.org/rules.html",
        "pairs-sheet.html",
        "rules.v2.HTM?lang=en",
        "games/pairs.html",
        "v1.2/pairs.html",
        "/games/pairs.html",
        "../pairs.html",
        "./example.com/rules.html",
    ],
)
def test_an_address_is_kept_as_it_is(address):
    made = BeautifulSoup(snippet(address, built_in_language("en")), "html.parser")
    assert (made.iframe["src"], made.a["href"]) == (address, address)


@pytest.mark.parametrize(
    ("address", "code"),
    [
        ("example.com/rules.html", "no_https"),
        ("www.école.example", "no_https"),
        ("example.com:8080/rules.html", "no_https"),
        ("localhost/rules.html", "no_https"),
        ("192.0.2.7/rules.html", "no_https"),
        ("https:/example.com/rules.html", "not_an_address"),
        ("javascript:alert(1)", "not_an_address"),
        (r"C:\games\rules.html", "not_an_address"),
        (" ", "not_an_address"),
    ],
)
def test_an_address_that_would_not_load_is_refused(address, code):
    with pytest.raises(InputError) as error:
        snippet(address, built_in_language("en"))
    assert [fault.problem.code for fault in error.value.faults] == [f"output.{code}"]


def test_the_command_says_how_to_mend_an_address(command):
    run = command("embed", "example.com/rules.html")
    assert (run.returncode, run.stdout) == (2, "")
    assert "Put https:// before it" in run.stderr


@pytest.mark.parametrize(
    ("css", "wanted"),
    [
        ("a, :is(b, :not(i)) c{x:y}", "$ a,$ :is(b, :not(i)) c{x:y}"),
        ('[alt="a, {b}"]{content:"} p {"}', '$ [alt="a, {b}"]{content:"} p {"}'),
        ("/* a, b {} */:scope::before{x:y}", "$::before{x:y}"),
        ("@media print{@container (width < 9mm){a{x:y}}}", "@media print{@container (width < 9mm){$ a{x:y}}}"),
        ("@keyframes k{from{x:y}}", "@keyframes k{from{x:y}}"),
    ],
)  # fmt: skip
def test_only_selectors_are_scoped(css, wanted):
    assert scoped(css, "ours") == wanted.replace("$", ".ours:not(#_):not(#_)")


def test_a_page_is_made_without_the_css_parser_or_weasyprint():
    program = (
        "import sys; from gofish_print import Options, render; render(Options(format='html'));"
        "print({'tinycss2', 'weasyprint'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"
