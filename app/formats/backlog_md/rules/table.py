"""This format's failure classes. Fixes apply in this order, so structure is mended before meaning."""

from app.checks.rules import (
    deleted_path,
    outdated_framing,
    recorded_gap,
    renamed_path,
    reused_path,
    stale_line,
    stale_mention,
    vague_criterion,
)
from app.formats.backlog_md.rules import already_done, broken_link, frontmatter, missing_section, old_gap, placeholder

RULES = (
    frontmatter.RULE,
    broken_link.RULE,
    renamed_path.RULE,
    deleted_path.RULE,
    outdated_framing.RULE,
    already_done.RULE,
    recorded_gap.RULE,
    old_gap.RULE,
    reused_path.RULE,
    stale_line.RULE,
    stale_mention.RULE,
    missing_section.RULE,
    placeholder.RULE,
    vague_criterion.RULE,
)
