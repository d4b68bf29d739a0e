"""A document has one style sheet, so a sheet's styles must not reach the sheets beside it."""

import cssselect2
import pytest
import tinycss2
import weasyprint
from helpers import ROOT

from gofish_print import Options, render
from gofish_print.sheets.catalog import SHEETS

STYLES = ROOT / "templates" / "styles"


def files_of(sheet):
    return {*sheet.styles, *([f"sheets/{sheet.name}"] if sheet.has_own_style else [])}


def selectors(rules):
    for rule in rules:
        if rule.type == "qualified-rule":
            yield rule.prelude
        elif rule.type == "at-rule" and rule.at_keyword == "media":
            yield from selectors(tinycss2.parse_rule_list(rule.content))


def matcher_of_every_sheet():
    matcher = cssselect2.Matcher()
    for name in set().union(*map(files_of, SHEETS.values())):
        rules = tinycss2.parse_stylesheet((STYLES / f"{name}.css").read_text(encoding="utf-8"))
        for written in selectors(rules):
            for selector in cssselect2.compile_selector_list(written):
                matcher.add_selector(selector, (name, tinycss2.serialize(written).strip()))
    return matcher


@pytest.mark.slow
@pytest.mark.parametrize("options", [{"level": 4}, {"deck": "rhymes"}], ids=str)
def test_no_sheet_is_matched_by_a_style_that_only_others_bring(options):
    source = render(Options(sheets=list(SHEETS), format="html", **options)).data.decode()
    matcher, strays = matcher_of_every_sheet(), set()
    for article in weasyprint.HTML(string=source).wrapper_element.query_all("article"):
        sheet = SHEETS[article.etree_element.get("data-sheet")]
        matched = {found[-1] for each in article.iter_subtree() for found in matcher.match(each)}
        strays |= {
            f"{sheet.name}: {n}.css {rule}" for n, rule in matched if n not in files_of(sheet)
        }
    assert not strays, "\n".join(sorted(strays))
