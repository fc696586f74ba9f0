"""Find what is private by its form: numbers, addresses, codes and passwords. A secret told in words has none."""

import re
import unicodedata


def _pattern(*alternatives: str) -> re.Pattern[str]:
    return re.compile("|".join(alternatives), re.IGNORECASE)


_GAP = r"[\s./()‐-―−-]{0,3}"
# These have many digits too, and are taken out first.
_NOT_A_NUMBER_TO_RING = _pattern(
    r"(?<![\d.+/-])(?:\d\d?[./-]\d\d?[./-](?:19|20)\d\d|(?:19|20)\d\d[./-]\d\d?[./-]\d\d?)(?![./-]?\d)",
    r"(?<![\d+])(?<!\d )(?:1[89]|20)\d\d(?:\s?[–/-]\s?(?:1[89]|20)\d\d)+(?! ?\d)",
    r"(?<![\d.+])[012]?\d[.:][0-5]\d\s?[–-]\s?[012]?\d[.:][0-5]\d(?!\.?\d)",
    r"(?<![\d.+])(?<!\d )[1-9]\d{0,2}(?:[. ]?000){2,}(?!\.?\d)",
)
_COUNTED = (
    r"(?:second|minute|hour|day|week|month|year|time|mile|metre|meter|step|point|euro|dollar|pound|buck|calorie|bug"
    r"|like|view|follower|email|message)s|tries|quid|unread|people"
)
_EVERYDAY_PHRASES = (
    r"[£$€][1-9]\d{0,8}(?![ ./-]?\d)",
    rf"(?:after|for|has|costs|saves you|snoozed) [1-9]\d{{0,5}} (?:{_COUNTED})",
    r"(?:1[89]|20)\d0s|[1-9]\d{1,4}0th",
    r"(?:since|until|like it(?: is|['’]?s)) (?:19|20)\d\d(?![ ./-]?\d)",
    r"(?<!\d )(?:19|20)\d\d(?:,? (?:19|20)\d\d){2,}(?! ?\d)",
    r"(?:dress|error|promo|discount|morse|vinci) code|play(?:s|ed|ing)? it safe|pin drop",
    r"alarm (?:goes off|went off|rings|is set) (?:at|for) [012]\d[0-5]\d",
    r"iphone|ipad|youtube|whatsapp|tiktok|linkedin|paypal|playstation|mcdonald['’]?s",
)
# These have a number, a word such as "code" or a capital in the middle for another reason, and are taken out too.
_EVERYDAY = _pattern(rf"(?<!\S)(?:{'|'.join(_EVERYDAY_PHRASES)})(?=[.,:;!?]*+(?!\S))")
_DIGIT_WORD = r"(?:oh|zero|one|two|three|four|five|six|seven|eight|nine|double|triple)"
_LOCK = (
    r"\w*code|\w*kode?|código|codigo|codice|код|pin|clave|combination|combinación|kombination|lock ?box"
    r"|key ?(?:safe|box|pad)|padlock|alarm[ae]?|door|gate|safe|cvv|cvc|otp|tan|schlüssel\w+|\w*schloss|\w*tür"
    r"|portal|portail|candado|cadenas"
)
_PASSWORD = (
    r"pass(?:word|code|phrase|wort)|pwd?|kennwort|mot de passe|mdp|contraseña|senha|wachtwoord|hasło|lösenord|пароль"
)
_ACCOUNT = r"wi-?fi|wlan|log ?in|netflix|usuario|clave"
# A word with both letters and digits, or with a capital in its middle.
_MADE_UP_WORD = r"(?=\S*[^\W\d_]{2})(?=\S*\d)\S{6,}|(?-i:\w*[a-z][A-Z]\w{3,})"
# What follows "the password is" without being one.
_VERDICT = (
    r"wrong|incorrect|invalid|expired|weak|right|correct|required|falsch|incorrecta|not|too|the|a|my|your|\w+ than"
)
_STREET = (
    r"street|st|road|rd|lane|avenue|ave|drive|close|crescent|terrace|gardens|grove|court|place|square|mews|wharf|row"
    r"|boulevard|blvd|way|hill|walk"
)
_NO_NAME = r"(?:the|a|an|of|on|in|to|up|down|my|your|our|this|that|and|is|[ap]m|min\w*|hours?|miles?|times|people)\b"

_KINDS = {
    "an e-mail address": _pattern(
        r"[\w.+-]@[\w-]+\.\w\w",
        r"\w ?[(\[]at[)\]] ?\w",
        r"\w (?:at|@) [\w-]+ dot (?:com|org|net|co|de|fr|es)\b",
        r"\w (?:at|@) ?(?:gmail|hotmail|outlook|yahoo|icloud|gmx)\b",
    ),
    "an account or card number": _pattern(
        r"\b[a-z]{2}\d\d(?: ?[a-z\d]{4})(?: ?\d{4}){2,}",
        r"\d{4}(?:[ -]?\d{4}){3}",
        r"\b(?:iban|sort ?code|acc(?:oun)?t?|konto\w*|cuenta|compte|routing)\b\D{0,16}\d(?:[ -]?\d){5}",
    ),
    "a payment link or an ID number": _pattern(
        r"\b(?:paypal\.me|venmo\.com|cash\.app|monzo\.me|revolut\.me)/",
        r"\b[a-z]{2} ?\d\d ?\d\d ?\d\d ?[a-d]\b",
    ),
    "a phone number": _pattern(rf"\d(?:{_GAP}\d){{6}}", rf"\b{_DIGIT_WORD}(?:[ ,-]+{_DIGIT_WORD}\b){{7}}"),
    "a code or password": _pattern(
        rf"\b(?:{_LOCK})\b[^\d\n]{{0,40}}?(?<![£$€])\d(?:[ -]?[\dA-D]){{3}}(?!\d*[.,:]\d)",
        r"\b(?:code|pin|cvv|cvc|padlock|combination)\b[^\d\n]{0,12}\d{3}",
        rf"(?<![£$€\d])\d{{4,6}}[#*]?\b[^\d\n]{{0,16}}\b(?:{_LOCK})\b",
        # Sent by itself, in answer to "what is the password?", one has capitals, small letters and digits.
        r"(?-i:(?<!\S)(?=\S*[A-Z])(?=\S*[a-z]{3})(?=\S*\d\d)[\w!#$%&*?-]{9,}(?!\S))",
        rf"\b(?:{_PASSWORD}|{_ACCOUNT})\b.{{0,40}}?(?<!\w)(?:{_MADE_UP_WORD})",
        rf"\b(?:{_PASSWORD})\b[^.!?\n]{{0,24}}?(?: ?[:=] ?| (?:is|ist|es|est|é|lautet) (?!(?:{_VERDICT})\b))\S",
    ),
    "a street address": _pattern(
        rf"(?<![\d£$€.,:])\d{{1,4}}[a-c]?,? (?:(?!{_NO_NAME})[a-z'’]+ ){{1,2}}(?:{_STREET})\b",
        r"\b[a-z]{1,2}\d[a-z\d]? \d(?!st|nd|rd|th|[ap]m|k[gm])[a-z]{2}\b",
        r"\w{3,}[ -]?(?:stra(?:ß|ss)e|str\.?|gasse|allee|straat|gatan?) ?\d",
        r"\w{3,}(?:weg|platz|damm|ufer|laan|plein|gracht|vej|vägen) \d",
        r"\b(?:ул|улица|кв)\.? ?\D{0,24}\d",
        r"maps\.(?:google|app|apple)|google\.\w+/maps|-?\d\d?\.\d{4,}, ?-?\d{1,3}\.\d{4,}",
        r"(?-i:\w (?:Am|An der|Auf dem|Im) [A-ZÄÖÜ]\w+ \d{1,3}\b)",
        r"\d(?: ?bis)?,? (?:rue|avenue|av\.|boulevard|bd|impasse|allée|chemin|quai)\b",
        r"(?:\b(?:calle|avenida|avda|plaza|paseo|carrer|camino|rua|viale|piazza|ulica)\b|\bc/|(?-i:\bVia ))"
        r"(?!.{0,24}\ba las?\b)[^\d\n]{3,32}\d",
    ),
}
_SECRET = _pattern(rf"\b(?:{_PASSWORD}|\w*code|código|pin|wi-?fi|wlan)\b")
# Nearly every caption has no digit and none of these, and needs no closer look.
# It is searched for in lower case, which is several times quicker than ignoring case.
_HINT = re.compile(
    rf"@|/|\(at|\[at|dot|mail|outlook|yahoo|icloud|gmx|double|zero|seven|{_PASSWORD}|{_ACCOUNT}",
)
_DIGIT = re.compile(r"\d")


def private_part_of(text: str) -> str | None:
    """Say what a text holds that looks private, such as "a phone number"."""
    if not _DIGIT.search(text) and not _HINT.search(text.lower()):
        return None
    # A digit may come as an emoji, or between marks of direction.
    plain = re.sub("[\ufe0f\u20e3\u200e\u200f\u202a-\u202e]", "", unicodedata.normalize("NFKC", text))
    plain = _NOT_A_NUMBER_TO_RING.sub("_", plain.replace("\n", " "))
    plain = _EVERYDAY.sub("_", plain)
    for kind, pattern in _KINDS.items():
        if pattern.search(plain):
            return kind
    return None


def asks_for_a_secret(text: str) -> bool:
    """Whether a message asks for a code or a password, so that the answer may be one."""
    return "?" in text and bool(_SECRET.search(_EVERYDAY.sub("_", text)))
