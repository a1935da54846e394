"""The Lark parser. It gives trees of tokens; the modules beside it say what they mean."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from typing import Any

from lark import Lark, Token, Tree, UnexpectedInput
from lark.lexer import ContextualLexer, LexerState

from ...model.codes import Case, Code, case_of
from .parser_cache import cache_file

STARTS = ["line", "action", "word", "header", "round", "amount", "room", "names", "scores", "omit", "rules"]
STARTS += ["rank", "suit", "joker", "tag", "fact", "answer", "aliases"]
Node = Tree[Token]


class Unreadable(Exception):
    """A value that cannot be read: its finding's case, the stretch of the value at fault, and details."""

    def __init__(self, what: Code | Case, start: int = 0, end: int | None = None, **values: Any) -> None:
        self.case = case_of(what)
        self.start = start
        self.end = end
        self.values = values


class _Lexer(ContextualLexer):
    """Lark's own words its errors with a lexer of all terminals, which takes 60 ms to compile."""

    def lex(self, lexer_state: LexerState, parser_state: Any) -> Iterator[Token]:
        with suppress(EOFError):
            while True:
                yield self.lexers[parser_state.position].next_token(lexer_state, parser_state)


def load(grammar: str, **options: Any) -> Lark:
    package = __name__.replace("inputs.common.parser", "grammar")
    options |= {"maybe_placeholders": False, "cache": cache_file(grammar) or False}
    options["_plugins"] = {"ContextualLexer": _Lexer}
    return Lark.open_from_package(package, f"{grammar}.lark", parser="lalr", **options)


@cache
def lark() -> Lark:
    return load("record", start=STARTS)


def parse(text: str, start: str, case: Code | Case = Code.SYNTAX, **values: Any) -> Node:
    """Parse from a start symbol, or raise Unreadable with this case at the first character not understood."""
    try:
        return lark().parse(text, start=start)
    except UnexpectedInput as error:
        ended = getattr(getattr(error, "token", None), "type", None) == "$END"
        at = len(text) if ended else error.pos_in_stream or 0
    raise Unreadable(case, at, **values)


def first_token(text: str, start: str) -> Token | None:
    """Each place in a rule has a lexer to compile, and this needs only the first."""
    with suppress(UnexpectedInput):
        return next(lark().parse_interactive(text, start).iter_parse(), None)
    return None


@lru_cache(maxsize=256)
def meaning(word: str, start: str) -> str:
    """The terminal of words.lark under which a word is spelt."""
    return tokens(parse(word, start))[0].type


def tokens(node: Node) -> list[Token]:
    return [child for child in node.children if isinstance(child, Token)]


def subtrees(node: Node) -> list[Node]:
    return [child for child in node.children if isinstance(child, Tree)]


def stretch(token: Token) -> tuple[int, int]:
    return token.start_pos or 0, token.end_pos or 0


@cache
def _running_text() -> Lark:
    return load("text")


@cache
def spelling(name: str) -> str:
    """The pattern of a terminal of record.lark, or else of text.lark, which a plain log never needs."""
    grammar = lark() if any(each.name == name for each in lark().terminals) else _running_text()
    return grammar.get_terminal(name).pattern.to_regexp()


@cache
def terminal(name: str) -> re.Pattern[str]:
    return re.compile(spelling(name))


@cache
def pattern_of(template: str) -> re.Pattern[str]:
    """A pattern in which <NAME> stands for a terminal of the grammar. Those have groups, so name yours."""
    return re.compile(re.sub("<([A-Z_]+)>", lambda name: f"(?:{spelling(name[1])})", template))
