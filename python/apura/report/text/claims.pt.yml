claims:
  title: Alegações comuns
  about: Estes fatos costumam ser apresentados como indícios de irregularidade. Aqui, cada um é contado a partir dos números oficiais, ao lado da frequência com que ocorreu em eleições anteriores.
  rate: "{found} de {all} ({share}) em {year}"
  earlier: "Em eleições anteriores: {rates}."
  no_earlier: Não há eleição anterior carregada para comparar.
  whose: "Por finalista: {names}."
  no_boxes: "As urnas deste 2º turno não foram carregadas. Para incluí-las:"
  excess_gain:
    title: “Um finalista ganhou mais votos do que tinham todos os eliminados”
    now: "Municípios onde isso aconteceu: {rate}."
    about: Os eleitores dos eliminados não são a única fonte de novos votos. Quem se absteve ou votou em branco ou nulo no 1º turno pode escolher um finalista, e há quem mude de lado. O excedente é sempre igual à alta dos votos válidos menos o ganho do outro finalista, e surge com facilidade onde os eliminados tiveram poucos votos.
    eliminated: A parcela deles nos votos válidos do 1º turno foi de {shares}.
    share: "{share} em {year}"
  unanimous:
    title: “Em algumas urnas, um finalista teve todos os votos”
    where: Com mais frequência em {names}.
    size: Seus votos válidos somam {votes}, ou {mean} por urna, contra {usual} na média de todas as urnas.
    first_round: No 1º turno, o mesmo finalista já tinha {share} dos votos válidos delas, e o outro finalista não teve voto em {count}.
    about: Uma urna reúne os votos de vizinhos próximos, às vezes de um só povoado, e não uma amostra do país. A lista traz o local e o 1º turno de cada uma.
  unanimous_section:
    now: "Urnas em que um finalista teve todos os votos válidos: {rate}."
  turnout:
    title: “O comparecimento variou de modo estranho em uma região”
    about: Cada célula é a variação do comparecimento entre os turnos, em pontos percentuais, com as duas taxas abaixo. Os totais não mostram por que ele variou; “apura audit compare” compara uma área com outras semelhantes.
    one_state: O relatório nacional da eleição presidencial traz as cinco regiões.
    partial: † Só parte da área foi carregada.
  machines:
    title: “As urnas antigas e as novas deram resultados diferentes”
    unknown: Não há modelo de urna carregado para este 2º turno. Os modelos vêm nos arquivos de seções do TSE, quando estes os informam.
    about: As urnas são distribuídas por área, de modo que os modelos atendem eleitores diferentes, e as diferenças brutas abaixo não são efeito das urnas. Das {all} urnas, {mixed} estão em municípios que usaram mais de um modelo. As parcelas são sobre os votos dos dois finalistas.
    no_earlier: Nenhuma eleição anterior tem modelos carregados.
    not_compared: Os modelos não foram comparados em condições semelhantes. “apura audit compare” faz isso, e repete a comparação em eleições anteriores.
    some_states: Só se conhecem os modelos em {count} dos estados deste relatório.
  some_states: Só há urnas carregadas para {count} dos estados deste relatório ({states}), e as eleições anteriores são contadas nos mesmos.
comparisons:
  title: Grupos diante de unidades comparáveis
  about: A diferença bruta compara o grupo com todo o restante. A diferença entre semelhantes o compara com o que ocorreu em unidades comparáveis.
  group: "{name}, diante do restante"
  units:
    municipality: "Municípios: {count} no grupo e {others} fora dele."
    section: "Urnas: {count} no grupo e {others} fora dele."
  margin: A margem da disputa foi de {count} votos.
  no_effect: Onde não há diferença entre semelhantes, {reason}.
  caution: "Trata-se de uma associação, e não de uma causa: tudo o mais que distingue o grupo também está nela. Os números menores são faixas de 90%."
  tried:
    one: Esta é a única comparação que foi tentada.
    other: Foram tentadas {count} comparações, e cerca de 1 em 20 tem valor-p abaixo de 0,05 por acaso.
  placebos: Em eleições anteriores, como placebo, as mesmas unidades têm valor-p abaixo de 0,05 em {found} de {count} comparações. Uma diferença que já existia não é própria desta eleição.
  no_placebo: Não há eleição anterior carregada com um grupo equivalente, e por isso não há placebo.
  by_turnout: Os arquivos não trazem o eleitorado, e os votantes do 1º turno fazem as vezes dos eleitores.
compared:
  runoff_share: Parcela de {a} no 2º turno, em p.p.
  share_change: Variação da parcela de {a}, em p.p.
  abstentions_change: Variação das abstenções, por 100 eleitores
  blank_votes_change: Variação dos brancos, por 100 eleitores
  null_votes_change: Variação dos nulos, por 100 eleitores
