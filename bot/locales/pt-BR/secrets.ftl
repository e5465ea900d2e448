# Model-made translation.

button-view = Ver
button-reveal = Revelar
card-hidden = 🔒 em segredo
card-result-will-be-hidden = 🔒 O resultado será secreto.
card-result-is-hidden = 🔒 Rolado em segredo
secret-roll = 🔒 **{ $name }** rolou em segredo.
secret-check-posted = 🔒 Só você e os mestres veem esta versão do cartão. O que decorre dele, como dano, espera até ser revelado.
entry-secret-roll = 🔒 **{ $subject }** rolou em segredo
entry-roll-revealed = { $by } revelou uma rolagem de **{ $subject }**
entry-check-revealed = **Teste { $number }** · { $by } revelou o teste

secret-is-not-yours = Isto é segredo. Quem o criou, ou quem era mestre na hora, pode revelá-lo.
already-revealed = Isto já foi revelado.
secret-needs-difficulty = Este teste não tem dificuldade para ocultar. Use `secret:result` para ocultar o resultado.
secret-roll-needs-others = Uma rolagem secreta não pode esperar por outros jogadores. Peça-a com `/check` e `secret:result`.
secret-is-in-stakes = Todos leriam “{ $words }” no que está em jogo. Ponha a dificuldade antes dos dois-pontos ou na opção própria.
secret-shows-in-dice = Os dados de { $profile } mostram a dificuldade, então não dá para ocultá-la. Tire `secret` ou use `secret:result` sem dificuldade.
offer-is-hidden = As ofertas de depois dos dados esperam este teste ser revelado.
hidden-side-cannot-roll = { $name } não pode rolar este teste. Peça a um mestre para defini-lo.

group-everyone = Todos
group-is-open = Qualquer um em { $name } pode rolar, até o mestre encerrar.
group-is-open-to-all = Qualquer um pode rolar, até o mestre encerrar.
group-unnamed = O grupo
entry-best-counts = O melhor resultado vale para todos.
group-best = O melhor resultado vale para todos: { $outcome }
group-passed =
    { $passed ->
        [0] 0 de { $rolled } passaram
        [one] { $passed } de { $rolled } passou
       *[other] { $passed } de { $rolled } passaram
    }
group-did-not-roll = não rolou
group-rolled-in-secret = 🔒 rolou
button-close = Encerrar
entry-group-ended = **Teste { $number }** · o teste em grupo terminou
notice-ended = Saiu o resultado de { $check }.
group-too-large = Um teste em grupo tem até { $most } jogadores. Peça por cargo ou em duas partes.
group-has-no-as = No teste em grupo, cada jogador rola com o próprio personagem. Tire `as`.
group-is-closed = Este teste em grupo terminou. Peça outro com `/check`.
group-awaits-opponent = { $name } ainda não rolou, então ninguém tem resultado. Espere, ou um mestre pode rolar por essa pessoa em **Mais**.
group-cannot-oppose = Um grupo não pode ser o oponente nem o alvo. Indique um oponente, ou cada alvo: `vs Kara, Bran`.
side-already-rolled = Você já rolou este teste.

pending-title = Pendências
pending-none = Nada espera por você aqui.
button-post-again = Republicar teste { $number }
button-nudge = Cutucar: teste { $number }
nudge = { $name } está esperando por isto.
nothing-is-awaited = Esse teste não espera mais ninguém.

term-shared-table = Este canal agora compartilha a mesa de outro canal.
term-unshared-table = Este canal voltou a jogar na própria mesa.
like-needs-gm = Só um mestre das duas mesas pode compartilhar uma. Assuma o posto lá e aqui com `/table gm`.
like-or-own = Informe `like` ou `own`, não os dois.

command-roll--secret = Mostrar só a você e aos mestres, até ser revelada.
command-check--secret = Ocultar a dificuldade, ou também o resultado, até revelar.
command-table-setup--like = Compartilhar a mesa daquele canal. Indique este canal para parar.
