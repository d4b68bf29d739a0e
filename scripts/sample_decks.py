"""Decks that the sweep and the check of PDF/UA print: each kind of match, and each drawing."""

from gofish_print import Source
from gofish_print.options import Reference

_LANGUAGES = """Spanish,English
la mesa,table
la silla,chair
la cama,bed
la ventana,window
el jardín,garden
el espejo,mirror
"""
_DEFINITIONS = """Term,Definition
lava,rock that has melted and flows from a volcano
delta,flat land at the mouth of a river
fog,a cloud that lies on the ground
hail,balls of ice that fall from the sky
glacier,a slow river of ice
dune,a hill of sand that the wind has made
"""
_DRAWINGS = """picture
ten-frame:17
fraction:5/4
fraction-bar:2/3
hundred-grid:75
shape:hexagon
clock:4:30
us-coins:25+10+1
euro-coins:100+20
uk-coins:50+2
dice:3+4
tally:8
base-ten:234
array:3x4
"""

BY_MATCH: dict[str, Reference] = {
    "same": "colors",
    "rhyme": "rhymes",
    "first-sound": "first-sounds",
    "opposite": "opposites",
    "letter": "letters",
    "time": "clocks-five-minutes",
    "value": "euro-coins",
    "picture": "cvc",
    "translation": Source("languages.csv", _LANGUAGES.encode()),
    "meaning": Source("definitions.csv", _DEFINITIONS.encode()),
    "partner": "contractions",
}
DRAWINGS = Source("drawings.csv", _DRAWINGS.encode())
