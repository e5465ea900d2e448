# Model-made translation.

title-mode-do = { $name }
title-mode-say = { $name } diz
title-mode-story = A história, por { $name }
title-mode-roll = { $name } rola
entry-mode-do = **{ $subject }** agiu
entry-mode-say = **{ $subject }** disse
entry-mode-story = **{ $subject }** narrou
entry-mode-roll = **{ $subject }** rolou
entry-gm-notes = 🔒 **Notas do mestre**
outcome-success = Sucesso
outcome-failure = Falha
term-location = Local
button-call-for-check = Pedir teste
button-gm-notes = Notas do mestre
card-script-has-last-word = O script deste jogo dá a palavra final sobre o resultado.

happened-said = { $text }
happened-directed = { $text }
happened-logged = Registro: { $text }
happened-zero = 💀 **{ $name }** está com a vida zerada.
happened-zero-effect = 💀 **{ $name }** está com a vida zerada: { $text }.
happened-script-failed = ⚠️ O script deste jogo falhou aqui e não mudou nada.
happened-script-error = ⚠️ { $text }

mode-is-off = { $name } não usa /{ $mode } com palavras. Use `/check`, ou `/roll` com dados.
action-needs-character = Neste jogo, isso altera seu personagem, e você não tem um. Crie com `/character create`.
action-gone = Isso não está mais na crônica. Use `/check`.
calling-needs-gm = Só um mestre pede testes por aqui. Você pode pedir o seu com `/check`.
notes-are-for-gms = Estas notas são para o mestre. `/table show` diz quem é.
script-failed = O script deste jogo falhou, então nada aconteceu. O mestre pode ver o motivo em `/chronicle show`.
script-failed-for-gm = O script deste jogo falhou, então nada aconteceu: { $problem }

command-do = Faça algo como seu personagem.
command-do--text = O que você faz. Omita para um texto longo.
command-say = Fale como seu personagem.
command-say--text = O que você diz. Omita para um texto longo.
command-story = Acrescente algo à história.
command-story--text = O que é, ou um dia foi. Omita para um texto longo.
happened-track-rule = ❗ **{ $name }**: { $text }
happened-left-set = ⚠️ **{ $name }**: { $text } recebeu depois um novo valor, que permanece.
happened-left-read = ⚠️ **{ $name }**: um resultado posterior poderia ter sido outro após esta mudança, e fica como foi rolado ({ $text }). Confira.
happened-left-gone = ⚠️ **{ $name }** não está mais nesta mesa, então { $text } fica como este teste deixou.
happened-left-estimated = ⚠️ **{ $name }**: este teste é antigo demais para refazer o que veio depois, então { $text } mudou só pela diferença. Veja a ficha.
happened-left-follow-up = ⚠️ O teste de { $text } não mudou. Anule ou corrija no cartão dele.
happened-left-announced = ⚠️ **{ $name }**: uma mensagem posterior diz “{ $text }”, o que não vale mais.
