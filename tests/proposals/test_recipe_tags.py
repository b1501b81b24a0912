import subprocess
import sys
from pkgutil import resolve_name

import pytest

import app.web.application  # noqa: F401 (it imports every feature, and so every recipe)
from app.errors import StaleError
from app.proposals.recipe import RECIPES, Recipe


def leaves(base):
    return {leaf for child in base.__subclasses__() for leaf in leaves(child) or {child}}


def test_every_recipe_has_a_tag_and_every_tag_a_recipe():
    classes = {tag: resolve_name(place) for tag, place in RECIPES.items()}
    assert leaves(Recipe) <= set(classes.values())
    assert [Recipe.dump(each.model_construct())["recipe"] for each in classes.values()] == list(RECIPES)


def test_a_stored_recipe_loads_though_its_feature_was_never_imported():
    program = """
from app.proposals.recipe import Recipe
print(Recipe.load({"recipe": "Amend", "path": "docs/planning/tasks/a.md"}).dump()["recipe"])
"""
    assert (
        subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout == "Amend\n"
    )


def test_a_recipe_from_a_later_version_is_refused_by_name():
    with pytest.raises(StaleError, match="`Teleport`"):
        Recipe.load({"recipe": "Teleport"})
