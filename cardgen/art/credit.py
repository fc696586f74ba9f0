"""The line that must go wherever the art goes: Twemoji's licence asks for it."""

from cardgen.model.catalogue import N_

CREDIT = N_("Made with cardgen. Props and emoji: Twemoji, CC BY 4.0. Faces: Open Peeps, CC0. Icons: Lucide, ISC.")
# A rulebook ends with it, unless its own words name Twemoji.
WHOLE_CREDIT = N_(
    "Props and hands: Twemoji, © Twitter, Inc. and other contributors, CC BY 4.0 "
    "(creativecommons.org/licenses/by/4.0), outlined and recoloured. Faces: Open Peeps by Pablo Stanley, CC0, via "
    "DiceBear. Icons: Lucide, ISC. Fonts: Lilita One, Barlow, Anton, Noto, SIL OFL 1.1."
)
