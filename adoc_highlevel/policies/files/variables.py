"""The `$name` variables in a file's SQL."""

import re

#: Also matches text, quoted names and comments, so that a `$` inside one is passed over. Only a variable has a group.
VARIABLE = re.compile(r"""'[^']*'|"[^"]*"|--[^\n]*|/\*.*?\*/|\$([A-Za-z_]\w*)""", re.DOTALL)


def variables_in(sql: str) -> set[str]:
    """The names of the variables that some SQL uses."""
    return set(filter(None, VARIABLE.findall(sql)))
