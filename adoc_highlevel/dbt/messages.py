"""Keeps the gist of an error message, and nothing that it quotes.

Warehouses put SQL, names and values from rows into their messages, with quotes or without. The artifacts do not hold
every variable, or the SQL of every statement, so no list of what to remove could be complete. Instead, only ordinary
words of error messages are kept.
"""

import re
from itertools import groupby, takewhile

GAP = "…"
MAX_LENGTH, MAX_LINES = 2000, 3

_WORDS = """
    a about access account actively added address after aggregate alias all allowed already alter ambiguous an and any
    appear applied are argument arguments arithmetic array as assign at authentication authorized bad be because been
    before between billed binder bindings boolean both broken bucket but by bytes call called can can't canceled
    canceling cancelled candidate cannot cast casts catalog caused change changed char character check clause close
    closed column columns command compatible compilation compile compute concurrent config configured conflict
    conflicting connect connection constraint contain contains contract conversion convert could couldn't count create
    credentials current cycle data database dataset date deadlock decimal declared defined definition denied dependency
    dependent depends detected did different directory disk divide division do does doesn't double drop due duplicate
    during each empty end enforced enough ensure entry ephemeral error evaluate exceeded exceeds exception execute
    execution exist exists expected expired explicit expression fail fail_fast failed failure field file files find
    float for foreign format found from full function given group has have here http identifier illegal implemented in
    incompatible incorrect incremental index input insufficient integer internal interrupt interrupted interval into
    invalid io is issue it join json key large length limit line literal location lock long lost macro many match
    matches matching materialization maximum may mean memory merge method mismatch missing model more multiple must name
    named near need needs network no none not not-null null number numeric object objects of on one only open operand
    operate operation operator or order other out overflow owner parameter parse parser parsing partition password
    pattern permission permissions please position primary privilege privileges project provided query quota range rate
    reached read recognized reference referenced references refused relation request required requires reset resolve
    resolved resource resources result returned role row rows runtime same scalar schema select selected server session
    set should signature size skipped skipping snapshot source space specified spelling sql statement string subquery
    such supported suspended syntax table target text than that the there this time timed timeout timestamp to token too
    transaction truncated type types unable undefined unexpected union unique unknown unrecognized unresolved
    unsupported unterminated up update use used user using valid value values var variable verify view violated violates
    violation warehouse was were when where which while with within without write wrong you your zero
"""
_VOCABULARY = frozenset(_WORDS.split())
#: dbt's own first line, which names the node: "Database Error in model orders (models/orders.sql)".
_HEADING = re.compile(r"(\w+ Error) in .*\)$", re.MULTILINE)
_HOOK_HEADING = re.compile(r"\A.* failed, error:$", re.MULTILINE)
#: Text in quotes, or all that follows the start of a query.
_QUOTED = re.compile(r"""(?<!\w)(['"`]).*?(?:\1(?!\w)|$)|\bselect\s(?!list|clause).*""", re.IGNORECASE)
#: Where the explanation ends, and an excerpt of the SQL, a list of names or a stack begins.
_DETAILS = re.compile(
    r"LINE \d|line \d+$|==|>|compiled code at|Vars supplied|Candidate|Did you mean|DETAIL|HINT|CONTEXT"
)


def summarise(message: str) -> str:
    """Return the first lines of an error message, with `…` for all that is quoted or is no ordinary word.

    Example:
        summarise('Binder Error: Referenced column "tax" not found')  # Binder Error: Referenced column … not found
    """
    text = _HEADING.sub(r"\1:", _HOOK_HEADING.sub("", message[:MAX_LENGTH]), count=1)
    lines = filter(None, map(str.strip, text.splitlines()))
    explanation = list(takewhile(lambda line: not _DETAILS.match(line), lines))
    words = _QUOTED.sub(f" {GAP} ", " ".join(explanation[:MAX_LINES])).split()
    kept = (word if word.rstrip(".,:;!?").lower() in _VOCABULARY else GAP for word in words)
    return " ".join(word for word, _ in groupby(kept))
