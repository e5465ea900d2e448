# Model-made translation.

term-stakes = Em jogo
term-approach = Abordagem
term-opposed = Abordagem do oponente
term-opponent = Oponente
term-target = Alvo
term-difficulty = Dificuldade
term-position = Posição
term-effect = Efeito
term-bonus = Bônus
term-inputs = Parâmetros
term-dice = Dados
term-roll = Rolagem
term-counters = Contrapropostas
term-reason = Motivo
term-name = Nome
term-stats = Atributos
term-assets = Recursos
term-skills = Perícias
term-system = Sistema
term-gms = Mestres
term-engagement = Modo dos testes
term-language = Idioma
term-characters = Personagens
term-own-table = Este tópico tem sua própria mesa.
term-parent-table = Este tópico joga na mesa do canal.

change = { $what }: { $before } → { $after }
more-changes = …e mais { $count }
more-outcomes = …e mais { $count } com menor chance
no-outcome = sem resultado

sum-under = igual ou menor que **{ $number }**
sum-capped = = { $sum }, que conta como **{ $total }**
sum-in-pool = { $dice } (com { $bonuses })
sum-counted = = **{ $total }** { $count ->
        [0] sucessos
        [one] sucesso
       *[other] sucessos
    }
sum-beats = vs { $against }: **sucesso** por { $margin }
sum-meets = vs { $against }: **sucesso**, cravado
sum-falls-short = vs { $against }: **falha** por { $margin }
sum-versus = contra { $dice }
sum-manual = ✍️ manual
sum-implausible = ✍️ manual, ⚠️ implausível
sum-rolled-for = { $gm } rolou por { $name }

card-footer = Teste { $number }
card-footer-revised = Teste { $number } · termos { $terms }
card-versus = { $actor } vs { $opponent }
card-range = ({ $low } a { $high })
card-range-endless = ({ $low } ou mais)
card-counters-left =
    { $count ->
        [0] não resta nenhuma
        [one] resta { $count }
       *[other] restam { $count }
    }
card-no-odds = As chances desta rolagem demorariam demais para calcular.
card-hidden-numbers = em segredo até rolar
card-unread = O texto todo virou o que está em jogo, porque “{ $word }” não é um termo aqui.
card-unable = ⚠️ **{ $name }** talvez não possa agir: { $reason }.
card-unknown = ⚠️ Não conheço “{ $name }” aqui, então rola sem bônus.
card-unknown-near = ⚠️ Não conheço “{ $name }” aqui, então rola sem bônus. Você quis dizer { $near }?
card-ties-actor = Para { $actor }, que vence no empate:
card-ties-opponent = Para { $actor }, que perde no empate:
card-ties-none = Para { $actor }:
card-bot-rolls = o bot rola
card-risk = { $chance } de chance de falhar
card-waiting = ⏳ falta rolar
card-waiting-sealed = ⏳ dados lacrados, falta apertar Rolar de novo
card-ready = ✅ tudo pronto
card-ready-sealed = 🔒 tudo pronto, dados lacrados
card-counter = { $name } negocia
card-counter-odds = Chances agora → se for aceita
card-ruling = Decisão
card-accepted = { $name } aceitou a contraproposta.
card-adjusted = { $name } ajustou os termos.
card-held = { $name } manteve os termos:
card-wins-by = { $name } vence por { $margin }
card-wins-tie = { $name } vence no empate
contest-decided-by = Decide-se por: { $steps }
contest-must-succeed = Uma rolagem bem-sucedida
contest-better-result = Melhor resultado
contest-higher-total = Maior total
contest-lower-total = Menor total
contest-reason = { $step }: { $winner } contra { $loser }
contest-loser-fails = { $name } falha na rolagem
contest-both-fail = Ambos falham na rolagem
contest-chance-both-fail = Ambos falham: { $chance }
contest-each-their-own = Cada lado fica com o próprio resultado.
card-tied = Ninguém vence
card-track-changed = { $name }: { $track } { $by }, agora { $now }
card-rolled-by = Rolado por { $names }
card-rolled-at-once = Rolado automaticamente
card-corrected = Corrigido por { $name }
card-voided = Anulado por { $name }
card-taken-back = Cancelado por { $name }

button-roll = Rolar
button-enter = Digitar rolagem
button-argue = Negociar
button-more = Mais
button-accept = Aceitar
button-adjust = Ajustar
button-hold = Manter
button-withdraw = Retirar e rolar
button-nearest = Usar { $name }
button-confirm = Confirmar
button-change = Alterar
button-add-dice = Incluir dados
button-edit = Editar termos
button-roll-for = Rolar por { $name }
button-correct = Corrigir
button-void = Anular
button-take-back = Cancelar teste
button-edit-sheet = Editar
button-sheet = Ficha
button-undo = Desfazer
button-newer = Mais novos
button-older = Mais antigos
button-previous = Anterior
button-next = Próxima

form-argue = Negociar: preencha o que você mudaria
form-adjust = Ajustar a contraproposta
form-hold = Manter os termos
form-edit = Editar os termos
form-correct = Corrigir: os dados ficam
form-inputs = Falta algo para esta rolagem
form-sheet = Editar { $name }
hint-opposed = Comece com o atributo ou a perícia que o oponente rola.
hint-stakes = O que se ganha ou se perde.
hint-difficulty = Um número ou uma das dificuldades do jogo.
hint-position = O tamanho do perigo.
hint-effect = O quanto se consegue.
hint-bonus = +2 flanco, -1 escuro, +1d4 bênção
hint-inputs = nome = valor, separados por vírgulas.
hint-dice = Deixe vazio para usar os dados de sempre.
hint-faces = Seus dados sem bônus: cada face (4 3) ou o total (7).
hint-each-face = Todos os dados, nesta ordem e sem bônus, separados por espaços.
hint-symbols = Cada dado em ordem, com vírgulas: os símbolos ou as iniciais, ou 0 se estiver em branco.
hint-words = A palavra que saiu no seu dado.
hint-more-faces = Role estes também e digite as faces.
hint-stats = Um por linha: nome = valor

toolbox = Teste { $number }: o que você quer fazer?
preview-needs-dice = Até agora: { $typed }. Role mais { $dice } e aperte **Incluir dados**.
preview-bot-rolls = Quando você confirmar, eu rolo os dados de bônus que faltaram.
preview-implausible = ⚠️ Estes dados não podem dar isso. Você pode confirmar, e a rolagem será marcada como implausível.
preview-left-over = Você digitou mais resultados do que esta rolagem tem de dados. Não contam: { $faces }
preview-counted-twice = Seus bônus podem estar contando em dobro: digite só os dados, que os bônus eu somo.
preview-sealed = 🔒 Seus dados ficam lacrados até o outro lado estar pronto.
done-entered = Sua rolagem está no cartão.
done-sealed = 🔒 Seus dados estão lacrados até o outro lado estar pronto.
done-edited = Termos editados.
done-corrected = Teste corrigido.
done-rolled-for = Feito: o cartão diz que você rolou por essa pessoa.
done-voided = Teste anulado.
done-taken-back = Teste cancelado.

notice-counter = { $name } quer negociar { $check }: aceite, ajuste ou mantenha.
notice-counter-anyone = { $name } quer negociar { $check }. A mesa está sem mestre, então qualquer outro membro pode decidir.
notice-accepted = { $name } aceitou a contraproposta em { $check }. Pode rolar.
notice-adjusted = { $name } ajustou os termos de { $check }. Pode rolar.
notice-held = { $name } manteve os termos de { $check }. Pode rolar.
notice-edited = { $name } mudou os termos de { $check }. Pode rolar.
notice-your-turn = { $name } já confirmou em { $check }. Pode rolar.
notice-result = Saiu o resultado de { $check }. { $name }: **{ $result }**
notice-results = Saiu o resultado de { $check }. { $name }: **{ $result }** · { $other }: **{ $theirs }**

sheet-owner = Personagem de { $name }
sheet-npc = NPC: só mestres veem isto
sheet-empty = Ainda sem atributos. Aperte **Editar** ou use `/character set`.
character-created = { $by } agora joga com **{ $name }**.
npc-created = Você criou **{ $name }**. Para agir como esse NPC, use a opção “as”, uma ordem de turnos ou `/character use`.
character-in-use = Agora você joga com **{ $name }**.
character-put-down = Agora você joga sem personagem.

table-title = Esta mesa
table-no-gm = nenhum: assuma o posto com `/table gm`
table-no-characters = nenhum ainda: `/character create`
table-is-shared = Esta é a mesa de <#{ $channel }>.
table-choose = Escolha um jogo com `/table setup system:`
table-try-first = Experimente estes, nesta ordem. O resto está em `/rules`.
engagement-ask = perguntar: cada teste publica um cartão de rolagem
engagement-auto = automático: o teste é rolado na hora, sem ofertas antes dos dados
engagement-off = desligado: sem testes, só `/roll`

chronicle-title = Crônica
chronicle-empty = Ainda não aconteceu nada aqui. Tente `/roll` ou `/check`.
entry-reason = Motivo: { $reason }
entry-roll = **{ $subject }** rolou
entry-check-asked = **Teste { $number }** · { $by } pediu um teste: { $subject }
entry-check-rolled = **Teste { $number }** · { $subject } rolou
entry-check-edited = **Teste { $number }** · { $by } editou os termos
entry-check-corrected = **Teste { $number }** · { $by } corrigiu o teste
entry-check-voided = **Teste { $number }** · { $by } anulou o teste
entry-check-taken-back = **Teste { $number }** · { $by } cancelou o teste
entry-offer-taken = **Teste { $number }** · { $by } aceitou uma oferta
entry-dice-sealed = **Teste { $number }** · { $by } digitou os dados, lacrados
entry-countered = **Teste { $number }** · { $by } fez uma contraproposta
entry-counter-withdrawn = **Teste { $number }** · { $by } retirou a contraproposta
entry-counter-accepted = **Teste { $number }** · { $by } aceitou a contraproposta
entry-counter-adjusted = **Teste { $number }** · { $by } ajustou a contraproposta
entry-counter-held = **Teste { $number }** · { $by } manteve os termos
entry-character-created = { $by } criou **{ $subject }**
entry-character-changed = { $by } alterou **{ $subject }**
entry-character-undone = { $by } desfez uma alteração em **{ $subject }**
entry-character-removed = { $by } removeu **{ $subject }**
entry-character-restored = { $by } trouxe **{ $subject }** de volta
entry-system-uploaded = { $by } enviou **{ $subject }**
entry-system-replaced = { $by } enviou uma nova versão de **{ $subject }**
entry-system-removed = { $by } removeu **{ $subject }**
entry-table-changed = { $by } alterou a mesa
entry-table-kept = A mesa já está configurada assim.
entry-gm-sat = **{ $by }** assumiu o posto de mestre.
entry-gm-left = **{ $by }** deixou o posto de mestre.
entry-gm-seated = { $by } deu a **{ $subject }** o posto de mestre.
entry-gm-unseated = { $by } tirou **{ $subject }** do posto de mestre.
entry-character-made-way = **{ $subject }** mudou de nome porque um jogador usou o dele
