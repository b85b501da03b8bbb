"""These need PyTorch, so they import it only when they run."""

import numpy as np
import pytest

from games.bots.neural import network
from tests.support.server import hearts

pytestmark = pytest.mark.training


def weights(folder):
    return {
        (name, stack): [array.tolist() for layer in layers for array in layer]
        for name in network.NAMES
        for stack, layers in network.Network(folder / f"{name}.npz").stacks.items()
    }


def test_the_command_trains_weights_of_the_shipped_shape_and_refuses_a_bad_checkpoint(tmp_path):
    done = hearts("train", str(tmp_path), "--rounds", "100", data_dir=tmp_path)
    assert done.returncode == 0, done.stderr
    for name in network.NAMES:
        assert f"{name}: round" in done.stdout
        with np.load(tmp_path / f"{name}.npz") as new:
            with np.load(network.WEIGHTS / f"{name}.npz") as shipped:
                assert {k: v.shape for k, v in new.items()} == {
                    k: v.shape for k, v in shipped.items()
                }
            assert all(np.isfinite(array).all() for array in new.values())

    (tmp_path / "black_lady.pt").write_text("not a checkpoint")
    refused = hearts("train", str(tmp_path), "--rounds", "100", data_dir=tmp_path)
    assert refused.returncode == 1
    assert "black_lady.pt is damaged" in refused.stderr


def test_a_resumed_run_ends_like_one_that_never_stopped(tmp_path, monkeypatch):
    from games.bots.training import course  # noqa: PLC0415

    monkeypatch.setattr(course, "ROUNDS_PER_BATCH", 32)
    monkeypatch.setattr(course, "BATCHES_PER_SAVE", 12)
    list(course.train(tmp_path / "whole", 448))
    assert next(course.train(tmp_path / "resumed", 448)).rounds == 384
    assert next(course.train(tmp_path / "resumed", 448)).rounds == 448
    list(course.train(tmp_path / "resumed", 448))
    assert weights(tmp_path / "resumed") == weights(tmp_path / "whole")


def test_a_little_training_teaches_something_and_numpy_plays_the_same_network(tmp_path):
    import torch  # noqa: PLC0415

    from games.bots.training import course, ppo, scenarios  # noqa: PLC0415

    torch.manual_seed(0)
    player = ppo.new_player(np.random.default_rng(0))

    def against_duckers():
        scenario = scenarios.draw(np.random.default_rng(1), 2000, chips=False)
        steps = ppo.play(scenario, player.scorer, np.random.default_rng(2))
        return scenario.rewards()[scenario.context.styles == scenarios.Style.DUCKER].mean(), steps

    before, _ = against_duckers()
    list(course.self_play(tmp_path, player, 12_000, chips=False))
    after, steps = against_duckers()
    assert after < before - 0.1

    asked, _ = steps[20]
    exported = network.Network(tmp_path / "black_lady.npz")
    logits = exported.logits(asked.positions, asked.cards, asked.owner)
    assert np.abs(logits - asked.logits).mean() < 0.05 * asked.logits.std()
