"""Work out what a text file was saved as."""

import codecs
import math
import re
from collections import Counter

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE_BYTES = 200_000
_ACCENTED = re.compile(rb"[\xc0-\xff]")
_BESIDE_A_LATIN_LETTER = re.compile(rb"(?<=[A-Za-z])[\xc0-\xff]|[\xc0-\xff](?=[A-Za-z])")
_SHIFT_JIS = re.compile(rb"(?:[\x81-\x83][\x40-\xfc]){3}")
_MAC_ROMAN = re.compile(rb"[\x81\x8d\x8f\x90\x9d]|[a-z]\x8e")
_INSIDE_A_WORD = re.compile(r"(?<=[^\W\d])[^\0-\x7f](?=[^\W\d])")
_PUNCTUATION = set("’‘“”„–—…´·\xa0\xad")

# The letters beyond ASCII of each language, by the code page that Windows saves it in.
_LATIN_ALPHABETS = {
    "cp1252": [
        "àâæçéèêëîïôœùûüÿ",
        "äöüßé",
        "áéíñóúü",
        "àèéìòù",
        "áàâãçéêíóôõú",
        "æøåé",
        "åäöé",
        "äöõüšž",
        "áðéíóúýþæö",
    ],
    "cp1254": ["çğıöşüâîû"],
    "cp1250": ["ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áäčďéíĺľňóôŕšťúýž", "áéíóöőúüű", "ăâîşţ", "čćđšž"],
    "cp1257": ["ąčęėįšųūž", "āčēģīķļņšūž"],
}
_COMMON_IN_THE_WEST = set("".join(_LATIN_ALPHABETS["cp1252"])) - set("ðýþ")
# The commonest letters of each other alphabet that has one byte a letter.
_COMMONEST = {"cp1251": "оеаинтсрвл", "cp1253": "αοτεινσςρηάέίόπκμ", "cp1255": "יוהלארמתבש", "cp1256": "اليمونرتبه"}
_MANY_BYTES_A_LETTER = ["cp932", "gb18030", "big5", "cp949"]


def certain_encoding(content: bytes) -> str | None:
    for mark, name in _BOMS:
        if content.startswith(mark):
            return name
    even, odd = content[0:2000:2].count(0), content[1:2000:2].count(0)
    if max(even, odd) > 4 * min(even, odd) + 1:
        return "utf-16-le" if odd > even else "utf-16-be"
    try:
        content.decode()
    except UnicodeDecodeError:
        # Some UTF-8 with a stray byte is a damaged UTF-8 file: any other reading would garble every accent.
        text = content.decode(errors="replace")
        intact = len(re.findall(r"[^\0-\x7f\ufffd]", text))
        return "utf-8" if intact > text.count("\ufffd") else None
    return "utf-8"


def likeliest_encodings(content: bytes) -> list[str]:
    """Return the likeliest code page, or several if they are as likely and give different letters."""
    sample = content[:_SAMPLE_BYTES]
    accented = len(_ACCENTED.findall(sample))
    is_latin = accented < 4 or len(_BESIDE_A_LATIN_LETTER.findall(sample)) > accented * 0.6
    if not is_latin or _SHIFT_JIS.search(sample):
        other = _other_alphabet(sample)
        if other:
            return [other]
    return _latin_encodings(sample)


def _other_alphabet(sample: bytes) -> str | None:
    """Detectors take short Western text for Central European, so they are asked only about other alphabets."""
    from charset_normalizer import from_bytes

    best = from_bytes(sample, cp_isolation=[*_COMMONEST, *_MANY_BYTES_A_LETTER]).best()
    if best and best.encoding in _MANY_BYTES_A_LETTER:
        return best.encoding

    def commonness(encoding: str) -> float:
        text = sample.decode(encoding, "replace")
        # Capitals count only at the start of a word: a wrong code page scatters them.
        text = re.sub(r"\b\w", lambda found: found[0].lower(), text)
        return sum(map(text.count, _COMMONEST[encoding])) / math.pow(len(_COMMONEST[encoding]), 0.3)

    if best and len(sample) > 400:
        return best.encoding
    likeliest = max(_COMMONEST, key=commonness)
    return likeliest if commonness(likeliest) else None


def _latin_encodings(sample: bytes) -> list[str]:
    readings = {encoding: _special_letters(sample, encoding) for encoding in _LATIN_ALPHABETS}
    fits = {encoding: _best_fit(letters, _LATIN_ALPHABETS[encoding]) for encoding, letters in readings.items()}
    western = readings["cp1252"]
    if fits["cp1252"] < 1 and max(fits.values()) < 1 and _MAC_ROMAN.search(sample):
        return ["mac_roman"]
    # English borrows a word from here and one from there, so a few Western letters need not share a language.
    is_western = western.keys() <= _COMMON_IN_THE_WEST and (len(western) < 4 or fits["cp1252"] == 1)
    if is_western:
        return ["cp1252"]
    best = [encoding for encoding, fit in fits.items() if fit == max(fits.values())]
    if "cp1254" in best and "cp1252" in best:
        # Icelandic without one of its accented vowels is Turkish.
        best.remove("cp1252")
    by_text = {sample.decode(encoding, "replace"): encoding for encoding in reversed(best)}
    return list(reversed(by_text.values()))


def _special_letters(sample: bytes, encoding: str) -> Counter[str]:
    """Count the letters beyond ASCII, and the signs that stand where only a letter could."""
    text = sample.decode(encoding, "replace").replace("İ", "ı").lower()
    letters = [letter for letter in re.findall(r"[^\0-\x7f]", text) if letter.isalpha() or letter == "\ufffd"]
    signs = [sign for sign in _INSIDE_A_WORD.findall(text) if not sign.isalpha() and sign not in _PUNCTUATION]
    return Counter(letter for letter in letters + signs if letter not in "ºªµ")


def _best_fit(letters: Counter[str], alphabets: list[str]) -> float:
    """Return the largest share of the letters that one language has."""
    if not letters:
        return 1
    return max(sum(letters[letter] for letter in alphabet) for alphabet in alphabets) / letters.total()
