"""`taskmend fix` without a commit: a diff, or with `--write` the same edits in the working tree."""

from collections.abc import Callable, Container, Iterable
from functools import partial
from typing import NamedTuple

from app.checks.gate import examine, with_suggestions
from app.checks.result import CheckResult
from app.cli import hooks
from app.cli.reading import Reading, Scope, read, read_change
from app.cli.terminal import counted, plain, warn, with_progress, write_diff
from app.errors import BadInputError, RefusedError
from app.git.repository import Repository
from app.git.working_files import replace_content
from app.markdown.diffs import unified
from app.model.leases import why_under_way
from app.model.task import Task
from app.settings import read_settings
from app.snapshot.comparison import Comparison
from app.snapshot.new_findings import FindingKey, impact_on, key_of, mend_impact
from app.snapshot.project_folders import project_folder
from app.snapshot.root_files import CheckoutFiles
from app.snapshot.tree import Tree


class _Mend(NamedTuple):
    task: Task
    mended: bytes
    needs_a_decision: bool = False
    refusal: str | None = None
    """Why the task gets no fix."""
    for_the_desk: tuple[str, ...] = ()
    """The suggestions that no diff of this one file can show."""


def show(scope: Scope, *, suggested: bool) -> int:
    mends = _mends(scope, suggested=suggested, from_disk=scope.is_a_change and scope.revision is None)
    _say_what_is_left(mends, scope)
    for_the_desk = [suggestion for mend in mends for suggestion in mend.for_the_desk] if suggested else []
    for suggestion in for_the_desk:
        warn(f"{suggestion} `taskmend serve` opens it.")
    if diff := b"".join(unified(mend.task.path, mend.task.raw, mend.mended) for mend in mends):
        write_diff(diff)
    elif not for_the_desk:
        warn("There is nothing to fix." if suggested else "There is no safe fix.")
    return 0


def write(scope: Scope) -> int:
    """Write safe fixes to the working tree; one failure stops no other. Exit 1 if a file could not be written."""
    if hooks.is_approved_commit(scope):
        return 0
    repository = Repository(scope.repo)
    if not repository.has_checkout:
        raise BadInputError(f"{repository.root} has no working tree to write to.")
    read_settings(CheckoutFiles(repository.root), project_folder(repository)).require_sound()
    mends = _mends(scope, suggested=False, from_disk=True)
    due, written = [mend for mend in mends if mend.mended != mend.task.raw], 0
    for mend in due:
        try:
            replace_content(repository.root, mend.task.path, mend.task.raw, mend.mended)
        except RefusedError as refusal:
            warn(f"{mend.task.id}: {refusal}")
        else:
            print(plain(f"Mended {mend.task.path}"), flush=True)
            written += 1
    _say_what_is_left(mends, scope)
    if written:
        print(f"Wrote {counted(written, 'task')}, and staged nothing. Review with `git diff`, then `git add`.")
    elif not due:
        warn("There is no safe fix.")
    return int(written < len(due))


def _mends(scope: Scope, *, suggested: bool, from_disk: bool) -> list[_Mend]:
    if scope.is_a_change:
        return read_change(scope, partial(_for_change, suggested=suggested, from_disk=from_disk))
    reading = read(scope.repo, scope.revision, scope.names)
    fix = partial(with_suggestions if suggested else examine, repo=reading.snapshot)
    tasks = map(reading.snapshot.task, with_progress(reading.paths))
    return [_mend(reading, task, fix, from_disk=from_disk) for task in tasks]


def _for_change(reading: Reading, comparison: Comparison, *, suggested: bool, from_disk: bool) -> list[_Mend]:
    mends = []
    for impact in (impact_on(comparison, path) for path in with_progress(reading.paths)):
        if any(reported.finding.blocking or (suggested and reported.finding.fixes) for reported in impact.new):
            fix = partial(mend_impact, impact, suggested=suggested)
            new = {key_of(reported.finding) for reported in impact.new}
            mends.append(_mend(reading, impact.result.original, fix, from_disk=from_disk, only=new))
    return mends


def _mend(
    reading: Reading,
    task: Task,
    fix: Callable[[Task], CheckResult],
    *,
    from_disk: bool,
    only: Container[FindingKey] | None = None,
) -> _Mend:
    """Work out a task's safe fixes. `only` names the findings that count towards a decision."""
    if from_disk and not task.is_closed:
        # The file may differ from what git holds, by unstaged edits or by its line endings.
        disk = Tree(reading.repository, {}).with_changes(reading.repository.root, [task.path])
        if (raw := disk.read_path(task.path)) is None:
            return _Mend(task, task.raw, refusal=f"{task.path} is not a file in the working tree.")
        task = reading.snapshot.format.read_task(task.path, raw)
    if refusal := why_under_way(task.card, reading.leases) or (f"{task.id} is closed." if task.is_closed else None):
        return _Mend(task, task.raw, refusal=refusal)
    result = fix(task)
    undecided = [each.finding for each in result.open_findings if only is None or key_of(each.finding) in only]
    for_the_desk = tuple(f"{each.message} {each.advice}" for each in undecided if each.is_mended_on_the_desk)
    return _Mend(task, result.task.raw, bool(undecided), for_the_desk=for_the_desk)


def _say_what_is_left(mends: Iterable[_Mend], scope: Scope) -> None:
    """Say what is still wrong with the tasks that were named, or that the change broke."""
    for mend in mends if scope.names or scope.is_a_change else ():
        if mend.refusal:
            warn(f"{mend.refusal} It gets no fix.")
        elif mend.needs_a_decision:
            warn(f"{mend.task.id} still needs a decision. `taskmend check {mend.task.id}` says why.")
