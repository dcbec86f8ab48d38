"""Small runs of `omaha8 train` and `omaha8 exploit`."""

import csv
import json
from importlib.util import find_spec

import numpy as np
import pytest
from typer.testing import CliRunner

from omaha8 import Call, Fold, Omaha8Error
from omaha8.bots.strong import Strong
from omaha8.cli.main import app
from omaha8.strategy.network import Network, shipped
from omaha8.workers import Workers
from tests import needs

TINY = {"deals": 6, "batches": 2, "seats": 2, "hole_layers": [16, 8], "betting_layers": [16]}


@pytest.fixture(autouse=True)
def torch_is_installed():
    if not find_spec("torch"):
        needs.missing("PyTorch is not installed: run make train-setup")


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout


def train(folder, *options, **settings):
    file = folder.with_suffix(".json")
    file.write_text(json.dumps(TINY | settings))
    run("train", folder, "--settings", file, "--workers", 1, *options)
    return Network.load(folder / "strategy.npz")


def same(one, other):
    return all(np.array_equal(one.weights[name], other.weights[name]) for name in one.weights)


def test_a_short_run_learns_to_beat_what_it_was(tmp_path):
    from omaha8.strategy.training.matches import Player, win_rate
    from omaha8.strategy.training.settings import TrainingSettings

    tables = {"structure": "no-limit", "stack": 8, "hole_cards": 4}
    before = train(tmp_path / "before", **tables, steps=1)
    after = train(tmp_path / "run", **tables, steps=60, deals=8, batches=1, learning_rate=0.01)
    match = TrainingSettings(seed=7, seats=2, deals=200, **tables)
    rate = win_rate(after, Player(before), match, Workers(None))
    assert rate.bb_per_100 > rate.ci95
    with (tmp_path / "run" / "curve.csv").open() as file:
        curve = list(csv.DictReader(file))
    assert [int(point["step"]) for point in curve] == list(range(10, 61, 10))
    assert float(curve[-1]["entropy"]) < float(curve[0]["entropy"])


@pytest.mark.parametrize("workers", [1, pytest.param(2, marks=pytest.mark.slow(ci=True))])
def test_a_run_is_the_same_if_it_is_stopped_or_shared_out_but_not_with_another_seed(
    tmp_path, workers
):
    whole = train(tmp_path / "whole", steps=4, fading=0)
    train(tmp_path / "stopped", steps=2, fading=0)
    run("train", tmp_path / "stopped", "--steps", 4, "--workers", workers)
    assert same(whole, Network.load(tmp_path / "stopped" / "strategy.npz"))
    assert not same(whole, train(tmp_path / "other", steps=4, fading=0, seed=2))
    assert whole.settings == json.loads((tmp_path / "whole" / "settings.json").read_text())


def test_a_run_goes_on_from_another_strategy_and_remembers_its_settings(tmp_path):
    first = train(tmp_path / "first", steps=2, learning_rate=0.01)
    start = "--start", tmp_path / "first" / "strategy.npz"
    second = train(tmp_path / "second", *start, steps=1, seed=2, learning_rate=0, curiosity=5)
    assert same(first, second) and second.settings["after"] == first.settings

    run("train", tmp_path / "second", "--steps", 2, "--workers", 1)  # a stopped run needs no start
    assert same(first, Network.load(tmp_path / "second" / "strategy.npz"))
    with pytest.raises(Omaha8Error, match="began with"):
        run("train", tmp_path / "second", "--start", "strong", "--workers", 1)
    with pytest.raises(Omaha8Error, match="name it with --start"):
        train(tmp_path / "third", **second.settings)


def test_a_cluster_gives_the_same_run(tmp_path):
    from distributed import LocalCluster

    with LocalCluster(
        n_workers=2, processes=False, host="127.0.0.1", protocol="tcp://", dashboard_address=None
    ) as cluster:
        far = train(tmp_path / "far", "--scheduler", cluster.scheduler_address, steps=3)
    assert same(far, train(tmp_path / "near", steps=3))


def test_numpy_and_pytorch_give_the_same_outputs():
    from omaha8.strategy.training.model import Model, tensor

    rng, network = np.random.default_rng(0), shipped()
    model = Model.of(network).requires_grad_(False)
    holes, betting = rng.random((7, 120)) / 4, rng.random((3, 256)) / 4
    theirs = model.outputs(2, betting, model.embed(2, tensor(holes[None])), np.zeros(3, int))
    ours = network.outputs(2, betting, network.embed(2, holes))
    assert ours == pytest.approx(theirs.cpu().numpy(), abs=1e-3, rel=1e-3)


def test_a_wrong_option_is_refused_and_the_run_is_kept(tmp_path):
    train(tmp_path / "run", steps=2)
    kept = (tmp_path / "run" / "checkpoint.pt").read_bytes()
    for options, message in [
        (["--seed", 2], "began with seed 1, not 2"),
        (["--steps", 1], "already taken 2 steps"),
        (["--seats", 11], "seats"),
        (["--seats", 9, "--hole-cards", 5], "at most 8"),
        (["--workers", 0], "workers"),
    ]:
        with pytest.raises(Omaha8Error, match=message):
            run("train", tmp_path / "run", "--workers", 1, *options)
        assert (tmp_path / "run" / "checkpoint.pt").read_bytes() == kept


@pytest.mark.parametrize("text", ["[1]", "{", '{"speed": 1}', '{"steps": "many"}', " " * 70_000])
def test_a_wrong_file_of_settings_is_refused_before_anything_is_made(tmp_path, text):
    (tmp_path / "settings.json").write_text(text)
    with pytest.raises(Omaha8Error, match="setting"):
        run("train", tmp_path / "run", "--settings", tmp_path / "settings.json", "--workers", 1)
    assert not (tmp_path / "run").exists()


def test_a_damaged_checkpoint_is_named_and_left_alone(tmp_path):
    train(tmp_path / "run", steps=1)
    path = tmp_path / "run" / "checkpoint.pt"
    path.write_bytes(half := path.read_bytes()[:9000])
    with pytest.raises(Omaha8Error, match="damaged"):
        run("train", tmp_path / "run", "--workers", 1)
    assert path.read_bytes() == half


class FlopFolder(Strong):
    """The planted hole: it gives up to any bet on the flop, unless it would raise."""

    def choose(self, choices, view, options):
        action = super().choose(choices, view, options)
        return Fold() if view.street == "flop" and action == Call() else action


@pytest.mark.slow
def test_a_response_finds_a_planted_hole_that_the_strategy_itself_takes_less_from():
    name = f"{__name__}:FlopFolder"
    shared = ["--hands", 8000, "--seed", 5, "--json"]
    found = json.loads(run("exploit", name, "--watch", 4000, "--steps", 100, *shared))
    plain = json.loads(run("arena", "strong", name, *shared))["bots"][0]
    assert found["bb_per_100"] - found["ci95"] > plain["bb_per_100"] + plain["ci95"]


def test_a_response_to_any_bot_can_be_kept_and_played(tmp_path):
    short = ["--watch", 60, "--steps", 1, "--hands", 20, "--workers", 1, "--seed", 1, "--json"]
    result = json.loads(run("exploit", "caller", *short, "--save", tmp_path / "response.npz"))
    again = json.loads(run("arena", tmp_path / "response.npz", "caller", *short[4:]))
    assert result["bb_per_100"] == again["bots"][0]["bb_per_100"] != 0
