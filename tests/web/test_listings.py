from collections import Counter

import pytest

from gofish_print.built_in import built_in_names, content
from gofish_print.loading.deck_files import SUBJECTS
from gofish_print.loading.variants import preset_names
from gofish_print.site import listings


@pytest.mark.parametrize("lang", built_in_names("language"))
def test_every_game_has_a_name_and_a_description_of_its_own(lang, monkeypatch):
    monkeypatch.setattr(listings, "facts", lambda context: [])  # which would time each game
    named = {"variants": preset_names(), "deck": built_in_names("deck")}
    games = [listings.listing(option, name, lang, []) for option in named for name in named[option]]
    told = Counter(text for game in games for text in (game.title, game.about))
    assert [text for text, count in told.items() if count > 1] == []
    assert set(SUBJECTS) <= content("site.yaml")[lang].keys()
