query: |
  select
      split_part(race_id, '-', 2) as office,
      election_year,
      format('{} ({})', municipality_name, state) as label,
      electorate_change / nullif(electorate_round1, 0) as electorate_change_share,
      turnout_change / nullif(electorate_round1, 0) as turnout_change_share
  from all_offices.fct_municipality_changes
  where not is_special_area
expectations:
  - type: expect_column_values_to_be_between
    description: The electorate changes by at most 5% between rounds.
    severity: warning
    kwargs: {column: electorate_change_share, min_value: -0.05, max_value: 0.05}
  - type: expect_column_median_to_be_between
    description: The median change in turnout is within 10 points.
    severity: warning
    kwargs: {column: turnout_change_share, min_value: -0.1, max_value: 0.1}
  - type: expect_column_stdev_to_be_between
    description: Changes in turnout have a standard deviation of at most 6 points.
    severity: warning
    kwargs: {column: turnout_change_share, max_value: 0.06}
