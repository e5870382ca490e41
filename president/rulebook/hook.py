"""Hands the generated pages to MkDocs."""

from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

from president.catalogue.features import features
from president.catalogue.titles import rule_titles
from president.rulebook import book
from president.rulebook.links import CONTENTS, pages_by_id
from president.rulebook.nicknames import tag_search_index
from president.rulebook.scenes import BrokenExample


def on_config(config: MkDocsConfig) -> None:
    # `mkdocs serve` builds again in the same process when a feature changes.
    for cached in (features, rule_titles, pages_by_id):
        cached.cache_clear()
    for item in config.nav or ():
        item.update({title: book.navigation() for title, target in item.items() if target == CONTENTS})


def on_files(files: Files, config: MkDocsConfig) -> None:
    try:
        for path, text in book.pages().items():
            files.append(File.generated(config, path, content=text))
    except BrokenExample as error:
        raise PluginError(str(error)) from None


def on_page_markdown(markdown: str, page: Page, **_: object) -> str:
    try:
        return book.expand(markdown, page.file.src_uri)
    except BrokenExample as error:
        raise PluginError(str(error)) from None


def on_post_build(config: MkDocsConfig) -> None:
    tag_search_index(Path(config.site_dir, "search", "search_index.json"))
