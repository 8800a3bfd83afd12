"""The animation as H.264 video, encoded as it is drawn."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import count, groupby
from pathlib import Path

import av
from av.video.reformatter import Colorspace, VideoReformatter

from magicviz.base.arrays import np
from magicviz.export.deck import film
from magicviz.export.encoding import encoders
from magicviz.export.pages import Pages
from magicviz.export.request import Request

_RATE = 30
# These two keep few frames in memory. The tags stop players from shifting the colours.
_OPTIONS = {"preset": "superfast", "tune": "zerolatency", "crf": "18"}
_TAGS = {
    "colorspace": "bt709",
    "color_primaries": "bt709",
    "color_trc": "iec61966-2-1",
    "color_range": "tv",
}


def write(request: Request, folder: Path) -> Iterator[int]:
    pages, converter, ticks = Pages(request), VideoReformatter(), count()
    path = str(folder / request.target.path.name)
    with av.open(path, "w", format="mp4", options={"movflags": "faststart"}) as video:
        stream = video.add_stream("libx264", _RATE, options=_OPTIONS | _TAGS)
        codec, (width, height) = stream.codec_context, request.options.picture[:2]
        codec.width, codec.height, codec.pix_fmt = width, height, "yuv420p"

        def encode(frame: av.VideoFrame) -> None:
            frame.pts, frame.time_base = next(ticks), Fraction(1, _RATE)
            video.mux(stream.encode(frame))

        with encoders(1) as hand_over:
            for (done, still), repeats in groupby(
                film(request.parts, request.options.speed or 1, _RATE)
            ):
                image = pages.image([still])
                pixels = np.asarray(image.constBits()).reshape(height, width, 4)
                frame = av.VideoFrame.from_numpy_buffer(pixels, "bgra")
                frame = converter.reformat(
                    frame, format="yuv420p", dst_colorspace=Colorspace.ITU709
                )
                for _ in repeats:
                    yield done
                    hand_over(encode, frame)
        video.mux(stream.encode())
