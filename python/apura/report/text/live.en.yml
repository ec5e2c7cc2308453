rehearsal:
  title: Rehearsal
  banner: This is not a live count. Do not publish it.
replay: replay
offline: This page has lost contact with apura. The figures below are not being updated.
abroad: Abroad
unnamed: Candidate {number}
interval: '90% interval: {low} to {high}'
race:
  president_1: First round for President
  president_2: Runoff for President
  governor_1: First round for governor, {state}
  governor_2: Runoff for governor, {state}
call:
  waiting: No estimate yet
  waiting_note: It will appear once the race's files have been read.
  not_started: Nothing counted yet
  not_started_note: These figures come from before the count.
  open: No winner projected
  open_note: A result is projected when its chance reaches 99.5%.
  projected: '{name} is projected to win'
  projected_note: This is a model's projection, which can be wrong. The count has not decided the race.
  decided: 'Decided: {name} wins'
  decided_note: The counted lead exceeds the votes still expected, with 10% to spare. Only TSE declares the result.
  projected_outright: '{name} is projected to win in the first round'
  projected_runoff: '{name} are projected to go to a runoff'
  decided_outright: 'Decided: {name} wins in the first round'
  decided_runoff: 'Decided: {name} go to a runoff'
  complete: The count is complete
  complete_note: The count is complete, so these figures are votes and not estimates. Only TSE declares the result.
  partial_note: Every figure here describes only the places that these data cover.
time:
  estimate: Estimate of {day}, {time}.
  checked: Feed checked at {time}.
  zone: Brasília time.
  complete: Count of {day}, {time}.
finalist:
  raw: 'Counted so far: {raw}.'
  votes: '{count} votes'
figure:
  counted: Electorate counted
  counted_detail: '{count} valid votes'
  probability: Chance that {name} wins
  margin: Expected lead of {name}, in votes
  votes_left: Valid votes left
  counted_part: Counted, of the part that these data cover
  lead: Lead of {name}, in votes
  runoff: Chance of a runoff
chart:
  share: Share of {name}
  estimate: Estimated result
  band: 90% interval
  raw: Count so far
  ends: The charts stop at {counted} counted.
table:
  title: States
  note: Shares of {name}, with 90% intervals. Data age is the time since a state's count last moved.
  state: State
  estimate: Estimate
  raw: So far
  counted: Counted
  votes_left: Votes left
  age: Data age
  note_leaders: Estimated shares of the two leaders. Data age is the time since a state's count last moved.
  candidate: Candidate
  share: Share
  votes: Votes
  interval: 90% interval
  outright: Wins outright
  runoff: Reaches runoff
  candidates: Shares are of the valid votes, with 90% intervals. The last two columns are the model's chances.
  candidates_complete: Shares are of the valid votes.
  note_complete: Shares of {name}.
age:
  complete: done
  new: <1 min
  minutes: '{count} min'
  none: not started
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
  bad_signature: bad signature
feed:
  refused: The feed refused a request. To avoid a longer block, nothing is asked until {time}.
  outage: The feed is not answering. The last counts read still stand.
  no_places: The feed's list of places has not been read yet.
  no_counts: The feed has no usable count file for this race yet.
  no_first_round: The first round is neither in the warehouse nor in the feed. Counts are being archived.
  reading_first_round: 'Reading the first round: {done} of {total} files. Until then the estimate uses state totals.'
  backlog: '{files} municipal and zone files are waiting to be read. State totals are read first.'
  nation_differs: TSE's national file has {nation} valid votes and its state files {states}. They refresh separately; the estimate uses the states.
  stale: The count has not moved for {minutes} minutes or more in {states}.
  model_failed: The estimate could not be updated ({cause}). Counts are still being archived.
  not_saved: The SQL tables or the JSON file are behind ({cause}).
  abroad_file: 'The count by country was not used: {cause}'
  bad_files: 'The feed is failing for {states}: {faults}. The last counts read still stand.'
  bad_signatures: Files whose signature does not match are not used ({files} now).
  no_previous: The previous election is not loaded, so the model knows nothing of how places differ.
  not_started: The polls were due to close at {time}, but the feed still shows nothing counted in {states}.
  municipalities_unread: The states are complete, but some municipal files have not been read ({files}).
  prior_unused: The prior is not used. {cause}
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
  swing: In the first round {name} had {all} of the valid votes, which was {two_way} of the two finalists' votes. Against that second figure, the swing is {swing} points.
  order: The model puts the effect of the order of counting at {order} points.
  correlation: Its correlation with the swing is {correlation}.
sources:
  title: Sources
  note: The estimates are apura's, not TSE's. They are exploratory, outside any frozen audit protocol, and say nothing about the integrity of the count.
terminal:
  line: '{time}  {counted} counted  {shares}  {call}'
  chance: Chance
  key: O estimate  = 90%  x count  | 50%
  state: State
  estimate: Est.
  counted: Counted
  age: Age
  interval: ({low} to {high}), chance {chance}
  annulled: some votes are annulled or sub judice
  runoff: Runoff
healthy: The feed is answering.
more_alerts:
  one: One more warning.
  other: '{count} more warnings.'
many_states: '{count} states'
notices: Notices
against:
  projected: '{leader} leads the count with {share}, but {favourite} is projected to win on the votes still to be counted.'
  expected: '{leader} leads the count with {share}, but the votes still to be counted are expected to put {favourite} ahead.'
tse:
  open: 'TSE, at {time}: not mathematically decided.'
  elected: 'TSE, at {time}: mathematically decided for {names}.'
  runoff: 'TSE, at {time}: a runoff is mathematically certain. {names} lead its count.'
  elected_final: 'TSE''s final totalisation: {names} wins.'
  runoff_final: 'TSE''s final totalisation: there will be a runoff. {names} had the most votes.'
signature:
  files: 'Files in use: {parts}.'
  verified: '{count} with a verified signature'
  unsigned: '{count} unsigned'
  unknown_key: '{count} signed with an unknown key, and so unchecked'
models:
  title: Models side by side
  model: Model
  note: All see the same counts. Only the first makes this page's call.
cause:
  missing: the file is missing (404)
  refused: the request was refused
  no_answer: there was no answer
  unreadable: it sent a web page or a broken file
  simulation: it sent a test file
  withheld: the votes are withheld
  wrong_file: it sent another race's or place's file
  impossible: the count is impossible
  stale: it sent an old copy
  backward: the count went back
  bad_signature: the signature is bad
source:
  feed: feed
  first_round: first round
  previous: previous election
  warehouse: warehouse
  none: none
region:
  North: North
  Northeast: Northeast
  Centre-West: Centre-West
  Southeast: Southeast
  South: South
story:
  title: How did the count unfold?
  title_changed: Why did the lead change?
  changed:
    one: '{name} took the lead at {time}, with {counted} counted.'
    other: The lead changed {count} times, and {name} last took it at {time}, with {counted} counted.
  unchanged: '{name} led every update from {counted} counted on.'
  gap: 'Places are not counted in a random order: with {counted} counted, {name} had {share}, against {result} in the last count.'
  order: The mix of places counted by then would alone have given {share}.
  within: Any remaining difference comes from which ballot boxes arrived first within those places.
  one_unit: This night has only the state's total, so it cannot show which places came first.
  time: Time
  event: What happened
  turn:
    led: '{names} leads the count.'
    took_lead: '{names} takes the lead.'
    projected: '{names} is projected to win.'
    projected_runoff: '{names} are projected to go to a runoff.'
    withdrawn: The projection for {names} is withdrawn.
    withdrawn_runoff: The projection of a runoff between {names} is withdrawn.
    decided: The count decides the race for {names}.
    decided_runoff: The count sends {names} to a runoff.
  regions: Which regions were counted late
  region: Region
  half_at: Half counted at
  votes: Part of the votes
  late: The first region to be half counted was {first}, and the last were {late}. The shares are those of {name}.
  order_title: 'Share of {name}: the count, and the order of counting alone'
  order_alone: Order of places alone
  result: Last count
  order_note: The solid line is the count if each place had voted, from its first ballot box on, as it did in the end. A place is a municipality where the night has its counts, and otherwise a state. The line uses the result, so it is no forecast.
  share_map: Share of {name} in each state
  share_map_note: The colour is that of the state's leader, and it is darker where the lead is wider.
  time_map: When half of each state was counted
  time_map_note: Darker states were later. Times are interpolated between updates.
  paths: Each state's path
  paths_note: Each line is the share of {name} as the state's count ran from 0% to 100%. The middle is its last count, printed above it, and the edges are {reach} points away. A line that starts low means that this candidate's votes came late.
  terms: Swing or order of counting? Points for {name}
  swing: Swing
  order_term: Order term
  terms_note: This is how the order-term model divided each count. The swing is measured from the two finalists' shares of their first-round votes, and it lasts. The order term is a lean of the early ballots, which fades. Early in the night the counts cannot tell them apart.
  region_share: the {region} ({share})
simulated:
  title: Simulated night
  banner: Its order of counting or its result is invented.
