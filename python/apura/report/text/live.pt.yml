rehearsal:
  title: Ensaio
  banner: Esta não é uma apuração ao vivo. Não publique.
replay: reprise
offline: Esta página perdeu o contato com o apura. Os números abaixo não estão sendo atualizados.
abroad: Exterior
unnamed: Candidatura {number}
interval: 'Intervalo de 90%: {low} a {high}'
race:
  president_1: Primeiro turno para presidente
  president_2: Segundo turno para presidente
  governor_1: Primeiro turno para governador, {state}
  governor_2: Segundo turno para governador, {state}
call:
  waiting: Ainda sem estimativa
  waiting_note: Ela aparece assim que os arquivos da disputa forem lidos.
  not_started: Nada apurado ainda
  not_started_note: Estes números são de antes da apuração.
  open: Sem vitória projetada
  open_note: Um resultado é projetado quando sua chance chega a 99,5%.
  projected: 'Projeção: {name} deve vencer'
  projected_note: É a projeção de um modelo, que pode errar. A apuração ainda não decidiu a disputa.
  decided: 'Decidido: {name} vence'
  decided_note: A vantagem apurada supera os votos ainda esperados, com folga de 10%. Só o TSE proclama o resultado.
  projected_outright: 'Projeção: {name} deve vencer no primeiro turno'
  projected_runoff: 'Projeção: {name} devem ir ao segundo turno'
  decided_outright: 'Decidido: {name} vence no primeiro turno'
  decided_runoff: 'Decidido: {name} vão ao segundo turno'
  complete: A apuração terminou
  complete_note: 'A apuração terminou: estes números são votos, e não estimativas. Só o TSE proclama o resultado.'
  partial_note: Todos os números aqui se referem só aos lugares que estes dados cobrem.
time:
  estimate: Estimativa de {day}, {time}.
  checked: Dados consultados às {time}.
  zone: Horário de Brasília.
  complete: Apuração de {day}, {time}.
finalist:
  raw: 'Parcial: {raw}.'
  votes: '{count} votos'
figure:
  counted: Eleitorado apurado
  counted_detail: '{count} votos válidos'
  probability: Chance de {name} vencer
  margin: Vantagem esperada de {name}, em votos
  votes_left: Votos válidos a apurar
  counted_part: Apurado, da parte que estes dados cobrem
  lead: Vantagem de {name}, em votos
  runoff: Chance de haver segundo turno
chart:
  share: Percentual de {name}
  estimate: Resultado estimado
  band: Intervalo de 90%
  raw: Parcial
  ends: Os gráficos vão até {counted} apurado.
table:
  title: Estados
  note: Percentuais de {name}, com intervalos de 90%. A idade do dado é o tempo desde o último avanço da apuração no estado.
  state: UF
  estimate: Estimativa
  raw: Parcial
  counted: Apurado
  votes_left: Votos a apurar
  age: Idade do dado
  note_leaders: Percentuais estimados dos dois primeiros. A idade do dado é o tempo desde o último avanço da apuração no estado.
  candidate: Candidatura
  share: Percentual
  votes: Votos
  interval: Intervalo de 90%
  outright: Vence no 1º turno
  runoff: Vai ao 2º turno
  candidates: Percentuais dos votos válidos, com intervalos de 90%. As duas últimas colunas são chances calculadas pelo modelo.
  candidates_complete: Percentuais dos votos válidos.
  note_complete: Percentuais de {name}.
age:
  complete: fim
  new: <1 min
  minutes: '{count} min'
  none: sem início
fault:
  missing: sem arquivo
  refused: recusado
  no_answer: sem resposta
  unreadable: arquivo ilegível
  simulation: arquivo de teste
  withheld: votos não liberados
  wrong_file: arquivo errado
  impossible: conta impossível
  stale: cópia antiga
  backward: recuou
  bad_signature: assinatura inválida
feed:
  refused: O servidor recusou um pedido. Para evitar um bloqueio maior, nada será pedido até as {time}.
  outage: O servidor não responde. Valem os últimos números lidos.
  no_places: A lista de municípios ainda não foi lida.
  no_counts: Ainda não há arquivo de apuração utilizável para esta disputa.
  no_first_round: O primeiro turno não está no banco de dados nem no servidor. A apuração está sendo arquivada.
  reading_first_round: 'Lendo o primeiro turno: {done} de {total} arquivos. Até lá, a estimativa usa os totais por estado.'
  backlog: Há {files} arquivos de municípios e zonas na fila. Os totais por estado são lidos primeiro.
  nation_differs: O arquivo nacional do TSE tem {nation} votos válidos, e os dos estados, {states}. Eles são atualizados separadamente; a estimativa usa os estados.
  stale: 'Apuração sem avanço há {minutes} minutos ou mais: {states}.'
  model_failed: Não foi possível atualizar a estimativa ({cause}). A apuração continua sendo arquivada.
  not_saved: As tabelas SQL ou o arquivo JSON estão atrasados ({cause}).
  abroad_file: 'A apuração por país não foi usada: {cause}'
  bad_files: 'O servidor falha em {states}: {faults}. Valem os últimos números lidos.'
  bad_signatures: Arquivos cuja assinatura não confere não são usados ({files} agora).
  no_previous: A eleição anterior não foi carregada, e o modelo nada sabe das diferenças entre os lugares.
  not_started: A votação devia terminar às {time}, mas o servidor ainda não mostra nada apurado em {states}.
  municipalities_unread: Os estados terminaram, mas há arquivos de municípios não lidos ({files}).
  prior_unused: O valor inicial não foi usado. {cause}
warning:
  no_prior: Sem pesquisa nem valor inicial, a estimativa parte do primeiro turno.
  order_not_identified: A apuração até aqui não distingue uma mudança no voto do efeito da ordem de apuração.
  state_behind: O total de um estado está atrás dos seus municípios, que são usados no lugar dele.
  municipalities_behind: Os números dos municípios estão atrás do total do estado.
  municipalities_dropped: Os números dos municípios contradizem o total do estado e são ignorados.
  section_list_dropped: A lista de seções não confere com a apuração e é ignorada.
  states_missing: Falta parte do país nestes dados, e por isso nenhum resultado é anunciado.
  state_partial: A apuração ou a base de comparação cobre só parte de um estado, e por isso nenhum resultado é anunciado.
  annulled: O TSE registra os votos de {names} como anulados, sub judice ou em definitivo. Cabe à Justiça decidir se valem.
  prior_unlikely: O valor inicial está a mais de 25 pontos do primeiro turno. Confira se não há erro de digitação.
  count_impossible: Uma parcial não pode ser verdadeira e não é usada.
  count_contradicted: Uma parcial contradiz a anterior e aguarda confirmação.
  count_old: Uma parcial está atrás de outra já lida e não é usada.
  count_revised: Uma parcial foi corrigida, e valem os novos números.
  call_withheld: Nenhum resultado é anunciado enquanto depender de uma só parcial não confirmada.
level:
  none: nenhum voto apurado
  states: os totais por estado
  municipalities: a apuração por município
  zones: a apuração por zona
  sections: a lista de seções apuradas
method:
  model: Modelo {model}, com {level}.
  swing: No primeiro turno, {name} teve {all} dos votos válidos, ou {two_way} dos votos dos dois finalistas. Em relação a este último número, a variação é de {swing} pontos.
  order: O modelo estima o efeito da ordem de apuração em {order} pontos.
  correlation: Sua correlação com a variação é {correlation}.
sources:
  title: Fontes
  note: As estimativas são do apura, não do TSE. São exploratórias, fora de qualquer protocolo de auditoria congelado, e nada dizem sobre a integridade da apuração.
terminal:
  line: '{time}  {counted} apurado  {shares}  {call}'
  chance: Chance
  key: O estimativa  = 90%  x parcial  | 50%
  state: UF
  estimate: Est.
  counted: Apurado
  age: Idade
  interval: ({low} a {high}), chance {chance}
  annulled: há votos anulados ou sub judice
  runoff: 2º turno
healthy: O servidor está respondendo.
more_alerts:
  one: Mais um aviso.
  other: Mais {count} avisos.
many_states: '{count} estados'
notices: Avisos
against:
  projected: '{leader} lidera a parcial com {share}, mas a projeção é que {favourite} vença com os votos que faltam.'
  expected: '{leader} lidera a parcial com {share}, mas os votos que faltam tendem a pôr {favourite} à frente.'
tse:
  open: 'TSE, às {time}: eleição não matematicamente definida.'
  elected: 'TSE, às {time}: eleição matematicamente definida para {names}.'
  runoff: 'TSE, às {time}: segundo turno matematicamente definido. {names} lideram a parcial.'
  elected_final: 'Totalização final do TSE: {names} vence.'
  runoff_final: 'Totalização final do TSE: haverá segundo turno. {names} tiveram mais votos.'
signature:
  files: 'Arquivos em uso: {parts}.'
  verified: '{count} com assinatura verificada'
  unsigned: '{count} sem assinatura'
  unknown_key: '{count} com assinatura de chave desconhecida, não verificada'
models:
  title: Modelos lado a lado
  model: Modelo
  note: Todos recebem os mesmos dados. Só o primeiro define a manchete desta página.
cause:
  missing: o arquivo não existe (404)
  refused: o pedido foi recusado
  no_answer: não houve resposta
  unreadable: veio uma página ou um arquivo quebrado
  simulation: veio um arquivo de teste
  withheld: os votos não foram liberados
  wrong_file: veio o arquivo de outra disputa ou lugar
  impossible: a conta é impossível
  stale: veio uma cópia antiga
  backward: a apuração recuou
  bad_signature: a assinatura é inválida
source:
  feed: servidor
  first_round: primeiro turno
  previous: eleição anterior
  warehouse: banco de dados
  none: nenhuma
region:
  North: Norte
  Northeast: Nordeste
  Centre-West: Centro-Oeste
  Southeast: Sudeste
  South: Sul
story:
  title: Como foi a apuração?
  title_changed: Por que a liderança mudou?
  changed:
    one: '{name} passou à frente às {time}, com {counted} apurado.'
    other: A liderança mudou {count} vezes, e {name} passou à frente pela última vez às {time}, com {counted} apurado.
  unchanged: '{name} liderou todas as atualizações a partir de {counted} apurado.'
  gap: 'Os lugares não são apurados em ordem aleatória: com {counted} apurado, {name} tinha {share}, contra {result} na última parcial.'
  order: Só a mistura de lugares apurados até ali já daria {share}.
  within: A diferença restante vem de quais urnas chegaram primeiro dentro desses lugares.
  one_unit: Esta noite só tem o total do estado, e não mostra quais lugares chegaram primeiro.
  time: Hora
  event: O que aconteceu
  turn:
    led: '{names} lidera a parcial.'
    took_lead: '{names} passa à frente.'
    projected: 'Projeção: {names} deve vencer.'
    projected_runoff: 'Projeção: {names} devem ir ao segundo turno.'
    withdrawn: A projeção para {names} é retirada.
    withdrawn_runoff: A projeção de segundo turno entre {names} é retirada.
    decided: A apuração decide a disputa para {names}.
    decided_runoff: A apuração leva {names} ao segundo turno.
  regions: Quais regiões foram apuradas mais tarde
  region: Região
  half_at: Metade apurada às
  votes: Parte dos votos
  late: A primeira região a ter metade apurada foi {first}, e as últimas foram {late}. Os percentuais são de {name}.
  order_title: 'Percentual de {name}: a parcial e só a ordem de apuração'
  order_alone: Só a ordem dos lugares
  result: Última parcial
  order_note: A linha contínua é a parcial se cada lugar tivesse votado, desde a primeira urna, como votou no fim. Um lugar é um município, onde a noite tem seus números, ou então um estado. A linha usa o resultado e não é uma previsão.
  share_map: Percentual de {name} em cada estado
  share_map_note: A cor é a de quem lidera no estado, mais escura onde a vantagem é maior.
  time_map: Quando metade de cada estado foi apurada
  time_map_note: Os estados mais escuros demoraram mais. Os horários são interpolados entre as atualizações.
  paths: O caminho de cada estado
  paths_note: Cada linha é o percentual de {name} enquanto a apuração do estado ia de 0% a 100%. O meio é a última parcial, escrita acima, e as bordas ficam a {reach} pontos. Se a linha começa embaixo, os votos dessa candidatura chegaram tarde.
  terms: Variação ou ordem de apuração? Pontos para {name}
  swing: Variação
  order_term: Termo de ordem
  terms_note: É assim que o modelo order-term dividiu cada parcial. A variação é medida a partir da divisão dos votos dos dois finalistas no primeiro turno, e permanece. O termo de ordem é uma inclinação das primeiras urnas, que desaparece. No início da noite, os dados não distinguem os dois.
  region_share: o {region} ({share})
simulated:
  title: Noite simulada
  banner: A ordem de apuração ou o resultado foi inventado.
