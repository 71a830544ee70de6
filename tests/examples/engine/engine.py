"""An example engine for carc's protocol: the Carcassonne base game, with farmers.

It reads one JSON object a line, and answers each with one line. Try it with:

    carc check --builtin --engine "python3 engine.py"
"""

import copy
import json
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

Json = dict[str, Any]
Cell = tuple[int, int]
Spot = tuple[Cell, int]  # A cell, and the index of a part of its tile.

CHECKS = (
    "try score scored once-scored winner figures supply lost turn tile fits "
    "drawn bag hand completed pending tile-for game-over moves"
).split()
HELLO = {"protocol": 1, "name": "Example engine", "expansions": [], "readings": {}, "positions": True, "checks": CHECKS}

# Both lists run clockwise from the north, so half-edge h lies on side h // 2, and a quarter turn adds 2 to it.
SIDES = [(0, -1), (1, 0), (0, 1), (-1, 0)]
HALVES = ["NNW", "NNE", "ENE", "ESE", "SSE", "SSW", "WSW", "WNW"]
FACING = [5, 4, 7, 6, 1, 0, 3, 2]  # The half-edge that each one meets on the next tile.
ROTATIONS = [0, 90, 180, 270]


class Refused(Exception):
    """The step is against the rules."""


class Unsupported(Exception):
    """The engine does not know this step or question."""


class Part(NamedTuple):
    kind: str
    halves: frozenset[int]
    pennants: int
    touches: list[int]


class Tile(NamedTuple):
    """A tile as it lies: its edges and parts are already rotated."""

    name: str
    rotation: int
    edges: list[str]
    parts: list[Part]


class Meeple(NamedTuple):
    player: str
    spot: Spot


@dataclass(frozen=True)
class Feature:
    """A whole city, road, field or cloister."""

    kind: str
    spots: frozenset[Spot]
    completed: bool


def require(condition: bool, why: str) -> None:
    if not condition:
        raise Refused(why)


def read_cell(cell: list[int]) -> Cell:
    return cell[0], cell[1]


def neighbour(cell: Cell, side: int) -> Cell:
    return cell[0] + SIDES[side][0], cell[1] + SIDES[side][1]


def block(cell: Cell) -> list[Cell]:
    """The cell and the eight around it."""
    return [(cell[0] + dx, cell[1] + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]


def rotate(name: str, shape: Json, rotation: int) -> Tile:
    turns = rotation // 90
    parts = []
    for part in shape["parts"]:
        halves = frozenset((HALVES.index(half) + 2 * turns) % 8 for half in part["edges"])
        parts.append(Part(part["kind"], halves, part["marks"].count("pennant"), part["touches"]))
    return Tile(name, rotation, [shape["edges"][(side - turns) % 4] for side in range(4)], parts)


class Board:
    """The tiles on the table. Features are traced when needed, so there is nothing to keep up to date."""

    def __init__(self, tiles: dict[Cell, Tile]) -> None:
        self.tiles = tiles

    def part(self, spot: Spot) -> Part:
        return self.tiles[spot[0]].parts[spot[1]]

    def spots(self, cell: Cell) -> list[Spot]:
        return [(cell, index) for index in range(len(self.tiles[cell].parts))] if cell in self.tiles else []

    def alike(self, cell: Cell, kind: str, halves: frozenset[int]) -> list[Spot]:
        """The parts that fit a description. Only parts with no edge can share one, and `inner` tells those apart."""
        return [spot for spot in self.spots(cell) if self.part(spot).kind == kind and self.part(spot).halves == halves]

    def read_spot(self, spot: Json) -> Spot:
        require(spot["cell"] is not None, "no tile has been placed")
        found = self.alike(read_cell(spot["cell"]), spot["kind"], frozenset(map(HALVES.index, spot["edges"])))
        inner: int = spot.get("inner", 0)
        require(inner < len(found), "there is no such part")
        return found[inner]

    def write_spot(self, spot: Spot) -> Json:
        part = self.part(spot)
        written = {"cell": spot[0], "kind": part.kind, "edges": [HALVES[half] for half in sorted(part.halves)]}
        inner = self.alike(spot[0], part.kind, part.halves).index(spot)
        return {**written, "inner": inner} if inner else written

    def free_cells(self) -> set[Cell]:
        """The empty cells beside a tile."""
        return {neighbour(cell, side) for cell in self.tiles for side in range(4)} - self.tiles.keys()

    def matches(self, tile: Tile, cell: Cell) -> bool:
        others = [self.tiles.get(neighbour(cell, side)) for side in range(4)]
        return all(not other or other.edges[(side + 2) % 4] == tile.edges[side] for side, other in enumerate(others))

    def cloister_tiles(self, cell: Cell) -> int:
        return sum(other in self.tiles for other in block(cell))

    def feature(self, start: Spot) -> Feature:
        kind = self.part(start).kind
        if kind == "cloister":
            return Feature(kind, frozenset([start]), self.cloister_tiles(start[0]) == 9)
        spots, todo, completed = {start}, [start], True
        while todo:
            spot = todo.pop()
            for half in self.part(spot).halves:
                beyond = neighbour(spot[0], half // 2)
                if beyond not in self.tiles:
                    completed = False
                for other in self.spots(beyond):
                    part = self.part(other)
                    if part.kind == kind and FACING[half] in part.halves and other not in spots:
                        spots.add(other)
                        todo.append(other)
        return Feature(kind, frozenset(spots), completed)

    def points(self, feature: Feature) -> int:
        cells = {cell for cell, _ in feature.spots}  # A tile counts once, even if the feature crosses it twice.
        if feature.kind == "road":
            return len(cells)
        if feature.kind == "city":
            pennants = sum(self.part(spot).pennants for spot in feature.spots)
            return (len(cells) + pennants) * (2 if feature.completed else 1)
        if feature.kind == "cloister":
            return self.cloister_tiles(cells.pop())
        # A field is paid once for each city, however often they touch.
        touched = {(spot[0], index) for spot in feature.spots for index in self.part(spot).touches}
        cities = {self.feature(spot) for spot in touched if self.part(spot).kind == "city"}
        return 3 * sum(city.completed for city in cities)


class Game:
    def __init__(self, game: Json) -> None:
        start = game["start"]
        self.players: list[str] = game["players"]
        self.shapes = {
            (name, rotation): rotate(name, shape, rotation)
            for name, shape in game["tiles"].items()
            for rotation in ROTATIONS
        }
        self.board = Board({read_cell(laid["cell"]): self.read_tile(laid["tile"]) for laid in start["board"]})
        self.meeples = [Meeple(figure["player"], self.board.read_spot(figure["spot"])) for figure in start["figures"]]
        self.scores: dict[str, int] = start["scores"]
        self.supply: dict[str, int] = {player: start["supply"][player].get("meeple", 0) for player in self.players}
        self.lost = {fact["player"]: fact["numbers"][0] for fact in start["facts"] if fact["name"] == "lost"}
        self.bag: list[str] | None = start["bag"]  # None is a bag that never runs out.
        self.hands: dict[str, list[str]] = start["hands"]
        self.drawn: int = start["drawn"]
        self.player: str = start["turn"]  # Between turns, this is the first in line.
        self.stage = "between"  # Then the four stages of a turn, and at last "ended".
        self.placed: Cell = (0, 0)  # Where this turn's tile lies, from the figure stage on.
        self.scorings: list[Json] = []
        self.earlier = 0  # How many of the scorings came before the latest `turn` or `end-game`.

    def clone(self) -> "Game":
        # Tiles never change, so the copy can share them.
        return copy.deepcopy(self, {id(tile): tile for tile in self.shapes.values()})

    def read_tile(self, tile: Json) -> Tile:
        return self.shapes[tile["name"], tile["rotation"]]

    def placements(self, name: str) -> Iterator[tuple[Cell, int]]:
        for cell in self.board.free_cells():
            for rotation in ROTATIONS:
                if self.board.matches(self.shapes[name, rotation], cell):
                    yield cell, rotation

    def whose_turn(self) -> str | None:
        if self.stage == "ended":
            return None
        if self.stage != "between":
            return self.player
        first = self.players.index(self.player)
        in_line = self.players[first:] + self.players[:first]
        return next((player for player in in_line if self.hands[player] or self.bag != []), None)

    def owners(self, feature: Feature) -> list[str]:
        """One name for each meeple on the feature."""
        return [meeple.player for meeple in self.meeples if meeple.spot in feature.spots]

    def can_take_meeple(self, spot: Spot) -> bool:
        return self.board.part(spot).kind != "river" and not self.owners(self.board.feature(spot))

    def require_stage(self, *stages: str) -> None:
        require(self.stage in stages, "this is not the time for that step")

    def play(self, step: Json) -> None:
        """Play one step, or raise Refused."""
        if step["name"] != "end-game":
            require(step["player"] == self.whose_turn(), "it is not this player's turn")
        match step["name"]:
            case "turn":
                self.require_stage("between")
                self.player, self.stage, self.earlier = step["player"], "tile", len(self.scorings)
                self.discard_unplayable()
            case "draw":
                self.require_stage("tile")
                self.draw(step["tiles"])
            case "place":
                self.require_stage("tile")
                self.place(self.read_tile(step["tile"]), read_cell(step["cell"]))
            case "put":
                self.require_stage("figure")
                require(step.get("second_player", self.player) == self.player, "that is another player's figure")
                require(step["kind"] == "meeple", "there are only meeples")
                self.put(self.board.read_spot(step["spot"]))
            case "pass":
                self.require_stage("figure")
                require(step.get("decision", "figure") == "figure", "there is no such decision")
                self.stage = "unscored"
            case "score":
                self.score_turn()
            case "go-on":
                self.require_stage("unscored", "scored")
                if self.stage == "unscored":
                    self.score_turn()
                else:
                    self.end_turn()
            case "end-turn":
                self.score_turn()
                self.end_turn()
            case "end-game":
                self.require_stage("between")
                self.stage, self.earlier = "ended", len(self.scorings)
                for feature in self.occupied_features():
                    self.pay(feature)
            case name:
                raise Unsupported(f"the step {name}")

    def draw(self, names: list[str]) -> None:
        require(len(names) == 1 and not self.hands[self.player], "a player holds only one tile")
        if self.bag is not None:
            require(names[0] in self.bag, "the tile is not in the bag")
            self.bag.remove(names[0])
        self.hands[self.player].append(names[0])
        self.drawn += 1
        self.discard_unplayable()

    def discard_unplayable(self) -> None:
        self.hands[self.player] = [name for name in self.hands[self.player] if any(self.placements(name))]
        if not self.hands[self.player] and self.bag == []:
            self.end_turn()

    def place(self, tile: Tile, cell: Cell) -> None:
        require(tile.name in self.hands[self.player], "the player does not hold this tile")
        require(cell not in self.board.tiles, "the cell is taken")
        require(cell in self.board.free_cells(), "the tile touches no other")
        require(self.board.matches(tile, cell), "the edges do not match")
        self.hands[self.player].remove(tile.name)
        self.board.tiles[cell] = tile
        self.placed, self.stage = cell, "figure"

    def put(self, spot: Spot) -> None:
        require(spot[0] == self.placed, "a meeple goes on the tile just placed")
        require(self.supply[self.player] > 0, "the supply is empty")
        require(self.can_take_meeple(spot), "the feature is occupied, or is a river")
        self.supply[self.player] -= 1
        self.meeples.append(Meeple(self.player, spot))
        self.stage = "unscored"

    def occupied_features(self) -> list[Feature]:
        return list(dict.fromkeys(self.board.feature(meeple.spot) for meeple in self.meeples))

    def score_turn(self) -> None:
        self.require_stage("figure", "unscored", "scored")
        self.stage = "scored"
        for feature in self.occupied_features():
            # The start may hold meeples on completed features, so score only those that this tile completed.
            reach = block(self.placed) if feature.kind == "cloister" else [self.placed]
            if feature.completed and feature.kind != "field" and any(cell in reach for cell, _ in feature.spots):
                self.pay(feature)
                for player in self.owners(feature):
                    self.supply[player] += 1
                self.meeples = [meeple for meeple in self.meeples if meeple.spot not in feature.spots]

    def pay(self, feature: Feature) -> None:
        points = self.board.points(feature)
        counts = Counter(self.owners(feature))
        majority = [player for player in counts if counts[player] == max(counts.values())]
        for player in majority:
            if points:
                self.scores[player] += points
                self.scorings.append({"player": player, "points": points, "for": [feature.kind]})

    def end_turn(self) -> None:
        self.player = self.players[(self.players.index(self.player) + 1) % len(self.players)]
        self.stage = "between"

    def write_meeple(self, player: str, spot: Spot) -> Json:
        return {"player": player, "kind": "meeple", "spot": self.board.write_spot(spot)}

    def moves(self, player: str, decision: str) -> list[Json]:
        """The legal answers to a decision, written as steps."""
        if player != self.player or decision != self.stage:
            return []
        if decision == "tile":
            return [
                {"name": "place", "player": player, "tile": {"name": name, "rotation": rotation}, "cell": cell}
                for name in self.hands[player]
                for cell, rotation in self.placements(name)
            ]
        spots = [spot for spot in self.board.spots(self.placed) if self.supply[player] and self.can_take_meeple(spot)]
        return [{"name": "put", **self.write_meeple(player, spot)} for spot in spots]

    def ask(self, question: Json) -> object:
        match question:
            case {"name": "score", "player": player}:
                return self.scores[player]
            case {"name": "scored"}:
                return self.scorings[self.earlier :]
            case {"name": "once-scored"}:
                return list(self.scorings)  # A copy, because later steps must not change this answer.
            case {"name": "winner", "player": player}:
                return self.stage == "ended" and self.scores[player] == max(self.scores.values())
            case {"name": "figures"}:
                return [self.write_meeple(*meeple) for meeple in self.meeples]
            case {"name": "supply", "player": player, "kind": kind}:
                return self.supply[player] if kind == "meeple" else 0
            case {"name": "lost", "player": player, "kind": kind}:
                return self.lost.get(player, 0) if kind == "meeple" else 0
            case {"name": "turn"}:
                return self.whose_turn()
            case {"name": "tile", "cell": cell}:
                tile = self.board.tiles.get(read_cell(cell))
                return {"name": tile.name, "rotation": tile.rotation} if tile else None
            case {"name": "fits", "tile": {"name": name}}:
                return len({cell for cell, _ in self.placements(name)})
            case {"name": "drawn"}:
                return self.drawn
            case {"name": "bag"}:
                return copy.copy(self.bag)
            case {"name": "hand", "player": player}:
                return list(self.hands[player])
            case {"name": "completed", "spot": spot}:
                return self.board.feature(self.board.read_spot(spot)).completed
            case {"name": "pending"}:
                return self.stage == question.get("decision", "tile")
            case {"name": "tile-for"}:
                return "turn"
            case {"name": "game-over"}:
                return self.whose_turn() is None
            case {"name": "moves", "player": player, "decision": decision}:
                return self.moves(player, decision)
        raise Unsupported(f"the question {question['name']}")


def answer(game: Game, line: Json) -> object:
    """The answer to one line of a script."""
    try:
        if "ask" in line:
            return game.ask(line["ask"])
        if "play" in line:
            game.play(line["play"])
        else:
            trial = game.clone()
            for step in line["try"]:
                trial.play(step)
        return True
    except Refused as why:
        return {"refused": str(why)}
    except Unsupported as why:
        return {"unsupported": str(why)}


def reply(message: Json) -> Json:
    if message["type"] == "hello":
        return HELLO
    game = Game(message)
    return {"id": message["id"], "answers": [answer(game, line) for line in message["script"]]}


def main() -> None:
    for line in sys.stdin.buffer:  # Bytes, so that the input is read as UTF-8 in any locale.
        print(json.dumps(reply(json.loads(line))), flush=True)


if __name__ == "__main__":
    main()
