# Model-made translation.

command-character-import = Importe personagens de um arquivo ou cole um bloco de estatísticas.
command-character-import--file = Uma ficha em PDF ou JSON, ou um grupo em YAML, JSON ou CSV. Omita para colar um bloco.
command-character-export = Salve personagens em um arquivo.
command-character-export--format = csv abre em planilha. Padrão: yaml.
command-character-export--name = Qual personagem. Padrão: todos os que você pode ver.

party-exported =
    { $count ->
        [one] Aqui está { $count } personagem. `/character import` lê este arquivo de volta.
       *[other] Aqui estão { $count } personagens. `/character import` lê este arquivo de volta.
    }
party-nobody = Não há personagens para exportar aqui. Crie um com `/character create`.
party-imported = { $by } importou personagens.
party-created = **Novos:** { $names }
party-updated = **Alterados:** { $names }
party-unchanged = **Sem alteração:** { $names }
party-nothing-new = Nada mudou: os personagens já estavam assim.
party-refused = Nada foi importado. Corrija o arquivo e importe de novo.
party-at-row = Linha { $row }: { $problem }
party-at-line = Linha { $line }: { $problem }
party-more-faults = … e mais { $count }.
party-file-type = Não encontrei nenhum personagem neste arquivo. Eu leio fichas PDF preenchíveis, o JSON do D&D Beyond, Pathbuilder, Foundry ou Dhole’s House, blocos de estatísticas em texto e arquivos como os de `/character export`. Na planilha, salve como “CSV UTF-8”.
party-too-large = Um arquivo de personagens pode ter até { $most } MB, e um PDF, { $pdf } MB. Divida o grupo em vários arquivos ou tire as imagens do PDF.
party-not-utf8 = Este arquivo não é texto UTF-8. Salve como UTF-8 ou, na planilha, como “CSV UTF-8”.
party-empty = Não há personagens neste arquivo. `/character export` dá um exemplo.
party-no-header = Nenhuma linha tem a coluna `name`. Ponha um cabeçalho acima dos personagens: `name`, depois os atributos.
party-bad-csv = Não dá para ler isto como CSV. Confira as aspas.
party-no-heading = “{ $value }” está na coluna { $column }, que não tem cabeçalho. Dê um a ela ou esvazie-a.
party-row-short = O número de células desta linha é { $count }, mas o cabeçalho pede { $wanted }. Confira se o arquivo está inteiro.
party-too-wide = Um arquivo pode ter até { $most } colunas, ou atributos por personagem.
party-repeated-column = A coluna “{ $name }” aparece duas vezes. Remova uma.
party-not-a-character = Um personagem é um `name` e seus `stats`. `/character export` dá um exemplo.
party-needs-value = “{ $name }” aceita um número inteiro, um texto, ou “yes” ou “no”.
party-needs-list = “{ $name }” aceita uma lista de até { $most } nomes.
party-unclear-number = “{ $value }” em { $name } pode ser lido de dois jeitos. Escreva um número inteiro sem separadores.
party-name-twice = { $name } aparece duas vezes no arquivo. Remova ou renomeie um.
party-npc-needs-gm = Só um mestre pode importar um NPC ou mudar se um personagem é NPC.
party-owner-needs-gm = Só um mestre pode dar { $name } a outra pessoa. Remova `owner` e `owner_id` para manter o dono, ou para que um personagem novo seja seu.
party-unknown-owner = Não está claro quem é “{ $name }”. Ponha o ID de usuário do Discord em `owner_id` ou remova `owner`.
party-bad-owner-id = “{ $value }” não é um ID de usuário do Discord. Copie de novo para uma célula formatada como texto, para a planilha manter todos os dígitos.
party-bad-assets = Não dá para ler os `assets`. Deixe como foram exportados ou remova-os.

entry-character-imported = { $by } atualizou **{ $subject }** com um arquivo
term-owner = Dono
term-npc = NPC

fault-not-a-translation = Uma tradução é uma lista simples de linhas como “Might: Força”, com texto dos dois lados.
fault-translation-language = “{ $name }” não é um código de idioma. Dê ao arquivo um nome como de.yaml ou pt-BR.yaml.
fault-translation-clash = “{ $name }” já é o nome de outra coisa deste tipo. Escolha outra palavra.

outcome-id-success = sucesso
outcome-id-fail = falha
outcome-id-pass = passou
outcome-id-tie = empate
outcome-id-won = vitória
outcome-id-lost = derrota

party-exported-in-parts = Os personagens ({ $characters }) vêm em vários arquivos ({ $files }), para que `/character import` consiga ler cada um.
party-not-exported = Isto não vai no arquivo, então em outra mesa é preciso adicionar à mão:
party-kept-as-notes = Guardados como notas na ficha, pois não são atributos deste jogo: { $names }
party-note-near-stat = Se “{ $name }” quer dizer { $stat }, renomeie no arquivo e importe de novo.
party-lowered = { $name }: { $stat } baixou de { $value } para o máximo, { $most }.
party-maximum-assumed = { $name }: o arquivo não traz { $stat }, então vale { $value }.
party-owner-id-rounded = Uma planilha pode ter arredondado o id de { $name }, “{ $value }”. Nesse caso, ponha o id inteiro em `owner_id` e importe de novo.
note-name-length = O nome de uma nota precisa ter de 1 a { $most } caracteres.
notes-too-many = Um personagem pode ter no máximo { $most } notas.
term-notes = Notas
command-character-import--player = Para um mestre: o membro de quem será o personagem.
notes-changed = Notas alteradas: { $names }
