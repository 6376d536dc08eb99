"""What all documents share: the paginator, the fitter, the page template, the balancer and the float."""

from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.layout.blocks.balance import balance
from generator.layout.box import Box
from generator.layout.constraints import Constraints
from generator.layout.pages.bands import PageFiller, TextArea
from generator.layout.pages.column_flow import ColumnFlow
from generator.layout.pages.fitting import Fitting, fit, fit_pages
from generator.layout.pages.paginate import Page, frames, paginate
from generator.layout.pages.template import Frame, PageTemplate
from generator.layout.sizes import Size
from generator.layout.typesetter import Typesetter
from generator.model.blocks import Bullets, Column, Container, Paragraph, Plate, Row, Table, Wrap
from generator.model.shapes import Drawing
from tests.setting import lines, numbered, theme


def paragraphs(count, stem="line"):
    return tuple(Paragraph(f"{stem}{number}") for number in range(count))


def test_pages_are_set_only_as_they_are_asked_for():
    asked = []

    def endless(number):
        asked.append(number)
        return Page(Box(1, 1), number + 1)

    assert len(list(islice(paginate(0, endless), 3))) == 3
    assert asked == [0, 1, 2]


def test_frames_hold_every_line_once_and_the_first_answers_for_all():
    blocks = paragraphs(20)
    bodies = [page.body for page in frames(Typesetter(theme()), blocks, 100, 60)]
    assert [line[0] for body in bodies for line in lines(body)] == numbered(20, "line").split()
    assert [body.source for body in bodies] == [blocks] + [()] * (len(bodies) - 1)
    assert len(bodies) > 2


@pytest.mark.parametrize("bisect", [False, True])
def test_the_first_setting_that_fits_is_found(bisect):
    for most in range(12):
        found = fit(range(10, 0, -1), lambda size, most=most: size if size <= most else None, bisect)
        assert found == (min(most, 10) or None)


@pytest.mark.parametrize(
    ("counts", "changes", "chosen"),
    [
        ({0.8: 1, 0.9: 1, 1: 2, 1.1: 2, 1.2: 3}, {}, 0.9),
        ({0.8: 2, 0.9: 2, 1: 2, 1.1: 2, 1.2: 3}, {}, 1.1),
        ({0.8: 1, 0.9: 1, 1: 1, 1.1: 2, 1.2: 2}, {}, 1),
        ({0.8: 1, 0.9: 1, 1: 2, 1.1: 2, 1.2: 2}, {"wasteful": lambda pages: False}, 1.2),
        ({1: 5}, {"most_pages": 2}, 1),
    ],
)
def test_type_shrinks_to_save_a_page_or_else_grows_to_fill_them(counts, changes, chosen):
    fitting = Fitting(smaller=(0.8, 0.9), larger=(1.1, 1.2), **changes)
    scale, pages = fitting.pages(lambda scale: [scale] * counts[scale])
    assert (scale, list(pages)) == (chosen, [chosen] * counts[chosen])


def test_a_setting_at_which_a_block_fits_no_page_is_passed_over():
    def set_pages(size):
        return frames(Typesetter(theme(), scale=size), paragraphs(1), 400, 30)

    assert fit_pages([6, 1], set_pages, 1)[0] == 1


def test_a_template_puts_its_furniture_round_the_body_in_reading_order():
    border, head, body, notice, folio = (Box(1, 1) for _ in range(5))
    size = Size(100, 200)
    template = PageTemplate(size, Frame.within(size, 10), [(0, 0, border)], [(0, 190, notice)])
    page = template.page(body, [(10, 2, head)], [(90, 190, folio)])
    assert (page.width, page.height, template.frame.size) == (100, 200, (80, 180))
    assert page.items == [(0, 0, border), (10, 2, head), (10, 10, body), (0, 190, notice), (90, 190, folio)]


@given(st.lists(st.integers(5, 200), min_size=1, max_size=30), st.integers(2, 4))
def test_no_columns_of_the_same_blocks_could_be_over_four_points_shorter(heights, count):
    def refill(most):
        columns, left = [], list(heights)
        while left and len(columns) < count:
            columns.append(Box(0, 0))
            while left and columns[-1].height + left[0] <= most:
                columns[-1].height += left.pop(0)
        return columns, left

    columns = balance(refill(sum(heights))[0], count, refill)
    assert sum(column.height for column in columns) == sum(heights)
    assert refill(max(column.height for column in columns) - 4.01)[1]


def test_balanced_columns_are_as_short_as_their_content_allows():
    def refill(height):
        """Ten lines of 12 points, in three columns."""
        each = int(height // 12)
        return [Box(1, 12 * max(min(each, 10 - n * each), 0)) for n in range(3)], 3 * each < 10

    assert [column.height for column in balance([Box(1, 120)], 3, refill)] == [48, 48, 24]


@pytest.mark.parametrize("wide", [False, True])
def test_text_passes_a_figure_that_does_not_fit_and_the_figure_leads_the_next_frame(wide):
    table = Table((Row(("Caption",)),), (Column(width=250 if wide else 0),))
    figure = Container((table, Drawing(50, 170, ())), split=False)
    area = TextArea(300, 200, 2 if wide else 1, 10, 12)
    filler = PageFiller(Typesetter(theme()), area)
    body, rest = filler.fill((*paragraphs(8), figure, *paragraphs(5, "after")), 200)
    assert [line[0] for line in lines(body)][-1] == "after4"
    assert rest == (figure,)


@pytest.mark.parametrize("side", ["left", "right"])
def test_text_and_lists_run_beside_a_wrap_and_a_box_waits_below_it(side):
    wrap, words = Wrap((Drawing(60, 55, ()),), side, 60), numbered(60)
    setter = Typesetter(theme())
    flowed = Constraints(200, setter.body, grid=12)
    box = setter.flow((wrap, Paragraph("first"), Bullets((words,))), flowed).box
    found = list(lines(box))
    assert " ".join(line[0] for line in found).replace("• ", "") == f"first {words}"
    assert (found[0][1] > 60) == (side == "left") and found[-1][1] < 20
    assert box.items[0][0] == (0 if side == "left" else 140)
    assert setter.flow((wrap, Container(paragraphs(1))), flowed).box.items[1][1] >= 55


def test_a_plate_waits_for_the_text_after_it_to_fill_the_page():
    blocks = (*paragraphs(3), Plate(paragraphs(1, "plate")), *paragraphs(12, "after"))
    pages = ColumnFlow(Typesetter(theme()), TextArea(300, 120, 1, 10, 12)).pages(blocks)
    assert [(page.kind, len(list(lines(page.box)))) for page in pages] == [
        ("text", 10),
        ("plate", 1),
        ("text", 5),
    ]
