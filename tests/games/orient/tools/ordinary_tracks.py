"""One run as devices and people really save it. Both the command and the phone read these."""

import gzip
import io
import struct
import zipfile

from minicade.games.orient.rules.gpx import iso_time
from tests.games.orient.tools import files


def zipped(**members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def kml_track(moves, prefix="gx:", paired=False, declared=True):
    times = [f"<when>{iso_time(move[1])}</when>" for move in moves]
    places = [f"<{prefix}coord>{move[3]} {move[2]} 80</{prefix}coord>" for move in moves]
    pairs = [times[0], f"<{prefix}coord/>"] + [tag for pair in zip(times, places) for tag in pair]
    marker = f"<Placemark><TimeStamp>{times[9]}</TimeStamp></Placemark>"
    track = f"<{prefix}Track>{''.join(pairs if paired else places + times)}</{prefix}Track>"
    space = ' xmlns:gx="http://www.google.com/kml/ext/2.2"' if declared else ""
    return f"<kml{space}><Document>{marker}<Placemark>{track}</Placemark></Document></kml>"


def with_point(moves, point):
    lines = files.gpx(moves).split("\n")
    return "\n".join([*lines[:20], point, *lines[20:]])


def gpx_of(*segments):
    def points(moves):
        return "".join(
            f'<trkpt lat="{lat}" lon="{lon}"><time>{iso_time(time)}</time></trkpt>'
            for _, time, lat, lon, _ in moves
        )

    return f"<gpx><trk>{''.join(f'<trkseg>{points(one)}</trkseg>' for one in segments)}</trk></gpx>"


def misdated(moves, at, seconds):
    return [
        ["fix", move[1] + seconds * (count == at), *move[2:]] for count, move in enumerate(moves)
    ]


def fit_with_short_times(moves):
    """Big-endian, with times packed into the record headers."""
    body = struct.pack(">BBBHB3B", 0x41, 0, 1, 21, 1, 253, 4, 0x86)
    body += struct.pack(">BI", 1, moves[0][1] - 631065600)
    body += struct.pack(">BBBHB6B", 0x40, 0, 1, 20, 2, 0, 4, 0x85, 1, 4, 0x85)
    for _, time, lat, lon, _ in moves:
        semicircles = [round(degrees * 2**31 / 180) for degrees in (lat, lon)]
        body += struct.pack(">Bii", 0x80 | (time - 631065600) % 32, *semicircles)
    return struct.pack("<BBHI4s", 12, 16, 2132, len(body), b".FIT") + body + b"\0\0"


def _null(moves, degrees):
    time = iso_time(moves[16][1] + 0.5)
    return with_point(moves, f'<trkpt lat="{degrees}" lon="0"><time>{time}</time></trkpt>')


# Each makes a file from the moves. Those named `cut…` stop within the last point.
KINDS = {
    "strava.gpx.gz": lambda moves: gzip.compress(files.gpx(moves).encode()),
    "strava-tcx.tcx.gz": lambda moves: gzip.compress(b"     " + files.tcx(moves).encode()),
    "strava-fit.FIT.GZ": lambda moves: gzip.compress(files.fit(moves)),
    "garmin.zip": lambda moves: zipped(**{"123.fit": files.fit(moves), "__MACOSX/._1.fit": "x"}),
    "nested.zip": lambda moves: zipped(**{"a/1.fit.gz": gzip.compress(files.fit(moves))}),
    "lists.kml": kml_track,
    "undeclared.kml": lambda moves: kml_track(moves, declared=False),
    "pairs.kmz": lambda moves: files.kmz(kml_track(moves, "", True), **{"a.png": files.picture()}),
    "prefix.gpx": lambda moves: files.gpx(moves).replace("</time>", "</time><ns3:hr>90</ns3:hr>"),
    "ampersand.gpx": lambda moves: files.gpx(moves).replace(">run<", ">Park & woods<"),
    "wide.gpx": lambda moves: files.gpx(moves).encode("utf-16"),
    "gbk.gpx": lambda moves: files.gpx(moves).replace(">run<", ">公园跑<").encode("gbk"),
    "zoned.gpx": lambda moves: files.gpx(moves).replace("Z<", "+00:00<"),
    "unplaced.gpx": lambda moves: with_point(moves, '<trkpt lat="" lon=""/>'),
    "zero.gpx": lambda moves: _null(moves, 0),
    "nearly-zero.gpx": lambda moves: _null(moves, 0.0000004),
    "newest-first.gpx": lambda moves: gpx_of(moves[::-1]),
    "swapped.gpx": lambda moves: gpx_of(moves[90:], moves[:90]),
    "stray-future.gpx": lambda moves: gpx_of(misdated(moves, 6, 6e8)),
    "stray-past.gpx": lambda moves: gpx_of(misdated(moves, 70, -7200)),
    "no-checksum.fit": lambda moves: files.fit(moves)[:-2],
    "no-size.fit": lambda moves: files.fit(moves)[:4] + bytes(4) + files.fit(moves)[8:-2],
    "extra-bytes.fit": lambda moves: files.fit(moves) + b"\xff" * 40,
    "short-times.fit": fit_with_short_times,
    "cut.gpx": lambda moves: files.gpx(moves)[:-44],
    "cut-tcx.tcx": lambda moves: files.tcx(moves)[:-80],
    "cut-fit.fit": lambda moves: files.fit(moves)[:-7],
}


def write_all(folder):
    """Each kind as another runner, ten minutes after the last."""
    folder.mkdir(exist_ok=True)
    return [
        files.write(folder / name, make([["fix", m[1] + 600 * at, *m[2:]] for m in files.GOOD_RUN]))
        for at, (name, make) in enumerate(KINDS.items())
    ]
