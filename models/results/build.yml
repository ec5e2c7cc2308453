sources:
  - name: results
    schema: results
    tables:
      - name: runs
        description: Every stored run. Its rows are in the history schema under its run_id.
        columns:
          - name: run_id
            description: The run's folder under results/; later runs sort later.
            config: {meta: {kind: observed}}
          - name: created_at
            description: When the run was stored, in UTC.
            config: {meta: {kind: observed}}
          - name: command
            description: The command that made it.
            config: {meta: {kind: observed}}
          - name: settings
            description: Its settings, as JSON.
            config: {meta: {kind: observed}}
          - name: seed
            description: Its random seed; null if it draws nothing.
            config: {meta: {kind: observed}}
          - name: code_version
            description: apura's release and a hash of the Python, SQL and seeds behind results.
            config: {meta: {kind: observed}}
          - name: input_hashes
            description: The SHA-256 of each input file by name, as JSON.
            config: {meta: {kind: observed}}
          - name: is_current
            description: False once something that the run read has changed.
            config: {meta: {kind: derived}}
          - name: outdated_because
            description: What changed; null while the run is current.
            config: {meta: {kind: derived}}
          - name: renew_with
            description: The command that repeats an outdated run.
            config: {meta: {kind: derived}}
      - name: expectations
        description: The last build's checks of ranges and distributions, for each election.
        columns:
          - name: suite
            description: The file in expectations/.
            config: {meta: {kind: observed}}
          - name: election_year
            description: '{{ doc("election_year") }}'
            config: {meta: {kind: observed}}
          - name: expectation
            description: Great Expectations' name for the kind of check.
            config: {meta: {kind: observed}}
          - name: column_name
            description: The column of the suite's query that is checked.
            config: {meta: {kind: observed}}
          - name: description
            description: What is expected, in words.
            config: {meta: {kind: observed}}
          - name: severity
            description: critical stops the build; warning is only listed.
            config: {meta: {kind: observed}}
          - name: is_success
            description: Whether the expectation is met.
            config: {meta: {kind: derived}}
          - name: checked_rows
            description: Rows checked.
            config: {meta: {kind: derived}}
          - name: unexpected_rows
            description: Rows out of range; null for a check of a distribution.
            config: {meta: {kind: derived}}
          - name: observed_value
            description: The statistic of a distribution; null for a check of a range.
            config: {meta: {kind: derived}}
          - name: example
            description: One row that is out of range.
            config: {meta: {kind: derived}}
      - name: dbt_tests
        description: The dbt tests of the last `apura build`.
        columns:
          - name: test_name
            description: The test's name.
            config: {meta: {kind: observed}}
          - name: description
            description: What a failure would mean.
            config: {meta: {kind: observed}}
          - name: status
            description: pass or warn. A failure stops the build.
            config: {meta: {kind: derived}}
      - name: build
        description: What the last `apura build` read, so that the next redoes only what changed.
        columns:
          - name: selector
            description: The dbt selector of the models that depend on this part.
            config: {meta: {kind: derived}}
          - name: fingerprint
            description: A hash of the part, which is a dataset, the dbt project or the folder.
            config: {meta: {kind: derived}}
