"""Whether each place or category that a request mentions is wanted or refused: the scope of negation.

A run of cue words ("don't want to", 一定要) governs what follows it, to the end of the list. A run with nothing after
it ("… is a must", …就不去了) governs what came before.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from planner.reading.request import Request
from planner.reading.tokens import Token

VERBS = ("go", "see", "eat", "stay")
CUES = (*VERBS, "want", "must", "like", "not", "refuse", "miss", "been", "except", "maybe", "fewer", "too_many")
_SUBSTANCE = (
    "unknown",
    "ordinary",
    "spending",
    "vehicle",
    "nationality",
    "alias",
    "num",
    "date",
    "near",
    "mode",
    "burden",
)


@dataclass(eq=False)
class Stance:
    cues: list[Token] = field(default_factory=list)
    inherited: bool = False
    """Negated by an earlier run: the second verb of "don't want to see X or visit Y"."""
    excepted: bool = False
    """An exception to a refusal, and so wanted."""

    def has(self, *tags: str) -> bool:
        return any(cue.has(*tags) for cue in self.cues)

    @property
    def been(self) -> bool:
        return self.has("been") and not self.has("like", "want")

    @property
    def negative(self) -> bool:
        if self.has("except"):
            return not self.excepted
        count = sum(cue.has("not", "refuse") for cue in self.cues) + self.been + self.inherited
        return (count + (self.has("miss") and count > 0)) % 2 == 1

    @property
    def firm(self) -> bool:
        return self.has("must", "miss") and not self.negative

    @property
    def sparing(self) -> bool:
        """Asks for fewer, not for none."""
        return self.has("fewer") or (self.has("too_many") and self.negative)

    @property
    def plain(self) -> bool:
        """Says nothing for or against."""
        return all(cue.has(*VERBS) for cue in self.cues) and not self.inherited


@dataclass(eq=False)
class Mention:
    token: Token
    stance: Stance
    alternative: bool = False
    """Joined to the mention before it by "or"."""


def mentions(request: Request) -> list[Mention]:
    found: list[Mention] = []
    for sentence in _split(request.tokens, "stop"):
        said: list[Mention] = []
        clauses = list(_split(sentence, "comma", "but"))
        for number, clause in enumerate(clauses):
            carried = _carried(request, said, clauses[number - 1] if number else [], clauses[number:])
            said += _read_clause(clause, carried, said or (found if _only_cues(clause) else []), request)
        _settle_exceptions(said, sentence)
        found += said
    return found


def _split(tokens: Sequence[Token], *tags: str) -> Iterator[list[Token]]:
    part: list[Token] = []
    for token in tokens:
        if not token.has(*tags):
            part.append(token)
        elif part:
            yield part
            part = []
    if part:
        yield part


def _is_target(token: Token) -> bool:
    return token.has("place", "category") and not token.used


def _is_cue(token: Token) -> bool:
    return token.has(*CUES) and not token.used and not _is_target(token)


def _is_substance(token: Token) -> bool:
    return (token.used and not token.has("we")) or (token.has(*_SUBSTANCE) and not _is_cue(token))


def _only_cues(clause: Sequence[Token]) -> bool:
    return not any(_is_target(token) or _is_substance(token) for token in clause)


def _carried(
    request: Request, said: Sequence[Mention], previous: Sequence[Token], clauses: Sequence[Sequence[Token]]
) -> Stance:
    """The stance that a clause takes over, if it only goes on with a list: "no museums, churches or parks"."""

    def bare(clause: Sequence[Token]) -> bool:
        return not any(_is_cue(token) or token.used or token.has("afresh", "copula", "we", "me") for token in clause)

    clause = clauses[0]
    target = next(filter(_is_target, clause), None)
    if not said or target is None or not bare(clause) or said[-1].token not in previous:
        return Stance()
    between = request.tokens[request.tokens.index(previous[-1]) : request.tokens.index(clause[0])]
    if any(token.has("but") for token in between):
        return Stance()
    last = said[-1]
    if last.stance.cues and last.stance.cues[0].start > last.token.start:
        return Stance()
    rest: list[Token] = []
    for later in clauses:
        if not bare(later):
            break
        rest += later
    if any(token.has("or") for token in rest):
        return last.stance
    # "No museums, parks and cafés" refuses only the museums.
    alike = last.token.has("place") == target.has("place")
    closed = any(token.has("and") for token in rest)
    determined = last.stance.has("no") and not target.has("place")
    listed = alike and not determined and (closed or target.has("place") or not previous[-1].han)
    return last.stance if listed or not last.stance.negative else Stance()


def _read_clause(
    clause: Sequence[Token], stance: Stance, earlier: Sequence[Mention], request: Request
) -> list[Mention]:
    found: list[Mention] = []
    run: list[Token] = []
    link: Token | None = None
    spent = copula = False
    """`spent`: the run has had something to govern, so another cue starts another run."""
    trailing = _cues_trail(clause)

    def settle() -> None:
        if run and not spent:
            _look_back(Stance(list(run)), found, earlier, clause, copula, request)

    for token in clause:
        if _is_target(token):
            if trailing:
                settle()
                run = []
            elif run and not spent:
                stance = _next_stance(run, stance, link)
            found.append(Mention(token, stance, alternative=bool(link and link.has("or") and spent)))
            spent, link, copula = True, None, False
        elif _is_cue(token):
            # The verb of "don't want to waste time seeing X" belongs to the run before it.
            if spent and not (token.has(*VERBS) and link is None and run and not _ends_in_target(found, run)):
                run = []
            run, spent = [*run, token], False
        elif token.has("and", "or", "with") and not token.used:
            if not token.has("with"):
                settle()
                if not spent:
                    run, spent = [], True
                link = token
            elif found and stance.negative and not token.han and spent:
                stance = Stance()
        elif token.has("copula"):
            copula = True
        elif _is_substance(token) and run and not spent:
            stance, spent, link = _next_stance(run, stance, link), True, None
    settle()
    return found


def _ends_in_target(found: Sequence[Mention], run: Sequence[Token]) -> bool:
    return bool(found) and found[-1].token.start > run[0].start


def _cues_trail(clause: Sequence[Token]) -> bool:
    """Whether a Chinese clause puts each verdict after its subject: 博物馆不去公园要去."""
    telling = [token for token in clause if _is_target(token) or _is_cue(token) or _is_substance(token)]
    return len(telling) > 1 and _is_target(telling[0]) and _is_cue(telling[-1]) and telling[-1].han


def _next_stance(run: Sequence[Token], before: Stance, link: Token | None) -> Stance:
    stance = Stance(list(run))
    if link and before.negative and stance.plain:
        stance.inherited = link.has("or") or (before.has("not") and before.has(*VERBS, "want", "like"))
    return stance


def _look_back(
    stance: Stance,
    found: list[Mention],
    earlier: Sequence[Mention],
    clause: Sequence[Token],
    copula: bool,
    request: Request,
) -> None:
    """Applies a run that has nothing after it to what came before."""
    if stance.plain:
        return
    targets = _undecided(found)
    if found and not targets and (copula or stance.sparing or stance.has("maybe")):
        targets = found[-1:]
    elif earlier and (not found or any(token.has("all") for token in clause)) and len(targets) == len(found):
        last = request.tokens.index(earlier[-1].token)
        reach = request.tokens[last : request.tokens.index(clause[0])]
        breaks = sum(token.has("comma", "stop", "but") for token in reach)
        if stance.sparing or stance.has("maybe"):
            targets = [*earlier[-1:], *targets] if breaks == 1 else targets
        elif breaks <= 2 and not any(token.used for token in reach):
            targets = _undecided(earlier) + targets
    for mention in targets:
        keeps = stance.has("maybe") and mention.stance.negative
        mention.stance = mention.stance if keeps else stance


def _undecided(found: Sequence[Mention]) -> list[Mention]:
    """The mentions at the end that no cue has spoken for."""
    at = len(found)
    while at and found[at - 1].stance.plain:
        at -= 1
    return list(found[at:])


def _settle_exceptions(said: Sequence[Mention], sentence: Sequence[Token]) -> None:
    """ "No museums except X" and 除了X还想去Y want X; "anything except X" refuses it."""
    for at, mention in enumerate(said):
        stance = mention.stance
        if stance.has("except") and (at == 0 or said[at - 1].stance is not stance):
            others = [token for token in sentence if token not in stance.cues]
            if at:
                stance.excepted = said[at - 1].stance.negative
            else:
                more = any(other.stance is not stance and not other.stance.negative for other in said)
                stance.excepted = more or stance.has("not") or any(token.has("not", "also") for token in others)
        elif stance.been and not stance.has("not"):
            later = [token for token in sentence if token.start > mention.token.start]
            if any(token.has("again") for token in later) and not any(token.has("not") for token in later):
                mention.stance = Stance()
