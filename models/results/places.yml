sources:
  - name: results
    schema: results
    tables:
      - name: place_predictions
        description: >-
          Observed and expected change for each place, analysis and indicator, per 100 of the
          place's `base`.
        columns:
          - &election_year
            name: election_year
            description: Year of the election.
            config: {meta: {kind: observed}}
          - &state
            name: state
            description: Two-letter code of the state.
            config: {meta: {kind: observed}}
          - &municipality_id_tse
            name: municipality_id_tse
            description: TSE's code of the municipality.
            config: {meta: {kind: observed}}
          - &municipality_id_ibge
            name: municipality_id_ibge
            description: IBGE's code of the municipality.
            config: {meta: {kind: observed}}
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
          - name: indicator
            description: >-
              `leader_gain`, `trailer_gain`, `abstentions_change`, `blank_votes_change` or
              `null_votes_change`; the leader is the finalist ahead in the place.
            config: {meta: {kind: derived}}
          - name: observed
            description: The change between rounds.
            config: {meta: {kind: derived}}
          - name: predicted
            description: Expected change, learned from the other places.
            config: {meta: {kind: estimated}}
          - name: low90
            description: Lower end of the 90% interval.
            config: {meta: {kind: estimated}}
          - name: high90
            description: Upper end of the 90% interval.
            config: {meta: {kind: estimated}}
      - name: place_concentration
        description: >-
          Whether each municipality's deviation is spread over its places or comes from a few.
          Places are compared with their state here, not with their own municipality.
        columns:
          - *election_year
          - *state
          - *municipality_id_tse
          - *municipality_id_ibge
          - *area
          - &is_municipality_flagged
            name: is_municipality_flagged
            description: The municipal test's verdict; null where it has none.
            config: {meta: {kind: estimated}}
          - name: quantity
            description: >-
              What the shifts measure: `finalist_shift` (votes moved towards finalist a), or
              `abstentions`, `blank_votes` or `null_votes` where the municipality was flagged on
              that.
            config: {meta: {kind: derived}}
          - name: places
            description: Places examined.
            config: {meta: {kind: derived}}
          - name: flagged_places
            description: Places flagged across places.
            config: {meta: {kind: estimated}}
          - name: net_shift_votes
            description: Sum of the places' deviations.
            config: {meta: {kind: estimated}}
          - name: gross_shift_votes
            description: Sum of their absolute values.
            config: {meta: {kind: estimated}}
          - name: cancelled_share
            description: Share of the gross shift that cancels in the total, from 0 to 1.
            config: {meta: {kind: estimated}}
          - name: same_direction_share
            description: >-
              Share of first-round electors, or else voters, at places that lean the way of the
              total.
            config: {meta: {kind: estimated}}
          - name: outlying_shift_votes
            description: >-
              Net shift of the places that stand out from their municipality's median place.
            config: {meta: {kind: estimated}}
          - name: pattern
            description: >-
              `concentrated`, `widespread` or `mixed` in a flagged municipality; `cancelling`,
              `diluted` or `none` in the others; or `single_place`.
            config: {meta: {kind: estimated}}
      - name: place_coverage
        description: >-
          Eligible, examined and excluded places of each municipality and analysis, beside the
          municipal verdict.
        columns:
          - *election_year
          - *state
          - *municipality_id_tse
          - *municipality_id_ibge
          - *analysis
          - *area
          - *is_municipality_flagged
          - name: places
            description: First-round polling places.
            config: {meta: {kind: observed}}
          - name: eligible_places
            description: Those that meet the analysis's quality rules.
            config: {meta: {kind: derived}}
          - name: examined_places
            description: Eligible places that have a p-value.
            config: {meta: {kind: derived}}
          - name: excluded_places
            description: Places that are not eligible.
            config: {meta: {kind: derived}}
          - name: flagged_places
            description: Places flagged.
            config: {meta: {kind: estimated}}
      - name: place_controls
        description: >-
          Places drawn at random for in-depth work, from the seed and the first round alone, before
          any place's result is computed.
        columns:
          - *election_year
          - *state
          - *municipality_id_tse
          - *municipality_id_ibge
          - *zone
          - *place_number
          - *area
          - name: size_fifth
            description: Fifth by first-round turnout from which it was drawn, 1 the smallest.
            config: {meta: {kind: derived}}
          - name: inclusion_probability
            description: Chance that a place of that fifth was drawn.
            config: {meta: {kind: derived}}
          - name: seed
            description: Seed of the draw.
            config: {meta: {kind: derived}}
      - name: place_summaries
        description: >-
          One row per election, area and analysis: what was tested and found.
        columns:
          - *election_year
          - *analysis
          - *area
          - name: places
            description: Places and stable aggregates of the area.
            config: {meta: {kind: derived}}
          - name: tested
            description: Those with a p-value.
            config: {meta: {kind: derived}}
          - name: flagged
            description: Those flagged.
            config: {meta: {kind: estimated}}
          - name: null_source
            description: >-
              Whose scores the null was fitted on: earlier_elections, other_municipalities or
              other_units. Null if nothing was tested, and in a run stored by release 0.1.
            config: {meta: {kind: derived}}
