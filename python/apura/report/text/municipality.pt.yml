municipality:
  back: ← Todos os municípios
  unknown: O link aponta para um município que não está neste relatório. Procure-o pelo nome.
  flagged: De um turno para o outro, os números daqui mudaram mais do que é habitual em lugares parecidos. O teste não diz por quê, nem diz nada sobre a conduta de ninguém.
  not_flagged: O teste não apontou este 2º turno como atípico.
  untested: "A auditoria não permite dizer se este 2º turno foi atípico: {reason}."
  largest: O indicador mais atípico, em relação a quanto cada um costuma variar.
  power: O que poderia escapar.
  state_flagged: O estado foi sinalizado como um todo, e este teste não enxerga o que é comum a todos os seus municípios.
  within_chance: Com {count} testes de uma vez, isso não é raro o bastante para uma sinalização.
  kicker:
    president: 2º turno presidencial de {year}
    governor: 2º turno para governador de {year}
  print: Imprimir esta página
  wide: Nesta eleição, os municípios se dispersaram de forma atípica, o que dificulta a sinalização.
  how_rare: Quão raro é isso.
  lead: Diante de {other}, {name} se saiu {count} votos melhor que o esperado (faixa de 90% de {low} a {high}).
  lead_is_usual: A diferença entre os finalistas ficou dentro da faixa esperada.
power:
  shift: Mais {shift} votos a cada 100 eleitores (cerca de {count} votos), passados de um finalista ao outro, trariam uma sinalização. Um deslocamento menor poderia passar despercebido.
  blind: Nenhum deslocamento possível entre os finalistas seria sinalizado aqui, e por isso o teste diz pouco.
  others: Também trariam, a cada 100 eleitores, {sizes}.
note:
  no_history: Não há eleição anterior do município com que o modelo possa aprender.
  no_boundary: Ele não está na malha municipal, e o modelo não usou seus vizinhos.
  no_neighbours: Ele não tem vizinhos no estado.
  missing_covariates: Algumas de suas covariáveis são desconhecidas.
  unblinded: O 2º turno deste município já era conhecido, e por isso seu teste não é cego.
  priority: O desvio ultrapassa o limite de tamanho que o protocolo fixa para dar prioridade.
expected:
  title: Esperado e observado
  predictions: O modelo prevê cada variação a partir do 1º turno, do histórico e do contexto do município, e do 2º turno nos demais. Ele nunca vê o 2º turno deste município. Por construção, 1 valor em 10 fica fora da faixa de 90%.
  benchmark: Estes valores esperados são apenas a mediana das eleições anteriores do município. As faixas erram com frequência, e um valor fora delas não é uma sinalização.
counts:
  title: Os números
  note: As taxas são calculadas sobre os votos válidos para os candidatos, sobre o comparecimento para válidos, brancos e nulos, e sobre o eleitorado para o restante.
  transfers: O eleitorado variou em {change}. As transferências registradas explicam {recorded}, e restam {rest}.
waterfall:
  title: Como se compõe o ganho dos finalistas
  about: É uma conta, e não mostra como cada pessoa votou. Uma queda negativa é uma alta, e reduz o ganho.
  ratios: O ganho de {a} equivale a {a_ratio} dos votos dos demais candidatos no 1º turno, e o de {b}, a {b_ratio}. Um valor negativo ou acima de 100% não é atípico por si só.
  unstable: Os demais candidatos tiveram poucos votos aqui, o que torna essas razões instáveis.
  no_ratio: Os demais candidatos não tiveram votos aqui, e por isso não há razão de ganho.
  as_high: A razão de {name} foi igual ou maior em {found} dos outros {count} municípios deste relatório ({share}).
  base_rates: Com que frequência uma razão passa de 100%
history:
  title: Eleições anteriores
  about: O gráfico traz as mesmas variações em cada eleição; o líder é o finalista que estava à frente aqui no 1º turno daquele ano. A tabela põe a votação desta eleição ao lado da anterior.
  none: Não há eleição anterior carregada para este município.
matches:
  title: Municípios semelhantes
  about: São escolhidos por porte, votação no 1º turno, histórico e contexto, nunca pelo 2º turno. Quanto menor a distância, maior a semelhança.
  elsewhere: "Os mais parecidos em outros estados: {names}."
  unmatched: "Nenhum semelhante {pool}: {reason}."
  recurs: De {count} semelhantes {pool}, o número com o mesmo padrão é {found}, mais do que o acaso explicaria, e o de sinalizados é {flagged}.
  does_not_recur: De {count} semelhantes {pool}, o número com o mesmo padrão é {found}, o que é compatível com o acaso, e o de sinalizados é {flagged}.
  pattern_title: Os semelhantes mostram o mesmo padrão?
  pattern: Um semelhante tem o mesmo padrão quando se afasta de sua própria previsão na mesma direção que este município, e mais do que 19 em cada 20 daqueles entre os quais foi escolhido. Não basta que um indicador tenha subido ou caído nos dois.
pattern:
  none: "{subject} não é acentuado, nem no conjunto dos locais nem em cada um."
  widespread: "{subject} se espalha pelos locais do município."
  concentrated: "{subject} vem sobretudo de poucos locais."
  mixed: "{subject} não se espalha claramente pelos locais nem se limita a poucos."
  cancelling: "{subject} vai em direções opostas conforme o local e se anula no total."
  diluted: "{subject} se destaca em algum local, mas se dilui no total do município."
  single_place: Com um só local examinado, não há como distinguir um desvio disseminado de um concentrado.
  subject:
    finalist_shift: O deslocamento entre os finalistas
    abstentions: O desvio da abstenção
    blank_votes: O desvio dos votos em branco
    null_votes: O desvio dos votos nulos
link:
  A: Vínculo confirmado (A) com a eleição de {year}.
  B: Vínculo provável (B) com a eleição de {year}.
  C: Sem vínculo (C) com a eleição de {year}.
  earlier: Na época, era {name}.
  rejected: "Considerado e rejeitado:"
side_by_side:
  title: Lado a lado
  corner: 1º turno → 2º turno
  note: O número menor é a variação a cada 100 eleitores do 1º turno.
rarity_of:
  ordinary:
    common: No conjunto dos números, cerca de {share} dos municípios comuns se afastariam tanto.
    rare: No conjunto dos números, cerca de 1 município comum em {odds} se afastaria tanto.
    very_rare: No conjunto dos números, menos de 1 município comum em {odds} se afastaria tanto. Em eleições reais, eventos locais tornam isso menos raro.
  history:
    common: No conjunto dos números, cerca de {share} dos municípios se desviaram tanto quanto este em eleições anteriores.
    rare: No conjunto dos números, cerca de 1 município em {odds} se desviou tanto quanto este em eleições anteriores.
    very_rare: No conjunto dos números, um desvio desse tamanho é mais raro do que 1 em {odds}, a julgar pelas eleições anteriores.
