"""Python and the maker's scripts agree on the shape of what they send."""

import protocol


def test_the_declarations_for_the_scripts_are_current():
    written = protocol.FILE.read_text(encoding="utf-8")
    assert written == protocol.declarations(), "run scripts/protocol.py"
    assert "export interface Note {\n  field: string;" in written and "  row?: number;" in written
