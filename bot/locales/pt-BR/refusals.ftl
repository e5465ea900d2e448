# Model-made translation.

crashed = Algo deu errado do meu lado. Veja em `/chronicle show` se valeu e tente de novo.
already-done = Isso já foi feito. O resultado está em `/chronicle show`.
too-slow = Demorou demais, então parei. Tente algo menor.
stopping = Estou sendo desligado, então não fiz nada desta vez. Tente de novo quando eu voltar.
worker-lost = O processo que cuidava disso parou antes de terminar. Tente de novo.
late-form = Levei um instante. O formulário está pronto.
button-late-form = Abrir o formulário
late-form-gone = Não tenho mais esse formulário. Peça-o de novo onde você pediu antes.
too-busy = Esta mesa tem coisa demais na fila. Tente de novo daqui a pouco.
person-storage-full = Você já guardou { $megabytes } MB neste bot, que é o máximo por pessoa. Para liberar espaço, exporte um canal em que você joga e peça que o limpem com `/chronicle erase`, ou use `/system remove`.
server-storage-full = Este servidor já guardou { $megabytes } MB neste bot, que é o máximo por servidor. Para liberar espaço, exporte um canal antigo e peça que o limpem com `/chronicle erase`, ou use `/system remove`.
check-too-many-changes = Este teste já teve { $most } mudanças, que é o máximo. Um mestre ainda pode anulá-lo. Peça um novo.
button-unknown = Não conheço este botão. Use o comando de novo.
button-used-up = Este botão já foi usado.
command-outdated = Este comando mudou. Reinicie o Discord e tente de novo.
bot-cannot-play = { $name } é um bot e não aperta botões. Indique um membro.
you-wrote = Você escreveu:
unknown-topic = Não há ajuda sobre “{ $name }”. { $hint }

too-fast = Você está indo mais rápido do que eu permito a uma pessoa, então não fiz nada desta vez. Espere alguns segundos e tente de novo.
discord-faltered = Perdi o contato com o Discord no meio do caminho. Tudo o que valeu está em `/chronicle show`.
channel-unknown = O Discord não me disse que canal é este. Tente em outro canal.
card-out-of-reach = Não tenho “Ver canal” aqui, então { $link } será atualizado quando um de seus botões for pressionado.
discord-late-answer = O Discord perdeu minha resposta para { $name }, então aqui está ela.
discord-refused-public = Isto vale, mas o Discord não me deixou publicar aqui, então só você vê.
discord-refused-form = O Discord não abriu o formulário. Nada foi alterado.
discord-lost-answer = O Discord não aceitou minha resposta. O que você rolou ou alterou está valendo: veja `/chronicle show` antes de repetir.

table-needs-gm = Só um mestre desta mesa, ou um membro com Gerenciar canais, pode alterá-la. Peça a um deles.
table-needs-manager = O posto de mestre desta mesa está vago, então só um membro com Gerenciar canais pode alterá-la. Peça a um deles.
gm-already = { $name } já é mestre aqui.
gm-not-seated = { $name } não é mestre aqui. `/table show` lista os mestres.
gm-too-many = Uma mesa pode ter até { $most } mestres. Remova um antes.
own-needs-thread = `own` é para tópicos e postagens de fórum: um canal já tem sua própria mesa.
own-needs-gm = Só um mestre, ou um membro com Gerenciar canais, pode dar ou tirar a mesa própria de um tópico.

unknown-character = Não existe o personagem “{ $name }”. { $hint }
character-gone = Esse personagem foi removido.
no-character-in-use = Você não está usando um personagem aqui. Indique um ou crie com `/character create`.
character-not-yours-to-play = { $name } não é personagem seu. Para pedir um teste a quem joga com ele, indique a pessoa em `player`.
character-not-yours-to-change = Só quem joga com { $name }, ou um mestre, pode alterar a ficha.
character-not-theirs = { $name } não é personagem de { $player }. Indique só um dos dois.
character-is-yours-already = Você já tem um personagem chamado { $name }. Altere os atributos com `/character set` ou escolha outro nome.
character-name-taken = Já existe um personagem chamado { $name } aqui. Escolha outro nome.
character-name-length = Um nome precisa ter de 1 a { $most } caracteres.
character-unchanged = Nada mudou: { $name } já estava assim.
character-changed-meanwhile = { $name } mudou desde que você abriu este formulário. Aperte Editar de novo.
sign-question = { $name }: definir ou somar? Para definir sem esta pergunta, ponha `=` antes do sinal.
sign-doubt = **{ $stat }** está em { $current }, e você digitou { $typed }.
sign-cannot-add = Não dá para somar. { $problem }
button-sign-set = Definir como { $values }
button-sign-add = Somar: fica { $values }
sign-answered = Feito.
sign-question-outdated = { $name } mudou desde esta pergunta. Use `/character set` de novo.
characters-too-many = Uma mesa pode ter até { $most } personagens. Remova um antes.
npc-needs-gm = Só um mestre pode criar um NPC. Tire `npc` para criar um personagem seu.
npc-sheet-is-hidden = Só um mestre pode ver ou alterar a ficha de um NPC.
undo-too-late = { $name } mudou de novo no mesmo ponto, então não dá para desfazer. Use `/character set`.
sheet-too-long-to-edit = Esta ficha é longa demais para um formulário. Use `/character set`.
stats-unreadable = Não consigo ler “{ $text }” como atributo. Escreva assim: `might 2, wits=1, job=guarda`.
stat-given-twice = { $name } aparece duas vezes. Informe uma só.
stat-is-an-initial = “{ $name }” é curto demais para um atributo. Escreva o nome inteiro: { $stats }.
score-not-modifier = { $name } leva o valor, e o modificador é calculado. Escreva-o sem sinal, como em `{ $typed }`.
stat-name-too-long = O nome de um atributo pode ter até { $most } caracteres.
stats-too-many = Um personagem pode ter até { $most } atributos próprios.

checks-are-off = Os testes estão desativados nesta mesa. Use `/roll` ou peça a um mestre `/table setup engagement:ask`.
unknown-player = Não conheço ninguém chamado “{ $name }” aqui. { $hint } Você também pode escolher a pessoa em `player` ou `against`.
no-stats-yet = Não existe o atributo “{ $name }”, pois esse personagem ainda não tem nenhum. Dê alguns a ele com `/character create` ou `/character set`, ou use `bonus`.
stat-is-not-a-number = { $name } não é um número, então não pode ser somado à rolagem. Escolha outro atributo.
position-has-no-place = { $profile } não tem posição. Tire-a.
effect-has-no-place = { $profile } não tem efeito. Tire-o.
inputs-have-no-place = { $profile } não aceita parâmetros. Tire-os.
inputs-unreadable = Não consigo ler “{ $text }” como parâmetro. Escreva `nome=valor`, separando com vírgulas. { $hint }
input-needs-number-or-stat = { $name } aceita um número inteiro ou um atributo, não “{ $value }”. { $hint }
opposed-needs-opponent = `opposed` é o atributo de um oponente, então indique também o oponente, em `against` ou `target`.
target-needs-sheet = { $name } não tem aqui um personagem de onde tirar a dificuldade. Informe-a, como em `DC 13`, ou crie um com `/character create`.
target-needs-stat = Escreva depois de “{ $name }” o atributo que resiste, ou dê uma dificuldade.
rolled-alone = { $profile } não se rola contra ninguém. Para rolar por { $name }, tire “vs” e use `as:{ $name }`.
follow-up-has-no-place = { $profile } não leva a uma rolagem de { $other }. Tire esses dados ou role-os à parte.
opposed-to-oneself = Ninguém rola contra si mesmo. Indique outro oponente ou outro `player`.
bonus-unreadable = Não consigo ler “{ $text }” como bônus. Escreva assim: `+2 flanco, -1 escuro, +1d4 bênção`.
bonus-label-too-long = O nome de um bônus pode ter até { $most } caracteres.
bonuses-too-many = Um teste aceita até { $most } bônus. Junte alguns deles.

check-gone = Este teste não existe mais. Peça outro com `/check`.
check-is-void = Este teste foi anulado. Peça outro com `/check`.
check-already-rolled = Este teste já foi rolado, e os dados travam os termos. Um mestre pode corrigi-lo em **Mais**.
check-not-yours = Este teste é de { $names }. Você pode pedir o seu com `/check`.
check-not-yours-gm = Este teste é de { $names }. Para rolar por alguém, aperte **Mais**.
group-not-yours-gm = Este teste é de { $name }, e cada um aperta **Rolar** por si. **Encerrar** termina o teste. Para rolar por alguém ausente, peça um teste só para essa pessoa com `/check`.
check-tools-need-gm = Este teste é de { $names }, e **Mais** tem as ferramentas do mestre. Peça a um mestre.
check-tools-own-check = **Mais** tem as ferramentas do mestre. Peça a um mestre para mudar ou desfazer este teste.
check-tools-need-seat = Este teste é de { $names }, e **Mais** tem as ferramentas do mestre. Assuma o posto com `/table gm`.
side-already-ready = Esse lado já está pronto, então não pode rolar de novo nem negociar. Os dados rolam quando o outro lado estiver pronto.
terms-have-changed = Os termos mudaram desde que você os viu, então nada foi feito. Leia o cartão e aperte de novo.
terms-unchanged = Nada mudou: os termos já são esses.
entered-dice-stand = Os dados que você digitou continuam valendo. Aperte **Rolar** para usá-los com os novos termos.
too-late-to-take-back = Este teste já tem dados, então não pode ser cancelado. Um mestre pode anulá-lo.

counter-is-open = { $name } tem uma contraproposta aberta, e nada mais acontece até ela ser decidida ou retirada.
counter-is-closed = Essa contraproposta já foi decidida ou retirada.
counter-is-empty = Preencha pelo menos uma coisa que você mudaria e envie de novo.
counter-changes-nothing = Os termos já são esses, então nenhuma contraproposta foi gasta. Proponha algo diferente.
counter-is-your-own = Ninguém decide a própria contraproposta. Espere a decisão ou aperte **Retirar e rolar**.
counter-not-yours-to-rule = A decisão sobre esta contraproposta cabe a { $names }.
counter-not-yours-to-withdraw = Só { $name } pode retirar esta contraproposta.
approach-is-another-roll = { $name } é rolado como “{ $its }”, e este teste é “{ $this }”. Escolha outra abordagem ou peça um novo teste com `/check`.
stat-not-for-roll = { $profile } não é rolado com { $name }. Use { $stats }, ou informe um número como `+2`.
gm-edits-instead = Você é mestre desta mesa, então ninguém poderia decidir sua contraproposta. Edite os termos em **Mais**.
no-counters-left = Suas contrapropostas neste teste acabaram: o limite é { $limit }. Role ou peça ao mestre para editar os termos.
hold-needs-reason = Manter os termos exige um motivo. Aperte **Manter** de novo e dê um.

database-cannot-open = Não dá para abrir o banco de dados em { $path }: { $problem }.
database-too-new = Este banco de dados é de um rollcard mais novo (esquema { $found }; este conhece { $known }) e não foi alterado. Atualize o rollcard ou, se ele veio de uma versão não publicada, continue com ela.
system-left-out = O sistema em { $path } ficou de fora:
system-id-taken = O sistema em { $path } ficou de fora: { $first } tem o mesmo id.
database-unavailable = Não consigo acessar meus registros agora, então nada foi rolado nem alterado. Tente de novo em um minuto.
database-unconfirmed = Perdi o contato com meus registros enquanto salvava isto. Daqui a um minuto, veja em `/chronicle show` se valeu.
too-many-open-checks = Uma mesa pode ter { $most } testes abertos dos últimos { $days } dias, e { $each } de uma mesma pessoa. Role ou anule alguns: `/pending` lista todos.
