"""`python -m president.rulebook FOLDER` writes the generated pages."""

from pathlib import Path

import click

from president.rulebook.book import write
from president.rulebook.scenes import BrokenExample


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
def main(folder: Path) -> None:
    """Write the rulebook's generated pages into FOLDER, as Markdown."""
    try:
        write(folder)
    except (BrokenExample, OSError) as error:
        raise click.ClickException(str(error)) from None


if __name__ == "__main__":
    main()
