column:
  municipality_name: Município
  state: UF
  municipality_id_ibge: Código IBGE
  municipality_id_tse: Código TSE
  electorate: Eleitorado
  turnout: Comparecimento
  verdict: Resultado
  municipal_verdict: Resultado do município
  indicator: Indicador
  deviation_votes: Observado menos esperado, em votos
  deviation_pp: Desvio em pontos percentuais
  p_value: Valor-p
  q_value: Valor-q
  history_q_value: Valor-q diante do passado
  class_a_q_value: Valor-q diante do passado, só classe A
  selective_q_value: Valor-q dentro de um município sinalizado
  is_priority: Prioritário
  untested_reason: Por que não foi testado
  other_candidates_votes: Votos nos demais candidatos
  finalist_a_votes_change: Ganho de {a}
  finalist_b_votes_change: Ganho de {b}
  abstentions_change: Variação das abstenções
  blank_votes_change: Variação dos brancos
  null_votes_change: Variação dos nulos
  abstentions_per_100: Variação das abstenções, por 100 eleitores
  quantity: Indicador
  count_round1: 1º turno
  count_round2: 2º turno
  count_change: Variação
  relative_change_pct: Em % do valor do 1º turno
  contribution_pct: Em % do eleitorado do 1º turno
  rate_change_pp: Variação da taxa, em p.p.
  term: Parcela
  votes_per_1000_electors: Por mil eleitores
  observed: Variação por 100 eleitores
  predicted: Esperado por 100 eleitores
  low90: Faixa de 90%, de
  high90: Faixa de 90%, até
  observed_votes: Variação em votos
  predicted_votes: Variação esperada, em votos
  raw_pct: Taxa bruta
  regularised_pct: Taxa suavizada
  low90_pct: Faixa de 90%, de
  high90_pct: Faixa de 90%, até
  election_year: Eleição
  checked_year: Eleição
  round: Turno
  distance: Distância
  pool: Procurados
  method: Método
  focus: Municípios
  covariate: Característica
  matches: Semelhantes
  matches_mean: Média dos semelhantes
  matches_low: Mínimo
  matches_high: Máximo
  recurring_matches: Com o mesmo padrão
  expected_recurring: Esperados por acaso
  is_recurring: Repete-se
  unmatched_reason: Motivo
  pair_gap_before: Diferença antes
  pair_gap_after: Diferença depois
  mean_difference_before: Diferença de médias antes
  mean_difference_after: Diferença de médias depois
  size_class: Porte
  threshold: Limiar
  municipalities: Municípios
  share_below: Parcela abaixo dele
  false_alarms_05: p abaixo de 0,05
  false_alarms_01: p abaixo de 0,01
  scenario: Desvio inserido
  layout: Onde
  size_per_100_electors: Votos por 100 eleitores
  trials: Tentativas
  power: Sinalizados
  false_flags: Sinalizações falsas
  realised_fdr: Taxa de falsas descobertas
  holdout: Deixado de fora
  model: Modelo
  mean_absolute_error: Erro médio
  coverage90: Dentro da faixa de 90%
  variant: Variante
  error_change: Variação do erro
  error_change_low90: Variação do erro, faixa de 90%, de
  error_change_high90: Variação do erro, faixa de 90%, até
  flagged: Sinalizações
  flags_kept: Sinalizações mantidas
  rank_correlation: Correlação de postos
  data_needed: Dados necessários
  seconds: Segundos
  analysis: Comparação
  places: Locais
  eligible_places: Elegíveis
  examined_places: Examinados
  excluded_places: Excluídos
  flagged_places: Sinalizados
  place_name: Local de votação
  zone: Zona
  place_number: Número
  address: Endereço
  latitude: Latitude
  longitude: Longitude
  base: Eleitores ou votantes do 1º turno
  inclusion_probability: Chance de ser sorteado
  link_class: Vínculo
  link_rule: Regra
  linked_on: Data do vínculo
  exclusion_reason: Motivo da exclusão
  previous_place_name: Local anterior
  previous_address: Endereço anterior
  code_evidence: Código
  name_evidence: Nome
  address_evidence: Endereço
  sections_evidence: Seções
  location_evidence: Localização
  is_linked: Com vínculo
  median_turnout: Comparecimento mediano
  abstention_pct: Abstenção
  finalist_a_pct: "{a}"
  finalist_b_pct: "{b}"
  other_candidates_pct: Demais candidatos
  blank_null_pct: Brancos e nulos
  with_coordinates_pct: Com coordenadas
  from_option: 1º turno
  to_option: 2º turno
  from_votes: Total do 1º turno
  votes: Votos
  votes_low90: Faixa de 90%, de
  votes_high90: Faixa de 90%, até
  share_pct: Parcela da linha
  bound_low: Mínimo possível
  bound_high: Máximo possível
  prior_low: Mínimo com outras prioris
  prior_high: Máximo com outras prioris
  is_identified: Os dados o identificam
  category: Tipo
  check_name: Registro
  status: Situação
  passed: Aprovados
  listed: Listados
  total_observed: Encontrado
  total_expected: Comparado com
  residual: Diferença
  detail: Detalhe
  column_name: Medida
  expectation: Verificação
  unexpected_rows: Linhas fora da faixa
  example: Exemplo
  file_name: Arquivo
  url: Endereço
  licence: Licença
  retrieved_at: Obtido em
  generated_at: Gerado em
  sha256: SHA-256
  command: Comando
  created_at: Data
  seed: Semente
  code_version: Versão
  settings: Configurações
  run_id: Execução
  report: Relatório
  area: Área
  known_event: Evento conhecido
  unusual_quantity: Indicador mais atípico
  deviation_per_100: Observado menos esperado, por 100 eleitores
  deviation_low90_votes: Desvio em votos, faixa de 90%, de
  deviation_high90_votes: Desvio em votos, faixa de 90%, até
  deviation_low90_per_100: Desvio por 100 eleitores, faixa de 90%, de
  deviation_high90_per_100: Desvio por 100 eleitores, faixa de 90%, até
  further_shift_per_100: Deslocamento adicional entre finalistas para sinalizar, por 100 eleitores
  further_shift_votes: Deslocamento adicional entre finalistas para sinalizar, em votos
  score: Desvio em dispersões habituais
  finalist_a_name: Finalista de número menor
  finalist_b_name: Finalista de número maior
  finalist_a_votes_per_100: Ganho de {a}, por 100 eleitores
  finalist_b_votes_per_100: Ganho de {b}, por 100 eleitores
  blank_votes_per_100: Variação dos brancos, por 100 eleitores
  null_votes_per_100: Variação dos nulos, por 100 eleitores
  moved_votes: Eleitores
  flagged_matches: Sinalizados
  candidate_name: Candidato
  share_round1_pct: Parcela dos válidos, 1º turno
  share_round2_pct: Parcela dos válidos, 2º turno
  votes_round2: Votos no 2º turno
  zone_and_address: Zona e endereço
  sections: Seções
  analysed_with: Analisado com (zona e número)
  across_q_value: Valor-q diante dos demais locais
  previous_election_year: Eleição anterior
  rejected_place_name: Local considerado e rejeitado
  rejected_address: Endereço do local rejeitado
  observed_value: Valor
  units: Unidades
  share_below_without_events: O mesmo, sem os que tiveram evento conhecido
  power_smallest_fifth: Sinalizados no quintil dos menores
  power_largest_fifth: Sinalizados no quintil dos maiores
  predictor: Covariável ou evento
  is_used: Usado
  unused_reason: Por que não
  split: Indicador
  earlier_year: Comparado com
  width_ratio: Vezes a dispersão
  is_wide: Atipicamente ampla
  winner_name: Vencedor
  margin_size: Margem em votos
  reversing_shift_per_100_electors: Deslocamento uniforme que o inverteria, por 100 eleitores
  section: Seção
  machine_model: Modelo de urna
  finalist_a_rounds: "{a}, 1º → 2º turno"
  finalist_b_rounds: "{b}, 1º → 2º turno"
  finalist_a_votes_round1: "{a}, 1º turno"
  finalist_a_votes_round2: "{a}, 2º turno"
  finalist_b_votes_round1: "{b}, 1º turno"
  finalist_b_votes_round2: "{b}, 2º turno"
  cases: Casos
  cases_pct: Parcela
  finalist_a_cases: Casos do número menor
  finalist_b_cases: Casos do número maior
  gain: Ganho desse candidato, em votos
  rival_gain: Ganho do outro finalista
  excess_votes: Excedente
  valid_votes_change: Variação dos válidos
  own_votes_round1: Esse candidato, 1º turno
  rival_votes_round1: O outro finalista, 1º turno
  other_votes_round1: Demais candidatos, 1º turno
  turnout_round1_pct: Comparecimento no 1º turno, %
  turnout_round2_pct: Comparecimento no 2º turno, %
  turnout_change_pp: Variação, em p.p.
  is_whole: Área inteira carregada
  boxes: Urnas
  mixed_boxes: Urnas em municípios com vários modelos
  a_share_round1_pct: Parcela desse finalista, 1º turno
  a_share_round2_pct: Parcela desse finalista, 2º turno
  a_share_change_pp: Variação, em p.p.
  measure: Medida
  group_name: Grupo
  compared_year: Eleição
  raw_difference: Diferença bruta
  effect: Diferença entre semelhantes
  effect_low90: Entre semelhantes, faixa de 90%, de
  effect_high90: Entre semelhantes, faixa de 90%, até
  effect_votes: Entre semelhantes, ponderada pelo porte, em votos (de vantagem, nas parcelas)
  low90_votes: Em votos, faixa de 90%, de
  high90_votes: Em votos, faixa de 90%, até
  detectable_effect: Menor diferença detectável
  no_effect_reason: Por que não há valor
  loser_name: Segundo colocado
  towards_winner_votes: Desvios sinalizados a favor do vencedor
  towards_loser_votes: Desvios sinalizados a favor do segundo
  comparable_units: Unidades do grupo com semelhante
  is_placebo: Placebo
fold:
  states: O teste à parte dos estados
  calibration: Taxas de alarme falso em tabela
  power: Poder do teste em tabela
  holdouts: Erro, cobertura e alarmes falsos fora da amostra
  planted: Desvios inseridos, com o modelo reajustado
  variants: Outros modelos e premissas
  balance: Balanceamento em tabela
  recurrence: Se os padrões sinalizados se repetem nos semelhantes
  unmatched: Municípios sem semelhante
  screening: Locais examinados em cada município
  place_calibration: Taxas de alarme falso nos locais
  place_power: Poder do teste nos locais
  place_controls: Locais de controle, sorteados para apuração aprofundada
  exclusions: Motivos de exclusão
  link_coverage: Vínculos em cada município
  link_profiles: Locais com e sem vínculo
  transitions: Votos, limites e sensibilidade às prioris
  residuals: Linhas cujas contas não fecham
  quality: Todos os registros
  expectations: Verificações de faixas e distribuições
  runs: As execuções por trás desta página, com sementes e configurações
  benchmark: A mediana das eleições anteriores, para comparação
  estimates: Taxas brutas e suavizadas
  history: Histórico em tabela
  links: Evidências de cada vínculo com a eleição anterior
  screening_totals: Locais examinados em municípios sinalizados e não sinalizados
  side_by_side: Números e composição do ganho lado a lado
  match_comparisons: Diante dos semelhantes não sinalizados, a cada 100 eleitores
  covariates: Covariáveis e eventos em tabela
  spreads: Dispersão dos municípios, diante da eleição anterior
  untested_boxes: Urnas não testadas
  excess_gain_rates: Por eleição e finalista
  unanimous_section_rates: Por eleição e finalista
  excess_gains: A lista de municípios
  unanimous_boxes: A lista de urnas
  machines_by_municipality: Os modelos em cada município
  placebos: A mesma comparação em eleições anteriores, como placebo
  section_calibration: Taxas de alarme falso nas urnas
  section_power: Poder do teste nas urnas
table:
  empty: Não há linhas.
  showing: Mostrando {shown} de {count}
  more: Mostrar mais
  download: Baixar CSV
  already_flagged: já sinalizado
  no_shift: nenhum bastaria
file:
  invented: inventado
  president: presidente
  governor: governador
  all: todos
  municipalities: municipios
  races: disputas
  states: estados
  rarity: mapa-raridade
  size: mapa-desvio
  further_shift: mapa-deslocamento-adicional
  abstentions: mapa-abstencao
  calibration: alarmes-falsos
  power: poder-do-teste
  holdouts: erros-fora-da-amostra
  planted: desvios-inseridos
  variants: outras-premissas
  balance: balanceamento
  recurrence: recorrencia
  unmatched: sem-semelhante
  flagged_places: locais-sinalizados
  screening_totals: locais-examinados
  screening: locais-examinados-por-municipio
  place_calibration: alarmes-falsos-locais
  place_power: poder-do-teste-locais
  place_controls: locais-de-controle
  link_classes: classes-de-vinculo
  exclusions: exclusoes
  link_coverage: vinculos-por-municipio
  link_profiles: com-e-sem-vinculo
  transitions: migracao-de-votos
  checks: verificacoes
  residuals: contas-que-nao-fecham
  quality: qualidade-dos-dados
  expectations: faixas
  sources: fontes
  runs: execucoes
  expected: esperado
  benchmark: mediana-historica
  estimates: taxas
  counts: numeros
  waterfall: composicao-do-ganho
  history: historico
  votes: votacao
  matches: semelhantes
  same_count: desvios-dos-semelhantes
  match_comparisons: diante-dos-semelhantes
  side_by_side: lado-a-lado
  places: locais
  links: vinculos
  stakes: sinalizacoes-e-margens
  covariates: covariaveis
  spreads: dispersoes
  flagged_boxes: urnas-sinalizadas
  untested_boxes: urnas-nao-testadas
  boxes: urnas
  excess_gain_rates: ganhos-excedentes-por-eleicao
  unanimous_section_rates: urnas-unanimes-por-eleicao
  excess_gains: ganhos-excedentes
  unanimous_boxes: urnas-unanimes
  turnout: comparecimento
  machines: modelos-de-urna
  machines_by_municipality: modelos-de-urna-por-municipio
  comparison: comparacao
  placebos: placebos
  section_calibration: alarmes-falsos-urnas
  section_power: poder-do-teste-urnas
  results: resultados
