"""Renew the catalogues that come with cardgen, after a printed line has changed. `make catalogues` runs it."""

import sys
from pathlib import Path

from cardgen.files.library import BUNDLED_GAMES, GameLocation, bundled_folder
from cardgen.kinds import load_game
from cardgen.languages.catalogues import own_languages
from cardgen.languages.writing import write_game_catalogue, write_own_catalogue
from cardgen.model.project import Project


def main(new_languages: list[str]) -> None:
    for language in [*own_languages()[1:], *new_languages]:
        write_own_catalogue(language)
        for name in BUNDLED_GAMES:
            game = load_game(GameLocation(Project(Path.cwd()), bundled_folder(name), bundled=True))
            write_game_catalogue(game, language)


if __name__ == "__main__":
    main(sys.argv[1:])
