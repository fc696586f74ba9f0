from typing import Any

import click

from cardgen.cli import options
from cardgen.cli.terminal import printable, progress_bar, say, show_json, show_problems, show_table
from cardgen.files.library import find_game
from cardgen.messages.problem import errors_in
from cardgen.model.project import Project
from cardgen.remedies import with_remedies


@click.command("playtest")
@click.argument("name", metavar="[GAME]", default="memefection")
@click.option(
    "--players",
    type=click.IntRange(1),
    metavar="N",
    help="Play with N players.  [default: each number that the rules allow]",
)
@click.option(
    "--games",
    type=click.IntRange(1, 1_000_000),
    default=1000,
    show_default=True,
    metavar="N",
    help="How many games to play for each number of players.",
)
@click.option(
    "--seed",
    type=click.IntRange(0),
    default=0,
    show_default=True,
    metavar="N",
    help="The random seed of the first game. The next has N+1, and so on.",
)
@click.option("--fair-start", is_flag=True, help="Play with Fair Start, the rulebook's optional house rule.")
@click.option(
    "--replay", type=click.IntRange(0), metavar="SEED", help="Show the game that has this seed, move by move."
)
@options.out
@options.as_json
@options.project
def command(project: Project, /, name: str, replay: int | None, out: str | None, as_json: bool, **how: Any) -> None:
    """Let bots play a board game, to test its rules.

    It reports how long games take, who wins, and whether the pieces run out. GAME is memefection, the default, or
    a game with the same kind of rules.
    """
    from cardgen.kinds import load_game
    from cardgen.kinds.protocol import PlaytestOptions
    from cardgen.printing.playtest import playtester_for, write_report

    settings = options.settings_from(project, {"out": out})
    game = load_game(find_game(project, name))
    playtester = playtester_for(game, PlaytestOptions(**how))

    def tell(words: str, **facts: object) -> None:
        if as_json:
            show_json({"game": game.name, **facts})
        else:
            say(words)

    if playtester is None:
        advice = f'Bots cannot play {game.title}, only territory games. Run "cardgen check {name}" instead.'
        tell(advice, ok=True, results=[], caveat=advice)
        return
    if replay is not None:
        story = playtester.replay(replay)
        tell("\n".join(story), seed=replay, story=story)
        return
    with progress_bar():
        report = playtester.run()
    options.warn_of_output(project, settings, out)
    path = write_report(game, report, settings)
    ok = not errors_in(report.problems)
    problems = [problem.as_json() for problem in with_remedies(report.problems)]
    tell(report.headline(), ok=ok, **report.as_json(), problems=problems)
    if not as_json:
        show_table([[printable(cell) for cell in row] for row in report.table()])
        say("\n".join([*report.notes(), f"The charts are in {project.shown(path)}."]))
        show_problems(report.problems)
    if not ok:
        raise click.exceptions.Exit(1)
