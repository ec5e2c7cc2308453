"use strict";

numberColumns("derived", {
  count: "matches",
  decimal: "distance pair_gap_before pair_gap_after",
  signed: "mean_difference_before mean_difference_after matches_mean matches_low matches_high",
});
numberColumns("estimated", {
  count: "recurring_matches flagged_matches",
  decimal: "expected_recurring",
});
yesNoColumns("estimated", "is_recurring");
codeColumns({
  covariate: "covariate",
  focus: "focus",
  method: "method",
  pool: "pool",
  unmatched_reason: "reason",
});

PARTS.matches = () => [
  chart("balance"),
  foldedTable(
    "balance",
    rows("balance"),
    `method pool focus covariate pair_gap_before pair_gap_after mean_difference_before
     mean_difference_after`,
  ),
  foldedTable(
    "recurrence",
    named(rows("recurrence")),
    `municipality_name ${STATE} pool matches flagged_matches recurring_matches expected_recurring
     is_recurring`,
    { extra: MUNICIPALITY_IDS },
  ),
  foldedTable(
    "unmatched",
    named(rows("unmatched")),
    `municipality_name ${STATE} pool unmatched_reason covariate`,
    { extra: MUNICIPALITY_IDS },
  ),
];
