"""Changes that keep an input nearly valid, so that it gets further than random bytes would."""

import json
import re

# fmt: off
NUMBERS = (
    "0", "-1", "00", "0.0", "1.5", "24", "25", "60", "99", "366", "0001", "9999", "32768", "2147483648", "9" * 20,
    "9" * 400, "9" * 5000, "1e308", "1e999", "1e-999", "nan", "inf", "²", "½", "①", "٣", "１２", "零", "十", "万", "半",
    "1/0", "1,", ".", "00010101", "99991231", "",
)
MARKS = ("\0", "\r", "\n", "\ufeff", "\u0301", "\u202e", "\u2028", "İ", "ß", "ﷺ", "😀", '"', "\\", "%", "{0}", "[", " ")
VALUES = (
    None, True, 0, -1, 1, 30, 1439, 0.5, 2**31, 10**30, 10**400, 1e308, float("nan"), "", " ", "\0", "\ud800",
    "x" * 999, "0001-01-01", "9999-12-31", "9999-12-31T23:59", "24:00", "99:99", "../x", "way/404",
    [], [[]], [None], {}, {"": {}},
)
# fmt: on
_WORD = re.compile(r"[A-Za-z]+|\d+|.", re.DOTALL)


def mutated(data, samples, chance):
    try:
        tree = [json.loads(data)] if data.lstrip().startswith(b"{") and chance.random() < 0.9 else None
    except (ValueError, RecursionError):
        tree = None
    if tree:
        _change_a_value(tree, chance)
        return json.dumps(tree[0]).encode()
    return _change_a_word(data, chance.choice(samples), chance)


def _slots(node):
    for key in node if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from _slots(node[key])


def _change_a_value(tree, chance):
    slots = list(_slots(tree))
    (parent, key), (other, other_key) = chance.choice(slots), chance.choice(slots)
    luck = chance.random()
    if luck < 0.15 and parent is not tree:
        del parent[key]
    elif luck < 0.25 and isinstance(parent, list):
        parent.append(parent[key])
    elif luck < 0.45:
        alike = [node[name] for node, name in slots if name == key]
        parent[key] = json.loads(json.dumps(chance.choice([*alike, other[other_key]])))
    elif luck < 0.7 and isinstance(parent[key], str):
        text = parent[key].encode(errors="replace")
        parent[key] = _change_a_word(text, text, chance).decode(errors="replace")
    else:
        parent[key] = chance.choice(VALUES)


def _change_a_word(data, donor, chance):
    words, spare = (_WORD.findall(each.decode(errors="surrogateescape")) or [""] for each in (data, donor))
    numbers = [at for at, word in enumerate(words) if word.isdigit() or word in "一二两三四五六七八九十"]
    at, length, luck = chance.randrange(len(words)), chance.randint(1, 6), chance.random()
    if luck < 0.4 and numbers:
        words[chance.choice(numbers)] = chance.choice(NUMBERS)
    elif luck < 0.55:
        words.insert(at, chance.choice(MARKS))
    elif luck < 0.7:
        del words[at : at + length]
    elif luck < 0.75:
        words[at:at] = words[at : at + length] * chance.choice((1, 30, 400))
    else:
        words[at:at] = spare[(start := chance.randrange(len(spare))) : start + 2 * length]
    return "".join(words).encode(errors="surrogateescape")
