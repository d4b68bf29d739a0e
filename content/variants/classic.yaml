# Every other variant starts from this, and from each switch's first answer in game/switches.py.
# A preset's printed name is in the language files.
players: {min: 2, max: 6}
