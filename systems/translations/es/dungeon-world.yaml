# Model-made translation.
Dungeon World: Dungeon World
2d6 plus a modifier, with the basic moves, damage dice, debilities and XP on a miss.: 2d6 más un modificador, con movimientos básicos, daño, debilidades y PX al fallar.
Hold: Reserva
Forward: Siguiente tirada
Ongoing: Continuo
Aided: Con ayuda
Hindered: Con estorbo
Hack and Slash: Saja y raja
Trade blows with a foe.: Intercambia golpes con un enemigo.
Your damage lands and theirs does not. For 1d6 more, let them strike back.: Haces tu daño y el rival no. Por 1d6 más, deja que contraataque.
Your damage lands, and they strike back.: Haces tu daño y el rival contraataca.
Volley: Descarga
Shoot from a distance.: Dispara desde lejos.
Your damage lands.: Haces tu daño.
'Your damage lands, at one price: a dangerous spot, 1d6 less damage, or 1 ammo.': 'Haces tu daño, con un precio: un sitio peligroso, 1d6 menos de daño o 1 de munición.'
Defy Danger: Desafiar el peligro
Face a threat, with the ability that fits how.: Afronta una amenaza con la característica que encaje.
You manage it.: Lo consigues.
The GM names a price, a lesser result or a dilemma.: El DJ plantea un precio, un resultado peor o un dilema.
? Guard someone or something. 1 hold takes a blow for them, halves it, gives an ally +1 forward, or deals your level in damage.
: Protege algo o a alguien. Con 1 de reserva recibes el golpe, lo reduces a la mitad, das +1 a la siguiente tirada de un aliado o haces tu nivel en daño.
Spout Lore: Exhibir conocimientos
Recall what you know.: Recuerda lo que sabes.
You get a fact that helps now.: Obtienes un dato que sirve ahora.
You get a fact, and must find its use yourself.: Obtienes un dato y debes buscarle utilidad.
Discern Realities: Discernir la realidad
Examine a scene or a person.: Examina una escena o a una persona.
Three of the move's questions, and +1 forward to act on them.: Tres preguntas del movimiento, y +1 a la siguiente tirada que las aproveche.
One of the move's questions, and +1 forward to act on it.: Una pregunta del movimiento, y +1 a la siguiente tirada que la aproveche.
Parley: Parlamentar
Bargain with something that they want.: Negocia con algo que quieran.
Your word is enough for them.: Les basta tu palabra.
They want proof first.: Antes quieren una prueba.
Aid or Interfere: Ayudar o interferir
Add your bonds with them as a bonus.: Suma como bono tus vínculos con esa persona.
Their roll gets +1 or −2.: Su tirada recibe +1 o −2.
Their roll gets +1 or −2, and you share the risk.: Su tirada recibe +1 o −2, y compartes el riesgo.
Last Breath: Último aliento
Roll at 0 hit points.: Tira con 0 puntos de golpe.
You live.: Sobrevives.
You live only if you accept Death's terms.: Solo vives si aceptas las condiciones de la Muerte.
You will die, when the GM says.: Morirás cuando lo diga el DJ.
Armour piercing: Perforante
Ignore armour: Ignorar armadura
Weak: Débil
Shaky: Tembloroso
Sick: Enfermo
Confused: Confuso
Scarred: Marcado
Make Camp: Acampar
Recover: Recuperarse
Level Up: Subir de nivel
The next level takes XP equal to this level plus 7: El siguiente nivel cuesta tantos PX como este nivel más 7
