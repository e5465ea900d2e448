# Model-made translation.
d20 roll-under: d20 sous la valeur
Cairn-style saves on a d20, and attacks that always hit and spill into Strength.: Des sauvegardes au d20 façon Cairn, et des attaques qui touchent toujours et entament la Force.
Weapon die: Dé d'arme
Max hit protection: Protection max
Hit protection: Points de protection
Deprived: Privation
Save: Sauvegarde
Score: Valeur
Impaired: Affaibli
Enhanced: Renforcé
replaced by impaired: remplacé par affaibli
replaced by enhanced: remplacé par renforcé
Helpful: Serviable
Kind: Aimable
Curious: Curieux
Wary: Méfiant
Hostile: Hostile
Die of fate: Dé du destin
In your favour: En votre faveur
Against you: Contre vous
dead: mort
Only whoever is most at risk rolls.: Seule la personne qui risque le plus lance le dé.
No rest helps the deprived: Aucun repos n’aide en cas de privation
