name: apura
profile: apura
require-dbt-version: ">=1.11.0"
test-paths: [tests/dbt]

flags:
  send_anonymous_usage_stats: false

on-run-start:
  - "{{ create_office_schemas() }}"
  # `apura build` writes it again. Until then, nothing says what the tables were built from.
  - drop table if exists results.build

vars:
  # A race of an earlier year that fails a check is left out, and does not stop the build.
  first_supported_year: 2010
  # A residual stops the build when it passes both this share of its base and a floor in
  # people. A positive electorate residual has a higher floor: two or three sections that were
  # never counted can be most of a small town.
  gross_residual_share: 0.05
  gross_residual_floor: 10
  gross_missing_electors_floor: 1000
  gross_official_total_share: 0.005
  # Below either, a few votes move a gain ratio by whole points.
  stable_ratio_min_votes: 100
  stable_ratio_min_electorate_share: 0.01

models:
  apura:
    staging: {+schema: staging, +materialized: view}
    intermediate: {+schema: intermediate, +materialized: table}
    # `ref` reads all offices. Users read `marts` and `governor_marts`, which these write.
    marts:
      +schema: all_offices
      +materialized: by_office
      shared: {+materialized: shared}

seeds:
  apura:
    +schema: seeds

# They test apura and not the data: `dbt test --select test_type:unit --vars "unit_tests: true"`.
unit_tests:
  +enabled: "{{ var('unit_tests', false) }}"
