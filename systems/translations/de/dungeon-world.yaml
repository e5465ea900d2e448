# Model-made translation.
Dungeon World: Dungeon World
2d6 plus a modifier, with the basic moves, damage dice, debilities and XP on a miss.: 2d6 plus Modifikator, mit Grundspielzügen, Schadenswürfeln, Schwächen und EP bei Fehlschlag.
Hold: Reserve
Forward: Nächster Wurf
Ongoing: Fortlaufend
Miss: Fehlschlag
Aided: Unterstützt
Hindered: Behindert
Hack and Slash: Hauen und Stechen
Trade blows with a foe.: Liefere dir einen Schlagabtausch.
Your damage lands and theirs does not. For 1d6 more, let them strike back.: Du triffst, der Gegner nicht. Für 1d6 mehr lässt du ihn zurückschlagen.
Your damage lands, and they strike back.: Du triffst, und der Gegner schlägt zurück.
Volley: Salve
Shoot from a distance.: Schieße aus der Ferne.
Your damage lands.: Du richtest deinen Schaden an.
'Your damage lands, at one price: a dangerous spot, 1d6 less damage, or 1 ammo.': 'Du triffst, zu einem Preis: eine gefährliche Stellung, 1d6 weniger Schaden oder 1 Munition.'
Defy Danger: Gefahr trotzen
Face a threat, with the ability that fits how.: Stell dich einer Gefahr, mit dem passenden Attribut.
You manage it.: Du schaffst es.
The GM names a price, a lesser result or a dilemma.: Die SL nennt einen Preis, ein schwächeres Ergebnis oder ein Dilemma.
? Guard someone or something. 1 hold takes a blow for them, halves it, gives an ally +1 forward, or deals your level in damage.
: Beschütze jemanden oder etwas. 1 Reserve fängt einen Schlag ab, halbiert ihn, gibt Verbündeten +1 auf den nächsten Wurf oder macht Schaden in Höhe deiner Stufe.
Spout Lore: Wissen kundtun
Recall what you know.: Erinnere dich an dein Wissen.
You get a fact that helps now.: Du erfährst etwas, das jetzt hilft.
You get a fact, and must find its use yourself.: Du erfährst etwas und musst den Nutzen selbst finden.
Discern Realities: Lage durchschauen
Examine a scene or a person.: Untersuche einen Ort oder eine Person.
Three of the move's questions, and +1 forward to act on them.: Drei Fragen des Spielzugs, und +1 auf den nächsten Wurf, der sie nutzt.
One of the move's questions, and +1 forward to act on it.: Eine Frage des Spielzugs, und +1 auf den nächsten Wurf, der sie nutzt.
Parley: Verhandeln
Bargain with something that they want.: Verhandle mit etwas, das sie wollen.
Your word is enough for them.: Dein Wort genügt ihnen.
They want proof first.: Sie wollen erst einen Beweis.
Aid or Interfere: Helfen oder stören
Add your bonds with them as a bonus.: Addiere eure Bande als Bonus.
Their roll gets +1 or −2.: Ihr Wurf erhält +1 oder −2.
Their roll gets +1 or −2, and you share the risk.: Ihr Wurf erhält +1 oder −2, und du teilst das Risiko.
Last Breath: Letzter Atemzug
Roll at 0 hit points.: Würfle bei 0 Trefferpunkten.
You live.: Du überlebst.
You live only if you accept Death's terms.: Du überlebst nur zu den Bedingungen des Todes.
You will die, when the GM says.: Du wirst sterben, wenn die SL es sagt.
Armour piercing: Panzerbrechend
Ignore armour: Rüstung ignorieren
Weak: Schwach
Shaky: Zittrig
Sick: Krank
Confused: Verwirrt
Scarred: Vernarbt
Make Camp: Lager aufschlagen
Recover: Genesen
Level Up: Aufsteigen
The next level takes XP equal to this level plus 7: Die nächste Stufe kostet EP in Höhe dieser Stufe plus 7
