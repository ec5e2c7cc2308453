"""The files and the runs behind the page."""

from apura.report.audit_report.section import ReportSection

SECTION = ReportSection(
    overview={
        "files": """
            from marts.dim_source_files select
                file_name, url, retrieved_at::date::varchar as retrieved_at,
                generated_at::date::varchar as generated_at, sha256,
                case
                    when licence like 'CC BY%' then 'tse'
                    when licence like 'IBGE%' then 'ibge'
                    else 'user'
                end as licence
            where is_current order by file_name, sha256""",
        "runs": """
            from results.runs select
                command, created_at::date::varchar as created_at, seed, code_version,
                settings::varchar as settings, run_id
            where run_id in $runs or command = 'audit compare' and is_current
                and (settings ->> 'year')::integer = $year
                and (settings ->> 'state') = coalesce($state, 'all')
            order by run_id""",
    }
)
