sources:
  - name: results
    schema: results
    tables:
      - name: municipality_matches
        description: >-
          One row per municipality of the area, method, pool and match. No runoff outcome enters a
          distance.
        columns:
          - &election_year
            name: election_year
            description: Year of the election.
            config: {meta: {kind: observed}}
          - &area
            name: area
            description: The state that was analysed, or `all` for Brazil.
            config: {meta: {kind: observed}}
          - &state
            name: state
            description: The municipality's state.
            config: {meta: {kind: observed}}
          - &municipality_id_tse
            name: municipality_id_tse
            description: TSE's code of the municipality.
            config: {meta: {kind: observed}}
          - &municipality_id_ibge
            name: municipality_id_ibge
            description: IBGE's code of the municipality.
            config: {meta: {kind: observed}}
          - &method
            name: method
            description: >-
              `mahalanobis`, or `cem` for coarsened exact matching.
            config: {meta: {kind: observed}}
          - &pool
            name: pool
            description: >-
              Where matches were sought: `within_state` or `across_states` (other states only).
            config: {meta: {kind: observed}}
          - name: match_rank
            description: 1 for the nearest match.
            config: {meta: {kind: derived}}
          - name: match_state
            description: The match's state.
            config: {meta: {kind: observed}}
          - name: match_id_tse
            description: TSE's code of the match.
            config: {meta: {kind: observed}}
          - name: match_id_ibge
            description: IBGE's code of the match.
            config: {meta: {kind: observed}}
          - name: distance
            description: >-
              Regularised Mahalanobis distance, as the root mean square over its dimensions.
            config: {meta: {kind: derived}}
          - &is_flagged
            name: is_flagged
            description: Whether the municipality is flagged; null if it has no test.
            config: {meta: {kind: estimated}}
          - name: match_is_flagged
            description: Whether the match is flagged; null if it has no test.
            config: {meta: {kind: estimated}}
          - &label
            name: label
            description: >-
              `confirmatory` or `exploratory`, by the protocol log.
            config: {meta: {kind: derived}}
          - &run_id
            name: run_id
            description: The run that stored the row; see `results.runs`.
            config: {meta: {kind: observed}}
      - name: unmatched_municipalities
        description: One row per municipality, method and pool that has no match.
        columns:
          - *election_year
          - *area
          - *state
          - *municipality_id_tse
          - *municipality_id_ibge
          - *method
          - *pool
          - name: reason
            description: >-
              `empty_pool`, `outside_support`, `outside_caliper` or `empty_stratum`.
            config: {meta: {kind: derived}}
          - name: covariate
            description: The covariate that is outside the pool's range, for `outside_support`.
            config: {meta: {kind: derived}}
          - *is_flagged
          - *label
          - *run_id
      - name: match_balance
        description: >-
          One row per method, pool, group and covariate: how alike municipalities and their
          comparisons are, before and after matching. Differences are in standard deviations of the
          covariate over all loaded municipalities.
        columns:
          - *election_year
          - *area
          - *method
          - *pool
          - name: focus
            description: >-
              `all` municipalities of the area, or the `flagged` ones against their unflagged
              matches.
            config: {meta: {kind: derived}}
          - name: covariate
            description: Name of the covariate.
            config: {meta: {kind: observed}}
          - name: municipalities
            description: Municipalities in focus.
            config: {meta: {kind: derived}}
          - name: matched_municipalities
            description: Those with at least one match.
            config: {meta: {kind: derived}}
          - name: mean_difference_before
            description: >-
              Standardised difference of means between those in focus and their whole pools.
            config: {meta: {kind: derived}}
          - name: mean_difference_after
            description: The same between the matched ones and their matches.
            config: {meta: {kind: derived}}
          - name: pair_gap_before
            description: >-
              Mean absolute standardised difference between a municipality and the members of its
              pool.
            config: {meta: {kind: derived}}
          - name: pair_gap_after
            description: The same between a municipality and its matches.
            config: {meta: {kind: derived}}
          - *label
          - *run_id
      - name: match_comparisons
        description: >-
          One row per flagged municipality, method, pool and indicator: it beside its matches, per
          100 first-round electors. The leader is the flagged municipality's, so a gain is the same
          finalist's on both sides.
        columns:
          - *election_year
          - *area
          - *state
          - *municipality_id_tse
          - *municipality_id_ibge
          - *method
          - *pool
          - name: indicator
            description: >-
              `leader_gain`, `trailer_gain`, `abstentions_change`, `blank_votes_change` or
              `null_votes_change`.
            config: {meta: {kind: observed}}
          - name: observed
            description: The flagged municipality's value.
            config: {meta: {kind: derived}}
          - name: unflagged_matches
            description: Matches that are not flagged.
            config: {meta: {kind: derived}}
          - name: matches_mean
            description: Their mean.
            config: {meta: {kind: derived}}
          - name: matches_low
            description: Their lowest value.
            config: {meta: {kind: derived}}
          - name: matches_high
            description: Their highest value.
            config: {meta: {kind: derived}}
          - name: difference
            description: >-
              `observed` minus `matches_mean`.
            config: {meta: {kind: derived}}
          - *label
          - *run_id
      - name: match_recurrence
        description: >-
          One row per flagged municipality, method and pool: whether its pattern of deviations
          recurs among its matches. Descriptive: municipalities are chosen by their flags.
        columns:
          - *election_year
          - *area
          - *state
          - *municipality_id_tse
          - *municipality_id_ibge
          - *method
          - *pool
          - name: matches
            description: Matches that have a prediction.
            config: {meta: {kind: derived}}
          - name: recurring_matches
            description: Those that deviate in the same direction, by more than 95% of the pool do.
            config: {meta: {kind: estimated}}
          - name: expected_recurring
            description: How many would if matches were like the rest of the pool.
            config: {meta: {kind: estimated}}
          - name: flagged_matches
            description: Matches that are flagged too.
            config: {meta: {kind: estimated}}
          - name: is_recurring
            description: Whether that many would recur by chance less than 5% of the time.
            config: {meta: {kind: estimated}}
          - *label
          - *run_id
      - name: vote_transitions
        description: >-
          One row per cell of an estimated matrix of first-round options by runoff options. These
          are model estimates from aggregate counts, never observed flows.
        columns:
          - name: election_year
            description: Year of the election; null for a user's table.
            config: {meta: {kind: observed}}
          - name: area
            description: The state, `all` for Brazil, or the name of a user's table.
            config: {meta: {kind: observed}}
          - name: unit_level
            description: >-
              What the margins were counted in: `section`, `place`, `municipality` or `table`.
            config: {meta: {kind: observed}}
          - name: units
            description: How many units were fitted.
            config: {meta: {kind: derived}}
          - name: from_option
            description: >-
              `from_<ballot number>`, `from_other`, `from_blank`, `from_null`, `from_abstention` or
              `from_entry`; in a user's table, the column's name.
            config: {meta: {kind: observed}}
          - name: to_option
            description: >-
              `to_<ballot number>`, `to_blank`, `to_null`, `to_abstention` or `to_exit`; in a user's
              table, the column's name.
            config: {meta: {kind: observed}}
          - name: from_votes
            description: Total of the first-round option.
            config: {meta: {kind: observed}}
          - name: votes
            description: Estimated electors in the cell.
            config: {meta: {kind: estimated}}
          - name: low90
            description: Lower end of the 90% interval.
            config: {meta: {kind: estimated}}
          - name: high90
            description: Upper end of the 90% interval.
            config: {meta: {kind: estimated}}
          - name: bound_low
            description: Fewest electors that the units' margins allow.
            config: {meta: {kind: derived}}
          - name: bound_high
            description: Most electors that the units' margins allow.
            config: {meta: {kind: derived}}
          - name: share_pct
            description: >-
              `votes` as a percentage of `from_votes`.
            config: {meta: {kind: estimated}}
          - name: prior_low
            description: Lowest estimate under the alternative priors.
            config: {meta: {kind: estimated}}
          - name: prior_high
            description: Highest estimate under the alternative priors.
            config: {meta: {kind: estimated}}
          - name: is_identified
            description: >-
              Whether the cell is known to about a tenth of itself, and more closely than the
              race's margin. If not, quote only its range.
            config: {meta: {kind: estimated}}
          - name: from_name
            description: The first-round candidate's name; null for any other option.
            config: {meta: {kind: observed}}
          - name: to_name
            description: The finalist's name; null for any other option.
            config: {meta: {kind: observed}}
          - name: quote
            description: >-
              What may be quoted: a rounded number if the cell is identified, or else its range.
            config: {meta: {kind: estimated}}
          - name: low90_pct
            description: low90 as a percentage of from_votes.
            config: {meta: {kind: estimated}}
          - name: high90_pct
            description: high90 as a percentage of from_votes.
            config: {meta: {kind: estimated}}
          - name: covered_pct
            description: The share of the area's first-round voters that the units hold.
            config: {meta: {kind: derived}}
          - name: coarser_level
            description: >-
              municipality, where finer units were also added up to that and fitted again; else null.
            config: {meta: {kind: derived}}
          - name: coarser_low90
            description: Lower end of the 90% interval from those coarser units.
            config: {meta: {kind: estimated}}
          - name: coarser_high90
            description: Upper end of that interval.
            config: {meta: {kind: estimated}}
          - name: kind
            description: Always `estimate`.
            config: {meta: {kind: observed}}
          - *label
          - *run_id
