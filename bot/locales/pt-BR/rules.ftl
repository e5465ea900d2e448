# Model-made translation.

hint-nearest = Você quis dizer { $names }?
hint-choices = Escolha entre: { $names }.
hint-none = Não há opções aqui.
unknown-profile = Este jogo não tem o perfil “{ $name }”. { $hint }
unknown-stat = Não existe o atributo “{ $name }”. { $hint }
unknown-skill = Não existe a perícia “{ $name }”. { $hint }
unknown-input = Esta rolagem não tem o parâmetro “{ $name }”. { $hint }
unknown-position = “{ $name }” não é uma posição. { $hint }
unknown-effect = “{ $name }” não é um efeito. { $hint }
unknown-face = Este dado não tem “{ $name }”. { $hint }
unknown-difficulty = “{ $name }” não é número nem dificuldade. { $hint }
unknown-system = Não existe o sistema “{ $name }”. { $hint }
no-system-there = Não há nada em { $path }, e nenhum sistema incluído tem esse id. { $hint }

range-between = { $low } a { $high }
range-from = { $low } ou mais
range-endless = sem limites
range-up-to = { $high } ou menos
value-not-a-choice = { $name } não pode ser “{ $value }”. { $hint }
value-not-a-number = { $name } aceita um número inteiro, não “{ $value }”.
value-not-yes-or-no = { $name } aceita “sim” ou “não”, não “{ $value }”.
value-out-of-range = { $name } não pode ser { $value }. Valores aceitos: { $range }.
value-too-long = { $name } pode ter até { $most } caracteres.

difficulty-not-a-number = A dificuldade deve ser um número inteiro, não “{ $name }”.
difficulty-has-no-place = { $profile } tem resultados fixos, então não aceita dificuldade. Dê um bônus ou uma penalidade.
dice-cannot-be-replaced = { $profile } rola dados próprios, que não podem ser trocados. Peça a rolagem sem indicar dados.
bonus-has-no-place = { $profile } não aceita bônus nem atributo. Tire-o.
bonus-needs-inputs = { $profile } não aceita bônus nem atributo. Use “inputs”: { $inputs }.
no-dice-for-inputs = { $profile } não tem dados para rolar com esses parâmetros. Informe outros.
inputs-missing = { $profile } precisa de um valor para: { $inputs }. Informe em “inputs”.
opposed-needs-a-total = { $profile } não tem total, então ninguém pode rolar contra.
opposed-has-own-dice = { $profile } se rola contra dados próprios, então não aceita oponente. Peça um teste a cada lado.
opposed-rolls-under = { $profile } se rola abaixo do seu próprio número, então não aceita oponente. Peça um teste a cada lado e compare os resultados.
contest-differs = { $profile } e { $other } decidem uma disputa de formas diferentes. Fique com um deles ou peça outro teste.
opposed-has-no-difficulty = Um teste resistido não tem dificuldade. Tire a dificuldade.
notation-is-more-than-dice = “{ $text }” deve ter só dados, sem comentário e sem “vs”.

entry-unreadable = Não consigo ler “{ $text }” como dados. Digite cada face, como “4 3”, ou um total, como “9”.
entry-unreadable-faces = Não consigo ler “{ $text }” como dados. Digite a face de cada dado de { $dice }, com espaços entre elas.
entry-too-many-symbols = São { $given } faces, e o número de dados é { $dice }. Use vírgulas só entre os dados.
entry-has-no-dice = Não sobrou dado nesta parada, então não há o que digitar. Aperte Rolar.
entry-needs-faces = Esta rolagem lê cada dado, então o total não basta. Aperte Alterar e digite todas as faces de { $dice }, separadas por espaços.

system-broken =
    { $count ->
        [one] Este sistema tem { $count } erro.
       *[other] Este sistema tem { $count } erros.
    }
fault-in-file = { $file }: { $problem }
fault-at-line = { $file }, linha { $line }: { $problem }
fault-at-key = { $file }, linha { $line }, { $key }: { $problem }
fault-unreadable = Não dá para abrir: { $problem }.
fault-not-text = Não dá para ler como texto ({ $problem }). Salve como UTF-8.
fault-bad-tag = Um valor não combina com a tag “!!” antes dele. Tire a tag.
fault-syntax = Não dá para ler isto: { $problem }. Confira a indentação, as vírgulas, as aspas, as chaves e os colchetes aqui e logo acima.
fault-cut-short = O arquivo está incompleto ({ $problem }). Salve ou baixe de novo.
fault-repeated-key = a chave “{ $key }” aparece duas vezes
fault-too-deep = Tem mais de { $most } níveis de aninhamento.
fault-too-large = Tem mais de { $most } MB.
fault-too-many-files = Tem mais de { $most } arquivos.
fault-aliases-too-large = Os aliases, expandidos, passam de { $most } MB.
fault-no-main-file = Não há esse arquivo, nem um .randsum.json, na raiz da pasta.
fault-several-main-files = Este pode ser o arquivo principal do sistema, mas { $others } também. Deixe só um.
fault-file-type = Um sistema é um arquivo .yaml ou .json, ou um .zip da sua pasta.
fault-bad-zip = Não dá para abrir este zip ({ $problem }). Compacte a pasta de novo, sem senha.
fault-unknown-key = Esta chave é desconhecida. { $hint }
fault-missing-key = Falta esta chave. Adicione-a.
fault-misplaced-key = O lugar desta chave é dentro de “{ $parent }”. Indente-a ali.
fault-not-one-of = “{ $value }” deve ser um destes: { $choices }.
fault-wrong-type =
    “{ $value }” deve ser { $expected ->
        [number] um número inteiro
        [text] texto
        [yes-or-no] true ou false
        [list] uma lista
       *[mapping] um conjunto de chaves com valores
    }.
fault-invalid = { $problem }.
fault-min-above-max = O mínimo é maior que o máximo. Inverta-os.
fault-repeated-id = “{ $name }” foi declarado duas vezes. Renomeie ou remova um.
fault-repeated-rung = “{ $outcome }” começa no mesmo total que outro resultado, então não pode acontecer. Mude seu “min”.
fault-two-kinds = Um perfil tem “{ $first }” ou “{ $second }”, não os dois. Remova um.
fault-empty = Está vazio.
fault-tab = Há uma tabulação aqui, e o YAML só aceita espaços na indentação. Substitua-a.
fault-no-break-space = Há um espaço não separável aqui ou logo acima, comum em texto copiado da web. Redigite como espaço normal.
fault-fence = As linhas ``` de uma mensagem de chat ainda estão no arquivo. Remova-as.
fault-too-long = Isto passa do limite de { $most }. Encurte.
fault-one-of = Informe exatamente um destes: { $keys }.
fault-dangling-ref = Nada está definido em “{ $ref }”. { $hint }
fault-ref-loops = Esta referência anda em círculo. Aponte-a para uma definição.
fault-never-fetched = O rollcard nunca baixa { $url }. Ponha esse arquivo, com o nome “{ $file }”, em uma pasta ou zip junto com este.
fault-no-tables = { $file } deve ter uma lista de 1 a { $most } itens, cada um com um “{ $field }” de até { $most } faixas. Confira “dataPath”, “find” e “tableField”.
fault-input-not-a-number = O parâmetro “{ $name }” é usado como número aqui. Declare-o como inteiro ou informe “ifTrue” e “ifFalse”.
fault-unknown-pool = Não existe a parada “{ $name }”. { $hint }
fault-pool-has-no-outcome = Nada diz o que acontece quando “{ $name }” vence. Adicione isso.
fault-words-need-faces = As faces são números inteiros, a menos que a rolagem tenha “resolve: faces”.
fault-faces-need-words = “resolve: faces” precisa de uma parada com “faces”.
fault-mark-not-kept = Há dados marcados com “{ $flag }”, mas nenhum “keepMarked” depois os mantém. Adicione um.
fault-kept-not-marked = Nenhum “markDice” anterior tem a marca “{ $flag }”. Adicione um ou corrija o nome.
fault-unknown-name = Não há nada chamado “{ $name }” aqui. { $hint }
fault-name-taken = “{ $name }” já significa algo nas fórmulas deste perfil. Escolha outro nome.
fault-not-a-track = “{ $name }” deve ser um atributo numérico com “track: true”. { $hint }
fault-formula-syntax = Não dá para ler “{ $text }” como fórmula. Confira os parênteses e escreva “==” para “é igual a”.
fault-formula-part = Uma fórmula não pode conter “{ $text }”. Ela aceita números, nomes, + - * / %, comparações, and, or, not, if … else, min, max, abs, floor, ceil, round, highest, lowest, size, count, rolled e below.
fault-formula-name = “{ $name }” não é atributo, parâmetro, oferta, parada nem valor anterior. { $hint }
fault-formula-too-early = Ainda não se sabe “{ $name }” neste ponto da rolagem. Use em um passo posterior.
fault-symbols-need-plain-dice = Com estas faces, “{ $name }” deve ter d{ $sides } simples que não esperam nada nem são “against”.
fault-unknown-symbol = Não existe o símbolo “{ $name }” em “worth”. { $hint }
fault-below-needs-plain-dice = “below” exige que “{ $name }” tenha até { $most } dados simples, como 2d10.
fault-difficulty-needs-dc = Uma fórmula aqui lê a dificuldade, então informe a habitual em “dc”.
fault-ranking = Isto deve listar cada resultado uma vez. { $hint }
fault-follow-up-is-free = Uma oferta com “roll” não aceita custo, bônus nem “to_target”. Ponha-os no perfil que ela rola.
fault-needs-key = Esta chave precisa de “{ $other }” ao lado.
fault-not-a-text-stat = “{ $name }” precisa ser um atributo com “type: string”, para guardar os dados.
fault-derived-is-arithmetic = A fórmula de um atributo dá um número a partir de outros atributos, sem dados nem outras palavras.
fault-oracle-rows = O “max” de cada linha deve ser maior que o anterior, e o último deve chegar ao maior valor de { $dice }.
fault-progress-input = O perfil { $profile } precisa de um parâmetro chamado “progress”. Adicione-o.
fault-too-many-rows = Seguindo todas as referências, as tabelas somam mais de { $most } linhas. Use menos.
fault-needs-quotes = Um valor aqui começa com um sinal reservado do YAML, como > ou %. Ponha entre aspas, como em ">=".
