sources:
  - name: results
    schema: results
    tables:
      - name: municipality_predictions
        description: >-
          One row per election, municipality, model and indicator. No municipality's runoff informs
          its own prediction.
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
          - &model
            name: model
            description: benchmark, forecast, core or spatial.
            config: {meta: {kind: derived}}
          - name: indicator
            description: >-
              leader_gain, trailer_gain, abstentions_change, blank_votes_change or
              null_votes_change. The leader is the finalist ahead in the municipality's first round.
            config: {meta: {kind: derived}}
          - name: observed
            description: The change per 100 first-round electors.
            config: {meta: {kind: derived}}
          - name: predicted
            description: >-
              The expected change per 100 first-round electors; null for benchmark and forecast with
              no earlier election.
            config: {meta: {kind: estimated}}
          - name: low90
            description: Lower end of the 90% interval; null with too little history.
            config: {meta: {kind: estimated}}
          - name: high90
            description: Upper end of the 90% interval; null with too little history.
            config: {meta: {kind: estimated}}
          - name: observed_votes
            description: The change in votes.
            config: {meta: {kind: derived}}
          - name: predicted_votes
            description: The expected change in votes.
            config: {meta: {kind: estimated}}
      - name: municipality_estimates
        description: >-
          One row per election, municipality and quantity: the runoff's raw rate beside the rate
          with counting noise shrunk away. Unlike a prediction, it uses the municipality's own
          runoff.
        columns:
          - *election_year
          - *state
          - *municipality_id_tse
          - *municipality_id_ibge
          - *model
          - name: quantity
            description: >-
              finalist_a_votes, finalist_b_votes, abstentions, blank_votes or null_votes, as a
              percentage of the runoff's electorate; or finalist_a_gain_ratio or
              finalist_b_gain_ratio, as a percentage of the other candidates' first-round votes.
            config: {meta: {kind: derived}}
          - name: votes
            description: The runoff count, or the gain for a gain ratio.
            config: {meta: {kind: derived}}
          - name: raw_pct
            description: The unsmoothed percentage; null when its denominator is zero.
            config: {meta: {kind: derived}}
          - name: regularised_pct
            description: The model's estimate of the underlying percentage.
            config: {meta: {kind: estimated}}
          - name: low90_pct
            description: Lower end of its 90% interval.
            config: {meta: {kind: estimated}}
          - name: high90_pct
            description: Upper end of its 90% interval.
            config: {meta: {kind: estimated}}
      - name: municipality_scores
        description: >-
          One row per election, family and loaded municipality of any state: how far each runoff
          count is from its held-out prediction, in standard deviations. Matching reads them.
        columns:
          - *election_year
          - *state
          - *municipality_id_tse
          - *municipality_id_ibge
          - name: finalist_a_votes
            description: The score of the votes for the lower ballot number.
            config: {meta: {kind: estimated}}
          - name: finalist_b_votes
            description: The score of the votes for the higher ballot number.
            config: {meta: {kind: estimated}}
          - name: abstentions
            description: The score of the abstentions.
            config: {meta: {kind: estimated}}
          - name: blank_votes
            description: The score of the blank votes.
            config: {meta: {kind: estimated}}
          - name: null_votes
            description: The score of the null votes.
            config: {meta: {kind: estimated}}
      - name: audit_summaries
        description: >-
          One row per election and family: what was tested, how, and what was found.
        columns:
          - *election_year
          - *model
          - name: priority_per_1000_electors
            description: The size threshold for priority.
            config: {meta: {kind: derived}}
          - name: municipalities
            description: Number of municipalities behind the row.
            config: {meta: {kind: derived}}
          - name: tested
            description: Municipalities with a p-value.
            config: {meta: {kind: derived}}
          - &flagged
            name: flagged
            description: Municipalities flagged.
            config: {meta: {kind: estimated}}
          - name: priorities
            description: Flags past the size threshold.
            config: {meta: {kind: estimated}}
          - name: untested_reason
            description: >-
              Why there is no p-value: too_little_history, too_few_municipalities, too_few_states or
              no_votes. Null when there is one.
            config: {meta: {kind: derived}}
          - name: fitted_municipalities
            description: Municipalities that the model was fitted on, in every loaded state.
            config: {meta: {kind: derived}}
          - name: calibration_years
            description: The earlier elections that calibrated the test, comma-separated.
            config: {meta: {kind: derived}}
          - name: calibration_scores
            description: Number of their municipalities with no known mayoral ballot.
            config: {meta: {kind: derived}}
          - name: median_detectable_shift_per_100_electors
            description: Median over the family of the smallest shift that would have been flagged.
            config: {meta: {kind: estimated}}
          - name: mean_absolute_error
            description: Mean absolute error per 100 first-round electors.
            config: {meta: {kind: estimated}}
          - name: coverage90
            description: Share of 90% intervals that held the observed value.
            config: {meta: {kind: estimated}}
          - name: is_retrospective
            description: Whether covariates published after the election were allowed.
            config: {meta: {kind: derived}}
          - name: states
            description: The states of the family that are loaded, comma-separated.
            config: {meta: {kind: derived}}
          - name: missing_states
            description: States of the family that are not loaded.
            config: {meta: {kind: derived}}
          - name: expected_municipalities
            description: Municipalities that the loaded states have, loaded or not.
            config: {meta: {kind: derived}}
          - name: flagged_with_event
            description: Flags with a known event.
            config: {meta: {kind: estimated}}
          - name: is_spread_wide
            description: Whether any row of audit_spreads is unusually wide.
            config: {meta: {kind: estimated}}
          - name: null_source
            description: >-
              Whose scores the null was fitted on: earlier_elections, other_municipalities or
              other_units. Null if nothing was tested, and in a run stored by release 0.1.
            config: {meta: {kind: derived}}
      - name: audit_covariates
        description: >-
          One row per election, family and covariate or event: whether it was a predictor.
        columns:
          - *election_year
          - name: name
            description: The covariate's or the event's name.
            config: {meta: {kind: observed}}
          - name: kind
            description: covariate or event.
            config: {meta: {kind: derived}}
          - name: municipalities
            description: Loaded municipalities that have it.
            config: {meta: {kind: derived}}
          - name: is_used
            description: Whether the model was given it.
            config: {meta: {kind: derived}}
          - name: reason
            description: >-
              Why not: a reason of marts.fct_covariate_use, or mayoral_ballot,
              too_few_municipalities, no_variation, missing_values or not_in_settings.
            config: {meta: {kind: derived}}
      - name: audit_impact
        description: >-
          Whether the flags could matter: one row per family and race. A lead is finalist a's votes
          less finalist b's.
        columns:
          - *election_year
          - name: finalist_a_number
            description: The lower ballot number.
            config: {meta: {kind: observed}}
          - name: finalist_b_number
            description: The higher ballot number.
            config: {meta: {kind: observed}}
          - *flagged
          - name: flagged_towards_a_votes
            description: >-
              The deviations of the lead in flagged municipalities that favour finalist a, summed.
            config: {meta: {kind: estimated}}
          - name: flagged_towards_b_votes
            description: The same for finalist b, as a positive number.
            config: {meta: {kind: estimated}}
          - name: flagged_net_votes
            description: The first less the second.
            config: {meta: {kind: estimated}}
          - name: flagged_net_low90
            description: Lower end of its 90% interval.
            config: {meta: {kind: estimated}}
          - name: flagged_net_high90
            description: Upper end of that interval.
            config: {meta: {kind: estimated}}
          - name: area_margin_votes
            description: The lead in the tested municipalities.
            config: {meta: {kind: derived}}
          - name: margin_votes
            description: The lead in the whole race; null if it is unknown.
            config: {meta: {kind: derived}}
          - name: reversing_shift_votes
            description: Votes that would have to move from the winner to the loser.
            config: {meta: {kind: derived}}
          - name: reversing_shift_per_100_electors
            description: >-
              The same, per 100 electors of the race. The audit cannot see a shift that is even
              everywhere.
            config: {meta: {kind: derived}}
