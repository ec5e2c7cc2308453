claims:
  title: Common claims
  about: These facts are often offered as signs of wrongdoing. Each is counted here from the official figures, beside how often it happened in earlier elections.
  rate: "{found} of {all} ({share}) in {year}"
  earlier: "In earlier elections: {rates}."
  no_earlier: No earlier election is loaded to compare with.
  whose: "By finalist: {names}."
  no_boxes: "This runoff’s ballot boxes are not loaded. To add them:"
  excess_gain:
    title: “A finalist gained more votes than all the eliminated candidates had”
    now: "Municipalities where this happened: {rate}."
    about: The eliminated candidates’ voters are not the only source of new votes. People who abstained or voted blank or null in the first round can choose a finalist, and some change sides. The excess always equals the rise in valid votes less the other finalist’s gain, and it comes easily where the eliminated candidates had few votes.
    eliminated: Their share of the first round’s valid votes was {shares}.
    share: "{share} in {year}"
  unanimous:
    title: “In some ballot boxes, one finalist got every vote”
    where: Most often in {names}.
    size: Their valid votes come to {votes}, or {mean} a box, against {usual} in the average ballot box.
    first_round: In the first round the same finalist already had {share} of their valid votes, and the other finalist had no vote in {count} of them.
    about: A ballot box holds the votes of close neighbours, sometimes of a single village, and not a sample of the country. The list gives each one’s place and first round.
  unanimous_section:
    now: "Ballot boxes where one finalist got every valid vote: {rate}."
  turnout:
    title: “Turnout moved strangely in one region”
    about: Each cell is the change in turnout between the rounds, in points, above the two rates. Totals cannot show why it changed; “apura audit compare” sets an area against comparable ones.
    one_state: The President’s national report has the five regions.
    partial: † Only part of the area is loaded.
  machines:
    title: “The old and the new machines gave different results”
    unknown: No machine model is loaded for this runoff. Models come with TSE’s section files, where these name them.
    about: Machines are handed out by area, so the models serve different voters, and the raw differences below are no effect of the machines. {mixed} of the {all} ballot boxes are in municipalities that used more than one model. Shares are of the two finalists’ votes.
    no_earlier: No earlier election has models loaded.
    not_compared: The models have not been compared like for like. “apura audit compare” does that, and repeats it in earlier elections.
    some_states: Models are known in only {count} of this report’s states.
  some_states: Ballot boxes are loaded for only {count} of this report’s states ({states}), and the earlier elections are counted in the same ones.
comparisons:
  title: Groups against comparable units
  about: The raw difference sets a group against all the rest. The like-for-like difference sets it against what comparable units did.
  group: "{name}, against the rest"
  units:
    municipality: "Municipalities: {count} in the group and {others} outside it."
    section: "Ballot boxes: {count} in the group and {others} outside it."
  margin: The race’s margin was {count} votes.
  no_effect: Where no like-for-like figure is given, {reason}.
  caution: "This is an association and not a cause: whatever else sets the group apart is in it too. The small figures are 90% ranges."
  tried:
    one: This is the only comparison that has been tried.
    other: "{count} comparisons have been tried, and about 1 in 20 has a p-value below 0.05 by chance."
  placebos: In earlier elections, as a placebo, the same units have a p-value below 0.05 in {found} of {count} comparisons. A difference that was there before is not this election’s own.
  no_placebo: No earlier election is loaded with a like group, so there is no placebo.
  by_turnout: The files give no electorate, so first-round voters stand in for electors.
compared:
  runoff_share: Runoff share of {a}, in points
  share_change: Change in the share of {a}, in points
  abstentions_change: Change in abstentions, per 100 electors
  blank_votes_change: Change in blank votes, per 100 electors
  null_votes_change: Change in null votes, per 100 electors
