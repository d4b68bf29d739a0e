# This translation is model-written. Each message has the placeholders of its English: that in
# en.yaml, or else in errors/.

marks.quoted: «{text}»
marks.or: " o "
marks.and: " y "

maker.in_row: "Fila {line}: {problem}"
maker.in_file: "{file}, línea {line}: {problem}"
maker.choice: "{label} {sample:quoted_and}"

table.no_word: "{beside:quoted} no tiene palabra. Escribe una o quita la fila."
table.spoiled: "Puede que {text:quoted} no sea lo que querías: las hojas de cálculo cambian algunas celdas. Escríbelo de nuevo."
table.two_columns: >-
  Solo puede haber una columna de «Familia», una de «Cómo se pide» y una de «Línea pequeña
  bajo la palabra».
table.too_large: Esta lista es demasiado grande para la tabla. Copia las filas de una lección y pégalas.
table.no_cards_to_copy: Esta baraja sale de una suma, así que no tiene filas que copiar.
table.list_not_read: "No se pudo leer la lista {name:quoted}, así que la tabla está vacía. {problem}"
table.no_sheets: Marca al menos una cosa para imprimir.
table.found: "Imágenes encontradas: {count}. Pulsa una imagen para cambiarla."
table.not_found: "No hay ninguna para {words:quoted_list}{more}. Pulsa + para buscar o para usar una foto."
table.nothing_to_find: >-
  Ninguna palabra espera imagen. Escribe más palabras, o pulsa una imagen o + para cambiarla.
table.unknown_kind: >-
  No se puede usar {name:quoted}. Guarda la lista como libro de Excel o archivo CSV, o cópiala y pégala aquí.
table.players: "Una baraja alcanza para {most} jugadores."
table.other_picture: "Revisa la imagen de {words:quoted_list}. Puede haber quedado de otra palabra."
table.as_it_is: Ponerla entera en la tabla, e indicar allí qué es cada columna
table.which_sense: Hay varias imágenes posibles para {words:quoted_list}. Pulsa + para elegir una.

decks.read_words: Con {books} palabras salen {cards} cartas.{taken_for:joined}
decks.read_pictures: Con {books} imágenes salen {cards} cartas.{taken_for:joined}
decks.read_sets: Con {books} grupos de {size} salen {cards} cartas.{taken_for:joined}
decks.matched_by: >-
  La opción de «Cómo se emparejan» se ha deducido de tu lista. Cámbiala si no es la correcta.
decks.sound_alike: >-
  {words:quoted_and} suenan igual: quien pida una de esas palabras tendrá que deletrearla.
decks.same_words: >-
  Las filas {lines:list} y {last} tienen {texts:quoted_and} en grupos distintos, y los niños se
  confundirán. Cambia una si puedes. Ninguna pregunta ni actividad depende de ellas.
decks.same_picture: >-
  Las filas {lines:list} y {last} tienen la misma imagen en grupos distintos, y los niños se
  confundirán. Cambia una si puedes. Ninguna pregunta ni actividad depende de ella.
decks.repeated: "Lo que está repetido se usa una sola vez: {words:quoted_list}."
decks.numbers_left_out: "Se quedan fuera por no tener pareja: {numbers:list}."
decks.needs_cards: Una baraja necesita «words:», «sets:» o una suma en «sum:».
decks.needs_a_gap: En {text:quoted}, pon tres puntos, una sola vez, donde va la palabra.
decks.too_many_rows: >-
  Una baraja puede tener {most} cartas como máximo. Copia en una lista nueva las filas de una sola
  lección y usa esa.
decks.too_many_cards: >-
  Salen {cards} cartas, y una baraja puede tener {most}. Copia en una lista nueva las filas de una
  sola lección y usa esa.
decks.too_few_cards: >-
  Para jugar hacen falta al menos {fewest} palabras o grupos. De momento hay {books}.
decks.copies_of_sets: >-
  Tu lista tiene grupos de cartas distintas, así que deja «Copias de cada carta» en lo habitual.
decks.one_copy: Una sola carta no tiene pareja. Imprime 2 o más de cada palabra.
decks.another_picture: "{word:quoted} ya tiene otra imagen."
decks.family_row: >-
  {word:quoted} necesita una familia y ninguna pareja. Pon cada carta en su propia fila, o cada
  familia entera en una fila.
decks.share: "Las filas {lines:list} y {last} comparten {text:quoted}. "
decks.shared_cards: "{shared:joined}Una carta compartida vale con cualquiera de sus parejas."
decks.tangled_rows: >-
  {shared:joined}No se sabría qué cartas van juntas. Cambia la carta compartida en una fila, o quita
  esa fila.
decks.no_partner: "{word:quoted} no tiene pareja. Escribe una o quita la fila."
decks.uneven_set: >-
  {word:quoted} tiene {size} cartas, y casi todos los grupos tienen {usual}. Añade o quita cartas
  para que también tenga {usual}.
decks.file: El archivo {name:quoted}
decks.picture_of: La imagen de {word:quoted}
decks.heic: >-
  {subject} es una foto HEIC. Guárdala como JPEG: en un Mac, ábrela en Vista Previa y elige
  Exportar; en Windows, ábrela en Fotos y elige Guardar como.
decks.bad_picture: "{subject} {reason}. Vuelve a guardar la imagen como PNG."
decks.cut_to_a_shape: >-
  {subject} tiene un recorte que no se puede imprimir. En la hoja de cálculo, recorta la imagen en
  forma de rectángulo o de óvalo.
decks.too_many_pixels: tiene más de {millions} millones de píxeles
decks.not_a_picture: no es una imagen PNG, JPEG, WebP, GIF o AVIF completa
decks.svg_too_large: supera los {kilobytes} kB que puede ocupar un SVG
decks.svg_broken: no es una imagen PNG, JPEG o SVG que se pueda abrir
decks.not_svg: no es una imagen SVG
decks.svg_active: contiene un programa, una animación u otra imagen
decks.svg_reaches_out: remite a otro archivo o a una dirección web
decks.svg_framed: es un SVG recortado, girado o volteado
decks.svg_too_many_parts: tiene demasiadas partes para dibujarlas
decks.not_an_emoji: "{text:quoted} no es un solo emoji ni el nombre de un archivo de imagen."
decks.no_pictures: Aquí no hay imágenes. Añade archivos PNG o JPEG.
decks.not_pictures: " Se queda fuera lo que no es una imagen: {names:quoted_list}."
decks.needs_a_word: Un grupo necesita una palabra en «word», o bien solo imágenes.
decks.copies_of_playing_cards: >-
  La baraja de póker ya tiene cuatro cartas de cada número, así que deja «Copias de cada carta» en
  lo habitual.
decks.unequal: "Revisa la fila {line}: {card:quoted} no es igual a {other:quoted}."
decks.must_be_equal: >-
  {card:quoted} no es igual a {other:quoted}. Corrígelo o elige otra opción en «Cómo se emparejan».
decks.other_match: Estas cartas no van juntas de esa manera. Elige otra opción en «Cómo se emparejan».
decks.faces_need_words: >-
  Solo se pueden buscar y colocar imágenes en una lista de palabras o de imágenes. Elige una lista
  así o deshaz esa opción.
decks.own_match: >-
  En la baraja de póker, las sumas y las familias ya se sabe qué cartas van juntas. Quita lo que has
  puesto en «Cómo se emparejan».
decks.apart_from_what: >-
  Una palabra y su imagen en dos cartas ya forman pareja, así que no puede haber copias ni familias.
  Elige «En una carta» o «Solo las imágenes».
decks.needs_a_picture: >-
  {word:quoted} no tiene imagen. Ponle una, o elige «En una carta» en «Palabra e imagen».
decks.which_is_spoken: Los jugadores piden {word:quoted}. Si ese no es el idioma, indica el idioma de cada columna.
decks.no_picture_found: No se ha encontrado imagen para {words:quoted_list}{more}.
decks.and_more: " y {count} más"
decks.other_language: >-
  Las palabras a partir de {word:quoted} no tienen imagen porque parecen estar en otro idioma.
  Indica el idioma de su columna.
decks.no_such_table: "Las tablas de multiplicar van del 1 al {most}. Escríbelo así: times-6-7."
decks.no_partners: >-
  {word:quoted} no tiene pareja. Escribe una en las filas {lines:list}, o quita esas filas.
decks.some_pictures: >-
  Cada palabra hace pareja con su imagen, pero {count} palabras no la tienen, como {words:quoted_list}.
  Dales una imagen, o pon palabra e imagen en una sola carta.
decks.sets_too_large: >-
  Estos grupos son demasiado grandes: {word:quoted} tiene {size} cartas, y un grupo puede tener
  {most} como máximo. Hazlos más pequeños, o indica encima de las columnas cuáles son cartas.
decks.sizes_differ: >-
  Los grupos no son del mismo tamaño. Casi todos tienen {usual} cartas, pero {word:quoted} tiene
  {size}. Añade o quita cartas en las filas {lines:list} para que todos tengan {usual}.
decks.in_most_rows: "{problem} Lo mismo pasa en las filas {lines:list}."
decks.left_off: "Esto se queda fuera, porque no cabe en ninguna carta: {texts:quoted_list}."
decks.no_such_sum: La suma tiene que ser de {least} a {most}.
decks.copies_set_aside: >-
  Estos grupos son de cartas distintas, así que no se usa el número de copias que elegiste.
decks.faces_set_aside: >-
  Aquí ninguna palabra tiene imagen que colocar, así que no se usa tu elección para palabra e
  imagen.
decks.match_set_aside: >-
  Estas cartas no tienen pareja distinta, así que no se usa el motivo que elegiste para que vayan
  juntas.
decks.match_text_set_aside: >-
  Estas cartas ya dicen por qué van juntas, así que no se usan tus palabras para eso.
decks.asked_otherwise: >-
  En la fila {line}, {word:quoted} se pide como {ask:quoted}. Comprueba que se corresponden.
decks.no_rhyme: >-
  Revisa la fila {line}: {card:quoted} no parece rimar con {other:quoted}. Ningún ejemplo ni actividad las da por pareja.
decks.other_sound: >-
  Revisa la fila {line}: {card:quoted} no parece empezar como {other:quoted}. Ningún ejemplo ni actividad las da por pareja.
decks.no_opposite: >-
  Revisa la fila {line}: {card:quoted} no parece lo contrario de {other:quoted}. Ningún ejemplo ni actividad las da por pareja.
decks.odd_set: >-
  Dos cartas cualesquiera de un grupo forman pareja, pero el de {word:quoted} tiene {size} y sobra
  una. Añade una carta o quita una.
decks.alike_pictures: >-
  Las filas {lines:list} y {last} tienen las imágenes {texts:quoted_and}, que se parecen demasiado
  sin sus palabras. Cambia una si puedes. Ninguna pregunta ni actividad depende de ellas.
decks.which_sense: >-
  {word:quoted} tiene varios significados y se quedó sin imagen. Puedes elegir entre
  {pictures:list}.

diagrams.bad_ten_frame: "Un marco de diez muestra de 0 a 20. Escríbelo así: 7."
diagrams.bad_hundred_grid: "Una cuadrícula de cien muestra de 0 a 100. Escríbelo así: 75."
diagrams.bad_fraction: >-
  Una fracción puede valer {wholes} como máximo, con hasta {parts} partes. Escríbelo así: 3/4.
diagrams.bad_clock: >-
  Un reloj marca de las 0:00 a las 23:59. Escríbelo así: 4:30, o 4 para las cuatro en punto.
diagrams.bad_coins: >-
  Una carta muestra de 1 a {most} monedas, cada una con uno de estos valores: {worths}. Escríbelo
  así: 50+10+1.
diagrams.bad_dice: "Una carta muestra de 1 a {most} dados, cada uno del 1 al 6. Escríbelo así: 5 o 3+4."
diagrams.bad_tally: "Las marcas de conteo muestran de 1 a {most}. Escríbelo así: 7."
diagrams.bad_base_ten: "Los bloques de base diez muestran de 1 a {most}. Escríbelo así: 234."
diagrams.bad_array: Puede haber de 1 a {most} filas de 1 a {most} fichas. Escribe 3x4 para 3 filas de 4.
diagrams.needs_a_colon: Para que se dibuje {text:quoted}, escribe {typed}.

lists.title: " Título: {text:quoted}."
lists.header: " Encabezados: {texts:quoted_list}."
lists.lines_left_out: " Encabezados o notas que se quedan fuera: {texts:quoted_list}."
lists.pictures_left_out: " Imágenes que se quedan fuera por no ir con ninguna carta: {count}."
lists.one_worksheet: >-
  Solo se ha leído la pestaña {name:quoted}. Para usar {others:quoted_or}, copia sus filas y pégalas
  aquí.
lists.which_encoding: >-
  Este archivo no indica cómo están guardadas sus letras. ¿Qué opción se lee bien? Si ninguna sirve,
  copia la lista y pégala aquí.
lists.reads: dice
lists.which_cards: ¿Qué cartas deben salir de líneas como esta?
lists.as_sets: "{count} grupos de cartas que van juntas, como"
lists.as_words: "{count} palabras o frases, como"
lists.as_families: "{count} familias, como {family:quoted} con"
lists.maybe_header: ¿{texts:quoted_list} es un encabezado, o hay que imprimirlo en las cartas?{others}
lists.and_others: " Lo mismo vale para {texts:quoted_and}."
lists.heading_or_no_partner: >-
  {texts:quoted_list} no tiene pareja. Si es una carta, ponle una. ¿O es un encabezado?{others}
lists.as_a_heading: un encabezado y luego {then}
lists.which_role: ¿Para qué es la columna {number}, con {texts:quoted_list}?
lists.part_filled: >-
  Las filas no son del mismo tamaño: solo algunas tienen algo en la columna {number}, como
  {texts:quoted_list}. Si son cartas, pon la misma cantidad en cada fila. Si no, ¿qué debe salir de
  las filas?
lists.alternate_lines: ¿Esta línea va con la siguiente, y así en toda la lista?
lists.which_blocks: Esta lista está en bloques. ¿Qué cartas deben salir del que empieza aquí?
lists.which_worksheet: ¿En qué pestaña de la hoja de cálculo está la lista?
lists.holds: "{name:quoted}, que tiene"
lists.no_deck_on: >-
  No se puede hacer una baraja con la pestaña {names:quoted_or}. Para ver por qué, copia sus filas y
  pégalas aquí.
lists.debris: "{text:quoted} tiene {debris}. Quita eso de la lista, salvo que lo quieras en la carta."
lists.cloze: un hueco de Anki, que se imprimiría como código
lists.tex: una fórmula en TeX, que se imprimiría como código
lists.picture_in_text: una imagen entre las palabras, que se imprimiría como código
lists.tags: marcas de formato, que se imprimirían como código
lists.or_mend: Si ninguna opción es la correcta, corrige esta línea. {problem}
lists.unknown_kind: Guarda la lista como .txt, .md, .csv, .tsv, .xlsx o .yaml.
lists.no_worksheets: >-
  Solo una hoja de cálculo tiene pestañas, y esta lista no lo es. Vuelve a añadirla sin elegir
  ninguna.
lists.empty: Escribe o pega tu lista, o elige un archivo.
lists.too_wide: Una lista puede tener {most} columnas como máximo.
lists.too_many_roles: >-
  Tu lista ha cambiado desde que indicaste qué es cada columna. Vuelve a pegarla o a añadirla.
lists.no_word_column: Una de las columnas tiene que ser la de las palabras.
lists.two_columns: >-
  Solo puede haber una columna de «Familia», una de «Cómo se pide» y una de «Línea pequeña
  bajo la palabra». Cambia la que sobra.
lists.no_word: "{text:quoted} no tiene pareja: falta la palabra."
lists.open_quote: Las comillas (") que hay antes de {text:quoted} no se cierran. Ciérralas o quítalas.
lists.became_a_date: >-
  La hoja de cálculo ha convertido esta celda en una fecha ({shown:quoted}). Da a la columna el
  formato Texto y vuelve a escribirla.
lists.error_cell: >-
  Esta celda muestra el error {value:quoted}. Dale el formato Texto y vuelve a escribirla.
lists.workbook_too_large: Esta hoja de cálculo es demasiado grande. Guarda solo la lista en una nueva.
lists.not_a_workbook: Este archivo .xlsx no se puede abrir. Vuelve a guardarlo, sin contraseña.
lists.in_cell: "{cell}: {problem}"
lists.is_a_date: >-
  La hoja de cálculo ha convertido esta celda en una fecha, o la muestra distinta en cada país. Da a
  la columna el formato Texto y vuelve a escribirla.
lists.unsaved_formula: >-
  Esta fórmula no tiene guardado su resultado. Abre la hoja de cálculo y vuelve a guardarla.
lists.number_format: >-
  El formato de este número no se puede copiar. Dale el formato Texto y vuelve a escribirlo.
lists.cannot_raise: >-
  {text:quoted} no se puede imprimir como superíndice ni como subíndice. Escríbelo en la línea.
lists.picture_in_cell: >-
  Esta imagen está dentro de su celda. Haz clic en ella con el botón derecho, elige «Colocar sobre
  celdas» y vuelve a guardar.
lists.two_pictures: >-
  Hay dos imágenes en la fila de {word:quoted}. Mueve cada una a la fila de su palabra.
lists.picture_without_word: >-
  Hay una imagen en esta fila, que no tiene palabra. Muévela a la fila de su palabra.
lists.column_left_out: " La columna {number} se queda fuera. Empieza por {texts:quoted_list}."
lists.hidden_left_out: " Las filas y columnas ocultas se quedan fuera."
lists.not_asked: " Esta lista se puede leer de varias maneras, así que revisa sus cartas."
lists.without_column: "sin la columna {numbers:list}: {then}"
lists.without_columns: "sin las columnas {numbers:list}: {then}"
lists.several: >-
  Este archivo tiene {count} listas, de {first:quoted} a {last:quoted}. ¿Cada una es un juego?
lists.as_a_game_each: "{count} juegos, uno por lista, como"
lists.as_one_game: Un solo juego con todas las listas, como
lists.only_one: >-
  Solo hay una lista, así que sale un juego. Para separar listas, pon encima de cada una un título
  como «Semana 1».
lists.too_many_lists: >-
  Este archivo tiene {count} listas, y se pueden hacer {most} a la vez. Divídelo en dos.
lists.above_the_lists: "Estas líneas no están en ninguna lista: {texts:quoted_list}."
lists.left_off: "sin esa línea: {then}"

options.unknown: No existe {what} {name:quoted}.{nearest}{known}
options.nearest: " ¿Querías decir {name:quoted}?"
options.known: " Puedes elegir entre: {names:list}."
options.more: Después de esto quedan más cosas por corregir.
options.out_of_range: Tiene que estar entre {least} y {most}.
options.too_many_cards: >-
  En un documento caben {most} cartas como máximo. Imprime menos barajas para la clase.
options.copies_need_a_deck: Esto es para una lista de palabras. Déjalo vacío.
options.not_a_font: Esto no es un tipo de letra. Elige un archivo .ttf u .otf completo.
options.too_many_notes: En las reglas caben {most} notas como máximo.
options.too_many_names: Hay {names} nombres, y pueden jugar {most} como máximo.
options.same_name: Dos jugadores se llaman {name:quoted}. Añade una inicial a uno.
options.scenario_seats: En tu ejemplo juegan {names:list}. Deja vacíos los jugadores y sus nombres.
options.no_cards: >-
  Has elegido cómo se imprimen las cartas. Para imprimirlas, marca «Cartas» en «Páginas».
options.deck_too_small: >-
  Esta baraja es pequeña para {players} jugadores: tiene {cards} cartas, que solo dan para {most}.
  Amplíala hasta {needed} cartas.
options.players_range: Este juego admite de {fewest} a {most} jugadores, no {players}.
options.players_exact: Este juego es para {most} jugadores, no para {players}.
options.names_for_players: Hay {names} nombres para {players} jugadores.
options.ready_deck_too_small: >-
  Esta baraja es pequeña para {players} jugadores: tiene {cards} cartas, que solo dan para {most}. Haz
  grupos más pequeños o elige una baraja mayor.
options.groups_do_not_suit: >-
  Con {children} estudiantes en {groups} mesas no se puede jugar: este juego admite de {fewest} a
  {most} jugadores. Deja vacío el número de mesas.
options.too_few_children: Este juego necesita al menos {fewest} estudiantes.
options.too_many_groups: >-
  Saldrían {groups} mesas, y un documento admite {most} como máximo. Imprime cada mitad de la clase
  por separado.
options.players_are_a_class: >-
  «Jugadores» es cuántos se sientan a una mesa. Escribe {players} en «Estudiantes en la clase».
options.several_documents: Con each_list hay un documento por lista. Llama a render_each.

things.backs: el dorso
things.card: la carta
things.card_size: el tamaño de carta
things.deck: la baraja
things.difficulty: la dificultad
things.faces: la disposición
things.form: la forma
things.format: el formato
things.topic: el tema
things.ink: la tinta
things.key: la clave
things.kind_of_column: el tipo de columna
things.kind_of_match: el tipo de pareja
things.language: el idioma
things.message: el mensaje
things.option: la opción
things.paper: el papel
things.placeholder: el campo
things.player: el jugador
things.plural_form: la forma de plural
things.sheet: la página
things.switch: la regla
things.term: el término
things.variant: el juego
things.worksheet: la pestaña
things.shape: la figura

rules.not_a_rule: Escribe NOMBRE=VALOR, como book=pair.
rules.extends_without_end: >-
  Estos archivos se basan unos en otros sin fin. Parte de uno de los juegos incluidos.
rules.extends_no_file: >-
  Estas reglas se basan en el archivo {name:quoted}, que no viene con ellas. Copia aquí sus reglas.
rules.fewest_over_most: >-
  El mínimo de jugadores, {fewest}, es mayor que el máximo, {most}. Cambia uno de los dos.
rules.odd_sets: >-
  Los grupos de {size} cartas no se pueden dividir en parejas. Elige un juego en el que se reúnan
  grupos enteros.
rules.identical_cards: >-
  Esta baraja tiene cartas idénticas, así que no se puede pedir una carta concreta.
rules.back_and_forth: >-
  Si al acertar se acaba el turno y las cartas pasan de una en una, la partida puede no terminar
  nunca. Deja que quien acierte vuelva a pedir{alternative}.
rules.or_pairs: ", o juega a hacer parejas"
rules.over_at_once: >-
  Si se reparte toda la baraja no hay estanque, y la partida acabaría nada más empezar. Elige otro
  final.
rules.needs_three: >-
  Para repartir toda la baraja hacen falta tres jugadores o más, porque con dos nadie puede fallar.
rules.no_hand_size: >-
  Estas reglas no reparten nada a menos de {fewest} jugadores. Elige cuántas cartas se reparten.
rules.too_few_cards: "{cards} cartas son pocas para {players} jugadores. Añade más a la baraja."
rules.no_pond_left: >-
  Si se reparten {hand} cartas a cada uno de los {players} jugadores, no queda ninguna de las
  {cards} para el estanque. Reparte {most} como máximo o elige menos jugadores.
rules.needs_playing_cards: >-
  Para esto hace falta la baraja de póker completa. Elígela, o elige otra regla u otro juego.
rules.too_few_ranks: Así quedan muy pocas cartas. Usa al menos {fewest} números o letras.
rules.jokers_need_pairs: >-
  Los dos comodines solo pueden formar una pareja. Juega a hacer parejas o quita los comodines.
rules.left_needs_a_pond: >-
  Para pedir solo al jugador de la izquierda hace falta un estanque. Reparte menos cartas o deja
  pedir a cualquiera.
rules.out_of_reach: >-
  Con esta baraja solo salen {most} grupos o parejas, así que nadie podría ganar. Elige otro final.
rules.deal_shrunk: >-
  {file} reparte más cartas de las que permite esta baraja tan pequeña, así que en las páginas se
  reparten menos. Para mantener el reparto, elígelo como regla de la casa.
rules.endless: Una partida con estas reglas no ha terminado. Cambia alguna.
rules.whole_sets: >-
  Los grupos de {size} cartas no se pueden dividir en parejas, así que se reúnen grupos enteros.
rules.whole_deck: >-
  Con la baraja de póker, este juego usa solo unas pocas cartas. Con esta baraja las usa todas.
rules.not_with_this_deck: >-
  Esta baraja no admite la regla del juego para «{switch}», así que vale la habitual.
rules.game_set_aside: >-
  El juego {name:quoted} necesita la baraja de póker, así que no se usa con esta baraja.
rules.colors_set_aside: >-
  Las parejas rojas o negras necesitan la baraja de póker, así que esa regla no se usa con esta
  baraja.
rules.jokers_set_aside: >-
  Los comodines necesitan la baraja de póker, así que esa regla no se usa con esta baraja.
rules.ranks_set_aside: >-
  Solo la baraja de póker se puede reducir a unos pocos números, así que esta baraja se usa entera.

pages.too_long_for_a_card: >-
  {text:quoted} es demasiado largo para leerlo en una carta. Acórtalo, ponle un espacio o elige
  cartas más grandes.
pages.does_not_fit: >-
  {text:quoted} no cabe en su página. Acorta las palabras o los nombres más largos, o quita esa
  página.
pages.runs_on: Una de las hojas sigue en otra página.
pages.not_drawn: No se ha podido crear el PDF. Pulsa Imprimir y elige «Guardar como PDF».
pages.no_font: >-
  Ningún tipo de letra de este equipo tiene {letter:quoted}{others}. Pulsa Imprimir o elige otro en
  «Usar mi tipo de letra…».
pages.other_letters: " (ni otras letras: {count})"
pages.card_not_printed: "{text:quoted} no se puede imprimir. {reason}"
pages.no_pango: >-
  Este equipo no puede crear un PDF por sí solo. Pulsa Imprimir y elige «Guardar como PDF».
pages.no_browser_prints: >-
  Este equipo no puede crear un PDF por sí solo. Pulsa Imprimir y elige «Guardar como PDF».

kits.too_large: Un kit puede ocupar {megabytes} MB como máximo. Usa menos imágenes o más pequeñas.
kits.not_a_kit: Este archivo no es un kit guardado desde esta página.
kits.from_a_later_version: >-
  Este kit se guardó con una versión más reciente de esta página. Ábrelo donde se hizo.
kits.wrong_value: En este kit, {key:quoted} está dañado. Vuelve a guardar el kit.
kits.bad_file_name: Aquí un archivo no puede llamarse {name:quoted}. Cámbiale el nombre.
kits.several: Este archivo contiene varios kits. Ábrelo con «Abrir un archivo».

files.too_large: Un archivo puede ocupar {megabytes} MB como máximo.
files.text_too_large: Un archivo de texto puede ocupar {kilobytes} kB como máximo.
files.not_text: Este texto no se puede leer. Guárdalo como UTF-8.
files.unknown_encoding: "{name:quoted} no es el nombre de una codificación, como windows-1250 o gbk."
files.other_encoding: >-
  Este archivo no está escrito en {name:quoted}. Guárdalo como UTF-8 y vuelve a añadirlo.
files.no_folder: La lista nombra el archivo {name:quoted}. Añádelo también.
files.text_too_long: "{text:quoted} es demasiado largo. Déjalo en {longest} caracteres."
files.unprintable: "{text:quoted} tiene un carácter que no se puede imprimir. Vuelve a escribirlo."
files.not_yaml: >-
  Esto no es YAML válido. Sangra con espacios y no con tabuladores, cierra todos los corchetes y
  llaves, y pon entre "comillas" el texto que lleve dos puntos o empiece por un símbolo.
files.control_characters: Este archivo tiene caracteres que no son texto.
files.second_document: Aquí empieza un segundo documento. Quita su «---».
files.alias: Los alias no se leen. Escribe el valor completo o pon el * entre "comillas".
files.too_deep: Puede haber {most} niveles de listas dentro de listas como máximo.
files.the_key: El valor de {key:quoted}
files.the_file: El archivo
files.wrong_text: "{subject} no puede ser {text:quoted}. Escribe {expected}."
files.empty: "{subject} está vacío. Escribe {expected}."
files.wrong_list: "{subject} no puede ser una lista. Escribe {expected}."
files.wrong_keys: "{subject} no puede tener claves. Escribe {expected}."
files.list_too_long: Esta lista puede tener {longest} elementos como máximo.
files.missing_key: Falta «{key}». Añádelo y escribe {expected}.
files.misplaced_key: "{key:quoted} va debajo de «{parent}:». Ponlo ahí, con sangría."
files.repeated_key: "{key:quoted} ya está en la línea {line}. Deja solo uno de los dos."

expected.text: un texto
expected.whole: un número entero del {least} al {most}
expected.one_of: "{words:quoted_or}"
expected.either: "{first}, o bien {second}"
expected.hand_sizes: "cantidades como {{2: 7, 4: 5}}"
expected.span: un tramo de naipes, como «A-6»
expected.first_to: algo como «first_to_5»
expected.each_language: "uno por idioma, como {{en: cat, es: gato}}"
expected.words: una lista como [gato, perro]
expected.pictures: una imagen o una lista de imágenes
expected.set: "{{word: gato, match: cat}}"
expected.question: una pregunta como «¿Tienes …?»
expected.sets: una lista de grupos
expected.numbers: una lista como [1, 2, 3]
expected.preset: el nombre de un juego incluido
expected.standards: una lista como [RF.K.3c]
expected.deck: «title:» y, además, «words:», «sets:» o «sum:»
expected.entry: un texto, entre "comillas" si empieza por {{
expected.forms: sus formas
expected.sounds: una lista de comienzos, como [a, e]
expected.sound_change: "{{word: y, becomes: e, before: [i, hi]}}"
expected.tag: un código de idioma, como pl o pt-BR
expected.names: una lista de seis a ocho nombres
expected.list: una lista
expected.terms: "debajo los términos, como «pond: lago»"
expected.messages: debajo los mensajes
expected.language: "«extends: es» y los términos y mensajes que cambian"
expected.player: el nombre de un jugador
expected.card: una carta, como 8S
expected.cards: una lista de cartas, como [8S, QD]
expected.want: lo que se pide, como 8
expected.ask: "{{ask: Eli, for: 8}}"
expected.hands: "las cartas de cada jugador, como «Nora: [8S, QD]»"
expected.asks: "una lista como «- {{ask: Eli, for: 8}}»"
expected.scenario: «hands:» y «asks:»
expected.switches: "debajo las reglas, como «book: pair»"
expected.players: "{{min: 2, max: 4}}"
expected.sentence: una frase
expected.sentences: una lista de frases
expected.base: el nombre de un juego incluido, como «pairs»
expected.variant: "«name:» y «rules:», con reglas como «book: pair» debajo y con sangría"

languages.not_a_tag: Escribe un código de idioma, como pl o pt-BR.
languages.too_few_names: Escribe {count} nombres distintos, uno por jugador.
languages.too_few_letters: Escribe cuatro letras separadas por espacios.
languages.repeated_placeholder: Usa un mismo campo {most} veces como máximo.
languages.lone_brace: "Hay una llave {{ o }} suelta. Escribe los campos así: {{name}}."
languages.no_text_form: Las formas necesitan un «text». Si es una frase, ponla entre "comillas".
languages.no_other_case: Hace falta un caso «other», para cuando no valga ningún otro.
languages.in_placeholder: "En {placeholder:quoted}: {problem}"
languages.lacks_entries: >-
  Entradas que faltan en {file} ({count}) y se quedan en el idioma de partida ({language}):
  {keys:list}
languages.retired: >-
  {file}: las páginas ya no tienen estas frases, así que se quedan fuera: {keys:list}.
languages.lacks_forms: "{file}: a «{term}» le faltan las formas {forms:list}."

scenarios.no_asks: El ejemplo no tiene preguntas que mostrar. Añade alguna debajo de «asks:».
scenarios.card_used_up: Ya no queda ninguna carta {code} en la baraja. Nómbrala menos veces.
scenarios.wrong_hands: Estas reglas necesitan de {fewest} a {most} manos, no {hands}.
scenarios.stray_cards: >-
  Sin las demás cartas, nunca se completará un grupo con {codes:list}. Nombra grupos enteros o
  escribe «other_cards: pond».
scenarios.no_cards: No hay ninguna carta en juego. Pon alguna en las manos.
scenarios.no_pond: >-
  Estas reglas reparten todas las cartas, así que no hay estanque. Ponlas todas en las manos, o pon
  en ellas grupos enteros y escribe «other_cards: gone».
scenarios.not_a_card: >-
  {text:quoted} no es una carta. Escribe un valor y un palo (S, H, D, C), como 10H.
scenarios.not_a_rank: "{text:quoted} no es un valor de carta. Escribe uno de estos: {ranks:list}."
scenarios.game_over: La partida termina antes de esta pregunta. Quítala, y también las siguientes.
scenarios.asked_self: >-
  Aquí le toca a {player}, así que no se le puede pedir a {player}. Pide a {targets:or}.
scenarios.asked_empty_hand: Aquí {target} no tiene cartas y no se le puede pedir. Pide a {targets:or}.
scenarios.wrong_player: Aquí {player} no puede pedir a {target}. Pide a {targets:or}.
scenarios.not_begun: >-
  {player} no tiene ninguna carta de ese grupo, así que no puede pedir {want}. Pide
  {wants:or}.{laid}
scenarios.already_held: "{player} ya tiene {want}. Pide {wants:or}."
scenarios.already_laid: "{want} ya está en la mesa. Pide {wants:or}."
scenarios.laid: " ({player} ya ha puesto en la mesa {codes:list}.)"
