"""What a later version has taken from a release's interface. Additions are not breaks."""

import math
from functools import reduce
from operator import getitem

_LOWER_BOUNDS = ("minimum", "exclusiveMinimum", "minLength", "minItems")
_UPPER_BOUNDS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems")


def missing_facts(old, new):
    return [f"{kind}: {fact}" for kind, facts in old.items() for fact in facts if fact not in new.get(kind, ())]


def api_breaks(old, new):
    """Takes two OpenAPI descriptions."""
    found = []
    for path, methods in old["paths"].items():
        for method, operation in methods.items():
            later = new["paths"].get(path, {}).get(method)
            breaks = _operation_breaks(_inlined(operation, old), _inlined(later, new)) if later else ["is gone"]
            found += [f"{method.upper()} {path}: {each}" for each in breaks]
    return found


def mcp_breaks(old, new):
    """Takes two sets of MCP tools, by name."""
    found = [f"{name}: is gone" for name in old if name not in new]
    for name in (name for name in old if name in new):
        for key in ("inputSchema", "outputSchema"):
            schemas = (_inlined(each[name][key], each[name][key]) for each in (old, new))
            found += _schema_breaks(*schemas, f"{name}: {key}", is_input=key == "inputSchema")
    return found


def _inlined(node, description, within=()):
    if isinstance(node, list):
        return [_inlined(each, description, within) for each in node]
    if not isinstance(node, dict):
        return node
    if (reference := node.get("$ref")) is None:
        return {key: _inlined(value, description, within) for key, value in node.items()}
    target = {} if reference in within else reduce(getitem, reference.split("/")[1:], description)
    beside = {key: value for key, value in node.items() if key != "$ref"}
    return _inlined(target | beside, description, (*within, reference))


def _operation_breaks(old, new):
    if old.get("operationId") != new.get("operationId"):
        yield "has another operationId, which generated clients are named by"
    yield from _schema_breaks(_inputs(old), _inputs(new), "request", is_input=True)
    for status, response in old["responses"].items():
        if status not in new["responses"]:
            yield f"does not answer {status}"
            continue
        later = new["responses"][status].get("content", {})
        for media_type, content in response.get("content", {}).items():
            if media_type in later:
                yield from _schema_breaks(content["schema"], later[media_type]["schema"], status, is_input=False)
            else:
                yield f"{status} is not {media_type}"


def _inputs(operation):
    """The parameters and the body, as the schema of one object."""
    body = operation.get("requestBody", {})
    inputs = {f"{each['in']}.{each['name']}": each for each in operation.get("parameters", ())}
    inputs |= {f"body({media_type})": body | content for media_type, content in body.get("content", {}).items()}
    return {
        "type": "object",
        "properties": {name: each["schema"] for name, each in inputs.items()},
        "required": [name for name, each in inputs.items() if each.get("required")],
    }


def _schema_breaks(old, new, where, *, is_input):
    """All that was accepted must still be, and all that is answered must be of a type that was."""
    if is_input and "default" in old and old["default"] != new.get("default"):
        yield f"{where} has another default"
    olds, news = old.get("anyOf", [old]), new.get("anyOf", [new])
    for each in olds if is_input else news:
        pairs = [(each, other) for other in news] if is_input else [(other, each) for other in olds]
        yield from min((list(_shape_breaks(*pair, where, is_input)) for pair in _of_one_type(pairs)), key=len)


def _of_one_type(pairs):
    return [(old, new) for old, new in pairs if old.get("type") == new.get("type")] or pairs


def _shape_breaks(old, new, where, is_input):
    narrow, wide = (old, new) if is_input else (new, old)
    if wide.get("type") not in (None, narrow.get("type")) and (narrow.get("type"), wide["type"]) != (
        "integer",
        "number",
    ):
        yield f"{where} was {old.get('type')} and is {new.get('type')}"
        return
    if is_input:
        yield from (f"{where} has a tighter {limit}" for limit in _tightened(old, new))
    for name in sorted(set(wide.get("required", ())) - set(narrow.get("required", ()))):
        if is_input or name in new.get("properties", {}):
            yield f"{where}.{name} {'is required' if is_input else 'may be left out'}"
    for name, schema in old.get("properties", {}).items():
        if name in new.get("properties", {}):
            yield from _schema_breaks(schema, new["properties"][name], f"{where}.{name}", is_input=is_input)
        else:
            yield f"{where}.{name} is gone"
    for key in ("items", "additionalProperties"):
        if isinstance(old.get(key), dict) and isinstance(new.get(key), dict):
            yield from _schema_breaks(old[key], new[key], f"{where}[]", is_input=is_input)


def _tightened(old, new):
    yield from (key for key in _LOWER_BOUNDS if new.get(key, -math.inf) > old.get(key, -math.inf))
    yield from (key for key in _UPPER_BOUNDS if new.get(key, math.inf) < old.get(key, math.inf))
    yield from (key for key in ("pattern", "format", "const") if key in new and new[key] != old.get(key))
    if "enum" in new and not ("enum" in old and set(old["enum"]) <= set(new["enum"])):
        yield "enum"
    if new.get("additionalProperties") is False and old.get("additionalProperties") is not False:
        yield "additionalProperties"
