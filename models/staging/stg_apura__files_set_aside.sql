{{ config(tags="files_set_aside") }}

select
    dataset,
    election_year,
    file_name,
    cause,
    has_earlier_version
from
    read_json(
        {{ workspace_files("set_aside.jsonl") }},
        format = 'newline_delimited',
        hive_partitioning = false,
        columns = {
            'dataset': 'varchar',
            'election_year': 'integer',
            'file_name': 'varchar',
            'cause': 'varchar',
            'has_earlier_version': 'boolean'
        }
    )
