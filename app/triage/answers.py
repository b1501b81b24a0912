"""What the operator chose and typed for a task's findings, as a recipe that survives commits to the file."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from app.checks.result import CheckResult
from app.errors import BadInputError
from app.model.findings import digest
from app.proposals.mend import Mend
from app.proposals.recipe import Context


@dataclass(frozen=True)
class Answered:
    recipe: Mend
    check_result: CheckResult
    field_names: dict[str, str]
    """By a finding's key, its name in the form."""
    unplaced: dict[str, str]
    """By name, typed answers whose findings are gone."""
    refusal: str | None


class FieldNames:
    """A finding's key holds its offset, which any edit above it changes. Its name holds its heading and line."""

    def __init__(self, check_result: CheckResult) -> None:
        self.by_key: dict[str, str] = {}
        self._lines = check_result.original.raw.split(b"\n")
        self._uses: Counter[str] = Counter()
        self.learn(check_result)

    def learn(self, check_result: CheckResult) -> bool:
        """Name the findings that have no name yet, and say whether there were any."""
        new = {reported.key: reported for reported in check_result.reported if reported.key not in self.by_key}
        for key, reported in new.items():
            *above, line = self._lines[: reported.line]
            heading = next((each for each in reversed(above) if each.startswith(b"#")), b"")
            place = digest(reported.finding.rule, reported.finding.subject, heading.strip(), line.strip())
            self._uses[place] += 1
            self.by_key[key] = f"{place}-{self._uses[place]}"
        return bool(new)

    def keyed(self, by_name: Mapping[str, str]) -> dict[str, str]:
        return {key: by_name[name] for key, name in self.by_key.items() if name in by_name}


def apply_answers(plain: CheckResult, wanted: Mend, context: Context) -> Answered:
    """`wanted` has its choices and values by field name. `plain` is the task with its safe fixes alone."""
    names, refusal = FieldNames(plain), None
    while True:  # One answer can uncover a finding that another answer is for.
        recipe = wanted.model_copy(
            update={"choices": names.keyed(wanted.choices), "values": names.keyed(wanted.values)}
        )
        try:
            check_result = recipe.check_result(plain.original, context)
        except BadInputError as error:
            # Only typed text is refused, and the ticks must still show as they were set.
            refusal = str(error)
            check_result = recipe.model_copy(update={"values": {}, "retarget": None}).check_result(
                plain.original, context
            )
        if not names.learn(check_result):
            break
    shown = {names.by_key[reported.key] for reported in check_result.reported}
    unplaced = {name: value for name, value in wanted.values.items() if name not in shown}
    return Answered(recipe, check_result, names.by_key, unplaced, refusal)
