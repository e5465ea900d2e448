# Model-made translation.
Dungeon World: Dungeon World
2d6 plus a modifier, with the basic moves, damage dice, debilities and XP on a miss.: 2d6 plus un modificateur, avec actions de base, dégâts, handicaps et PX sur un échec.
Hold: Retenue
Forward: Prochain jet
Ongoing: Continu
Aided: Aidé
Hindered: Gêné
Hack and Slash: Tailler en pièces
Trade blows with a foe.: Échange des coups avec un ennemi.
Your damage lands and theirs does not. For 1d6 more, let them strike back.: Tu touches, et pas l'ennemi. Pour 1d6 de plus, laisse-le riposter.
Your damage lands, and they strike back.: Tu touches, et l'ennemi riposte.
Volley: Salve
Shoot from a distance.: Tire de loin.
Your damage lands.: Tu infliges tes dégâts.
'Your damage lands, at one price: a dangerous spot, 1d6 less damage, or 1 ammo.': 'Tu touches, avec un prix : une position dangereuse, 1d6 dégâts en moins ou 1 munition.'
Defy Danger: Défier le danger
Face a threat, with the ability that fits how.: Affronte une menace avec la caractéristique qui convient.
You manage it.: Tu y arrives.
The GM names a price, a lesser result or a dilemma.: Le MJ annonce un prix, un moindre résultat ou un dilemme.
? Guard someone or something. 1 hold takes a blow for them, halves it, gives an ally +1 forward, or deals your level in damage.
: Protège quelqu'un ou quelque chose. 1 retenue prend un coup à sa place, le divise par deux, donne +1 au prochain jet d'un allié ou inflige ton niveau en dégâts.
Spout Lore: Étaler sa science
Recall what you know.: Rappelle-toi ce que tu sais.
You get a fact that helps now.: Tu obtiens un fait qui aide tout de suite.
You get a fact, and must find its use yourself.: Tu obtiens un fait, à toi d'en trouver l'usage.
Discern Realities: Discerner la réalité
Examine a scene or a person.: Examine une scène ou une personne.
Three of the move's questions, and +1 forward to act on them.: Trois questions de l'action, et +1 au prochain jet qui s'en sert.
One of the move's questions, and +1 forward to act on it.: Une question de l'action, et +1 au prochain jet qui s'en sert.
Parley: Négocier
Bargain with something that they want.: Marchande avec ce que l'autre veut.
Your word is enough for them.: Ta parole lui suffit.
They want proof first.: L'autre veut d'abord une preuve.
Aid or Interfere: Aider ou interférer
Add your bonds with them as a bonus.: Ajoute vos liens en bonus.
Their roll gets +1 or −2.: Son jet reçoit +1 ou −2.
Their roll gets +1 or −2, and you share the risk.: Son jet reçoit +1 ou −2, et tu partages le risque.
Last Breath: Dernier soupir
Roll at 0 hit points.: Lance à 0 point de vie.
You live.: Tu survis.
You live only if you accept Death's terms.: Tu ne survis qu'aux conditions de la Mort.
You will die, when the GM says.: Tu mourras quand le MJ le dira.
Armour piercing: Perforant
Ignore armour: Ignorer l'armure
Weak: Affaibli
Shaky: Tremblant
Sick: Malade
Confused: Confus
Scarred: Défiguré
Make Camp: Monter le camp
Recover: Récupérer
Level Up: Gagner un niveau
The next level takes XP equal to this level plus 7: Le niveau suivant coûte autant de PX que ce niveau plus 7
