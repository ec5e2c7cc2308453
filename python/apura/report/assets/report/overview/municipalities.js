"use strict";

const CHANGES = `other_candidates_votes finalist_a_votes_change finalist_b_votes_change
  abstentions_change blank_votes_change null_votes_change`;

numberColumns("observed", { count: "other_candidates_votes" });
numberColumns("derived", { change: CHANGES.replace("other_candidates_votes", "") });
numberColumns("estimated", { deviation: "deviation_pp" });
yesNoColumns("estimated", "is_priority");
COLUMNS.known_event = { value: (row) => row.known_event && listOf(eventsOf(row)) };

function eventsOf({ known_event: names }) {
  return names?.split(",").map((name) => term("event", name.trim())) ?? [];
}

PARTS.races = () =>
  dataTable(
    "races",
    races.map((race) => ({ ...race, state: race.area })),
    `state electorate other_candidates_votes finalist_a_name finalist_a_votes_change
     finalist_b_name finalist_b_votes_change abstentions_change`,
  );

function municipalityTable(items) {
  const counts = `${FINALIST_NAMES} ${CHANGES}`;
  if (!isCurrent("municipalities")) {
    const shown = `municipality_name ${STATE} electorate ${counts}`;
    return dataTable("municipalities", items, shown, { extra: MUNICIPALITY_IDS });
  }
  const events = items.some((row) => row.known_event) ? "known_event" : "";
  return dataTable(
    "municipalities",
    items,
    `municipality_name ${STATE} verdict electorate unusual_quantity deviation_per_100
     further_shift_per_100 p_value q_value ${events}`,
    {
      extra: `deviation_votes deviation_pp further_shift_votes is_priority untested_reason ${counts}
        ${MUNICIPALITY_IDS}`,
    },
  );
}

PARTS.municipalities = function () {
  const order = summary?.tested ? "p_value" : "municipality_name";
  const items = sorted(municipalities, (row) => row[order]);
  const table = municipalityTable(items);
  const filter = (state) => table.setRows(items.filter((row) => !state || row.state === state));
  return [
    stateChoice.select(filter),
    table,
    foldedTable(
      "states",
      rows("state_tests").map(withRates),
      "state verdict unusual_quantity deviation_per_100 further_shift_per_100 q_value",
      { extra: "deviation_votes p_value untested_reason" },
    ),
  ];
};

PARTS.named = function () {
  const holder = el("div");
  const compared = page.data.named.map((id) => municipalitiesById.get(id));
  sideBySide(compared).then((content) => holder.append(...content));
  return holder;
};
