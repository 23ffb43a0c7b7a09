"""What released versions wrote. Never edit these files; a new format gets a new sample."""

import json
from pathlib import Path


def _read(name):
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


FORMAT_1, FORMAT_2 = _read("format-1.json"), _read("format-2.json")
STORED_1 = {key: json.dumps(record) for key, record in json.loads(FORMAT_1)["records"].items()}
STORED_2 = json.loads(_read("format-2-browser.json"))
# A browser's storage with a paused result, a replaced board, and a damaged one with its ~ key.
BROWSER_1 = json.loads(_read("format-1-browser.json"))
