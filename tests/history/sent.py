"""Files as a browser sends them."""

import io
import zipfile

from msgspec import json

from omaha8.server.workers.uploads import SentFile, SentFiles
from tests.history import samples

OVERPAID = samples.WALK.replace("#7", "#8").replace("Bo collected 10", "Bo collected 12")
UNREADABLE = samples.WALK.replace("#7", "#9").replace("Cy: folds", "Cy: checks")
OWNERLESS = samples.as_csv(
    samples.now_rows(samples.now_hand(1, samples.NOW_WALK, "A♠, 2♠, 3♦, K♣"))
)
HOLDEM = samples.WALK.replace("Omaha Hi/Lo", "Hold'em")


def body(*files, hero=None):
    data = [file.encode() if isinstance(file, str) else file for file in files]
    return json.encode(SentFiles([SentFile("sent", each, hero) for each in data]))


def zipped(files, method=zipfile.ZIP_DEFLATED):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", method) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return out.getvalue()
