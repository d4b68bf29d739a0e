# Model-written. The keys are those of en.yaml, and `rules` words game/switches.py.
title: Crea tu juego de la pesca
too_old: Esta página necesita JavaScript y, como mínimo, Chrome o Edge 112, Firefox 121 o Safari 16.4. Actualiza este navegador o prueba con otro.
private: Tus listas y tus fotos no salen de este equipo. Si es compartido, bórralas en «Mis kits» antes de irte.
use_print: Para imprimir tus páginas, vuelve atrás y pulsa el botón Imprimir de la página.
next: "Siguiente: {step}"
age: "Desde {age} años"
level: "De {youngest} a {oldest} años"
last_level: "Desde {youngest} años"
any_sum: Otra suma
any_tables: Tablas de multiplicar a elegir
usual_game: El juego de siempre
as_in_the_game: Como en el juego
choose_a_picture: Elige una imagen
kits_heading: Mis kits
excerpt: Las filas en cuestión, con sus columnas numeradas
steps: {cards: Cartas, game: Juego, pages: Páginas, paper: Papel}
sources: {playing: Baraja de póker, ready: Una baraja ya hecha, own: Mis propias cartas}

more:
  games: Más juegos
  rules: Reglas de la casa
  words: Mis notas y mi pregunta
  sheets: Más páginas
  cards: Tamaño, dorso y letra de las cartas
  class: Mesas, jugadores y ejemplos
  drawings: Un reloj, monedas, dados…
  removed: Kits borrados

buttons:
  my_kits: Mis kits
  new: Nuevo
  open: Abrir un archivo
  save: Guardar una copia
  save_all: Guardar todos mis kits
  remove_all: Borrar todos mis kits
  site: Juegos ya preparados
  paste: Pegar una lista
  use_list: Usar esta lista
  choose: Añadir archivo o fotos
  find: Buscar imágenes
  undo: ↶ Deshacer
  redo: Rehacer
  add_column: + Añadir columna
  copy_deck: Copiar esta baraja para cambiarla
  own_photo: Una foto mía
  no_picture: Sin imagen
  no_house_rules: Jugar sin ellas
  close: Cerrar
  retry: Reintentar
  board: Proyectar
  html: Descargar HTML
  pdf: Descargar PDF
  print: Imprimir

fields:
  language: Idioma de esta página
  sum: Dos cartas suman
  tables: Tablas
  up_to_twelve: Hasta × 12
  match_by: Cómo se emparejan
  match_text: Cómo se emparejan, con tus palabras
  faces: Palabra e imagen
  copies: Copias de cada carta
  search: Buscar por palabra
  drawing: Tipo de dibujo
  subject: Qué muestra
  title: Título de las páginas
  notes: Tus propias reglas
  notes_of_cards: Reglas que venían con estas cartas
  question: Cómo se pregunta
  "yes": Cómo se dice que sí
  "no": Cómo se dice que no
  level: Edad de los estudiantes
  children: Estudiantes en la clase
  groups: Número de mesas (opcional)
  difficulty: Tres niveles de repaso
  card_size: Tamaño de las cartas
  backs: Dorso de las cartas
  gap: Espacio entre cartas, en mm
  font: Usar mi tipo de letra…
  players: Jugadores
  names: Nombres de los jugadores
  seed: Versión
  scenario: Usar mi propio ejemplo…
  lang: Idioma de las páginas
  speak: Idioma de los jugadores
  paper: Papel
  ink: Tinta

hints:
  playing: Se juega con una baraja normal, así que no hay nada que recortar. Para palabras, cuentas o imágenes, elige una baraja ya hecha o tus propias cartas.
  table: Las cartas de una fila van juntas. Si ninguna fila tiene pareja, cada carta se imprime dos veces. Puedes soltar aquí una hoja de cálculo o fotos.
  list: Una palabra en cada línea, o una palabra, un guion y su pareja. También sirven filas copiadas de una hoja de cálculo.
  preview: Tus páginas aparecerán aquí.
  usual_game: Pregunta, pesca y juega hasta que no queden cartas.
  variants: Tus propias reglas, de un archivo.
  changing: "Tus reglas de la casa siguen cambiando este juego:"
  notes: Una en cada línea. Se imprimen en las reglas, como tuyas.
  question: Escribe tres puntos donde va la palabra.
  gap: Con unos 6 queda un borde para sellar al plastificar.
  difficulty: Más fácil, normal y más difícil. Solo se distinguen por unos puntitos.
  names: Separados por comas.
  seed: Con otro número salen otros ejemplos y preguntas.
  printing: En la ventana de impresión, elige el mismo papel y no cambies la escala ni los márgenes. Para tener un PDF, elige allí «Guardar como PDF».
  kits: >-
    Solo se guardan en este navegador y en esta dirección. «Guardar todos mis kits» da un solo
    archivo, como respaldo o para otro equipo u otra dirección. Ábrelo allí.
  not_promised: "El navegador puede borrar los kits que no uses: guarda una copia."

examples:
  list: "día - noche\nfrío - calor\ngrande - pequeño\narriba - abajo"
  match_text: una palabra y su diminutivo
  question: ¿Te gusta …?
  "yes": Sí, me gusta.
  "no": No, no me gusta.

roles:
  word: Palabra
  match: Pareja
  picture: Imagen
  family: Familia
  ask: Cómo se pide
  caption: Línea pequeña bajo la palabra
  skip: No se imprime

drawings:
  clock: Reloj
  us-coins: Monedas de EE. UU.
  euro-coins: Monedas de euro
  uk-coins: Monedas británicas
  dice: Dados
  tally: Marcas de conteo
  base-ten: Bloques de base diez
  array: Filas de fichas
  ten-frame: Marco de diez
  fraction: Fracción de un círculo
  fraction-bar: Fracción de una barra
  hundred-grid: Cuadrícula de cien
  shape: Figura

choices:
  paper: {letter: Carta, a4: A4}
  ink: {color: Color, low: "Líneas negras, para fotocopiar"}
  card_size: {poker: Como los naipes, large: Grandes, mini: "Mini, para llevar a casa"}
  backs:
    none: Sin dorso
    long-edge: A doble cara, girando por el lado largo
    short-edge: A doble cara, girando por el lado corto
    separate: Primero las caras y luego los dorsos, para impresoras de una cara
  faces: {together: En una carta, apart: En dos cartas que van juntas, pictures: Solo las imágenes}
  match_by: {"": Automático}
  copies: {"": Lo habitual}
  level: {"": Según las cartas}
  players: {"": Cualquier número}
  speak: {"": El mismo idioma}

rules:
  deal:
    question: ¿Cuántas cartas se reparten?
    "{2: 7, 4: 5}": 7 por persona, o 5 con cuatro jugadores o más
    "{2: 7, 3: 5}": 7 por persona, o 5 con tres jugadores o más
    "7": 7 por persona
    "5": 5 por persona
    "4": 4 por persona
    "3": 3 por persona
    all: Toda la baraja, así que no hay estanque
  first_player: {question: "¿Quién empieza?", youngest: La persona más joven, dealers_left: Quien está a la izquierda de quien reparte}
  book:
    question: ¿Qué hay que juntar?
    set: Grupos completos, como los cuatro nueves
    pair: Parejas, como dos nueves
    color_pair: Parejas del mismo color, como los dos nueves rojos
  ranks: {question: "¿Qué naipes se usan?", A-K: Todos, A-9: Del as al 9, A-6: Del as al 6, 2-9: Del 2 al 9}
  jokers: {question: "¿Se usan los comodines?", "false": "No", "true": "Sí, como una pareja más"}
  hands: {question: "¿Quién ve tus cartas?", secret: Solo tú, open: "Todos: están boca arriba"}
  ask_whom: {question: "¿A quién puedes preguntar?", anyone: A cualquiera, left: Solo a quien está a tu izquierda}
  ask_for: {question: "¿Qué pides?", rank: "Cualquier carta de un grupo, como un 9", card: "Una carta exacta, como el 9 de corazones"}
  hand_over: {question: "¿Cuántas de las cartas pedidas se entregan?", all: Todas, one: Solo una}
  go_again: {question: "Si aciertas, ¿vuelves a preguntar?", "true": "Sí, preguntas otra vez", "false": "No, acaba el turno"}
  lucky_fish:
    question: Si robas lo que pediste, ¿vuelves a preguntar?
    "true": Sí, lo enseñas y preguntas otra vez
    "false": No, acaba el turno
  next_player: {question: "¿A quién le toca después de un fallo?", left: A quien está a la izquierda, asked: A quien recibió la pregunta}
  refill:
    question: ¿Cuándo se roban más cartas?
    "1": Quien se queda sin cartas roba una
    "3": Quien se queda sin cartas roba tres
    "5": Quien se queda sin cartas roba cinco
    deal: Quien se queda sin cartas roba tantas como se repartieron
    top_up: Antes de cada pregunta, hasta tener tantas como se repartieron
  ending:
    question: ¿Cuándo acaba la partida?
    all_books: Cuando todas las cartas están en la mesa
    hand_or_pond_empty: Cuando se vacía una mano o el estanque
    first_out: Cuando alguien baja sus últimas cartas
    first_to_3: Cuando alguien tiene 3 grupos o parejas
    first_to_5: Cuando alguien tiene 5 grupos o parejas

said:
  title: Pesca
  starting: Preparándolo todo. Ya puedes ir eligiendo.
  working: Creando tus páginas…
  reading: Leyendo…
  slow: Está tardando mucho. Comprueba la conexión o vuelve a cargar la página.
  making_pdf: Creando tu PDF…
  pages: "{count} página|{count} páginas"
  see_the_note: "{pages}, con un aviso: pulsa aquí para leerlo."
  preview: Tus páginas, tal como se imprimirán
  cards: "{count} cartas"
  to_fix: "{count} por corregir"
  house_rules: "{count} regla de la casa|{count} reglas de la casa"
  set: "{count} ajuste|{count} ajustes"
  as_in_the_game: "{answer} (como en el juego)"
  usual: "{answer} (lo habitual)"
  worked_out: "{answer} (autom.)"
  in_row: "Fila {number}: {text}"
  not_a_number: Escribe un número del {least} al {most}, sin decimales.
  clipped: «{text}» no cabe en la página «{sheet}». Acorta los nombres o las palabras más largas, o quita esa página.
  runs_on: «{sheet}» sigue en otra página.
  print_dialog: >-
    Este navegador no ajusta el papel por sí solo. En la ventana de impresión, elige papel {paper} y 100 %, quita
    los encabezados y pies de página, y activa los fondos. Si una página no cabe, baja la escala hasta que quepa.

  cell: "{role}, fila {number}"
  column_role: Qué es la columna {number}
  column_language: Idioma de la columna {number}
  language: Idioma
  remove_column: Quitar esta columna
  move_under: "Más palabras: ponerlas debajo"
  move_row: Fila {number}. Para moverla, arrástrala o pulsa la flecha arriba o abajo
  remove_row: Quitar la fila {number}
  table_full: Es demasiado para la tabla. Usa solo las filas de una lección.
  has_cards: Tu tabla ya tiene cartas.
  add: Añadir las nuevas debajo
  in_their_place: Poner las nuevas en su lugar, desde esta celda
  beside_pictures: Poner las nuevas en su lugar, junto a las mismas imágenes
  without_pictures: Poner las nuevas en su lugar y quitar las imágenes anteriores
  in_a_new_kit: Empezar otro kit con las nuevas y conservar este
  no_pictures: No se encontró ninguna imagen. Prueba con una palabra más sencilla o usa una foto tuya.
  in_use: «{name}» ya forma parte de este kit.
  too_large: «{name}» es demasiado grande. Guarda solo la lista en un archivo nuevo o usa imágenes más pequeñas.
  not_a_photo: >-
    Este navegador no puede abrir la imagen «{name}». Guárdala como JPEG: en un Mac, ábrela con Vista Previa y
    elige Exportar; en Windows, ábrela con Fotos y elige Guardar como.
  unreadable: No se pudo abrir «{name}». Si es una carpeta, ábrela y elige los archivos que contiene.

  kit_name: Nombre de este kit
  new_kit: Kit nuevo
  welcome_back: ¡Hola de nuevo! ¿Por dónde quieres empezar?
  go_on: Seguir con mi último kit, «{name}»
  start_anew: Empezar un kit nuevo y conservar ese
  earlier_work: Mi trabajo anterior
  earlier_work_open: Tu trabajo anterior es ahora este kit. Lo encontrarás en «Mis kits».
  earlier_work_listed: Tu trabajo anterior es ahora el kit «{name}», en «Mis kits».
  my_kits: Mis kits ({count})
  copy_of: "{name} (copia)"
  copy: Copiar
  rename: Cambiar el nombre
  remove: Borrar
  bring_back: Recuperar
  remove_them: >-
    ¿Borrar para siempre todos los kits de este navegador, también los de «Kits borrados»? No se
    puede deshacer.
  kept: Guardado en este navegador
  other_language: Las páginas de este kit conservan su idioma. Puedes cambiarlo en el paso 4.
  set_aside: Tus cartas siguen en este kit, en «{choice}», con su pregunta y sus respuestas si las tienen.
  question_stays: Tu pregunta «{text}» también se usa con estas cartas. Puedes cambiarla en el paso 2.
  opened: «{name}» se abrió como otro kit. Los que tenías están en «Mis kits».
  back_in: Has vuelto al kit «{name}».
  is_a_copy: Esta es la copia. El original queda como estaba.
  saved_as: «{name}» está en tus descargas. Para cambiar este kit y conservar el original, cópialo en «Mis kits».
  all_kits: Todos mis kits
  all_saved_as: >-
    «{name}» está en tus descargas. Para recuperar estos kits, ábrelo aquí con «Abrir un archivo».
  restored: Se ha añadido {count} kit a «Mis kits».|Se han añadido {count} kits a «Mis kits».
  already_here: "{count} kit de este archivo ya está aquí.|{count} kits de este archivo ya están aquí."
  not_restored: No se pudo añadir el kit «{name}». {text}
  not_all_kits: >-
    «{name}» está dañado, o lo guardó una versión más reciente de esta página. Vuelve a guardar tus
    kits donde los hiciste.
  kept_as: Guardado en este navegador como «{name}»
  not_kept: Sin guardar. Guarda una copia.
  cannot_keep: Este navegador no puede guardar tu trabajo. Pulsa «Guardar una copia» antes de cerrar esta página.
  leave_it: Este navegador no ha podido guardar este kit. Si no has guardado una copia, se perderá.
  leave: Salir de todos modos
  in_another_tab: Ese kit también está en otra pestaña, así que tus cambios se guardan en un kit aparte, «{name}».

  not_loaded: Una parte de esta página no se ha cargado. Comprueba la conexión y reinténtalo, o vuelve a cargar la página.
  server_stopped: El programa de este equipo se ha detenido. Inícialo de nuevo con «gofish-print serve» y reinténtalo.
  no_answer: No ha funcionado. Reinténtalo, o guarda una copia y vuelve a cargar esta página.
  print_series: Imprimir las {count} listas con estas opciones
  series_made: >-
    Cada una de las {count} listas es ahora un kit. Este es el primero, y los demás están en «Mis
    kits».
  making_list: Preparando la lista {number} de {count}…
  in_list: «{name}» aún no se puede imprimir. {text}
