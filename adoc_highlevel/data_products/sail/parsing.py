"""Reads Spark SQL into a syntax tree, and tells SQL that is wrong from SQL that the parser does not know."""

import re
from typing import Any, ClassVar

from sqlglot import exp
from sqlglot.dialects.spark import Spark
from sqlglot.errors import ParseError, TokenError
from sqlglot.parsers.spark import SparkParser
from sqlglot.tokenizer_core import Token, TokenType

from ..errors import StepError
from .values import MAX_DIGITS, QUOTED_TEXT, UnsupportedSqlError, decimal

#: Parts of Spark's grammar that the parser knows only in part. Beside one of them, its failure proves nothing.
_RARE_SYNTAX = (
    r"(?i)>>>|=>|[:$?]|\bx\s+'|\b(?:select|values|table|interval|except|identifier|collate|struct)\b"
    r"|cast\s*\((?:(?!\bas\b).)*,"  # Spark parses `cast(a, b)` as a plain call.
)
_FIRST_WORD = (
    r"(?i)[($]|(?:select|with|from|values|table|map|reduce|insert|update|delete|merge|create|replace|alter|drop|truncate|use"
    r"|show|desc|describe|explain|set|reset|declare|begin|call|execute|cache|uncache|clear|refresh|analyze|msck|repair"
    r"|comment|load|add|list|optimize|vacuum)\b"
)
_QUOTED = (TokenType.STRING, TokenType.RAW_STRING, TokenType.IDENTIFIER)
#: The most keywords of one expression that are tried as column names.
_MAX_KEYWORDS = 30


class _Parser(SparkParser):
    """Leaves each function under the name that it was written with, and its arguments in the order of a plain call."""

    FUNCTIONS: ClassVar[dict[str, Any]] = {}
    EXTRACT_FUNCTIONS: ClassVar[dict[str, Any]] = {}
    NO_PAREN_FUNCTION_PARSERS: ClassVar[dict[str, Any]] = {"CASE": SparkParser.NO_PAREN_FUNCTION_PARSERS["CASE"]}
    FUNCTION_PARSERS: ClassVar[dict[str, Any]] = {
        **{name: SparkParser.FUNCTION_PARSERS[name] for name in ("CAST", "TRY_CAST")},
        "EXTRACT": lambda self: self._parse_extract_call(),
        "OVERLAY": lambda self: self._parse_call_with_words("overlay", "PLACING", "FROM", "FOR"),
        "POSITION": lambda self: self._parse_call_with_words("position", "IN"),
        "SUBSTR": lambda self: self._parse_call_with_words("substr", "FROM", "FOR"),
        "SUBSTRING": lambda self: self._parse_call_with_words("substring", "FROM", "FOR"),
        "TRIM": lambda self: self._parse_trim_call(),
    }
    STRICT_CAST = True

    def _parse_call_with_words(self, name: str, *words: str) -> exp.Anonymous:
        """Read a call in which these words may stand for the commas, such as `substring(s FROM 2 FOR 3)`."""
        arguments = [self._parse_bitwise()]
        while self._match(TokenType.COMMA) or self._match_texts(words):
            arguments.append(self._parse_bitwise())
        return self._finish_call(name, arguments)

    def _parse_extract_call(self) -> exp.Anonymous:
        field = exp.Literal.string(self._curr.text)
        self._advance()
        self._match_set((TokenType.FROM, TokenType.COMMA))
        return self._finish_call("date_part", [field, self._parse_bitwise()])

    def _parse_trim_call(self) -> exp.Anonymous:
        """Read `trim(LEADING 'a' FROM s)` as `ltrim('a', s)`, and likewise for the other sides."""
        sides = {"BOTH": "trim", "LEADING": "ltrim", "TRAILING": "rtrim"}
        name = sides[self._prev.text.upper()] if self._match_texts(sides) else "trim"
        self._match(TokenType.FROM)
        return self._parse_call_with_words(name, "FROM")

    def _finish_call(self, name: str, arguments: list[Any]) -> exp.Anonymous:
        if None in arguments or not self._match(TokenType.R_PAREN, advance=False):
            self.raise_error("Expecting )")
        return exp.Anonymous(this=name, expressions=arguments)


def parse(sql: str) -> Any:
    """Read one expression, which may have an alias.

    Args:
        sql: Spark SQL.

    Returns:
        Its sqlglot syntax tree.

    Raises:
        UnsupportedSqlError: The text cannot be read here, but Spark may read it.
        StepError: Spark would not read it either.
    """
    tokens = _tokenize(sql)
    if any(token.token_type == TokenType.SEMICOLON for token in tokens):
        raise StepError(f"{sql[:200]!r} is not one SQL expression")
    if re.search(r"[(,],|,\)", "".join("'" if token.token_type in _QUOTED else token.text for token in tokens)):
        raise StepError(f"{sql[:200]!r} is not valid SQL: something is missing beside a comma")
    try:
        nodes = _read(tokens, sql)
    except (ParseError, RecursionError) as error:
        # Later releases of sqlglot wrap a RecursionError, and earlier ones do not.
        if isinstance(error, RecursionError) or isinstance(error.__cause__, RecursionError):
            raise UnsupportedSqlError("SQL that is nested this deeply: split it over several steps") from None
        if _may_be_valid(tokens, sql):
            raise UnsupportedSqlError(f"the syntax of {sql[:200]!r}") from None
        near = error.errors[0]["highlight"] if error.errors else sql[:20]
        raise StepError(f"{sql[:200]!r} is not valid SQL near {near!r}") from None
    if len(nodes) != 1 or nodes[0] is None:
        raise StepError(f"{sql[:200]!r} is not one SQL expression")
    return nodes[0]


def syntax_problem(sql: str, statement: bool = False) -> str | None:
    """Find out whether Spark would refuse to parse an expression. This needs no columns and no engine.

    Args:
        sql: One Spark SQL expression, which may have an alias.
        statement: The text is a whole query instead. Spark's grammar of queries is much larger than the parser's, so
            only what no grammar allows is reported: open quotes, unpaired brackets, and an unknown first word.

    Returns:
        What is wrong with it, or None if it is valid or might be.

    Example:
        >>> syntax_problem("amount >")
        "'amount >' is not valid SQL near '>'"
    """
    try:
        if statement:
            _check_statement(sql)
        else:
            parse(sql)
    except UnsupportedSqlError:
        return None
    except StepError as error:
        return str(error)
    return None


def expression_problem(sql: str) -> str | None:
    """Find what `syntax_problem` does, or else a value that is missing before AND or OR, as in `a > AND`.

    Spark would parse that word as a column's name, and fail only when the job runs.

    Args:
        sql: One Spark SQL expression, which may have an alias.

    Returns:
        What is wrong with it, or None.
    """
    if problem := syntax_problem(sql):
        return problem
    words = ["'" if token.token_type in _QUOTED else token.text.upper() for token in _tokenize(sql)]
    for before, word, after in zip(["(", *words], words, [*words[1:], ""], strict=False):
        is_call = after == "("  # Spark also has the functions and(a, b) and or(a, b).
        if word in ("AND", "OR") and not is_call and re.fullmatch(r"[-+*/%<>=!(]+|AND|OR", before):
            return f"{sql[:200]!r} is not valid SQL: a value is missing before {word}"
    return None


def _tokenize(sql: str) -> list[Token]:
    try:
        return Spark().tokenize(sql)
    except TokenError:
        raise StepError(f"{sql[:200]!r} is not valid SQL: a quote or a comment is not closed") from None


def _check_statement(sql: str) -> None:
    words = [token.text for token in _tokenize(sql) if token.token_type not in _QUOTED]
    if not words or not re.match(_FIRST_WORD, words[0]):
        raise StepError(f"{sql[:200]!r} is not valid SQL: a query starts with a word such as SELECT or WITH")
    if words.count("(") != words.count(")"):
        raise StepError(f"{sql[:200]!r} is not valid SQL: its brackets do not pair up")


def _read(tokens: list[Token], sql: str) -> list[Any]:
    """Parse the tokens as the inside of a SELECT list, so that a first word such as `comment` starts no statement."""
    parser = _Parser(dialect=Spark())
    return parser._parse(lambda self: self._parse_expression(), tokens, sql)


def _may_be_valid(tokens: list[Token], sql: str) -> bool:
    """Look for rare syntax, and for a keyword used as a column's name, which Spark allows: `case > 1`."""
    unquoted = [token for token in tokens if token.token_type not in _QUOTED]
    if re.search(_RARE_SYNTAX, re.sub(QUOTED_TEXT, "''", sql)):
        return True
    keywords = [token for token in unquoted if token.token_type != TokenType.VAR and token.text.isalpha()]
    for keyword in keywords[:_MAX_KEYWORDS]:
        as_name = [Token(TokenType.IDENTIFIER, token.text) if token is keyword else token for token in tokens]
        try:
            _read(as_name, sql)
        except ParseError:
            continue
        return True
    return False


def type_name(node: exp.DataType) -> str:
    """Return the name of a parsed type, as `DataType.simpleString` writes it."""
    parts = node.expressions
    if node.is_type("decimal"):
        if not all(part.name.isdigit() for part in parts):
            raise UnsupportedSqlError(f"the type {node.sql('spark')}")
        precision, scale = int(parts[0].name) if parts else 10, int(parts[1].name) if len(parts) > 1 else 0
        if not scale <= precision <= MAX_DIGITS:
            raise StepError(
                f"decimal({precision},{scale}) is not a type: the scale is at most the precision, which is at most 38"
            )
        return decimal(precision, scale)
    if node.is_type("struct") and all(isinstance(field, exp.ColumnDef) and field.kind for field in parts):
        return f"struct<{','.join(f'{field.name}:{type_name(field.kind)}' for field in parts)}>"
    if (node.is_type("array") and len(parts) == 1) or (node.is_type("map") and len(parts) == 2):
        return f"{node.this.name.lower()}<{','.join(map(type_name, parts))}>"
    if node.is_type("array", "map", "struct"):
        raise UnsupportedSqlError(f"the type {node.sql('spark')}")
    return node.sql("spark").lower()


def parse_schema(schema: str) -> str:
    """Return the type that a schema such as `a INT, b STRING` or `array<int>` describes."""
    is_type = re.match(r"(?i)\s*(?:array|map|struct)\s*<", schema)
    return type_name(parse(f"CAST(NULL AS {schema if is_type else f'struct<{schema}>'})").to)
