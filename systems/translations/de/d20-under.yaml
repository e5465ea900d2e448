# Model-made translation.
d20 roll-under: d20 unterwürfeln
Cairn-style saves on a d20, and attacks that always hit and spill into Strength.: Rettungswürfe mit d20 wie in Cairn, und Angriffe, die immer treffen und auf Stärke übergreifen.
Weapon die: Waffenwürfel
Max hit protection: Maximaler Trefferschutz
Hit protection: Trefferschutz
Deprived: Entbehrung
Save: Rettungswurf
Score: Wert
Impaired: Beeinträchtigt
Enhanced: Verstärkt
replaced by impaired: ersetzt durch beeinträchtigt
replaced by enhanced: ersetzt durch verstärkt
Helpful: Hilfsbereit
Kind: Freundlich
Curious: Neugierig
Wary: Misstrauisch
Hostile: Feindselig
Die of fate: Schicksalswürfel
In your favour: Zu deinen Gunsten
Against you: Gegen dich
dead: tot
Only whoever is most at risk rolls.: Es würfelt nur, wer am meisten riskiert.
No rest helps the deprived: Bei Entbehrung hilft keine Rast
