with files as (
    select
        'file_replaced' as check_name,
        dataset,
        election_year,
        format(
            '{} changed from {} to {}; both versions are kept.', file_name, replaces_sha256, sha256
        ) as detail,
        null as detail_code,
        file_name as detail_value
    from {{ ref("dim_source_files") }}
    where replaces_sha256 is not null
    union all
    select
        'file_set_aside' as check_name,
        dataset,
        election_year,
        format(
            '{} could not be {}, so {}.',
            file_name,
            if(cause = 'unreadable', 'read', 'downloaded'),
            if(has_earlier_version, 'its earlier version stays in use', 'it is left out')
        ) as detail,
        cause as detail_code,
        file_name as detail_value
    from {{ ref("stg_apura__files_set_aside") }}
)

select
    'source' as category,
    'listed' as status,
    * exclude (dataset),
    {{ dataset_office() }} as office
from files
