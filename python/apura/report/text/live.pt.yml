rehearsal:
  title: Ensaio
  banner: Esta não é uma apuração ao vivo. Não publique.
replay: reprise
offline: Esta página perdeu o contato com o apura. Os números abaixo não estão sendo atualizados.
abroad: Exterior
unnamed: Candidatura {number}
interval: "Intervalo de 90%: {low} a {high}"
race:
  president: Segundo turno para presidente
  governor: Segundo turno para governador, {state}
call:
  waiting: Ainda sem estimativa
  waiting_note: Ela aparece assim que os arquivos do segundo turno e o primeiro turno forem lidos.
  not_started: Nada apurado ainda
  not_started_note: Estes números são de antes da apuração.
  open: Sem vitória projetada
  open_note: A vitória é projetada quando a chance de vencer chega a 99,5%.
  projected: "Projeção: {name} deve vencer"
  projected_note: É a projeção de um modelo, que pode errar. A apuração ainda não decidiu a disputa.
  decided: "Decidido: {name} vence"
  decided_note: A vantagem apurada supera os votos ainda esperados, com folga de 10%. Só o TSE proclama o resultado.
time:
  estimate: Estimativa de {day}, {time}.
  checked: Dados consultados às {time}.
  zone: Horário de Brasília.
finalist:
  detail: "Intervalo de 90%: {low} a {high}. Parcial: {raw}."
figure:
  counted: Eleitorado apurado
  counted_detail: "{count} votos válidos"
  probability: Chance de {name} vencer
  margin: Vantagem esperada de {name}, em votos
  votes_left: Votos válidos a apurar
chart:
  share: Percentual de {name}
  estimate: Resultado estimado
  band: Intervalo de 90%
  raw: Parcial
table:
  title: Estados
  note: Percentuais de {name}, com intervalos de 90%. A idade do dado é o tempo desde o último avanço da apuração no estado.
  state: UF
  estimate: Estimativa
  raw: Parcial
  counted: Apurado
  votes_left: Votos a apurar
  age: Idade do dado
age:
  complete: fim
  new: "<1 min"
  minutes: "{count} min"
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
feed:
  refused: O servidor recusou um pedido. Para evitar um bloqueio maior, nada será pedido até as {time}.
  outage: O servidor não responde. Valem os últimos números lidos.
  no_places: A lista de municípios ainda não foi lida.
  no_counts: Ainda não há arquivo de apuração utilizável para este segundo turno.
  no_first_round: O primeiro turno não está no banco de dados nem no servidor. A apuração está sendo arquivada.
  reading_first_round: "Lendo o primeiro turno: {done} de {total} arquivos. Até lá, a estimativa usa os totais por estado."
  backlog: "Há {files} arquivos de municípios e zonas na fila. Os totais por estado são lidos primeiro."
  nation_differs: O arquivo nacional do TSE tem {nation} votos válidos, e os dos estados, {states}. Eles são atualizados separadamente; a estimativa usa os estados.
  stale: "Apuração sem avanço há {minutes} minutos ou mais: {states}."
  model_failed: "Não foi possível atualizar a estimativa ({cause}). A apuração continua sendo arquivada."
  not_saved: "As tabelas SQL ou o arquivo JSON estão atrasados ({cause})."
  abroad_file: "A apuração por país não foi usada: {cause}"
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
  swing: "Variação de {name} desde o primeiro turno: {swing} pontos."
  order: "Ordem de apuração: {order} pontos; a correlação com a variação é {correlation}."
sources:
  title: Fontes
  note: As estimativas são do apura, não do TSE. São exploratórias, fora de qualquer protocolo de auditoria congelado, e nada dizem sobre a integridade da apuração.
terminal:
  line: "{time}  {counted} apurado  {name} {share} ({low} a {high}), chance {chance}  {call}"
  chance: Chance
  key: "O estimativa  = 90%  x parcial  | 50%"
  state: UF
  estimate: Est.
  counted: Apurado
  age: Idade
