title: Nowcast scores
introduction: A nowcast estimates an election's result from partial counts. Each model replayed the night, seeing only what had been counted at each moment. Updates of one night depend on each other, so one night cannot show that a model is better in general, or that its intervals are right.
simulated: This night is simulated. Its order of counting or its result is invented.
result: Shares are those of {name}, who ended with {share}.
counted: Electorate counted (%)
model: Model
sources: Source files and their SHA-256. A replay is retrospective and follows no frozen protocol.
column:
  mean_absolute_error_pp: Mean error (points)
  coverage90: Coverage of the 90% interval
  width90_pp: Width of the interval (points)
  brier_score: Brier score
  log_score: Log score
  wrong_side_updates: Updates on the wrong side
  wrong_projections: Wrong projections
  called_at_counted_pct: Projected at (% counted)
plot:
  share_pct: Estimated share of {name} (%), and the result dashed
  mean_absolute_error_pp: Error (points)
  width90_pp: Width of the 90% interval (points)
  win_probability: Chance that {name} wins this round
range: The scores cover the updates from 1% to 95% of the electorate counted.
window: The scores cover the updates in {window}, Brasília time.
result_first_round: The table averages the two leading candidates. The charts are of {name}, who came first with {share}.
unnamed: candidate {number}
default: default
nights:
  one: this night
  other: all {count} nights
conclusion:
  best: 'Of the models scored on {nights}, {model} came closest to the result: it missed by {error} points on average.'
  only: On {nights}, the model {model} missed the result by {error} points on average.
  is_default: It is apura's default.
  default: apura's default, {model}, missed by {error}.
  raw: The running count missed by {error}.
  wrong: A wrong result was projected by {models}.
  none_wrong: No model projected a wrong result in the updates scored.
withdrawn:
  title: Projections that were withdrawn
  none: No model withdrew a projection at any time of the night.
  runoff: a runoff
  right: '{model} projected {call} at {start}, with {counted} counted, and withdrew that at {end}. It turned out to be right.'
  wrong: '{model} projected {call} at {start}, with {counted} counted, and withdrew that at {end}. It was wrong.'
terms:
  link: The models and the scores are explained below.
  models: The models
  scores: The scores
about:
  calibrated: This is apura's own model, and the default. It uses the finest counts that the night has, and what earlier nights showed about the order of counting.
  original: This is the model that the blogger pcbrom ran live in 2026. It adds a national swing, and one for each state, to the first round.
  small-counts: This is the original model, with less weight on states that have counted under 5%.
  order-term: This is small-counts, with a term for a lean that the early ballots of all states share.
  raw: This is the running count, taken as the result. It has no interval and makes no projection.
  growth: It multiplies each finalist's first-round vote by its growth in the places counted.
  swing: It measures the swing since the previous election in the municipalities counted, and applies it to the rest.
meaning:
  mean_absolute_error_pp: This is the average distance between the estimated share and the result, in percentage points. Lower is better.
  coverage90: This is the part of the updates whose interval held the result. Over many nights it should be about 0.90.
  width90_pp: Narrower is better, as long as the coverage holds.
  brier_score: This is the mean squared error of the chance of winning. Zero is perfect, and always saying 50% gives 0.25.
  log_score: It is like the Brier score, but much harder on confident mistakes. Always saying 50% gives 0.69.
  wrong_side_updates: These are the updates whose estimate was on the other side of 50% from the result.
  wrong_projections: These are the updates that gave a wrong result a chance of 99.5% or more.
  called_at_counted_pct: This is how much had been counted when the model projected the right result and then kept to it.
