reason:
  too_little_history: há poucas eleições anteriores para calibrar um teste
  too_few_municipalities: a disputa tem municípios carregados de menos para ajustar um modelo
  too_few_states: há poucos estados carregados
  no_votes: não tem votos válidos em um dos turnos
  no_comparable_history: o local anterior não pôde ser analisado
  empty_pool: não há outro município carregado ali
  outside_support: uma de suas características está fora da faixa de todos os outros
  outside_caliper: até o mais próximo é diferente demais
  special_area: fica no exterior ou é de voto em trânsito
  no_runoff_sections: suas seções do 2º turno não foram carregadas
  no_runoff_link: não tem correspondente no 2º turno
  municipality_unreconciled: as seções não somam o total do município
  sections_unreconciled: os votos de uma seção não somam seu comparecimento
  uncounted_sections: algumas de suas seções não foram apuradas
  special_place: é um local especial, como um presídio
  electorate_changed: seu eleitorado mudou demais entre os turnos
  too_few_voters: tem votantes de menos
  no_link: não tem vínculo com a eleição anterior
  not_class_a: seu vínculo não é da classe A
  too_few_places: há poucos locais para comparar
  not_in_run: a execução não o abrangeu
  only_place: é o único local do município
  not_in_both_rounds: não funcionou nos dois turnos
  uncounted: não foi apurada
  unreconciled: seus votos não somam o comparecimento
  prison: fica em um presídio
  transit: recebeu eleitores em trânsito
  aggregation_changed: foi agregada a outras seções em um só turno
  no_building: não indica local de votação
rule:
  two_kinds_agree: Dois tipos de registro concordam
  one_kind_supported: Um tipo de registro concorda, e outros o reforçam
  agrees_but_resized: Os registros concordam, mas o porte mudou
  split: Desmembramento documentado
  merger: Fusão documentada
  regrouped: Reagrupamento documentado
  no_earlier_places: Os locais da eleição anterior não foram carregados
  no_candidate: Nenhum local anterior se parece com ele
  too_little_evidence: Evidência insuficiente
  size_differs: O porte é diferente demais
  ambiguous: Mais de um local anterior é compatível
  sections_went_elsewhere: As seções foram para outro local
  matches_another_building: Nome e endereço correspondem a outro prédio
  rejected_by_user: Rejeitado na revisão
  accepted_by_user: Aceito na revisão
  other_building: Só os números concordam; o nome e o endereço divergem
evidence:
  agrees: concorda
  supports: reforça
  missing: sem evidência
  differs: diverge
analysis:
  across_places: Com os demais locais
  history: Com seu passado (A e B)
  history_class_a: Com seu passado (só A)
pool:
  within_state: no mesmo estado
  across_states: em outros estados
method:
  mahalanobis: Mahalanobis
  cem: Exato por faixas
focus:
  all: todos
  flagged: sinalizados
size:
  all: todos
  1: 1º quintil (menores)
  2: 2º quintil
  3: 3º quintil
  4: 4º quintil
  5: 5º quintil (maiores)
scenario:
  vote_shift: Votos passados entre finalistas
  turnout_inflation: Comparecimento inflado
  null_votes: Votos tornados nulos
  turnout_suppression: Eleitores impedidos de votar
layout:
  alone: em um município
  cluster: com os vizinhos
holdout:
  municipality: o município
  block: um bloco de vizinhos
  state: o estado
  election: a eleição
model:
  benchmark: mediana histórica
  forecast: previsão
  core: central
  spatial: espacial
covariate:
  log_electorate: Eleitorado (log)
  finalists_margin_pct: Margem no 1º turno
  other_candidates_pct: Demais candidatos
  abstention_pct: Abstenção
  blank_and_null_pct: Brancos e nulos
  previous_finalists_margin_pct: Margem anterior
  previous_abstention_pct: Abstenção anterior
  electors_60_plus_pct: Eleitores com 60+ anos
  secondary_educated_electors_pct: Ensino médio
  urban_pct: Parcela urbana
  human_development_index: IDH municipal
  register_change_pct: Variação do cadastro
  biometric_pct: Biometria
  electors_per_section: Eleitores por seção
  has_governor_runoff: 2º turno estadual
  population: População
  urban_population: População urbana
  gdp_thousand_brl: PIB
  literacy_10_plus_pct: Alfabetização, 10 anos ou mais
  literacy_15_plus_pct: Alfabetização, 15 anos ou mais
  household_income_per_head: Renda domiciliar por pessoa
  adult_illiteracy_pct: Analfabetismo de adultos
  aged_65_plus_pct: População com 65+ anos
  gini: Índice de Gini
  income_per_head: Renda por pessoa
  female_electors_pct: Mulheres no eleitorado
  electors_under_25_pct: Eleitores com menos de 25 anos
  illiterate_electors_pct: Eleitores analfabetos
category:
  check: Verificação
  residual: Diferença
  exclusion: Exclusão
  coverage: Lacuna
  source: Fonte
status:
  pass: aprovado
  listed: listado
check:
  electorate_identity: Eleitorado = comparecimento + abstenções + não instaladas
  turnout_identity: Comparecimento = soma de todos os votos
  candidate_identity: Votos válidos = votos dos candidatos
  gain_identity: Ganho dos finalistas = soma de suas parcelas
  official_total: Soma = total nacional oficial
  official_total_not_compared: Sem comparação com um total oficial
  incomplete_election: Falta um turno
  states_not_loaded: Estados ou exterior não carregados
  profile_not_loaded: Perfil do eleitorado não carregado
  transfers_not_loaded: Transferências temporárias não carregadas
  not_presidential: Linhas de outra votação
  unknown_ibge_code: Código IBGE que não é de município
  unknown_ibge_series: Série do IBGE desconhecida
  file_replaced: Arquivo substituído na origem
  one_round_only: Município em um só turno
  no_results: Município sem resultados
  no_ibge_code: Município sem código IBGE
  no_boundary: Município fora da malha
  covariate_incomplete: Covariável ausente em alguns municípios
  sections_sum_to_municipality: Seções = total do município
  sections_no_sections: Município sem seções carregadas
  sections_no_municipal_total: Seções sem total do município
  sections_technical_nulls: Seções diferem do total pelos nulos técnicos
  sections_gross_difference: Seções longe do total do município
  sections_small_difference: Seções com pequena diferença para o total do município
  sections_without_electorate: Seções sem eleitorado informado
  sections_without_place: Seções sem local de votação
  section_votes_differ_from_turnout: Votos da seção diferem do comparecimento
  link_decision_unmatched: Vínculo revisado cita local não carregado
  places_special_area: Locais no exterior ou de voto em trânsito
  places_no_runoff_sections: Locais sem seções do 2º turno carregadas
  places_no_runoff_link: Locais sem correspondente no 2º turno
  places_municipality_unreconciled: Locais que não somam o total do município
  places_sections_unreconciled: Locais com seções cujas contas não fecham
  places_uncounted_sections: Locais com seções não apuradas
  places_special_place: Locais especiais, como presídios
  places_electorate_changed: Locais cujo eleitorado mudou entre os turnos
  places_too_few_voters: Locais com votantes de menos
  file_set_aside: Arquivo deixado de lado
  not_of_this_office: Linhas de outra votação
  unsupported_year: Eleição que não pôde ser carregada
  event_year_not_loaded: Evento de uma eleição não carregada
  calendar_differs: O calendário difere dos resultados
  technical_nulls_inferred: Votos de candidatos indeferidos inferidos
measure:
  electorate_change_share: Variação do eleitorado
  turnout_change_share: Variação do comparecimento
  turnout_share: Comparecimento
  valid_share: Votos válidos
  blank_share: Votos em branco
  null_share: Votos nulos
  electors_per_section: Eleitores por seção
expectation:
  expect_column_values_to_be_between: Todos os valores
  expect_column_median_to_be_between: Mediana
  expect_column_stdev_to_be_between: Desvio-padrão
variant:
  benchmark: Mediana histórica
  forecast: Previsão a partir do 1º turno
  lean: Modelo enxuto
  core: Modelo central, todos os preditores
  spatial: Modelo espacial, todos os preditores
  without_candidates: Sem a votação de cada candidato
  without_history: Sem o histórico
  without_size: Sem o porte
  without_context: Sem o contexto social
  without_operations: Sem os controles operacionais
  prior_scale=0.5: Prioris mais estreitas
  prior_scale=2.0: Prioris mais largas
  shrinkage=true: Com encolhimento
  shrinkage=false: Sem encolhimento
  overdispersion=true: Com sobredispersão ajustada
  overdispersion=false: Sem sobredispersão ajustada
  transform=arcsine: Transformação arco-seno
  transform=logit: Transformação logito
  transform=alr: Log-razões aditivas
  transform=ilr: Log-razões isométricas
  neighbours=boundary: Vizinhos por divisa
  neighbours=nearest: Vizinhos mais próximos
  missing_rule=state-mean: Valores ausentes pela média do estado
  missing_rule=drop-covariate: Sem as covariáveis incompletas
  transit_rule=keep: Ajuste com voto em trânsito
  transit_rule=no-training: Ajuste sem voto em trânsito
  special_sections_rule=keep: Ajuste com seções especiais
  special_sections_rule=no-training: Ajuste sem seções especiais
data:
  none: nenhum
  earlier_elections: eleições anteriores
  covariates: covariáveis
  controls: controles operacionais
  boundaries: malha municipal
correction:
  by: Benjamini–Yekutieli
  bh: Benjamini–Hochberg
  holm: Holm
  local-fdr: taxa local de falsas descobertas
standing:
  development: esta eleição já era conhecida quando as configurações padrão do apura foram escolhidas
  no_protocol: nenhum protocolo foi congelado para ele
  shown_before: o resultado foi mostrado antes de haver um protocolo congelado
  seen_elsewhere: foi declarado que o resultado já tinha sido visto por outro meio, antes de qualquer plano
  not_planned: o protocolo não lista esta comparação
  log_altered: o registro dos resultados mostrados foi alterado
  protocol_altered: o arquivo do protocolo está ausente ou foi alterado
  settings_differ: as configurações diferem das congeladas
  code_differs: a versão do apura difere da congelada
  inputs_differ: os arquivos de entrada diferem dos congelados
  other_family: o teste confirmatório abrangeu outra área
  follows_protocol: as configurações, o código e os arquivos são os congelados
option:
  other: Demais candidatos
  blank: Branco
  null: Nulo
  abstention: Abstenção
  entry: Entradas
  exit: Saídas
role:
  leader_gain: Ganho do líder
  trailer_gain: Ganho do outro finalista
  abstentions_change: Abstenções
  blank_votes_change: Votos em branco
  null_votes_change: Votos nulos
quantity:
  finalist_a_votes: "{a}"
  finalist_b_votes: "{b}"
  other_candidates_votes: Demais candidatos
  valid_votes: Votos válidos
  blank_votes: Votos em branco
  null_votes: Votos nulos
  turnout: Comparecimento
  abstentions: Abstenções
  special_categories: Categorias especiais
  electorate: Eleitorado
  finalist_a_gain_ratio: Razão de ganho de {a}
  finalist_b_gain_ratio: Razão de ganho de {b}
  annulled_votes: Votos anulados
term:
  other_candidates: Votos dos demais
  electorate: Alta do eleitorado
  abstentions: Queda da abstenção
  blank_votes: Queda dos brancos
  null_votes: Queda dos nulos
  special_categories: Queda dos especiais
  residual: Não conciliado
  finalists_gain: Ganho dos finalistas
event:
  mayoral_ballot: uma eleição para prefeito no mesmo dia
  supplementary_election: uma eleição suplementar no mesmo dia
  free_transport: transporte gratuito
licence:
  tse: CC BY (Tribunal Superior Eleitoral)
  ibge: "Dados abertos do IBGE: uso livre, com crédito"
  user: Fornecido pelo usuário
command:
  audit benchmark: Mediana histórica
  audit municipalities: Teste dos municípios
  audit matches: Municípios semelhantes
  audit validate: Validação
  audit places: Teste dos locais de votação
  audit sections: Teste das urnas
  audit compare: Comparação de um grupo
  audit transitions: Migração de votos
detail:
  unreadable: Não foi possível ler {value}.
  not_downloaded: Não foi possível baixar {value}.
  zones_with_residual: As contas de {listed} de {checked} zonas não fecham.
  municipalities_with_residual: As contas de {listed} de {checked} municípios não fecham.
  sections_sum_to_municipality: "{listed} de {checked} municípios diferem."
  no_known_cause: Não há causa registrada.
  electors_unaccounted: Há eleitores que não constam como presentes, ausentes nem de seção não instalada.
  section_not_counted: Uma seção do estado não foi apurada.
  with_abroad: "{value}, com o exterior"
  without_abroad: "{value}, sem o exterior"
setting:
  year: ano
  state: UF
  office: cargo
  transform: transformação
  prior_scale: escala das prioris
  shrinkage: encolhimento
  overdispersion: sobredispersão
  model: modelo
  correction: correção
  level: nível
  priority_per_1000_electors: prioridade, por mil eleitores
  neighbours: vizinhos
  nearest_count: vizinhos mais próximos
  feature_groups: preditores
  retrospective: retrospectiva
  missing_rule: valores ausentes
  transit_rule: voto em trânsito
  special_sections_rule: seções especiais
  min_calibration_scores: mínimo de casos anteriores
  seed: semente
  trials: tentativas
  traits: características
  matches: semelhantes
  covariance_shrinkage: encolhimento da covariância
  caliper: distância máxima
  trait_caliper: diferença máxima em uma característica
  support_margin: margem do suporte
  stratum_width: largura do estrato
  controls_per_fifth: controles por quintil
  group: grupo
  event: evento
  machine_model: modelo de urna
  region: região
  states: estados
choice:
  all: todos
  president: presidente
  governor: governador
  arcsine: arco-seno
  logit: logito
  alr: log-razões aditivas
  ilr: log-razões isométricas
  boundary: por divisa
  nearest: mais próximos
  candidates: candidatos
  history: histórico
  size: porte
  context: contexto social
  operations: controles operacionais
  state-mean: média do estado
  drop-covariate: covariável descartada
  keep: manter
  no-training: fora do ajuste
  municipality: município
  place: local de votação
  section: urna
split:
  finalist_shift: parcelas dos finalistas
  abstentions: abstenção
  blank_votes: votos em branco
  null_votes: votos nulos
unused:
  published_after_runoff: publicada depois do 2º turno
  describes_another_election: descreve outra eleição
  no_loaded_municipality: não abrange nenhum município carregado
  not_in_settings: excluída pelas configurações
  missing_values: há valores desconhecidos
  no_variation: igual em toda parte
  too_few_municipalities: abrange municípios de menos
  mayoral_ballot: é indicada ao lado do resultado, e não deve ocultar uma sinalização
region:
  North: Norte
  Northeast: Nordeste
  Centre-West: Centro-Oeste
  Southeast: Sudeste
  South: Sul
area_code:
  ZZ: exterior
  VT: trânsito
no_effect:
  too_few_others: restam unidades de menos para servir de referência
  nothing_alike: nenhuma unidade fora do grupo se parece com as dele
  whole_municipalities: só é possível comparar níveis dentro de um município, e poucos têm urnas dos dois lados
  picked_by_vote: o grupo já se distinguia pela votação do 1º turno, e nenhuma urna se parece com ele
  several_races: cada estado tem seus próprios finalistas
