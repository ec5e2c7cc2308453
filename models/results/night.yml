version: 2

sources:
  - name: results
    schema: results
    tables:
      - name: night_estimates
        description: >-
          One row per night, model and update, with the estimate for the whole race. Shares,
          margins and probabilities are the first finalist's. Baselines leave empty what they do
          not estimate.
        columns: &estimate_columns
          - name: night
            description: >-
              The night's name: its folder, or its archive.
            config: {meta: {kind: observed}}
          - name: model
            description: The nowcast model.
            config: {meta: {kind: observed}}
          - name: collected_at
            description: When the counts were read, in Brasília time.
            config: {meta: {kind: observed}}
          - name: race_id
            description: The race, such as 2022-governor-SP.
            config: {meta: {kind: observed}}
          - name: round
            description: 1 or 2.
            config: {meta: {kind: observed}}
          - name: valid_votes
            description: Valid votes counted so far.
            config: {meta: {kind: observed}}
          - name: is_complete
            description: Whether every elector's section has been counted.
            config: {meta: {kind: derived}}
          - name: projected_finalists
            description: In a first round, the two ballot numbers projected for the runoff.
            config: {meta: {kind: estimated}}
          - name: decided_finalists
            description: The same, by the decision rule.
            config: {meta: {kind: derived}}
          - name: first_number
            description: Ballot number of the first finalist.
            config: {meta: {kind: observed}}
          - name: second_number
            description: Ballot number of the second finalist.
            config: {meta: {kind: observed}}
          - name: counted_pct
            description: Share of the electorate in counted sections.
            config: {meta: {kind: derived}}
          - name: first_votes
            description: Votes counted for the first finalist.
            config: {meta: {kind: observed}}
          - name: second_votes
            description: Votes counted for the second finalist.
            config: {meta: {kind: observed}}
          - name: raw_share_pct
            description: The first finalist's share of the votes counted.
            config: {meta: {kind: derived}}
          - name: share_pct
            description: The first finalist's expected final share of valid votes.
            config: {meta: {kind: estimated}}
          - name: low90_pct
            description: Lower end of the 90% interval of the final share.
            config: {meta: {kind: estimated}}
          - name: high90_pct
            description: Upper end of the 90% interval of the final share.
            config: {meta: {kind: estimated}}
          - name: votes_left
            description: Valid votes expected from the sections not yet counted.
            config: {meta: {kind: estimated}}
          - name: level
            description: >-
              The finest data behind most counted votes: none, states, municipalities, zones or
              sections.
            config: {meta: {kind: derived}}
          - name: low95_pct
            description: Lower end of the 95% interval of the final share.
            config: {meta: {kind: estimated}}
          - name: high95_pct
            description: Upper end of the 95% interval of the final share.
            config: {meta: {kind: estimated}}
          - name: win_probability
            description: Probability that the first finalist wins.
            config: {meta: {kind: estimated}}
          - name: is_projected
            description: >-
              Whether either finalist's win probability is 0.995 or more. A projection can be
              wrong.
            config: {meta: {kind: estimated}}
          - name: projected_winner
            description: Ballot number of the projected winner.
            config: {meta: {kind: estimated}}
          - name: is_decided
            description: >-
              Whether the counted lead exceeds 1.1 times the first-round valid votes of the
              electorate not yet counted.
            config: {meta: {kind: derived}}
          - name: is_decided_absolute
            description: >-
              Whether the counted lead exceeds the whole electorate minus the votes counted.
            config: {meta: {kind: derived}}
          - name: decided_winner
            description: Ballot number of the leader once is_decided holds.
            config: {meta: {kind: derived}}
          - name: margin_votes
            description: Expected final votes of the first finalist minus the second's.
            config: {meta: {kind: estimated}}
          - name: margin_low90_votes
            description: Lower end of the 90% interval of the margin.
            config: {meta: {kind: estimated}}
          - name: margin_high90_votes
            description: Upper end of the 90% interval of the margin.
            config: {meta: {kind: estimated}}
          - name: swing_pp
            description: >-
              Change from the first finalist's share of the two finalists' first-round votes.
            config: {meta: {kind: estimated}}
          - name: order_term_pp
            description: >-
              How far the order of counting favours the first finalist: the common term of
              order-term, or in calibrated the bias that it removes from the counted votes.
            config: {meta: {kind: estimated}}
          - name: swing_order_correlation
            description: >-
              Posterior correlation of swing and order term. Near -1, the count cannot tell them
              apart.
            config: {meta: {kind: estimated}}
          - name: warnings
            description: Warning codes, each with its states, separated by semicolons.
            config: {meta: {kind: derived}}
          - name: run_id
            description: The run that wrote the row; see results.runs.
            config: {meta: {kind: observed}}
      - name: night_state_estimates
        description: One row per night, model, update and state. ZZ is abroad.
        columns: &state_columns
          - name: night
            description: >-
              The night's name: its folder, or its archive.
            config: {meta: {kind: observed}}
          - name: model
            description: The nowcast model.
            config: {meta: {kind: observed}}
          - name: collected_at
            description: When the counts were read, in Brasília time.
            config: {meta: {kind: observed}}
          - name: state
            description: The state's two letters.
            config: {meta: {kind: observed}}
          - name: counted_pct
            description: Share of the electorate in counted sections.
            config: {meta: {kind: derived}}
          - name: first_votes
            description: Votes counted for the first finalist.
            config: {meta: {kind: observed}}
          - name: second_votes
            description: Votes counted for the second finalist.
            config: {meta: {kind: observed}}
          - name: raw_share_pct
            description: The first finalist's share of the votes counted.
            config: {meta: {kind: derived}}
          - name: share_pct
            description: The first finalist's expected final share of valid votes.
            config: {meta: {kind: estimated}}
          - name: low90_pct
            description: Lower end of the 90% interval of the final share.
            config: {meta: {kind: estimated}}
          - name: high90_pct
            description: Upper end of the 90% interval of the final share.
            config: {meta: {kind: estimated}}
          - name: votes_left
            description: Valid votes expected from the sections not yet counted.
            config: {meta: {kind: estimated}}
          - name: level
            description: >-
              The finest data behind most counted votes: none, states, municipalities, zones or
              sections.
            config: {meta: {kind: derived}}
          - name: first_round_share_pct
            description: The first finalist's share of the two finalists' first-round votes.
            config: {meta: {kind: derived}}
          - name: data_age_seconds
            description: Time since the state's counts last changed; empty before its first row.
            config: {meta: {kind: derived}}
          - name: run_id
            description: The run that wrote the row; see results.runs.
            config: {meta: {kind: observed}}
      - name: night_candidate_estimates
        description: One row per night, model, update and candidate, with that candidate's estimate.
        columns: &candidate_columns
          - name: night
            description: The night's folder, or its archive.
            config: {meta: {kind: observed}}
          - name: model
            description: The nowcast model.
            config: {meta: {kind: observed}}
          - name: collected_at
            description: When the counts were read, in Brasília time.
            config: {meta: {kind: observed}}
          - name: counted_pct
            description: Share of the electorate counted.
            config: {meta: {kind: derived}}
          - name: candidate_number
            description: The candidate's ballot number.
            config: {meta: {kind: observed}}
          - name: votes
            description: The candidate's votes so far.
            config: {meta: {kind: observed}}
          - name: raw_share_pct
            description: The candidate's share of the valid votes so far.
            config: {meta: {kind: derived}}
          - name: share_pct
            description: The candidate's estimated final share of the valid votes.
            config: {meta: {kind: estimated}}
          - name: low90_pct
            description: Lower end of its 90% interval.
            config: {meta: {kind: estimated}}
          - name: high90_pct
            description: Upper end of its 90% interval.
            config: {meta: {kind: estimated}}
          - name: low95_pct
            description: Lower end of its 95% interval.
            config: {meta: {kind: estimated}}
          - name: high95_pct
            description: Upper end of its 95% interval.
            config: {meta: {kind: estimated}}
          - name: outright_probability
            description: Probability of more than half of the valid votes.
            config: {meta: {kind: estimated}}
          - name: runoff_probability
            description: In a first round, the probability that there is a runoff and the candidate is in it.
            config: {meta: {kind: estimated}}
          - name: is_projected
            description: Whether the race has a projected winner or pair of finalists.
            config: {meta: {kind: estimated}}
          - name: is_decided
            description: The same, by the decision rule.
            config: {meta: {kind: derived}}
          - name: projected_winner
            description: The projected winner's ballot number.
            config: {meta: {kind: estimated}}
          - name: decided_winner
            description: The same, by the decision rule.
            config: {meta: {kind: derived}}
          - name: projected_finalists
            description: The two ballot numbers projected for the runoff.
            config: {meta: {kind: estimated}}
          - name: decided_finalists
            description: The same, by the decision rule.
            config: {meta: {kind: derived}}
          - name: valid_votes
            description: Valid votes counted so far, for all candidates.
            config: {meta: {kind: observed}}
          - name: level
            description: The finest data behind most counted votes.
            config: {meta: {kind: derived}}
          - name: warnings
            description: Codes of the update's warnings.
            config: {meta: {kind: derived}}
          - name: run_id
            description: The run that wrote the row; see results.runs.
            config: {meta: {kind: observed}}
      - name: night_priors
        description: One row per night, or per candidate of a first round, with the prior that its polls give.
        columns:
          - name: night
            description: >-
              The night's name: its folder, or its archive.
            config: {meta: {kind: observed}}
          - name: candidate_number
            description: Whose share the row has; null if the polls do not say.
            config: {meta: {kind: observed}}
          - name: polls
            description: Number of polls.
            config: {meta: {kind: observed}}
          - name: pooled_pct
            description: The polls' mean share, weighted by sample size.
            config: {meta: {kind: derived}}
          - name: turnout_shift_pp
            description: The opponent's gain from unequal turnout.
            config: {meta: {kind: estimated}}
          - name: prior_pct
            description: The pooled share minus the turnout shift.
            config: {meta: {kind: estimated}}
          - name: low90_pct
            description: Lower end of the 90% interval of the simulated share.
            config: {meta: {kind: estimated}}
          - name: high90_pct
            description: Upper end of the 90% interval of the simulated share.
            config: {meta: {kind: estimated}}
          - name: win_probability
            description: Share of simulations above 50%, with a poll error of one point.
            config: {meta: {kind: estimated}}
          - name: run_id
            description: The run that wrote the row; see results.runs.
            config: {meta: {kind: observed}}
      - name: night_scores
        description: >-
          One row per night, model and range of the share counted, scored against the night's last
          counts.
        columns:
          - name: night
            description: >-
              The night's name: its folder, or its archive.
            config: {meta: {kind: observed}}
          - name: model
            description: The nowcast model.
            config: {meta: {kind: observed}}
          - name: counted_range
            description: Range of the electorate counted, such as 1-95, or a window of time, such as 19:33-21:12.
            config: {meta: {kind: derived}}
          - name: updates
            description: Updates in the range.
            config: {meta: {kind: derived}}
          - name: mean_absolute_error_pp
            description: Mean distance between estimate and result.
            config: {meta: {kind: derived}}
          - name: coverage90
            description: Share of updates whose 90% interval holds the result.
            config: {meta: {kind: derived}}
          - name: coverage95
            description: Share of updates whose 95% interval holds the result.
            config: {meta: {kind: derived}}
          - name: width90_pp
            description: Mean width of the 90% interval.
            config: {meta: {kind: derived}}
          - name: brier_score
            description: Mean squared error of the win probability.
            config: {meta: {kind: derived}}
          - name: log_score
            description: Mean of minus the natural log of the probability given to the winner.
            config: {meta: {kind: derived}}
          - name: wrong_side_updates
            description: Updates whose estimate had the loser ahead.
            config: {meta: {kind: derived}}
          - name: wrong_projections
            description: Updates that projected the loser.
            config: {meta: {kind: derived}}
          - name: called_at
            description: >-
              First update from which the winner stayed projected, over the whole night.
            config: {meta: {kind: derived}}
          - name: called_at_counted_pct
            description: Share of the electorate counted at called_at.
            config: {meta: {kind: derived}}
          - name: run_id
            description: The run that wrote the row; see results.runs.
            config: {meta: {kind: observed}}
      - name: live_estimates
        description: One row per watched night and update, with the estimate that was shown.
        columns: *estimate_columns
      - name: live_state_estimates
        description: One row per watched night, update and state.
        columns: *state_columns
      - name: live_candidate_estimates
        description: One row per watched night, update, model and candidate.
        columns: *candidate_columns
      - name: live_compared_estimates
        description: One row per watched night, update and model that ran beside the first.
        columns: *estimate_columns
