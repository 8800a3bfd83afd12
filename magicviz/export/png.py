"""Export steps as PNG files."""

from collections import deque
from collections.abc import Generator
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage

from magicviz.core.timeline import SLICE
from magicviz.export.request import Request
from magicviz.export.staging import staged
from magicviz.lesson.frame import Options
from magicviz.lesson.lesson import Lesson
from magicviz.stage.stage import Picture, Stage

# Painting is quick and must stay on this thread. Encoding is the cost, and releases the GIL.
_ENCODERS = 2


def export_png(
    lesson: Lesson, options: Options, picture: Picture, request: Request, replace: bool
) -> Generator[int, None, None]:
    """Yield the count of pictures drawn, often. Closing the generator cancels the export."""
    timeline, stage = lesson.timeline, Stage(lesson, options)
    with staged(request, replace) as folder, ThreadPoolExecutor(_ENCODERS) as pool:
        waiting: deque[Future[None]] = deque()
        for done, (step, name) in enumerate(request.names.items()):
            yield done
            while timeline.recorded + SLICE < step:
                timeline.record(timeline.recorded + SLICE)
                yield done
            image = stage.render(step, picture)
            waiting.append(pool.submit(_save, image, folder / name, picture.transparent))
            if len(waiting) > _ENCODERS:
                waiting.popleft().result()
        for future in waiting:
            future.result()
    yield len(request.names)


def _save(image: QImage, path: Path, transparent: bool) -> None:
    # Converting also undoes the premultiplied alpha, which would darken the edges.
    image = image.convertToFormat(QImage.Format.Format_RGBA8888)
    mode, raw = ("RGBA", "RGBA") if transparent else ("RGB", "RGBX")
    size = image.width(), image.height()
    Image.frombytes(mode, size, image.constBits(), "raw", raw).save(path, "PNG", compress_level=2)
