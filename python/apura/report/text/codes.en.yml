reason:
  too_little_history: there are too few earlier elections to calibrate a test
  too_few_municipalities: the race has too few loaded municipalities to fit a model
  too_few_states: too few states are loaded
  no_votes: it has no valid votes in one of the rounds
  no_comparable_history: its earlier place could not be analysed
  empty_pool: no other municipality is loaded there
  outside_support: one of its traits is outside the range of all the others
  outside_caliper: even the nearest is too different
  special_area: it is abroad or a transit area
  no_runoff_sections: its runoff sections are not loaded
  no_runoff_link: it has no counterpart in the runoff
  municipality_unreconciled: the sections do not add up to the municipal total
  sections_unreconciled: a section’s votes do not add up to its turnout
  uncounted_sections: some of its sections were not counted
  special_place: it is a special place, such as a prison
  electorate_changed: its electorate changed too much between the rounds
  too_few_voters: it has too few voters
  no_link: it has no link to the previous election
  not_class_a: its link is not of class A
  too_few_places: there are too few places to compare
  not_in_run: the run did not cover it
  only_place: it is its municipality’s only place
  not_in_both_rounds: it did not vote in both rounds
  uncounted: it was not counted
  unreconciled: its votes do not add up to its turnout
  prison: it is in a prison
  transit: it took transit voters
  aggregation_changed: it was merged with other sections in one round only
  no_building: it names no polling place
rule:
  two_kinds_agree: Two kinds of record agree
  one_kind_supported: One kind of record agrees, and others support it
  agrees_but_resized: The records agree, but the size changed
  split: Documented split
  merger: Documented merger
  regrouped: Documented regrouping
  no_earlier_places: The previous election’s places are not loaded
  no_candidate: No earlier place resembles it
  too_little_evidence: Too little evidence
  size_differs: The size is too different
  ambiguous: More than one earlier place fits
  sections_went_elsewhere: The sections went elsewhere
  matches_another_building: Name and address match another building
  rejected_by_user: Rejected in review
  accepted_by_user: Accepted in review
  other_building: Only its numbers agree; the name and the address both differ
evidence:
  agrees: agrees
  supports: supports
  missing: no evidence
  differs: differs
analysis:
  across_places: With other places
  history: With its past (A and B)
  history_class_a: With its past (A only)
pool:
  within_state: in the same state
  across_states: in other states
method:
  mahalanobis: Mahalanobis
  cem: Coarsened exact
focus:
  all: all
  flagged: flagged
size:
  all: all
  1: smallest fifth
  2: second fifth
  3: middle fifth
  4: fourth fifth
  5: largest fifth
scenario:
  vote_shift: Votes moved between finalists
  turnout_inflation: Inflated turnout
  null_votes: Votes turned null
  turnout_suppression: Voters kept away
layout:
  alone: in one municipality
  cluster: with its neighbours
holdout:
  municipality: the municipality
  block: a block of neighbours
  state: the state
  election: the election
model:
  benchmark: historical median
  forecast: forecast
  core: core
  spatial: spatial
covariate:
  log_electorate: Electorate (log)
  finalists_margin_pct: First-round margin
  other_candidates_pct: Other candidates
  abstention_pct: Abstention
  blank_and_null_pct: Blank and null
  previous_finalists_margin_pct: Previous margin
  previous_abstention_pct: Previous abstention
  electors_60_plus_pct: Electors aged 60+
  secondary_educated_electors_pct: Secondary education
  urban_pct: Urban share
  human_development_index: Human development
  register_change_pct: Change in the register
  biometric_pct: Biometrics
  electors_per_section: Electors per section
  has_governor_runoff: Governor’s runoff
  population: Population
  urban_population: Urban population
  gdp_thousand_brl: GDP
  literacy_10_plus_pct: Literacy, ages 10+
  literacy_15_plus_pct: Literacy, ages 15+
  household_income_per_head: Household income per head
  adult_illiteracy_pct: Adult illiteracy
  aged_65_plus_pct: Population aged 65+
  gini: Gini index
  income_per_head: Income per head
  female_electors_pct: Women among electors
  electors_under_25_pct: Electors under 25
  illiterate_electors_pct: Illiterate electors
category:
  check: Check
  residual: Residual
  exclusion: Exclusion
  coverage: Gap
  source: Source
status:
  pass: passed
  listed: listed
check:
  electorate_identity: Electorate = turnout + abstentions + uninstalled
  turnout_identity: Turnout = the sum of all votes
  candidate_identity: Valid votes = the candidates’ votes
  gain_identity: Finalists’ gain = the sum of its terms
  official_total: Sum = official national total
  official_total_not_compared: Not compared with an official total
  incomplete_election: A round is missing
  states_not_loaded: States or abroad not loaded
  profile_not_loaded: Electorate profile not loaded
  transfers_not_loaded: Temporary transfers not loaded
  not_presidential: Rows of another ballot
  unknown_ibge_code: IBGE code of no municipality
  unknown_ibge_series: Unknown IBGE series
  file_replaced: File replaced by its publisher
  one_round_only: Municipality in one round only
  no_results: Municipality with no results
  no_ibge_code: Municipality with no IBGE code
  no_boundary: Municipality with no boundary
  covariate_incomplete: Covariate missing for some municipalities
  sections_sum_to_municipality: Sections = municipal total
  sections_no_sections: Municipality with no sections loaded
  sections_no_municipal_total: Sections with no municipal total
  sections_technical_nulls: Sections differ from the total by technical nulls
  sections_gross_difference: Sections far from the municipal total
  sections_small_difference: Sections slightly off the municipal total
  sections_without_electorate: Sections with no electorate
  sections_without_place: Sections with no polling place
  section_votes_differ_from_turnout: Section’s votes differ from its turnout
  link_decision_unmatched: Reviewed link names no loaded place
  places_special_area: Places abroad or in transit areas
  places_no_runoff_sections: Places with no runoff sections loaded
  places_no_runoff_link: Places with no counterpart in the runoff
  places_municipality_unreconciled: Places that do not add up to their municipality
  places_sections_unreconciled: Places whose sections do not add up
  places_uncounted_sections: Places with uncounted sections
  places_special_place: Special places, such as prisons
  places_electorate_changed: Places whose electorate changed between rounds
  places_too_few_voters: Places with too few voters
  file_set_aside: File set aside
  not_of_this_office: Rows of another ballot
  unsupported_year: Election that could not be loaded
  event_year_not_loaded: Event of an election that is not loaded
  calendar_differs: The calendar differs from the results
  technical_nulls_inferred: Votes for ruled-out candidates inferred
measure:
  electorate_change_share: Change in the electorate
  turnout_change_share: Change in turnout
  turnout_share: Turnout
  valid_share: Valid votes
  blank_share: Blank votes
  null_share: Null votes
  electors_per_section: Electors per section
expectation:
  expect_column_values_to_be_between: Every value
  expect_column_median_to_be_between: Median
  expect_column_stdev_to_be_between: Standard deviation
variant:
  benchmark: Historical median
  forecast: Forecast from the first round
  lean: Lean model
  core: Core model, all predictors
  spatial: Spatial model, all predictors
  without_candidates: Without each candidate’s share
  without_history: Without history
  without_size: Without size
  without_context: Without social context
  without_operations: Without operational controls
  prior_scale=0.5: Narrower priors
  prior_scale=2.0: Wider priors
  shrinkage=true: With shrinkage
  shrinkage=false: Without shrinkage
  overdispersion=true: With fitted overdispersion
  overdispersion=false: Without fitted overdispersion
  transform=arcsine: Arcsine transform
  transform=logit: Logit transform
  transform=alr: Additive log-ratios
  transform=ilr: Isometric log-ratios
  neighbours=boundary: Neighbours by border
  neighbours=nearest: Nearest neighbours
  missing_rule=state-mean: Unknown values as the state’s mean
  missing_rule=drop-covariate: Incomplete covariates dropped
  transit_rule=keep: Trained with transit votes
  transit_rule=no-training: Trained without transit votes
  special_sections_rule=keep: Trained with special sections
  special_sections_rule=no-training: Trained without special sections
data:
  none: none
  earlier_elections: earlier elections
  covariates: covariates
  controls: operational controls
  boundaries: boundaries
correction:
  by: Benjamini–Yekutieli
  bh: Benjamini–Hochberg
  holm: Holm
  local-fdr: local false discovery rate
standing:
  development: this election was in view when apura’s defaults were chosen
  no_protocol: no protocol was frozen for it
  shown_before: the outcome was shown before a protocol was frozen
  seen_elsewhere: the outcome was declared as seen elsewhere before any plan
  not_planned: the protocol does not list this comparison
  log_altered: the log of outcomes shown has been altered
  protocol_altered: the protocol’s file is missing or has been altered
  settings_differ: the settings differ from the frozen ones
  code_differs: the version of apura differs from the frozen one
  inputs_differ: the input files differ from the frozen ones
  other_family: the confirmatory test covered another area
  follows_protocol: its settings, code and inputs are the frozen ones
option:
  other: Other candidates
  blank: Blank
  null: Null
  abstention: Abstention
  entry: Entries
  exit: Exits
role:
  leader_gain: Leader’s gain
  trailer_gain: Other finalist’s gain
  abstentions_change: Abstentions
  blank_votes_change: Blank votes
  null_votes_change: Null votes
quantity:
  finalist_a_votes: "{a}"
  finalist_b_votes: "{b}"
  other_candidates_votes: Other candidates
  valid_votes: Valid votes
  blank_votes: Blank votes
  null_votes: Null votes
  turnout: Turnout
  abstentions: Abstentions
  special_categories: Special categories
  electorate: Electorate
  finalist_a_gain_ratio: Gain ratio of {a}
  finalist_b_gain_ratio: Gain ratio of {b}
  annulled_votes: Annulled votes
term:
  other_candidates: Other candidates’ votes
  electorate: Rise in electorate
  abstentions: Fall in abstentions
  blank_votes: Fall in blank votes
  null_votes: Fall in null votes
  special_categories: Fall in special categories
  residual: Unreconciled
  finalists_gain: Finalists’ gain
event:
  mayoral_ballot: a mayoral election on the same day
  supplementary_election: a supplementary election on the same day
  free_transport: free transport
licence:
  tse: CC BY (Superior Electoral Court)
  ibge: "IBGE open data: free use with credit"
  user: Supplied by the user
command:
  audit benchmark: Historical median
  audit municipalities: Test of municipalities
  audit matches: Similar municipalities
  audit validate: Validation
  audit places: Test of polling places
  audit sections: Test of ballot boxes
  audit compare: Comparison of a group
  audit transitions: Transitions
detail:
  unreadable: "{value} could not be read."
  not_downloaded: "{value} could not be downloaded."
  zones_with_residual: "{listed} of {checked} zones do not add up."
  municipalities_with_residual: "{listed} of {checked} municipalities do not add up."
  sections_sum_to_municipality: "{listed} of {checked} municipalities differ."
  no_known_cause: No cause is on record.
  electors_unaccounted: Some electors are neither present, absent nor in an uninstalled section.
  section_not_counted: A section in the state was not counted.
  with_abroad: "{value}, abroad included"
  without_abroad: "{value}, without abroad"
setting:
  year: year
  state: state
  office: office
  transform: transform
  prior_scale: scale of the priors
  shrinkage: shrinkage
  overdispersion: overdispersion
  model: model
  correction: correction
  level: level
  priority_per_1000_electors: priority, per thousand electors
  neighbours: neighbours
  nearest_count: nearest neighbours
  feature_groups: predictors
  retrospective: retrospective
  missing_rule: unknown values
  transit_rule: transit votes
  special_sections_rule: special sections
  min_calibration_scores: fewest earlier cases
  seed: seed
  trials: trials
  traits: traits
  matches: matches
  covariance_shrinkage: shrinkage of the covariance
  caliper: greatest distance
  trait_caliper: greatest gap in a trait
  support_margin: margin of support
  stratum_width: width of a stratum
  controls_per_fifth: controls in each fifth
  group: group
  event: event
  machine_model: machine model
  region: region
  states: states
choice:
  all: all
  president: President
  governor: governor
  arcsine: arcsine
  logit: logit
  alr: additive log-ratios
  ilr: isometric log-ratios
  boundary: by border
  nearest: nearest
  candidates: candidates
  history: history
  size: size
  context: social context
  operations: operational controls
  state-mean: the state’s mean
  drop-covariate: covariate dropped
  keep: kept
  no-training: left out of the fit
  municipality: municipality
  place: polling place
  section: ballot box
split:
  finalist_shift: the finalists’ shares
  abstentions: abstention
  blank_votes: blank votes
  null_votes: null votes
unused:
  published_after_runoff: published after runoff day
  describes_another_election: it describes another election
  no_loaded_municipality: it covers no loaded municipality
  not_in_settings: left out by the settings
  missing_values: some values are unknown
  no_variation: the same everywhere
  too_few_municipalities: too few municipalities have it
  mayoral_ballot: it is named beside the result, and must not hide a flag
region:
  North: North
  Northeast: Northeast
  Centre-West: Centre-West
  Southeast: Southeast
  South: South
area_code:
  ZZ: abroad
  VT: transit
no_effect:
  too_few_others: too few other units are left to learn from
  nothing_alike: no unit outside the group is like any unit in it
  whole_municipalities: levels can be compared only inside a municipality, and too few have ballot boxes on both sides
  picked_by_vote: the group was already apart in its first-round vote, so no ballot box is like it
  several_races: each state has its own finalists
