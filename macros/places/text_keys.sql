{# TSE writes a missing coordinate as -1, and changed to a decimal comma in 2026. #}
{% macro coordinate(column) -%}
    nullif(try_cast(replace({{ column }}, ',', '.') as double), -1)
{%- endmacro %}

{# Upper-case words and numbers between single spaces, with no accents or leading zeros. #}
{% macro plain_words(text) -%}
    array_to_string(
        regexp_extract_all(upper(strip_accents({{ text }})), '0*([A-Z]+|[0-9]+)', 1), ' '
    )
{%- endmacro %}

{#
    The words that tell one place from another. Lone letters are mostly dotted abbreviations
    ("E. M. E. F."), except at the end ("BLOCO B").
#}
{% macro telling_words(text, filler) -%}
    nullif(array_to_string(regexp_extract_all(
        regexp_replace({{ plain_words(text) }}, '\b({{ filler | join("|") }})\b', '', 'g'),
        '[A-Z]{2,}|[0-9]+|[A-Z]$'
    ), ' '), '')
{%- endmacro %}

{# Kinds of school, tiers of government and titles: registers respell them from year to year. #}
{% macro name_words(text) -%}
    {%- set filler = [
        'D[AEO]S?', '[12] (E 2 )?GRAUS?', 'ESC(OLAR?)?', 'COL(EGIO)?', 'GRUPO', 'UNID(ADE)?',
        'PREDIO', 'CENTRO', 'MUN(IC|ICIPAL|ICIPALIZAD[AO])?', 'MUL', 'EST(AD|ADUAL)?',
        'ENS(INO)?', 'EDUC(ACAO|ACIONAL)?', 'FUND(AMENTAL)?', 'INF(ANTIL)?', 'MEDIO', 'BASIC[AO]',
        'RURAL', 'ISOLADA', 'INTEGRAD[AO]', 'E[EM][BEFGIMPS]{0,4}', 'C[EM]', 'CME[BFI]', 'U[EI]',
        'PROF(A|ESSORA?)?', 'DRA?', 'DOUTORA?', 'PE', 'PADRE', 'DONA', 'CEL', 'CORONEL',
        'DEP(UTADO)?', 'VER(EADOR)?', 'PRES(IDENTE)?', 'GOV(ERNADOR)?', 'SEN(ADOR)?',
        'PREF(EITO)?', 'MAL', 'MARECHAL', 'GAL', 'GEN(ERAL)?', 'MONS(ENHOR)?', 'NOSSA',
        'SENHORA', 'SRA', 'ENG(ENHEIRO)?', 'ANTIG[AO]', 'EX', 'DESATIVAD[AO]', 'EXTINT[AO]', 'NO?'
    ] -%}
    {{ telling_words(text, filler) }}
{%- endmacro %}

{# Kinds of street and settlement, titles, and the ways of writing "no number". #}
{% macro address_words(text) -%}
    {%- set filler = [
        'D[AEO]S?', 'S N[O0]?', 'SNO?', 'SEM NUMERO', 'NUMERO', 'N[OR]?', 'ZONA (RURAL|URBANA)',
        'INTERIOR', 'CENTRO', 'SEDE', 'BAIRRO', 'RUA', 'AV(E|ENIDA)?', 'PRACA', 'PCA?',
        'TRAV(ESSA)?', 'TV', 'ESTR?(ADA)?', 'ROD(OVIA)?', 'AL(AMEDA)?', 'POV(OADO)?',
        'LOC(ALIDADE)?', 'COM(UNIDADE)?', 'DIST(RITO)?', 'SITIO', 'FAZ(ENDA)?', 'PRINCIPAL',
        'PROJETADA', 'GERAL', 'PROF(A|ESSORA?)?', 'DRA?', 'DOUTORA?', 'CEL', 'CORONEL',
        'PRES(IDENTE)?', 'MAL', 'MARECHAL', 'GAL', 'GEN(ERAL)?', 'PE', 'PADRE', 'NOSSA',
        'SENHORA', 'SRA', 'ENG(ENHEIRO)?', 'GOV(ERNADOR)?', 'DEP(UTADO)?', 'VER(EADOR)?'
    ] -%}
    {{ telling_words(text, filler) }}
{%- endmacro %}

{# Some registers append the building's telephone number to its name or address. Few texts have
   four digits in a row, and looking for those first spares the rest the slow pattern. #}
{% macro without_telephone(text) -%}
    nullif(trim(if(regexp_matches({{ text }}, '[0-9]{4}'), regexp_replace(
        {{ text }},
        '(?i)\(?\b(F\.|(FONE|FAX|TEL|TELEFONE|CELULAR)S?)[^A-Z]*[0-9]{4}[^A-Z]*'
        || '|(\([0-9]{2,3}\) ?)?\b([0-9]{2}-?)?9?[2-9][0-9]{3}[-. ]?[0-9]{4}\b',
        ' ',
        'g'
    ), {{ text }}), ' ,-'), '')
{%- endmacro %}
