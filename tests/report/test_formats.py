import csv
import html
import io
import json
import os
import re
import subprocess

import pytest

from iggp.report.paper import paper_figures
from iggp.report.plots import plots, write_plots
from iggp.report.render import render_report

RIGHT, HALF = (4, 4, 6, 6), (0, 4, 6, 6)
ROWS = {"a/goal": RIGHT, "a/next": HALF, "b/goal": (2, 4, 6, 6)}
MARKUP = "</script><b id=bold>$x^{$ & 5% | \\y"


def test_the_command_picks_the_format_from_the_file(iggp, make_run, tmp_path):
    iggp("report", make_run("x", ROWS), "--out", tmp_path / "t.tex", "--paper")
    text = (tmp_path / "t.tex").read_text()
    assert r"x & 87.5 & 50.0 & 75.0 & 75.0 to 75.0 & 60 s, 4 GB \\" in text
    assert r"ILASP{*} (paper) &  &  &  &  & 86 & 30 minutes a predicate \\" in text


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["no-such-run"], "no run here"),
        (["--compare", "x", "z"], "no learner is called 'z'"),
        (["--table", "paired"], "--compare"),
        (["--tasks", "z*"], "no task of these runs"),
    ],
)
def test_bad_input_leaves_the_output_alone(iggp, make_run, tmp_path, arguments, said):
    (out := tmp_path / "out.md").write_text("earlier")
    assert said in iggp("report", make_run("x", ROWS), "--out", out, *arguments, code=2).stderr
    assert out.read_text() == "earlier"


def test_a_folder_stands_for_its_runs(make_run, tmp_path):
    runs = [make_run("x", ROWS), make_run("y", ROWS)]
    assert render_report(tmp_path) == render_report(runs) == render_report([tmp_path, runs[0]])


def test_one_game_has_no_interval(make_run):
    assert "interval" not in render_report(make_run("x", {"a/goal": RIGHT}))


def test_a_run_saved_by_a_spreadsheet_reports_the_same(make_run):
    run = make_run("x", ROWS)
    before, path = render_report(run), run / "results.csv"
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"True", b"TRUE") + b"\r\n")
    assert render_report(run) == before


def test_almost_perfect_never_reads_as_100(make_run):
    assert "100.0" not in render_report(make_run("x", {"a/goal": (1, 1, 10**6 - 1, 10**6)}))


def test_names_stay_text(make_run):
    run = make_run("=1+1", {f"[{MARKUP[9:]}\x1b_/goal": (*RIGHT, {"message": "\t@SUM(A1)"})})
    row = next(csv.DictReader(io.StringIO(render_report(run, "csv", tables="tasks"))))
    assert (row["learner"], row["message"]) == ("'=1+1", "'@SUM(A1)")
    latex = r"{[}\textless{}b id=bold\textgreater{}\$x\textasciicircum{}\{\$ \& 5\% \textbar{} "
    assert latex + r"\textbackslash{}y \_ &" in render_report(run, "latex", tables="games")
    markdown = r"\[\<b id=bold\>\$x^{\$ \& 5% \| \\y \_ "
    assert markdown in render_report(run, "markdown", tables="games")
    assert "\x1b" not in render_report(run, tables="games")


def test_the_papers_figures_always_carry_their_budget(make_run):
    run = make_run("x", ROWS)
    for format in "table", "markdown", "csv", "latex":
        assert "ILASP" not in render_report(run, format)
        lines = render_report(run, format, paper=True).splitlines()
        quoted = [line for line in lines if "ILASP" in line]
        assert quoted and all("30 minutes a predicate" in line for line in quoted)


def test_the_rescored_figures_match_the_reference_counts(shared, make_run):
    with (shared / "published-scores.csv").open() as file:
        rows = {
            f"{row['game']}/{row['target']}": [int(row[key]) for key in ("tp", "p", "tn", "n")]
            for row in csv.DictReader(file)
            if row["learner"] == "ilasp_star"
        }
    ours = list(csv.DictReader(io.StringIO(render_report(make_run("x", rows), "csv"))))
    quoted = paper_figures().query("source == 're-scored'")
    for metric in "balanced_accuracy", "solved":
        assert [round(float(row[metric]), 1) for row in ours] == quoted[metric].tolist()


def test_plots_show_the_figures(make_run, tmp_path):
    timed = {"a/goal": (*RIGHT, {"seconds": 3}), "a/next": (*RIGHT, {"seconds": 2}), "b/goal": HALF}
    runs = [make_run("_x$^$", timed), make_run("y", ROWS)]
    runs.append(make_run("y", dict.fromkeys(ROWS, HALF), train_size=10))
    found = plots(runs)
    steps = found["time"].axes[0].lines[0].get_xydata().tolist()
    assert steps[1:3] == [[2, 1], [3, 2]]
    assert [text.get_text() for text in found["time"].legends[0].texts] == ["_x$^$", "y"]
    short = plots([runs[1], make_run("z", ROWS, timeout=5)])["time"].legends[0].texts
    assert [text.get_text() for text in short] == ["y, 60 s, 4 GB", "z, 5 s, 4 GB"]
    assert found["curves"].axes[0].lines[0].get_xydata().tolist() == [[10, 50], [500, 75]]
    assert found["pair"].axes[0].collections[0].get_offsets().tolist() == [[100, 100], [75, 50]]
    cells = found["games"].axes[0].images[0].get_array().tolist()
    assert cells == [[100, 100, None, 100, 50], [50, None, None, 75, None]]
    paths = write_plots(runs, tmp_path / "plots", "pdf")
    assert [path.read_bytes()[:4] for path in paths] == [b"%PDF"] * 4


def test_latex_compiles_and_fits_the_page(make_run, program, tmp_path):
    rows = {f"game_{i}/goal": RIGHT for i in range(45)}  # more than a page of games
    runs = [
        make_run("∂ILP é" + "".join(map(chr, range(945, 970))), rows),
        make_run("[*]~_%&#${}^\\", rows),
    ]
    tables = "summary", "metrics", "statuses", "games", "runs"
    (tmp_path / "paper.tex").write_text(
        r"\documentclass{article}\usepackage{booktabs,graphicx,longtable}\begin{document}"
        + render_report(runs, "latex", tables=tables, paper=True)
        + r"\end{document}",
        encoding="utf-8",
    )
    command = [program("pdflatex"), "-halt-on-error", "-draftmode", "paper.tex"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, stdin=subprocess.DEVNULL)
    assert done.returncode == 0 and b"Overfull" not in done.stdout, done.stdout[-2000:]


def test_the_page_in_a_browser(make_run, program, tictactoe, tmp_path):
    browser = program("chromium")
    rows = {"tictactoe/goal": RIGHT, "tictactoe/terminal": (*HALF, {"message": MARKUP})}
    run = make_run(MARKUP, rows, dataset=tictactoe, programs={"tictactoe/terminal": MARKUP})
    (run / "mistakes/tictactoe").mkdir(parents=True)
    wrong = [{"example": 3, "facts": [MARKUP], "missed": ["terminal"], "extra": []}]
    (run / "mistakes/tictactoe/terminal.json").write_text(json.dumps(wrong))
    page = render_report(run, "html")
    assert not re.search(r'(src|href)="(?!data:)', page)
    (tmp_path / "page.html").write_text(
        page + "<script>document.querySelectorAll('.tasks th')[4].click();"
        "document.querySelector('.tasks tbody tr').click()</script>"
    )
    flags = "headless disable-gpu disable-quic no-first-run disable-background-networking"
    flags += " disable-component-update disable-sync dump-dom" + " no-sandbox" * (os.geteuid() == 0)
    command = [browser, *(f"--{flag}" for flag in flags.split())]
    command += [f"--user-data-dir={tmp_path / 'profile'}", (tmp_path / "page.html").as_uri()]
    dom = subprocess.run(command, capture_output=True, text=True, timeout=120).stdout
    assert re.findall("<button>(tictactoe/.*?)<", dom) == ["tictactoe/terminal", "tictactoe/goal"]
    hypothesis, rules, mistake, message = map(
        html.unescape, re.findall("(?s)<pre>(.*?)</pre>", dom)
    )
    assert hypothesis == message == MARKUP
    assert "terminal :- " in rules
    assert mistake == f"example 3\nnot derived: terminal\nfacts: {MARKUP}"
    assert "<b " not in dom
