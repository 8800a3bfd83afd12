"""A PNG file for each page."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from PySide6.QtGui import QImage

from magicviz.export.pages import Pages, to_pillow
from magicviz.export.request import Request

# Painting is quick and must stay on this thread. Encoding is the cost, and releases the GIL.
_ENCODERS = 2


def write(request: Request, folder: Path) -> Iterator[int]:
    pages, transparent = Pages(request), request.wishes.picture.transparent

    def save(image: QImage, name: str) -> None:
        to_pillow(image, transparent).save(folder / name, "PNG", compress_level=2)

    with ThreadPoolExecutor(_ENCODERS) as pool:
        waiting: deque[Future[None]] = deque()
        for done, page in enumerate(request.pages):
            yield done
            waiting.append(pool.submit(save, pages.image(page), request.file_name(page)))
            if len(waiting) > _ENCODERS:
                waiting.popleft().result()
        for future in waiting:
            future.result()
