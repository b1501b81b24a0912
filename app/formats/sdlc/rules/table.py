"""This format's failure classes. Fixes apply in this order, so structure is mended before meaning."""

from app.checks.rules import (
    deleted_path,
    outdated_framing,
    recorded_gap,
    renamed_path,
    reused_path,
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
    stale_symbol,
    untracked_path,
    waiting,
)

RULES = (
    frontmatter.RULE,
    cell_format.RULE,
    broken_link.RULE,
    renamed_path.RULE,
    kind_mismatch.RULE,
    deleted_path.RULE,
    untracked_path.RULE,
    missing_dependency.RULE,
    misname.RULE,
    outdated_framing.RULE,
    missing_section.RULE,
    acceptance_format.RULE,
    placeholder.RULE,
    recorded_gap.RULE,
    reused_path.RULE,
    waiting.RULE,
    stale_symbol.RULE,
    stale_mention.RULE,
    vague_criterion.RULE,
)
