"""This format's failure classes. Fixes apply in this order, so structure is mended before meaning."""

from app.checks.rules import (
    outdated_framing,
    recorded_gap,
    stale_line,
    stale_mention,
    vague_criterion,
)
from app.formats.sdlc.rules import (
    acceptance_format,
    broken_link,
    cell_format,
    frontmatter,
    kind_mismatch,
    misname,
    missing_dependency,
    missing_section,
    placeholder,
    stale_paths,
    stale_symbol,
    untracked_path,
    waiting,
)

RULES = (
    frontmatter.RULE,
    cell_format.RULE,
    broken_link.RULE,
    stale_paths.RENAMED,
    kind_mismatch.RULE,
    stale_paths.DELETED,
    untracked_path.RULE,
    missing_dependency.RULE,
    misname.RULE,
    outdated_framing.RULE,
    missing_section.RULE,
    acceptance_format.RULE,
    placeholder.RULE,
    recorded_gap.RULE,
    stale_paths.REUSED,
    waiting.RULE,
    stale_symbol.RULE,
    stale_line.RULE,
    stale_mention.RULE,
    vague_criterion.RULE,
)
