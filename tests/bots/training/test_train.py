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

    (tmp_path / "foundation.pt").write_text("not a checkpoint")
    refused = hearts("train", str(tmp_path), "--rounds", "100", data_dir=tmp_path)
    assert refused.returncode == 1
    assert "foundation.pt is damaged" in refused.stderr


def test_a_resumed_run_ends_like_one_that_never_stopped(tmp_path, monkeypatch):
    from games.bots.training import stages  # noqa: PLC0415

    def with_one_long_stage(folder, start, every_stage=stages.stages):
        for stage in every_stage(folder, start):
            yield stage if stage.name == "black_lady_4" else stage._replace(share=0.05)

    monkeypatch.setattr(stages, "stages", with_one_long_stage)
    monkeypatch.setattr(stages, "ROUNDS_PER_BATCH", 16)
    monkeypatch.setattr(stages, "BATCHES_PER_SAVE", 12)
    list(stages.train(tmp_path / "whole", 224, network.WEIGHTS))
    for stop_at in (192, 224):
        resumed = stages.train(tmp_path / "resumed", 224, network.WEIGHTS)
        assert next(each for each in resumed if each.stage == "black_lady_4").rounds == stop_at
    list(stages.train(tmp_path / "resumed", 224, network.WEIGHTS))
    assert weights(tmp_path / "resumed") == weights(tmp_path / "whole")


def test_a_little_training_teaches_something_and_numpy_plays_the_same_network(
    tmp_path, monkeypatch
):
    from games.bots.training import ppo, scenarios, stages  # noqa: PLC0415

    # Small batches learn more from each round, early on.
    monkeypatch.setattr(stages, "ROUNDS_PER_BATCH", 256)
    monkeypatch.setattr(ppo, "MINIBATCH", 1024)

    def against_duckers(rounds):
        list(stages.self_play(tmp_path, next(stages.stages(tmp_path, None)), rounds))
        exported = network.Network(tmp_path / "foundation.npz")
        scenario = scenarios.random_scenario(np.random.default_rng(1), 1000, stages.MAIN_GAME)
        steps = ppo.play(scenario, exported.logits, np.random.default_rng(2))
        duckers = scenario.context.styles == scenarios.Style.DUCKER
        return scenario.rewards()[duckers].mean(), steps[20][0], exported

    before, *_ = against_duckers(1)
    after, asked, exported = against_duckers(6144)
    assert after < before - 0.1

    player = ppo.new_player(np.random.default_rng(0), stages.MAIN_GAME)
    stages.load_weights(player, exported)
    logits = player.scorer(asked.positions, asked.cards, asked.owner)
    assert np.abs(logits - asked.logits).mean() < 0.05 * asked.logits.std()
