"""Find obscene words, by the word lists that glin-profanity keeps. A list finds about half of what is rude."""

import json
import re
import unicodedata
from functools import cache

from cardgen.model.language import without_region
from cardgen.system.packages import package_file

_LISTS = {
    "ar": "arabic",
    "cs": "czech",
    "da": "danish",
    "de": "german",
    "en": "english",
    "eo": "esperanto",
    "es": "spanish",
    "fa": "persian",
    "fi": "finnish",
    "fr": "french",
    "hi": "hindi",
    "hu": "hungarian",
    "it": "italian",
    "ja": "japanese",
    "ko": "korean",
    "nb": "norwegian",
    "nl": "dutch",
    "no": "norwegian",
    "pl": "polish",
    "pt": "portuguese",
    "ru": "russian",
    "sv": "swedish",
    "th": "thai",
    "tr": "turkish",
    "zh": "chinese",
}
# The lists are made for moderating strangers. Among friends, these are far more often harmless than not.
_HARMLESS = {
    "en": """
        xx, xxx, bs, mf, wtf, stfu, omfg, lmfao, suck, sucks, butt, hoe, hardcore, hard core, escort, domination,
        snatch, simp, scat, skeet, poof, tushy, twinkie, spunk, sexy, tied up, big black, huge fat, girl on,
        taste my, tongue in a, how to kill, how to murder, god damn, jelly donut, lemon party, snowballing,
        shrimping, undressing, tainted love, tight white, mr hands, cornhole, cocker, cocked, spices, spiced,
        spicing, spicer, scatter, pegging, swinger
    """,
    "de": "dick, ass, bonze, fratze, lümmel, mufti, nackt, pinkeln, popel, rosette, schiesser, kimme, vollpfosten",
    "es": """
        negro, asesinato, asno, caca, concha, drogas, heroína, idiota, infierno, maldito, martillo, nazi, orina,
        pedo, pis, racista, sádico, trio, maciza
    """,
    "fr": """
        retard, bosser, bourré, bourrée, caca, cailler, drague, folle, gerbe, gueule, meuf, pédale, péter, pipi,
        ramoner, tanche, teuf, veuve
    """,
    "it": "negro",
    "nl": "hoe",
    "pt": "negro",
    "sv": "slut",
    "da": "slut",
    "bs": "puta",
    "hr": "puta",
    "sr": "puta",
}
# The English list is American, and lacks these.
_ALSO = ("arse", "shag", "shagged", "shagging", "bellend", "butt plug", "horny")
# The lists give one form of most words.
_ENDINGS = {"en": ("s", "es", "d", "ed", "ing", "in", "er", "ers"), "de": ("e", "n", "en", "s", "st", "t")}
_ENDINGS |= {"fr": ("s", "e", "es"), "es": ("s", "es")}
# A short line seldom shows its language, so the words of these are looked for in every line.
_ALWAYS = ("de", "fr", "es")
# But these mean something harmless in another language, and count only in their own.
_LOOKALIKES = """
    bimbo fick ische nippel poppen baiser bander bite bitte chatte con conne cul gerber pute suce tapette trique zizi
    marica pinche travesti verga
"""
# Roots that the lists lack, or that make compounds and verb forms. No harmless word has one in the same place.
_ROOT = re.compile(
    r"scheiss|beschissen|arschl[oö]ch|hurens[oö]hn|wichser|fotze|(?:ver|ge)(?:fick|fuckt|piss|wichst)"
    r"|\b(?:arsch|fick(?:t|st)\b|encul[eé]|emmerd[eé]|merdiqu|gilipoll|jod(?:er|id[oa]s?)\b|cojones|putos?\b|pendej[oa])"
)
# Small words that show which language a line is in. Those of the other languages are not English words.
_COMMON_WORDS = {
    "en": {"the", "and", "you", "my", "when", "is", "to", "of", "with", "at", "for", "that", "it"},
    "de": {"der", "das", "dem", "und", "wenn", "nicht", "ist", "ich", "ein", "eine", "mit", "auf", "beim", "nach"}
    | {"dich", "mich", "euch", "diese", "mein", "meine"},
    "fr": {"quand", "les", "est", "une", "avec", "dans", "je", "moi", "qui", "pas", "ce", "et", "il", "quel", "suis"},
    "es": {"cuando", "una", "pero", "por", "muy", "el", "qué", "te", "mi", "tus", "es"},
}
_SHORTEST_STEM = 4
_LONGEST_PHRASE = 5
_WITHOUT_SPACES = ("ja", "th", "zh")
_WORD = re.compile(r"[\w$@]+(?:[*!&-]+[\w$@]+)*|🖕")
_LETTERS = re.compile(r"\w+")


def rude_word_in(text: str, language: str) -> str | None:
    """Return an obscene word of a text: in this language, or in English, German, French or Spanish."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    words = _WORD.findall(folded)
    language = without_region(language)
    for code in dict.fromkeys([language, *_likely_languages(words)]):
        if found := _rude_word_of(code, folded, words):
            return found
    parts = _LETTERS.findall(folded)
    if _ROOT.search(folded):
        return next((part for part in parts if _ROOT.search(part)), None)
    return next(filter(_unmistakable_words(language).__contains__, parts), None)


def _likely_languages(words: list[str]) -> list[str]:
    """Return the languages, other than English, that have the most of a line's small words."""
    counts = {code: len(common.intersection(words)) for code, common in _COMMON_WORDS.items()}
    most = max(counts.values())
    return [code for code, count in counts.items() if count == most > counts["en"]]


@cache
def _unmistakable_words(language: str) -> frozenset[str]:
    """Return each form of the German, French and Spanish words that are obscene in a line of any language."""
    english, _ = _words_of("en")
    forms = set()
    for code in _ALWAYS:
        listed, harmless = _words_of(code)
        for word in listed.difference(english, _LOOKALIKES.split()):
            forms |= {word + ending for ending in ("", *_ENDINGS[code])} - harmless
    return frozenset(forms - _words_of(language)[1])


def _rude_word_of(language: str, folded: str, words: list[str]) -> str | None:
    listed, harmless = _words_of(language)
    if language in _WITHOUT_SPACES:
        found = [word for word in listed if len(word) > 1 and not word.isascii() and word in folded]
        if found:
            return min(found, key=folded.index)
    endings = _ENDINGS["en"] + _ENDINGS.get(language, ())
    for index, word in enumerate(words):
        for part in dict.fromkeys([word, *word.split("-")]):
            if part not in harmless and _is_listed(part, listed, endings):
                return part
        if word in _phrase_starts(language):
            for length in range(2, _LONGEST_PHRASE + 1):
                phrase = " ".join(words[index : index + length])
                if phrase in listed:
                    return phrase
    return None


def _is_listed(word: str, listed: frozenset[str], endings: tuple[str, ...]) -> bool:
    if word in listed:
        return True
    if not word.endswith(endings):
        return False
    stems = (word.removesuffix(ending) for ending in endings if word.endswith(ending))
    return any(len(stem) >= _SHORTEST_STEM and stem in listed for stem in stems)


@cache
def _words_of(language: str) -> tuple[frozenset[str], frozenset[str]]:
    """Return the obscene words of English and of a language, and the harmless ones that look like them."""
    listed = set(_ALSO)
    harmless: set[str] = set()
    for code in {"en", language} & _LISTS.keys():
        path = package_file("glin_profanity", f"data/dictionaries/{_LISTS[code]}.json")
        listed.update(word.casefold() for word in json.loads(path.read_bytes())["words"])
    for code in ("en", language):
        harmless.update(word.strip() for word in _HARMLESS.get(code, "").split(","))
    return frozenset(listed - harmless), frozenset(harmless)


@cache
def _phrase_starts(language: str) -> frozenset[str]:
    listed, _ = _words_of(language)
    return frozenset(phrase.split()[0] for phrase in listed if " " in phrase.strip())
