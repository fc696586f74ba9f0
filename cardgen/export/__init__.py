"""Export a game as files for a service, one module a target. This one is light enough for `--help` to import."""

# By the name that follows `--to`.
TARGETS = {
    "copyshop": "cardgen.export.copyshop:COPY_SHOP",
    "pages": "cardgen.export.pages:PAGES",
    "cut": "cardgen.export.cut:CUTTING_MACHINE",
    "png": "cardgen.export.png:PNG",
    "gamecrafter": "cardgen.export.gamecrafter:GAME_CRAFTER",
    "mpc": "cardgen.export.mpc:MAKE_PLAYING_CARDS",
    "tts": "cardgen.export.tabletop:TABLETOP_SIMULATOR",
    "proof": "cardgen.export.proof:PROOF",
}
