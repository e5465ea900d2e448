# Model-made translation.

dice-empty = Não há nada para rolar. Tente “1d20+5” ou “4d6kh3”.
dice-bad-start = Uma rolagem não pode começar com “{ $text }”. Comece com dados ou um número, como em “1d20+5”.
dice-unknown-text = “{ $text }” depois de “{ $before }” não é notação de dados. Um comentário começa com um espaço e “#”.
dice-unknown-name = { $hint ->
    [nearest] Não existe o atributo “{ $name }”. Você quis dizer { $names }?
    [known] Não existe o atributo “{ $name }”. Seus atributos incluem { $names }.
   *[none] “{ $name }” não é dado, número nem atributo conhecido. Uma rolagem é algo como “1d20+5”, e o comentário vem depois.
}
dice-missing-operand = Falta um número ou dado depois de “{ $before }”.
dice-no-operator = Falta um operador entre “{ $before }” e “{ $text }”. Ponha “+” para somar ou “;” para rolar em separado.
dice-die-or-drop = Falta um operador depois de “{ $before }”: “+d” soma um dado, e “dl” descarta os menores.
dice-unclosed = O que foi aberto em “{ $place }” nunca é fechado. Adicione um “{ $closer }”.
dice-unopened = O último “{ $bracket }” em “{ $place }” não fecha nada.
dice-no-sides = “{ $place }” precisa de um número de faces, como em “2d6”.
dice-needs-number = “{ $before }” precisa de um número logo depois.
dice-spaced-number = Em “{ $text }”, o número vem colado ao modificador, sem espaço.
dice-misplaced-modifier = “{ $text }” não pode vir depois de “{ $before }”. O modificador vem colado aos dados, como em “4d6kh3+2”.
dice-after-the-end = “{ $text }” não pode vir depois de “{ $before }”. Deixe para o fim “adv”, “dis” e “vs” com um número simples, como em “1d20+5 adv vs 15”.
dice-two-endings = “{ $term }” aceita só um “adv” ou “dis”, e só um “vs”.
dice-no-powers = Não aceito potência depois de “{ $before }”, porque cada rolador a entende de um jeito. Multiplique, como em “2d6x2”.
dice-keep-or-drop = Os roladores leem “{ $text }” de formas opostas. Aqui “kh” e “kl” mantêm os maiores e os menores, e “dh” e “dl” os descartam.
dice-one-roll-only = Aqui só cabe uma rolagem, sem repetição e sem “;”.
dice-spaced-repeat = Para repetir uma rolagem, tire o espaço antes do “#”.
dice-comment-or-roll = “{ $text }” seria só um comentário, mas parece parte da rolagem.

dice-habit = { $habit ->
    [secret] Para uma rolagem que a mesa não vê, digite só os dados e use a opção “secret”.
    [command] Tire o comando e digite só a rolagem, como em “1d20+5”.
    [inline] Não precisa de colchetes duplos. Use parênteses ou nada, como em “(1d4)d6” ou “1d20+5”.
    [attribute] Os atributos, consultas e opções do Roll20 não funcionam aqui. Escreva um número ou o nome de um atributo, como em “1d20+might”.
    [flag] As flags do Dice Maiden não funcionam aqui. Comece pelos dados, como em “4d6”.
    [advantage] Ponha “adv”, “dis” e “vs” depois da rolagem e de um espaço, como em “1d20+5 adv vs 15”.
    [sides] O número de lados deve ser um número simples, como em “2d6”. Só a quantidade de dados pode ser calculada, como em “(1d4)d6”.
    [unequal] Não existe “diferente de”. Escreva “1-((1d20)=5)” para verificar isso, ou “1d20!5” para explodir no 5.
    [reversed] O “=” vem depois. Escreva “>=” ou “<=”.
   *[minus] Para descartar o menor dado, escreva “4d6dl1”; para descartar o maior, “4d6dh1”.
}
dice-foreign-modifier = “{ $text }” não é um modificador aqui. { $kind ->
    [respelt] Isso se escreve de outro jeito.
    [crit] A margem de crítico não muda o total.
    [botch] Para subtrair as falhas dos sucessos, escreva “f”, como em “6d10t7f1”.
   *[other] Dá para manter (“kh3”), descartar (“dl1”), rerrolar (“r1”), explodir (“!”) e contar (“>=8”) dados.
}
dice-sign-or-advantage = “{ $text }” pode ser vantagem ou desvantagem, como no Dice Maiden, ou um dado com sinal.
dice-compound-or-penetrate = “!!p” é ambíguo. Com “!!” os dados explodem no mesmo dado, e com “!p” cada dado extra vale 1 a menos, mas não as duas coisas.
dice-repeat-or-multiply = “x{ $times }” pode repetir a rolagem ou multiplicá-la.
dice-explode-or-compare = “{ $text }” pode indicar quando os dados explodem, ou o que conta como sucesso.
dice-stat-or-comment = “{ $text }” pode ser um comentário, ou continuar a conta com um atributo.
dice-alias = “{ $text }” é uma abreviação do Dice Maiden para uma rolagem. Aqui os dados são escritos por extenso.

dice-zero-dice = “{ $term }” não tem dados para rolar. Precisa de pelo menos um.
dice-zero-sides = Um “d0” não tem lados. Um dado precisa de pelo menos um.
dice-needs-dice = “{ $term }” não tem dados, e isto precisa de algum.
dice-division-by-zero = “{ $place }” divide por zero.
dice-divided-by-zero = A rolagem divide por algo que dá zero.
dice-needs-one = “{ $place }” tem valores demais: “{ $function }” aceita um.
dice-needs-several = “{ $place }” precisa de dois ou mais valores, como em “{ $function }(1d6, 3)”. Para escolher entre dados, escreva “4d6kh1” ou “4d6kl1”.
dice-endless = “{ $term }” não tem fim: rolaria para sempre.
dice-mixed-explosions = “{ $first }” e “{ $second }” são tipos diferentes de explosão e não podem ficar juntos. Escolha um.
dice-not-for-groups = Um grupo só pode manter, descartar e contar. Passe o final de “{ $place }” para dentro do grupo, logo depois dos dados.
dice-not-a-pool = “{ $place }” só escolhe entre dados somados. Para escolher entre totais, separe-os com vírgulas.

dice-two-counts = “{ $place }” conta duas vezes, e cada termo tem uma contagem só. Para comparar a contagem com um número, ponha o termo entre parênteses ou use “vs”.
dice-failures-alone = “{ $place }” conta falhas, mas não sucessos. Escreva os dois, como em “6d10t8f1”.
dice-count-never-met = “{ $term }” conta dados um a um, e nenhum pode atingir isso. Para testar o total, use “vs” ou parênteses.
dice-count-needs-number = “{ $before }” conta dados, o que pede um número simples. Para comparar totais, ponha o lado esquerdo entre parênteses, como em “(1d20)>1d20”.
dice-target-never-met = Nenhum dado de “{ $term }” pode atingir “{ $condition }”.
dice-already-counts = “{ $term }” já conta sucessos.
dice-cannot-count-pool = Não dá para contar sucessos entre os dados de “{ $term }”.

dice-too-long = Ficou longo demais. Uma rolagem pode ter { $limit } caracteres.
dice-too-deep = Há parênteses demais, uns dentro dos outros. O limite é de { $limit } níveis.
dice-too-many-dice = São dados demais. O limite é { $limit } no total, contando rerrolagens e explosões.
dice-too-many-steps = É trabalho demais para um comando. O limite é de { $limit } passos, e cada modificador gasta um passo por dado. Use menos dados, modificadores ou repetições.
dice-number-too-large = “{ $number }” é grande demais. O maior número é { $limit }.
dice-total-too-large = O resultado é grande demais. O limite é { $limit }.
dice-bad-repeat = Uma rolagem pode ser repetida de 1 a { $limit } vezes, não { $times }.

dice-too-few-faces = A rolagem precisa de mais um { $die } depois de { $given ->
    [0] 0 faces informadas
    [one] uma face informada
   *[other] { $given } faces informadas
}.
dice-too-many-faces = Sobraram faces: a rolagem usou { $used } de { $given }.
dice-no-such-face = Um { $die } não tem a face { $face }.

dice-try = { $problem } Tente “{ $meant }”.
dice-try-either = { $problem } Tente “{ $first }” ou “{ $second }”.
dice-try-comment = { $problem } Se for um comentário, escreva “{ $meant }”.

dice-means-above = Aqui “>{ $face }” significa mais que { $face }. Para incluir o { $face }, escreva “>={ $face }”.
dice-means-below = Aqui “<{ $face }” significa menos que { $face }. Para incluir o { $face }, escreva “<={ $face }”.
dice-means-not-lower = Aqui “{ $word }{ $face }” significa exatamente { $face }. Para { $face } ou menos, escreva “{ $word }<={ $face }”.
dice-means-not-higher = Aqui só o { $face } explode. Para { $face } ou mais, escreva “!>={ $face }”.
dice-means-once = Aqui “r” rerrola um dado só uma vez. Para continuar rerrolando, escreva “rr”.
dice-means-again = Aqui, com “e”, os dados extras também explodem.
