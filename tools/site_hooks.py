"""MkDocs's hooks. The pages link to the README, examples and headers as plain Markdown would, so
this gives each such file a page, and leads the links there."""

import os
import re
import subprocess
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

ROOT = Path(__file__).resolve().parents[1]
DOCS = ROOT / "docs"
# Code is matched too, so that what looks like a link in it is left alone.
LINK = re.compile(r"(?s:```.*?```)|`[^`]*`|\]\((?![a-z]+:|#)([^)#\s]+)")


def page_of(path: Path) -> str:
    if path.is_relative_to(DOCS):
        return str(path.relative_to(DOCS))
    name = str(path.relative_to(ROOT)).removesuffix(".md")
    return "index.md" if name == "README" else f"source/{name}.md"


def markdown_of(path: Path) -> str:
    """A folder's page has all its files."""
    if path.suffix == ".md":
        return path.read_text()
    listed = subprocess.check_output(["git", "ls-files", path], cwd=ROOT, text=True).splitlines()
    shown = [it for it in listed if not re.search(r"/test_|\.lock$", it)]
    blocks = (f"## {it}\n\n````text\n{(ROOT / it).read_text()}````\n" for it in shown)
    return "\n".join([f"# {path.relative_to(ROOT)}\n", *blocks])


def on_files(files: Files, config: MkDocsConfig) -> Files:
    paths = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]
    for path in paths:

        def redirect(link: re.Match[str], path: Path = path) -> str:
            target = (path.parent / (link[1] or "")).resolve()
            if not link[1] or not target.exists():
                return link[0]
            if target not in paths and not target.is_relative_to(DOCS):
                paths.append(target)
            return f"]({os.path.relpath(page_of(target), os.path.dirname(page_of(path)) or '.')}"

        text = markdown_of(path)
        if known := files.get_file_from_path(page_of(path)):
            files.remove(known)
        content = LINK.sub(redirect, text) if path.suffix == ".md" else text
        files.append(File.generated(config, page_of(path), content=content))
    return files
