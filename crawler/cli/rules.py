"""`crawler rules`: the rulebook."""

import shutil

import click

from crawler.cli.options import lang_option
from crawler.model.errors import BadInput

WIDEST = 100


@click.command()
@click.argument("words", nargs=-1, metavar="[RULE-ID | WORDS]...")
@click.option("--markdown", is_flag=True, help="Print Markdown; with no rule named, the whole book.")
@lang_option
def rules(words: tuple[str, ...], markdown: bool) -> None:
    """List the rules, read one, or search them."""
    from crawler.content.reading.spelling import close_to
    from crawler.text import rulebook
    from crawler.text.rulebook.printing import as_index, as_markdown, as_page

    query = " ".join(words).strip().lower()
    named = rulebook.entry(query)
    pages = [named] if named else rulebook.search(query)
    if not pages:
        if near := close_to(query, rulebook.ids()):
            raise BadInput(
                "There is no rule “{word}”. Did you mean {known}?", word=query, known=", ".join(near)
            )
        raise BadInput("No rule says “{word}”. For a list of them: crawler rules", word=query)
    if markdown:
        click.echo(as_markdown(pages))
    elif query:
        width = max(min(shutil.get_terminal_size().columns - 1, WIDEST), 30)
        click.echo("\n\n".join(as_page(page, width) for page in pages))
    else:
        click.echo(as_index(pages))
