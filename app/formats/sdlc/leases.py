"""The plugin's leases: where their refs are, and what `lease.json` says."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime

from app.formats.sdlc.names import id_in
from app.model.leases import Lease, LeaseStage
from app.model.task import TaskCard

_STAGES = {
    "claimed": LeaseStage.UNBEGUN,
    "blocked": LeaseStage.BLOCKED,
    "awaiting-review": LeaseStage.IN_REVIEW,
    "responding": LeaseStage.IN_REVIEW,
}
_AUTHORITY = re.compile(rb"^lease_authority: *['\"]?(\w[\w.-]*)['\"]?\s*(?:#|$)", re.MULTILINE)
_WORD = re.compile(r"[\w.:-]{1,200}")


@dataclass(frozen=True)
class SdlcLeases:
    namespace = "refs/sdlc/"
    active = "refs/sdlc/tasks/"
    archive = "refs/sdlc/archive/tasks/"
    state_file = "lease.json"
    handoff_file = "handoff.md"
    authority_variable = "SDLC_LEASE_AUTHORITY"

    def authority_in(self, settings_files: Iterable[bytes]) -> str:
        named = _AUTHORITY.search(b"\n".join(settings_files))
        return named[1].decode() if named else ""

    def read(self, ref: str, commit: str, state: bytes) -> Lease:
        name = ref.removeprefix(self.active)
        unreadable = Lease(ref, commit, name, id_in(name), "unreadable")
        try:
            facts = json.loads(state)
            phase, number = str(facts.get("phase", "unknown")), str(facts.get("pr_number"))
            return unreadable._replace(
                phase=phase,
                stage=_STAGES.get(phase, LeaseStage.WORKING),
                claimed_at=_moment(facts.get("claimed_at")),
                expires_at=_moment(facts.get("expires_at")),
                pull_request=int(number) if number.isdigit() else None,
                notes=str(facts.get("notes") or ""),
                id=str(facts.get("lease_id") or ""),
                host=str(facts.get("prepared_on_hostname") or ""),
            )
        except (ValueError, TypeError, AttributeError, OverflowError, RecursionError):
            return unreadable

    def footer(self, lease: Lease, task: TaskCard) -> str | None:
        return f"<!-- sdlc-lease: task={task.basename} lease={lease.id} -->" if _WORD.fullmatch(lease.id) else None


def _moment(text: str | None) -> datetime | None:
    moment = datetime.fromisoformat(text) if text else None
    return moment and (moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC))
