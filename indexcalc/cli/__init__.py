"""The command line: parse, call the library, print."""

import atexit
import gc
import io
import sys
from collections.abc import Sequence

import click

from ..common.errors import InputError
from ..common.version import VERSION
from . import charts, check, game, hands, money, puzzles, rank, systems


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(VERSION, prog_name="indexcalc", message="%(prog)s %(version)s")
def commands() -> None:
    """Blackjack playing indices for any counting system. `indexcalc-gui` opens the window."""


for _command in (
    charts.chart,
    hands.play,
    hands.explain,
    money.bets,
    money.simulate,
    check.check,
    rank.rank,
    game.ev,
    game.tables,
    systems.systems,
    systems.design,
    puzzles.toy21,
    puzzles.redblack,
):
    commands.add_command(_command)


def main(arguments: Sequence[str] | None = None) -> int:
    # Numba is a great many objects, which the collector would look through as it loads and again at the end.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # an old console may lack × or ↓
    try:
        commands.main(arguments, "indexcalc", standalone_mode=False)
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        return 2
    except (click.ClickException, InputError) as error:
        message = error.format_message() if isinstance(error, click.ClickException) else str(error)
        click.echo(f"Error: {' '.join(message.split())}", err=True)
        return 2
    except click.Abort:
        return 130
    return 0
