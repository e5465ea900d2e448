# Model-made translation.
Dungeon World: Dungeon World
2d6 plus a modifier, with the basic moves, damage dice, debilities and XP on a miss.: 2d6 mais um modificador, com movimentos básicos, dano, debilidades e XP na falha.
Hold: Domínio
Forward: Adiante
Ongoing: Constante
Miss: Falha
Aided: Ajudado
Hindered: Atrapalhado
Hack and Slash: Matar e pilhar
Trade blows with a foe.: Troque golpes com um inimigo.
Your damage lands and theirs does not. For 1d6 more, let them strike back.: Você causa dano e o inimigo não. Por mais 1d6, deixe que ele revide.
Your damage lands, and they strike back.: Você causa dano e o inimigo revida.
Volley: Disparar
Shoot from a distance.: Atire de longe.
Your damage lands.: Você causa seu dano.
'Your damage lands, at one price: a dangerous spot, 1d6 less damage, or 1 ammo.': 'Você causa dano, com um preço: um lugar perigoso, 1d6 a menos de dano ou 1 de munição.'
Defy Danger: Desafiar o perigo
Face a threat, with the ability that fits how.: Enfrente uma ameaça com o atributo adequado.
You manage it.: Você consegue.
The GM names a price, a lesser result or a dilemma.: O mestre propõe um preço, um resultado pior ou um dilema.
? Guard someone or something. 1 hold takes a blow for them, halves it, gives an ally +1 forward, or deals your level in damage.
: Proteja algo ou alguém. Com 1 de domínio, receba o golpe, reduza-o à metade, dê +1 adiante a um aliado ou cause seu nível em dano.
Spout Lore: Falar difícil
Recall what you know.: Lembre o que você sabe.
You get a fact that helps now.: Você obtém um fato que ajuda agora.
You get a fact, and must find its use yourself.: Você obtém um fato e precisa achar seu uso.
Discern Realities: Discernir realidades
Examine a scene or a person.: Examine uma cena ou uma pessoa.
Three of the move's questions, and +1 forward to act on them.: Três perguntas do movimento, e +1 adiante ao usá-las.
One of the move's questions, and +1 forward to act on it.: Uma pergunta do movimento, e +1 adiante ao usá-la.
Parley: Negociar
Bargain with something that they want.: Barganhe com algo que queiram.
Your word is enough for them.: Sua palavra basta.
They want proof first.: Querem uma prova antes.
Aid or Interfere: Ajudar ou interferir
Add your bonds with them as a bonus.: Some seus vínculos com a pessoa como bônus.
Their roll gets +1 or −2.: A rolagem dela recebe +1 ou −2.
Their roll gets +1 or −2, and you share the risk.: A rolagem dela recebe +1 ou −2, e você divide o risco.
Last Breath: Último suspiro
Roll at 0 hit points.: Role com 0 pontos de vida.
You live.: Você sobrevive.
You live only if you accept Death's terms.: Você só vive se aceitar os termos da Morte.
You will die, when the GM says.: Você morrerá quando o mestre disser.
Armour piercing: Penetrante
Ignore armour: Ignorar armadura
Weak: Fraco
Shaky: Trêmulo
Sick: Doente
Confused: Confuso
Scarred: Marcado
Make Camp: Montar acampamento
Recover: Recuperar-se
Level Up: Subir de nível
The next level takes XP equal to this level plus 7: O próximo nível custa XP igual a este nível mais 7
