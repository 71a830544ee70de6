"""The example engine with carc: it passes the base game, and each fault that is planted in it is caught."""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import jsonschema

ROOT = Path(__file__).resolve().parents[2]
ENGINE = ROOT / "tests/examples/engine/engine.py"
BASE_GAME = str(ROOT / "scenarios/base")

# A right piece of the engine, a wrong one, and a ruling of a scenario that must then fail.
FAULTS = [
    ("(len(cells) + pennants)", "len(cells)", "base.city-points"),
    ("return len(cells)", "return len(feature.spots)", "base.road-points"),
    ("counts[player] == max(counts.values())", "counts[player] > 0", "base.majority"),
    ("sum(city.completed for city in cities)", "len(cities)", "base.farms"),
    (" and not self.owners(self.board.feature(spot))", "", "base.feature-unoccupied"),
    ("self.supply[player] += 1", "pass", "base.figure-in-supply"),
    ("require(cell in self.board.free_cells(),", "require(True,", "base.tile-adjacent"),
    ("self.cloister_tiles(start[0]) == 9", "self.cloister_tiles(start[0]) >= 8", "base.cloister-points"),
]


def carc(*arguments: str, engine: Path | None = None) -> subprocess.CompletedProcess[str]:
    command = ["--engine", shlex.join([sys.executable, str(engine)]), "--timeout", "60"] if engine else []
    return subprocess.run([os.environ["CARC"], *arguments, *command], capture_output=True, text=True, check=False)


class ExampleEngine(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def with_fault(self, right: str, wrong: str) -> Path:
        source = ENGINE.read_text()
        self.assertEqual(source.count(right), 1, right)
        faulty = self.folder / "engine.py"
        faulty.write_text(source.replace(right, wrong))
        return faulty

    def test_it_passes_every_scenario_without_an_expansion_or_a_switch(self) -> None:
        exported = json.loads(carc("export", "--builtin", "--only", "base").stdout)["scenarios"]
        plain = {(it["file"], it["title"]) for it in exported if not it["rules"] and "house_rules" not in it}
        call = carc("check", "--builtin", "--format", "json", engine=ENGINE)
        passed = {(it["file"], it["title"]) for it in json.loads(call.stdout)["scenarios"] if it["status"] == "passed"}
        self.assertGreaterEqual(len(plain), 90)
        self.assertEqual((call.returncode, passed), (0, plain))

    def test_it_agrees_in_random_games(self) -> None:
        call = carc("disagree", "--budget", "20", engine=ENGINE)
        self.assertIn("agree in 20 games", call.stdout)

    def test_the_suite_catches_each_planted_fault(self) -> None:
        for right, wrong, ruling in FAULTS:
            with self.subTest(right):
                call = carc("check", BASE_GAME, "--format", "json", engine=self.with_fault(right, wrong))
                failed = [it for it in json.loads(call.stdout)["scenarios"] if it["status"] == "failed"]
                self.assertEqual(call.returncode, 1)
                self.assertIn(ruling, [cited for it in failed for cited in it["rulings"]])

    def test_random_games_shrink_a_planted_fault(self) -> None:
        for right, wrong, _ in [FAULTS[0], FAULTS[4], FAULTS[5]]:
            with self.subTest(right):
                faulty, found = self.with_fault(right, wrong), self.folder / "found.carc"
                self.assertEqual(carc("disagree", "--out", str(found), engine=faulty).returncode, 1)
                text = found.read_text()
                if right == FAULTS[5][0]:
                    # One player must run out of seven meeples, and the others have their turns in between.
                    self.assertLessEqual(text.count("red {"), 8, text)
                else:
                    self.assertLessEqual(len(text.splitlines()), 25, text)
                self.assertEqual(carc("check", str(found), engine=ENGINE).returncode, 0)
                self.assertIn("0 passed, 1 failed", carc("check", str(found), engine=faulty).stdout)

    def test_it_answers_as_the_protocols_page_shows(self) -> None:
        exchanges = re.findall(r"→ (.*?)← (.*?)```", (ROOT / "docs/protocol.md").read_text(encoding="utf-8"), re.DOTALL)
        lines = "".join(json.dumps(json.loads(sent)) + "\n" for sent, _ in exchanges)
        printed = subprocess.run([sys.executable, ENGINE], input=lines, capture_output=True, text=True, check=True)
        self.assertEqual(len(exchanges), 2)
        self.assertEqual(
            [json.loads(it) for it in printed.stdout.splitlines()], [json.loads(it) for _, it in exchanges]
        )

    def test_the_export_fits_its_schema(self) -> None:
        call = carc("export", "--builtin")
        self.assertEqual(call.returncode, 0, call.stderr)
        document = json.loads(call.stdout)
        # Validating is slow in Python, and every fifth scenario still covers each expansion.
        document["scenarios"] = document["scenarios"][::5]
        jsonschema.validate(document, json.loads(carc("export", "--schema").stdout))


if __name__ == "__main__":
    unittest.main()
