"""Fills in the Jinja templates, and translates Markdown paragraph by paragraph."""

from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markdown_it import MarkdownIt

from stinger import __version__
from stinger.builder.hashes import integrity
from stinger.builder.sources import ROOT
from stinger.words.language import _

_MARKDOWN = MarkdownIt("commonmark")


def render(template: str, **values: object) -> str:
    """A file of static/templates/ or static/help/, in the language being spoken."""
    return _templates().get_template(template).render(**values)


def paragraphs(markdown: str) -> list[str]:
    """The messages in it: each heading, paragraph and list item, on one line."""
    blocks = _MARKDOWN.parse(markdown)
    return [" ".join(block.content.split()) for block in blocks if block.type == "inline"]


def article(markdown: str, **values: str) -> str:
    """As HTML, with each paragraph translated and then given its {named} values."""
    blocks = _MARKDOWN.parse(markdown)
    texts = (block for block in blocks if block.type == "inline")
    for block, message in zip(texts, paragraphs(markdown), strict=True):
        block.children = _MARKDOWN.parseInline(_(message).format(**values))[0].children
    return _MARKDOWN.renderer.render(blocks, _MARKDOWN.options, {})  # type: ignore[no-any-return]


@cache
def _templates() -> Environment:
    folder = ROOT / "static" / "templates"
    templates = Environment(
        loader=FileSystemLoader([folder, ROOT / "static" / "help"]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.policies["json.dumps_kwargs"] = {}  # Keys stay in their order.
    scripts = {path.name: path.read_text(encoding="utf-8") for path in sorted(folder.glob("*.js"))}
    hashes = [integrity(script.encode()) for script in scripts.values()]
    templates.globals |= {"_": _, "version": __version__, "scripts": scripts, "hashes": hashes}
    return templates
