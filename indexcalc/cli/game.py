"""The commands that describe a game or a system."""

from pathlib import Path

import click

from ..export import export_frames
from ..export.frames import systems_frame
from ..rules import Rules
from ..systems import System, bundled_systems
from ..table_store import tables_for
from ..tables import effects_frame
from .arguments import format_option, game_options, output_option, system_options
from .printing import Reporter, note, show, style_or


@click.command()
@game_options
@format_option
@output_option
def tables(rules: Rules, style: str | None, output: Path | None) -> None:
    """Favourabilities and effects of removal, in percent."""
    with Reporter() as progress:
        frame = effects_frame(tables_for(rules, progress))
    if output is None:
        show(style_or(style, "csv"), frame)
    else:
        export_frames(output, {"Tables": frame})
        note(f"Wrote {output}.")


@click.command()
@system_options
@format_option
def systems(system: System | None, style: str | None) -> None:
    """Counting systems and their tags."""
    show(style_or(style, "csv"), systems_frame([system] if system else bundled_systems()))
