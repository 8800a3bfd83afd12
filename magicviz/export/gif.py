"""The animation as a GIF, written a frame at a time: Pillow's `save_all` would hold them all."""

from collections.abc import Iterator
from itertools import groupby, islice
from pathlib import Path

from PIL import GifImagePlugin, Image, ImageChops, ImageColor
from PySide6.QtGui import QImage

from magicviz.export.deck import film
from magicviz.export.pages import Pages
from magicviz.export.request import Request
from magicviz.stage.theme import Theme

_RATE = 25  # a GIF counts in hundredths of a second, so this is exact


def write(request: Request, folder: Path) -> Iterator[int]:
    pages, palette, before = Pages(request), _palette(request.options.theme), None
    frames = film(request.parts, request.options.speed or 1, _RATE)
    with (folder / request.target.path.name).open("wb") as file:
        for (done, still), repeats in groupby(frames):
            yield done
            image = _to_pillow(pages.image([still]))
            # Only what has changed is stored.
            box = ImageChops.difference(image, before).getbbox() if before else (0, 0, *image.size)
            box = box or (0, 0, 1, 1)
            changed = image.crop(box).quantize(palette=palette, dither=Image.Dither.NONE)
            if before is None:
                file.writelines(GifImagePlugin.getheader(changed, info={"loop": 0})[0])
            duration = sum(1000 // _RATE for _ in repeats)
            file.writelines(GifImagePlugin.getdata(changed, box[:2], duration=duration, disposal=1))
            before = image
        file.write(b";")


def _to_pillow(image: QImage) -> Image.Image:
    image = image.convertToFormat(QImage.Format.Format_RGBX8888)
    return Image.frombytes("RGB", (image.width(), image.height()), image.constBits(), "raw", "RGBX")


def _palette(theme: Theme) -> Image.Image:
    """The theme's own colours, exactly, then the blends that edges and fades pass through."""
    looks = theme.styles.values()
    inks = [
        theme.ink,
        theme.soft_ink,
        theme.grid,
        *(c for look in looks for c in (look.fill, look.line)),
    ]
    pairs = [theme.heat, *((look.fill, look.digits) for look in looks)]
    pairs += [(paper, ink) for paper in (theme.cell, theme.background) for ink in inks]
    colours = list(dict.fromkeys(ImageColor.getrgb(colour) for pair in pairs for colour in pair))
    for share in 0.11, 0.17, 0.5, 0.3, 0.7, 0.85, 0.4, 0.6:
        for pair in pairs:
            start, end = map(ImageColor.getrgb, pair)
            blend = tuple(round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
            # Pillow matches colours coarsely, and a near twin could stand in for an exact one.
            if all(
                max(abs(a - b) for a, b in zip(blend, known, strict=True)) > 7 for known in colours
            ):
                colours.append(blend)  # type: ignore[arg-type]
    palette = Image.new("P", (1, 1))
    palette.putpalette([channel for colour in islice(colours, 256) for channel in colour])
    return palette
