"""What a program written for one release would trip over in another. Additions are no break."""

_LOWER = ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties")
_UPPER = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")
_TYPES = {str: "string", int: "integer", float: "number", bool: "boolean", type(None): "null"}


def api_breaks(old, new):
    shapes, found = _Shapes(old["schemas"], new["schemas"]), []
    for path, methods in old["paths"].items():
        for method, operation in methods.items():
            now = new["paths"].get(path, {}).get(method)
            faults = _operation(shapes, operation, now) if now else ["it is gone"]
            found += [f"{method.upper()} {path}: {fault}" for fault in faults]
    return found


def command_breaks(old, new):
    found = [f"{command} is gone" for command in old if command not in new]
    for command in old.keys() & new.keys():
        found += [f"{command}: {name} is gone" for name in old[command] if name not in new[command]]
        for name, now in new[command].items():
            was = old[command].get(name)
            if now["required"] and not (was and was["required"]):
                found.append(f"{command}: {name} is now required")
            if was and was["value"] != now["value"]:
                found.append(f"{command}: {name} now takes {'a' if now['value'] else 'no'} value")
            if was and now["choices"] and not (was["choices"] and set(was["choices"]) <= set(now["choices"])):
                found.append(f"{command}: {name} has fewer choices")
    return found


def _operation(shapes, old, new):
    if old.get("operationId") != new.get("operationId"):
        yield "its operation id has changed"
    yield from shapes.request(_parameters(old), _parameters(new), "parameters")
    was, now = old.get("requestBody", {}), new.get("requestBody", {})
    if now.get("required") and not was:
        yield "it now needs a body"
    yield from _content(shapes.request, was, now, "body")
    for status, response in old["responses"].items():
        if status in new["responses"]:
            yield from _content(shapes.response, response, new["responses"][status], f"response {status}")
        else:
            yield f"it no longer answers {status}"


def _parameters(operation):
    named = {f"{each['name']} in the {each['in']}": each for each in operation.get("parameters", ())}
    properties = {name: each["schema"] for name, each in named.items()}
    return {"properties": properties, "required": [name for name, each in named.items() if each.get("required")]}


def _content(compare, old, new, where):
    for media, part in old.get("content", {}).items():
        if now := new.get("content", {}).get(media):
            yield from compare(part.get("schema", {}), now.get("schema", {}), where)
        else:
            yield f"{where} is no longer {media}"


class _Shapes:
    """Compares JSON schemas. A request must accept all that it did, and a response give all that it did."""

    def __init__(self, old, new):
        self._old, self._new, self._compared = old, new, {}

    def request(self, old, new, where):
        return self._once(self._accepts, old, new, where)

    def response(self, old, new, where):
        return self._once(self._gives, old, new, where)

    def _once(self, compare, old, new, where):
        """Also ends the comparison of a schema that contains itself."""
        key = compare.__name__, repr(old), repr(new)
        if key not in self._compared:
            self._compared[key] = []
            self._compared[key] = list(compare(_options(old, self._old), _options(new, self._new)))
        return [f"{where}{fault}" for fault in self._compared[key]]

    def _accepts(self, olds, news):
        for old in olds:
            fitting = [list(self._narrowed(old, new)) for new in news if _holds(new, old) and _same_tag(old, new)]
            yield from min(fitting, key=len, default=[f" no longer takes {_described(old)}"])

    def _narrowed(self, old, new):
        if "enum" in new and ("enum" not in old or not all(value in new["enum"] for value in old["enum"])):
            yield " takes fewer values"
        for bounds, sign in ((_LOWER, 1), (_UPPER, -1)):
            yield from (
                f" has a tighter {b}" for b in bounds if b in new and (b not in old or sign * new[b] > sign * old[b])
            )
        yield from (f" has another {key}" for key in ("pattern", "format") if key in new and new[key] != old.get(key))
        if new.get("additionalProperties") is False and old.get("additionalProperties") is not False:
            yield " refuses unknown fields"
        yield from (
            f".{name} is now required" for name in new.get("required", ()) if name not in old.get("required", ())
        )
        yield from _parts(self.request, old, new)

    def _gives(self, olds, news):
        for new in news:
            if not any(_holds(old, new) for old in olds):
                yield f" may now be {_described(new)}"
        for old in olds:
            fitting = [list(self._lost(old, new)) for new in news if _holds(old, new) and _same_tag(old, new)]
            yield from min(fitting, key=len, default=[])

    def _lost(self, old, new):
        for name in old.get("required", ()):
            if name in new.get("properties", ()) and name not in new.get("required", ()):
                yield f".{name} may now be missing"
        yield from _parts(self.response, old, new)


def _parts(compare, old, new):
    for name, part in old.get("properties", {}).items():
        now = new.get("properties", {}).get(name)
        yield from [f".{name} is gone"] if now is None else compare(part, now, f".{name}")
    for key in ("items", "additionalProperties", "propertyNames"):
        if isinstance(new.get(key), dict):
            yield from compare(old[key] if isinstance(old.get(key), dict) else {}, new[key], "[]")
    for number, pair in enumerate(zip(old.get("prefixItems", ()), new.get("prefixItems", ()), strict=False)):
        yield from compare(*pair, f"[{number}]")


def _options(schema, components):
    """A schema as its alternatives, each of one type or of any."""
    if "$ref" in schema:
        return _options(components[schema["$ref"].rpartition("/")[2]], components)
    if union := schema.get("anyOf") or schema.get("oneOf"):
        return [option for part in union for option in _options(part, components)]
    if "const" in schema:
        schema = schema | {"enum": [schema["const"]]}
    types = schema.get("type") or sorted({_TYPES[type(value)] for value in schema.get("enum", ())}) or [None]
    return [schema | {"type": each} for each in ([types] if isinstance(types, str) else types)]


def _holds(wide, narrow):
    return wide["type"] in (None, narrow["type"]) or (wide["type"], narrow["type"]) == ("number", "integer")


def _tags(schema):
    return {name: part["const"] for name, part in schema.get("properties", {}).items() if "const" in part}


def _same_tag(old, new):
    return all(_tags(new).get(name, value) == value for name, value in _tags(old).items())


def _described(option):
    return " ".join(map(str, (option["type"] or "anything", *_tags(option).values())))
