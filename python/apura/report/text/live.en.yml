rehearsal:
  title: Rehearsal
  banner: This is not a live count. Do not publish it.
replay: replay
offline: This page has lost contact with apura. The figures below are not being updated.
abroad: Abroad
unnamed: Candidate {number}
interval: "90% interval: {low} to {high}"
race:
  president: Runoff for President
  governor: Runoff for governor, {state}
call:
  waiting: No estimate yet
  waiting_note: It will appear once the runoff's files and the first round have been read.
  not_started: Nothing counted yet
  not_started_note: These figures come from before the count.
  open: No winner projected
  open_note: A winner is projected when the chance of winning reaches 99.5%.
  projected: "{name} is projected to win"
  projected_note: This is a model's projection, which can be wrong. The count has not decided the race.
  decided: "Decided: {name} wins"
  decided_note: The counted lead exceeds the votes still expected, with 10% to spare. Only TSE declares the result.
time:
  estimate: Estimate of {day}, {time}.
  checked: Feed checked at {time}.
  zone: Brasília time.
finalist:
  detail: "90% interval: {low} to {high}. Counted so far: {raw}."
figure:
  counted: Electorate counted
  counted_detail: "{count} valid votes"
  probability: Chance that {name} wins
  margin: Expected lead of {name}, in votes
  votes_left: Valid votes left
chart:
  share: Share of {name}
  estimate: Estimated result
  band: 90% interval
  raw: Count so far
table:
  title: States
  note: Shares of {name}, with 90% intervals. Data age is the time since a state's count last moved.
  state: State
  estimate: Estimate
  raw: So far
  counted: Counted
  votes_left: Votes left
  age: Data age
age:
  complete: done
  new: "<1 min"
  minutes: "{count} min"
fault:
  missing: file missing
  refused: refused
  no_answer: no answer
  unreadable: broken file
  simulation: test file
  withheld: votes withheld
  wrong_file: wrong file
  impossible: impossible count
  stale: old copy
  backward: went back
feed:
  refused: The feed refused a request. To avoid a longer block, nothing is asked until {time}.
  outage: The feed is not answering. The last counts read still stand.
  no_places: The feed's list of places has not been read yet.
  no_counts: The feed has no usable count file for this runoff yet.
  no_first_round: The first round is neither in the warehouse nor in the feed. Counts are being archived.
  reading_first_round: "Reading the first round: {done} of {total} files. Until then the estimate uses state totals."
  backlog: "{files} municipal and zone files are waiting to be read. State totals are read first."
  nation_differs: TSE's national file has {nation} valid votes and its state files {states}. They refresh separately; the estimate uses the states.
  stale: The count has not moved for {minutes} minutes or more in {states}.
  model_failed: "The estimate could not be updated ({cause}). Counts are still being archived."
  not_saved: "The SQL tables or the JSON file are behind ({cause})."
  abroad_file: "The count by country was not used: {cause}"
warning:
  no_prior: No poll or prior was given, so the estimate starts from the first round.
  order_not_identified: The count so far cannot tell a swing from the order of counting.
  state_behind: A state's total lags its municipalities, which are used instead.
  municipalities_behind: Municipal counts lag their state's total.
  municipalities_dropped: Municipal counts contradict their state's total and are ignored.
  section_list_dropped: The section list does not match the counts and is ignored.
  states_missing: Part of the country is missing from the night, so no winner is called.
  state_partial: The counts or the baseline lack part of a state, so no winner is called.
  annulled: TSE lists the votes for {names} as annulled, sub judice or for good. The courts will decide whether they count.
  prior_unlikely: The prior is over 25 points from the first round. Check it for a typo.
  count_impossible: A count cannot be true, and is not used.
  count_contradicted: A count contradicts the one before it, and waits to be confirmed.
  count_old: A count is behind one already read, and is not used.
  count_revised: A count has been corrected, and the new figures are used.
  call_withheld: No winner is called while that would rest on one unconfirmed count.
level:
  none: no counts
  states: state totals
  municipalities: municipal counts
  zones: counts by zone
  sections: the list of counted sections
method:
  model: Model {model}, using {level}.
  swing: "Swing to {name} since the first round: {swing} points."
  order: "Order of counting: {order} points; its correlation with the swing is {correlation}."
sources:
  title: Sources
  note: The estimates are apura's, not TSE's. They are exploratory, outside any frozen audit protocol, and say nothing about the integrity of the count.
terminal:
  line: "{time}  {counted} counted  {name} {share} ({low} to {high}), chance {chance}  {call}"
  chance: Chance
  key: "O estimate  = 90%  x count  | 50%"
  state: State
  estimate: Est.
  counted: Counted
  age: Age
