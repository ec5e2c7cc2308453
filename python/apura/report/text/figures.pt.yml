map:
  label: Mapa dos municípios
  no_boundaries: Não há mapa porque a malha municipal não foi carregada. “apura fetch” a baixa do IBGE.
  absent:
    one: Um município não está na malha e não aparece no mapa.
    other: "{count} municípios não estão na malha e não aparecem no mapa."
  none:
    abstentions: sem eleitores
    size: sem estimativa
    further_shift: nenhum, ou não testado
  all_states: Todos os estados
  zoom_in: Aproximar
  zoom_out: Afastar
rarity:
  common: comum
  half: 50% mais raros
  fifth: 20% mais raros
  twentieth: 5% mais raros
  flagged: sinalizado
  untested: não testado
chart:
  observed: Observado
  expected: Esperado (90%)
  per_100: Variação a cada 100 eleitores
  per_1000: Votos por mil eleitores
  this_election: Esta eleição
  earlier: Eleições anteriores
  share_below: Parcela com p abaixo de 0,05
  size_fifth: Quintil de eleitorado, do menor ao maior
  votes_moved: Votos deslocados a cada 100 eleitores
  share_flagged: Parcela sinalizada
  before: Antes
  after: Depois
  gap: Diferença média, em desvios-padrão
figure:
  calibration:
    title: Alarmes falsos
    note: Em um teste bem calibrado, 5% dos municípios comuns têm valor-p abaixo de 0,05, seja qual for o porte. É o que marca a linha tracejada; grupos pequenos se afastam dela por acaso.
  power:
    title: O que ele detectaria
    note: Um desvio inventado foi inserido em cada município, um de cada vez. As linhas mostram com que frequência foi sinalizado. Irregularidades reais podem ter outra forma.
  balance:
    title: Quão parecidos são os semelhantes
    note: A diferença entre um município e o restante do estado (antes de parear), e entre ele e seus semelhantes (depois), em cada característica usada para escolhê-los.
  rarity:
    title: Raridade do desvio (estimada)
    note: Os anéis marcam as sinalizações, que não são evidência de fraude. Cerca de 1 em 20 fica entre os 5% mais raros por acaso. As cores não indicam a quem o desvio favorece.
  abstentions:
    title: Variação da abstenção (derivada)
    note: 2º turno menos 1º turno, a cada 100 eleitores do 1º turno. Os anéis, se houver, marcam as sinalizações, que não são evidência de fraude.
  size:
    title: Tamanho do desvio (estimado)
    note: Desvio do indicador mais atípico a cada 100 eleitores, em qualquer direção. Municípios pequenos variam mais. Os anéis marcam as sinalizações, que não são evidência de fraude.
  save: Salvar {format}
  source:
    chart: "Fonte: Tribunal Superior Eleitoral (TSE); análise com o apura."
    map: "Fontes: Tribunal Superior Eleitoral (TSE) e IBGE; análise com o apura."
    demo: DADOS INVENTADOS pela demonstração do apura. Nenhum candidato, lugar ou voto é real.
  further_shift:
    title: Deslocamento adicional que traria sinalização (estimado)
    note: Votos a cada 100 eleitores passados de um finalista ao outro. Quanto mais escuro, menos o teste enxerga. Os anéis marcam as sinalizações, que não são evidência de fraude.
  places:
    title: Locais de votação, pela raridade do desvio (estimada)
    note: As cores não indicam a quem o desvio favorece. Uma sinalização não é evidência de fraude.
  expected:
    title: Esperado e observado (estimado)
    note: Por construção, 1 valor em 10 fica fora da faixa de 90%. Um desvio não é evidência de fraude.
  benchmark:
    title: Mediana das eleições anteriores e observado (estimado)
    note: Estas faixas erram com frequência, e um valor fora delas não é uma sinalização.
  waterfall:
    title: Como se compõe o ganho dos finalistas (derivado)
    note: É uma conta, e não mostra como cada pessoa votou. Uma queda negativa é uma alta.
  history:
    title: Variações entre os turnos, nesta eleição e nas anteriores (derivado)
    note: O líder é o finalista que estava à frente aqui no 1º turno daquele ano.
