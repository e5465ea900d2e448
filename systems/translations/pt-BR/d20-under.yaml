# Model-made translation.
d20 roll-under: d20 abaixo do valor
Cairn-style saves on a d20, and attacks that always hit and spill into Strength.: Salvaguardas com d20 ao estilo Cairn, e ataques que sempre acertam e passam para a Força.
Weapon die: Dado de arma
Max hit protection: Proteção máxima
Hit protection: Pontos de proteção
Deprived: Privação
Save: Salvaguarda
Score: Valor
Impaired: Prejudicado
Enhanced: Aprimorado
replaced by impaired: trocado por prejudicado
replaced by enhanced: trocado por aprimorado
Helpful: Prestativo
Kind: Gentil
Curious: Curioso
Wary: Cauteloso
Hostile: Hostil
Die of fate: Dado do destino
In your favour: A seu favor
Against you: Contra você
dead: morto
Only whoever is most at risk rolls.: Só rola quem corre mais risco.
No rest helps the deprived: Em privação, nenhum descanso ajuda
