"""Outside text, made safe to show."""


def printable(text: object) -> str:
    """One line, with control characters written as escapes, which no terminal or XML parser acts on."""
    return "".join(char if char.isprintable() else char.encode("unicode_escape").decode() for char in str(text))
