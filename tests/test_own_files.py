"""A run replaces and removes only what it wrote itself."""

import io
from base64 import b64decode

import pytest
from helpers import file
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from gofish_print import Document, InputError, Options, render
from gofish_print.saving.page_files import stamped
from gofish_print.site.building import build_site


def names(folder):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file())


def test_lists_whose_names_read_alike_get_different_outputs_and_each_keeps_its_own(folder):
    lists = ["×2.csv", "÷2.csv", "may/words.txt", "june/words.txt", "may/words.csv", "animals.txt"]

    def outputs(words):
        for name in lists:
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_text(words)
        return [render(Options(deck=deck, format="html")).name for deck in (*lists, "animals")]

    first = outputs("a\nb\nc\nd")
    assert (len(set(first)), first[-1]) == (7, "go-fish-animals-rules.html")
    assert outputs("e\nf\ng\nh") == first


def slides(pages):
    Image.new("1", (2, 2)).save(page := io.BytesIO(), "png")
    return Document("slides", "png", stamped([page.getvalue()] * pages))


@pytest.mark.parametrize(
    ("output", "before", "after", "left"),
    [
        (".", 12, 2, ["slides-1.png", "slides-2.png"]),
        (".", 3, 1, ["slides-1.png"]),
        ("a.png", 3, 2, ["a-1.png", "a-2.png"]),
        ("a.png", 3, 1, ["a.png"]),
        ("a.png", 1, 2, ["a-1.png", "a-2.png"]),
    ],
)
def test_no_page_of_an_earlier_run_is_left(folder, output, before, after, left):
    slides(before).save(output)
    slides(after).save(output)
    assert names(folder) == left
    Image.open(left[0]).verify()


@pytest.mark.slow
def test_a_real_run_knows_its_own_pages(folder):
    render(Options(sheets=["rules", "scores"], format="png")).save("a.png")
    render(Options(sheets=["scores"], format="png")).save("a.png")
    assert names(folder) == ["a.png"]


def test_a_page_that_an_earlier_release_stamped_is_known_until_it_is_drawn_on(folder):
    page = b64decode(
        "iVBORw0KGgoAAAANSUhEUgAAAAIAAAACAQAAAABazTCJAAAAInRFWHRTb2Z0d2FyZQBnb2Zpc2gtcHJpbnQgMy8zIGEzNjBkN2ZjqrCdoAAAAAxJREFUeJxjYGBgAAAABAAB9hc4VQAAAABJRU5ErkJggg=="
    )
    (folder / "a-3.png").write_bytes(page)
    drawn_on, notes = Image.open(io.BytesIO(page)), PngInfo()
    drawn_on.putpixel((0, 0), 1)
    notes.add_text("Software", drawn_on.info["Software"])  # as an editor may keep it
    drawn_on.save(folder / "b-3.png", pnginfo=notes)
    slides(1).save("a.png")
    slides(1).save("b.png")
    assert names(folder) == ["a.png", "b-3.png", "b.png"]


def test_other_pictures_and_changed_pages_stay(folder):
    slides(4).save("a.png")
    (folder / "a-9.png").write_bytes((folder / "a-3.png").read_bytes())
    (folder / "a-4.png").write_bytes((folder / "a-4.png").read_bytes() + b"drawn on")
    (folder / "a-2026.png").write_text("mine")
    slides(2).save("a.png")
    assert names(folder) == ["a-1.png", "a-2.png", "a-2026.png", "a-4.png", "a-9.png"]


@pytest.mark.parametrize("data", [b"mine", slides(1).data], ids=["a photo", "another document"])
def test_a_numbered_page_does_not_replace_an_unrelated_file(folder, data):
    (folder / "a-1.png").write_bytes(data)
    with pytest.raises(InputError, match="not an earlier page"):
        slides(2).save("a.png")
    assert (names(folder), (folder / "a-1.png").read_bytes()) == (["a-1.png"], data)


def test_a_file_with_no_suffix_is_not_replaced(folder):
    (folder / "notes").write_text("mine")
    with pytest.raises(InputError, match="is a file"):
        Document("rules", "html", (b"page",)).save("notes")
    assert (folder / "notes").read_text() == "mine"


@pytest.mark.parametrize("output", ["other.csv", "link.pdf"])
def test_a_file_of_another_kind_is_not_replaced(command, folder, output):
    (folder / "other.csv").write_text("mine")
    (folder / "link.pdf").symlink_to("other.csv")
    run = command("--sheet", "scores", "-o", output)
    assert (run.returncode, "is not a PDF, HTML or PNG file" in run.stderr) == (2, True)
    assert (folder / "other.csv").read_text() == "mine"


@pytest.mark.parametrize(("name", "before"), [("a.HTML", "old"), ("a.htm", "old"), ("tmp.x7", "")])
def test_an_earlier_document_or_an_empty_file_is_replaced(folder, name, before):
    (folder / name).write_text(before)
    Document("rules", "html", (b"page",)).save(name)
    assert (folder / name).read_text() == "page"


def test_a_pipe_is_written_to(command):
    assert "</html>" in command("--format", "html", "-o", "/dev/stdout").stdout


@pytest.mark.parametrize("name", ["compare.html", "site.js", "web.css", "en/pairs.png"])
def test_a_site_replaces_no_file_of_its_owner(folder, name):
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_text("mine")
    with pytest.raises(InputError, match=name):
        build_site(folder, variants=["pairs"], languages=["en"])
    assert (names(folder), (folder / name).read_text()) == ([name], "mine")


def test_a_site_that_has_lost_its_record_is_not_replaced(folder):
    (folder / "index.html").write_text('<meta name="generator" content="gofish-print">')
    with pytest.raises(InputError, match="holds another site"):
        build_site(folder, variants=["classic"], languages=["en"])


@pytest.mark.slow
@pytest.mark.release
def test_a_narrower_site_removes_its_own_stale_pages_only(folder):
    build_site(folder, variants=["pairs"], languages=["en", "es"])
    (folder / "en" / "ours.html").write_text("mine")
    build_site(folder, variants=["classic"], languages=["en"])
    assert [name for name in names(folder) if "pairs" in name or "es" in name.split("/")] == []
    assert {"index-es.html", "en/ours.html"} & set(names(folder)) == {"en/ours.html"}
    (folder / "web.css").write_text((folder / "web.css").read_text() + "h1 { color: red }")
    with pytest.raises(InputError, match=r"web\.css"):
        build_site(folder, variants=["classic"], languages=["en"])


def test_titles_and_lists_that_read_alike_get_names_of_their_own():
    lists = [{"deck": file(f"a\nb\nc\n{last}", "Ours.txt")} for last in "de"]
    titles = [{"title": title} for title in ("< 10", "> 10", "🐟", "poker", None)]
    names = {
        render(Options(format="html", sheets=["scores"], **each)).name for each in lists + titles
    }
    assert len(names) == len(lists + titles)


def test_own_words_and_names_that_read_alike_get_names_of_their_own():
    said = [{key: "Sure"} for key in ("yes", "no", "title")] + [{"notes": ["Sure"]}]
    seated = [
        {"names": names} for names in (["🐱", "🐶"], ["🐭", "🐶"], ["Al", "Bo"], ["Al Bo"], [])
    ]
    made = [render(Options(format="html", sheets=["scores"], **each)) for each in said + seated]
    assert len({each.name for each in made}) == len(made)
    assert "go-fish-classic-scores-al-bo.html" in {each.name for each in made}


@pytest.mark.parametrize("name", ["photos", "animals"])
def test_pages_that_were_written_into_a_folder_of_pictures_are_no_cards(folder, name):
    (folder / name).mkdir()
    for colour in ("red", "green", "blue", "black") if name == "photos" else ():
        Image.new("RGB", (9, 9), colour).save(folder / name / f"{colour}.png")
    before = render(Options(deck=name, format="png"))
    before.save(name)
    assert render(Options(deck=name, format="html")).notices == before.notices
