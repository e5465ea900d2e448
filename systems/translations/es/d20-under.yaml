# Model-made translation.
d20 roll-under: d20 por debajo
Cairn-style saves on a d20, and attacks that always hit and spill into Strength.: Salvaciones con d20 al estilo Cairn, y ataques que siempre impactan y pasan a la Fuerza.
Weapon die: Dado de arma
Max hit protection: Protección máxima
Hit protection: Protección
Deprived: Privación
Save: Salvación
Score: Puntuación
Impaired: Mermado
Enhanced: Potenciado
replaced by impaired: sustituido por mermado
replaced by enhanced: sustituido por potenciado
Helpful: Servicial
Kind: Amable
Curious: Curioso
Wary: Receloso
Hostile: Hostil
Die of fate: Dado del destino
In your favour: A tu favor
Against you: En tu contra
dead: muerto
Only whoever is most at risk rolls.: Solo tira quien corre más riesgo.
No rest helps the deprived: Con privaciones, ningún descanso ayuda
