"""Spellings and layouts of other people's books: read rightly, with their faults and no false alarm."""

import docx
import pytest

from tests import pdf_reading
from tests.exchange.reading import faults, pipes, read, summary
from tests.exchange.test_prose import blocks_of, saved
from tests.support import run

SUB_ROWS = "d4|Kind|d6|Beast / 1-2|Small|{}|Rat / ||4-6|Bat / 3-4|Large|1-5|Ox / ||6|Yak"
OMENS = ["1d6: 1–2 Crows; 3–5 Fog; 6 Blood"]


@pytest.mark.parametrize(
    ("rows", "reading"),
    [
        ("d20|X / 1 thru 5|A / 6 bis 15|B / Greater than 15|C", "1d20: 1–5 A; 6–15 B; 16+ C"),
        ("2d6+Cool|X / On a 10+|A / On a 7-9|B / On a 6-|C", "2d6: 10+ A; 7–9 B; 6 or less C"),
        ("d20|X / 1-19 (95%)|A / Nat. 20|B", "1d20: 1–19 A; 20 B"),
        ("Item|Rope|Nail|Gem / d6|1-3|4-5|6", "1d6: 1–3 Rope; 4–5 Nail; 6 Gem"),
        ("d4|Find / 1-2|A / 3-4|B / Item|Cost / Rope|1 gp / Nail|2 cp", "1d4: 1–2 A; 3–4 B"),
    ],
)
def test_a_sound_table_raises_no_alarm(tmp_path, rows, reading):
    pack = read(tmp_path, pipes(rows))
    assert (summary(pack), faults(pack)) == ([reading], [])


@pytest.mark.parametrize(
    ("rows", "codes"),
    [
        (SUB_ROWS.format("1-3"), []),
        (SUB_ROWS.format("1-2"), ["gap"]),
        (SUB_ROWS.format("1-4"), ["overlap"]),
        ("Find|Chance / Rope|50% / Nail|30% / Gem|15%", ["passed-over"]),
        ("Find|Chance / Rope|50% / Nail|70% / Gem|15%", []),
        ("d20|Clear|Rain|Storm / Spring|1-10|11-18|19-20 / Winter|1-5|6-14|16-20", ["gap"]),
        ("Day (d6)|Night (d6)|Foe / 1-4|1|Rat / 5-6|2-6|Bat / —|—|Wyrm", ["no-roll"]),
        ("Dice score|X / 2-6|A / 8-12|B", ["gap", "guess"]),
    ],
)
def test_a_planted_fault_is_found(tmp_path, rows, codes):
    assert faults(read(tmp_path, pipes(rows))) == codes


@pytest.mark.parametrize(
    "rows",
    [
        "Day|Night|Foe / 01-50|01-20|Rat / 51-00|21-00|Bat",
        "|Rat|Bat / Day|01-50|51-00 / Night|01-20|21-00",
    ],
)
def test_percentile_rolls_by_day_and_night(tmp_path, rows):
    assert summary(read(tmp_path, pipes(rows))) == [
        "1d100: 1–50 Rat; 51–100 Bat",
        "1d100: 1–20 Rat; 21–100 Bat",
    ]


@pytest.mark.parametrize("line", ["- {}: {}\n", "**{}** {}\n\n", "{}. {}\n", "{} – {}\n"])
def test_markdown_lines_that_start_with_their_rolls(tmp_path, line):
    def omens(middle):
        rows = [("1-2", "Crows"), (middle, "Fog"), ("6", "Blood")]
        return read(tmp_path, "## Omens (d6)\n\n" + "".join(line.format(*row) for row in rows))

    assert (summary(omens("3–5")), faults(omens("3–5"))) == (OMENS, [])
    assert faults(omens("4-5")) == ["gap"]


def test_word_and_html_lines_that_start_with_their_rolls(tmp_path):
    document = docx.Document()
    document.add_heading("Omens (d6)", 2)
    for text in ("Look up.", "1-2\tCrows", "3-5\tFog", "6\tBlood", "Go on."):
        document.add_paragraph(text)
    page = "<h2>Omens (d6)</h2>Look up.<ul><li>1-2: Crows<li><b>3-5</b> Fog<li>6. Blood</ul>Go on."
    for pack in (read(tmp_path, saved(document), "a.docx"), read(tmp_path, page, "a.html")):
        assert summary(pack) == OMENS
        kinds = [type(block).__name__ for block in blocks_of(pack)]
        assert kinds == ["Paragraph", "Paragraph", "Placement", "Paragraph"]


def test_items_within_an_item_of_a_word_list_are_not_rolls(tmp_path):
    document = docx.Document()
    document.add_heading("Omens (d3)", 2)
    for text, style in [("Crows:", ""), ("black", " 2"), ("Fog", ""), ("Blood", "")]:
        document.add_paragraph(text, f"List Number{style}")
    assert summary(read(tmp_path, saved(document), "a.docx")) == ["1d3: 1 Crows: black; 2 Fog; 3 Blood"]


def test_words_that_a_browser_hides_are_not_read(tmp_path):
    page = (
        '<h2>Omens<span class="mw-editsection"><span>[</span>edit]</span></h2><table><tr><th>d6<th>Sign'
        '<tr><td><span style="display: none">001</span>1-2<td>Crows<tr><td><del>3-4</del> 3-5<td>Fog'
        "<span hidden>never closed<tr><td>6<td>Blood</table>"
    )
    pack = read(tmp_path, page, "a.html")
    assert (list(pack.tables), summary(pack)) == (["omens"], OMENS)


def test_a_bold_title_may_have_its_dice_after_it(tmp_path):
    assert list(read(tmp_path, "## Town\n\n**Help** *(roll d4)*\n\n" + pipes("d4|X / 1-4|Ann")).tables) == [
        "help"
    ]


def test_counts_at_the_start_of_items_are_not_rolls(tmp_path):
    page = "<h2>Foes (d3)</h2><ol><li>1 Ogre<li>2 Orcs<li>6 Rats</ol>"
    assert summary(read(tmp_path, page, "a.html")) == ["1d3: 1 1 Ogre; 2 2 Orcs; 3 6 Rats"]
    assert not read(tmp_path, "## Foes (d4)\n\n- 1 ogre\n- 2 orcs\n- 4 rats\n").tables


@pytest.mark.parametrize("between", ["</p>\n<p>", "<br>\n", "<br/>\n", "</div>\n<div>", "\n<p>"])
def test_html_paragraphs_that_start_with_their_rolls(tmp_path, between):
    def omens(middle):
        lines = between.join(["1-2: Crows", f"<b>{middle}</b> Fog", "6. Blood"])
        return read(tmp_path, f"<h2>Omens (d6)</h2><p>Look up.<p>{lines}</p><p>Go on.", "a.html")

    pack = omens("3-5")
    assert (summary(pack), faults(pack)) == (OMENS, [])
    assert [type(block).__name__ for block in blocks_of(pack)][1:] == ["Paragraph", "Placement", "Paragraph"]
    assert faults(omens("4-5")) == ["gap"]


def test_thousands_may_have_their_commas(tmp_path):
    pack = read(tmp_path, pipes("d10,000|X / 1-999|A / 1,000|B / 1,001–10,000|C"))
    assert (summary(pack), faults(pack)) == (["1d10000: 1–999 A; 1000 B; 1001–10000 C"], [])
    pack = read(tmp_path, pipes("d100|X / 1-96|A / 97,100|B / 98-99|C"))
    assert (summary(pack), faults(pack)) == (["1d100: 1–96 A; 97 B; 100 B; 98–99 C"], [])


def test_a_row_of_totals_is_no_alarm(tmp_path):
    pack = read(tmp_path, pipes("d6|X|Chance / 1-3|A|50% / 4-6|B|50% / Total||100%"))
    assert (summary(pack), faults(pack)) == (["1d6: 1–3 A|50%; 4–6 B|50%; — |100%"], [])


def test_a_numbered_list_under_a_bullet(tmp_path):
    page = "<h2>Pets (d2)</h2><ul><li>Choose or roll:<ol><li>Cat</li><li>Dog</li></ol></li></ul>"
    assert summary(read(tmp_path, page, "a.html")) == ["1d2: 1 Cat; 2 Dog"]


def test_an_old_web_page_prints_in_order(tmp_path):
    (tmp_path / "logo.svg").write_text("<svg/>")
    (tmp_path / "a.html").write_text(
        "<table><tr><td><h1>Site</h1><img src=logo.svg><center>One</center><center>Two</center>"
        "<blockquote>Git.<footer>Bob</footer></blockquote><p>&#xf0a7; Hats<h2>Sky</h2>"
        "<table><tr><th>d4<th>Sign<tr><td>1-4<td>Rain</table><p>After.</td></tr></table><footer>Cookies</footer>"
    )
    assert "logo.svg" in run("book", tmp_path / "a.html", "-o", tmp_path / "b.pdf", status=0).err
    text = pdf_reading.text(tmp_path / "b.pdf")
    assert "One Two Git. Bob • Hats Sky" in text and "Rain After." in text
    assert "own table" not in text and "Cookies" not in text


def test_a_link_is_on_its_own_words_and_ends_with_a_word(tmp_path):
    cell = "A tin cup [in](#foes) a [goblin](#foes)s' den"
    pack = read(
        tmp_path, "## Foes\n\n" + pipes("d2|X / 1-2|Rat") + "\n## Loot\n\n" + pipes(f"d2|X / 1-2|{cell}")
    )
    text = pack.tables["loot"].rows[0].text
    assert [text[: link.end] for link in text.links] == ["A tin cup in", "A tin cup in a goblins"]
