# This translation is model-written.
code: es
name: Español
paper: a4
names: [Ana, Luis, Eva, Hugo, Inés, Pablo, Sara, Leo]

sound_changes:
  - {word: "y", becomes: e, before: [i, hi, ys, yv], unless: [hia, hie, hio, hiu]}
  - {word: o, becomes: u, before: [o, ho, "8", "11"]}

# Any message may use these. {book} stands for the game’s own: a pair if it has two cards, a family
# in a deck of families, a book if it has four cards, and otherwise a set. {go_fish} is what a player
# with no match says: the message talk.go_fish, or talk.no in a game with no pond.
terms:
  # Noun forms: `many` is the plural, `a` has the indefinite article, `the` has the definite one,
  # and `gender` is m or f. The pond needs only its gender, as in {text: laguna, gender: f}.
  pond: {text: estanque, gender: m}
  book: {text: cuarteto, many: cuartetos, a: un cuarteto, the: el cuarteto, gender: m}
  pair: {text: pareja, many: parejas, a: una pareja, the: la pareja, gender: f}
  family: {text: familia, many: familias, a: una familia, the: la familia, gender: f}
  set: {text: grupo, many: grupos, a: un grupo, the: el grupo, gender: m}
  four: {text: cuarteto, many: cuartetos, a: un cuarteto, the: el cuarteto, gender: m}

messages:
  # Numbers, lists and cards
  number.1: uno
  number.2: dos
  number.3: tres
  number.4: cuatro
  number.5: cinco
  number.6: seis
  list.comma: "{first}, {last}"
  list.semicolon: "{first}; {last}"
  list.and: "{first} y {last}"
  list.either: "{first} o {last}"
  list.span: {text: "de {first} a {last}", short: "{first}–{last}"}
  # A rank’s `index` is its corner letter: A, J, Q and K in Spanish-speaking countries too.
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
  rank.X: {text: comodín, many: comodines, index: Co, gender: m}
  suit.S: picas
  suit.H: corazones
  suit.D: diamantes
  suit.C: tréboles
  suit.R: comodín rojo
  suit.B: comodín negro
  card.joker.R: el comodín rojo
  card.joker.B: el comodín negro
  card.exact: {by: value.gender, f: "la {value} de {suit}", other: "el {value} de {suit}"}
  card.counted:
    by: count
    one: {by: value.gender, f: "una {value}", other: "un {value}"}
    other: "{count.word} {value.many}"
  card.some: {by: count, one: una carta, other: "{count.word} cartas"}
  want.any: "{value.many}"
  want.one: {by: value.gender, f: "una {value}", other: "un {value}"}
  want.red: {by: value.gender, f: "la otra {value} roja", other: "el otro {value} rojo"}
  want.black: {by: value.gender, f: "la otra {value} negra", other: "el otro {value} negro"}
  want.joker: {by: value.gender, f: "la otra {value}", other: "el otro {value}"}
  want.number: un {number}
  want.family: una carta de «{word}»
  card.word: «{word}»
  card.in_family: "{what} de «{family}»"
  card.drawing: el dibujo de {word}
  card.picture: el dibujo de «{word}»
  card.time: {by: hour, 1: "la {time}", other: "las {time}"}
  card.with_time: la carta de {time}
  card.with_amount: la carta de {amount}

  # What the players say
  talk.ask: ¿Tienes {what}?
  talk.yes: ¡Sí, aquí tienes!
  talk.go_fish: ¡Pesca!
  talk.no: ¡No tengo!
  talk.plain_yes: Sí.
  talk.plain_go_fish: No. ¡Pesca!
  talk.plain_no: No.
  talk.lucky: ¡Me salió lo que pedí!
  talk.book: ¡Tengo {book.a}!
  talk.your_turn: Te toca.

  # Titles
  title.game: Pesca
  title.document: "Pesca: {edition}"
  variant.classic: Clásico
  variant.pairs: Parejas
  variant.ask-by-suit: Número y palo
  variant.no-lucky-fish: Sin pez de la suerte
  variant.redraw: Cinco cartas nuevas
  variant.fresh-hand: Mano nueva
  variant.bicycle: Reglas de Bicycle
  variant.pagat: Reglas de Pagat
  variant.first-out: Quien acaba gana
  variant.authors: Autores
  variant.happy-families: Juego de las familias
  variant.color-pairs: Parejas por color
  variant.top-up: Mano completa
  variant.first-to-five: Cinco para ganar
  variant.first-game: Mi primera partida
  variant.language-class: Clase de idiomas
  variant.exact: Carta por carta
  variant.house: Reglas de la casa
  title.rules: Reglas
  title.pack: Una clase completa
  title.flowchart: Todo el turno
  title.examples: Ejemplos
  title.guide: Guía de Pesca
  title.picture-rules: Con dibujos
  title.table-cards: Tarjetas de ayuda
  title.worksheet: Ejercicios
  title.answers: Respuestas
  title.experiment: Un experimento de azar
  title.experiment-answers: Experimento resuelto
  title.scores: Puntos
  title.lesson: Plan de clase
  title.slides: Diapositivas
  title.slide-notes: Notas de las diapositivas
  title.cards: Cartas
  title.phrases: Qué decir
  title.recording: Mis {book.many}
  title.sets: Lista de {book.many}
  title.progress: Progreso
  title.large-print: Letra grande
  title.practice: Repaso
  title.practice-answers: Repaso resuelto
  title.sums: Amigos del {total}
  about.rules: Todo el juego en una página
  about.flowchart: Un cartel con el turno paso a paso
  about.examples: Un ejemplo de cada cosa que puede pasar
  about.guide: Las reglas completas, con preguntas, consejos y variantes
  about.picture-rules: El turno con dibujos, para quienes aún no leen
  about.table-cards: Un resumen recortable para cada jugador
  about.worksheet: Seis preguntas con dibujos
  about.answers: Las respuestas de los ejercicios
  about.experiment: Predecir una probabilidad, repartir, anotar y comparar
  about.experiment-answers: Las respuestas del experimento
  about.scores: Una hoja para anotar los puntos e ir sumándolos
  about.lesson: Un plan de una página para quien da la clase
  about.slides: Una partida real, paso a paso, para toda la clase
  about.slide-notes: Qué decir con cada diapositiva
  about.cards: La baraja, para imprimir y recortar
  about.phrases: Las frases del juego y un tablero para señalar
  about.recording: Una hoja para anotar tus {book.many}
  about.sets: Qué cartas van juntas, para salir de dudas y marcar lo aprendido
  about.progress: El registro de un estudiante, con una columna por fecha
  about.large-print: Las reglas en letra grande
  about.practice: Actividades con las palabras, las operaciones o los datos de la baraja
  about.practice-answers: Las soluciones de esas actividades
  about.pack: Un plan de clase y todas sus páginas
  embed.title: Cómo se juega a Pesca
  embed.link: Abrir en una página aparte
  embed.how_to_print: Para imprimirlo, ábrelo en una página aparte con el enlace de abajo.
  page.credit: "Dibujos: OpenMoji (openmoji.org), CC BY-SA 4.0"
  page.credit.altered: (convertidos en dibujos de línea)
  page.credit.patterned: (con tramas añadidas)
  page.one_language: Estas cartas solo funcionan en {language}.
  page.other_drawings: También valen otros dibujos de la misma cantidad.
  page.picture_names: "Se dice: {words}."
  page.blank: Esta página se dejó en blanco a propósito.
  fact.minutes: "{minutes.short} min"
  fact.players: "{players.short} jugadores"
  fact.ages: Desde {age} años
  fact.ages.between: "{ages.short} años"
  heading.setup: Para empezar
  heading.turn: Cuando te toca
  heading.example: {by: turns, one: Mira un turno, other: "Mira {turns.word} turnos"}
  heading.example.later: Más avanzada la partida
  heading.what_if: ¿Qué pasa si…
  heading.end: ¿Quién gana?
  heading.notes: "Tu profe dice:"
  heading.changes: "Qué cambia del juego clásico:"

  # The goal
  goal.most: ¡Gana quien junte más {book.many}!
  goal.first_to:
    by: needed
    one: ¡Forma {book.a} antes que nadie!
    other: ¡Junta {needed} {book.many} antes que nadie!
  goal.first_out: ¡Gana quien baje primero todas sus cartas!
  book.standard: >-
    Las cuatro cartas con el mismo número o letra forman **{book.a}** (A es el as; J, la jota;
    Q, la reina; K, el rey).
  book.pair: >-
    Dos cartas con el mismo número o letra forman **{pair.a}** (A es el as; J, la jota;
    Q, la reina; K, el rey).
  book.alike: "{Count.word} cartas con el mismo número o letra forman **{book.a}**."
  book.color_pair: >-
    Dos cartas con el mismo número o letra **y del mismo color** forman **{pair.a}**. Corazones y
    diamantes son rojos; picas y tréboles, negros.
  book.letter: {by: value.gender, f: "{value.index} es la {value}", other: "{value.index} es el {value}"}
  book.letters: "{letters}."
  book.jokers: Los dos comodines forman {pair.a} y no van con otras cartas. Si tienes uno, puedes pedir el otro.
  book.ace: El as (A) vale 1.
  book.copies: "{Count.word} cartas con la misma palabra forman **{book.a}**."
  book.matches: "{Count.word} cartas que van juntas, como en el dibujo, forman **{book.a}**."
  book.shared: >-
    {Count.word} cartas que van juntas forman **{book.a}**. Debe haber una de cada tipo, como en el
    dibujo: no valen dos del mismo tipo.
  book.shared.example: Por eso, {one} y {other} no forman {book.a}.
  book.pictures: "{Count.word} cartas con el mismo dibujo forman **{book.a}**."
  book.picture_sets: "{Count.word} dibujos que van juntos, como estos, forman **{book.a}**."
  book.sums: Dos números que suman **{total}** forman **{book.a}**.
  book.families: >-
    {Count.word} cartas con el mismo título forman **{book.a}**. Cada carta nombra las demás.
  book.ask: "Si tienes {card}, di: **{question}**"
  book.ask.by_cards: Solo responde «sí» quien tiene una carta que sirva.
  book.own: "**{Book.a}**: {text}."
  book.one_of_each: Debe haber una carta de cada tipo, como en el dibujo.
  book.rounded: Algunos números están redondeados.
  book.suits: "Los palos son:"

  # Why cards match
  match.same: copias de una misma carta
  match.rhyme: palabras que riman
  match.rhyme.set: "{Count.word} palabras que riman forman **{book.a}**."
  match.rhyme.rule: Di una palabra **de tu mano** y pide otra que rime con ella.
  match.rhyme.brief: Pide algo que rime con tu palabra.
  match.rhyme.want: algo que rime con {word}
  match.rhyme.join: Une las palabras que riman.
  match.rhyme.add: Escribe otra palabra que rime.
  match.rhyme.sort: Di las palabras y escribe cada una debajo de su rima.
  match.rhyme.choose: Di las palabras y rodea la que rima.
  match.rhyme.odd: En cada recuadro, tacha la palabra que no rima.
  match.rhyme.aim: Oír y decir qué palabras riman.
  match.first-sound: el mismo sonido inicial
  match.first-sound.set: "{Count.word} cartas que empiezan por el mismo sonido forman **{book.a}**."
  match.first-sound.rule: Nombra una carta **de tu mano** y pide otra que empiece igual.
  match.first-sound.brief: Pide algo que empiece como tu carta.
  match.first-sound.want: algo que empiece como {word}
  match.first-sound.join: Une lo que empieza por el mismo sonido.
  match.first-sound.add: Escribe otra palabra que empiece por el mismo sonido.
  match.first-sound.sort: Escribe cada palabra debajo de su sonido inicial.
  match.first-sound.choose: Rodea lo que empieza por el mismo sonido.
  match.first-sound.odd: En cada recuadro, tacha lo que empieza por otro sonido.
  match.first-sound.aim: Reconocer el sonido inicial de una palabra.
  match.first-letter.set:
    by: count
    2: Una letra y algo que empieza por ella forman **{book.a}**.
    other: "{Count.word} cartas forman **{book.a}**: una letra y cosas que empiezan por ella."
  match.first-letter.rule: >-
    Di la inicial de una carta **de tu mano**. Si la carta es una letra, di esa letra.
  match.first-letter.want: algo que empiece por {what}
  match.first-letter.join: Une cada cosa con su letra inicial.
  match.first-letter.write: Escribe su letra inicial.
  match.first-letter.choose: Rodea su letra inicial.
  match.named-sound.set:
    by: count
    2: "Un sonido y algo que empieza por él forman **{book.a}**."
    other: "{Count.word} cartas forman **{book.a}**: un sonido y cosas que empiezan por él."
  match.named-sound.rule: >-
    Di el sonido inicial de una carta **de tu mano**. Si la carta es un sonido, di ese sonido.
  match.named-sound.want: algo que empiece por el sonido {what}
  match.named-sound.join: Une cada cosa con su sonido inicial.
  match.opposite: contrarios
  match.opposite.set:
    by: count
    2: Dos contrarios forman **{book.a}**.
    other: "{Count.word} cartas forman **{book.a}**: una palabra y sus contrarios."
  match.opposite.rule: Di una palabra **de tu mano** y pide su contrario.
  match.opposite.brief: Pide el contrario de tu palabra.
  match.opposite.want: el contrario de {word}
  match.opposite.join: Une los contrarios.
  match.opposite.choose: Rodea el contrario.
  match.opposite.write: Escribe el contrario.
  match.opposite.aim: Decir el contrario de cada palabra.
  match.letter: una mayúscula y su minúscula
  match.letter.set: Una mayúscula y su minúscula forman **{book.a}**.
  match.letter.rule: Di una letra. **Debes** tenerla, en mayúscula o en minúscula.
  match.letter.brief: Pide una letra que tengas.
  match.letter.want: la letra {what}
  match.letter.join: Une cada mayúscula con su minúscula.
  match.letter.choose: Rodea la misma letra.
  match.letter.write: Escribe la mayúscula o la minúscula que le corresponde.
  match.letter.aim: Nombrar cada letra, en mayúscula y en minúscula.
  match.time: la misma hora
  match.time.set: "{Count.word} cartas que marcan la misma hora forman **{book.a}**."
  match.time.rule: Di una hora. **Debes** tener una carta que la marque.
  match.time.brief: Pide una hora que tengas.
  match.time.want: una carta que marque {what}
  match.time.join: Une lo que marca la misma hora.
  match.time.choose: Rodea la misma hora.
  match.time.aim: Leer y decir la hora.
  match.value: el mismo valor
  match.value.set: "{Count.word} cartas que valen lo mismo forman **{book.a}**."
  match.value.rule: Di cuánto vale una carta **de tu mano** y pide otra que valga lo mismo.
  match.value.brief: Pide lo que vale tu carta.
  match.value.want: una carta que valga {what}
  match.value.join: Une lo que vale lo mismo.
  match.value.choose: Rodea lo que vale lo mismo.
  match.value.odd: En cada recuadro, tacha lo que no vale lo mismo.
  match.value.aim: Calcular cuánto vale cada carta y hallar lo que vale lo mismo.
  match.picture: una palabra y su dibujo
  match.picture.set: Una palabra y su dibujo forman **{book.a}**.
  match.picture.rule: >-
    Di una palabra. **Debes** tenerla, escrita o dibujada. Las dos cartas se piden igual.
  match.picture.brief: Pide la palabra de tu carta.
  match.picture.join: Une cada dibujo con su palabra.
  match.picture.choose: Rodea la palabra de cada dibujo.
  match.picture.write: Escribe la palabra de cada dibujo.
  match.picture.aim: Leer cada palabra y reconocer su dibujo.
  match.translation: una palabra y su traducción
  match.translation.set:
    by: count
    2: Una palabra y su traducción forman **{book.a}**.
    other: "{Count.word} cartas de una misma palabra, en distintos idiomas, forman **{book.a}**."
  match.translation.rule: Elige una carta **de tu mano**. Di su palabra en el idioma del ejemplo.
  match.translation.brief: Pide tu palabra en el nuevo idioma.
  match.translation.join: Une cada palabra con su traducción.
  match.translation.choose: Rodea la traducción.
  match.translation.write: Escribe la traducción.
  match.translation.aim: Relacionar cada palabra con su traducción y decirla en voz alta.
  match.languages.set:
    by: count
    2: La misma palabra en {languages} forma **{book.a}**.
    other: "{Count.word} cartas de la misma palabra, en {languages}, forman **{book.a}**."
  match.languages.rule: >-
    Elige una carta **de tu mano**. Di su palabra **en {language}**, sea cual sea la carta que
    buscas.
  match.languages.brief: Pide tu palabra en {language}.
  match.meaning: una palabra y lo que va con ella
  match.meaning.set:
    by: count
    2: Una palabra y lo que va con ella forman **{book.a}**.
    other: "{Count.word} cartas forman **{book.a}**: una palabra y lo que va con ella."
  match.meaning.rule: Di una palabra. **Debes** tenerla, o tener una carta que vaya con ella.
  match.meaning.brief: Pide la palabra de tu carta.
  match.meaning.join: Une cada palabra con lo que va con ella.
  match.meaning.write: Escribe la palabra que corresponde.
  match.partner: cartas que van juntas
  match.any-partner.rule: Nombra una carta **de tu mano** y pide algo que vaya con ella.
  match.any-partner.want: algo que vaya con {word}
  match.picture-partner.want: un dibujo que vaya con {word}

  # Setting up
  setup.need: Mezcla {count} cartas de póker, sin comodines.
  setup.need_jokers: Mezcla {count} cartas de póker, con los dos comodines.
  setup.only:
    by: first.gender
    f:
      by: last.gender
      f: Usa solo las cartas de póker **de la {first} a la {last}**.
      other: Usa solo las cartas de póker **de la {first} al {last}**.
    other:
      by: last.gender
      f: Usa solo las cartas de póker **del {first} a la {last}**.
      other: Usa solo las cartas de póker **del {first} al {last}**.
  setup.take_out: "De una baraja de póker, **quita estas cartas: {cards}**."
  setup.shuffle: Mezcla las {count} cartas, sin comodines.
  setup.shuffle_jokers: Mezcla las {count} cartas, con los dos comodines.
  setup.need_deck: Mezcla las {count} cartas de esta baraja.
  setup.deal: "Reparte {sizes}."
  deal.each: {by: count, one: "**1 carta a cada uno**", other: "**{count} cartas a cada uno**"}
  deal.each_for:
    by: count
    one: "**1 carta a cada uno** si juegan {players}"
    other: "**{count} cartas a cada uno** si juegan {players}"
  setup.pond:
    by: pond.gender
    f: "Apila el resto boca abajo: es la **{pond}**."
    other: "Apila el resto boca abajo: es el **{pond}**."
  setup.deal_all: Reparte **todas las cartas**.
  setup.uneven: No importa si a algunos les toca una más.
  setup.secret: Tus cartas son tu **mano**. ¡Que nadie las vea!
  setup.open: Tus cartas son tu **mano**. Déjalas **a la vista**.
  setup.books: {by: book.gender, f: "Si ya tienes {book.many}, bájalas.", other: "Si ya tienes {book.many}, bájalos."}
  setup.first.youngest: Empieza el más joven.
  setup.first.dealers_left: Empieza quien está a la izquierda del que reparte.

  # The boxes of the turn: their titles, and the rule in each
  step.ask.anyone: Elige a quién pedir.
  step.ask.left: Pide a quien está a tu izquierda.
  step.top_up: Completa tu mano.
  step.catch: ¡Acertaste!
  chart.go_fish: «{go_fish}»
  step.lucky: ¡Pez de la suerte!
  step.over: Tu turno termina.
  turn.top_up:
    by: pond.gender
    f: >-
      Antes de cada pregunta, roba hasta tener {cards} o vaciar la {pond}. Solo después baja tus
      {book.many} y vuelve a completar tu mano.
    other: >-
      Antes de cada pregunta, roba hasta tener {cards} o vaciar el {pond}. Solo después baja tus
      {book.many} y vuelve a completar tu mano.
  turn.whom.leeway:
    by: pond.gender
    f: Sáltate a quien no tenga cartas. Con la {pond} vacía, pide a quien quieras.
    other: Sáltate a quien no tenga cartas. Con el {pond} vacío, pide a quien quieras.
  turn.ask.standard: Di un número o una letra. **Debes** tenerlo en tu mano.
  turn.ask.copies: Di una palabra. **Debes** tenerla en tu mano.
  turn.ask.matches: Elige una carta **de tu mano**. Nombra la que va con ella.
  turn.ask.pictures: Nombra un dibujo. **Debes** tenerlo en tu mano.
  turn.ask.picture_sets: Nombra uno de tus dibujos. Sirve cualquier otro que vaya con él.
  turn.ask.sums: Di un número. **Debe** sumar {total} con una carta de tu mano.
  turn.ask.families: Di un título. **Debes** tener una carta con ese título.
  turn.ask.face:
    by: book.gender
    f: Nombra una carta que te falte. **Debes** tener otra de esa {book}.
    other: Nombra una carta que te falte. **Debes** tener otra de ese {book}.
  turn.ask.card: Nombra una carta, con su palo. **Debes** tener otra con ese número o letra.
  turn.ask.partner: Nombra la carta que te falta para formar {pair.a}. **Debes** tener la otra.
  turn.take.all: "**Debe** darte **todas** las cartas que sirvan."
  turn.take.one: "**Debe** darte solo una, aunque tenga más."
  turn.take.it: "**Debe** dártela."
  turn.lay_it: Baja {book.the}.
  turn.lay_if: {by: book.gender, f: "Si formas {book.a}, bájala.", other: "Si formas {book.a}, bájalo."}
  turn.again: "**Pide otra vez.**"
  turn.again.left: "**Pide otra vez.**"
  turn.pass_left: "**Tu turno termina.** Le toca a quien está a tu izquierda."
  turn.fish: {by: pond.gender, f: "Roba una carta de la {pond}.", other: "Roba una carta del {pond}."}
  turn.miss: Te dice esto si no tiene lo que pides. No hay cartas para robar.
  turn.show: Muestra la carta.
  turn.not_lucky: Si robaste una carta, quédatela.
  turn.lay_other:
    by: book.gender
    f: Si con ella formas {book.a}, bájala.
    other: Si con ella formas {book.a}, bájalo.
  turn.keep:
    by: book.gender
    f: >-
      Si formas {book.a}, bájala. Si no, quédate la carta. No pidas otra vez, aunque te salga lo
      que pediste.
    other: >-
      Si formas {book.a}, bájalo. Si no, quédate la carta. No pidas otra vez, aunque te salga lo
      que pediste.
  turn.next.left: Le toca a quien está a tu izquierda.
  turn.next.asked: Le toca a quien te dijo «{go_fish}».
  turn.books:
    by: book.gender
    f: "**Baja** enseguida cada {book}: déjala boca arriba en la mesa."
    other: "**Baja** enseguida cada {book}: déjalo boca arriba en la mesa."

  # The questions at the foot of a box, and the arrows
  chart.has_any: ¿Tiene alguna carta así?
  chart.has_it: ¿Tiene esa carta?
  chart.is_lucky.rank: ¿Te salió lo que pediste?
  chart.is_lucky.card: ¿Te salió la carta que pediste?
  chart.is_lucky.partner: ¿Te salió la carta que pediste?
  chart.yes: sí
  chart.no: "no"
  chart.again: pide otra vez
  chart.spoken.yes: "(Si es así: {box})"
  chart.spoken.no: "(Si no: {box})"
  chart.spoken.then: "(Después: {box})"

  # The turn in brief, on table cards
  brief.top_up: Completa tu mano.
  brief.left: Pregunta al de tu izquierda.
  chart.ask.standard: Pide un número o una letra que tengas.
  chart.ask.copies: Pide una palabra que tengas.
  chart.ask.matches: Pide una carta que vaya con una tuya.
  chart.ask.pictures: Pide un dibujo que tengas.
  chart.ask.picture_sets: Pide un dibujo que vaya con uno tuyo.
  chart.ask.sums: Pide lo que te falta para sumar {total}.
  chart.ask.families: Pide cartas de un título que tengas.
  chart.ask.card: Pide una carta que te falte.
  chart.take.all: ¿Tiene alguna? Te las da todas.
  chart.take.one: ¿Tiene alguna? Te da una.
  chart.take.it: ¿La tiene? Te la da.
  brief.again: Pide otra vez.
  brief.lucky: ¿Robaste lo que pediste?
  brief.not_lucky: Si no, quédatela.
  brief.books: Baja cada {book} que formes.
  chart.draw: Roba una carta.
  chart.show: Muéstrala.
  chart.keep: Quédatela.
  chart.pass.left: Le toca a quien está a tu izquierda.
  chart.pass.asked: Le toca a quien te dijo «{go_fish}».

  # What if… Each question goes on from the heading.
  if.hand_empty: …me quedo sin cartas?
  if.gave_last: …doy mi última carta?
  if.gave_last.answer: Así no ganas.
  if.hand_empty.draw:
    by: asks
    one: No pueden pedirte nada. Cuando te toque, roba primero {cards}.
    other: No pueden pedirte nada. Justo antes de pedir, incluso a mitad de turno, roba {cards}.
  if.hand_empty.draw_several:
    by: asks
    one: >-
      No pueden pedirte nada. Cuando te toque, roba primero {cards}. Si quedan menos, róbalas todas.
    other: >-
      No pueden pedirte nada. Justo antes de pedir, incluso a mitad de turno, roba {cards}. Si
      quedan menos, róbalas todas.
  if.hand_empty.then_lay: >-
    Solo después baja {book.many}. Roba otra vez solo si así te quedas sin cartas.
  if.hand_empty.wait: No pueden pedirte nada hasta que te toque y completes tu mano.
  if.hand_empty.no_pond:
    by: pond.gender
    f: Si la {pond} está vacía, ya no juegas.
    other: Si el {pond} está vacío, ya no juegas.
  if.hand_empty.out: Tus {book.many} siguen en la mesa. No pueden pedirte nada y ya no juegas.
  if.hand_empty.passes: Entonces tu turno pasa a quien está a tu izquierda.
  if.hand_empty.can_win: "Tus {book.many} cuentan: aún puedes ganar."
  if.hand_empty.cannot_win: Si ya no juegas, no puedes ganar.
  refill.deal: tantas cartas como te repartieron
  if.pond_empty: {by: pond.gender, f: "…se vacía la {pond}?", other: "…se vacía el {pond}?"}
  if.pond_empty.answer: El juego sigue.
  if.pond_empty.miss: Si te dicen «{go_fish}», ve al paso {number} sin robar.
  if.no_rival: …nadie más tiene cartas?
  if.no_rival.answer: Tu turno acaba ahí. Le toca a quien está a tu izquierda.
  if.run_out:
    by: pond.gender
    f: …se vacía una mano o la {pond}?
    other: …se vacía una mano o el {pond}?
  if.three_alike: …tengo tres iguales?
  if.three_alike.answer: Baja dos y quédate una. Cuatro son dos {pair.many}.
  if.spare: …me dan cartas de sobra?
  if.spare.answer: Baja cada {pair} que puedas formar y quédate el resto.
  if.bad_ask: …me salto una regla al pedir?
  if.bad_ask.answer: Esa vez no cuenta. Pide de nuevo.

  # The end
  end.all_books:
    by: book.gender
    f: Se juega hasta bajar las **{count} {book.many}**.
    other: Se juega hasta bajar los **{count} {book.many}**.
  end.hand_or_pond_empty:
    by: pond.gender
    f: El juego acaba en cuanto **se vacía una mano o la {pond}**.
    other: El juego acaba en cuanto **se vacía una mano o el {pond}**.
  end.first_to:
    by: needed
    one: El juego acaba en cuanto alguien tiene **{book.a}**, aunque sea al repartir.
    other: El juego acaba en cuanto alguien tiene **{needed} {book.many}**, aunque sea al repartir.
  end.out_of_reach: Si nadie llega, se juega hasta bajar todas las cartas.
  end.first_out: Gana el primero que **baje sus últimas cartas** al formar {book.a}. Ahí acaba el juego.
  end.last_book: Si la última carta completa {book.a}, también cuenta.
  end.most: Gana quien tenga más {book.many}.
  end.tie: Si varios empatan, ganan juntos.
  end.out_in_deal: Si varios lo logran al repartir, ganan juntos.
  end.in_the_deal: Con {players} jugadores, casi siempre se gana al repartir.

  # How a rule differs from classic
  change.none: Son las reglas de siempre, de las que salen las demás.
  change.deal: "Reparte {sizes}."
  change.deal_all: Se reparten todas las cartas.
  change.first_player: Empieza quien está a la izquierda del que reparte.
  change.book: Se juntan {pair.many}, no grupos de {count.word}.
  change.color_pair: Se juntan {pair.many} por color.
  change.ranks:
    by: first.gender
    f:
      by: last.gender
      f: Solo se usan las cartas de la {first} a la {last}.
      other: Solo se usan las cartas de la {first} al {last}.
    other:
      by: last.gender
      f: Solo se usan las cartas del {first} a la {last}.
      other: Solo se usan las cartas del {first} al {last}.
  change.jokers: Se juega con comodines.
  change.hands: Las cartas están a la vista.
  change.ask_whom: Mientras haya cartas para robar, pides a quien está a tu izquierda.
  change.ask_for: Pides una carta concreta, no cualquiera que sirva.
  change.hand_over: Das una sola carta, aunque tengas más.
  change.go_again: Aunque aciertes, tu turno termina.
  change.lucky_fish: Aunque robes lo que pediste, tu turno termina.
  change.next_player: Quien dice «{go_fish}» juega después.
  change.refill: Si te quedas sin cartas, robas {cards}.
  change.top_up: Siempre completas tu mano antes de pedir.
  change.first_to:
    by: needed
    one: El juego acaba cuando alguien forma {book.a}.
    other: El juego acaba cuando alguien tiene {needed} {book.many}.
  change.hand_or_pond_empty:
    by: pond.gender
    f: El juego acaba cuando se vacía una mano o la {pond}.
    other: El juego acaba cuando se vacía una mano o el {pond}.
  change.first_out: Gana quien baje primero todas sus cartas.

  # Labels in pictures, and their text alternatives
  label.hand: Mano de {name}
  label.no_cards: sin cartas
  label.laid: en la mesa
  label.book_down: "{book.a}"
  label.pond: {by: pond.gender, f: "la {pond}", other: "el {pond}"}
  label.pond_top: {by: pond.gender, f: "la primera de la {pond}", other: "la primera del {pond}"}
  label.pond_count:
    by: pond.gender
    f:
      by: count
      0: La {pond} está vacía.
      one: Queda {count} carta en la {pond}.
      other: Quedan {count} cartas en la {pond}.
    other:
      by: count
      0: El {pond} está vacío.
      one: Queda {count} carta en el {pond}.
      other: Quedan {count} cartas en el {pond}.
  label.needed: lo que le falta a {name} para formar {book.a}
  label.before: Antes
  label.after: Después
  label.name: Nombre
  label.allows_key: La flecha muestra por qué se puede pedir.
  label.new_key: Las cartas nuevas tienen borde grueso.
  label.more_key: {by: count, one: "+{count} es una carta más.", other: "+{count} son {count} cartas más."}
  alt.fish: Un pez sonriente
  alt.hand: "{name}, con sus cartas en la mano"
  alt.pond: Un montón de cartas boca abajo en el centro de la mesa
  alt.clockwise: Se juega en este sentido, hacia la izquierda
  alt.cut_lines: Líneas para recortar
  alt.picture: Un dibujo de «{word}»
  alt.numbered: Imagen {number}
  alt.back: El dorso decorado de una carta
  alt.again: Pide otra vez
  alt.lines: Renglones para escribir
  alt.to_fill_in: Un dibujo para completar
  alt.dots: Puntos para unir
  alt.joined: "Las líneas unen estas filas: {links}"
  alt.ten_frame: {by: count, one: "Un marco de diez con {count} punto", other: "Un marco de diez con {count} puntos"}
  alt.dots_in_frames: Un marco de diez que muestra {value}
  alt.shaded: Un dibujo cuya parte coloreada es {value}
  alt.shape: "Una figura: {value}"
  alt.clock: Un reloj que marca {value}
  alt.coins: Monedas que suman {value}
  alt.dice: Dados que muestran {value}
  alt.tally: Marcas de conteo que muestran {value}
  alt.base_ten: Bloques de base diez que muestran {value}
  alt.array: "Filas de fichas: {value}"
  alt.book: "{Book.a}"
  alt.child.0: Tú
  alt.child.1: La persona a quien le pides
  alt.child.2: La persona de tu izquierda
  alt.sign.yes: El símbolo de «sí»
  alt.sign.no: El símbolo de «no»
  alt.sign.to: pasa a
  alt.sign.same: va con
  alt.sign.different: no va con
  alt.sign.star: Una estrella
  alt.sign.cup: Una copa para quien gana

  # Telling a game
  story.dealt_books:
    by: count
    one: "{name} baja {book.a} que le tocó en el reparto."
    other: "{name} baja {count.word} {book.many} que le tocaron en el reparto."
  story.take: "{name} le da {cards}."
  story.take_one: "{name} solo le da {cards}, aunque tiene más."
  story.draw: "{name} roba {cards}."
  story.lucky: ¡Pez de la suerte!
  story.keep: "{name} se queda la carta."
  story.pond_empty:
    by: pond.gender
    f: "{name} no tiene lo que le piden y la {pond} está vacía."
    other: "{name} no tiene lo que le piden y el {pond} está vacío."
  story.no_match: "{name} no tiene lo que le piden."
  story.books:
    by: count
    one: "{name} baja {book.a}."
    other: "{name} baja {count.word} {book.many}."
  story.sum: "{sum}."
  story.refill: "{name} no tiene cartas, así que roba {cards}."
  story.top_up: "{name} completa su mano con {cards}."
  story.sit_out: "{name} no tiene cartas y ya no juega."
  story.no_rival: "{name} no tiene a quién pedir."
  story.again: "{name} pide otra vez."
  story.next: Le toca a {name}.
  story.next_asked: Le toca a {name}, que dijo «{go_fish}».
  story.over: Se acabó el juego.
  story.wins: ¡Gana {names}!
  story.tie: ¡Empatan y ganan {names}!
  story.score: {by: count, one: "{name} tiene {count} {book}.", other: "{name} tiene {count} {book.many}."}
  play.hand: "{name} recibe: {cards}"
  play.ask: "{number}. {name}: «{question}». {target}: «{reply}»."

  # Worked examples
  example.catch: Un acierto
  example.several: Varias cartas a la vez
  example.miss: No hay suerte
  example.lucky: Un pez de la suerte
  example.book: Se forma {book.a}
  example.top_up: Se completa la mano
  example.empty_hand: Alguien se queda sin cartas
  example.empty_pond: {by: pond.gender, f: "La {pond} está vacía", other: "El {pond} está vacío"}
  example.last: La última jugada

  # The guide
  guide.scoring: Los puntos
  guide.match: Un torneo de varias partidas
  guide.match.books: >-
    Primero se decide cuántas partidas habrá. Al final de cada una, cada jugador suma un punto por
    {book}. Gana el torneo quien acabe con más puntos.
  guide.match.wins: >-
    Primero se decide cuántas partidas habrá. Cada victoria vale un punto. Gana el torneo quien
    acabe con más puntos.
  guide.diagrams: Las jugadas, carta por carta
  guide.asking: Pedir
  guide.fishing: Ir de pesca
  guide.missing: No acertar
  guide.book: Formar {book.a}
  guide.running_out: Quedarse sin cartas
  guide.questions: Preguntas frecuentes
  guide.tips: Consejos que funcionan
  guide.variations: Otras formas de jugar
  guide.variations.intro: Todas valen, pero hay que ponerse de acuerdo antes de repartir.
  guide.column.name: Nombre
  guide.column.changes: Qué cambia del clásico
  guide.column.who: Quién juega así
  guide.column.time: Duración
  guide.current: (esta guía)
  guide.timing: >-
    La duración sale de partidas simuladas, a {seconds} segundos por pregunta, con jugadores que,
    como los niños, solo recuerdan las últimas preguntas. Varía según cuántos jueguen.
  guide.endings: Tres formas de terminar
  guide.ending.bicycle: Según **Bicycle**, se juega hasta bajar todas las cartas. Gana quien tenga más {book.many}.
  guide.ending.pagat:
    by: pond.gender
    f: Según **Pagat**, se juega hasta que se vacía una mano o la {pond}. Gana quien tenga más {book.many}.
    other: Según **Pagat**, se juega hasta que se vacía una mano o el {pond}. Gana quien tenga más {book.many}.
  guide.ending.wikipedia: Según **Wikipedia**, gana quien baje primero todas sus cartas.
  guide.background: De dónde viene
  guide.background.text: >-
    Nadie sabe quién inventó este juego, que en inglés se llama Go Fish. Ha pasado de generación en
    generación y se parece mucho a Autores (Authors), del siglo XIX. Para muchos niños es el primer
    juego de cartas: con pocas reglas aprenden a esperar su turno, a emparejar y a recordar.
  variant.classic.who: Casi todo el mundo
  variant.pairs.who: Los más pequeños
  variant.ask-by-suit.who: Niños mayores y adultos
  variant.no-lucky-fish.who: Familias que prefieren turnos cortos
  variant.redraw.who: Quienes prefieren tener muchas cartas
  variant.fresh-hand.who: Quienes prefieren tener muchas cartas
  variant.bicycle.who: Quienes aprendieron con las barajas Bicycle
  variant.pagat.who: Quienes aprendieron en el sitio web Pagat
  variant.first-out.who: Quienes prefieren una carrera
  variant.authors.who: Aficionados al juego del siglo XIX
  variant.happy-families.who: Quienes conocen el juego de las siete familias
  variant.color-pairs.who: Muchas familias
  variant.top-up.who: Clases que aprenden a sumar 10
  variant.first-to-five.who: Grupos de lectura y clases con poco tiempo
  variant.first-game.who: Los más pequeños
  variant.language-class.who: Clases en las que todos deben hablar

  faq.deal: ¿Cuántas cartas se reparten?
  faq.start: ¿Quién empieza?
  faq.books: {by: book.gender, f: "¿Qué es {book.a} y cuántas hay?", other: "¿Qué es {book.a} y cuántos hay?"}
  faq.books.answer: Son {size.word} cartas que van juntas. En la baraja hay {count} {book.many}.
  faq.dealt_book: ¿Es común que te toque {book.a} al repartir?
  faq.dealt_book.answer: Con {size} cartas por jugador, pasa más o menos en {count} de cada {hands} manos.
  faq.lack: ¿Puedo pedir lo que yo quiera?
  faq.lack.answer:
    by: book.gender
    f: No. Debes tener ya una carta de esa {book}.
    other: No. Debes tener ya una carta de ese {book}.
  faq.suits: ¿Importan los palos?
  faq.suits.rank: No. Solo cuenta el número o la letra.
  faq.suits.card: Sí. Dices también el palo, y solo sirve esa carta.
  faq.suits.partner: Solo importa su color. Las rojas van con las rojas, y las negras, con las negras.
  faq.give: ¿Tengo que dar lo que me piden?
  faq.give.all: Sí, todas las cartas que sirvan.
  faq.give.one: Sí, pero solo una carta, aunque tengas más.
  faq.give.it: Sí, siempre.
  faq.give.cheating: Esconder lo que te piden es hacer trampa.
  faq.lucky: ¿Vuelvo a pedir si robo lo que pedí?
  faq.lucky.yes: Sí, pero antes muestra la carta para que todos la vean.
  faq.lucky.no: Con estas reglas, no. Si te dicen «{go_fish}», tu turno siempre termina.
  faq.run_out:
    by: pond.gender
    f: ¿Y si se vacía una mano o la {pond}?
    other: ¿Y si se vacía una mano o el {pond}?
  faq.run_out.answer: El juego acaba en ese momento.
  faq.end: ¿Cuándo acaba el juego?
  faq.tie: ¿Y si hay empate?
  faq.tie.answer: Se comparte la victoria o se juega otra partida para desempatar.
  faq.age: ¿Desde qué edad se puede jugar?
  faq.age.suits: Con estas reglas, más o menos desde los {age} años.
  faq.young: ¿Cómo pueden jugar los más pequeños?
  faq.young.pairs: Pueden juntar {pair.many}, al principio con las cartas a la vista.
  faq.young.open: Al principio, con las cartas a la vista y con ayuda para pedir.

  tip.listen: "**Escucha.** Cuando alguien pide, ya sabes qué tiene. Si te hace falta, pídeselo."
  tip.watch: "**Fíjate.** Quien acaba de recibir cartas todavía las tiene. Pídeselas."
  tip.finish: "**No esperes.** Si te falta una sola carta para formar {book.a}, pídela enseguida."
  tip.singles: "**Varía.** Si de algo tienes una sola carta, pide eso."
  tip.discreet: "**No des pistas.** Si no se te ocurre nada mejor, pide lo mismo que antes."
  tip.endgame:
    by: pond.gender
    f: >-
      **Más vale pedir que pescar.** Cuando quede poco en la {pond}, pide a quien tenga más cartas,
      salvo que acabe de decir que no.
    other: >-
      **Más vale pedir que pescar.** Cuando quede poco en el {pond}, pide a quien tenga más cartas,
      salvo que acabe de decir que no.
  tip.gain.random:
    by: rivals
    one: Contra alguien que pide al azar, así ganas unas {wins} de cada {games} partidas, en vez de {even}.
    other: >-
      Contra {rivals.word} rivales que piden al azar, así ganas unas {wins} de cada {games} partidas,
      en vez de {even}.
  tip.gain.memory:
    by: rivals
    one: Contra alguien con tan buena memoria como tú, así ganas unas {wins} de cada {games} partidas, en vez de {even}.
    other: >-
      Contra {rivals.word} rivales con tan buena memoria como tú, así ganas unas {wins} de cada
      {games} partidas, en vez de {even}.
  tip.measured: Los consejos más conocidos se probaron en partidas simuladas con estas reglas. Aquí están solo los que sirvieron.
  tip.unmeasured: Estos consejos sirvieron en partidas simuladas del juego clásico. No se probaron con estas reglas.

  pictures.query: "¿?"
  pictures.partner_query: + ?

  # The score sheet
  scores.how.books: >-
    Al final de cada partida, anota a cada jugador un punto por {book} y suma los que ya tenía.
    Gana el torneo quien acabe con más puntos.
  scores.how.wins: >-
    Al final de cada partida, anota 1 punto a quien gane y 0 a los demás, y suma los que ya tenían.
    Gana el torneo quien acabe con más puntos.
  scores.game: Partida
  scores.points: Puntos
  scores.total: Total
  scores.winner: Gana el torneo

  # The lesson plan
  lesson.aims: Objetivos
  lesson.aim.turns: Respetar los turnos y las reglas acordadas.
  lesson.aim.standard: Encontrar las cartas que van juntas.
  lesson.aim.copies: Leer en voz alta cada palabra de la baraja.
  lesson.aim.matches: Leer cada carta y saber qué va con ella.
  lesson.aim.pictures: Nombrar cada dibujo y pedirlo con una oración completa.
  lesson.aim.picture_sets: Nombrar los dibujos y decir cuáles van juntos.
  lesson.aim.sums: Hallar cuánto le falta a un número para llegar a {total}.
  lesson.aim.families: Clasificar cosas y nombrar las que faltan.
  lesson.aim.listen: Pedir con claridad, escuchar y aprovechar lo que se oye.
  lesson.materials: Qué preparar
  copy.heading: Qué copiar
  copy.heading.class: "Para {children} estudiantes: {groups}"
  copy.groups_of:
    by: count
    one: "{count} mesa de {size}"
    other: "{count} mesas de {size}"
  copy.group_size: En cada mesa juegan {players} estudiantes.
  copy.share_a_hand: En las mesas de más de {count}, dos juegan en equipo.
  copy.what: Hoja
  copy.page: Página
  copy.copies: Copias
  copy.on: Imprimir en
  copy.one_each: 1
  copy.as_needed: opcional
  copy.for_you: papel, para ti
  copy.for_a_group: papel, para cada mesa
  copy.for_a_child: papel, por estudiante
  copy.easier: papel; más fácil
  copy.usual: papel; para la mayoría
  copy.harder: papel; más difícil
  copy.cards_for_a_group: cartulina, para cada mesa
  copy.marked_sets:
    by: count
    one: cartulina
    other: cartulina; da para {count} mesas
  copy.both_sides: (con dorsos)
  lesson.need.deck: Una baraja de {count} cartas por mesa ({players} jugadores).
  lesson.need.decks: "{groups} barajas de {count} cartas, una por mesa ({players} jugadores)."
  lesson.need.take_out: Usa cartas de póker, sin {cards}.
  lesson.need.slides: >-
    Para ver las diapositivas, pulsa «Proyectar» en el generador o crea la hoja «slides».
  lesson.content: Qué hay en la baraja
  lesson.more: (Hay {count} más en la lista de {book.many}.)
  lesson.sound_alike: "{words} suenan igual."
  lesson.doubted: "Revisa antes de jugar: {sets}."
  lesson.spell: Conviene que deletreen la palabra al pedirla.
  lesson.stages: Paso a paso
  lesson.stage.match: >-
    **Buscar y juntar.** Extiende las cartas boca arriba. Por turnos, cada estudiante busca {book.a}
    y explica por qué esas cartas van juntas.
  lesson.stage.name: >-
    **Buscar y juntar.** Extiende las cartas boca arriba. Por turnos, cada estudiante busca {book.a}
    y dice qué hay en sus cartas.
  lesson.stage.drill: >-
    **Todos a coro.** Muestra las cartas una a una y pide a la clase que diga la pregunta de cada
    una. Con {card}: **{question}**
  lesson.stage.drill.find: Luego, alguien busca {card}.
  lesson.stage.show: >-
    **Mostrar un turno.** Juega unos turnos con un estudiante. Ve señalando los pasos numerados y
    pide que todos digan «{go_fish}» a coro.
  lesson.stage.open: >-
    **Jugar a la vista.** Cada mesa juega con las cartas boca arriba, para que todos comprueben cada
    pregunta y cada respuesta. No hace falta terminar.
  lesson.stage.hidden: >-
    **Jugar de verdad.** Se reparte de nuevo y nadie muestra sus cartas. Recorre las mesas y escucha
    antes de intervenir.
  lesson.stage.game: >-
    **Jugar.** Cada mesa reparte y juega una partida entera. Recorre las mesas y escucha antes de
    intervenir.
  lesson.stage.worksheet: "**Reflexionar.** Pregunta: «¿Cómo elegiste a quién pedir?»."
  lesson.stage.practice:
    by: level
    1: "**Repasar.** Lee en voz alta cada tarea."
    other: "**Repasar.** Cada uno trabaja por su cuenta."
  lesson.stage.helped: >-
    **Jugar con ayuda.** Un adulto acompaña a cada grupito: esta vez deja las cartas a la vista, dice cada
    pregunta con el niño y termina antes de que se canse.
  lesson.stage.aloud: >-
    **Repasar.** Lee en voz alta cada ejercicio. Los niños señalan su respuesta y luego la rodean.
  lesson.stage.slides: >-
    **Mostrar una partida.** Pasa las diapositivas. Antes de cada resultado, pregunta qué va a
    ocurrir y qué paso lo indica.
  lesson.stage.partners: >-
    **Ensayar de dos en dos.** Uno muestra una carta y el otro dice la pregunta que le corresponde.
    Con {card}: **{question}**
  lesson.stage.read: >-
    **Aprender las reglas.** Cada mesa lee las reglas y el ejemplo, y alguien explica un turno a los
    demás.
  lesson.stage.taster: >-
    **Jugar.** Cada mesa lee las reglas y juega hasta que se acabe el tiempo. Luego, pregúntales qué
    probabilidad hay de que un rival tenga una carta que les sirva.
  lesson.stage.predict: >-
    **Predecir.** Antes de repartir, cada estudiante anota una probabilidad y la justifica.
  lesson.stage.tally: >-
    **Repartir y anotar.** Los estudiantes se turnan para repartir y mezclan bien cada vez.
  lesson.stage.pool: >-
    **Juntar los datos.** Anota en la pizarra el resultado de cada mesa y súmalos. Pregunta por qué
    difieren.
  lesson.stage.compare: >-
    **Comparar.** Calcula con la clase la probabilidad exacta. Cada estudiante completa e interpreta
    el gráfico.
  lesson.stage.chances: >-
    **Aplicar.** Cada estudiante hace los ejercicios, que van de fácil a difícil, y muestra cómo
    llegó a cada respuesta.
  lesson.use.cards: Usa «{page}».
  lesson.use.rules: Entrega «{page}» a cada mesa.
  lesson.use.picture-rules: Pon «{page}» en cada mesa.
  lesson.use.table-cards: Entrega «{page}», una por jugador.
  lesson.use.phrases: «{page}» ayuda a quien lo necesite.
  lesson.use.scores: Si juegan otra vez, anotan en «{page}».
  lesson.use.recording: Mientras juegan, completan «{page}».
  lesson.use.worksheet: Entrega «{page}».
  lesson.use.answers: Corrige con «{page}».
  lesson.use.sets:
    by: level
    4: Cada estudiante marca en «{page}» lo que ya sabe.
    other: Marca en «{page}» lo que ya sabe cada uno.
  lesson.ten_minutes: >-
    **¿Solo diez minutos?** Dedica cinco a las diapositivas, deja la última a la vista y que jueguen
    otros cinco.
  lesson.chance.aims.1: Estimar una probabilidad a partir de la frecuencia.
  lesson.chance.aims.2: >-
    Calcular la probabilidad exacta y explicar por qué los resultados se apartan de ella.
  lesson.chance.watch.1: Creer que, si hay dos resultados posibles, son igual de probables.
  lesson.chance.watch.2: Creer que, tras varios fallos, «ya toca» acertar.
  lesson.chance.other_games.1: >-
    Cambia el número de cartas de la mano. Pide que predigan el efecto y lo comprueben.
  lesson.chance.other_games.2: Anota quién gana cada partida para ver si empezar da ventaja.
  lesson.chance.easier.1: Dales la probabilidad exacta y dedica el tiempo al gráfico.
  lesson.chance.easier.2: Usa solo los cuatro primeros ejercicios.
  lesson.chance.harder.1: Pide la probabilidad exacta con otro número de cartas en la mano.
  lesson.chance.harder.2: Pregunta cómo cambia la probabilidad cuando alguien ya dijo que no.
  lesson.watch: Errores frecuentes
  lesson.watch.ask: Pedir una carta que no va con ninguna de la mano.
  lesson.watch.honest: Decir «{go_fish}» sin mirar todas las cartas.
  lesson.watch.lucky: Robar y pedir otra vez sin mostrar la carta.
  lesson.watch.books: {by: book.gender, f: "Formar {book.a} y no bajarla.", other: "Formar {book.a} y no bajarlo."}
  lesson.easier: Más fácil
  lesson.easier.pairs: Pide que junten solo {pair.many}.
  lesson.easier.fewer:
    by: book.gender
    f: Quita algunas {book.many} enteras de la baraja y reparte menos cartas.
    other: Quita algunos {book.many} enteros de la baraja y reparte menos cartas.
  lesson.easier.take_out:
    by: book.gender
    f: Quita las {book.many} con {cards}.
    other: Quita los {book.many} con {cards}.
  lesson.easier.open: Deja que jueguen con las cartas a la vista o en equipos de dos.
  lesson.harder: Más difícil
  lesson.harder.explain: Haz que expliquen por qué piden cada carta.
  lesson.harder.hide: Haz que jueguen sin mostrar sus cartas.
  lesson.harder.exact: "Haz que pidan una carta concreta: exige buena memoria."
  lesson.harder.worksheet: Sube el nivel de los ejercicios, hasta calcular probabilidades.
  lesson.harder.practice: Crea las tres hojas de repaso y usa la más difícil.
  lesson.also: Con las mismas cartas
  lesson.also.memory:
    by: book.gender
    f: >-
      **Memoria.** Pon boca abajo algunas {book.many} enteras. Por turnos, se destapan dos cartas.
      Si van juntas, el jugador se las queda y repite.
    other: >-
      **Memoria.** Pon boca abajo algunos {book.many} enteros. Por turnos, se destapan dos cartas.
      Si van juntas, el jugador se las queda y repite.
  lesson.also.memory_of_twos: >-
    **Memoria.** De cada {book}, pon boca abajo dos cartas que vayan juntas. Por turnos, se destapan
    dos. Si van juntas, el jugador se las queda y repite.
  lesson.also.sorting:
    by: book.gender
    f: "**Solitario.** Un estudiante extiende las cartas boca arriba, forma las {book.many} y dice cada una en voz alta."
    other: "**Solitario.** Un estudiante extiende las cartas boca arriba, forma los {book.many} y dice cada uno en voz alta."
  lesson.own_standards: Relación con el currículo
  lesson.standards: Estándares Common Core (Estados Unidos)
  standard.SL.K.1a: Seguir las reglas acordadas al conversar, como escuchar y turnarse.
  standard.RF.K.3c: Leer de un vistazo las palabras más frecuentes.
  standard.L.K.1f: Hablar con oraciones completas en actividades de lengua en grupo.
  standard.K.OA.A.4: Hallar cuánto hay que sumar a un número del 1 al 9 para llegar a 10.
  standard.1.OA.C.6: Sumar y restar hasta 20, y con fluidez hasta 10.
  standard.3.OA.C.7: Multiplicar y dividir con fluidez hasta 100.
  standard.4.NF.A.1: Hallar fracciones equivalentes con ayuda de dibujos.
  standard.RF.K.2a: Reconocer palabras que riman y decir otras.
  standard.RF.K.3a: Conocer el sonido habitual de cada consonante.
  standard.RF.1.3b: Descifrar palabras de una sílaba con ortografía regular.
  standard.L.K.5b: Comprender verbos y adjetivos frecuentes relacionándolos con sus contrarios.
  standard.L.2.2c: Usar el apóstrofo en las contracciones y los posesivos del inglés.
  standard.RF.K.1d: Reconocer y nombrar todas las mayúsculas y minúsculas.
  standard.K.CC.B.5: Contar objetos para decir cuántos hay.
  standard.1.NBT.B.2: Ver un número de dos cifras como decenas y unidades.
  standard.1.MD.B.3: Leer y escribir las horas en punto y las medias horas.
  standard.2.MD.C.7: Leer y escribir la hora de cinco en cinco minutos.
  standard.2.MD.C.8: Calcular cantidades de dinero con dólares y centavos.
  standard.7.SP.C.6: Estimar una probabilidad con muchos ensayos y predecir cuántas veces ocurrirá algo.
  standard.7.SP.C.7: >-
    Hallar probabilidades con un modelo, compararlas con lo observado y explicar la diferencia.

  # Cards, phrases and the recording sheet
  cards.group: Baraja {number}
  cards.bag: Al guardar, comprueba que haya {count} cartas en esta bolsa.
  cards.page: página {number} de {count}
  cards.print.none: Imprime a tamaño real, por una sola cara.
  cards.print.long-edge: Imprime a tamaño real, a doble cara. Voltea por el borde largo.
  cards.print.short-edge: Imprime a tamaño real, a doble cara. Voltea por el borde corto.
  cards.print.separate: Imprime a tamaño real. Para el dorso, voltea de izquierda a derecha.
  cards.check: "Esto mide {length} cm:"
  phrases.gap: ______
  phrases.ask: Para pedir
  phrases.yes: Si lo tienes
  phrases.go_fish: Si no lo tienes
  phrases.lucky: Si robas lo que pediste
  phrases.book: Al bajar cartas
  phrases.your_turn: Al terminar tu turno
  phrases.board: Señala lo que quieres pedir
  phrases.board.gap: Señala lo que va en el hueco
  recording.how: Cada vez que formes {book.a}, escribe o dibuja sus cartas en las casillas.
  recording.how.sums: Cada vez que formes {book.a}, escribe sus dos números en las casillas.
  recording.how.words:
    by: book.gender
    f: Cada vez que formes {book.a}, escríbela en los renglones.
    other: Cada vez que formes {book.a}, escríbelo en los renglones.
  recording.count: {by: book.gender, f: "¿Cuántas {book.many} formaste?", other: "¿Cuántos {book.many} formaste?"}

  # All the sets, and the practice tasks
  sets.how: Marca lo que ya sabes.
  progress.date: Fecha
  progress.total: Aciertos (de {count})
  task.trace: Lee, repasa con el lápiz y escribe.
  task.trace_only: Dilo y repásalo con el lápiz.
  task.cover: Mira, tapa, escribe y comprueba.
  task.listen: Escucha la palabra y rodea su dibujo.
  task.say: Di cada palabra con claridad. Rodea un punto cada vez.
  task.say.sentence: Di una oración con las dos palabras. Rodea un punto cada vez.
  task.first_letter: Di la palabra y rodea su letra inicial.
  task.find: Rodea lo que es exactamente igual.
  task.spot: En cada recuadro hay una palabra de tus cartas. Rodéala.
  task.letter: Di la palabra y escribe lo que falta.
  task.boxes: Di la palabra y escribe una letra en cada casilla.
  task.choose: Rodea lo que va con cada uno.
  task.choose.count: Cuenta y rodea el número.
  task.choose.sums: ¿Cuánto falta para {total}? Rodea el número.
  task.forms: Completa cada fila como la primera.
  task.draw: Lee la palabra y haz su dibujo.
  task.draw.same_sound: Dibuja otra cosa que empiece por el mismo sonido.
  task.draw.dots: Dibuja tantos puntos como indica el número.
  task.draw.blocks: Dibuja cada número con bloques.
  task.draw.tally: Representa cada número con palitos.
  task.draw.coins: Dibuja monedas que sumen cada cantidad.
  task.draw.shading: Colorea la parte que se indica.
  task.name: Escribe el nombre de cada dibujo.
  task.use:
    by: count
    one: Escribe una oración con esta palabra.
    other: Escribe una oración con cada palabra.
  task.sentence: Elige dos de las palabras y escribe una oración con ellas.
  task.describe: Escribe una oración sobre cada dibujo.
  task.free:
    by: level
    1: Dibuja algo que vaya con cada uno.
    other: Dibuja o escribe algo que vaya con cada uno.
  task.hands: Dibuja las agujas.
  task.minute_hand: Dibuja la aguja de los minutos.
  task.later:
    by: count
    60: Dibuja las agujas para que marquen una hora más.
    other: Dibuja las agujas para que marquen {count} minutos más.
  task.time: Escribe la hora.
  task.time.words: Escribe la hora con palabras.
  task.answer: Escribe el resultado.
  task.answer.counters: Escribe el resultado. Los puntos te pueden ayudar.
  task.amount: Escribe cuánto hay.
  task.amount.count: Cuenta y escribe el número.
  task.amount.fraction: Escribe la fracción que está coloreada.
  task.more: Cuenta lo que hay y escribe cuánto falta.
  task.ask.circle: Completa cada pregunta y rodea la respuesta que indica el símbolo.
  task.ask.write: Escribe cada pregunta y la respuesta que indica el símbolo.
  task.dots: Dibuja puntos hasta llegar a {total}. Escribe el número que falta.
  task.sums: Escribe el número que falta.
  task.double: Escribe el mismo número en las dos casillas.
  task.join: Une con una línea los que van juntos.
  task.join.count: Cuenta y une cada dibujo con su número.
  task.join.sums: Une los números que suman {total}.
  task.join.families: Une cada cosa con su título.
  task.columns: "{first} – {second}."
  task.write: Escribe lo que va con cada uno.
  task.spell: Estas palabras están en tus cartas. Escríbelas completas.
  task.from_the_box: Busca las respuestas en el recuadro.
  task.odd: En cada recuadro, tacha el que no va con los demás.
  task.sort: Escribe cada cosa debajo de su título.
  task.sort.add: Después añade otra que se te ocurra.
  difficulty.easier: Más fácil
  difficulty.usual: Normal
  difficulty.harder: Más difícil

  # The experiment on chance
  experiment.trial:
    by: hand
    one: >-
      **¿Tendrá un rival alguna carta que te sirva?** Quédate con {card}. Mezcla las otras {others}
      y dale una carta a un rival. Pregunta: **{question}** Aciertas si tiene alguna que sirva.
    other: >-
      **¿Tendrá un rival alguna carta que te sirva?** Quédate con {card}. Mezcla las otras {others}
      y dale {hand} cartas a un rival. Pregunta: **{question}** Aciertas si tiene alguna que sirva.
  experiment.percent: "{number} %"
  sign.times: ×
  sign.divide: ÷
  experiment.yours: tu carta
  experiment.matches: las que sirven
  experiment.step.predict: Predice
  experiment.predict: Creo que la probabilidad de acertar es, más o menos, del
  experiment.reason: "Mi justificación:"
  experiment.reason.why: >-
    Vale cualquier predicción. La justificación debería tener en cuenta cuántas cartas sirven y
    cuántas hay en la mano.
  experiment.step.tally: Reparte y anota
  experiment.tally: >-
    Reparte {deals} veces. Devuelve las cartas y mezcla cada vez. Escribe S si aciertas y N si no.
  experiment.share: "Aciertos de mi grupo:"
  experiment.likely: >-
    Al menos 19 de cada 20 grupos logran de {low} a {high} aciertos en {deals} repartos.
  experiment.step.pool: Junta los datos de la clase
  experiment.pool: Escribe cuántos aciertos tuvo cada grupo.
  experiment.group_number: Grupo {number}
  experiment.class_share: "Total de aciertos ÷ total de repartos:"
  experiment.step.exact: Calcula la probabilidad exacta
  experiment.none:
    by: count
    1: >-
      De las {others} cartas, se reparten {hand} y quedan {outside} sin repartir. Halla la
      probabilidad de que la carta que sirve quede sin repartir.
    other: >-
      De las {others} cartas, se reparten {hand} y quedan {outside} sin repartir. Halla la
      probabilidad de que no se reparta ninguna de las {count} que sirven. De una fracción a la
      siguiente, resta 1 a los dos números.
  experiment.at_least_one: "En todos los demás repartos se acierta:"
  experiment.step.compare: Compara
  experiment.chart: >-
    Un programa simuló muchos repartos y contó los aciertos. Dibuja las barras que faltan.
  experiment.prediction: Mi predicción
  experiment.group: Mi grupo
  experiment.class: Toda la clase
  experiment.computer: Programa, {count} repartos
  experiment.exact: Probabilidad exacta
  experiment.step.explain: Explica
  experiment.differ: ¿Por qué el resultado de tu grupo puede no ser la probabilidad exacta?
  experiment.differ.why: >-
    Con pocos repartos, el azar pesa mucho. Mezclar mal o contar mal puede aumentar la diferencia.
  experiment.more: ¿Qué suele pasar cuando aumenta el número de repartos?
  experiment.more.why: >-
    La proporción de aciertos tiende a la probabilidad exacta, aunque una serie corta puede
    acercarse por suerte.
  experiment.forecast: ¿Cuántos aciertos esperarías, más o menos, en {count} repartos?
  experiment.forecast.why: Unos {count}, pero rara vez justo esa cifra.

  # The worksheet. The keys that end in .why are printed on the answers.
  quiz.level: Nivel {level}
  quiz.version: Versión {version}
  quiz.how: Rodea con un círculo la letra de la respuesta correcta.
  quiz.working: Tus cálculos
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
  quiz.winner.given: Se acabó el juego. Cada montón es {book.a}.
  quiz.winner.most: "{name} tiene más {book.many} que nadie."
  quiz.winner.out: "{name} se quedó sin cartas."
  quiz.left: {by: count, 0: sin cartas, one: "le queda {count} carta", other: "le quedan {count} cartas"}
  quiz.may_ask: ¿Qué puede preguntar {name}?
  quiz.may_ask.why: "{name} tiene {card}."
  quiz.asks: "{name} le pide {what} a {target}."
  quiz.asks.quoted: "{name} le pregunta a {target}: «{question}»."
  quiz.happens: ¿Qué pasa ahora?
  quiz.says_fish: "{name} dice «{go_fish}»."
  quiz.gives: "{name} le da {cards}."
  quiz.order: "Juegan en este orden: {names}."
  quiz.whose_go: ¿A quién le toca pedir después?
  quiz.foul: Mira las cartas que tenía cada uno. ¿Qué jugada va contra las reglas?
  quiz.foul.asks: "{name} pidió {what}."
  quiz.foul.asks.quoted: "{name} preguntó: «{question}»."
  quiz.foul.asks.why: Con esas cartas, a {name} no le sirve lo que pidió.
  quiz.foul.denies: A {name} le pidieron {what} y dijo «{go_fish}».
  quiz.foul.denies.quoted: A {name} le preguntaron «{question}» y dijo «{go_fish}».
  quiz.foul.denies.why: "{name} tenía lo que le pidieron y debía darlo."
  quiz.heard: "{name} pidió {what} y {target} le dijo «{go_fish}»."
  quiz.heard.quoted: "{name} preguntó «{question}» y {target} le dijo «{go_fish}»."
  quiz.none_laid: Nadie bajó cartas.
  quiz.whom: "{name} va a pedir y quiere acertar. ¿Quién tiene, sin duda, una carta que le sirve?"
  quiz.whom.why:
    by: book.gender
    f: Si {name} pidió {what}, es porque tiene una carta de esa {book}.
    other: Si {name} pidió {what}, es porque tiene una carta de ese {book}.
  quiz.draw_chance: ¿Qué probabilidad tienes de robar {card}?
  quiz.draw_chance.or_match: ¿Qué probabilidad tienes de robar {card} o una carta que vaya con esa?
  quiz.draw_chance.given:
    by: pond.gender
    f: En la {pond} solo quedan estas cartas, mezcladas y boca abajo.
    other: En el {pond} solo quedan estas cartas, mezcladas y boca abajo.
  quiz.draw_chance.why: {by: count, one: "Es {count} de las {size} cartas.", other: "Son {count} de las {size} cartas."}
  quiz.draw_chance.loose: Estas cartas se mezclan y se ponen boca abajo.
  quiz.miss_chance: ¿Qué probabilidad tienes de no robar {card}?
  quiz.miss_chance.or_match: ¿Qué probabilidad tienes de no robar {card} ni una carta que vaya con esa?
  quiz.how_often: >-
    Repite {count} veces: roba una, devuélvela y mezcla. ¿Cuántas veces esperas robar {card}?
  quiz.how_often.or_match: >-
    Repite {count} veces: roba una, devuélvela y mezcla. ¿Cuántas veces esperas robar {card} o una
    que vaya con esa?
  quiz.deal_chance:
    by: count
    one: >-
      ¿Qué probabilidad hay de que {target} tenga la carta que le falta a {name} para completar su
      {book}?
    other: >-
      ¿Qué probabilidad hay de que {target} tenga al menos una de las cartas que le faltan a {name}
      para completar su {book}?
  quiz.deal_chance.given: >-
    Se acaba de repartir. De las {unseen} cartas que no recibió {name}, {target} recibió {count}.
  quiz.deal_chance.why: La probabilidad de que no tenga ninguna es {none}. Réstala de 1.

  # Slides
  slides.what_now: ¿Qué hace ahora {name}?
  slides.address: "{name}, {question}"
  slides.call: ¡{name}! {question}
  slides.book: Estas cartas forman **{book.a}**.
  slides.pond:
    by: pond.gender
    f: El resto es la **{pond}**.
    other: El resto es el **{pond}**.
  slides.open: Déjalas **boca arriba**.
  slides.take.all: Te las llevas todas.
  slides.take.one: Te llevas solo una.
  slides.lucky_draw: "{name} roba justo lo que pidió."
  slides.fill_up: Antes de pedir, roba hasta tener {count} cartas.
  slides.fills_up: "{name} completa su mano."
  slides.step.ask.anyone: Pide una carta.
  slides.step.ask.left: Pide a tu izquierda.
  slides.step.again: ¿Sí? Pide otra vez.
  slides.step.all: ¿Sí? Tómalas todas y sigue.
  slides.step.draw: ¿No? Roba.
  slides.step.lucky: ¿La pescaste? Sigue.
  slides.step.over: Siguiente jugador.
  slides.later: Más adelante…
  slides.at_the_end: Saltamos al final.
  slides.holds: "{name} tiene {cards}."
  slides.says: "{name} dice:"
  slides.your_turn: ¡Te toca! ¿Qué vas a pedir?
  slides.another_game: Es otra partida.
  slides.choose:
    by: count
    one: Elige una carta.
    other: Elige una carta y un jugador.
  slides.tap:
    by: count
    one: Toca una carta.
    other: Toca una carta y un jugador.
  slides.teacher: Para el docente
  slides.keys: >-
    Avanza con las flechas, con un control remoto, tocando o deslizando. F activa la pantalla
    completa, B la oscurece y N muestra u oculta tus notas.
  slides.button.again: Probar con otra
  slides.button.back: Atrás
  slides.button.next: Siguiente
  slides.button.full: Pantalla completa
  slides.note.goal.young: "Muestra unas cartas de verdad y pregunta: ¿van juntas?"
  slides.note.goal.old: Pregunta quién ha jugado ya. Puede que sus reglas sean otras.
  slides.note.start: La clase hace de {name} y ve sus cartas.
  slides.note.ask.young: >-
    {name} puede pedir esto porque tiene la carta que sobresale. Haz que todos lo repitan a coro.
  slides.note.ask.old: >-
    {name} puede pedir esto porque tiene la carta que sobresale. ¿Qué revela la pregunta?
  slides.note.ask.again: Pregunta por qué {name} puede pedir esto. La razón es la carta que sobresale.
  slides.note.predict: Deja que la clase responda primero. ({answer})
  slides.note.rule: "**La regla:** {rule}"
  slides.note.lucky: Si robas lo que pediste, es un pez de la suerte.
  slides.note.none_in_sight: No hay a la vista ninguna carta que le sirva, así que {name} espera robarla.
  slides.note.words: Léelo en voz alta y pide un ejemplo.
  slides.note.end: Pregunta por qué ha terminado la partida y cómo se sabe quién gana.
  slides.note.your_turn: >-
    Deja que alguien elija y diga la pregunta en voz alta. Luego prueba con otra carta.
  slides.note.summary: Deja esto en la pizarra mientras juegan los grupos.
  alt.player: Alguien que juega
  alt.books: "{book.many} en la mesa:"
  alt.holds:
    by: count
    0: Sin cartas en la mano
    one: "{count} carta en la mano"
    other: "{count} cartas en la mano"
