import io
import math
from pathlib import Path

import pytest
from pypdf import PdfReader

import seedcore
from seedcore.pdf import Pages, Unprintable, draw_svg
from seedpuzzles.bank import Bank, BankError, build


def export(small, **layout):
    with Bank.open(small) as bank:
        bank.export(small.with_suffix(".pdf"), **layout)
        return list(bank.entries()), PdfReader(small.with_suffix(".pdf"))


@pytest.mark.parametrize(
    ("paper", "size", "per_page", "pages", "per_key"),
    [("a4", (595, 842), 2, 7, 4), ("Letter", (612, 792), 6, 3, 6)],
)
def test_a_booklet_has_a_cover_puzzles_with_codes_and_answers(
    small, paper, size, per_page, pages, per_key
):
    entries, pdf = export(small, paper=paper, per_page=per_page)
    texts = [page.extract_text() for page in pdf.pages]
    assert len(texts) == 1 + pages + math.ceil(14 / per_key)
    assert "14 puzzles, 24 December 2026 to 26 December 2026" in texts[0]
    for index, entry in enumerate(entries):
        here, answers = 2 + index // per_page, 2 + pages + index // per_key
        assert f"{entry.id}  ·  answer on page {answers}" in texts[here - 1]
        assert entry.day or f"Code {entry.puzzle.code}" in texts[here - 1]
        assert f"puzzle on page {here}" in texts[answers - 1]
        answer = "".join(entry.solution.get("rows") or ",".join(entry.solution["moves"]))
        assert answer in "".join(texts[answers - 1].split())
        assert answer not in "".join(texts[here - 1].split())
    for page in pdf.pages:
        assert (round(page.mediabox.width), round(page.mediabox.height)) == size
        assert not page.images
        fonts = page["/Resources"]["/Font"].values()
        assert all("/FontFile2" in font["/FontDescriptor"] for font in fonts)


def drawn(svg):
    file = io.BytesIO()
    pages = Pages(file, (500, 500), "test", None)
    draw_svg(pages, svg, 0, 0, 500, 500)
    pages.save()
    return PdfReader(file).pages[0]


@pytest.mark.parametrize("name", seedcore.games())
def test_every_printable_game_is_drawn_shape_for_shape(name):
    game = seedcore.game(name)
    if game.facts.hides_information:
        pytest.skip("it cannot be printed")
    puzzle = game.generate(1)
    for svg in (puzzle.to_svg(), game.start(puzzle, game.solve(puzzle)).to_svg()):
        operators = [operator for _, operator in drawn(svg).get_contents().operations]
        shapes = sum(svg.count(f"<{tag} ") for tag in ("rect", "circle", "path", "line", "polygon"))
        shapes += svg.count("line-through")
        painted = sum(map(operators.count, (b"S", b"f", b"f*", b"B", b"B*")))
        assert (painted, operators.count(b"Tj")) == (
            shapes - svg.count(' d=""'),
            svg.count("<text"),
        )


def test_short_colours_opacity_and_struck_text_are_kept():
    page = drawn(
        '<svg width="9" height="9"><circle r="2" fill="#f00" opacity="0.5"/>'
        '<text fill="blue" text-decoration="line-through">A</text></svg>'
    )
    operations = page.get_contents().operations
    assert [colour for colour, operator in operations if operator == b"rg"] == [
        [1, 0, 0],
        [0, 0, 1],
    ]
    assert [state["/ca"] for state in page["/Resources"]["/ExtGState"].values()] == [0.5]
    assert [operator for _, operator in operations].count(b"S") == 1


@pytest.mark.parametrize(
    ("element", "name"),
    [
        ("<image/>", "<image>"),
        ('<rect fill="url(#a)"/>', "url"),
        ('<rect style="fill:red"/>', "style"),
    ],
)
def test_what_cannot_be_drawn_is_refused(element, name):
    with pytest.raises(Unprintable, match=name):
        drawn(f'<svg width="9" height="9">{element}</svg>')


def test_a_game_that_hides_things_is_refused_with_the_way_out(tmp_path):
    groups = [{"game": "minesweeper", "variant": "no-guess"}, {"game": "sudoku"}]
    build({"puzzles": [group | {"pool": 1} for group in groups]}, tmp_path / "bank.db")
    with pytest.raises(BankError, match=r"minesweeper cannot be printed.*--game sudoku"):
        export(tmp_path / "bank.db")


def test_a_character_outside_the_font_needs_another_font(small, small_plan):
    import matplotlib

    build(small_plan | {"title": "Chess ♞"}, small)
    with pytest.raises(BankError, match="the font has no '♞'"):
        export(small)
    with pytest.raises(BankError, match="is not a TrueType font"):
        export(small, font=__file__)
    font = Path(matplotlib.get_data_path(), "fonts", "ttf", "DejaVuSans.ttf")
    assert "Chess ♞" in export(small, font=font)[1].pages[0].extract_text()
