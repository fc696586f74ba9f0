"""Open and close the page for phones."""

import segno
from flask import Blueprint

from cardgen.editor.phone.network import advice
from cardgen.editor.requests import Reply, phone, workspace

routes = Blueprint("phone", __name__, url_prefix="/api/<game>/phone")


@routes.post("/open")
def open_page(game: str) -> Reply:
    addresses = phone().open(workspace(game).own_location().folder)
    code = segno.make(addresses[0], micro=False).png_data_uri(scale=8)
    return {"addresses": addresses, "code": code, "advice": advice(addresses)}


@routes.post("/close")
def close_page(game: str) -> Reply:
    phone().close()
    return {}
