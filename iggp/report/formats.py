"""Tables as terminal text, Markdown, LaTeX and CSV. Names and messages stay text in each."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence

import pandas as pd
from tabulate import SEPARATING_LINE, tabulate

from iggp.harness.run import escape
from iggp.report.tables import Section, Table

# pdfLaTeX has these letters only as mathematics, and learners are named with them.
_GREEK = {chr(code): unicodedata.name(chr(code)).split()[-1].lower() for code in range(945, 970)}
_MATH = _GREEK | {
    "λ": "lambda",
    "\N{GREEK SMALL LETTER OMICRON}": "mathit{o}",
    "∂": "partial",
    "±": "pm",
}
_LATEX = str.maketrans(
    {char: f"\\{char}" for char in "#$%&_{}"}
    | {char: f"{{{char}}}" for char in "[]*"}  # `\\` and the rules would take these as arguments
    | {char: f"$\\{name}$" for char, name in _MATH.items()}
    | {
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "`": r"\textasciigrave{}",
    }
)
_FIT = r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%"
_FLOAT_ROWS = 40  # a longer table needs page breaks


def printable(text: str) -> str:
    """On one line, and without the control characters that a terminal would obey."""
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)


def terminal(sections: Sequence[Section]) -> str:
    def blocks(section: Section) -> Iterator[str]:
        yield "\n".join(map(printable, [section.title, *section.notes]))
        for table in section.tables:
            parts = [
                printable(table.title),
                _grid(table, "simple", printable),
                printable(table.note),
            ]
            yield "\n".join(filter(None, parts))

    return "\n\n\n".join("\n\n".join(blocks(section)) for section in sections) + "\n"


def markdown(sections: Sequence[Section]) -> str:
    blocks = []
    for section in sections:
        blocks += [f"## {markdown_text(section.title)}", *map(markdown_text, section.notes)]
        blocks += map(markdown_table, section.tables)
    return "\n\n".join(blocks) + "\n"


def markdown_table(table: Table) -> str:
    title, note = markdown_text(table.title), markdown_text(table.note)
    return "\n\n".join(filter(None, [f"### {title}", _grid(table, "pipe", markdown_text), note]))


def markdown_text(text: str) -> str:
    # An underscore inside a word is no emphasis.
    return re.sub(r"[\\`*\[\]<>|&~$#]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", printable(text))


def latex(sections: Sequence[Section]) -> str:
    tables = [_latex_table(table, section) for section in sections for table in section.tables]
    return "\n\n".join([r"% Needs \usepackage{booktabs,graphicx,longtable}", *tables]) + "\n"


def csv(frame: pd.DataFrame) -> str:
    safe = frame.map(
        lambda cell: escape(printable(cell).strip()) if isinstance(cell, str) else cell
    )
    return safe.to_csv(index=False, lineterminator="\n", float_format="%.12g")


def _grid(table: Table, style: str, text: Callable[[str], str]) -> str:
    rows: list[Sequence[str]] = [list(map(text, row)) for row in table.rows]
    if 0 < table.apart < len(rows) and style == "simple":
        rows.insert(-table.apart, SEPARATING_LINE)
    sides = ["left" if i in table.text else "right" for i in range(len(table.header))]
    return tabulate(
        rows, list(map(text, table.header)), style, disable_numparse=True, colalign=sides
    )


def _latex_text(text: str) -> str:
    return re.sub("-(?=-)", "-{}", printable(text).translate(_LATEX))


def _latex_table(table: Table, section: Section) -> str:
    """The caption holds the section's cautions, as a table is often pasted alone."""
    caption = [f"{table.title}. {section.title}.", *section.notes, table.note]
    caption_line = f"\\caption{{{_latex_text(' '.join(filter(None, caption)))}}}"
    columns = "".join("l" if i in table.text else "r" for i in range(len(table.header)))
    header, *rows = (
        " & ".join(map(_latex_text, row)) + r" \\" for row in [table.header, *table.rows]
    )
    if 0 < table.apart < len(rows):
        rows.insert(-table.apart, r"\midrule")
    top, body = [r"\toprule", header, r"\midrule"], [*rows, r"\bottomrule"]
    if len(rows) > _FLOAT_ROWS:
        start = [
            r"{\footnotesize\setlength{\tabcolsep}{3pt}",  # it cannot be scaled to fit
            f"\\begin{{longtable}}{{{columns}}}",
            caption_line + r" \\",
            *top,
            r"\endfirsthead",
        ]
        return "\n".join([*start, *top, r"\endhead", *body, r"\end{longtable}}"])
    start = [r"\begin{table}", r"\centering", caption_line, _FIT]
    grid = [f"\\begin{{tabular}}{{{columns}}}", *top, *body, r"\end{tabular}}"]
    return "\n".join([*start, *grid, r"\end{table}"])
