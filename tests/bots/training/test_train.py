"""These need PyTorch, so they import it only when they run."""

import numpy as np
import pytest

from games.bots.neural import network, weight_files
from games.bots.neural.context import Style
from games.rules import Rules, opening_standing
from tests.support.server import hearts

pytestmark = pytest.mark.training


def weights(folder):
    return {
        layer: array.tolist()
        for name in weight_files.NAMES
        for layer, array in network.read(folder / f"{name}.npz").weights.items()
    }


def played(player, styles):
    from games.bots.training import ppo, scenarios  # noqa: PLC0415

    standings, rng = [opening_standing(Rules())] * 400, np.random.default_rng(1)
    scenario = scenarios.dealt(rng, standings, np.tile(styles, (400, 1)))
    return scenario, ppo.play(scenario, player, rng)


def test_the_command_trains_weights_of_the_shipped_shape_and_refuses_a_bad_checkpoint(tmp_path):
    done = hearts("train", str(tmp_path), "--rounds", "100", data_dir=tmp_path)
    assert done.returncode == 0, done.stderr
    for name in weight_files.NAMES:
        assert f"{name}: round" in done.stdout
        new, shipped = network.read(tmp_path / f"{name}.npz").weights, network.load(name).weights
        assert {k: v.shape for k, v in new.items()} == {k: v.shape for k, v in shipped.items()}
        assert all(np.isfinite(array).all() for array in new.values())

    (tmp_path / "player.pt").write_text("not a checkpoint")
    refused = hearts("train", str(tmp_path), "--rounds", "100", data_dir=tmp_path)
    assert refused.returncode == 1
    assert "player.pt is damaged" in refused.stderr


def test_a_resumed_run_ends_like_one_that_never_stopped(tmp_path, monkeypatch):
    from games.bots.training import stages  # noqa: PLC0415

    monkeypatch.setattr(stages, "ROUNDS_PER_BATCH", 192)
    monkeypatch.setattr(stages, "BATCHES_PER_SAVE", 1)
    list(stages.train(tmp_path / "whole", 384, weight_files.WEIGHTS))
    assert next(stages.train(tmp_path / "resumed", 384, weight_files.WEIGHTS)).rounds == 192
    list(stages.train(tmp_path / "resumed", 384, weight_files.WEIGHTS))
    assert (
        weights(tmp_path / "resumed")
        == weights(tmp_path / "whole")
        != weights(weight_files.WEIGHTS)
    )


def test_a_little_training_from_nothing_teaches_something(tmp_path, monkeypatch):
    from games.bots.training import ppo, stages  # noqa: PLC0415

    # Small batches learn more from each round, early on.
    monkeypatch.setattr(stages, "ROUNDS_PER_BATCH", 384)
    monkeypatch.setattr(ppo, "ROUNDS_PER_STEP", 32)

    def among_duckers(player):
        scenario, _ = played(player, [Style.WINNER, Style.DUCKER] * 2)
        return scenario.rewards()[:, ::2].mean()

    list(stages.self_play(tmp_path, None, 3072))
    trained = network.read(tmp_path / "player.npz")
    assert among_duckers(trained) > among_duckers(stages.new_player().frozen()) + 0.1


def test_pytorch_trains_the_network_that_numpy_plays():
    from games.bots.training import stages  # noqa: PLC0415

    shipped, model = network.load("player"), stages.new_player()
    model.load_weights(shipped)
    decisions, state = played(shipped, [Style.WINNER] * 4)[1][20]
    trainable = model.differentiable()
    assert np.allclose(trainable.logits(decisions.inputs).detach(), decisions.logits, atol=1e-3)
    assert np.allclose(trainable.values(state).detach(), shipped.values(state), atol=1e-3)
