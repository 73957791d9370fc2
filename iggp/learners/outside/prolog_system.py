"""What Aleph and Metagol have in common: each is one Prolog file, called by a driver of ours."""

import shutil
import time
from collections.abc import Mapping

from iggp.files import shipped
from iggp.learners.base import Program
from iggp.learners.outside import process
from iggp.learners.outside.system import Answer, Round, System
from iggp.learners.outside.translate import read_prolog
from iggp.learners.outside.vocabulary import Vocabulary

_GRACE = 0.25  # seconds in which a driver loads its files, and writes what it has at its limit


class PrologSystem(System):
    def identify(self, options: Mapping[str, str]) -> str:
        return f"{self.source.describe(self.source.locate(options))}, {process.prolog_version()}"

    def copy(self, name: str, of: Round) -> None:
        shutil.copyfile(shipped("systems") / self.source.name.lower() / name, of.folder / name)

    def solve(self, of: Round, seconds: float) -> Answer:
        deadline = time.time() + seconds - _GRACE / 2
        command = process.prolog_command(self.source.locate(of.options), deadline)
        ended = process.run(command, of.folder, seconds + _GRACE / 2)
        if ended.code:
            raise ended.failure(self.source.name)
        path = of.folder / "hypothesis.pl"
        text = path.read_text(encoding="utf-8") if path.exists() else ""
        whole = text[: text.rfind(".\n") + 2] if ".\n" in text else ""
        return Answer(whole, ended.code == 0 and "% out of time" not in ended.output)

    def read(self, text: str, vocabulary: Vocabulary) -> Program:
        return read_prolog(text, vocabulary)
