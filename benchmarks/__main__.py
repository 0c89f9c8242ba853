from importlib import import_module
from pathlib import Path

import click
from rich.console import Console
from rich.table import Table
from rich.text import Text

from benchmarks.report import cells, save, write_page

NAMES = [
    path.stem
    for path in sorted(Path(__file__).parent.glob("[a-z]*.py"))
    if "\ndef measure(" in path.read_text(encoding="utf-8")
]


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(NAMES))
@click.option("--page/--no-page", default=True, help="Whether to rewrite docs/performance.md.")
def main(names: tuple[str, ...], page: bool) -> None:
    """Run the named benchmarks, or all of them."""
    for name in names or NAMES:
        rows = import_module(f"benchmarks.{name}").measure()
        save(name, rows)
        table = Table("Feature", "Through", "Input", "Result", "Goal", title=name)
        for row in rows:
            table.add_row(*map(Text, cells(row)))
        Console().print(table)
    if page:
        write_page()


if __name__ == "__main__":
    main()
