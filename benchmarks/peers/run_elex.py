"""elex-model's bootstrap on municipal counts. Runs in the peer's own environment.

    python run_elex.py FIRST_ROUND.csv COUNTS.csv

Prints one JSON line per update: its name, the first finalist's share and the seconds it took.
"""

import json
import os
import sys
import time
from unittest import mock

import pandas as pd

# elex-model always creates an S3 client. With these and the stub below it contacts nothing.
os.environ.update(APP_ENV="local", AWS_EC2_METADATA_DISABLED="true", APP_LOG_LEVEL="ERROR")
sys.modules["boto3"] = mock.MagicMock()

from elexmodel.client import ModelClient, ModelNotEnoughSubunitsException  # noqa: E402

ELECTION = "2000-01-01_USA_G"


def share_pct(baseline: pd.DataFrame, counts: pd.DataFrame) -> float | None:
    transfers = list(baseline.filter(like="share_").columns)
    office = {
        "office": "P",
        "states": sorted(baseline["postal_code"].unique()),
        "geographic_unit_types": ["county"],
        "features": [*transfers],
        "aggregates": ["postal_code", "unit"],
        "fixed_effect": ["postal_code"],
    }
    try:
        states = ModelClient().get_estimates(
            counts,
            ELECTION,
            "P",
            ["margin"],
            prediction_intervals=[0.9],
            raw_config={ELECTION: [office]},
            preprocessed_data=baseline.copy(),
            pi_method="bootstrap",
            features=["baseline_normalized_margin", *transfers],
            aggregates=["postal_code"],
            save_output=[],
        )["state_data"]
    except ModelNotEnoughSubunitsException:
        return None
    margin = (states["pred_margin"] * states["pred_turnout"]).sum() / states["pred_turnout"].sum()
    return 50 * (1 + float(margin))


if __name__ == "__main__":
    baseline, updates = (
        pd.read_csv(path, dtype={"geographic_unit_fips": str}) for path in sys.argv[1:3]
    )
    for update, counts in updates.groupby("update", sort=False):
        started = time.process_time()
        share = share_pct(baseline, counts.drop(columns="update"))
        seconds = time.process_time() - started
        print(json.dumps({"update": update, "share_pct": share, "seconds": seconds}), flush=True)
