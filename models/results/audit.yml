version: 2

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
          - &indicator
            name: indicator
            description: >-
              leader_gain, trailer_gain, abstentions_change, blank_votes_change or
              null_votes_change. The leader is the finalist ahead in the municipality's first round.
            config: {meta: {kind: derived}}
          - name: observed
            description: The change per 100 first-round electors.
            config: {meta: {kind: derived}}
          - name: predicted
            description: >-
              The expected change per 100 first-round electors; null for benchmark and forecast
              with no earlier election.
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
          - &label
            name: label
            description: confirmatory or exploratory, by the protocol.
            config: {meta: {kind: derived}}
          - &run_id
            name: run_id
            description: The run that wrote the row; see results.runs.
            config: {meta: {kind: derived}}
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
          - *label
          - *run_id
      - name: municipality_tests
        description: >-
          One row per election and municipality: the joint test of its runoff counts. The deviation
          columns describe the indicator that strays most.
        columns:
          - *election_year
          - *state
          - *municipality_id_tse
          - *municipality_id_ibge
          - &family
            name: family
            description: >-
              The area that was audited and corrected together: a state's letters, or all.
            config: {meta: {kind: derived}}
          - *model
          - name: electorate
            description: First-round electorate.
            config: {meta: {kind: observed}}
          - &p_value
            name: p_value
            description: >-
              How often a deviation this large occurred in earlier elections; null if untested. It
              is not the probability of an irregularity.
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
              Why there is no p-value: too_little_history, too_few_municipalities, too_few_states
              or no_votes. Null when there is one.
            config: {meta: {kind: derived}}
          - name: indicator
            description: The indicator furthest from its prediction, in standard deviations.
            config: {meta: {kind: estimated}}
          - &direction
            name: direction
            description: above or below what was expected.
            config: {meta: {kind: estimated}}
          - &deviation_votes
            name: deviation_votes
            description: Observed minus expected, in votes.
            config: {meta: {kind: estimated}}
          - &deviation_pp
            name: deviation_pp
            description: >-
              Observed minus expected rate in points: finalists over valid votes, blank and null
              over turnout, abstentions over the electorate.
            config: {meta: {kind: estimated}}
          - &deviation_per_1000_electors
            name: deviation_per_1000_electors
            description: Observed minus expected, per thousand first-round electors.
            config: {meta: {kind: estimated}}
          - &detectable_shift_per_100_electors
            name: detectable_shift_per_100_electors
            description: >-
              The smallest shift from one finalist to the other that this test would have flagged
              here, whichever finalist it favoured; null if untested or if no possible shift would
              do.
            config: {meta: {kind: estimated}}
          - &detectable_shift_votes
            name: detectable_shift_votes
            description: That shift in votes.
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
          - *label
          - &protocol_sha256
            name: protocol_sha256
            description: Hash of the protocol in force, if any.
            config: {meta: {kind: derived}}
          - *run_id
      - name: municipality_component_tests
        description: >-
          One row per election, municipality and indicator. These tests are a family of their own,
          and describe the joint test.
        columns:
          - *election_year
          - *state
          - *municipality_id_tse
          - *municipality_id_ibge
          - *family
          - *indicator
          - *p_value
          - *q_value
          - *is_flagged
          - *direction
          - *deviation_votes
          - *deviation_pp
          - *deviation_per_1000_electors
          - *label
          - *run_id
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
          - name: indicator
            description: >-
              The indicator furthest from its prediction. The leader is the finalist ahead in the
              state's first round.
            config: {meta: {kind: estimated}}
          - *direction
          - *deviation_votes
          - *deviation_pp
          - *deviation_per_1000_electors
          - *detectable_shift_per_100_electors
          - *detectable_shift_votes
          - *label
          - *run_id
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
          - *family
          - *model
          - name: correction
            description: by, bh, holm or local-fdr.
            config: {meta: {kind: derived}}
          - name: level
            description: The level that q-values are compared with.
            config: {meta: {kind: derived}}
          - name: priority_per_1000_electors
            description: The size threshold for priority.
            config: {meta: {kind: derived}}
          - &municipalities
            name: municipalities
            description: Number of municipalities behind the row.
            config: {meta: {kind: derived}}
          - name: tested
            description: Municipalities with a p-value.
            config: {meta: {kind: derived}}
          - name: flagged
            description: Municipalities flagged.
            config: {meta: {kind: estimated}}
          - name: priorities
            description: Flags past the size threshold.
            config: {meta: {kind: estimated}}
          - *untested_reason
          - name: fitted_municipalities
            description: Municipalities that the model was fitted on, in every loaded state.
            config: {meta: {kind: derived}}
          - name: calibration_years
            description: The earlier elections that calibrated the test, comma-separated.
            config: {meta: {kind: derived}}
          - name: calibration_scores
            description: Number of scores from them.
            config: {meta: {kind: derived}}
          - name: median_detectable_shift_per_100_electors
            description: Median over the family of the smallest shift that would have been flagged.
            config: {meta: {kind: estimated}}
          - &mean_absolute_error
            name: mean_absolute_error
            description: Mean absolute error per 100 first-round electors.
            config: {meta: {kind: estimated}}
          - &coverage90
            name: coverage90
            description: Share of 90% intervals that held the observed value.
            config: {meta: {kind: estimated}}
          - name: is_retrospective
            description: Whether covariates published after the election were allowed.
            config: {meta: {kind: derived}}
          - *label
          - name: label_reason
            description: The protocol's code for why it has that label.
            config: {meta: {kind: derived}}
          - *protocol_sha256
          - *run_id
      - name: audit_calibration
        description: >-
          The audit's own false-alarm rates: one row per audited election and family, checked
          election, size class and threshold. Each checked election is calibrated on those before it
          and covers every loaded municipality, all taken as ordinary.
        columns:
          - *election_year
          - *family
          - name: checked_year
            description: >-
              The election whose p-values are counted: the audited one or an earlier one.
            config: {meta: {kind: derived}}
          - &size_class
            name: size_class
            description: all, or the fifth by electorate from 1 (smallest) to 5.
            config: {meta: {kind: derived}}
          - name: threshold
            description: A p-value threshold.
            config: {meta: {kind: derived}}
          - *municipalities
          - name: share_below
            description: Share of p-values below the threshold; it should be close to the threshold.
            config: {meta: {kind: estimated}}
          - *run_id
      - name: audit_power
        description: >-
          The audit's own power: one row per election, family, scenario and size. The deviation is
          planted in each municipality in turn, in both directions.
        columns:
          - *election_year
          - *family
          - &scenario
            name: scenario
            description: >-
              vote_shift (from one finalist to the other), turnout_inflation (from abstentions to a
              finalist) or null_votes (from a finalist to null).
            config: {meta: {kind: derived}}
          - &size_per_100_electors
            name: size_per_100_electors
            description: Votes moved per 100 first-round electors.
            config: {meta: {kind: derived}}
          - name: trials
            description: Number of plantings for which there were enough votes to move.
            config: {meta: {kind: derived}}
          - name: power
            description: Share of them flagged, after the family's correction.
            config: {meta: {kind: estimated}}
          - *run_id
      - name: validation_holdouts
        description: >-
          One row per election, family, holdout, checked election, model, size class and indicator.
        columns:
          - *election_year
          - *family
          - name: holdout
            description: >-
              What the model did not see: municipality, block (of neighbours), state, or election.
            config: {meta: {kind: derived}}
          - name: checked_year
            description: The election predicted, using no later one.
            config: {meta: {kind: derived}}
          - *model
          - *size_class
          - name: indicator
            description: An indicator, or all for their mean.
            config: {meta: {kind: derived}}
          - *municipalities
          - *mean_absolute_error
          - *coverage90
          - name: false_alarms_05
            description: >-
              Share of joint p-values below 0.05; only where indicator is all and the municipality
              alone is held out.
            config: {meta: {kind: estimated}}
          - name: false_alarms_01
            description: The same, below 0.01.
            config: {meta: {kind: estimated}}
          - name: false_alarms_001
            description: The same, below 0.001.
            config: {meta: {kind: estimated}}
          - *label
          - *run_id
      - name: validation_power
        description: >-
          One row per election, family, scenario, layout and size. Deviations are planted in the
          counts and the model is fitted again.
        columns:
          - *election_year
          - *family
          - *scenario
          - name: layout
            description: alone, or cluster for a municipality with its neighbours.
            config: {meta: {kind: derived}}
          - *size_per_100_electors
          - name: trials
            description: Number of refits.
            config: {meta: {kind: derived}}
          - name: planted
            description: Deviations planted over all refits.
            config: {meta: {kind: derived}}
          - name: power
            description: Share of them flagged.
            config: {meta: {kind: estimated}}
          - name: false_flags
            description: Flags on municipalities where nothing was planted.
            config: {meta: {kind: estimated}}
          - name: new_false_flags
            description: Those of them that the real counts, with nothing planted, do not have.
            config: {meta: {kind: estimated}}
          - name: realised_fdr
            description: Mean over refits of the share of flags that were not planted.
            config: {meta: {kind: estimated}}
          - *label
          - *run_id
      - name: validation_variants
        description: >-
          One row per election, family and variant of the analysis, each against the audit's own
          settings.
        columns:
          - *election_year
          - *family
          - name: kind
            description: >-
              model (benchmark, lean, extended), ablation (one group of predictors dropped) or
              sensitivity.
            config: {meta: {kind: derived}}
          - name: variant
            description: What was changed.
            config: {meta: {kind: derived}}
          - *mean_absolute_error
          - name: error_change
            description: Its error minus that of the audit's settings.
            config: {meta: {kind: estimated}}
          - name: error_change_low90
            description: Lower end of a 90% bootstrap interval over spatial blocks.
            config: {meta: {kind: estimated}}
          - name: error_change_high90
            description: Upper end of that interval.
            config: {meta: {kind: estimated}}
          - *coverage90
          - name: flagged
            description: Municipalities flagged; null for a model without a test.
            config: {meta: {kind: estimated}}
          - name: flags_kept
            description: Flags shared with the audit's settings.
            config: {meta: {kind: estimated}}
          - name: rank_correlation
            description: Spearman correlation of its p-values with the audit's.
            config: {meta: {kind: estimated}}
          - name: data_needed
            description: >-
              What it takes beyond this election's results: none, or a comma-separated list of
              earlier_elections, covariates, controls and boundaries.
            config: {meta: {kind: derived}}
          - name: seconds
            description: Processor time to fit one election; null for the benchmark.
            config: {meta: {kind: observed}}
          - *label
          - *run_id
