sources:
  - name: results
    schema: results
    tables:
      - name: validation_holdouts
        description: >-
          One row per election, family, holdout, checked election, model, size class and indicator.
        columns:
          - &election_year
            name: election_year
            description: Year of the election.
            config: {meta: {kind: observed}}
          - name: holdout
            description: >-
              What the model did not see: municipality, block (of neighbours), state, or election.
            config: {meta: {kind: derived}}
          - name: checked_year
            description: The election predicted, using no later one.
            config: {meta: {kind: derived}}
          - name: model
            description: benchmark, forecast, core or spatial.
            config: {meta: {kind: derived}}
          - name: size_class
            description: all, or the fifth by electorate from 1 (smallest) to 5.
            config: {meta: {kind: derived}}
          - name: indicator
            description: An indicator, or all for their mean.
            config: {meta: {kind: derived}}
          - name: municipalities
            description: Number of municipalities behind the row.
            config: {meta: {kind: derived}}
          - &mean_absolute_error
            name: mean_absolute_error
            description: Mean absolute error per 100 first-round electors.
            config: {meta: {kind: estimated}}
          - &coverage90
            name: coverage90
            description: Share of 90% intervals that held the observed value.
            config: {meta: {kind: estimated}}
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
      - name: validation_power
        description: >-
          One row per election, family, scenario, layout and size. Deviations are planted in the
          counts and the model is fitted again.
        columns:
          - *election_year
          - name: scenario
            description: >-
              vote_shift (from one finalist to the other), turnout_inflation (from abstentions to a
              finalist), turnout_suppression (from a finalist to abstentions) or null_votes (from a
              finalist to null).
            config: {meta: {kind: derived}}
          - name: layout
            description: alone, or cluster for a municipality with its neighbours.
            config: {meta: {kind: derived}}
          - name: size_per_100_electors
            description: Votes moved per 100 first-round electors.
            config: {meta: {kind: derived}}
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
            description: Flags on municipalities with nothing planted and no mayoral ballot.
            config: {meta: {kind: estimated}}
          - name: new_false_flags
            description: Those of them that the real counts, with nothing planted, do not have.
            config: {meta: {kind: estimated}}
          - name: realised_fdr
            description: Mean over refits of the share of flags that are false in that sense.
            config: {meta: {kind: estimated}}
      - name: validation_variants
        description: >-
          One row per election, family and variant of the analysis, each against the audit's own
          settings.
        columns:
          - *election_year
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
