"""Prints what the modules named as arguments export, as JSON. It runs with the code that it describes."""

import dataclasses
import importlib
import inspect
import json
import sys


def described(thing):
    if not callable(thing):
        return {"members": list(thing)} if isinstance(thing, tuple | list) else {"value": thing}
    parameters = {
        each.name: {"kind": each.kind.name, **({} if each.default is each.empty else {"default": repr(each.default)})}
        for each in inspect.signature(thing).parameters.values()
    }
    if not inspect.isclass(thing):
        return {"parameters": parameters}
    fields = [field.name for field in dataclasses.fields(thing)] if dataclasses.is_dataclass(thing) else []
    return {"parameters": parameters, "members": sorted({*fields, *(name for name in dir(thing) if name[0] != "_")})}


if __name__ == "__main__":
    names = {"app.cli.main:main": described(importlib.import_module("app.cli.main").main)}
    for module in map(importlib.import_module, sys.argv[1:]):
        names |= {f"{module.__name__}:{name}": described(getattr(module, name)) for name in module.__all__}
    print(json.dumps(names, default=repr))
