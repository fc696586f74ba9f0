"""Have a game's kind playtest it, and write the report."""

from pathlib import Path

from cardgen.draw.document import PdfProperties, pdf_bytes
from cardgen.kinds import kind_of
from cardgen.kinds.protocol import Playtester, PlaytestOptions, PlaytestReport
from cardgen.layout.context import LayoutContext
from cardgen.messages.problem import CardgenError, errors_in
from cardgen.model.game import Game
from cardgen.model.settings import Settings
from cardgen.output.publish import publish_alone
from cardgen.photos.renderer import PhotoRenderer
from cardgen.sheets.pages import PageComposer


def playtester_for(game: Game, options: PlaytestOptions) -> Playtester | None:
    """Return None if bots cannot play this kind of game. Raise if it has errors, since then there is no telling."""
    if errors_in(game.problems):
        raise CardgenError(*game.problems)
    return kind_of(game).playtester(options)


def write_report(game: Game, report: PlaytestReport, settings: Settings) -> Path:
    context = LayoutContext(game)
    composer = PageComposer(context.fonts, game.title, settings.model_copy(update={"low_ink": False}))
    pages = list(composer.document(report.pages(context), "Playtest"))
    path = game.project.path(settings.out) / game.name / "playtest.pdf"
    publish_alone(path, pdf_bytes(pages, PhotoRenderer().render, PdfProperties(title=f"{game.title}: playtest")))
    return path
