"""A browser's tab, as the editor's server sees one."""

from pathlib import Path

from cardgen.editor import server
from cardgen.files.library import find_game
from cardgen.model.project import Project

ADDRESS, TOKEN = "http://127.0.0.1:8123", "secret"
OPEN_TABS = []


class Tab:
    def __init__(self, app, game):
        self.app, self.game = app, game

    def ask(self, method, path, headers=None, **options):
        options = {
            "base_url": ADDRESS,
            "headers": {"X-Cardgen-Token": TOKEN} if headers is None else headers,
            **options,
        }
        return self.app.test_client().open(
            path if path[0] == "/" else f"/api/{self.game}/{path}", method=method, buffered=True, **options
        )

    def get(self, path):
        return self.ask("GET", path).json

    def post(self, path, **body):
        return self.ask("POST", path, json=body).json

    def card(self, label):
        return next(card for card in self.get("cards")["cards"] if label in card["label"])

    def edit(self, card, **changes):
        card = self.card(card) if isinstance(card, str) else card
        return self.post("edit", key=card["key"], revision=card["revision"], changes=changes)

    def delete(self, label):
        return self.post("act", action="delete", keys=[self.card(label)["key"]])

    def drop(self, *paths, **how):
        """Upload these files and folders to a new review, and return its state once they are read."""
        name = self.post("reviews", **how)["name"]
        for top in map(Path, paths):
            for path in sorted(top.rglob("*")) if top.is_dir() else [top]:
                if path.is_file():
                    self.upload(name, path.relative_to(top.parent).as_posix(), path.read_bytes())
        return self.post(f"reviews/{name}/read")

    def upload(self, review, name, content):
        return self.ask("POST", f"reviews/{review}/uploads", query_string={"name": name}, data=content)

    def open_tray(self):
        return self.post(f"reviews/{self.post('reviews', tray=True)['name']}/read")

    def review(self, state, action, **body):
        return self.post(f"reviews/{state['name']}/{action}", **body)

    def close(self):
        """Stop its editor, as Ctrl-C does."""
        self.app.config["WORKSPACES"].close()


def open_tab(game="tiny"):
    OPEN_TABS.append(Tab(server.create_app(find_game(Project(Path.cwd()), game), 8123, TOKEN), game))
    return OPEN_TABS[-1]
