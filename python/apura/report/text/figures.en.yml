map:
  label: Map of the municipalities
  no_boundaries: There is no map, because no municipal boundaries are loaded. “apura fetch” downloads them from IBGE.
  absent:
    one: One municipality has no boundary and is not drawn.
    other: "{count} municipalities have no boundary and are not drawn."
  none:
    abstentions: no electors
    size: no estimate
    further_shift: none, or not tested
  all_states: All states
  zoom_in: Zoom in
  zoom_out: Zoom out
rarity:
  common: common
  half: rarest 50%
  fifth: rarest 20%
  twentieth: rarest 5%
  flagged: flagged
  untested: not tested
chart:
  observed: Observed
  expected: Expected (90%)
  per_100: Change per 100 electors
  per_1000: Votes per thousand electors
  this_election: This election
  earlier: Earlier elections
  share_below: Share with p below 0.05
  size_fifth: Fifth by electorate, from the smallest
  votes_moved: Votes moved per 100 electors
  share_flagged: Share flagged
  before: Before
  after: After
  gap: Mean gap, in standard deviations
figure:
  calibration:
    title: False alarms
    note: In a well-calibrated test, 5% of ordinary municipalities get a p-value below 0.05, whatever their size. The dashed line marks it; small groups stray from it by chance.
  power:
    title: What it would catch
    note: An invented deviation was planted in each municipality in turn. The lines show how often it was flagged. Real irregularities may look different.
  balance:
    title: How alike the matches are
    note: The gap between a municipality and the rest of its state (before matching), and between it and its matches (after), in each trait used to choose them.
  rarity:
    title: How rare the deviation is (estimated)
    note: Rings mark the flags, which are not evidence of fraud. About 1 in 20 falls in the rarest 5% by chance. Colours do not say whom a deviation favours.
  abstentions:
    title: Change in abstention (derived)
    note: Runoff minus first round, per 100 first-round electors. Any rings mark the audit’s flags, which are not evidence of fraud.
  size:
    title: Size of the deviation (estimated)
    note: The most unusual count’s deviation per 100 electors, in either direction. Small municipalities vary more. Rings mark the flags, which are not evidence of fraud.
  save: Save {format}
  source:
    chart: "Source: Superior Electoral Court (TSE); analysis with apura."
    map: "Sources: Superior Electoral Court (TSE) and IBGE; analysis with apura."
    demo: INVENTED DATA from apura’s demo. No candidate, place or vote is real.
  further_shift:
    title: Further shift that would bring a flag (estimated)
    note: Votes per 100 electors moved between the finalists. The darker, the less the test can see. Rings mark the flags, which are not evidence of fraud.
  places:
    title: Polling places, by how rare the deviation is (estimated)
    note: Colours do not say whom a deviation favours. A flag is not evidence of fraud.
  expected:
    title: Expected against observed (estimated)
    note: By design, 1 value in 10 falls outside its 90% range. A deviation is not evidence of fraud.
  benchmark:
    title: The median of earlier elections against observed (estimated)
    note: These ranges often miss, so a value outside one is not a flag.
  waterfall:
    title: What the finalists’ gain adds up from (derived)
    note: This is accounting, and does not show how anyone voted. A negative fall is a rise.
  history:
    title: Changes between the rounds, in this and earlier elections (derived)
    note: The leader is the finalist who was ahead here in that year’s first round.
