"""Text from outside: from a file whose encoding nobody states, or from a service."""

import codecs
import re

from geodata.records import BadInput

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_HAN_AMONG_LATIN = re.compile("(?<=[A-Za-z])[一-鿿]|[一-鿿](?=[A-Za-z])")
_HAN_PAIR = re.compile("[一-鿿]{2}")


def decode(data: bytes, name: str) -> str:
    """UTF-8, UTF-16 with or without its mark, GB18030, or the Windows-1252 of a Western spreadsheet."""
    for encoding in _candidates(data):
        try:
            text = data.decode(encoding).removeprefix("\ufeff")
        except UnicodeDecodeError:
            continue
        if encoding != "gb18030" or _reads_as_chinese(text):
            return text.replace("\0", "")
    raise BadInput(f"{name} is not text in UTF-8, UTF-16 or GB18030. Save it as UTF-8 and try again.")


def printable_line(text: str) -> str:
    return "".join(filter(str.isprintable, " ".join(text.split())))


def _candidates(data: bytes) -> list[str]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return [encoding]
    # Digits and commas have a zero for their high byte. A zero here and there is only dirt.
    if data.count(0) * 20 > len(data):
        return ["utf-16-le" if data[1::2].count(0) >= data[::2].count(0) else "utf-16-be"]
    if _mostly_utf8(data):
        return ["utf-8"]
    return ["gb18030", "cp1252"] if _looks_western(data) else ["gb18030"]


def _mostly_utf8(data: bytes) -> bool:
    """A UTF-8 file with a few damaged bytes must be refused, not read as something else."""
    text = data.decode("utf-8", "replace")
    damaged = text.count("\ufffd") - data.count("\ufffd".encode())
    return damaged * 4 <= len(text) - len(text.encode("ascii", "ignore")) - damaged


def _looks_western(data: bytes) -> bool:
    """Accented letters come singly or in pairs; Chinese makes long runs of high bytes."""
    return not re.search(rb"[\x80-\xff]{4}", data)


def _reads_as_chinese(text: str) -> bool:
    """An accented letter and the one after it can pass for a Chinese character, but only in the midst of Latin."""
    return bool(_HAN_PAIR.search(text)) or not (_HAN_AMONG_LATIN.search(text) or re.search("[\ue000-\uf8ff]", text))
