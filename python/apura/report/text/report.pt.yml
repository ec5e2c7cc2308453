yes: sim
no: não
nav:
  top: Resumo
  municipalities: Municípios
  trust: Confiabilidade
  places: Locais de votação
  transitions: Migração de votos
  quality: Qualidade dos dados
  sources: Fontes
  claims: Alegações comuns
answer:
  flagged:
    headline:
      one: 1 de {tested} municípios foge do esperado
      other: "{count} de {tested} municípios fogem do esperado"
    finding:
      one: De um turno para o outro, seus números mudaram mais do que é habitual em lugares parecidos. O teste não diz por quê.
      other: De um turno para o outro, seus números mudaram mais do que é habitual em lugares parecidos. O teste não diz por quê.
  none:
    headline:
      one: O único município testado não foge do esperado
      other: Nenhum dos {count} municípios testados foge do esperado
    finding: De um turno para o outro, em nenhum município os números se afastaram do esperado mais do que a variação habitual pode explicar, considerando quantos foram testados.
  untested:
    headline: Nenhum município pôde ser testado
    finding: Esta página mostra os números, mas não permite dizer se a mudança de algum município é atípica, porque {reason}.
  not_run:
    headline:
      one: O que mudou entre os turnos em 1 município
      other: O que mudou entre os turnos em {count} municípios
    finding: Esta página mostra os números oficiais. Como não há um teste atualizado, ela não permite dizer se alguma mudança é atípica.
  weak: Mas aqui o teste só detecta deslocamentos muito grandes, e a falta de sinalização diz pouco.
  states_flagged: O teste à parte dos estados inteiros sinalizou {states}.
  some_untested:
    one: Um outro não pôde ser testado; a página dele explica por quê.
    other: Outros {count} não puderam ser testados; a página de cada um explica por quê.
  all_with_event:
    one: Nele houve um evento conhecido no dia do 2º turno, indicado abaixo.
    other: Em todos houve um evento conhecido no dia do 2º turno, indicado abaixo.
  some_with_event:
    one: Em um deles houve um evento conhecido no dia do 2º turno, indicado abaixo.
    other: Em {count} deles houve um evento conhecido no dia do 2º turno, indicado abaixo.
  earlier_version: Estes resultados vêm de uma versão anterior do teste, que deixava passar a maioria dos eventos locais reais. Refaça a auditoria para obter a atual.
  wide:
    warning: Nesta eleição, os municípios se afastaram das previsões de forma atipicamente ampla ({widths}). Algo pode ter afetado muitos deles ao mesmo tempo, ou o modelo pode se ajustar mal a esta eleição. Cada um é julgado diante dessa dispersão maior, o que dificulta a sinalização.
    width: "{split}, {ratio} vezes a dispersão de {year}"
    all: todos os estados carregados
  places:
    headline:
      one: 1 de {tested} locais de votação foge do esperado
      other: "{count} de {tested} locais de votação fogem do esperado"
    finding: Nenhum município pôde ser testado como um todo, porque {reason}. Os locais de votação foram examinados um a um.
    link: Veja os locais de votação de {name}
  no_places:
    headline: Nenhum dos {tested} locais de votação testados foge do esperado
caveat: Uma sinalização não é evidência de fraude. Ela pode vir da política local, de outra votação no mesmo dia, do clima, de um erro de registro ou de uma falha do modelo. A ausência de sinalizações tampouco certifica uma eleição.
from_national_run: Estes resultados vêm da análise de todo o Brasil, e não de uma análise só deste estado.
limits:
  title: O que esta auditoria não conseguiria ver
  blind:
    one: Em um município, nenhum deslocamento possível entre os finalistas seria sinalizado.
    other: Em {count} municípios, nenhum deslocamento possível entre os finalistas seria sinalizado.
  states:
    none: Um deslocamento comum a um estado inteiro, que o modelo atribui à política estadual. Os estados passam por um teste à parte, que nada sinalizou aqui; a tabela dele mostra o deslocamento que detectaria.
    flagged: Um deslocamento comum a um estado inteiro, que o modelo atribui à política estadual. Os estados passam por um teste à parte, que sinalizou {states}.
    untested: Um deslocamento comum a um estado inteiro, que o modelo atribui à política estadual. O teste à parte dos estados não pôde ser feito aqui.
  elsewhere: Qualquer coisa que tenha afetado os dois turnos por igual, ou que se anule dentro de um município.
  sizes: "Para ser sinalizada quatro vezes em cinco, uma mudança precisa deste número de votos a cada 100 eleitores: {sizes}."
  size:
    vote_shift: "{size} passados de um finalista ao outro"
    turnout_inflation: "{size} tirados da abstenção e somados a um finalista"
    turnout_suppression: "{size} eleitores de um finalista impedidos de votar"
    null_votes: "{size} votos de um finalista tornados nulos"
  unreached: "Nenhum tamanho testado é sinalizado quatro vezes em cinco nestas mudanças, e por isso “não sinalizado” diz muito pouco sobre elas: {scenarios}."
  small_changes: Mudanças pequenas em um município.
pending:
  missing: "Esta análise ainda não foi executada. Para incluí-la, gere o relatório de novo depois de:"
  changed_input: "Estes resultados foram omitidos porque {file} mudou depois deles. Para atualizá-los, gere o relatório de novo depois de:"
  changed_flags: "Estes resultados foram omitidos porque as sinalizações dos municípios mudaram depois deles. Para atualizá-los, gere o relatório de novo depois de:"
  other_settings: "Estes resultados foram omitidos porque usaram configurações diferentes das do teste municipal. Para atualizá-los, gere o relatório de novo depois de passar as opções desse teste a:"
  some_table: uma tabela que eles usaram
search:
  label: O 2º turno foi atípico na sua cidade?
  placeholder: Digite o nome do município
  none:
    all: Nenhum município com os dois turnos tem esse nome.
    state: Nenhum município deste estado tem esse nome. Cada estado tem seu relatório, gerado com “apura run --state” e a sigla.
  placeholder_with_state: Digite o nome e, se quiser, o estado
  more:
    one: Mostrar mais 1
    other: Mostrar mais {count}
verdict:
  flagged: Sinalizado
  not_flagged: Não sinalizado
  untested: Não testado
trust:
  title: Até onde confiar no teste
  about: O modelo foi ajustado com {count} municípios, e o teste, calibrado com {years}. O erro médio das previsões, em votos a cada 100 eleitores, foi de {error}, e {coverage} das faixas de 90% contiveram o valor observado.
  calibration_found: Nesta eleição, foram {share} dos {count} municípios carregados. A dispersão é aprendida com a própria eleição; por isso, uma parcela perto de 5% vem em parte da construção do teste, e a comparação entre portes diz mais.
  covariates:
    title: O que mais o modelo levou em conta
    used: "Covariáveis e eventos usados: {names}."
    unused: "Não usados: {names}."
validation:
  title: Validação fora da amostra
  about: Os modelos foram avaliados em municípios, regiões e eleições que não tinham visto, e a auditoria foi repetida sob outras premissas. Os erros estão em votos a cada 100 eleitores. Nos testes com desvios inseridos, toda outra sinalização conta como falsa, inclusive as desta eleição.
places:
  title: Locais de votação
  not_loaded: "Os locais de votação desta eleição não foram carregados para os dois turnos. Para incluí-los:"
  about: Cada local é comparado com os demais do município e, quando há vínculo, com seu próprio passado. Ele é sinalizado se alguma dessas comparações o sinalizar. Os desvios estão em votos, observado menos esperado.
  map: Cada ponto é um local de votação, colorido pela raridade do desvio (estimada). O anel marca o selecionado.
  no_coordinates: Não há mapa porque o cadastro não traz as coordenadas destes locais.
  absent:
    one: Um local não tem coordenadas utilizáveis.
    other: "{count} locais não têm coordenadas utilizáveis."
  aggregated: Ele é analisado em conjunto com
  untested: "Ele não foi testado: {reason}."
  unnamed: Local sem nome no cadastro
  code: Zona {zone}, local {place_number}.
  unmarked: O local selecionado é um deles.
  unknown: O endereço aponta para um local de votação que este município não teve nesta eleição. Procure-o pelo nome.
  zone: Zona {zone}
  search: Encontre um local de votação
  search_example: Nome, endereço ou “zona 4 seção 120”
  sections:
    one: Seção {list}.
    other: Seções {list}.
  unusual: Seu indicador mais atípico.
  flagged_by:
    across_places: Ele se destaca diante dos demais locais do município.
    history: Ele se destaca diante de seu próprio passado, embora não diante dos demais locais.
    history_class_a: Ele se destaca diante de seu próprio passado, e só quando se usam apenas os vínculos confirmados.
  power: Mais {count} votos, passados de um finalista ao outro, trariam uma sinalização.
screening:
  found:
    one: 1 de {tested} locais foi sinalizado, diante dos demais locais ou de seu próprio passado.
    other: "{count} de {tested} locais foram sinalizados, diante dos demais locais ou de seu próprio passado."
  untested: Nenhum local pôde ser testado. A página de cada município explica por quê.
  about: Todo local elegível é examinado, tenha o município sido sinalizado ou não. A página de cada município traz o mapa de seus locais.
  turnout: Os arquivos não trazem o eleitorado por local; por isso, os votantes do 1º turno fazem as vezes dos eleitores, e uma alta da abstenção é uma queda do comparecimento.
coverage:
  title: Vínculos com a eleição anterior
  about: Um local só é comparado com seu passado se o vínculo for confirmado (A) ou provável (B). Vínculos não resolvidos (C) são uma lacuna de cobertura, e não um resultado normal.
transitions:
  title: Para onde foram os eleitores do 1º turno
  about: O voto é secreto, e por isso estes fluxos são estimativas de um modelo feitas a partir de totais, nunca observações. Outros fluxos são compatíveis com os mesmos totais. A auditoria não depende deles.
  corner: 1º turno ↓ 2º turno →
  note: Cada célula é uma parcela de sua linha, com a faixa de 90%. † Os dados não determinam este fluxo; por isso só há uma faixa, e mesmo ela depende das premissas do modelo.
  voters_only: Estes locais não têm eleitorado informado, e por isso entradas e saídas são apenas a variação líquida do comparecimento em cada um.
  units:
    place: Ajustado com {count} locais de votação.
    municipality: Ajustado com {count} municípios.
    section: Ajustado com {count} urnas.
  narrowing: As faixas têm {share} da largura que teriam só com os totais municipais.
  not_here: Esta área tem unidades de menos para uma estimativa.
  covered: Essas unidades reúnem {share} dos votantes da área no 1º turno, e os demais ficam de fora.
quality:
  title: Qualidade dos dados
  about: Todas as verificações, diferenças, exclusões e lacunas de todos os dados carregados, já que os modelos aprendem com todos eles. Nem sempre as contas dos arquivos oficiais fecham; essas linhas são listadas, nunca ajustadas.
  clean: As contas de todas as linhas fecham.
  faults:
    one: Há 1 linha cujas contas não fecham.
    other: Há {count} linhas cujas contas não fecham.
sources:
  title: Fontes e protocolo
  about: Votos e cadastros vêm do Tribunal Superior Eleitoral (TSE); a malha municipal e os dados do censo, do IBGE; e as demais covariáveis, dos arquivos listados abaixo. Cada hash identifica os bytes de um arquivo.
  demo: Os arquivos abaixo foram inventados por “apura demo”, nos leiautes oficiais.
  written: Esta página foi gerada em {date}.
label:
  exploratory: Análise exploratória
  confirmatory: Análise confirmatória
label_note:
  exploratory: Este resultado é exploratório.
  confirmatory: Este resultado é confirmatório.
protocol:
  exploratory: Trate-o como uma pista a apurar, e não como um teste planejado de antemão.
  confirmatory: O teste dos municípios segue um plano congelado antes de o apura mostrar este resultado.
  reason: "O motivo:"
  hash: "SHA-256 do protocolo:"
  retrospective: Ele também é retrospectivo, pois pode usar covariáveis publicadas depois da eleição.
  unblinded: "O 2º turno destes municípios já era conhecido, e por isso seus testes não são cegos: {names}."
  own_words: Nas palavras de quem fez a auditoria
  question: "Pergunta do plano congelado:"
  note: "Nota do plano congelado:"
  seen_elsewhere: "Resultados vistos por outro meio, declarados em {date}:"
  picked: "{name} foi escolhido para apuração aprofundada em {date}:"
  zone: zona {number}
  place: local {number}
  section: seção {number}
municipalities:
  title: Município por município
  with_abroad: Estes totais incluem os votos do exterior, que não são testados.
  without_abroad: Estes totais não incluem os votos do exterior, que não foram carregados.
  others: Votos nos demais candidatos no 1º turno
  columns: O indicador mais atípico é o que mais se afastou da previsão em relação a quanto costuma variar, e por isso nem sempre é o maior. Os números menores são a faixa de 90% do desvio. O deslocamento adicional diz quantos votos a mais, passados de um finalista ao outro em qualquer direção, trariam uma sinalização; não é um limite para o desvio ao lado.
key:
  observed: é uma contagem dos arquivos oficiais.
  derived: resulta dessas contagens por aritmética.
  estimated: vem de um modelo e tem incerteza.
  title: O que significam os rótulos dos números
  link: O que significam observado, derivado e estimado
title:
  president: "{area} {year}: o 2º turno presidencial diante do 1º"
  governor: "{area} {year}: o 2º turno para governador diante do 1º"
  governors: "{area}, {year}: cada 2º turno para governador diante do 1º"
area:
  brazil: Brasil
  states: "{count} estados"
  shortfall:
    state: só há dados de {loaded} dos {all} municípios de {state}
    brazil: só há dados de {loaded} dos {all} municípios do Brasil
    states: só há dados de {loaded} dos {all} municípios desses estados
  absent: "Este não é o país inteiro, e todos os totais se referem apenas aos estados carregados. Não carregados: {states}."
  one_state: Este não é o país inteiro. Nesta eleição, só há dados de {state}.
  ruled_out: Em {state}, {votes} votos do primeiro turno foram dados a candidatos com registro indeferido. Aqui eles contam como nulos, e não como votos dos eliminados; por isso os nulos podem cair e os finalistas ganhar bem mais do que os eliminados tinham.
between: "{low} a {high}"
finalist:
  a: finalista de número menor
  b: finalista de número maior
caveat_short: Uma sinalização não é evidência de fraude.
set_aside:
  one: Este relatório foi feito sem um arquivo.
  other: Este relatório foi feito sem {count} arquivos.
subject:
  finalist_a_votes: A votação de {a} ficou
  finalist_b_votes: A votação de {b} ficou
  abstentions: A abstenção ficou
  blank_votes: O total de brancos ficou
  null_votes: O total de nulos ficou
deviation:
  above: "{subject} {count} acima do esperado"
  below: "{subject} {count} abaixo do esperado"
  range: faixa de 90% de {low} a {high}
  rate: "{rate} a cada 100 eleitores"
p_value:
  history: O valor-p diz com que frequência um desvio desse tamanho ocorreu entre todos os municípios de eleições anteriores, inclusive os que tiveram um evento real. Este teste foi feito por uma versão anterior do apura e sinaliza poucos eventos reais; refaça a auditoria para obter o atual.
  ordinary: O valor-p diz com que frequência um município comum, onde nada de especial aconteceu, se afastaria tanto do esperado. O que é comum foi aprendido com eleições anteriores.
q_value: Ele não é a probabilidade de uma irregularidade. O valor-q leva em conta que são {count} testes de uma vez ({correction}), e há sinalização quando ele é de {level} ou menos.
known_event: "Evento conhecido: {events}."
precedent:
  short: "Tão ou mais atípicos em eleições anteriores: {counts}."
  long: "Municípios que se afastaram tanto quanto este em eleições anteriores: {counts}."
  one_election: "{found} de {all} em {year}"
flags:
  any:
    title: Sinalizados ({count})
    note: Os mais atípicos vêm primeiro.
  without_event:
    title: Sinalizados, sem evento registrado ({count})
    note: Poucos eventos locais estão registrados, e pode bem haver um motivo corriqueiro que os moradores conhecem.
  with_event:
    title: Sinalizados, com evento conhecido ({count})
    note: Um evento como outra votação no mesmo dia muda quem comparece e como vota. O teste não diz quanto do desvio ele explica.
  next:
    title: Os mais atípicos entre os não sinalizados
    note: Algum município tem de vir em seguida. Entre tantos testes, estes não são raros o bastante para serem sinalizados.
stakes:
  title: Isso muda o resultado?
  not_stored: Esta execução não comparou as sinalizações com a margem. Para isso, refaça a auditoria.
  margin: "{name} venceu a disputa por {count} votos."
  area_margin: A disputa não foi carregada por inteiro, e não se conhecem sua margem nem o deslocamento uniforme que a inverteria. Na área auditada, {name} ficou à frente por {count} votos.
  flagged: Nos municípios sinalizados, os desvios somam {for_a} votos à vantagem de {a} e {for_b} à de {b}. O saldo é de {net} na direção de {name} (faixa de 90% de {low} a {high}), ou {share} dessa margem.
  no_flags: Não há desvio sinalizado a comparar com ela.
  reversal: Um deslocamento de {size} votos a cada 100 eleitores, igual em todos os municípios da disputa e de {count} votos ao todo, teria invertido o resultado. Esta auditoria não enxerga um deslocamento assim, pois compara os municípios entre si; tampouco sugere que tenha havido um.
  national: Estes números se referem a todas as sinalizações da análise nacional, e não só às deste estado.
  by_race: Para cada disputa, a tabela compara os desvios sinalizados, em votos de vantagem, com a margem. A última coluna é o deslocamento, igual em todos os municípios, que teria invertido o resultado. Esta auditoria não enxerga um deslocamento assim.
boxes:
  title: Urnas
  found:
    one: Das {tested} urnas testadas, 1 foi sinalizada.
    other: Das {tested} urnas testadas, {count} foram sinalizadas.
  about: Cada uma é comparada com seu próprio 1º turno e com as demais do mesmo prédio. A ficha de cada local mostra suas urnas.
  flagged: A seção {section} foi sinalizada no teste à parte das urnas.
  in_state_report: O relatório do estado traz os votos de cada uma.
  flagged_here: "O teste à parte das urnas sinalizou:"
  at: seção {section} da zona {zone}
null_source:
  earlier_elections: O que é comum foi aprendido com eleições anteriores.
  other_municipalities: Sem eleição anterior como referência, o que é comum foi aprendido com os outros municípios nesta.
  other_units: Sem eleição anterior nem outro município como referência, o que é comum foi aprendido com o restante deste município.
