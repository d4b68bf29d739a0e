"""A page claims only what was checked, or what the teacher said."""

import re
from random import Random

import pytest
from helpers import context_for, faults, file, html, notices, text, words

from gofish_print.analysis.demonstration import find_demonstration
from gofish_print.built_in import built_in_names
from gofish_print.errors import InputError
from gofish_print.sheets.tasks.pairs import pairs
from gofish_print.sheets.tasks.practice_sets import fair_sets
from gofish_print.sheets.tasks.task import Practice
from gofish_print.text.language import plain

SYNONYMS = "Word,Synonym,Antonym\nbig,large,small\nhot,warm,cold\nfast,quick,slow\nhappy,glad,sad\nloud,noisy,quiet\nrich,wealthy,poor"
PICTURED = "Word,Picture,Opposite\nhot,🥵,cold\nbig,🐘,small\nhappy,😀,sad\nday,☀️,night\nup,⬆️,down"
FAMILIES = "Word,Rhyme\ncat,hat\nbat,mat\ndog,log\nfrog,hog\nsun,bun\nfun,run"
WITH_A_SLIP = "Word,Rhyme\nbee,key\ncow,snow\nhead,said\nlight,kite\nblue,shoe\nrain,plane"
DIGRAPHS = "Family,Word\n" + "\n".join(
    f"{label},{word}"
    for label, listed in {
        "sh": "ship sheep shell shoe",
        "ch": "chair cheese chick cherry",
        "th": "thumb three",
    }.items()
    for word in listed.split()
)
TEACHING = ["rules", "examples", "slides", "answers", "practice-answers"]


def listed(rows, **options):
    return {"deck": file(rows, "list.txt" if " - " in rows else "list.csv"), **options}


def deck_of(rows, **options):
    return context_for(**listed(rows, **options)).deck


def sets_of(rows, **options):
    by_key = deck_of(rows, **options).by_key.values()
    return [" ".join(card.face.text for card in cards) for cards in by_key]


def asks(held, **options):
    context = context_for(**options)
    card = context.deck.by_name[held]
    return plain(context.speech.question(card.set_key, card))


def task_names(**options):
    page = html(sheets=["practice"], difficulty="all", **options)
    return {task["data-task"] for task in page.select(".task")}


def task_pairs(**options):
    """Returns each prompt and answer that a task may hold, under several seeds."""
    found = set()
    for seed in range(8):
        context = context_for(seed=seed, **options)
        chance = Random(seed)
        sets = fair_sets(context.deck, chance)
        for pair in pairs(Practice(context, "easier", chance, sets, sets, 24, 24, 200)):
            found.add((pair.prompt.text or plain(pair.prompt.alt), pair.answer.text))
    return found


# Meaning belongs to a column


def test_only_a_word_and_its_antonym_are_called_opposites():
    rows = [row.split(",") for row in SYNONYMS.splitlines()[1:]]
    assert task_pairs(**listed(SYNONYMS)) == {(word, antonym) for word, _, antonym in rows}
    assert "opposite" not in text(**listed(SYNONYMS))
    assert "Write the opposite" in text(**listed(SYNONYMS, sheets=["practice"], level=3, seed=1))


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_no_odd_one_out_is_set_among_a_word_its_synonym_and_its_opposite(level):
    kinds = task_names(**listed(SYNONYMS, level=level))
    assert kinds and "odd_one_out" not in kinds


@pytest.mark.parametrize("options", [listed(PICTURED), {"deck": "opposites", "faces": "apart"}])
def test_a_picture_stands_for_its_word(options):
    pairs = task_pairs(**options)
    assert {answer for prompt, answer in pairs if prompt.endswith("up")} == {"down"}
    assert {("up", "down"), ("hot", "cold"), ("happy", "sad")} <= pairs


@pytest.mark.parametrize(
    ("rows", "options", "kind"),
    [
        ("Onset,Rime\nc,at\nd,og\ns,un\np,ig\nfl,ag", {}, "partner"),
        ("Word,Rhyme\ncough,though\nlove,move\ncow,snow\nbee,key", {}, "partner"),
        ("Word,Rhyme\ncough,though\nlove,move\ncow,snow\nbee,key", {"match_by": "rhyme"}, "rhyme"),
        ("Word,Rhyme\ndog,frog\npaw,door\nbee,sea\nfox,socks", {}, "rhyme"),
        ("Word,Rhyme\nzat,mat\nglig,pig\nvop,hop\nfub,tub", {}, "rhyme"),
        ("Word,Rhyme\nbee,key\nhead,said\nlight,kite\nblue,shoe", {"lang": "es"}, "rhyme"),
        ("Palabra,Rima\ngato,pato\nratón,botón\ncasa,taza\nsol,caracol", {"lang": "es"}, "rhyme"),
        ("Palabra,Rima\ngato,luna\nratón,mesa\ncasa,sol\npie,pan", {"lang": "es"}, "partner"),
        ("Mot,Rime\nbateau,vélo\nlapin,main\nnez,dé\nroi,noix", {"lang": "fr"}, "rhyme"),
        ("Wort,Reim\nHund,bunt\nKuh,Schuh\nBär,Meer\nEi,Hai", {"lang": "de"}, "rhyme"),
        ("Word,Rhyme\nкот,рот\nдом,сом\nмак,рак\nлук,жук", {}, "rhyme"),
        ("Word,First sound\nphone,fish\nknee,nose\ncity,sock\nkite,cat", {}, "first-sound"),
        ("Word,First sound\nphone,pig\nknee,kite\ncity,cat\nship,sun", {}, "partner"),
        ("Term,Synonym / Antonym\nbig,small\nhot,cold\nsad,blue\nend,finish", {}, "partner"),
        ("Word,Picture\nmonkey,🍌\nmouse,🧀\nrabbit,🥕\ndog,🦴", {}, "partner"),
        ("Word,Picture\ncat,🐱\ndog,🐶\nmouse,🐭\nbig,🐘", {}, "picture"),
        ("Front,Back\nalto,bajo\nlleno,vacío\nabrir,cerrar\ncerca,lejos", {"speak": "es"}, "partner"),
        ("Front,Back\nalto,tall\nlleno,full\nabrir,open\ncerca,near", {"speak": "es"}, "translation"),
    ],
)  # fmt: skip
def test_a_heading_is_a_hint_and_a_choice_stands(rows, options, kind):
    assert deck_of(rows, header=True, **options).match == kind
    assert not deck_of(rows, header=True, **options).doubted


@pytest.mark.parametrize(
    ("rows", "options", "named", "odd"),
    [
        (WITH_A_SLIP, {}, "row 3: “snow” does not seem to rhyme with “cow”", "cow|snow"),
        ("Word,Opposite\nhot,cold\nquick,fast\nwet,dry\nday,night\nfull,empty\nup,down", {}, "row 3: “fast” does not seem to be the opposite", "quick|fast"),
        ("First sound,Word\nb,bat\nx,fox\nm,moon\nd,duck\nt,tap\np,pig", {}, "row 3: “fox” does not seem to start like “x”", "fox"),
        ("First sound,Word\nb,bat\ns,ship\nm,moon\nd,duck\nt,tap\np,pig", {}, "row 3: “ship” does not seem to start like “s”", "ship"),
        ("Wort,Reim\nHaus,Maus\nSonne,Tanne\nKuh,Schuh\nTisch,Fisch\nHose,Dose\nBall,Stall", {"speak": "de"}, "row 3: “Tanne” does not seem to rhyme", "Tanne"),
        ("7 × 3,21\n7 × 8,54\n7 × 4,28\n7 × 6,42\n7 × 7,49\n7 × 9,63", {}, "row 2: “54” is not equal", "54|7.×.8"),
    ],
)  # fmt: skip
def test_a_row_that_fails_is_named_and_kept_out_of_examples_and_tasks(rows, options, named, odd):
    assert named in " ".join(notices(**listed(rows, **options)))
    assert re.search(
        f"Check before you play: .*({odd})", text(**listed(rows, sheets=["lesson"], **options))
    )
    for seed in range(3):
        page = html(**listed(rows, sheets=TEACHING, seed=seed, level=2 + seed, **options))
        claims = page.select(".bubble, .task, .puzzle, .aim, .a-book")
        assert len(claims) > 20 and not re.search(odd, " ".join(map(words, claims)))
        assert not re.search(odd, words(page.select_one(".rules")))
        assert not re.search(rf"gives “?({odd})|({odd})”?\. \S+ \S* ?lays down", words(page))


# Rows for which the reason also holds


def test_rows_that_rhyme_with_each_other_are_one_set():
    assert sets_of(FAMILIES) == ["cat hat bat mat", "dog log frog hog", "sun bun fun run"]
    cat, *_, mat = deck_of(FAMILIES).by_key["cat"]
    assert cat.goes_with(mat) and deck_of(FAMILIES).book_size == 2
    for seed in range(4):  # so that no task has two right answers
        assert len(fair_sets(deck_of(FAMILIES), Random(seed))) == 3


def test_rows_that_rhyme_in_only_some_accents_are_kept_apart():
    rows = "Word,Rhyme\npaw,saw\ndoor,four\ncat,hat\nbee,key\nsun,bun\npig,wig"
    assert len(sets_of(rows)) == 6
    assert {card.name for card in deck_of(rows).mistakable} == {"paw", "saw", "door", "four"}


@pytest.mark.parametrize("seed", range(4))
def test_no_slide_calls_a_second_copy_of_a_shared_card_a_catch(seed):
    rows = "happy,glad\nbig,large\nshout,yell\nbegin,start\ntired,sleepy\nhuge,large\nshut,close\ngift,present"
    setup = context_for(**listed(rows)).setup
    for moment in find_demonstration(setup, 2, seed).shown.values():
        move = moment.move
        assert move.books or not (move.got or move.lucky)


def test_opposites_that_may_stand_for_each_other_are_kept_apart():
    rows = "Word,Opposite\nbrave,cowardly\ntimid,bold\nwet,dry\nup,down\nday,night\nfull,empty"
    assert {card.name for card in deck_of(rows).mistakable} == {
        "brave",
        "cowardly",
        "timid",
        "bold",
    }


def test_blends_are_different_sounds():
    rows = "stop,star\nspin,spoon\nsnake,snow\nswim,swan"
    assert len(sets_of(rows, match_by="first-sound", separator=",")) == 4


@pytest.mark.parametrize(
    "rows", [DIGRAPHS, "sh,ship,sheep,shell,shoe\nch,chair,cheese,chick,cherry\nth,thumb,three"]
)
def test_a_label_names_its_set_and_any_two_of_the_set_are_a_pair(rows):
    options = {"match_by": "first-sound"}
    options |= {} if rows is DIGRAPHS else {"columns": ["word"] + ["match"] * 4, "header": False}
    assert sets_of(rows, **options) == [
        "ship sheep shell shoe",
        "chair cheese chick cherry",
        "thumb three",
    ]
    assert "sh (ship, sheep, shell, shoe)" in text(**listed(rows, sheets=["lesson"], **options))


def test_a_set_with_a_card_over_is_named():
    (fault,) = faults(**listed(DIGRAPHS + "\nth,thread", match_by="first-sound"))
    assert "the set of “th” has 3" in fault


def test_sounds_are_not_called_letters():
    rows = "First sound,Word\nk,cat\nsh,ship\nf,phone\nn,knife\ns,city"
    page = text(**listed(rows, sheets=[*TEACHING, "lesson"]))
    assert "letter" not in page and "the sound f" in asks("phone", **listed(rows))


# Amounts


@pytest.mark.parametrize("lang", ["de", "en"])
def test_thousands_are_not_ones(lang):
    rows = "3 + 4;7\n3.000 + 4.000;7.000\n4 + 5;9\n4.000 + 5.000;9.000"
    assert len(sets_of(rows, lang=lang)) == 4


def test_currencies_differ():
    rows = "word,picture\n25¢,us-coins:25\n25p,uk-coins:20+5\n25c,euro-coins:20+5\n$1,us-coins:100\n£1,uk-coins:100\n€1,euro-coins:100"
    deck = deck_of(rows)
    assert (deck.match, len(deck.by_key), deck.mistakable) == ("value", 6, set())


@pytest.mark.parametrize(
    ("lang", "unit", "named"),
    [
        ("de", "Cent", "“0,40 €” is not equal to “30 Cent”"),
        ("fr", "centimes", "“0,40 €” is not equal to “30 centimes”"),
        ("es", "céntimos", "“0,40 €” is not equal to “30 céntimos”"),
        ("en", "cents", "“€0.40” is not equal to “30 cents”"),
    ],
)
def test_cents_are_read_and_written_as_each_language_does(lang, unit, named):
    coins = {70: "50+20", 15: "10+5", 30: "20+20", 6: "5+1"}
    rows = "word;picture\n" + "\n".join(f"{n} {unit};euro-coins:{c}" for n, c in coins.items())
    assert [each for each in notices(**listed(rows, lang=lang)) if "equal" in each] == [
        f"Check row 4: {named}."
    ]


def test_a_time_knows_am_from_pm():
    rows = "7:00 am,07:00\n8:00 pm,08:00\n9:30 pm,21:30\n3:00 pm,15:00\nmidnight,12:00 pm"
    named = " ".join(notices(**listed(rows)))
    assert re.findall(r"Check row (\d)", named) == ["2", "5"]


@pytest.mark.parametrize(
    ("said", "time"),
    [
        ("three ten", "3:10"), ("three twenty-five", "3:25"), ("half ten", "10:30"),
        ("twelve noon", "12:00"), ("quinze heures trente", "3:30"), ("minuit et quart", "12:15"),
        ("dreizehn Uhr", "1:00"), ("Mitternacht", "12:00"), ("drei viertel vier", "3:45"),
        ("zehn vor halb neun", "8:20"), ("Son las tres de la tarde", "3:00"),
        ("un cuarto para las tres", "2:45"), ("7.30", "7:30"),
    ],
)  # fmt: skip
def test_everyday_ways_to_say_a_time_get_their_clocks(said, time):
    deck = deck_of(f"{said}\n5:05\n6:05\n11:05", find_pictures=True, header=False)
    assert deck.cards[0].face.picture.value == time


def test_a_decimal_among_other_words_is_no_time():
    assert not deck_of("7.30\ncat\ndog\npig", find_pictures=True).cards[0].face.picture


def test_a_time_that_ends_a_sentence_has_one_full_stop():
    rows = "7:00 a.m.,07:00\n8:00 p.m.,20:00\n9:30 p.m.,21:30\n3:00 p.m.,15:00"
    page = text(**listed(rows, sheets=["rules", "examples"]))
    assert "m. " in page and "m.." not in page


def test_players_ask_in_the_language_that_was_chosen_even_if_the_rules_are_in_it():
    rows = "Deutsch,Farsi\nder Tisch,میز\ndie Tasche,کیف\nder Stift,مداد\nder Stuhl,صندلی"
    assert "die Tasche" in asks("die Tasche", **listed(rows, lang="de", speak="de"))
    assert "کیف" in asks("die Tasche", **listed(rows, lang="de"))


# The teacher's own question


@pytest.mark.parametrize(
    ("question", "word", "said"),
    [
        ("Do you know a ...?", "engineer", "Do you know an engineer?"),
        ("Do you know an ...?", "nurse", "Do you know a nurse?"),
        ("Is it a/an ...?", "hour", "Is it an hour?"),
        ("Is it a ...?", "uniform", "Is it a uniform?"),
        ("Is it a ...?", "x-ray", "Is it an x-ray?"),
        ("Is it a ...?", "an apple", "Is it an apple?"),
        ("¿Conoces a ...?", "Ana", "¿Conoces a Ana?"),
        ("Denkst du an ...?", "Paul", "Denkst du an Paul?"),
    ],
)
def test_an_english_article_fits_its_word(question, word, said):
    assert asks(word, **listed(f"cook\npilot\nvet\n{word}", question=question)) == said


@pytest.mark.parametrize(
    ("question", "word", "said"),
    [
        ("Can you see the ...?", "a pig", "Can you see the pig?"),
        ("Is this your ...?", "an apple", "Is this your apple?"),
        ("Do you have a red ...?", "an apple", "Do you have a red apple?"),
        ("Do you have any ...?", "some milk", "Do you have some milk?"),
        ("Is this ...?", "a pig", "Is this a pig?"),
        ("Can you see the ...?", "ant hill", "Can you see the ant hill?"),
        ("¿Ves el/la ...?", "una vaca", "¿Ves una vaca?"),
        ("¿Tienes mi ...?", "la vaca", "¿Tienes mi vaca?"),
        ("¿Conoces a ...?", "un médico", "¿Conoces a un médico?"),
        ("As-tu un(e) ...?", "l’école", "As-tu l’école?"),
        ("Vois-tu l'...?", "un âne", "Vois-tu un âne?"),
        ("As-tu ...?", "la vache", "As-tu la vache?"),
        ("Magst du ...?", "des Kaisers Hut", "Magst du des Kaisers Hut?"),
        ("Siehst du das ...?", "eine Kuh", "Siehst du eine Kuh?"),
        ("Ist das ...?", "eine Kuh", "Ist das eine Kuh?"),
    ],
)
def test_a_word_never_gets_two_articles(question, word, said):
    assert asks(word, **listed(f"cook\npilot\nvet\n{word}", question=question)) == said


@pytest.mark.parametrize(
    "sheet", ["rules", "phrases", "practice", "practice-answers", "lesson", "slides"]
)
def test_no_sheet_puts_a_ready_decks_article_after_the_teachers(sheet):
    own = {"question": "Can you see the ...?", "yes": "Here is my ...", "difficulty": "all"}
    page = html(deck="animals", sheets=[sheet], level=3, **own)
    assert "Can you see the" in words(page.body)
    assert re.findall(r"\b(?:the|my) an? \w+", words(page.body)) == []
    assert not any(words(each).startswith(("a ", "an ")) for each in page.select(".tile-face"))


@pytest.mark.parametrize(
    ("deck", "lang", "question", "word", "said"),
    [
        ("transport", "en", "Where is the ...?", "bus", "Where is the bus?"),
        ("transport", "en", "Can you see an ...?", "bus", "Can you see a bus?"),
        ("transport", "de", "Siehst du den ...?", "Bus", "Siehst du den Bus?"),
        ("transport", "en", "Do you go to work ...?", "bus", "Do you go to work by bus?"),
        ("transport", "en", "Do you go to work by ...?", "bus", "Do you go to work by bus?"),
        ("transport", "fr", "Vas-tu au travail ... ?", "bus", "Vas-tu au travail en bus ?"),
        ("transport", "de", "Kommst du mit dem ...?", "Bus", "Kommst du mit dem Bus?"),
        ("body", "en", "Can you touch ...?", "ear", "Can you touch your ear?"),
        ("weather", "en", "Do you like ...?", "hot", "Do you like hot weather?"),
        ("transport", "es", "¿Ves el ...?", "autobús", "¿Ves el autobús?"),
        ("transport", "es", "¿Vas al parque ...?", "autobús", "¿Vas al parque en autobús?"),
        ("body", "en", "Where is your ...?", "ear", "Where is your ear?"),
        ("clothes", "en", "Are you wearing a ...?", "jeans", "Are you wearing jeans?"),
        ("clothes", "en", "Are you wearing a ...?", "dress", "Are you wearing a dress?"),
        ("clothes", "en", "Have you got any ...?", "jeans", "Have you got any jeans?"),
        ("weather", "es", "¿Ves el ...?", "nube", "¿Ves nubes?"),
    ],
)
def test_a_ready_decks_words_suit_the_teachers_question(deck, lang, question, word, said):
    assert asks(word, deck=deck, lang=lang, question=question) == said


@pytest.mark.parametrize("lang", built_in_names("language"))
@pytest.mark.parametrize("deck", ["body", "clothes", "food", "jobs", "transport", "weather"])
def test_a_ready_decks_own_question_is_asked_as_it_was_written(deck, lang):
    context = context_for(deck=deck, lang=lang)
    for card in context.deck.cards:
        written = context.deck.dialogue["ask"].replace("…", card.face.spoken)
        assert context.speech.question(context.setup.ask.want_for(card), card).striptags() == (
            " ".join(written.split())
        )


def test_a_question_with_its_gap_shown_has_both_articles():
    options = listed("artist\ncook\npilot\nvet", question="Are you a ...?", sheets=["phrases"])
    assert "Are you a/an" in text(**options)


@pytest.mark.parametrize(
    ("options", "yes", "no"),
    [
        ({}, "Yes.", "No. Go fish!"),
        ({"speak": "fr"}, "Oui.", "Non. Pioche\xa0!"),
        ({"yes": "I can!"}, "I can!", "No. Go fish!"),
        ({"deck": "food"}, "Yes.", "No. Go fish!"),
    ],
)
def test_her_question_gets_plain_replies(options, yes, no):
    context = context_for(**listed("swim\nrun\njump\nsing", question="Can you ...?") | options)
    said = context.speech.phrases()
    assert (plain(said["yes"]), plain(said["go_fish"]).replace("\u202f", "\xa0")) == (yes, no)


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 0, 1)])
def test_her_question_takes_the_word_in_its_script_and_a_reading_is_a_caption(order):
    rows = [
        "Character,Pinyin,English",
        "人,rén,person",
        "水,shuǐ,water",
        "山,shān,hill",
        "日,rì,sun",
    ]
    rows = "\n".join(",".join(row.split(",")[n] for n in order) for row in rows)
    assert asks("sun", **listed(rows, question="你有…吗？")) == "你有日吗？"
    assert deck_of(rows).by_name["日"].face.caption == "rì"


def test_her_question_runs_in_the_direction_of_its_script():
    said = asks("baa", **listed("أ - alif\nب - baa\nت - taa\nث - thaa", question="هل عندك ...؟"))
    assert (said[0], said[-1]) == ("\u2067", "\u2069")
    assert re.sub("[\u2066-\u2069]", "", said) == "هل عندك ب؟"


@pytest.mark.parametrize(
    ("rows", "question", "held", "said"),
    [
        ("Spanish,English\nperro,dog\ngato,cat\nvaca,cow\npato,duck", "How do you say …?", "gato", "How do you say cat?"),
        ("perro - dog\ngato - cat\nvaca - cow\npato - duck", "¿Tienes …?", "gato", "¿Tienes gato?"),
        ("Peru - Lima\nJapan - Tokyo\nKenya - Nairobi\nEgypt - Cairo", "Who has the capital of …?", "Peru", "Who has the capital of Peru?"),
        ("Animal,Sound\ncow,moo\npig,oink\ncat,meow\nowl,hoot", "Which animal says …?", "moo", "Which animal says moo?"),
    ],
)  # fmt: skip
def test_her_question_takes_the_column_that_it_can_be_asked_of(rows, question, held, said):
    header = True if rows.startswith("Animal") else None
    assert asks(held, **listed(rows, question=question, header=header)) == said


# Pictures


@pytest.mark.parametrize(
    ("rows", "options", "pictured"),
    [
        ("Spanish,English\nel reloj,watch\nla vela,sail\nla lengua,language\nel ratón,computer mouse\nel pollo,chicken", {}, {"el reloj": "⌚", "la vela": "⛵", "la lengua": "", "el ratón": "🖱️", "el pollo": "🍗"}),
        ("cane - dog\ngatto - cat\nape - bee\ntopo - mouse\nmucca - cow", {}, {"ape": "", "mouse": "🐁"}),
        ("computer\nmouse\nkeyboard\nwindow\nprinter", {}, {"mouse": "🖱️", "window": ""}),
        ("cat\ndog\nmouse\nbat\ncomputer", {}, {"mouse": "🐁", "bat": "🦇"}),
        ("France\nSpain\nTurkey\nJapan", {}, {"Turkey": ""}),
        ("Cow\nPig\nTurkey\nHen", {}, {"Turkey": "🦃"}),
        ("red\nblue\norange\ngreen", {}, {"orange": "🟠"}),
        ("inch\nfoot\nyard\nmile", {}, {"foot": ""}),
        ("le poêle\nla tasse\nle bol\nla chaise", {"speak": "fr"}, {"le poêle": ""}),
        ("une poêle\nla tasse\nle bol\nle gateau", {"speak": "fr"}, {"une poêle": "🍳", "le gateau": "🎂"}),
        ("icecream\nteddy-bear\nfiretruck\nT shirt\ncat (n.)", {}, {"icecream": "🍦", "teddy-bear": "🧸", "firetruck": "🚒", "T shirt": "👕", "cat (n.)": "🐈"}),
        ("birthday\ncake\nhome\nhouse\nball\nfootball", {}, {"cake": "🎂", "house": "🏠", "football": "⚽", "home": ""}),
        ("Word,Rhyme\nhouse,mouse\nsnake,cake\nstar,car\nbee,tree", {}, {"mouse": "🐁"}),
    ],
)  # fmt: skip
def test_a_word_gets_the_picture_of_the_sense_that_its_list_settles(rows, options, pictured):
    cards = deck_of(rows, find_pictures=True, **options).cards
    found = {card.face.text: card.face.picture.emoji if card.face.picture else "" for card in cards}
    assert {word: found[word] for word in pictured} == pictured


def test_a_word_whose_sense_is_open_gets_no_picture_and_its_choices_are_shown():
    options = listed("mouse\nhouse\ncloud\nmouth", find_pictures=True)
    assert not context_for(**options).deck.cards[0].face.picture
    assert "“mouse” can mean several things" in notices(**options)[-1]
    assert notices(**options)[-1].endswith("🐁, 🖱️.")


@pytest.mark.parametrize("faces", ["apart", "together"])
def test_no_task_has_two_pictures_that_a_child_cannot_tell_apart(faces):
    options = listed("mother\nsister\ncat\ndog\npig\nsun", find_pictures=True, faces=faces)
    assert ("look too alike" in " ".join(notices(**options))) == (faces == "apart")
    for seed in range(5):
        shown = fair_sets(context_for(**options).deck, Random(seed))
        assert len({"mother", "sister"} & {book[0].rank for book in shown}) == 1


# Ready decks


@pytest.mark.parametrize("deck", ["first-sounds", "rhymes"])
def test_a_deck_of_english_sounds_says_so_on_each_page_in_another_language(deck):
    page = html(deck=deck, lang="es", sheets=["pack", "guide", "sets", "table-cards"])
    pages = page.select(".page:not(.backs)")
    assert len(pages) > 12 and all("solo funcionan en inglés" in words(each) for each in pages)
    assert "work only in" not in text(deck=deck, sheets=["rules"])


def test_the_teacher_is_told_the_english_word_for_each_picture():
    assert "banana, door, fish" in text(deck="first-sounds", lang="de", sheets=["practice-answers"])
    assert "banana, door, fish" not in text(deck="first-sounds", lang="de", sheets=["practice"])


@pytest.mark.parametrize(
    ("options", "codes"),
    [
        ({"deck": "animals"}, ["L.K.1f", "SL.K.1a"]),
        ({"deck": "animals", "speak": "fr"}, []),
        ({"deck": "animals", "lang": "fr"}, []),
        ({"deck": "rhymes", "lang": "fr"}, ["RF.K.2a"]),
        ({"deck": "fractions"}, []),
        ({"deck": "times-6-7"}, ["3.OA.C.7"]),
        ({"deck": "times-15"}, []),
        ({"deck": "euro-coins"}, []),
    ],
)
def test_a_standard_is_cited_only_where_it_applies(options, codes):
    page = html(sheets=["lesson"], **options).get_text(" ")
    assert re.findall(r"\b(?:\w+\.){2,3}\d[a-z]?\b", page) == codes


@pytest.mark.sweep(20)
@pytest.mark.parametrize("deck", built_in_names("deck"))
@pytest.mark.parametrize("options", [{"copies": 4}, {"faces": "together"}, {"players": 6}])
def test_a_ready_deck_never_asks_for_what_only_its_author_could_mend(deck, options):
    try:
        context_for(deck=deck, **options)
    except InputError as error:
        assert not re.search("match|Add to it|Mend|apart", str(error))


def test_clocks_print_in_fours_and_many_groups_may_have_a_flowchart():
    assert context_for(deck="clocks-hours", copies=4).deck.book_size == 4
    assert "Ask" in text(deck="make-100", groups=30, sheets=["flowchart"])


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_no_task_in_low_ink_turns_on_a_colour(level):
    found = task_names(deck="colors", ink="low", level=level)
    assert found and not found & {"join", "listen", "choose", "write", "letter_boxes"}
