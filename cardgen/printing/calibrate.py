"""Write the calibration sheet."""

from pathlib import Path

from cardgen.documents.calibration import calibration_card
from cardgen.draw.document import PdfProperties, pdf_bytes
from cardgen.draw.text.fonts import FontBook
from cardgen.files.folder import GameFolder
from cardgen.files.fonts import load_fonts
from cardgen.languages.catalogues import own_catalogue
from cardgen.messages.problem import error_at
from cardgen.model.geometry import Box
from cardgen.model.paper import paper_name
from cardgen.model.project import Project
from cardgen.model.settings import Settings
from cardgen.output.publish import publish_alone
from cardgen.photos.renderer import PhotoRenderer
from cardgen.sheets.imposition import Sheet, Slot
from cardgen.sheets.pages import PageComposer


def calibrate(project: Project, settings: Settings) -> Path:
    settings = settings.model_copy(update={"sides": "duplex", "low_ink": False})
    fonts = FontBook(load_fonts(project, GameFolder(()), []), "en")
    catalogue = own_catalogue(settings.language)
    _ = catalogue.gettext
    card = calibration_card(fonts, settings, catalogue)
    if not Box(0, 0, *settings.paper_size).grown(-11).holds(Box(11, 11, *card.size)):
        raise error_at(None, f"the calibration sheet does not fit {paper_name(settings.paper)}; choose A4 or Letter")
    middle = Box.around(Box(0, 0, *settings.paper_size).centre, *card.size)
    sheets = [Sheet("y", None, [[Slot(card, middle, turned=False)]])]
    composer = PageComposer(fonts, "cardgen", settings, catalogue)
    offset = "{:g},{:g}".format(*settings.offset)
    flip = _("flip on the long edge") if settings.flip == "long" else _("flip on the short edge")
    name = _("Calibration, {flip}, offset {offset}", flip=flip, offset=offset)
    pages = [*composer.fronts(sheets, name), *composer.backs(sheets, name, bookmark=False)]
    path = project.path(settings.out) / "calibration.pdf"
    publish_alone(
        path, pdf_bytes(pages, PhotoRenderer().render, PdfProperties(title="Calibration", flip_edge=settings.flip))
    )
    return path
