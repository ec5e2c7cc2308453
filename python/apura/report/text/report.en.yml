yes: yes
no: no
nav:
  top: Summary
  municipalities: Municipalities
  trust: Reliability
  places: Polling places
  transitions: Transitions
  quality: Data quality
  sources: Sources
  claims: Common claims
answer:
  flagged:
    headline:
      one: 1 of {tested} municipalities stands out
      other: "{count} of {tested} municipalities stand out"
    finding:
      one: Between the rounds, its counts changed by more than is usual for a place like it. The test does not say why.
      other: Between the rounds, their counts changed by more than is usual for places like them. The test does not say why.
  none:
    headline:
      one: The one municipality tested does not stand out
      other: None of the {count} municipalities tested stands out
    finding: Between the rounds, no municipality’s counts moved further from what was expected than ordinary variation can explain, given how many were tested.
  untested:
    headline: No municipality could be tested
    finding: This page shows the counts, but cannot say whether any municipality’s change is unusual, because {reason}.
  not_run:
    headline:
      one: What changed between the rounds in 1 municipality
      other: What changed between the rounds in {count} municipalities
    finding: This page shows the official counts. It has no current test, so it cannot say whether any change is unusual.
  weak: But here the test catches only very large shifts, so the lack of a flag says little.
  states_flagged: The separate test of whole states flagged {states}.
  some_untested:
    one: One more could not be tested; its page says why.
    other: Another {count} could not be tested; their pages say why.
  all_with_event:
    one: It had a known event on runoff day, named below.
    other: Each had a known event on runoff day, named below.
  some_with_event:
    one: One of them had a known event on runoff day, named below.
    other: "{count} of them had a known event on runoff day, named below."
  earlier_version: These results come from an earlier version of the test, which missed most real local events. Run the audit again for the present one.
  wide:
    warning: Municipalities strayed from their predictions unusually widely in this election ({widths}). Something may have affected many of them at once, or the model may fit this election badly. Each one is judged against that wider spread, so a flag is harder to raise.
    width: "{split}, {ratio} times as widely as in {year}"
    all: all loaded states
  places:
    headline:
      one: 1 of {tested} polling places stands out
      other: "{count} of {tested} polling places stand out"
    finding: No municipality could be tested as a whole, because {reason}. The polling places were screened one by one.
    link: See the polling places of {name}
  no_places:
    headline: None of the {tested} polling places tested stands out
caveat: A flag is not evidence of fraud. Local politics, another ballot on the same day, the weather, a recording error or a gap in the model can each cause one. Nor does the absence of flags certify an election.
from_national_run: These results come from the analysis of all Brazil, not from one of this state alone.
limits:
  title: What this audit could not have seen
  blind:
    one: In one municipality, no possible shift between the finalists would be flagged.
    other: In {count} municipalities, no possible shift between the finalists would be flagged.
  states:
    none: A shift common to a whole state, which the model takes for that state’s politics. States get a separate test, which flagged nothing here; its table gives the shift that it would catch.
    flagged: A shift common to a whole state, which the model takes for that state’s politics. States get a separate test, which flagged {states}.
    untested: A shift common to a whole state, which the model takes for that state’s politics. The separate test of states could not be made here.
  elsewhere: Anything that affected both rounds alike, or that cancels out within a municipality.
  sizes: "To be flagged four times in five, a change needs this many votes per 100 electors: {sizes}."
  size:
    vote_shift: "{size} moved from one finalist to the other"
    turnout_inflation: "{size} added to a finalist from abstentions"
    turnout_suppression: "{size} of a finalist’s voters kept away"
    null_votes: "{size} of a finalist’s votes turned null"
  unreached: "No size that was tried is flagged four times in five for these changes, so “not flagged” says very little about them: {scenarios}."
  small_changes: Small changes in one municipality.
pending:
  missing: "This analysis has not been run. To add it, write the report again after:"
  changed_input: "These results are left out because {file} has changed since. To renew them, write the report again after:"
  changed_flags: "These results are left out because the municipal flags have changed since. To renew them, write the report again after:"
  other_settings: "These results are left out because they used other settings than the municipal test. To renew them, write the report again after giving that test’s options to:"
  some_table: a table that they read
search:
  label: Was your town’s runoff unusual?
  placeholder: Type a municipality’s name
  none:
    all: No municipality with both rounds has that name.
    state: No municipality in this state has that name. Each state has its own report, from “apura run --state” and its two letters.
  placeholder_with_state: Type a name, and its state if you like
  more:
    one: Show 1 more
    other: Show {count} more
verdict:
  flagged: Flagged
  not_flagged: Not flagged
  untested: Not tested
trust:
  title: How far to trust the test
  about: The model was fitted on {count} municipalities and the test calibrated on {years}. Predictions missed by {error} votes per 100 electors on average, and {coverage} of the 90% ranges held the observed value.
  calibration_found: In this election {share} of the {count} loaded municipalities did. The spread is learned from the same election, so a share near 5% is partly by construction, and the comparison between sizes says more.
  covariates:
    title: What else the model was told
    used: "Covariates and events used: {names}."
    unused: "Not used: {names}."
validation:
  title: Validation on held-out data
  about: The models were scored on municipalities, regions and elections that they had not seen, and the audit was repeated under other assumptions. Errors are in votes per 100 electors. Where deviations were planted, every other flag counts as false, this election’s own included.
places:
  title: Polling places
  not_loaded: "This election’s polling places are not loaded for both rounds. To add them:"
  about: Each place is compared with the others of its municipality and, where it is linked, with its own past. It is flagged if any of these comparisons flags it. Deviations are in votes, observed minus expected.
  map: Each dot is a polling place, shaded by how rare its deviation is (estimated). The ring marks the selected one.
  no_coordinates: There is no map, because the register gives no coordinates for these places.
  absent:
    one: One place has no usable coordinates.
    other: "{count} places have no usable coordinates."
  aggregated: It is analysed as one with
  untested: "It was not tested: {reason}."
  unnamed: Place with no name in the register
  code: Zone {zone}, place {place_number}.
  unmarked: The selected place is one of them.
  unknown: The link names a polling place that this municipality did not have in this election. Search for it by name.
  zone: Zone {zone}
  search: Find a polling place
  search_example: Name, address, or “zone 4 section 120”
  sections:
    one: Section {list}.
    other: Sections {list}.
  unusual: Its most unusual count.
  flagged_by:
    across_places: It stands out against the other places of its municipality.
    history: It stands out against its own past, though not against the other places.
    history_class_a: It stands out against its own past, and only when confirmed links alone are used.
  power: A further {count} votes, moved from one finalist to the other, would have brought a flag.
screening:
  found:
    one: 1 of {tested} places is flagged, against the other places or against its own past.
    other: "{count} of {tested} places are flagged, against the other places or against their own past."
  untested: No place could be tested. Each municipality’s page says why.
  about: Every eligible place is examined, whether or not its municipality was flagged. Each municipality’s page maps its places.
  turnout: The files give no electorate by place, so first-round voters stand in for electors, and a rise in abstention is a fall in turnout.
coverage:
  title: Links to the previous election
  about: A place is compared with its past only if the link is confirmed (A) or probable (B). Unresolved links (C) are a gap in coverage, not a normal result.
transitions:
  title: Where first-round voters went
  about: Votes are secret, so these flows are a model’s estimates from totals, never observations. Other flows fit the same totals. The audit does not depend on them.
  corner: First round ↓ Runoff →
  note: Each cell is a share of its row, with its 90% range. † The data cannot settle this flow, so only a range is given, and even that rests on the model’s assumptions.
  voters_only: These places have no electorate, so entries and exits are only each place’s net change in turnout.
  units:
    place: Fitted on {count} polling places.
    municipality: Fitted on {count} municipalities.
    section: Fitted on {count} ballot boxes.
  narrowing: The ranges are {share} as wide as municipal totals alone would give.
  not_here: This area has too few units for an estimate.
  covered: They hold {share} of the area’s first-round voters, and the rest are left out.
quality:
  title: Data quality
  about: Every check, residual, exclusion and gap in all the loaded data, since the models learn from all of it. Official files do not always add up; such rows are listed, never adjusted.
  clean: Every row adds up.
  faults:
    one: 1 row does not add up.
    other: "{count} rows do not add up."
sources:
  title: Sources and protocol
  about: Votes and registers are from the Superior Electoral Court (TSE), boundaries and census figures from IBGE, and other covariates from the files named below. Each hash identifies a file’s bytes.
  demo: The files below were invented by “apura demo”, in the official layouts.
  written: This page was written on {date}.
label:
  exploratory: Exploratory analysis
  confirmatory: Confirmatory analysis
label_note:
  exploratory: This result is exploratory.
  confirmatory: This result is confirmatory.
protocol:
  exploratory: Treat it as a lead to check, not as a test planned in advance.
  confirmatory: The municipal test follows a plan that was frozen before apura showed this outcome.
  reason: "The reason:"
  hash: "The protocol’s SHA-256:"
  retrospective: It is also retrospective, since it may use covariates published after the election.
  unblinded: "These municipalities’ runoffs were known beforehand, so their tests are not blind: {names}."
  own_words: In the auditor’s own words
  question: "Question in the frozen plan:"
  note: "Note in the frozen plan:"
  seen_elsewhere: "Results seen elsewhere, declared on {date}:"
  picked: "{name} was picked for in-depth work on {date}:"
  zone: zone {number}
  place: place {number}
  section: section {number}
municipalities:
  title: Municipality by municipality
  with_abroad: These totals include the votes cast abroad, which are not tested.
  without_abroad: These totals leave out the votes cast abroad, which are not loaded.
  others: First-round votes for other candidates
  columns: The most unusual count is the one furthest from its prediction for how much it usually varies, so it need not be the largest. The small figures are a deviation’s 90% range. The further shift is how many more votes, moved from one finalist to the other, would have brought a flag whichever way they went; it is not a limit on the deviation beside it.
key:
  observed: is a count in the official files.
  derived: follows from those counts by arithmetic.
  estimated: comes from a model, and is uncertain.
  title: What the labels on figures mean
  link: What observed, derived and estimated mean
title:
  president: "{area} {year}: the presidential runoff against the first round"
  governor: "{area} {year}: the governor’s runoff against the first round"
  governors: "{area}, {year}: each governor’s runoff against its first round"
area:
  brazil: Brazil
  states: "{count} states"
  shortfall:
    state: only {loaded} of {state}’s {all} are loaded
    brazil: only {loaded} of Brazil’s {all} are loaded
    states: only {loaded} of these states’ {all} are loaded
  absent: "This is not the whole country, and every total is of the loaded states alone. Not loaded: {states}."
  one_state: This is not the whole country. Only {state} is loaded for this election.
  ruled_out: In {state}, {votes} first-round votes went to candidates who were ruled out. They count here as null votes, not as the eliminated candidates’, so null votes can fall and the finalists gain far more than those candidates had.
between: "{low} to {high}"
finalist:
  a: the lower-numbered finalist
  b: the higher-numbered finalist
caveat_short: A flag is not evidence of fraud.
set_aside:
  one: This report was made without one file.
  other: This report was made without {count} files.
subject:
  finalist_a_votes: The vote for {a} was
  finalist_b_votes: The vote for {b} was
  abstentions: Abstention was
  blank_votes: The blank vote was
  null_votes: The null vote was
deviation:
  above: "{subject} {count} above what was expected"
  below: "{subject} {count} below what was expected"
  range: 90% range {low} to {high}
  rate: "{rate} per 100 electors"
p_value:
  history: The p-value says how often a deviation this large occurred among all municipalities of earlier elections, those with a real event included. An earlier version of apura ran this test, which flags few real events; run the audit again for the present one.
  ordinary: The p-value says how often an ordinary municipality, where nothing special happened, would stray this far. What is ordinary is learned from earlier elections.
q_value: It is not the probability of an irregularity. The q-value allows for making {count} tests at once ({correction}), and a q-value of {level} or less is a flag.
known_event: "Known event: {events}."
precedent:
  short: "As unusual or more in earlier elections: {counts}."
  long: "Municipalities that strayed as far in earlier elections: {counts}."
  one_election: "{found} of {all} in {year}"
flags:
  any:
    title: Flagged ({count})
    note: The most unusual come first.
  without_event:
    title: Flagged, with no event on record ({count})
    note: Few local events are on record, so there may well be an ordinary reason that people there know.
  with_event:
    title: Flagged, with a known event ({count})
    note: An event such as a second ballot changes who turns out and how they vote. The test does not say how much of the deviation it explains.
  next:
    title: The most unusual of those not flagged
    note: Some municipality has to come next. Among so many tests, these are not rare enough for a flag.
stakes:
  title: Does it matter?
  not_stored: This run did not set its flags against the margin. Run the audit again for that.
  margin: "{name} won the race by {count} votes."
  area_margin: The whole race is not loaded, so its margin, and the uniform shift that would reverse it, are unknown. In the audited area, {name} led by {count} votes.
  flagged: In the flagged municipalities, the deviations add {for_a} votes to the lead of {a} and {for_b} to that of {b}. The net is {net} towards {name} (90% range {low} to {high}), or {share} of that margin.
  no_flags: No flagged deviation counts against it.
  reversal: A shift of {size} votes per 100 electors, alike in every municipality of the race and {count} votes in all, would have reversed the result. This audit cannot see such a shift, since it compares municipalities with one another; nor does it suggest that there was one.
  national: These figures are for all the flags of the national analysis, not this state’s alone.
  by_race: For each race, the table sets the flagged deviations, in votes of lead, against the margin. Its last column is the shift, alike in every municipality, that would have reversed the result. This audit cannot see such a shift.
boxes:
  title: Ballot boxes
  found:
    one: 1 of the {tested} ballot boxes tested is flagged.
    other: "{count} of the {tested} ballot boxes tested are flagged."
  about: Each is compared with its own first round and with the others in its building. A place’s card shows its ballot boxes.
  flagged: Section {section} is flagged in the separate test of ballot boxes.
  in_state_report: The state’s own report has each one’s votes.
  flagged_here: "The separate test of ballot boxes flagged:"
  at: section {section} of zone {zone}
null_source:
  earlier_elections: What is ordinary was learned from earlier elections.
  other_municipalities: With no earlier election to go by, what is ordinary was learned from other municipalities in this one.
  other_units: With no earlier election or other municipality to go by, what is ordinary was learned from the rest of this municipality.
