"""Drawings and pictures, which never split."""

from math import inf

from generator.layout.blocks.context import LayoutContext
from generator.layout.blocks.picture_file import PictureSize, is_svg
from generator.layout.box import ARTIFACT, Box, Image
from generator.layout.constraints import EPSILON, Constraints, Placed, offset
from generator.model.blocks import Container, Picture, Plate
from generator.model.shapes import Drawing

# The most of a frame's height that a picture takes. A little is left over, for a heading or a caption.
_TALLEST = 0.9
# The least of a picture that is kept when it is cropped unasked.
_LEAST_KEPT = 0.75


def set_drawing(context: LayoutContext, block: Drawing, constraints: Constraints) -> Placed:
    width = constraints.width
    scale = width / block.width if block.width and (block.fit or block.width > width) else 1
    if block.height * scale > constraints.height + EPSILON:
        if not constraints.force or constraints.height < constraints.frame_height / 2:
            return None
        scale = constraints.height / block.height
    art = context.drawing(block if scale == 1 else block.scaled(scale))
    return Box(width, art.height, [(offset(block.align, width - art.width), 0, art)]), None


def figure(picture: Picture, width: float, height: float, crop: bool = False) -> Box:
    """A picture at this size, with its words for a screen reader."""
    image = Image(picture.path, width, height, picture.where, crop)
    return Box(width, height, [(0, 0, image)], "Figure" if picture.alt else ARTIFACT, picture.alt)


def wanted_width(picture: Picture, size: PictureSize, column: float, frame_height: float = inf) -> float:
    """How wide a picture would be, were there nothing beside its column. Only if asked is it enlarged."""
    fills = picture.place or (picture.height and is_svg(picture.path))
    width = picture.width or column * picture.share or (inf if fills else size.natural)
    return min(width, min(picture.height or inf, frame_height * _TALLEST) * size.across / size.down)


def is_cropped(picture: Picture, size: PictureSize, width: float, height: float) -> bool:
    """Whether a picture is cut to fill a space, rather than shown whole within it."""
    ratio = width / height * size.down / size.across
    return picture.fit == "crop" or (not picture.fit and min(ratio, 1 / ratio) >= _LEAST_KEPT)


def set_picture(context: LayoutContext, block: Picture, constraints: Constraints) -> Placed:
    size, column, frame = context.picture_size(block), constraints.width, constraints.frame_height
    is_half = block.place == "half-page" and frame < inf
    width = min(wanted_width(block, size, column, frame / 2 / _TALLEST if is_half else frame), column)
    height = width * size.down / size.across
    if crop := is_half and is_cropped(block, size, column, frame / 2):
        width, height = column, frame / 2
    if height > constraints.height + EPSILON:
        if not constraints.force or constraints.height < frame / 2:
            return None
        width, height = width * constraints.height / height, constraints.height
    return Box(
        column, height, [(offset(block.align, column - width), 0, figure(block, width, height, crop))]
    ), None


def set_plate(context: LayoutContext, block: Plate, constraints: Constraints) -> Placed:
    """A plate where it can't have a page, as in a box or on a card: a figure like any other."""
    blocks = (block.art, *block.blocks) if block.art else block.blocks
    return context.set_block(Container(blocks, "book-figure", split=False), constraints)
