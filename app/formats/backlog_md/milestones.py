"""A project's milestones: a file for each, or in older projects a list in the config."""

import posixpath

from app.checks.view import RepoView
from app.formats.backlog_md.config import BacklogConfig
from app.formats.backlog_md.entity import id_in_file_name
from app.markdown.document import Document


def milestones_in(config: BacklogConfig, repo: RepoView) -> dict[str, str]:
    """By what a task's `milestone` holds, the title of each that is not archived."""
    paths = (path for path in repo.children(f"{config.folder}/milestones") if path.endswith(".md"))
    files = (Document(path, repo.read(blob)) for path in paths if (blob := repo.blob(path)))
    titles = {file.value("id") or id_in_file_name(posixpath.basename(file.path)): file.title for file in files}
    return titles | {name: name for name in config.milestones if name not in titles.values()}
