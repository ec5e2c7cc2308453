title: Desempenho das projeções
introduction: Uma projeção estima o resultado de uma eleição a partir de parciais. Cada modelo repetiu a noite vendo apenas o que estava apurado a cada momento. As atualizações de uma noite dependem umas das outras, e por isso uma noite só não mostra que um modelo é melhor em geral, nem que seus intervalos estão certos.
simulated: Esta noite é simulada. A ordem de apuração ou o resultado foi inventado.
result: Os percentuais são de {name}, que terminou com {share}.
counted: Eleitorado apurado (%)
model: Modelo
sources: Arquivos de origem e seus SHA-256. A repetição é retrospectiva e não segue protocolo congelado.
column:
  mean_absolute_error_pp: Erro médio (pontos)
  coverage90: Cobertura do intervalo de 90%
  width90_pp: Largura do intervalo (pontos)
  brier_score: Escore de Brier
  log_score: Escore logarítmico
  wrong_side_updates: Atualizações do lado errado
  wrong_projections: Projeções erradas
  called_at_counted_pct: Projetado com (% apurado)
plot:
  share_pct: Percentual estimado de {name} (%) e, tracejado, o resultado
  mean_absolute_error_pp: Erro (pontos)
  width90_pp: Largura do intervalo de 90% (pontos)
  win_probability: Chance de {name} vencer neste turno
range: As medidas cobrem as atualizações de 1% a 95% do eleitorado apurado.
window: As medidas cobrem as atualizações em {window}, horário de Brasília.
result_first_round: A tabela é a média das duas primeiras candidaturas. Os gráficos são de {name}, que ficou em primeiro com {share}.
unnamed: Candidatura {number}
default: padrão
nights:
  one: nesta noite
  other: nas {count} noites
conclusion:
  best: 'Dos modelos avaliados {nights}, {model} chegou mais perto do resultado: errou por {error} pontos, em média.'
  only: O modelo {model} errou o resultado {nights} por {error} pontos, em média.
  is_default: É o modelo padrão do apura.
  default: O modelo padrão do apura, {model}, errou por {error}.
  raw: A parcial errou por {error}.
  wrong: Houve projeção errada em {models}.
  none_wrong: Nenhum modelo projetou um resultado errado nas atualizações avaliadas.
withdrawn:
  title: Projeções retiradas
  none: Nenhum modelo retirou uma projeção em momento algum da noite.
  runoff: um segundo turno
  right: '{model} projetou {call} às {start}, com {counted} apurado, e retirou a projeção às {end}. Ela se mostrou certa.'
  wrong: '{model} projetou {call} às {start}, com {counted} apurado, e retirou a projeção às {end}. Ela estava errada.'
terms:
  link: Os modelos e as medidas são explicados abaixo.
  models: Os modelos
  scores: As medidas
about:
  calibrated: É o modelo do próprio apura, e o padrão. Usa os dados mais detalhados que a noite tem e o que noites anteriores mostraram sobre a ordem de apuração.
  original: É o modelo que pcbrom usou ao vivo em 2026 e publicou em seu blog. Soma ao primeiro turno uma variação nacional e outra para cada estado.
  small-counts: É o modelo original, com menos peso para os estados que apuraram menos de 5%.
  order-term: É o small-counts, com um termo para uma inclinação comum às primeiras urnas de todos os estados.
  raw: É a parcial, tomada como resultado. Não tem intervalo nem faz projeção.
  growth: Multiplica o voto de cada finalista no primeiro turno pelo seu crescimento nos lugares apurados.
  swing: Mede a variação desde a eleição anterior nos municípios apurados e a aplica aos demais.
meaning:
  mean_absolute_error_pp: É a distância média entre o percentual estimado e o resultado, em pontos percentuais. Menor é melhor.
  coverage90: É a parte das atualizações cujo intervalo continha o resultado. Em muitas noites, deve ficar perto de 0,90.
  width90_pp: Mais estreito é melhor, desde que a cobertura se mantenha.
  brier_score: É o erro quadrático médio da chance de vencer. Zero é perfeito, e dizer sempre 50% dá 0,25.
  log_score: É como o escore de Brier, mas pune muito mais os erros confiantes. Dizer sempre 50% dá 0,69.
  wrong_side_updates: São as atualizações cuja estimativa estava do outro lado dos 50% em relação ao resultado.
  wrong_projections: São as atualizações que deram a um resultado errado uma chance de 99,5% ou mais.
  called_at_counted_pct: É quanto estava apurado quando o modelo projetou o resultado certo e não voltou mais atrás.
