query: |
  select
      split_part(race_id, '-', 2) as office,
      election_year,
      format('{} ({}), round {} in {}', municipality_name, state, round, files.file_name) as label,
      turnout / nullif(electorate, 0) as turnout_share,
      valid_votes / nullif(turnout, 0) as valid_share,
      blank_votes / nullif(turnout, 0) as blank_share,
      null_votes / nullif(turnout, 0) as null_share,
      electorate / nullif(sections, 0) as electors_per_section
  from all_offices.fct_municipality_rounds
  inner join (
      select race_id, min(_source_file) as file_name
      from intermediate.int_zone_turnout group by all
  ) as files using (race_id)
  where not is_special_area
expectations:
  - type: expect_column_values_to_be_between
    description: Turnout is no larger than the electorate.
    severity: critical
    kwargs: {column: turnout_share, min_value: 0, max_value: 1}
  - type: expect_column_values_to_be_between
    description: Valid votes are no more than turnout.
    severity: critical
    kwargs: {column: valid_share, min_value: 0, max_value: 1}
  - type: expect_column_values_to_be_between
    description: Turnout is from 30% to 98% of the electorate.
    severity: warning
    kwargs: {column: turnout_share, min_value: 0.3, max_value: 0.98}
  - type: expect_column_values_to_be_between
    description: Blank votes are at most 15% of turnout.
    severity: warning
    kwargs: {column: blank_share, max_value: 0.15}
  - type: expect_column_values_to_be_between
    description: Null votes are at most 30% of turnout.
    severity: warning
    kwargs: {column: null_share, max_value: 0.3}
  - type: expect_column_median_to_be_between
    description: The median turnout is from 70% to 90%.
    severity: warning
    kwargs: {column: turnout_share, min_value: 0.7, max_value: 0.9}
  - type: expect_column_median_to_be_between
    description: The median share of valid votes is from 85% to 99%.
    severity: warning
    kwargs: {column: valid_share, min_value: 0.85, max_value: 0.99}
  - type: expect_column_median_to_be_between
    description: The median section has from 150 to 500 electors.
    severity: warning
    kwargs: {column: electors_per_section, min_value: 150, max_value: 500}
