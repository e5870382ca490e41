"""The MkDocs hook for the interactive pages."""

from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import get_plugin_logger
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

from president.rulebook.apps import pages
from president.rulebook.apps.runtime import Unavailable, runtime

_log = get_plugin_logger("apps")
_html: dict[str, str] = {}


def on_files(files: Files, config: MkDocsConfig) -> Files:
    try:
        download = pages.Download(runtime(Path(config.config_file_path).parent / ".cache" / "pyodide"))
    except Unavailable as reason:
        # Not a warning: under --strict that would stop the reading pages too.
        _log.info("The Referee, the rule sheet and Practice are left out, as %s.", reason)
        _html.update(dict.fromkeys(pages.APPS, pages.notice(str(reason))))
        return files
    _html.update({page: pages.app(page, download) for page in pages.APPS})
    for name, source in download.files.items():
        if isinstance(source, Path):
            files.append(File.generated(config, name, abs_src_path=str(source)))
        else:
            files.append(File.generated(config, name, content=source))
    return files


def on_page_content(html: str, page: Page, **_: object) -> str:
    return html.replace(pages.MARKER, _html[page.file.src_uri]) if page.file.src_uri in _html else html
