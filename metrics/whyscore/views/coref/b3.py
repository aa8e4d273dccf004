"""B³'s view. Its picture has a row for each mention, with a cell for each mention that is with it on either side."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, pairwise, starmap
from typing import NamedTuple

from whyscore.core.language import tr, tr_count, translatable
from whyscore.core.wording import sentence
from whyscore.coref.b3 import B3, BCubed, Share
from whyscore.coref.overlap import Mention
from whyscore.coref.ratio import DIRECTIONS, Direction, direction_name
from whyscore.coref.score import CorefMetric
from whyscore.render.blocks import Block, Paragraph
from whyscore.render.canvas import ON_COLOUR, Canvas, mixed
from whyscore.render.marks import Box, Key, Pen, part_of
from whyscore.render.picture import MARGIN, Picture, Sign
from whyscore.render.selection import Selection
from whyscore.render.text_size import fitted, text_width
from whyscore.views.coref.chapters import Facing, some_of, with_f1
from whyscore.views.coref.move import Scored, both_ways, counted_mentions, movement, nothing_shared
from whyscore.views.coref.pieces import Piece, halo, pieces_of
from whyscore.views.coref.view import CorefView
from whyscore.views.coref.viewpoint import Viewpoint
from whyscore.views.reason import Reason, named, went
from whyscore.views.steps import Chapter, Stage, Step, gathered

# The picture

_HEADINGS, _LEGEND = 20, 24
_LEAST_NAMED, _LARGEST = 15, 36


class _Grid(NamedTuple):
    """The mentions run down the side and along the top in the same order, piece by piece."""

    left: float
    top: float
    pitch: float
    size: float
    """Of the names and ratios."""
    ratios: dict[Direction, tuple[str, Box]]
    """Each column's heading, and its place."""

    @property
    def has_cells(self) -> bool:
        return self.pitch >= _LEAST_NAMED

    def box(self, rows: range, columns: range) -> Box:
        pitch = self.pitch
        whole = Box.at(
            self.left + pitch * columns.start,
            self.top + pitch * rows.start,
            pitch * len(columns),
            pitch * len(rows),
        )
        return whole.grown(-pitch / 18)


def draw_b3(b3: BCubed, viewpoint: Viewpoint, canvas: Canvas) -> Picture:
    picture, pieces = Picture(canvas), pieces_of(viewpoint)
    names = [name for piece in pieces for name in piece.names]
    if not names:
        return picture
    grid, everyone = _grid(names, viewpoint.directions, canvas), range(len(names))
    if grid.pitch * max(len(piece.mentions) for piece in pieces) < _LEAST_NAMED:
        grid = _grid(names, (), canvas)  # No piece is tall enough to bear its ratios.
    edges = accumulate((len(piece.mentions) for piece in pieces), initial=0)
    spans = dict(zip(pieces, starmap(range, pairwise(edges)), strict=True))
    missing, wrong = Pen("missing", 1, canvas.bad, 1.2, "3px,2px"), Pen("wrong", 1, canvas.bad, 2)
    picture.box(
        "grid",
        Pen("grid", 0, fill=mixed(canvas.paper, canvas.faint, 0.35)),
        grid.box(everyone, everyone).grown(2),
        4,
    )
    for direction, (heading, column) in grid.ratios.items():
        picture.text(direction, (column.x, grid.top - 12), heading, 14, canvas.muted)

    shares = _shares(b3)
    for piece, rows in spans.items():
        others = [
            (pen, span)
            for other, span in spans.items()
            if (pen := _relation(piece, other, viewpoint, missing, wrong))
        ]
        if grid.has_cells:
            for mention, row in zip(piece.mentions, rows, strict=True):
                with picture.about([mention]):
                    _draw_row(picture, grid, row, names, others)
                    _draw_ratios(
                        picture, grid, ("mention", mention), mention, range(row, row + 1), shares, viewpoint
                    )
        with picture.about(piece.names):
            if not grid.has_cells:
                _draw_blocks(picture, grid, piece.key, rows, others)
                _draw_ratios(picture, grid, piece.key, piece.mentions[0], rows, shares, viewpoint)
            _draw_square(picture, grid, piece, rows)

    signs = [Sign(tr("together"), Pen("together", 1, fill=pieces[0].fill), "box")]
    drawn = {shape.pen.name for shape in picture.shapes}
    if "missing" in drawn:
        signs.append(Sign(tr("missing"), missing, "box"))
    if "wrong" in drawn:
        sample = Sign(tr("wrongly there"), wrong, "cross")
        signs.append(sample if grid.has_cells else sample._replace(pen=_wrong_block(canvas), shape="box"))
    picture.legend(*signs, y=canvas.height - 12)
    return picture


def _grid(names: list[str], directions: Sequence[Direction], canvas: Canvas) -> _Grid:
    """With too little room for a named row each, it has only blocks."""
    count, width, height = len(names), canvas.width - 2 * MARGIN, canvas.height - _HEADINGS - _LEGEND - 4
    whole = {direction: direction_name(direction) for direction in directions}
    short = {
        direction: tr("prec.") if direction == "precision" else word for direction, word in whole.items()
    }
    initials = {direction: direction[0].upper() for direction in directions}

    def columns_under(headings: dict[Direction, str], size: float) -> list[float]:
        return [
            max(text_width(word, 14), text_width(f"{count}/{count}", size)) + 7 for word in headings.values()
        ]

    def room_for_names(headings: dict[Direction, str]) -> float:
        return width - sum(columns_under(headings, 14)) - 4 - _LEAST_NAMED * count

    for size, headings in [(20, whole), (18, whole), (16, whole), (14, whole), (14, short)]:
        columns = columns_under(headings, size)
        for_names = max(text_width(name, size) for name in names) + 5
        pitch = min(height / count, (width - sum(columns) - 4 - for_names) / count, _LARGEST)
        if pitch >= (1.5 * size if size > 14 else _LEAST_NAMED):
            break
    else:
        # Names that are cut short are still better than none, even under headings of one letter.
        fitting = [each for each in (short, initials) if room_for_names(each) >= 55]
        if fitting and height / count >= _LEAST_NAMED:
            headings = fitting[0]
            columns, for_names = columns_under(headings, size), room_for_names(headings)
            pitch = _LEAST_NAMED
        else:
            for_names, pitch = (
                0,
                max(min(height / count, (width - sum(columns) - 4) / count, _LEAST_NAMED - 1), 0.3),
            )
    left = MARGIN + for_names + (width - for_names - pitch * count - 4 - sum(columns)) / 2
    top = _HEADINGS + 2 + (height - pitch * count) / 2
    starts = accumulate(columns, initial=left + pitch * count + 4)
    places = (Box.at(start, top, column, 0) for start, column in zip(starts, columns, strict=False))
    return _Grid(
        left, top, pitch, size, dict(zip(headings, zip(headings.values(), places, strict=True), strict=True))
    )


def _relation(piece: Piece, other: Piece, viewpoint: Viewpoint, missing: Pen, wrong: Pen) -> Pen | None:
    """What the mentions of `other` are to each mention of `piece`. One that a side lacks is not even with itself there."""
    in_gold = piece.gold is not None and piece.gold == other.gold
    in_system = piece.system is not None and piece.system == other.system
    if in_gold and in_system:
        return Pen("together", 1, fill=piece.fill)
    if in_gold and "recall" in viewpoint.directions:
        return missing
    return wrong if in_system and "precision" in viewpoint.directions else None


def _draw_row(
    picture: Picture, grid: _Grid, row: int, names: list[str], others: list[tuple[Pen, range]]
) -> None:
    name, y = names[row], grid.top + grid.pitch * (row + 0.5)
    shown = fitted(name, grid.size, grid.left - MARGIN)
    picture.text(("mention", name), (grid.left - 5, y), shown, grid.size, anchor="end", hover=name)
    for pen, span in others:
        for column in span:
            key, cell = (
                ("cell", name, names[column]),
                grid.box(range(row, row + 1), range(column, column + 1)),
            )
            if pen.name == "wrong":
                picture.cross(key, pen, (cell.x, cell.y), grid.pitch / 6 + 0.5)
            else:
                picture.box(key, pen, cell.grown(-pen.width / 2), grid.pitch / 8)


def _wrong_block(canvas: Canvas) -> Pen:
    """Darker than any entity's colour."""
    return Pen("wrong", 1, fill=canvas.bad)


def _draw_blocks(
    picture: Picture, grid: _Grid, key: Key, rows: range, others: list[tuple[Pen, range]]
) -> None:
    for pen, span in others:
        block = (
            _wrong_block(picture.canvas)
            if pen.name == "wrong"
            else pen._replace(width=min(pen.width, grid.pitch / 6))
        )
        picture.box(part_of(key, "with", span.start), block, grid.box(rows, span))


def _draw_square(picture: Picture, grid: _Grid, piece: Piece, rows: range) -> None:
    """Mentions that share both their clusters make a square, which is the square in the formula."""
    square, text = grid.box(rows, rows), f"{len(rows)}²"
    if len(rows) < 2 or square.width < 26:
        return
    picture.box(
        piece.key, Pen("square", 2, picture.canvas.ink, 1.5), square.grown(grid.pitch / 18), grid.pitch / 6
    )
    size = min(20, square.width / 2) if square.width > 32 else 14
    plate = Box(square.x, square.y, text_width(text, size) + 4, size + 4)
    picture.box(part_of(piece.key, "plate"), Pen("plate", 3, fill=piece.fill), plate, 4)
    picture.text(part_of(piece.key, "square"), (square.x, square.y), text, size, ON_COLOUR, bold=True)


def _draw_ratios(
    picture: Picture,
    grid: _Grid,
    key: Key,
    mention: Mention,
    rows: range,
    shares: dict[tuple[Direction, Mention], Share],
    viewpoint: Viewpoint,
) -> None:
    """All the mentions in `rows` have the ratios of this one."""
    canvas, y, height = picture.canvas, grid.box(rows, rows).y, grid.pitch * len(rows)
    for direction, (_, column) in grid.ratios.items() if height >= _LEAST_NAMED else ():
        if not (share := shares.get((direction, mention))):
            continue
        text, is_whole = f"{share.shared}/{share.size}", share.ratio == 1
        picture.text(
            part_of(key, direction),
            (column.x, y),
            text,
            grid.size,
            canvas.muted if is_whole else None,
            bold=not is_whole,
        )
        if (direction, mention) in viewpoint.changed:
            picture.box(
                part_of(key, direction, "changed"),
                halo(canvas),
                Box(column.x, y, column.width - 3, height),
                3,
            )


# The working


_SQUARE = translatable(
    "The square is a weight: the n mentions in one overlap all have n on top of their ratio."
)


def b3_working(metric: CorefMetric, b3: BCubed, viewpoint: Viewpoint) -> list[Block]:
    return [Paragraph(metric.meaning), Paragraph(tr(_SQUARE))]


def b3_steps(metric: CorefMetric, b3: BCubed, viewpoint: Viewpoint) -> list[Chapter]:
    return with_f1(metric, b3, [_chapter(Facing(metric, b3, viewpoint, each)) for each in DIRECTIONS])


def _chapter(facing: Facing[BCubed]) -> Chapter:
    pieces = {mention: piece for piece in pieces_of(facing.viewpoint) for mention in piece.mentions}
    ratios = []
    for number, share in enumerate(facing.score.working(facing.direction), 1):
        names, own = list(map(str, share.mentions)), [pieces[each] for each in share.mentions]
        written = [("mention", each) for each in share.mentions] + [piece.key for piece in own]
        # The label on a square would hide the cells that are to be counted. Precision has the same squares.
        labels = ("plate", "square") if facing.direction == "recall" else ()
        covers = [part_of(piece.key, part) for piece in own for part in labels]
        ratios.append(
            Step(
                f"{facing.key}.share.{number}",
                some_of(names),
                share.ratio,
                _share_told(facing, share),
                text=f"{share.shared}/{share.size}",
                times=len(names),
                colour=own[0].fill,
                lights=Selection(names),
                tells=Selection(keys=[*(part_of(key, facing.direction) for key in written), *covers]),
                members=tuple(names),
                subjects=(share,),
            )
        )
    ratios, mentions = gathered(ratios), facing.count_of_mentions()
    stage = Stage(
        "b3.share",
        facing.either(
            tr("Each mention: what share of my gold cluster is with me?"),
            tr("Each mention: what share of my system cluster belongs with me?"),
        ),
        ratios,
        facing.either(
            tr(
                "Count the mentions that are with it on both sides, itself too. Divide by its gold cluster's size."
            ),
            tr(
                "Count the mentions that are with it on both sides, itself too. Divide by its system cluster's size."
            ),
        ),
        tr("In its row, count the filled cells. Divide by all the cells of that row that have a mark."),
    )
    words = tr("all the mentions' shares"), facing.either(tr("gold mentions"), tr("system mentions"))
    return facing.chapter(
        [stage, mentions], ratios, mentions.steps, words, facing.drawn(draw_b3), tr(_SQUARE)
    )


def _share_told(facing: Facing[BCubed], share: Share) -> str:
    if share.other is None:
        return facing.either(
            tr("A mention that the system lacks finds 0 of its gold cluster's {size}.", size=share.size),
            tr("A mention that gold lacks finds 0 of its system cluster's {size}.", size=share.size),
        )
    counts = {"shared": share.shared, "size": share.size}
    return facing.either(
        tr("Of its gold cluster's {size}, the system puts {shared} with it, counting itself.", **counts),
        tr("Of its system cluster's {size}, gold puts {shared} with it, counting itself.", **counts),
    )


# The reason


_ROSE_FOR = translatable("now {fact}. {measure} rose for {mentions}")
_FELL_FOR = translatable("now {fact}. {measure} fell for {mentions}")
_DROPPED = {
    "recall": translatable("{mention} is dropped from the system as a singleton"),
    "precision": translatable("{mention} is dropped from gold as a singleton"),
}
_THOUGH_ROSE = translatable("{cause}, though {measure} rose")
_THOUGH_FELL = translatable("{cause}, though {measure} fell")


def b3_reason(metric: CorefMetric, now: Scored[BCubed], before: Scored[BCubed] | None) -> Reason:
    """What changed is (direction, mention), for each ratio that did."""
    if before is None:
        return Reason(sentence(_standing(now.score, now.viewpoint)))
    rise = now.score.exact_value - before.score.exact_value
    shares, old = _shares(now.score), _shares(before.score)
    changes = {
        key: share.ratio - old[key].ratio
        for key, share in shares.items()
        if key in old and share.ratio != old[key].ratio
    }
    if rise:
        cause = _cause(now, before, rise, changes)
    elif not now.score.exact_value:
        cause = nothing_shared(now.viewpoint)
    elif both_ways(changes.values()):
        cause = tr("its mentions' gains and losses cancel out")
    else:
        cause = (
            tr("the mentions that came or went offset the others' changes")
            if changes
            else tr("no mention's share changed")
        )
    return Reason(went(metric.name, rise, cause), frozenset(changes))


def _shares(b3: BCubed) -> dict[tuple[Direction, Mention], Share]:
    return {
        (direction, mention): share
        for direction in DIRECTIONS
        for share in b3.working(direction)
        for mention in share.mentions
    }


def _told(direction: Direction, mention: Mention, share: Share, viewpoint: Viewpoint) -> str:
    if viewpoint.was_dropped(mention, direction):
        return tr(_DROPPED[direction], mention=named(mention))
    if share.other is None and direction == "recall":
        return tr("{mention} is not in the system", mention=named(mention))
    if share.other is None:
        return tr("{mention} is not in gold", mention=named(mention))
    if direction == "recall":
        return tr_count(
            "{mention} finds {shared} of its entity's {count} mention",
            "{mention} finds {shared} of its entity's {count} mentions",
            share.size,
            mention=named(mention),
            shared=share.shared,
        )
    return tr(
        "{mention} is in a cluster of {size}, with {shared} from its entity",
        mention=named(mention),
        size=share.size,
        shared=share.shared,
    )


def _standing(b3: BCubed, viewpoint: Viewpoint) -> str:
    """It speaks only of the shares that the graph shows."""
    drawn = viewpoint.directions
    shares = {key: share for key, share in _shares(b3).items() if key[0] in drawn}
    if not shares:
        return tr("there are no mentions yet")
    if b3.exact_value == 1:
        return tr("each mention is with exactly its own entity")
    if all(share.ratio == 1 for share in shares.values()):
        return tr("no mention loses any {measure}", measure=direction_name(drawn[0]))
    worst = min(shares, key=lambda key: shares[key].ratio)
    return tr(
        "lowest share, {share}: {fact}",
        share=f"{shares[worst].shared}/{shares[worst].size}",
        fact=_told(*worst, shares[worst], viewpoint),
    )


def _cause(
    now: Scored[BCubed],
    before: Scored[BCubed],
    rise: Fraction,
    changes: dict[tuple[Direction, Mention], Fraction],
) -> str:
    """F1 follows recall or precision. This tells of the one that moved furthest its way, and of any pull back."""
    shifts = {each: getattr(now.score.exact, each) - getattr(before.score.exact, each) for each in DIRECTIONS}
    driver, other = sorted(DIRECTIONS, key=shifts.__getitem__, reverse=rise > 0)
    followers = [
        mention
        for (direction, mention), change in changes.items()
        if direction == driver and change * rise > 0
    ]
    measure = direction_name(driver)
    count, was = (each.score.ratios[driver].denominator for each in (now, before))
    if followers:
        mention = max(followers, key=movement(now.viewpoint, before.viewpoint))
        cause = tr(
            _ROSE_FOR if rise > 0 else _FELL_FOR,
            fact=_told(driver, mention, _shares(now.score)[driver, mention], now.viewpoint),
            measure=measure.capitalize(),
            mentions=counted_mentions(len(followers)),
        )
    elif count == was:
        cause = tr("{measure} is now a mean over other mentions", measure=measure)
    else:
        cause = tr(
            "{measure} is now a mean over {mentions}, not {before}",
            measure=measure,
            mentions=counted_mentions(count),
            before=was,
        )
    if shifts[other] * rise >= 0:
        return cause
    return tr(_THOUGH_FELL if rise > 0 else _THOUGH_ROSE, cause=cause, measure=direction_name(other))


B3_VIEW = CorefView(
    B3,
    gist=translatable("asks every mention"),
    picture=draw_b3,
    working=b3_working,
    steps=b3_steps,
    reason=b3_reason,
    directed=True,
)
