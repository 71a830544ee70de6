"""Carcassonne's base game, as an engine for `carc check --engine`. See docs/protocol.md."""

import copy
import json
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum
from typing import Any, NamedTuple

Json = dict[str, Any]
Cell = tuple[int, int]

HALF_EDGES = ["NNW", "NNE", "ENE", "ESE", "SSE", "SSW", "WSW", "WNW"]
# By the index of a half-edge: the one that it meets on the next tile.
FACING = [5, 4, 7, 6, 1, 0, 3, 2]
# By the index of a side: the way to the next tile.
STEPS = [(0, -1), (1, 0), (0, 1), (-1, 0)]
ROTATIONS = [0, 90, 180, 270]


class Refused(Exception):
    """The rules do not allow a step."""


def require(condition: bool, reason: str) -> None:
    if not condition:
        raise Refused(reason)


@dataclass(frozen=True)
class Part:
    kind: str
    half_edges: frozenset[int]
    pennants: int
    touches: tuple[int, ...]


@dataclass(frozen=True)
class Tile:
    """A tile as it lies."""

    name: str
    rotation: int
    edges: tuple[str, ...]
    parts: tuple[Part, ...]

    @staticmethod
    def of(layouts: Json, name: str, rotation: int) -> "Tile":
        layout, quarters = layouts[name], rotation // 90
        edges = tuple(layout["edges"][(side - quarters) % 4] for side in range(4))
        parts = tuple(
            Part(
                part["kind"],
                frozenset((HALF_EDGES.index(half) + 2 * quarters) % 8 for half in part["edges"]),
                part["marks"].count("pennant"),
                tuple(part["touches"]),
            )
            for part in layout["parts"]
        )
        return Tile(name, rotation, edges, parts)

    def to_json(self) -> Json:
        return {"name": self.name, "rotation": self.rotation}


class Spot(NamedTuple):
    cell: Cell
    part: int


Feature = frozenset[Spot]


def beside(cell: Cell, side: int) -> Cell:
    return cell[0] + STEPS[side][0], cell[1] + STEPS[side][1]


def cell_of(value: list[int]) -> Cell:
    return value[0], value[1]


class Board:
    def __init__(self) -> None:
        self.tiles: dict[Cell, Tile] = {}

    def part(self, spot: Spot) -> Part:
        return self.tiles[spot.cell].parts[spot.part]

    def spots(self, cell: Cell) -> list[Spot]:
        return [Spot(cell, index) for index in range(len(self.tiles[cell].parts))]

    def spot_to_json(self, spot: Spot) -> Json:
        part = self.part(spot)
        earlier = self.tiles[spot.cell].parts[: spot.part]
        inner = sum(other.kind == part.kind and other.half_edges == part.half_edges for other in earlier)
        edges = [HALF_EDGES[half] for half in sorted(part.half_edges)]
        return {"cell": list(spot.cell), "kind": part.kind, "edges": edges, "inner": inner}

    def find(self, wanted: Json) -> Spot:
        require(wanted["cell"] is not None and cell_of(wanted["cell"]) in self.tiles, "there is no such tile")
        key = (wanted["kind"], set(wanted["edges"]), wanted.get("inner", 0))
        for spot in self.spots(cell_of(wanted["cell"])):
            own = self.spot_to_json(spot)
            if (own["kind"], set(own["edges"]), own["inner"]) == key:
                return spot
        raise Refused("there is no such spot")

    def misfit(self, tile: Tile, cell: Cell) -> str | None:
        """Why the tile cannot lie there, if it cannot."""
        neighbours = [(side, self.tiles[beside(cell, side)]) for side in range(4) if beside(cell, side) in self.tiles]
        if cell in self.tiles:
            return "the cell is taken"
        if not neighbours:
            return "the cell has no neighbour"
        if any(tile.edges[side] != other.edges[(side + 2) % 4] for side, other in neighbours):
            return "the edges do not match"
        return None

    def open_cells(self) -> set[Cell]:
        return {beside(cell, side) for cell in self.tiles for side in range(4)} - self.tiles.keys()

    def joined(self, spot: Spot) -> Iterator[Spot]:
        part = self.part(spot)
        for half in part.half_edges:
            cell = beside(spot.cell, half // 2)
            for other in self.spots(cell) if cell in self.tiles else []:
                if self.part(other).kind == part.kind and FACING[half] in self.part(other).half_edges:
                    yield other

    def feature(self, start: Spot) -> Feature:
        found, waiting = {start}, [start]
        while waiting:
            new = set(self.joined(waiting.pop())) - found
            found |= new
            waiting += new
        return frozenset(found)

    def kind(self, feature: Feature) -> str:
        return self.part(min(feature)).kind

    def tiles_around(self, cell: Cell) -> int:
        """The tile and its neighbours, the diagonal ones too."""
        return sum((cell[0] + x, cell[1] + y) in self.tiles for x in (-1, 0, 1) for y in (-1, 0, 1))

    def is_completed(self, feature: Feature) -> bool:
        if self.kind(feature) == "cloister":
            return self.tiles_around(min(feature).cell) == 9
        ends = (beside(spot.cell, half // 2) for spot in feature for half in self.part(spot).half_edges)
        return all(cell in self.tiles for cell in ends)

    def worth(self, feature: Feature) -> int:
        kind, tiles = self.kind(feature), len({spot.cell for spot in feature})
        if kind == "road":
            return tiles
        if kind == "cloister":
            return self.tiles_around(min(feature).cell)
        if kind == "city":
            pennants = sum(self.part(spot).pennants for spot in feature)
            return (tiles + pennants) * (2 if self.is_completed(feature) else 1)
        touched = [Spot(spot.cell, index) for spot in feature for index in self.part(spot).touches]
        cities = {self.feature(spot) for spot in touched if self.part(spot).kind == "city"}
        return 3 * sum(self.is_completed(city) for city in cities)


class Stage(Enum):
    BETWEEN_TURNS = "between turns"
    TILE = "tile"
    FIGURE = "figure"
    UNSCORED = "unscored"
    SCORED = "scored"
    OVER = "over"


class Game:
    def __init__(self, message: Json) -> None:
        start = message["start"]
        self.layouts: Json = message["tiles"]
        self.players: list[str] = message["players"]
        self.board = Board()
        self.board.tiles = {cell_of(laid["cell"]): self.tile(laid["tile"]) for laid in start["board"]}
        self.meeples = [(figure["player"], self.board.find(figure["spot"])) for figure in start["figures"]]
        self.scores: dict[str, int] = start["scores"]
        self.supply = {player: supply.get("meeple", 0) for player, supply in start["supply"].items()}
        self.lost = Counter({fact["player"]: fact["numbers"][0] for fact in start["facts"] if fact["name"] == "lost"})
        self.bag: list[str] | None = start["bag"]
        self.hands: dict[str, list[str]] = start["hands"]
        self.drawn: int = start["drawn"]
        # Between turns, this is who comes next.
        self.player: str = start["turn"]
        self.stage = Stage.BETWEEN_TURNS
        self.placed: Cell | None = None
        self.scorings: list[Json] = []
        self.scorings_before_turn = 0

    def tile(self, turned: Json) -> Tile:
        return Tile.of(self.layouts, turned["name"], turned["rotation"])

    def placements(self, name: str) -> list[tuple[Tile, Cell]]:
        tiles = [Tile.of(self.layouts, name, rotation) for rotation in ROTATIONS]
        return [(tile, cell) for cell in self.board.open_cells() for tile in tiles if not self.board.misfit(tile, cell)]

    def can_draw(self) -> bool:
        return self.bag is None or len(self.bag) > 0

    def whose_turn(self) -> str | None:
        if self.stage != Stage.BETWEEN_TURNS:
            return None if self.stage == Stage.OVER else self.player
        seat = self.players.index(self.player)
        return next((it for it in self.players[seat:] + self.players[:seat] if self.can_draw() or self.hands[it]), None)

    def play(self, step: Json) -> None:
        stages, act = STEPS_BY_NAME[step["name"]]
        require(self.stage in stages, f"this is not possible in the stage `{self.stage.value}`")
        require(step["name"] == "end-game" or step["player"] == self.whose_turn(), "it is not this player's turn")
        act(self, step)

    def begin_turn(self, step: Json) -> None:
        self.player, self.stage, self.scorings_before_turn = step["player"], Stage.TILE, len(self.scorings)
        self.discard_misfits()

    def draw(self, step: Json) -> None:
        require(len(step["tiles"]) == 1 and not self.hands[self.player], "a player holds one tile")
        name = step["tiles"][0]
        if self.bag is not None:
            require(name in self.bag, "the bag has no such tile")
            self.bag.remove(name)
        self.hands[self.player].append(name)
        self.drawn += 1
        self.discard_misfits()

    def discard_misfits(self) -> None:
        if not any(self.placements(name) for name in self.hands[self.player]):
            self.hands[self.player].clear()
            if not self.can_draw():
                self.next_player()

    def place(self, step: Json) -> None:
        tile, cell = self.tile(step["tile"]), cell_of(step["cell"])
        require(tile.name in self.hands[self.player], "the player does not hold this tile")
        misfit = self.board.misfit(tile, cell)
        require(misfit is None, misfit or "")
        self.hands[self.player].remove(tile.name)
        self.board.tiles[cell] = tile
        self.placed, self.stage = cell, Stage.FIGURE

    def free_spots(self) -> list[Spot]:
        taken = {spot for _, spot in self.meeples}
        spots = self.board.spots(self.placed) if self.placed and self.supply[self.player] > 0 else []
        return [it for it in spots if self.board.part(it).kind != "river" and not self.board.feature(it) & taken]

    def put(self, step: Json) -> None:
        spot = self.board.find(step["spot"])
        require(step["kind"] == "meeple" and "second_player" not in step, "the player has no such figure")
        require(spot in self.free_spots(), "no meeple can go there now")
        self.supply[self.player] -= 1
        self.meeples.append((self.player, spot))
        self.stage = Stage.UNSCORED

    def decline(self, _: Json) -> None:
        self.stage = Stage.UNSCORED

    def occupied_features(self) -> set[Feature]:
        return {self.board.feature(spot) for _, spot in self.meeples}

    def pay(self, feature: Feature) -> None:
        counts, points = Counter(player for player, spot in self.meeples if spot in feature), self.board.worth(feature)
        for player, count in counts.items():
            if count == max(counts.values()) and points > 0:
                self.scores[player] += points
                self.scorings.append({"player": player, "points": points, "for": [self.board.kind(feature)]})

    def score(self, _: Json) -> None:
        for feature in self.occupied_features() if self.stage != Stage.SCORED else []:
            if self.board.kind(feature) != "field" and self.board.is_completed(feature) and self.is_new(feature):
                self.pay(feature)
                for player, spot in [meeple for meeple in self.meeples if meeple[1] in feature]:
                    self.meeples.remove((player, spot))
                    self.supply[player] += 1
        self.stage = Stage.SCORED

    def is_new(self, feature: Feature) -> bool:
        """Whether the latest tile has added to it. A set-up may have a meeple on a completed feature."""
        x, y = self.placed or (0, 0)
        reach = 1 if self.board.kind(feature) == "cloister" else 0
        return any(abs(spot.cell[0] - x) <= reach and abs(spot.cell[1] - y) <= reach for spot in feature)

    def go_on(self, step: Json) -> None:
        (self.end_turn if self.stage == Stage.SCORED else self.score)(step)

    def end_turn(self, step: Json) -> None:
        self.score(step)
        self.next_player()

    def next_player(self) -> None:
        self.player = self.players[(self.players.index(self.player) + 1) % len(self.players)]
        self.stage = Stage.BETWEEN_TURNS

    def end_game(self, _: Json) -> None:
        self.stage, self.scorings_before_turn = Stage.OVER, len(self.scorings)
        for feature in self.occupied_features():
            self.pay(feature)

    def moves(self) -> list[Json]:
        if self.stage == Stage.FIGURE:
            return [{"name": "put", "kind": "meeple", "spot": self.board.spot_to_json(it)} for it in self.free_spots()]
        placements = [placement for name in self.hands[self.player] for placement in self.placements(name)]
        return [{"name": "place", "tile": tile.to_json(), "cell": cell} for tile, cell in placements]

    def figures(self) -> list[Json]:
        return [{"player": who, "kind": "meeple", "spot": self.board.spot_to_json(spot)} for who, spot in self.meeples]

    def tile_at(self, cell: Cell) -> Json | None:
        return self.board.tiles[cell].to_json() if cell in self.board.tiles else None


AFTER_TILE = [Stage.FIGURE, Stage.UNSCORED, Stage.SCORED]

STEPS_BY_NAME: dict[str, tuple[list[Stage], Callable[[Game, Json], None]]] = {
    "turn": ([Stage.BETWEEN_TURNS], Game.begin_turn),
    "draw": ([Stage.TILE], Game.draw),
    "place": ([Stage.TILE], Game.place),
    "put": ([Stage.FIGURE], Game.put),
    "pass": ([Stage.FIGURE], Game.decline),
    "score": (AFTER_TILE, Game.score),
    "go-on": ([Stage.UNSCORED, Stage.SCORED], Game.go_on),
    "end-turn": (AFTER_TILE, Game.end_turn),
    "end-game": ([Stage.BETWEEN_TURNS], Game.end_game),
}

QUESTIONS: dict[str, Callable[[Game, Json], object]] = {
    "score": lambda game, asked: game.scores[asked["player"]],
    "scored": lambda game, _: game.scorings[game.scorings_before_turn :],
    "once-scored": lambda game, _: game.scorings,
    "winner": lambda game, asked: game.scores[asked["player"]] == max(game.scores.values()),
    "figures": lambda game, _: game.figures(),
    "supply": lambda game, asked: game.supply[asked["player"]],
    "lost": lambda game, asked: game.lost[asked["player"]],
    "turn": lambda game, _: game.whose_turn(),
    "tile": lambda game, asked: game.tile_at(cell_of(asked["cell"])),
    "fits": lambda game, asked: len({cell for _, cell in game.placements(asked["tile"]["name"])}),
    "drawn": lambda game, _: game.drawn,
    "bag": lambda game, _: game.bag,
    "hand": lambda game, asked: game.hands[asked["player"]],
    "completed": lambda game, asked: game.board.is_completed(game.board.feature(game.board.find(asked["spot"]))),
    "pending": lambda game, asked: game.stage.value == asked.get("decision", "tile"),
    "tile-for": lambda _game, _asked: "turn",
    "game-over": lambda game, _: game.whose_turn() is None,
    "moves": lambda game, _: game.moves(),
}


def attempt(game: Game, steps: list[Json]) -> object:
    for step in steps:
        if step["name"] not in STEPS_BY_NAME:
            return {"unsupported": f"the step `{step['name']}`"}
        try:
            game.play(step)
        except Refused as refusal:
            return {"refused": str(refusal)}
    return True


def answers(message: Json) -> Iterator[object]:
    game = Game(message)
    for line in message["script"]:
        if "ask" in line:
            yield copy.deepcopy(QUESTIONS[line["ask"]["name"]](game, line["ask"]))
        elif "try" in line:
            yield attempt(copy.deepcopy(game), line["try"])
        else:
            outcome = attempt(game, [line["play"]])
            yield outcome
            if outcome is not True:
                return


def reply(message: Json) -> Json:
    if message["type"] == "game":
        return {"id": message["id"], "answers": list(answers(message))}
    checks = ["try", *QUESTIONS]
    return {
        "protocol": 1,
        "name": "Example engine",
        "expansions": [],
        "readings": {},
        "positions": True,
        "checks": checks,
    }


if __name__ == "__main__":
    for text in sys.stdin.buffer:
        print(json.dumps(reply(json.loads(text))), flush=True)
