municipality:
  back: ← All municipalities
  unknown: The link names a municipality that is not in this report. Search for it by name.
  flagged: Between the rounds, the counts here changed by more than is usual for a place like this. The test does not say why, and says nothing of anyone’s conduct.
  not_flagged: The test did not single out this runoff.
  untested: "The audit cannot say whether this runoff was unusual: {reason}."
  largest: Its most unusual count, for how much each usually varies.
  power: What could be missed.
  state_flagged: Its state is flagged as a whole, and this test does not see what all of a state’s municipalities share.
  within_chance: With {count} tests at once, that is not rare enough for a flag.
  kicker:
    president: Presidential runoff of {year}
    governor: Governor’s runoff of {year}
  print: Print this page
  wide: Municipalities strayed unusually widely in this election, which makes a flag harder to raise.
  how_rare: How rare that is.
  lead: Against {other}, {name} did {count} votes better than expected (90% range {low} to {high}).
  lead_is_usual: The margin between the finalists was within its expected range.
power:
  shift: A further {shift} votes per 100 electors (about {count} votes), moved from one finalist to the other, would have brought a flag. A smaller shift could pass unseen.
  blind: No possible shift between the finalists would have been flagged here, so the test says little.
  others: So would, per 100 electors, {sizes}.
note:
  no_history: It has no earlier election for the model to learn from.
  no_boundary: It has no boundary, so neighbours did not inform the model.
  no_neighbours: It has no neighbour in its state.
  missing_covariates: Some of its covariates are unknown.
  unblinded: This municipality’s runoff was known beforehand, so its test is not blind.
  priority: The deviation passes the protocol’s size threshold for priority.
expected:
  title: Expected against observed
  predictions: The model predicts each change from this municipality’s first round, history and context, and from the runoff elsewhere. It never sees this municipality’s runoff. By design, 1 value in 10 falls outside its 90% range.
  benchmark: These expectations are only the median of the municipality’s earlier elections. Their ranges often miss, so a value outside one is not a flag.
counts:
  title: The counts
  note: Rates are shares of valid votes for candidates, of turnout for valid, blank and null votes, and of the electorate for the rest.
  transfers: The electorate changed by {change}. Recorded transfers account for {recorded}, which leaves {rest}.
waterfall:
  title: What the finalists’ gain adds up from
  about: This is accounting, and does not show how anyone voted. A negative fall is a rise, and takes from the gain.
  ratios: The gain of {a} equals {a_ratio} of the other candidates’ first-round votes, and that of {b} {b_ratio}. A figure below zero or above 100% is not in itself unusual.
  unstable: The other candidates had few votes here, so these ratios are unstable.
  no_ratio: The other candidates had no votes here, so there is no gain ratio.
  as_high: The ratio of {name} was at least as high in {found} of the other {count} municipalities of this report ({share}).
  base_rates: How often a ratio passes 100%
history:
  title: Earlier elections
  about: The chart has the same changes in each election; its leader is the finalist who was ahead here in that year’s first round. The table sets this election’s vote beside the last one’s.
  none: No earlier election is loaded for this municipality.
matches:
  title: Similar municipalities
  about: They are chosen by size, first-round vote, history and context, never by the runoff. The smaller the distance, the more alike.
  elsewhere: "The closest in other states: {names}."
  unmatched: "No match {pool}: {reason}."
  recurs: Of {count} matches {pool}, the number with the same pattern is {found}, more than chance would give, and the number flagged is {flagged}.
  does_not_recur: Of {count} matches {pool}, the number with the same pattern is {found}, no more than chance could give, and the number flagged is {flagged}.
  pattern_title: Do its matches show the same pattern?
  pattern: A match has the same pattern if it strays from its own prediction in the same direction as this municipality, and further than 19 in 20 of those from which it was chosen. A count that merely rose or fell in both is not enough.
pattern:
  none: "{subject} is not marked, whether the places are taken together or apart."
  widespread: "{subject} is spread over the municipality’s places."
  concentrated: "{subject} comes mostly from a few places."
  mixed: "{subject} is neither clearly spread over the places nor confined to a few."
  cancelling: "{subject} runs in opposite directions in different places, and cancels in the total."
  diluted: "{subject} stands out in at least one place, but is diluted in the municipal total."
  single_place: With a single place examined, a widespread deviation cannot be told from a concentrated one.
  subject:
    finalist_shift: The shift between the finalists
    abstentions: The deviation in abstention
    blank_votes: The deviation in blank votes
    null_votes: The deviation in null votes
link:
  A: Confirmed link (A) to the {year} election.
  B: Probable link (B) to the {year} election.
  C: No link (C) to the {year} election.
  earlier: It was then {name}.
  rejected: "Considered and rejected:"
side_by_side:
  title: Side by side
  corner: First round → runoff
  note: The small figure is the change per 100 first-round electors.
rarity_of:
  ordinary:
    common: Taking all its counts together, about {share} of ordinary municipalities would stray as far.
    rare: Taking all its counts together, about 1 ordinary municipality in {odds} would stray as far.
    very_rare: Taking all its counts together, fewer than 1 ordinary municipality in {odds} would stray as far. Local events make it less rare than that in real elections.
  history:
    common: Taking all its counts together, about {share} of municipalities strayed as far in earlier elections.
    rare: Taking all its counts together, about 1 municipality in {odds} strayed as far in earlier elections.
    very_rare: Taking all its counts together, a deviation this large is rarer than 1 in {odds}, judging by earlier elections.
