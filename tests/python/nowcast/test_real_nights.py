"""The published figures of the reference model, and the calibrated model's targets."""

import io

import pandas as pd
import pytest

from apura.night.calibrate import calibrate
from apura.night.calibration import shipped
from apura.night.folder import read_night
from apura.night.prior import read_prior
from apura.night.score import headline, scored_updates, summarise
from apura.night.settings import Settings
from apura.warehouse.database import query

VARIANTS = ["original", "small-counts", "order-term"]


@pytest.fixture(scope="module")
def latest(real_data):
    return real_data / "nights" / "2026-runoff"


@pytest.fixture(scope="module")
def updates(latest):
    return scored_updates(read_night(latest), Settings(prior_pct=48.94), [*VARIANTS, "calibrated"])


def test_poll_prior(latest):
    (prior,) = read_prior(latest).shares.values()
    assert (prior.pooled_pct, prior.prior_pct) == pytest.approx((49.33, 48.94), abs=0.005)
    assert prior.win_probability == pytest.approx(0.178, abs=0.004)


@pytest.mark.parametrize(
    ("clock", "shares", "probability", "decomposition"),
    [
        ("19:28:21", [52.714, 52.075, 49.445], 0.305, [0.78, 5.68, -0.63]),
        ("19:34:30", [51.157, 51.980, 49.380], 0.281, [0.81, 5.06, -0.70]),
        ("20:12:11", [50.842, 50.855, 50.101], 0.550, [1.62, 1.99, -0.68]),
    ],
)
def test_reference_snapshots(updates, clock, shares, probability, decomposition):
    rows = updates[updates["collected_at"] == f"2026-10-25 {clock}"].set_index("model")
    with_term = rows.loc["order-term"]
    terms = with_term[["swing_pp", "order_term_pp", "swing_order_correlation"]]
    assert rows.loc[VARIANTS, "share_pct"].tolist() == pytest.approx(shares, abs=6e-4)
    assert with_term["win_probability"] == pytest.approx(probability, abs=6e-4)
    assert terms.tolist() == pytest.approx(decomposition, abs=6e-3)
    assert with_term["warnings"] == "order_not_identified"


def test_scores_and_decision(updates):
    scores = headline(summarise(updates)).set_index("model")
    errors = scores["mean_absolute_error_pp"].tolist()
    assert errors[:3] == pytest.approx([0.797, 0.575, 1.575], abs=1.5e-3) and errors[3] <= 0.264
    assert scores.loc[VARIANTS, "coverage90"].tolist() == pytest.approx(
        [0.48, 0.73, 0.36], abs=6e-3
    )
    assert str(updates[updates["is_decided"]]["collected_at"].min()) == "2026-10-25 21:09:32"
    assert not updates["is_decided_absolute"].any()


def test_replay_prints_and_stores_every_update_in_an_empty_workspace(apura, workspace, latest):
    printed = apura(workspace, "night", "replay", latest, "--format", "csv").stdout
    rows = pd.read_csv(io.StringIO(printed))
    stored = query(workspace, "from results.night_estimates order by collected_at")
    assert len(rows) == 36 and stored["share_pct"].tolist() == pytest.approx(rows["share_pct"])
    assert rows["margin_votes"].iloc[-1] == 64_256_232 - 59_826_041
    assert len(query(workspace, "from results.night_state_estimates")) == 36 * 28


@pytest.mark.parametrize("stored", shipped().nights, ids=lambda night: night.name)
def test_shipped_order_is_what_calibrate_fits(real_data, stored):
    (fitted,) = calibrate([read_night(real_data / "nights" / stored.name)]).nights
    for state, order in stored.states.items():
        assert fitted.states[state].order_pp == pytest.approx(order.order_pp, abs=0.002)


def test_first_round_from_the_warehouse(real_data, brazil, tmp_path):
    source = real_data / "nights" / "2022-runoff"
    (tmp_path / "counts.csv").write_bytes((source / "counts.csv").read_bytes())
    columns = ["electorate", "valid_votes", "votes_13", "votes_22", "votes_15"]
    stored, given = (
        read_night(folder, brazil).contest.baseline.groupby("state")[columns].sum()
        for folder in (tmp_path, source)
    )
    assert stored.to_numpy().tolist() == given.to_numpy().tolist()
