sources:
  - name: results
    schema: results
    tables:
      - name: municipality_tests
        description: >-
          One row per election and municipality: the joint test of its runoff counts. The deviation
          columns describe the count behind the p-value.
        columns:
          - &election_year
            name: election_year
            description: Year of the election.
            config: {meta: {kind: observed}}
          - &state
            name: state
            description: The state's two letters.
            config: {meta: {kind: observed}}
          - &municipality_id_tse
            name: municipality_id_tse
            description: TSE's code for the municipality.
            config: {meta: {kind: observed}}
          - &municipality_id_ibge
            name: municipality_id_ibge
            description: IBGE's code for the municipality; null if the code table lacks it.
            config: {meta: {kind: observed}}
          - name: model
            description: benchmark, forecast, core or spatial.
            config: {meta: {kind: derived}}
          - name: electorate
            description: First-round electorate.
            config: {meta: {kind: observed}}
          - &p_value
            name: p_value
            description: >-
              How often an ordinary unit strays this far; null if untested. It is not the
              probability of an irregularity. In a run stored by release 0.1, it is how often any
              unit of earlier elections did, events included.
            config: {meta: {kind: estimated}}
          - &q_value
            name: q_value
            description: The p-value adjusted for the number of tests in the family.
            config: {meta: {kind: estimated}}
          - &is_flagged
            name: is_flagged
            description: >-
              Whether q_value is at most the level. False when untested. A flag is not evidence of
              fraud.
            config: {meta: {kind: estimated}}
          - name: is_priority
            description: >-
              Whether it is flagged and some count strays by at least the protocol's size threshold.
            config: {meta: {kind: estimated}}
          - &untested_reason
            name: untested_reason
            description: >-
              Why there is no p-value: too_little_history, too_few_municipalities, too_few_states or
              no_votes. Null when there is one.
            config: {meta: {kind: derived}}
          - name: known_event
            description: >-
              The names of the municipality's events on runoff day, comma-separated, or null.
              marts.fct_events has the evidence.
            config: {meta: {kind: observed}}
          - name: has_mayoral_ballot
            description: Whether it is known to have elected a mayor that day.
            config: {meta: {kind: observed}}
          - &indicator
            name: indicator
            description: >-
              The count behind the p-value: leader_gain, trailer_gain, abstentions_change,
              blank_votes_change or null_votes_change. The leader is the finalist ahead in the
              unit's first round.
            config: {meta: {kind: estimated}}
          - &deviation_votes
            name: deviation_votes
            description: Observed minus expected, in votes.
            config: {meta: {kind: estimated}}
          - &deviation_per_1000_electors
            name: deviation_per_1000_electors
            description: Observed minus expected, per thousand first-round electors.
            config: {meta: {kind: estimated}}
          - &candidate_number
            name: candidate_number
            description: >-
              The finalist whose votes the indicator is; null for abstentions, blank and null votes.
            config: {meta: {kind: derived}}
          - &direction
            name: direction
            description: above or below what was expected.
            config: {meta: {kind: estimated}}
          - &deviation_low90
            name: deviation_low90
            description: Lower end of the 90% interval of the count's deviation, in votes.
            config: {meta: {kind: estimated}}
          - &deviation_high90
            name: deviation_high90
            description: Upper end of that interval.
            config: {meta: {kind: estimated}}
          - &deviation_pp
            name: deviation_pp
            description: >-
              Observed minus expected rate in points: finalists over valid votes, blank and null
              over turnout, abstentions over the electorate.
            config: {meta: {kind: estimated}}
          - &shift_votes
            name: shift_votes
            description: >-
              Votes moved towards the lower ballot number beyond what was expected: half the
              deviation of that finalist's lead.
            config: {meta: {kind: estimated}}
          - &shift_low90
            name: shift_low90
            description: Lower end of its 90% interval.
            config: {meta: {kind: estimated}}
          - &shift_high90
            name: shift_high90
            description: Upper end of its 90% interval.
            config: {meta: {kind: estimated}}
          - &favoured_candidate_number
            name: favoured_candidate_number
            description: The finalist whom shift_votes favours.
            config: {meta: {kind: estimated}}
          - &detectable_shift_votes
            name: detectable_shift_votes
            description: >-
              The fewest votes that would have been flagged here if moved from either finalist to
              the other; null if untested or if no number would do.
            config: {meta: {kind: estimated}}
          - &detectable_inflation_votes
            name: detectable_inflation_votes
            description: The same, for votes added to a finalist from abstentions.
            config: {meta: {kind: estimated}}
          - &detectable_suppression_votes
            name: detectable_suppression_votes
            description: The same, for a finalist's voters kept away.
            config: {meta: {kind: estimated}}
          - &detectable_null_votes
            name: detectable_null_votes
            description: The same, for a finalist's votes made null.
            config: {meta: {kind: estimated}}
          - &strayed_as_far
            name: strayed_as_far
            description: >-
              Units of all earlier elections, with or without an event, that were at least as
              unusual.
            config: {meta: {kind: derived}}
          - &detectable_shift_per_100_electors
            name: detectable_shift_per_100_electors
            description: detectable_shift_votes per 100 first-round electors.
            config: {meta: {kind: estimated}}
          - name: neighbours
            description: >-
              Number of neighbours in its state; zero for an island or without a boundary.
            config: {meta: {kind: derived}}
          - name: note
            description: >-
              What the model lacked here, from: no_history, no_boundary, no_neighbours,
              missing_covariates; comma-separated, or null.
            config: {meta: {kind: derived}}
      - name: municipality_component_tests
        description: >-
          One row per election, municipality and indicator. These tests are a family of their own,
          and describe the joint test.
        columns:
          - *election_year
          - *state
          - *municipality_id_tse
          - *municipality_id_ibge
          - name: indicator
            description: >-
              leader_gain, trailer_gain, abstentions_change, blank_votes_change or
              null_votes_change. The leader is the finalist ahead in the municipality's first round.
            config: {meta: {kind: derived}}
          - name: score
            description: The deviation in standard deviations, with its sign.
            config: {meta: {kind: estimated}}
          - *p_value
          - *q_value
          - *is_flagged
          - *deviation_votes
          - *deviation_per_1000_electors
          - *direction
          - *deviation_low90
          - *deviation_high90
          - *deviation_pp
      - name: state_tests
        description: >-
          One row per election and state: the state's totals against a model fitted on the other
          states. All loaded states form the family.
        columns:
          - *election_year
          - *state
          - *p_value
          - *q_value
          - *is_flagged
          - *untested_reason
          - *indicator
          - *deviation_votes
          - *deviation_per_1000_electors
          - *candidate_number
          - *direction
          - *deviation_low90
          - *deviation_high90
          - *deviation_pp
          - *shift_votes
          - *shift_low90
          - *shift_high90
          - *favoured_candidate_number
          - *detectable_shift_votes
          - *detectable_inflation_votes
          - *detectable_suppression_votes
          - *detectable_null_votes
          - *strayed_as_far
          - *detectable_shift_per_100_electors
      - name: place_tests
        description: >-
          One joint test for each polling place or stable aggregate, and each analysis. A place that
          could not be tested has no p-value and a reason. A flag is not evidence of fraud.
        columns:
          - *election_year
          - *state
          - *municipality_id_tse
          - *municipality_id_ibge
          - &zone
            name: zone
            description: Electoral zone of the place in the first round.
            config: {meta: {kind: observed}}
          - &place_number
            name: place_number
            description: >-
              Number of the place in its zone; for a stable aggregate, that of its first member.
            config: {meta: {kind: observed}}
          - &analysis
            name: analysis
            description: >-
              `across_places`, `history` (class A and B links) or `history_class_a`.
            config: {meta: {kind: derived}}
          - &area
            name: area
            description: The state that was screened, or `all` for Brazil. It is the test family.
            config: {meta: {kind: derived}}
          - name: link_class
            description: Class of the place's link to the previous election.
            config: {meta: {kind: derived}}
          - name: base
            description: First-round electors, or first-round voters where `base_kind` is `turnout`.
            config: {meta: {kind: observed}}
          - name: base_kind
            description: >-
              `electorate`, or `turnout` where the section files lack the electorate.
            config: {meta: {kind: derived}}
          - *p_value
          - *q_value
          - *is_flagged
          - name: selective_q_value
            description: >-
              Adjusted within a flagged municipality and for its selection; null elsewhere.
            config: {meta: {kind: estimated}}
          - name: is_flagged_selectively
            description: Whether the selective q-value is within the false discovery rate.
            config: {meta: {kind: estimated}}
          - name: untested_reason
            description: >-
              Why there is no p-value: an `exclusion_reason` of fct_place_eligibility, `only_place`
              (of its municipality), `no_link`, `not_class_a`, `no_comparable_history`,
              `too_few_places` or `too_little_history`.
            config: {meta: {kind: derived}}
          - name: largest_indicator
            description: >-
              The count behind the p-value: leader_gain, trailer_gain, abstentions_change,
              blank_votes_change or null_votes_change. The leader is the finalist ahead in the
              unit's first round.
            config: {meta: {kind: estimated}}
          - name: largest_deviation_votes
            description: Observed minus expected for that indicator, in votes.
            config: {meta: {kind: estimated}}
          - name: deviation_per_1000
            description: That deviation per thousand of `base`.
            config: {meta: {kind: estimated}}
          - *candidate_number
          - *direction
          - *deviation_low90
          - *deviation_high90
          - *deviation_pp
          - *shift_votes
          - *shift_low90
          - *shift_high90
          - *favoured_candidate_number
          - *detectable_shift_votes
          - *detectable_inflation_votes
          - *detectable_suppression_votes
          - *detectable_null_votes
          - *strayed_as_far
          - name: shift_per_100
            description: >-
              `shift_votes` per 100 of `base`.
            config: {meta: {kind: estimated}}
          - name: detectable_shift_per_100
            description: detectable_shift_votes per 100 of `base`.
            config: {meta: {kind: estimated}}
      - name: municipality_precedents
        description: >-
          History's answer: one row per tested municipality and earlier election.
        columns:
          - *election_year
          - *state
          - *municipality_id_tse
          - *municipality_id_ibge
          - &earlier_year
            name: earlier_year
            description: An earlier election.
            config: {meta: {kind: observed}}
          - &municipality_strayed_as_far
            name: strayed_as_far
            description: Its units, with or without an event, that were at least as unusual.
            config: {meta: {kind: derived}}
          - &earlier_units
            name: earlier_units
            description: All its units that were scored, in every loaded state.
            config: {meta: {kind: derived}}
      - name: place_precedents
        description: >-
          History's answer: one row per analysis, earlier election and place with p below 0.05.
        columns:
          - *election_year
          - *state
          - *municipality_id_tse
          - *municipality_id_ibge
          - *zone
          - *place_number
          - *analysis
          - *area
          - *earlier_year
          - *municipality_strayed_as_far
          - *earlier_units
      - name: audit_calibration
        description: >-
          The share of small p-values among all loaded municipalities: one row per checked election,
          size class and threshold. Each checked election is read against those before it.
        columns:
          - *election_year
          - &checked_year
            name: checked_year
            description: >-
              The election whose p-values are counted: the audited one or an earlier one.
            config: {meta: {kind: derived}}
          - &size_class
            name: size_class
            description: all, or the fifth by size from 1 (smallest) to 5.
            config: {meta: {kind: derived}}
          - &threshold
            name: threshold
            description: A p-value threshold.
            config: {meta: {kind: derived}}
          - &units
            name: units
            description: Number of units behind the row.
            config: {meta: {kind: derived}}
          - &share_below
            name: share_below
            description: >-
              Share of p-values below the threshold. Real events raise it at the smallest
              thresholds.
            config: {meta: {kind: estimated}}
          - &share_below_without_events
            name: share_below_without_events
            description: The same, without the units that had a mayoral ballot.
            config: {meta: {kind: estimated}}
      - name: audit_power
        description: >-
          The power against a deviation planted in each of the family's municipalities in turn, for
          either finalist: one row per scenario and size.
        columns:
          - *election_year
          - &scenario
            name: scenario
            description: >-
              vote_shift (from one finalist to the other), turnout_inflation (from abstentions to a
              finalist), turnout_suppression (from a finalist to abstentions) or null_votes (from a
              finalist to null).
            config: {meta: {kind: derived}}
          - &size_per_100_electors
            name: size_per_100_electors
            description: >-
              Votes moved per 100 first-round electors, or voters where the electorate is unknown.
            config: {meta: {kind: derived}}
          - &trials
            name: trials
            description: >-
              Plantings, in units that are not flagged as they stand and have enough votes to move.
            config: {meta: {kind: derived}}
          - &power
            name: power
            description: Share of them flagged, after the family's correction.
            config: {meta: {kind: estimated}}
          - &power_smallest_fifth
            name: power_smallest_fifth
            description: The same, in the smallest fifth of the units.
            config: {meta: {kind: estimated}}
          - &power_largest_fifth
            name: power_largest_fifth
            description: The same, in the largest fifth.
            config: {meta: {kind: estimated}}
      - name: audit_spreads
        description: >-
          Whether an area's municipalities strayed further than in its last election: one row per
          area and split.
        columns:
          - *election_year
          - &audit_area
            name: area
            description: A state, or all for the loaded states together.
            config: {meta: {kind: derived}}
          - *units
          - &audit_earlier_year
            name: earlier_year
            description: The last earlier election there.
            config: {meta: {kind: observed}}
          - &split
            name: split
            description: finalist_shift, abstentions, blank_votes or null_votes.
            config: {meta: {kind: derived}}
          - &width_ratio
            name: width_ratio
            description: >-
              The median error over the earlier election's, allowing for size and for the eliminated
              candidates' vote.
            config: {meta: {kind: estimated}}
          - &audit_p_value
            name: p_value
            description: How often the errors grow this much from one election to the next.
            config: {meta: {kind: estimated}}
          - &audit_q_value
            name: q_value
            description: The p-value adjusted for the four splits, and for the states of the family.
            config: {meta: {kind: estimated}}
          - &is_wide
            name: is_wide
            description: Whether q_value is at most the level.
            config: {meta: {kind: estimated}}
      - name: place_calibration
        description: >-
          The share of small p-values among all loaded places: one row per checked election, size
          class and threshold. Each checked election is read against those before it.
        columns:
          - *election_year
          - *analysis
          - *area
          - *checked_year
          - *size_class
          - *threshold
          - *units
          - *share_below
          - *share_below_without_events
      - name: place_power
        description: >-
          The power against a deviation planted in each of the family's places in turn, for either
          finalist: one row per scenario and size.
        columns:
          - *election_year
          - *analysis
          - *area
          - *scenario
          - *size_per_100_electors
          - *trials
          - *power
          - *power_smallest_fifth
          - *power_largest_fifth
      - name: place_spreads
        description: >-
          Whether an area's places strayed further than in its last election: one row per area and
          split.
        columns:
          - *election_year
          - *analysis
          - *audit_area
          - *units
          - *audit_earlier_year
          - *split
          - *width_ratio
          - *audit_p_value
          - *audit_q_value
          - *is_wide
      - name: section_tests
        description: >-
          One row per ballot box: the joint test of its runoff counts, or the reason that it has
          none. A flag is not evidence of fraud.
        columns:
          - *election_year
          - *state
          - *municipality_id_tse
          - *municipality_id_ibge
          - name: zone
            description: Electoral zone.
            config: {meta: {kind: observed}}
          - name: section
            description: Number of the section in its zone.
            config: {meta: {kind: observed}}
          - name: place_number
            description: The polling place where the box stood in the runoff.
            config: {meta: {kind: observed}}
          - name: machine_model
            description: Model of the voting machine, such as UE2020, or null.
            config: {meta: {kind: observed}}
          - name: base
            description: First-round electors, or first-round voters where base_kind is turnout.
            config: {meta: {kind: observed}}
          - name: base_kind
            description: electorate, or turnout where the section files lack the electorate.
            config: {meta: {kind: derived}}
          - name: neighbours
            description: >-
              The other eligible boxes of its building. With none, it is compared with its
              municipality.
            config: {meta: {kind: derived}}
          - name: known_event
            description: The names of its municipality's events on runoff day, or null.
            config: {meta: {kind: observed}}
          - name: untested_reason
            description: An exclusion_reason of marts.fct_section_changes, or too_little_history.
            config: {meta: {kind: derived}}
          - name: largest_indicator
            description: The count behind the p-value, as in place_tests.
            config: {meta: {kind: estimated}}
          - name: largest_deviation_votes
            description: Observed minus expected for that count, in votes.
            config: {meta: {kind: estimated}}
          - name: deviation_per_1000
            description: That deviation per thousand of base.
            config: {meta: {kind: estimated}}
          - name: detectable_shift_per_100
            description: detectable_shift_votes per 100 of base.
            config: {meta: {kind: estimated}}
          - *p_value
          - *q_value
          - *is_flagged
          - *candidate_number
          - *direction
          - *deviation_low90
          - *deviation_high90
          - *deviation_pp
          - *shift_votes
          - *shift_low90
          - *shift_high90
          - *favoured_candidate_number
          - *detectable_shift_votes
          - *strayed_as_far
      - name: section_summaries
        description: >-
          One row per screening of ballot boxes.
        columns:
          - *election_year
          - *area
          - name: sections
            description: Ballot boxes in the area.
            config: {meta: {kind: derived}}
          - name: tested
            description: Those with a p-value.
            config: {meta: {kind: derived}}
          - name: tested_alone
            description: Those of them that are alone in their building.
            config: {meta: {kind: derived}}
          - name: flagged
            description: Those that are flagged.
            config: {meta: {kind: estimated}}
          - name: null_source
            description: >-
              Where ordinary boxes were learned from: earlier_elections, other_municipalities or
              other_units.
            config: {meta: {kind: derived}}
      - name: section_calibration
        description: >-
          The share of small p-values among all loaded ballot boxes, by size class and threshold.
        columns:
          - *election_year
          - *area
          - *checked_year
          - *size_class
          - *threshold
          - *units
          - *share_below
          - *share_below_without_events
      - name: section_power
        description: >-
          The power against a deviation planted in turn in up to 20,000 of the family's boxes.
        columns:
          - *election_year
          - *area
          - *scenario
          - *size_per_100_electors
          - *trials
          - *power
          - *power_smallest_fifth
          - *power_largest_fifth
