extends: es
# This translation is model-written.
code: es
name: Español
paper: a4
names: [Ana, Luis, Eva, Hugo, Inés, Pablo]

sound_changes:
  - {word: "y", becomes: e, before: [i, hi, ys, yv], unless: [hia, hie, hio, hiu]}
  - {word: o, becomes: u, before: [o, ho, "8", "11"]}

# Any message may use these. {book} stands for the game’s own: a pair if it has two cards, a family
# in a deck of families, a book if it has four cards, and otherwise a set.
terms:
  # Noun forms: `many` is the plural, `a` has the indefinite article, `the` has the definite one,
  # and `gender` is m or f. The pond needs only its gender, as in {text: laguna, gender: f}.
  pond: {text: estanque, gender: m}
  book: {text: cuarteto, many: cuartetos, a: un cuarteto, the: el cuarteto, gender: m}
  pair: {text: pareja, many: parejas, a: una pareja, the: la pareja, gender: f}
  family: {text: familia, many: familias, a: una familia, the: la familia, gender: f}
  set: {text: grupo, many: grupos, a: un grupo, the: el grupo, gender: m}

messages:
  # Numbers, lists and cards. A rank’s `index` is its corner letter: French-suited cards are marked
  # A, J, Q and K in Spanish-speaking countries too. A span’s `short` form is for small labels.
  number.1: uno
  number.2: dos
  number.3: tres
  number.4: cuatro
  number.5: cinco
  number.6: seis
  list.comma: "{first}, {last}"
  list.and: "{first} y {last}"
  list.either: "{first} o {last}"
  list.span: {text: "de {first} a {last}", short: "{first}–{last}"}
  rank.A: {text: as, many: ases, index: A, gender: m}
  rank.2: {text: "2", many: doses, gender: m}
  rank.3: {text: "3", many: treses, gender: m}
  rank.4: {text: "4", many: cuatros, gender: m}
  rank.5: {text: "5", many: cincos, gender: m}
  rank.6: {text: "6", many: seises, gender: m}
  rank.7: {text: "7", many: sietes, gender: m}
  rank.8: {text: "8", many: ochos, gender: m}
  rank.9: {text: "9", many: nueves, gender: m}
  rank.10: {text: "10", many: dieces, gender: m}
  rank.J: {text: jota, many: jotas, index: J, gender: f}
  rank.Q: {text: reina, many: reinas, index: Q, gender: f}
  rank.K: {text: rey, many: reyes, index: K, gender: m}
  suit.S: picas
  suit.H: corazones
  suit.D: diamantes
  suit.C: tréboles
  card.exact: {by: value.gender, f: "la {value} de {suit}", other: "el {value} de {suit}"}
  card.counted:
    by: count
    one: {by: value.gender, f: "una {value}", other: "un {value}"}
    other: "{count.word} {value.many}"
  card.some: {by: count, one: una carta, other: "{count.word} cartas"}
  want.any: "{value.many}"
  want.one: {by: value.gender, f: "una {value}", other: "un {value}"}
  want.number: un {number}
  want.family: una carta de «{word}»
  card.word: «{word}»
  card.picture: el dibujo de «{word}»

  # What the players say
  talk.ask: ¿Tienes {what}?
  talk.yes: ¡Sí, aquí tienes!
  talk.go_fish: ¡Pesca!
  talk.lucky: ¡Pesqué lo que pedí!
  talk.book: ¡Tengo {book.a}!
  talk.your_turn: Te toca.

  # Titles
  title.game: Pesca
  title.document: "Pesca: {edition}"
  variant.classic: Clásico
  variant.pairs: Parejas
  variant.ask-by-suit: Valor y palo
  variant.no-lucky-fish: Sin pez de la suerte
  variant.redraw: Volver a robar
  variant.fresh-hand: Mano nueva
  variant.bicycle: Según Bicycle
  variant.pagat: Según Pagat
  variant.first-out: Quien acaba gana
  variant.authors: Authors
  variant.happy-families: Juego de las familias
  variant.exact: Cartas exactas
  variant.house: Reglas de la casa
  title.flowchart: Todo el turno
  title.examples: Ejemplos
  title.guide: Guía de Pesca
  title.picture-rules: Con dibujos
  title.table-cards: Tarjetas de mesa
  title.worksheet: Ejercicios
  title.answers: Respuestas
  title.scores: Puntos
  title.lesson: Plan de clase
  title.cards: Cartas
  title.phrases: Qué decir
  title.recording: Mis {book.many}
  title.sums: Amigos del {total}
  about.rules: Todo el juego en una página
  about.flowchart: Un cartel con todo el turno
  about.examples: Un ejemplo de cada cosa que puede pasar
  about.guide: Las reglas completas, con preguntas, consejos y variantes
  about.picture-rules: El turno con dibujos, para quienes aún no leen
  about.table-cards: Un recordatorio recortable para cada persona
  about.worksheet: Seis preguntas con dibujos
  about.answers: Las respuestas de los ejercicios
  about.scores: Una hoja para anotar y sumar los puntos
  about.lesson: Un plan de una página para quien da la clase
  about.cards: La baraja, para imprimir y recortar
  about.phrases: Qué decir, y un tablero para señalar
  about.recording: Una hoja para anotar tus {book.many}
  about.pack: Todo lo necesario para una clase, en un documento
  embed.title: Cómo se juega a Pesca
  embed.link: Abrir las reglas en una página aparte
  page.credit: "Dibujos: OpenMoji (openmoji.org), CC BY-SA 4.0"
  page.blank: Esta página se dejó en blanco a propósito.
  fact.minutes: "{minutes.short} min"
  fact.players: "{players.short} jugadores"
  fact.ages: Desde {age} años
  heading.setup: Para empezar
  heading.turn: En tu turno
  heading.chart: El turno de un vistazo
  heading.example: Así se juega
  heading.what_if: ¿Qué pasa si…?
  heading.end: ¿Quién gana?
  heading.changes: Diferencias con el clásico.

  # The goal
  goal.most: ¡Gana quien junta más {book.many}!
  goal.first_out: ¡Gana quien baja primero todas sus cartas!
  book.standard: >-
    Las cuatro cartas de un mismo **valor** forman **{book.a}**. El valor es el número o la letra:
    A es el as; J, la jota; Q, la reina, y K, el rey.
  book.pair: >-
    Dos cartas de un mismo **valor** forman **{pair.a}**. El valor es el número o la letra:
    A es el as; J, la jota; Q, la reina, y K, el rey.
  book.copies: "{Count.word} cartas con la misma **palabra** forman **{book.a}**."
  book.matches: "{Count.word} cartas que **van juntas**, como las del dibujo, forman **{book.a}**."
  book.shared: >-
    {Count.word} cartas que **van juntas**, una de cada tipo, forman **{book.a}**. Si te sirven
    varias, usa cualquiera.
  book.sums: Dos **números que suman {total}** forman **{book.a}**.
  book.families: >-
    {Count.word} cartas con el mismo título forman **{book.a}**. Cada carta dice cuáles van con ella.
  book.say: Para pedir cualquiera de ellas, di {what}.
  book.suits: "Los palos son:"

  # Setting up
  setup.need: Usa {count} cartas de póker, sin comodines.
  setup.need_deck: Usa las {count} cartas de esta baraja.
  setup.deal: "Mezcla y reparte de una en una, boca abajo: {sizes}."
  deal.each: {by: count, one: "**1 carta por persona**", other: "**{count} cartas por persona**"}
  deal.each_for: "**{count} por persona** ({players} jugadores)"
  setup.pond:
    by: pond.gender
    f: El resto, en un montón boca abajo, es la **{pond}**.
    other: El resto, en un montón boca abajo, es el **{pond}**.
  setup.deal_all: Mezcla y reparte **todas las cartas**, de una en una y boca abajo.
  setup.uneven: A alguien le puede tocar una más.
  setup.secret: Tus cartas son tu **mano**. ¡Que nadie las vea!
  setup.first.youngest: Empieza la persona más joven.
  setup.first.dealers_left: Empieza quien está a la izquierda de quien reparte.

  # The numbered turn
  turn.ask.standard: "**Pide** a alguien cartas de un valor. Debes tener ese valor en tu mano."
  turn.ask.copies: "**Pide** a alguien una palabra. Debes tener esa palabra en tu mano."
  turn.ask.matches: "**Pide** a alguien una carta que vaya con una de tu mano. Sirve cualquiera que haga juego."
  turn.ask.sums: "**Pide** a alguien el número que suma {total} con una carta de tu mano."
  turn.ask.families: "**Pide** a alguien cartas de un título. Debes tener una con ese título."
  turn.ask.face: "**Pide** a alguien una carta exacta que vaya con una de tu mano."
  turn.ask.card: >-
    **Pide** a alguien una carta exacta que te falte. Debes tener otra de ese valor en tu mano.
  turn.take.all: Si tiene cartas así, debe dártelas **todas**.
  turn.take.one: Si tiene cartas así, debe darte solo **una**.
  turn.take.it: Si tiene esa carta, debe dártela.
  turn.lay_it: Baja {book.the}.
  turn.again: Luego **pide otra vez**, a quien quieras.
  turn.pass_left: Luego le toca a quien está a tu izquierda.
  turn.fish:
    by: pond.gender
    f: Si no, te dice **«¡Pesca!»**. Roba una carta de la {pond}.
    other: Si no, te dice **«¡Pesca!»**. Roba una carta del {pond}.
  turn.miss: Si no, te dice **«¡Pesca!»**. No hay cartas para robar.
  turn.lucky.rank: ¿Es lo que pediste? ¡Un **pez de la suerte**! Muestra la carta y **pide otra vez**.
  turn.lucky.card: ¿Es justo la que pediste? ¡Un **pez de la suerte**! Muéstrala y **pide otra vez**.
  turn.not_lucky: Si no, guárdala. Tu turno termina.
  turn.keep: Guarda la carta. Tu turno termina, aunque sea lo que pediste.
  turn.over: Tu turno termina.
  turn.next.left: Le toca a quien está a tu izquierda.
  turn.next.asked: Le toca a quien te dijo «¡Pesca!».
  turn.books:
    by: book.gender
    f: >-
      **¿Tienes {book.a}?** Bájala enseguida, boca arriba, aun antes de tu primer turno. Nadie
      puede pedirla.
    other: >-
      **¿Tienes {book.a}?** Bájalo enseguida, boca arriba, aun antes de tu primer turno. Nadie
      puede pedirlo.

  # The chart
  chart.start: Empieza aquí
  chart.has_hand: ¿Tienes cartas?
  chart.pond_left: {by: pond.gender, f: "¿Quedan cartas en la {pond}?", other: "¿Quedan cartas en el {pond}?"}
  chart.refill: Roba {cards}.
  chart.has_rival: ¿Alguien más tiene cartas?
  chart.skip: No pides. Turno a la izquierda.
  chart.ask.standard: Pide un valor que tengas.
  chart.ask.copies: Pide una palabra que tengas.
  chart.ask.matches: Pide una que vaya con la tuya.
  chart.ask.sums: Pide lo que falta para {total}.
  chart.ask.families: Pide un título que tengas.
  chart.ask.card: Pide una carta exacta.
  chart.has_any: ¿Tiene alguna?
  chart.has_it: ¿La tiene?
  chart.take.all: Toma todas.
  chart.take.one: Toma una.
  chart.take.it: Tómala.
  chart.go_fish: «¡Pesca!».
  chart.draw: Roba una carta.
  chart.is_lucky.rank: ¿Es lo que pediste?
  chart.is_lucky.card: ¿Es justo esa carta?
  chart.show: Muéstrala.
  chart.keep: Guárdala.
  chart.pass.left: Turno a la izquierda.
  chart.pass.asked: Le toca a quien dijo «¡Pesca!».
  chart.yes: sí
  chart.no: "no"
  chart.again: pide otra vez
  chart.spoken.yes: "(Si es así: {box})"
  chart.spoken.no: "(Si no: {box})"
  chart.spoken.then: "(Después: {box})"

  # What if…
  if.hand_empty: ¿Me quedo sin cartas?
  if.gave_last: ¿Entrego mi última carta?
  if.gave_last.answer: Así no ganas.
  if.hand_empty.draw: Nadie puede pedirte. Cuando te toque pedir, roba antes {cards}.
  if.hand_empty.draw_several: >-
    Nadie puede pedirte. Cuando te toque pedir, roba antes {cards}, o las que queden.
  if.hand_empty.no_pond:
    by: pond.gender
    f: Si la {pond} está vacía, ya no juegas.
    other: Si el {pond} está vacío, ya no juegas.
  if.hand_empty.out: Ya no juegas y nadie puede pedirte. Tus {book.many} se quedan en la mesa.
  refill.deal: tantas cartas como te repartieron
  if.pond_empty: {by: pond.gender, f: "¿Se vacía la {pond}?", other: "¿Se vacía el {pond}?"}
  if.pond_empty.answer: El juego sigue.
  if.pond_empty.miss: Si te dicen «¡Pesca!», tu turno termina.
  if.no_rival: ¿Nadie más tiene cartas?
  if.no_rival.answer: No robes. El turno pasa a tu izquierda.
  if.other_book: {by: book.gender, f: "¿Al robar formo otra {book}?", other: "¿Al robar formo otro {book}?"}
  if.other_book.answer:
    by: book.gender
    f: Bájala. Tu turno termina igual.
    other: Bájalo. Tu turno termina igual.
  if.three_alike: ¿Tengo tres iguales?
  if.three_alike.answer: Baja dos y guarda una. Cuatro son dos {pair.many}.
  if.spare: ¿Me dan cartas de sobra?
  if.spare.answer: Baja {pair.many} mientras puedas y guarda el resto.
  if.bad_ask: ¿Pido algo que no debo?
  if.bad_ask.answer: No vale. Pide otra cosa.

  # The end
  end.all_books:
    by: book.gender
    f: Se juega hasta bajar las **{count} {book.many}**.
    other: Se juega hasta bajar los **{count} {book.many}**.
  end.hand_or_pond_empty:
    by: pond.gender
    f: El juego termina en cuanto **se vacía una mano o la {pond}**.
    other: El juego termina en cuanto **se vacía una mano o el {pond}**.
  end.first_out: Gana quien primero **baja sus últimas cartas** formando {book.a}, y el juego termina.
  end.most: Cada {book} vale un punto. Gana quien tiene más.
  end.tie: Si hay empate, se comparte la victoria.
  end.out_in_deal: Quienes lo logran con el reparto comparten la victoria.

  # How a rule differs from classic
  change.none: Las reglas de siempre, base de todas las demás.
  change.deal: "**Reparto:** {sizes}."
  change.deal.each: "{count} por persona en vez de {classic} ({players} jugadores)"
  change.deal_all: "**Reparto:** todas las cartas, no solo algunas."
  change.first_player: "**Empieza:** quien está a la izquierda de quien reparte, no la persona más joven."
  change.book: "**Junta:** {pair.many}, no grupos de {count.word}."
  change.ask_for: "**Pide:** una carta exacta, no cualquiera que sirva."
  change.hand_over: "**Da:** una carta, no todas las que sirvan."
  change.go_again: "**Si te dan cartas:** no pides otra vez."
  change.lucky_fish: "**Si robas lo que pediste:** no pides otra vez."
  change.next_player: "**Sigue:** quien dijo «¡Pesca!», no quien está a tu izquierda."
  change.refill: "**Mano vacía:** roba {cards}, no una."
  change.hand_or_pond_empty:
    by: pond.gender
    f:
      by: book.gender
      f: "**Final:** al vaciarse una mano o la {pond}, no con la última {book}."
      other: "**Final:** al vaciarse una mano o la {pond}, no con el último {book}."
    other:
      by: book.gender
      f: "**Final:** al vaciarse una mano o el {pond}, no con la última {book}."
      other: "**Final:** al vaciarse una mano o el {pond}, no con el último {book}."
  change.first_out: "**Gana:** quien acaba primero, no quien tiene más {book.many}."

  # Labels in pictures, and their text alternatives
  label.hand: Mano de {name}
  label.no_cards: sin cartas
  label.laid: en la mesa
  label.book: "{book.a}"
  label.book_down: "{book.a}, boca arriba"
  label.pond: {by: pond.gender, f: "la {pond}", other: "el {pond}"}
  label.pond_top: {by: pond.gender, f: "primera de la {pond}", other: "primera del {pond}"}
  label.pond_count:
    by: pond.gender
    f:
      by: count
      0: La {pond} está vacía.
      one: Hay {count} carta en la {pond}.
      other: Hay {count} cartas en la {pond}.
    other:
      by: count
      0: El {pond} está vacío.
      one: Hay {count} carta en el {pond}.
      other: Hay {count} cartas en el {pond}.
  label.needed: lo que necesita {name}
  label.before: Antes
  label.after: Después
  label.name: Nombre
  label.clockwise: turno a la izquierda
  label.new_key: El borde grueso marca una carta nueva.
  label.more_key: El + indica cartas que no se ven.
  alt.fish: Un pez sonriente
  alt.hand: Las cartas de {name}, que nadie más puede ver
  alt.pond: Un montón de cartas boca abajo en el centro de la mesa
  alt.clockwise: Una flecha que gira como las agujas del reloj
  alt.picture: Un dibujo de «{word}»
  alt.back: El dorso decorado de una carta
  alt.again: Pide otra vez
  alt.book: "{Book.a}"
  alt.child.0: Tú
  alt.child.1: La persona a quien pides
  alt.child.2: La persona de tu izquierda
  alt.sign.yes: Una marca que significa «sí»
  alt.sign.no: Una cruz que significa «no»
  alt.sign.to: pasa a
  alt.sign.same: va con
  alt.sign.different: no va con
  alt.sign.star: Una estrella
  alt.sign.cup: Una copa para quien gana

  # Telling a game
  story.dealt_books:
    by: count
    one: "{name} baja {book.a} tras el reparto."
    other: "{name} baja {count.word} {book.many} tras el reparto."
  story.take: "{name} entrega {cards}."
  story.draw: "{name} roba {cards}."
  story.lucky: ¡Un pez de la suerte!
  story.keep: "{name} guarda la carta."
  story.pond_empty:
    by: pond.gender
    f: "{name} no tiene lo que le piden y la {pond} está vacía."
    other: "{name} no tiene lo que le piden y el {pond} está vacío."
  story.no_match: "{name} no tiene lo que le piden."
  story.books: {by: count, one: "Se forma {book.a}.", other: "Se forman {count.word} {book.many}."}
  story.refill: "{name} no tiene cartas, así que roba {cards}."
  story.sit_out: "{name} no tiene cartas y deja de jugar."
  story.no_rival: "{name} no tiene a quién pedir."
  story.again: "{name} pide otra vez."
  story.next: Ahora le toca a {name}.
  story.over: Fin de la partida.
  story.wins: ¡Gana {names}!
  story.tie: ¡{names} comparten la victoria!
  story.score: {by: count, one: "{name} tiene {count} {book}.", other: "{name} tiene {count} {book.many}."}
  play.hand: "{name} recibe: {cards}"
  play.ask: "{number}. {name}: «{question}». {target}: «{reply}»."

  # Worked examples
  example.catch: Un acierto
  example.several: Varias cartas a la vez
  example.miss: Un fallo
  example.lucky: Un pez de la suerte
  example.book: Formar {book.a}
  example.empty_hand: Una mano vacía
  example.empty_pond: {by: pond.gender, f: "La {pond} vacía", other: "El {pond} vacío"}
  example.last: La última jugada

  # The guide
  guide.scoring: Los puntos
  guide.match: Un torneo de varias partidas
  guide.match.books: >-
    Primero se decide cuántas partidas habrá. Después de cada una, cada persona suma sus
    {book.many} a su total. Gana el torneo el total más alto.
  guide.match.wins: >-
    Primero se decide cuántas partidas habrá. Cada victoria vale un punto. Gana el torneo el total
    más alto.
  guide.diagrams: Las jugadas, carta a carta
  guide.asking: Pedir
  guide.fishing: Ir de pesca
  guide.missing: Fallar
  guide.book: Formar {book.a}
  guide.running_out: Quedarse sin cartas
  guide.questions: Preguntas frecuentes
  guide.tips: Consejos que funcionan
  guide.variations: Otras formas de jugar
  guide.variations.intro: No hay una sola forma correcta. Conviene acordar una antes de repartir.
  guide.column.name: Nombre
  guide.column.changes: Diferencias con el clásico
  guide.column.who: Quién juega así
  guide.column.time: Tiempo
  guide.current: (esta guía)
  guide.pace: >-
    Los tiempos salen de partidas simuladas en las que se pide al azar, a {seconds} segundos por
    pregunta. Varían según el número de jugadores.
  guide.endings: Tres finales publicados
  guide.ending.bicycle: "**Bicycle** sigue hasta bajar todas las cartas. Gana quien tiene más {book.many}."
  guide.ending.pagat:
    by: pond.gender
    f: "**Pagat** termina al vaciarse una mano o la {pond}. Gana quien tiene más {book.many}."
    other: "**Pagat** termina al vaciarse una mano o el {pond}. Gana quien tiene más {book.many}."
  guide.ending.wikipedia: "**Wikipedia** da la victoria a quien baja primero todas sus cartas."
  guide.background: De dónde viene
  guide.background.text: >-
    Nadie sabe quién inventó Pesca. Ha pasado de generación en generación y es pariente cercano de
    Authors, un juego del siglo XIX. Suele ser el primer juego de cartas de la infancia: con pocas
    reglas enseña a turnarse, emparejar y recordar.
  variant.classic.who: La mayoría
  variant.pairs.who: Los más pequeños y algunas regiones
  variant.ask-by-suit.who: Niños mayores y adultos
  variant.no-lucky-fish.who: Quienes prefieren turnos cortos
  variant.redraw.who: Algunas familias
  variant.fresh-hand.who: Algunas familias
  variant.bicycle.who: Quienes siguen a Bicycle
  variant.pagat.who: Quienes siguen a Pagat
  variant.first-out.who: Quienes leen Wikipedia
  variant.authors.who: Aficionados al juego del siglo XIX
  variant.happy-families.who: Quienes conocen las siete familias

  faq.deal: ¿Cuántas cartas se reparten?
  faq.start: ¿Quién empieza?
  faq.books: {by: book.gender, f: "¿Qué es {book.a} y cuántas hay?", other: "¿Qué es {book.a} y cuántos hay?"}
  faq.books.answer: Son {size.word} cartas que van juntas. La baraja tiene {count} {book.many}.
  faq.dealt_book: ¿Es común recibir {book.a} en el reparto?
  faq.dealt_book.answer: Con {size} cartas por persona, pasa más o menos en {count} de cada {hands} manos.
  faq.lack: ¿Puedo pedir cualquier cosa?
  faq.lack.answer:
    by: book.gender
    f: No. Debes tener ya una carta de esa {book}.
    other: No. Debes tener ya una carta de ese {book}.
  faq.suits: ¿Importan los palos?
  faq.suits.rank: No. Solo cuenta el valor.
  faq.suits.card: Sí. Dices el valor y el palo, y solo sirve esa carta.
  faq.give: ¿Tengo que dar lo que me piden?
  faq.give.all: Sí, todas las cartas que sirvan.
  faq.give.one: Sí, pero solo una carta, aunque tengas más.
  faq.give.it: Sí, siempre.
  faq.give.cheating: Esconder lo que te piden es hacer trampa.
  faq.lucky: ¿Sigo yo si robo lo que pedí?
  faq.lucky.yes: Sí. Antes muestra la carta para que todo el mundo la vea.
  faq.lucky.no: Con estas reglas, no. Después de «¡Pesca!», tu turno siempre termina.
  faq.run_out:
    by: pond.gender
    f: ¿Y si se vacía una mano o la {pond}?
    other: ¿Y si se vacía una mano o el {pond}?
  faq.run_out.answer: La partida termina en ese momento.
  faq.end: ¿Cuándo termina la partida?
  faq.tie: ¿Y si hay empate?
  faq.tie.answer: Se comparte la victoria o se juega otra vez para desempatar.
  faq.age: ¿Desde qué edad se puede jugar?
  faq.age.answer: Según las reglas de Bicycle, desde los {age} años.
  faq.young: ¿Cómo pueden jugar los más pequeños?
  faq.young.pairs: Pueden juntar {pair.many}, al principio con las cartas boca arriba.
  faq.young.open: Al principio, con las cartas boca arriba y con ayuda para pedir.

  tip.listen: "**Escucha.** Quien pide te revela qué tiene. Si lo necesitas, pídeselo."
  tip.watch: "**Observa.** Quien acaba de recibir cartas todavía las tiene. Pídeselas."
  tip.finish: "**Completa.** Si te falta una sola carta para formar {book.a}, pídela enseguida."
  tip.singles: "**Varía.** Pide aquello de lo que tengas una sola carta."
  tip.discreet: "**No des pistas.** Si no se te ocurre nada mejor, pide lo que ya pediste antes."
  tip.endgame:
    by: pond.gender
    f: >-
      **Mejor pedir que pescar.** Si queda poco en la {pond}, pide a quien tenga más cartas, salvo
      que acabe de decir que no.
    other: >-
      **Mejor pedir que pescar.** Si queda poco en el {pond}, pide a quien tenga más cartas, salvo
      que acabe de decir que no.
  tip.gain.random:
    by: rivals
    one: Así ganas unas {wins} de cada {games} partidas contra alguien que pide al azar; sin ventaja serían {even}.
    other: >-
      Así ganas unas {wins} de cada {games} partidas contra {rivals.word} rivales que piden al azar;
      sin ventaja serían {even}.
  tip.gain.memory:
    by: rivals
    one: Si recuerdas las jugadas y tu rival también, así ganas unas {wins} de cada {games} partidas; sin ventaja serían {even}.
    other: >-
      Contra {rivals.word} rivales con tan buena memoria como tú, así ganas unas {wins} de cada
      {games} partidas; sin ventaja serían {even}.
  tip.measured: Cada consejo habitual se probó en partidas simuladas con estas reglas. Aquí están solo los que ayudaron.
  tip.unmeasured: Estos consejos ayudaron en partidas simuladas del juego clásico. No se midieron con estas reglas.

  pictures.query: "¿?"

  # The score sheet
  scores.how.books:
    by: book.gender
    f: >-
      Después de cada partida, anota cuántas {book.many} tiene cada persona y súmalas a su total.
      Gana el torneo el total más alto.
    other: >-
      Después de cada partida, anota cuántos {book.many} tiene cada persona y súmalos a su total.
      Gana el torneo el total más alto.
  scores.how.wins: >-
    Después de cada partida, anota 1 a quien gane y 0 al resto, y súmalo a su total.
    Gana el torneo el total más alto.
  scores.game: Partida
  scores.points: Puntos
  scores.total: Total
  scores.winner: Gana el torneo

  # The lesson plan
  lesson.aims: Objetivos
  lesson.aim.turns: Respetar los turnos y las reglas acordadas.
  lesson.aim.standard: Encontrar las cartas que van juntas.
  lesson.aim.copies: Leer y decir cada palabra de la baraja.
  lesson.aim.matches: Reconocer una misma cosa en distintas formas.
  lesson.aim.sums: Hallar cuánto le falta a un número para {total}.
  lesson.aim.families: Clasificar cosas y nombrar lo que falta.
  lesson.aim.listen: Pedir con claridad, escuchar y usar lo oído.
  lesson.materials: Materiales
  lesson.need.deck: Una baraja de {count} cartas por equipo ({players} jugadores).
  lesson.need.sheets: Las reglas para cada equipo y el cartel del turno.
  lesson.need.worksheet: Tarjeta de mesa, ejercicios y lápiz para cada estudiante.
  lesson.need.recording: Una hoja por estudiante para anotar sus {book.many}.
  lesson.stages: Paso a paso
  lesson.stage.match: >-
    **Agrupar boca arriba.** Extiende las cartas. Por turnos, cada estudiante busca {book.a} y
    explica por qué esas cartas van juntas.
  lesson.stage.show: >-
    **Mostrar un turno.** Haz unas jugadas con alguien de la clase. Señala cada paso numerado del
    cartel y pide que digan «¡Pesca!» a coro.
  lesson.stage.open: >-
    **Cartas a la vista.** Los equipos juegan con las cartas boca arriba, para comprobar cada
    pregunta y cada respuesta. No hace falta terminar.
  lesson.stage.hidden: >-
    **Cartas ocultas.** Se reparte de nuevo y se juega de verdad. Recorre las mesas y escucha antes
    de intervenir.
  lesson.stage.worksheet: >-
    **Repasar.** La clase hace los ejercicios. Luego pregunta: «¿Cómo elegiste a quién pedir?».
  lesson.watch: Errores frecuentes
  lesson.watch.ask: Pedir una carta que no va con ninguna de la mano.
  lesson.watch.honest: Decir «¡Pesca!» sin mirar todas las cartas.
  lesson.watch.lucky: Pedir otra vez después de robar, sin mostrar la carta.
  lesson.watch.books: Completar {book.a} y no bajar las cartas.
  lesson.easier: Más fácil
  lesson.easier.pairs: Jugar a juntar {pair.many}.
  lesson.easier.fewer:
    by: book.gender
    f: Quitar algunas {book.many} enteras de la baraja y repartir menos cartas.
    other: Quitar algunos {book.many} enteros de la baraja y repartir menos cartas.
  lesson.easier.open: Dejar las cartas a la vista o compartir una mano entre dos.
  lesson.harder: Más difícil
  lesson.harder.explain: Explicar el porqué de cada pregunta.
  lesson.harder.exact: Pedir una carta exacta, lo que exige buena memoria.
  lesson.harder.worksheet: Subir el nivel de los ejercicios, hasta calcular probabilidades.
  lesson.standards: Estándares Common Core (Estados Unidos)
  standard.SL.K.1a: Seguir las reglas acordadas al conversar, como escuchar y turnarse.
  standard.RF.K.3c: Leer a simple vista las palabras más frecuentes.
  standard.L.K.1f: Hablar con oraciones completas en actividades de lengua en grupo.
  standard.K.OA.A.4: Hallar cuánto hay que sumar a un número del 1 al 9 para llegar a 10.
  standard.1.OA.C.6: Sumar y restar hasta 20, y con fluidez hasta 10.
  standard.3.OA.C.7: Multiplicar y dividir con fluidez hasta 100.
  standard.4.NF.A.1: Reconocer fracciones equivalentes con ayuda de dibujos.

  # Cards, phrases and the recording sheet
  cards.group: Baraja {number}
  cards.bag: Cuenta las {count} cartas al guardarlas en esta bolsa.
  phrases.gap: ________
  phrases.ask: Para pedir
  phrases.yes: Si lo tienes
  phrases.go_fish: Si no lo tienes
  phrases.lucky: Si pescas con suerte
  phrases.book: Al bajar cartas
  phrases.your_turn: Al terminar tu turno
  phrases.board: Señala lo que quieres
  recording.how: Cada vez que formes {book.a}, escribe o dibuja sus cartas en las casillas.
  recording.how.sums: Cada vez que formes {book.a}, escribe sus dos números en las casillas.
  recording.count: {by: book.gender, f: "¿Cuántas {book.many} formaste?", other: "¿Cuántos {book.many} formaste?"}

  # The worksheet. The keys that end in .why are printed on the answers.
  quiz.level: Nivel {level}
  quiz.version: Versión {version}
  quiz.how: Rodea la letra de la respuesta correcta.
  quiz.letters: A B C D E F
  quiz.right: "Respuesta: {letter}."
  quiz.match: ¿Qué carta va con esta?
  quiz.match.why: {by: book.gender, f: "Son de la misma {book}.", other: "Son del mismo {book}."}
  quiz.count:
    by: book.gender
    f: ¿Cuántas {book.many} puedes formar?
    other: ¿Cuántos {book.many} puedes formar?
  quiz.count.why: {by: count, one: "Se puede formar {book.a}.", other: "Se pueden formar {count.word} {book.many}."}
  quiz.winner: ¿Quién ganó?
  quiz.winner.given: La partida terminó. Cada montón es {book.a}.
  quiz.winner.most: "{name} tiene más {book.many} que nadie."
  quiz.winner.out: "{name} se quedó sin cartas."
  quiz.left: {by: count, 0: sin cartas, one: "le queda {count} carta", other: "le quedan {count} cartas"}
  quiz.may_ask: ¿Qué puede preguntar {name}?
  quiz.may_ask.why: "{name} tiene {card}."
  quiz.asks: "{name} le pide {what} a {target}."
  quiz.happens: ¿Qué pasa ahora?
  quiz.says_fish: "{name} dice «¡Pesca!»."
  quiz.gives: "{name} entrega {cards}."
  quiz.order: Hacia la izquierda, el orden es {names}.
  quiz.whose_go: ¿A quién le toca pedir después?
  quiz.foul: Estas tres manos son de tres partidas. ¿Qué jugada va contra las reglas?
  quiz.foul.asks: "{name} pidió {what}."
  quiz.foul.asks.why:
    by: book.gender
    f: Eso no le falta a ninguna {book} que {name} haya empezado.
    other: Eso no le falta a ningún {book} que {name} haya empezado.
  quiz.foul.denies: "{name} dijo «¡Pesca!» cuando le pidieron {what}."
  quiz.foul.denies.why: "{name} tiene lo que le piden y debe darlo."
  quiz.heard: "{name} le pidió {what} a {target} y oyó «¡Pesca!»."
  quiz.none_laid: Nadie bajó cartas.
  quiz.whom: "{name} quiere pedir sin fallar. ¿Quién tiene seguro una carta que le sirve?"
  quiz.whom.why:
    by: book.gender
    f: Para pedir {what}, {name} debe tener una carta de esa {book}.
    other: Para pedir {what}, {name} debe tener una carta de ese {book}.
  quiz.draw_chance: ¿Qué probabilidad tienes de robar {card}?
  quiz.draw_chance.or_match: ¿Qué probabilidad tienes de robar {card} o una carta que haga juego?
  quiz.draw_chance.given:
    by: pond.gender
    f: En la {pond} solo quedan estas cartas, mezcladas y boca abajo.
    other: En el {pond} solo quedan estas cartas, mezcladas y boca abajo.
  quiz.draw_chance.why: {by: count, one: "Sirve {count} de las {size} cartas.", other: "Sirven {count} de las {size} cartas."}
  quiz.deal_chance: ¿Qué probabilidad hay de que {target} tenga al menos una de las que necesita {name}?
  quiz.deal_chance.given: >-
    Se acaba de repartir. De las {unseen} cartas que no recibió {name}, {target} recibió {count}.
  quiz.deal_chance.why: La probabilidad de que no tenga ninguna es {none}. Réstala de 1.
