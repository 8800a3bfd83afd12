"""The animation as H.264 video, encoded as it is drawn."""

from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path

import av
import numpy as np

from magicviz.export.deck import film
from magicviz.export.pages import Pages, to_pillow
from magicviz.export.request import Request

_RATE = 30
# These two keep few frames in memory. The tags stop players from shifting the colours.
_OPTIONS = {"preset": "veryfast", "tune": "zerolatency", "crf": "18"}
_TAGS = {
    "colorspace": "bt709",
    "color_primaries": "bt709",
    "color_trc": "bt709",
    "color_range": "tv",
}


def write(request: Request, folder: Path) -> Iterator[int]:
    pages, shown = Pages(request), None
    path = str(folder / request.target.path.name)
    with av.open(path, "w", format="mp4", options={"movflags": "faststart"}) as video:
        stream = video.add_stream("libx264", _RATE, options=_OPTIONS | _TAGS)
        stream.width, stream.height = request.wishes.picture[:2]
        stream.pix_fmt = "yuv420p"
        for index, (done, still) in enumerate(
            film(request.parts, request.wishes.speed or 1, _RATE)
        ):
            yield done
            if still != shown:
                pixels, shown = np.asarray(to_pillow(pages.image([still]))), still
                frame = av.VideoFrame.from_ndarray(pixels, "rgb24")
                frame = frame.reformat(format="yuv420p", dst_colorspace="itu709")
            frame.pts, frame.time_base = index, Fraction(1, _RATE)
            video.mux(stream.encode(frame))
        video.mux(stream.encode())
