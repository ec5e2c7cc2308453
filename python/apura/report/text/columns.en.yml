column:
  municipality_name: Municipality
  state: State
  municipality_id_ibge: IBGE code
  municipality_id_tse: TSE code
  electorate: Electorate
  turnout: Turnout
  verdict: Result
  municipal_verdict: Municipality’s result
  indicator: Count
  deviation_votes: Observed minus expected, in votes
  deviation_pp: Deviation in points
  p_value: p-value
  q_value: q-value
  history_q_value: q-value against its past
  class_a_q_value: q-value against its past, class A only
  selective_q_value: q-value within a flagged municipality
  is_priority: Priority
  untested_reason: Why not tested
  other_candidates_votes: Votes for other candidates
  finalist_a_votes_change: Gain of {a}
  finalist_b_votes_change: Gain of {b}
  abstentions_change: Change in abstentions
  blank_votes_change: Change in blank votes
  null_votes_change: Change in null votes
  abstentions_per_100: Change in abstentions, per 100 electors
  quantity: Count
  count_round1: First round
  count_round2: Runoff
  count_change: Change
  relative_change_pct: As % of its first-round count
  contribution_pct: As % of the first-round electorate
  rate_change_pp: Change of rate, in points
  term: Term
  votes_per_1000_electors: Per 1,000 electors
  observed: Change per 100 electors
  predicted: Expected per 100 electors
  low90: 90% range from
  high90: 90% range to
  observed_votes: Change in votes
  predicted_votes: Expected change in votes
  raw_pct: Raw rate
  regularised_pct: Smoothed rate
  low90_pct: 90% range from
  high90_pct: 90% range to
  election_year: Election
  checked_year: Election
  round: Round
  distance: Distance
  pool: Sought
  method: Method
  focus: Municipalities
  covariate: Trait
  matches: Matches
  matches_mean: Matches’ mean
  matches_low: Lowest
  matches_high: Highest
  recurring_matches: With the same pattern
  expected_recurring: Expected by chance
  is_recurring: Recurs
  unmatched_reason: Reason
  pair_gap_before: Gap before
  pair_gap_after: Gap after
  mean_difference_before: Difference of means before
  mean_difference_after: Difference of means after
  size_class: Size
  threshold: Threshold
  municipalities: Municipalities
  share_below: Share below it
  false_alarms_05: p below 0.05
  false_alarms_01: p below 0.01
  scenario: Planted
  layout: Where
  size_per_100_electors: Votes per 100 electors
  trials: Trials
  power: Flagged
  false_flags: False flags
  realised_fdr: False discovery rate
  holdout: Held out
  model: Model
  mean_absolute_error: Mean error
  coverage90: Within the 90% range
  variant: Variant
  error_change: Change in error
  error_change_low90: Change in error, 90% range from
  error_change_high90: Change in error, 90% range to
  flagged: Flags
  flags_kept: Flags kept
  rank_correlation: Rank correlation
  data_needed: Data needed
  seconds: Seconds
  analysis: Comparison
  places: Places
  eligible_places: Eligible
  examined_places: Examined
  excluded_places: Excluded
  flagged_places: Flagged
  place_name: Polling place
  zone: Zone
  place_number: Number
  address: Address
  latitude: Latitude
  longitude: Longitude
  base: First-round electors or voters
  inclusion_probability: Chance of being drawn
  link_class: Link
  link_rule: Rule
  linked_on: Linked on
  exclusion_reason: Why excluded
  previous_place_name: Earlier place
  previous_address: Earlier address
  code_evidence: Code
  name_evidence: Name
  address_evidence: Address
  sections_evidence: Sections
  location_evidence: Location
  is_linked: Linked
  median_turnout: Median turnout
  abstention_pct: Abstention
  finalist_a_pct: "{a}"
  finalist_b_pct: "{b}"
  other_candidates_pct: Other candidates
  blank_null_pct: Blank and null
  with_coordinates_pct: With coordinates
  from_option: First round
  to_option: Runoff
  from_votes: First-round total
  votes: Votes
  votes_low90: 90% range from
  votes_high90: 90% range to
  share_pct: Share of the row
  bound_low: Fewest possible
  bound_high: Most possible
  prior_low: Lowest under other priors
  prior_high: Highest under other priors
  is_identified: The data identify it
  category: Kind
  check_name: Entry
  status: Status
  passed: Passed
  listed: Listed
  total_observed: Found
  total_expected: Compared with
  residual: Difference
  detail: Detail
  column_name: Measure
  expectation: Checked
  unexpected_rows: Rows out of range
  example: Example
  file_name: File
  url: Address
  licence: Licence
  retrieved_at: Retrieved
  generated_at: Generated
  sha256: SHA-256
  command: Command
  created_at: Date
  seed: Seed
  code_version: Version
  settings: Settings
  run_id: Run
  report: Report
  area: Area
  known_event: Known event
  unusual_quantity: Most unusual count
  deviation_per_100: Observed minus expected, per 100 electors
  deviation_low90_votes: Deviation in votes, 90% range from
  deviation_high90_votes: Deviation in votes, 90% range to
  deviation_low90_per_100: Deviation per 100 electors, 90% range from
  deviation_high90_per_100: Deviation per 100 electors, 90% range to
  further_shift_per_100: Further shift between finalists for a flag, per 100 electors
  further_shift_votes: Further shift between finalists for a flag, in votes
  score: Deviation in usual spreads
  finalist_a_name: Lower-numbered finalist
  finalist_b_name: Higher-numbered finalist
  finalist_a_votes_per_100: Gain of {a}, per 100 electors
  finalist_b_votes_per_100: Gain of {b}, per 100 electors
  blank_votes_per_100: Change in blank votes, per 100 electors
  null_votes_per_100: Change in null votes, per 100 electors
  moved_votes: Electors
  flagged_matches: Flagged
  candidate_name: Candidate
  share_round1_pct: Share of valid votes, first round
  share_round2_pct: Share of valid votes, runoff
  votes_round2: Runoff votes
  zone_and_address: Zone and address
  sections: Sections
  analysed_with: Analysed with (zone and number)
  across_q_value: q-value against other places
  previous_election_year: Earlier election
  rejected_place_name: Rejected candidate
  rejected_address: Rejected candidate’s address
  observed_value: Value
  units: Units
  share_below_without_events: The same, less those with a known event
  power_smallest_fifth: Flagged in the smallest fifth
  power_largest_fifth: Flagged in the largest fifth
  predictor: Covariate or event
  is_used: Used
  unused_reason: Why not
  split: Count
  earlier_year: Compared with
  width_ratio: Times as wide
  is_wide: Unusually wide
  winner_name: Winner
  margin_size: Margin in votes
  reversing_shift_per_100_electors: Uniform shift that would reverse it, per 100 electors
  section: Section
  machine_model: Machine
  finalist_a_rounds: "{a}, first round → runoff"
  finalist_b_rounds: "{b}, first round → runoff"
  finalist_a_votes_round1: "{a}, first round"
  finalist_a_votes_round2: "{a}, runoff"
  finalist_b_votes_round1: "{b}, first round"
  finalist_b_votes_round2: "{b}, runoff"
  cases: Cases
  cases_pct: Share
  finalist_a_cases: Cases of the lower number
  finalist_b_cases: Cases of the higher number
  gain: That candidate’s gain in votes
  rival_gain: The other finalist’s gain
  excess_votes: Excess
  valid_votes_change: Change in valid votes
  own_votes_round1: That candidate, first round
  rival_votes_round1: The other finalist, first round
  other_votes_round1: Other candidates, first round
  turnout_round1_pct: First-round turnout, %
  turnout_round2_pct: Runoff turnout, %
  turnout_change_pp: Change, in points
  is_whole: Whole area loaded
  boxes: Ballot boxes
  mixed_boxes: Ballot boxes in municipalities with several models
  a_share_round1_pct: That finalist’s share, first round
  a_share_round2_pct: That finalist’s share, runoff
  a_share_change_pp: Change, in points
  measure: Measure
  group_name: Group
  compared_year: Election
  raw_difference: Raw difference
  effect: Like-for-like difference
  effect_low90: Like for like, 90% range from
  effect_high90: Like for like, 90% range to
  effect_votes: Like for like, weighted by size, in votes (of lead, for a share)
  low90_votes: In votes, 90% range from
  high90_votes: In votes, 90% range to
  detectable_effect: Smallest difference that would be found
  no_effect_reason: Why there is no figure
  loser_name: Runner-up
  towards_winner_votes: Flagged deviations towards the winner
  towards_loser_votes: Flagged deviations towards the runner-up
  comparable_units: Units of the group that have a like
  is_placebo: Placebo
fold:
  states: The separate test of states
  calibration: False-alarm rates as a table
  power: Power as a table
  holdouts: Error, coverage and false alarms on held-out data
  planted: Planted deviations, with the model fitted again
  variants: Other models and assumptions
  balance: Balance as a table
  recurrence: Whether flagged patterns recur among the matches
  unmatched: Municipalities with no match
  screening: Places examined in each municipality
  place_calibration: False-alarm rates among places
  place_power: Power among places
  place_controls: Control places, drawn at random for in-depth work
  exclusions: Reasons for exclusion
  link_coverage: Links in each municipality
  link_profiles: Linked against unlinked places
  transitions: Votes, bounds and sensitivity to priors
  residuals: Rows that do not add up
  quality: Every entry
  expectations: Checks of ranges and distributions
  runs: The runs behind this page, with seeds and settings
  benchmark: The median of earlier elections, for comparison
  estimates: Raw and smoothed rates
  history: History as a table
  links: Evidence for each link to the previous election
  screening_totals: Places examined in flagged and unflagged municipalities
  side_by_side: Counts and waterfalls side by side
  match_comparisons: Against its unflagged matches, per 100 electors
  covariates: Covariates and events as a table
  spreads: How widely municipalities strayed, against the last election
  untested_boxes: Ballot boxes that were not tested
  excess_gain_rates: By election and finalist
  unanimous_section_rates: By election and finalist
  excess_gains: The list of municipalities
  unanimous_boxes: The list of ballot boxes
  machines_by_municipality: The models in each municipality
  placebos: The same comparison in earlier elections, as a placebo
  section_calibration: False-alarm rates among ballot boxes
  section_power: Power among ballot boxes
table:
  empty: There are no rows.
  showing: Showing {shown} of {count}
  more: Show more
  download: Download CSV
  already_flagged: already flagged
  no_shift: none would
file:
  invented: invented
  president: president
  governor: governor
  all: all
  municipalities: municipalities
  races: races
  states: states
  rarity: map-rarity
  size: map-deviation
  further_shift: map-further-shift
  abstentions: map-abstention
  calibration: false-alarms
  power: power
  holdouts: held-out-errors
  planted: planted-deviations
  variants: other-assumptions
  balance: balance-of-matches
  recurrence: recurrence
  unmatched: unmatched
  flagged_places: flagged-places
  screening_totals: places-examined
  screening: places-examined-by-municipality
  place_calibration: false-alarms-places
  place_power: power-places
  place_controls: control-places
  link_classes: link-classes
  exclusions: exclusions
  link_coverage: links-by-municipality
  link_profiles: linked-and-unlinked
  transitions: transitions
  checks: checks
  residuals: residuals
  quality: data-quality
  expectations: ranges
  sources: sources
  runs: runs
  expected: expected
  benchmark: historical-median
  estimates: rates
  counts: counts
  waterfall: waterfall
  history: history
  votes: votes
  matches: matches
  same_count: deviations-of-matches
  match_comparisons: against-matches
  side_by_side: side-by-side
  places: places
  links: links
  stakes: flags-and-margins
  covariates: covariates
  spreads: spreads
  flagged_boxes: flagged-ballot-boxes
  untested_boxes: untested-ballot-boxes
  boxes: ballot-boxes
  excess_gain_rates: excess-gains-by-election
  unanimous_section_rates: unanimous-boxes-by-election
  excess_gains: excess-gains
  unanimous_boxes: unanimous-boxes
  turnout: turnout
  machines: machine-models
  machines_by_municipality: machine-models-by-municipality
  comparison: comparison
  placebos: placebos
  section_calibration: false-alarms-ballot-boxes
  section_power: power-ballot-boxes
  results: results
