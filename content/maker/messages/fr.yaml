# This translation is model-written. Each message has the placeholders of its English: that in
# en.yaml, or else in errors/.

marks.quoted: « {text} »
marks.or: " ou "
marks.and: " et "

maker.in_row: "Ligne {line} : {problem}"
maker.in_file: "{file}, ligne {line} : {problem}"
maker.choice: "{label} {sample:quoted_and}"

table.no_word: "{beside:quoted} n’a pas de mot. Écrivez-en un, ou supprimez la ligne."
table.spoiled: "{text:quoted} n’est peut-être pas ce que vous vouliez : les tableurs modifient certaines cellules. Retapez-le."
table.two_columns: >-
  « Famille », « Forme dans la question » et « Petite ligne sous le mot » ne peuvent avoir qu’une
  colonne chacune.
table.too_large: Cette liste est trop longue pour le tableau. Copiez les lignes d’une séance, et collez-les.
table.no_cards_to_copy: >-
  Ce paquet est calculé à partir d’une somme : il n’a pas de lignes à copier.
table.list_not_read: "La liste {name:quoted} n’a pas pu être lue, le tableau est donc vide. {problem}"
table.no_sheets: Cochez au moins une chose à imprimer.
table.found: "Images trouvées : {count}. Appuyez sur une image pour la changer."
table.not_found: "Aucune pour {words:quoted_list}{more}. Appuyez sur + pour chercher, ou pour mettre une photo."
table.nothing_to_find: >-
  Aucun mot n’attend d’image. Tapez d’autres mots, ou appuyez sur une image ou sur + pour la
  changer.
table.unknown_kind: >-
  Impossible d’utiliser {name:quoted}. Enregistrez la liste en classeur Excel ou en CSV, ou copiez-la et collez-la ici.
table.players: "Un paquet suffit pour {most} joueurs."
table.other_picture: "Vérifiez l’image de {words:quoted_list}. Elle vient peut-être d’un autre mot."
table.as_it_is: Tout mettre dans le tableau, et y indiquer le rôle de chaque colonne
table.which_sense: >-
  Plusieurs images sont possibles pour {words:quoted_list}. Appuyez sur + pour en choisir une.

decks.read_words: "{books} mots donnent {cards} cartes.{taken_for:joined}"
decks.read_pictures: "{books} images donnent {cards} cartes.{taken_for:joined}"
decks.read_sets: "{books} familles de {size} donnent {cards} cartes.{taken_for:joined}"
decks.matched_by: >-
  Le lien entre les cartes a été déduit de votre liste. Vérifiez-le et changez-le au besoin.
decks.sound_alike: "{words:quoted_and} se prononcent de la même façon : faites épeler le mot demandé."
decks.same_words: >-
  Les lignes {lines:list} et {last} ont {texts:quoted_and} dans des familles différentes, et les
  enfants vont les confondre. Changez-en une si possible. Aucune question ni aucun exercice n’en
  dépend.
decks.same_picture: >-
  Les lignes {lines:list} et {last} ont la même image dans des familles différentes, et les enfants
  vont les confondre. Changez-en une si possible. Aucune question ni aucun exercice n’en dépend.
decks.repeated: "Ce qui est en double ne sert qu’une fois : {words:quoted_list}."
decks.numbers_left_out: "Nombres laissés de côté, faute de complément : {numbers:list}."
decks.needs_cards: Il faut au paquet « words: », « sets: » ou une somme dans « sum: ».
decks.needs_a_gap: Dans {text:quoted}, mettez trois points, une seule fois, à la place du mot.
decks.too_many_rows: >-
  Un paquet peut avoir {most} cartes au plus. Copiez les lignes d’une seule séance dans une nouvelle
  liste.
decks.too_many_cards: >-
  Cela fait {cards} cartes, et un paquet peut en avoir {most}. Copiez les lignes d’une seule séance
  dans une nouvelle liste.
decks.too_few_cards: >-
  Il faut au moins {fewest} mots ou familles pour jouer. Pour l’instant, il y en a {books}.
decks.copies_of_sets: >-
  Votre liste associe des cartes différentes : laissez « Exemplaires de chaque carte » sur « Comme
  d’habitude ».
decks.one_copy: Une carte seule ne fait pas une paire. Imprimez-en au moins 2 par mot.
decks.another_picture: "{word:quoted} a déjà une autre image."
decks.family_row: >-
  Il faut à {word:quoted} une famille, et pas de carte associée. Mettez une carte par ligne, ou une
  famille entière par ligne.
decks.share: "Les lignes {lines:list} et {last} ont {text:quoted} en commun. "
decks.shared_cards: "{shared:joined}Une carte commune va avec n’importe laquelle de ses partenaires."
decks.tangled_rows: >-
  {shared:joined}Les joueurs ne sauraient pas quelles cartes vont ensemble. Reformulez la carte
  commune sur une ligne, ou supprimez cette ligne.
decks.no_partner: Aucune carte ne va avec {word:quoted}. Écrivez-en une, ou supprimez la ligne.
decks.uneven_set: >-
  La famille de {word:quoted} a {size} cartes, alors que la plupart en ont {usual}. Ajoutez ou
  retirez des cartes pour arriver à {usual}.
decks.file: Le fichier {name:quoted}
decks.picture_of: L’image de {word:quoted}
decks.heic: >-
  {subject} est une photo HEIC. Enregistrez-la en JPEG : sur Mac, ouvrez-la dans Aperçu et
  choisissez Exporter ; sous Windows, ouvrez-la dans Photos et choisissez Enregistrer sous.
decks.bad_picture: "{subject} {reason}. Enregistrez de nouveau l’image en PNG."
decks.cut_to_a_shape: >-
  {subject} a une découpe impossible à imprimer. Dans le classeur, rognez l’image en rectangle ou en
  ovale.
decks.too_many_pixels: a plus de {millions} millions de pixels
decks.not_a_picture: n’est pas une image PNG, JPEG, WebP, GIF ou AVIF complète
decks.svg_too_large: dépasse les {kilobytes} ko permis pour un SVG
decks.svg_broken: n’est pas une image PNG, JPEG ou SVG lisible
decks.not_svg: n’est pas une image SVG
decks.svg_active: contient un script, une animation ou une autre image
decks.svg_reaches_out: renvoie à un autre fichier ou à une adresse web
decks.svg_framed: est un SVG rogné, pivoté ou retourné
decks.svg_too_many_parts: a trop d’éléments à dessiner
decks.not_an_emoji: "{text:quoted} n’est ni un seul émoji ni le nom d’un fichier d’image."
decks.no_pictures: Il n’y a pas d’images ici. Ajoutez des fichiers PNG ou JPEG.
decks.not_pictures: " Ce qui n’est pas une image est laissé de côté : {names:quoted_list}."
decks.needs_a_word: Il faut à une famille un mot dans « word », ou bien seulement des images.
decks.copies_of_playing_cards: >-
  Les cartes à jouer vont déjà par quatre : laissez « Exemplaires de chaque carte » sur « Comme
  d’habitude ».
decks.unequal: "Vérifiez la ligne {line} : {card:quoted} n’est pas égal à {other:quoted}."
decks.must_be_equal: >-
  {card:quoted} n’est pas égal à {other:quoted}. Corrigez, ou choisissez un autre lien entre les
  cartes.
decks.other_match: Le lien choisi ne convient pas à ces cartes. Choisissez-en un autre.
decks.faces_need_words: >-
  On ne peut chercher et placer des images que pour une liste de mots ou d’images. Prenez une telle
  liste, ou annulez ce choix.
decks.own_match: >-
  Avec les cartes à jouer, les sommes et les familles, le lien entre les cartes est déjà connu.
  Retirez celui que vous avez indiqué.
decks.apart_from_what: >-
  Un mot et son image sur deux cartes forment déjà une paire : il ne peut y avoir ni doubles ni
  familles. Mettez-les sur la même carte, ou n’imprimez que les images.
decks.needs_a_picture: >-
  {word:quoted} n’a pas d’image. Ajoutez-en une, ou mettez le mot et l’image sur la même carte.
decks.which_is_spoken: Les joueurs demandent {word:quoted}. Si ce n’est pas la bonne langue, indiquez la langue de chaque colonne.
decks.no_picture_found: Aucune image n’a été trouvée pour {words:quoted_list}{more}.
decks.and_more: " et {count} de plus"
decks.other_language: >-
  Les mots à partir de {word:quoted} n’ont pas d’image, car ils semblent être dans une autre langue.
  Indiquez la langue de leur colonne.
decks.no_such_table: Les tables de multiplication vont de 1 à {most}. Écrivez par exemple times-6-7.
decks.no_partners: >-
  Aucune carte ne va avec {word:quoted}. Écrivez-en une aux lignes {lines:list}, ou supprimez ces
  lignes.
decks.some_pictures: >-
  Chaque mot doit aller avec son image, mais {count} mots n’en ont pas, comme {words:quoted_list}.
  Donnez-leur une image, ou mettez le mot et l’image sur une seule carte.
decks.sets_too_large: >-
  Ces familles sont trop grandes : {word:quoted} a {size} cartes, et une famille peut en avoir
  {most} au plus. Réduisez-les, ou indiquez au-dessus des colonnes lesquelles sont des cartes.
decks.sizes_differ: >-
  Les familles n’ont pas toutes la même taille. La plupart ont {usual} cartes, mais {word:quoted} en
  a {size}. Ajoutez ou retirez des cartes aux lignes {lines:list} pour arriver à {usual}.
decks.in_most_rows: "{problem} Il en va de même aux lignes {lines:list}."
decks.left_off: "Ceci est laissé de côté, car aucune carte n’a de place prévue : {texts:quoted_list}."
decks.no_such_sum: La somme doit aller de {least} à {most}.
decks.copies_set_aside: >-
  Ces familles sont faites de cartes différentes : le nombre d’exemplaires choisi ne sert donc pas.
decks.faces_set_aside: >-
  Aucun mot n’a ici d’image à placer : votre choix pour le mot et l’image ne sert donc pas.
decks.match_set_aside: >-
  Il n’y a pas de cartes associées : le lien que vous avez choisi ne sert donc pas.
decks.match_text_set_aside: >-
  Le lien entre ces cartes est déjà connu : votre formulation ne sert donc pas.
decks.asked_otherwise: >-
  À la ligne {line}, on demande {word:quoted} en disant {ask:quoted}. Vérifiez que les deux vont
  ensemble.
decks.no_rhyme: >-
  Vérifiez la ligne {line} : {card:quoted} ne semble pas rimer avec {other:quoted}. Aucun exemple ni exercice ne les associe.
decks.other_sound: >-
  Vérifiez la ligne {line} : {card:quoted} ne semble pas commencer comme {other:quoted}. Aucun exemple ni exercice ne les associe.
decks.no_opposite: >-
  Vérifiez la ligne {line} : {card:quoted} ne semble pas être le contraire de {other:quoted}. Aucun exemple ni exercice ne les associe.
decks.odd_set: >-
  Deux cartes d’une même famille font une paire, mais celle de {word:quoted} en a {size} : il en
  reste une. Ajoutez une carte, ou retirez-en une.
decks.alike_pictures: >-
  Les lignes {lines:list} et {last} ont les images {texts:quoted_and}, trop proches sans leurs mots.
  Changez-en une si possible. Aucune question ni aucun exercice n’en dépend.
decks.which_sense: >-
  {word:quoted} a plusieurs sens et reste sans image. Vous pouvez choisir parmi {pictures:list}.

diagrams.bad_ten_frame: Une boîte de dix montre de 0 à 20. Écrivez par exemple 7.
diagrams.bad_hundred_grid: Une grille de cent montre de 0 à 100. Écrivez par exemple 75.
diagrams.bad_fraction: >-
  Une fraction peut valoir {wholes} au plus, avec jusqu’à {parts} parts. Écrivez par exemple 3/4.
diagrams.bad_clock: >-
  Une horloge indique une heure de 0:00 à 23:59. Écrivez par exemple 4:30, ou 4 pour quatre heures.
diagrams.bad_coins: >-
  Une carte montre de 1 à {most} pièces, chacune d’une de ces valeurs : {worths}. Écrivez par
  exemple 50+10+1.
diagrams.bad_dice: Une carte montre de 1 à {most} dés, chacun de 1 à 6. Écrivez par exemple 5 ou 3+4.
diagrams.bad_tally: Les bâtons de comptage vont de 1 à {most}. Écrivez par exemple 7.
diagrams.bad_base_ten: Le matériel de base dix montre de 1 à {most}. Écrivez par exemple 234.
diagrams.bad_array: >-
  Il peut y avoir de 1 à {most} rangées de 1 à {most} jetons. Écrivez 3x4 pour 3 rangées de 4.
diagrams.needs_a_colon: Pour que {text:quoted} soit dessiné, écrivez {typed}.

lists.title: " Titre : {text:quoted}."
lists.header: " En-têtes : {texts:quoted_list}."
lists.lines_left_out: " Titres ou notes laissés de côté : {texts:quoted_list}."
lists.pictures_left_out: " Images laissées de côté, car elles ne vont avec aucune carte : {count}."
lists.one_worksheet: >-
  Seule la feuille {name:quoted} a été lue. Pour utiliser {others:quoted_or}, copiez ses lignes et
  collez-les ici.
lists.which_encoding: >-
  Ce fichier ne dit pas comment ses lettres sont codées. Quelle écriture est la bonne ? Si aucune ne
  l’est, copiez la liste et collez-la ici.
lists.reads: on lit
lists.which_cards: Quelles cartes une ligne comme celle-ci doit-elle donner ?
lists.as_sets: "{count} familles de cartes qui vont ensemble, comme"
lists.as_words: "{count} mots ou expressions, comme"
lists.as_families: "{count} familles, comme {family:quoted} avec"
lists.maybe_header: >-
  {texts:quoted_list} : est-ce un en-tête, ou faut-il l’imprimer sur des cartes ?{others}
lists.and_others: " Même question pour {texts:quoted_and}."
lists.heading_or_no_partner: >-
  Aucune carte ne va avec {texts:quoted_list}. Si c’est une carte, ajoutez sa carte associée. Ou
  est-ce un en-tête ?{others}
lists.as_a_heading: un en-tête, puis {then}
lists.which_role: À quoi sert la colonne {number}, avec {texts:quoted_list} ?
lists.part_filled: >-
  Les lignes n’ont pas toutes la même taille : seules certaines ont quelque chose dans la colonne
  {number}, comme {texts:quoted_list}. Si ce sont des cartes, mettez-en autant sur chaque ligne.
  Sinon, que doivent donner les lignes ?
lists.alternate_lines: Cette ligne va-t-elle avec la suivante, et ainsi de suite ?
lists.which_blocks: >-
  Cette liste est faite de blocs. Quelles cartes doit donner celui qui commence ici ?
lists.which_worksheet: Sur quelle feuille se trouve la liste ?
lists.holds: "{name:quoted}, qui contient"
lists.no_deck_on: >-
  La feuille {names:quoted_or} ne donne pas de paquet. Pour savoir pourquoi, copiez ses lignes et
  collez-les ici.
lists.debris: >-
  {text:quoted} contient {debris}. Retirez cela de la liste, sauf si vous le voulez sur la carte.
lists.cloze: un texte à trous d’Anki, qui s’imprimerait comme du code
lists.tex: une formule en TeX, qui s’imprimerait comme du code
lists.picture_in_text: une image parmi les mots, qui s’imprimerait comme du code
lists.tags: de la mise en forme, qui s’imprimerait comme du code
lists.or_mend: Si rien de cela ne convient, corrigez cette ligne. {problem}
lists.unknown_kind: Enregistrez la liste en .txt, .md, .csv, .tsv, .xlsx ou .yaml.
lists.no_worksheets: >-
  Seul un classeur a des feuilles, et cette liste n’en est pas un. Ajoutez-la de nouveau sans
  choisir de feuille.
lists.empty: Écrivez ou collez votre liste, ou choisissez un fichier.
lists.too_wide: Une liste peut avoir {most} colonnes au plus.
lists.too_many_roles: >-
  Votre liste a changé depuis que vous avez indiqué le rôle des colonnes. Collez-la ou ajoutez-la de
  nouveau.
lists.no_word_column: Il faut une colonne pour les mots.
lists.two_columns: >-
  « Famille », « Forme dans la question » et « Petite ligne sous le mot » ne peuvent avoir qu’une
  colonne chacune. Changez celle qui est en trop.
lists.no_word: "Aucune carte ne va avec {text:quoted} : il manque le mot."
lists.open_quote: Le guillemet (") avant {text:quoted} n’est jamais fermé. Fermez-le ou retirez-le.
lists.became_a_date: >-
  Le tableur a changé cette cellule en date ({shown:quoted}). Mettez la colonne au format Texte,
  puis retapez la cellule.
lists.error_cell: >-
  Cette cellule affiche l’erreur {value:quoted}. Mettez-la au format Texte, puis retapez-la.
lists.workbook_too_large: >-
  Ce classeur est trop gros. Enregistrez seulement la liste dans un nouveau classeur.
lists.not_a_workbook: Ce classeur .xlsx ne s’ouvre pas. Enregistrez-le de nouveau, sans mot de passe.
lists.in_cell: "{cell} : {problem}"
lists.is_a_date: >-
  Le tableur a changé cette cellule en date, ou l’affiche autrement selon le pays. Mettez la colonne
  au format Texte, puis retapez la cellule.
lists.unsaved_formula: >-
  Le résultat de cette formule n’est pas enregistré. Ouvrez le classeur et enregistrez-le de
  nouveau.
lists.number_format: >-
  Le format de ce nombre ne peut pas être repris. Mettez-le au format Texte, puis retapez-le.
lists.cannot_raise: >-
  {text:quoted} ne peut pas être imprimé en exposant ou en indice. Retapez-le en caractères normaux.
lists.picture_in_cell: >-
  Cette image est dans sa cellule. Faites un clic droit dessus, choisissez « Placer sur les
  cellules », puis enregistrez de nouveau.
lists.two_pictures: >-
  Il y a deux images sur la ligne de {word:quoted}. Placez chacune sur la ligne de son mot.
lists.picture_without_word: >-
  Il y a une image sur cette ligne, mais pas de mot. Placez-la sur la ligne de son mot.
lists.column_left_out: " La colonne {number} est laissée de côté. Elle commence par {texts:quoted_list}."
lists.hidden_left_out: " Les lignes et les colonnes masquées sont laissées de côté."
lists.not_asked: " Cette liste peut se lire de plusieurs façons : vérifiez ses cartes."
lists.without_column: "sans la colonne {numbers:list} : {then}"
lists.without_columns: "sans les colonnes {numbers:list} : {then}"
lists.several: >-
  Ce fichier contient {count} listes, de {first:quoted} à {last:quoted}. Chacune est-elle un jeu ?
lists.as_a_game_each: "{count} jeux, un par liste, comme"
lists.as_one_game: Un seul jeu avec toutes les listes, comme
lists.only_one: >-
  Une seule liste a été trouvée, donc un seul jeu. Pour séparer des listes, mettez au-dessus de
  chacune un titre comme « Semaine 1 ».
lists.too_many_lists: >-
  Ce fichier contient {count} listes, et on peut en faire {most} à la fois. Coupez-le en deux.
lists.above_the_lists: "Ces lignes ne sont dans aucune liste : {texts:quoted_list}."
lists.left_off: "sans cette ligne : {then}"

options.unknown: "{what} {name:quoted} n’existe pas.{nearest}{known}"
options.nearest: " Vouliez-vous dire {name:quoted} ?"
options.known: " Choix possibles : {names:list}."
options.more: Il restera ensuite d’autres choses à corriger.
options.out_of_range: Il faut un nombre de {least} à {most}.
options.too_many_cards: >-
  Un document contient {most} cartes au plus. Imprimez moins de paquets pour la classe.
options.copies_need_a_deck: >-
  Ceci ne sert que pour une liste de mots. Choisissez « Comme d’habitude ».
options.not_a_font: Ce n’est pas une police. Choisissez un fichier .ttf ou .otf complet.
options.too_many_notes: Les règles ont de la place pour {most} notes au plus.
options.too_many_names: Il y a {names} prénoms, et on joue à {most} au plus.
options.same_name: Deux joueurs s’appellent {name:quoted}. Ajoutez une initiale à l’un d’eux.
options.scenario_seats: >-
  Votre exemple fait jouer {names:list}. Laissez « Joueurs » sur « Peu importe » et effacez les
  prénoms.
options.no_cards: >-
  Vous avez choisi comment imprimer les cartes. Pour les imprimer, cochez-les parmi les pages.
options.deck_too_small: >-
  Ce paquet est trop petit pour {players} joueurs : ses {cards} cartes suffisent pour {most}.
  Complétez-le jusqu’à {needed} cartes.
options.players_range: Ce jeu se joue de {fewest} à {most} joueurs, pas à {players}.
options.players_exact: Ce jeu se joue à {most} joueurs, pas à {players}.
options.names_for_players: Il y a {names} prénoms pour {players} joueurs.
options.ready_deck_too_small: >-
  Ce paquet est trop petit pour {players} joueurs : ses {cards} cartes suffisent pour {most}. Faites
  de plus petits groupes, ou choisissez un paquet plus grand.
options.groups_do_not_suit: >-
  On ne peut pas répartir {children} élèves en {groups} groupes pour ce jeu, prévu pour {fewest} à
  {most} joueurs. Laissez vide le nombre de groupes.
options.too_few_children: Il faut au moins {fewest} élèves pour ce jeu.
options.too_many_groups: >-
  Cela ferait {groups} groupes, et un document en compte {most} au plus. Imprimez en deux fois, par
  demi-classe.
options.players_are_a_class: >-
  « Joueurs » est le nombre de personnes à une table. Indiquez {players} dans « Élèves dans la
  classe ».
options.several_documents: Avec each_list, il y a un document par liste. Appelez render_each.

things.backs: Le dos de carte
things.card: La carte
things.card_size: La taille de carte
things.deck: Le paquet
things.difficulty: La difficulté
things.faces: La disposition
things.form: La forme
things.format: Le format
things.topic: Le sujet
things.ink: Le mode d’impression
things.key: La clé
things.kind_of_column: Le type de colonne
things.kind_of_match: Le lien entre cartes
things.language: La langue
things.message: Le message
things.option: L’option
things.paper: Le papier
things.placeholder: Le champ
things.player: Le joueur
things.plural_form: La forme de pluriel
things.sheet: La page
things.switch: La règle
things.term: Le terme
things.variant: Le jeu
things.worksheet: La feuille
things.shape: La figure

rules.not_a_rule: Écrivez NOM=VALEUR, par exemple book=pair.
rules.extends_without_end: >-
  Ces fichiers renvoient sans fin les uns aux autres. Partez d’un des jeux fournis.
rules.extends_no_file: >-
  Ces règles reposent sur le fichier {name:quoted}, qui n’est pas fourni. Recopiez ses règles dans
  le vôtre.
rules.fewest_over_most: >-
  Le minimum de joueurs, {fewest}, dépasse le maximum, {most}. Changez l’un des deux.
rules.odd_sets: >-
  Des familles de {size} cartes ne se partagent pas en paires. Choisissez un jeu où l’on réunit des
  familles entières.
rules.identical_cards: >-
  Ce paquet a des cartes identiques : on ne peut donc pas demander une carte précise.
rules.back_and_forth: >-
  Si le tour s’arrête dès qu’on obtient une carte et que les cartes se donnent une à une, la partie
  peut ne jamais finir. Laissez rejouer celui qui obtient une carte{alternative}.
rules.or_pairs: ", ou faites réunir des paires"
rules.over_at_once: >-
  Si tout est distribué, il n’y a pas de pioche et la partie finirait aussitôt. Choisissez une autre
  fin.
rules.needs_three: >-
  Pour distribuer toutes les cartes, il faut au moins trois joueurs : à deux, toutes les demandes
  réussiraient.
rules.no_hand_size: >-
  Ces règles ne distribuent rien à moins de {fewest} joueurs. Choisissez combien de cartes
  distribuer.
rules.too_few_cards: "{cards} cartes ne suffisent pas pour {players} joueurs. Ajoutez-en au paquet."
rules.no_pond_left: >-
  Avec {hand} cartes pour chacun des {players} joueurs, il ne reste aucune des {cards} cartes pour
  la pioche. Distribuez-en {most} au plus, ou choisissez moins de joueurs.
rules.needs_playing_cards: >-
  Il faut pour cela toutes les cartes à jouer. Choisissez « Cartes à jouer », ou prenez une autre
  règle ou un autre jeu.
rules.too_few_ranks: Il reste trop peu de cartes. Gardez au moins {fewest} valeurs.
rules.jokers_need_pairs: >-
  Les deux jokers ne peuvent faire qu’une paire. Faites réunir des paires, ou retirez les jokers.
rules.left_needs_a_pond: >-
  Pour ne demander qu’à son voisin de gauche, il faut une pioche. Distribuez moins de cartes, ou
  laissez demander à n’importe qui.
rules.out_of_reach: >-
  Ce paquet ne donne que {most} familles ou paires : personne ne pourrait gagner. Choisissez une
  autre fin.
rules.deal_shrunk: >-
  {file} distribue trop de cartes pour ce petit paquet : les pages en distribuent donc moins. Pour
  garder ce nombre, choisissez-le dans les règles maison.
rules.endless: Une partie avec ces règles ne s’est pas terminée. Changez-en une.
rules.whole_sets: >-
  Des familles de {size} cartes ne se partagent pas en paires : on réunit donc des familles
  entières.
rules.whole_deck: >-
  Avec des cartes à jouer, ce jeu n’en utilise que quelques-unes. Avec ce paquet, il les utilise
  toutes.
rules.not_with_this_deck: >-
  Ce paquet ne permet pas la règle du jeu pour « {switch} » : la règle habituelle s’applique.
rules.game_set_aside: >-
  Le jeu {name:quoted} demande des cartes à jouer : il ne sert donc pas avec ce paquet.
rules.colors_set_aside: >-
  Les paires rouges ou noires demandent des cartes à jouer : cette règle ne sert donc pas avec ce
  paquet.
rules.jokers_set_aside: >-
  Les jokers demandent des cartes à jouer : cette règle ne sert donc pas avec ce paquet.
rules.ranks_set_aside: >-
  Seules les cartes à jouer peuvent être réduites à quelques valeurs : ce paquet sert donc en
  entier.

pages.too_long_for_a_card: >-
  {text:quoted} est trop long pour être lu sur une carte. Raccourcissez-le, ajoutez une espace ou
  choisissez des cartes plus grandes.
pages.does_not_fit: >-
  {text:quoted} ne tient pas sur sa page. Raccourcissez les prénoms ou les mots les plus longs, ou
  retirez cette page.
pages.runs_on: Une des fiches déborde sur une autre page.
pages.not_drawn: >-
  Le PDF n’a pas pu être créé. Appuyez sur « Imprimer », puis choisissez « Enregistrer au format
  PDF ».
pages.no_font: >-
  Aucune police disponible ne contient {letter:quoted}{others}. Appuyez sur « Imprimer », ou
  utilisez votre propre police.
pages.other_letters: " (ni d’autres lettres : {count})"
pages.card_not_printed: "{text:quoted} ne peut pas être imprimé. {reason}"
pages.no_pango: >-
  Cet ordinateur ne peut pas créer de PDF tout seul. Appuyez sur « Imprimer », puis choisissez
  « Enregistrer au format PDF ».
pages.no_browser_prints: >-
  Cet ordinateur ne peut pas créer de PDF tout seul. Appuyez sur « Imprimer », puis choisissez
  « Enregistrer au format PDF ».

kits.too_large: >-
  Un kit peut faire {megabytes} Mo au plus. Utilisez moins d’images, ou des images plus petites.
kits.not_a_kit: Ce fichier n’est pas un kit enregistré depuis cette page.
kits.from_a_later_version: >-
  Ce kit vient d’une version plus récente de cette page. Ouvrez-le là où il a été créé.
kits.wrong_value: Dans ce kit, {key:quoted} est abîmé. Enregistrez de nouveau le kit.
kits.bad_file_name: Un fichier ne peut pas s’appeler {name:quoted} ici. Renommez-le.
kits.several: Ce fichier contient plusieurs kits. Ouvrez-le avec « Ouvrir un fichier ».

files.too_large: Un fichier peut faire {megabytes} Mo au plus.
files.text_too_large: Un fichier texte peut faire {kilobytes} ko au plus.
files.not_text: Ce texte est illisible. Enregistrez-le en UTF-8.
files.unknown_encoding: "{name:quoted} n’est pas le nom d’un encodage, comme windows-1250 ou gbk."
files.other_encoding: >-
  Ce fichier n’est pas écrit en {name:quoted}. Enregistrez-le en UTF-8 et ajoutez-le de nouveau.
files.no_folder: La liste nomme le fichier {name:quoted}. Ajoutez-le aussi.
files.text_too_long: "{text:quoted} est trop long. Ramenez-le à {longest} caractères."
files.unprintable: "{text:quoted} contient un caractère impossible à imprimer. Retapez-le."
files.not_yaml: >-
  Ce n’est pas du YAML valide. Indentez avec des espaces, sans tabulations, fermez chaque crochet ou
  accolade, et mettez entre "guillemets" tout texte qui contient un deux-points ou commence par un
  symbole.
files.control_characters: Ce fichier contient des caractères qui ne sont pas du texte.
files.second_document: Un second document commence ici. Retirez son « --- ».
files.alias: >-
  Les alias ne sont pas lus. Écrivez la valeur en entier, ou mettez le * entre "guillemets".
files.too_deep: Les listes peuvent s’emboîter sur {most} niveaux au plus.
files.the_key: Le contenu de {key:quoted}
files.the_file: Le fichier
files.wrong_text: "{subject} ne peut pas être {text:quoted}. Écrivez {expected}."
files.empty: "{subject} est vide. Écrivez {expected}."
files.wrong_list: "{subject} ne peut pas être une liste. Écrivez {expected}."
files.wrong_keys: "{subject} ne peut pas avoir de clés. Écrivez {expected}."
files.list_too_long: Cette liste peut avoir {longest} éléments au plus.
files.missing_key: Il manque « {key} ». Ajoutez cette clé et écrivez {expected}.
files.misplaced_key: "{key:quoted} va sous « {parent}: ». Placez cette clé là, en retrait."
files.repeated_key: "{key:quoted} figure déjà à la ligne {line}. N’en gardez qu’un."

expected.text: du texte
expected.whole: un nombre entier de {least} à {most}
expected.one_of: "{words:quoted_or}"
expected.either: "{first}, ou bien {second}"
expected.hand_sizes: "des nombres de cartes comme {{2: 7, 4: 5}}"
expected.span: une suite de valeurs, comme « A-6 »
expected.first_to: quelque chose comme « first_to_5 »
expected.each_language: "un texte par langue, comme {{en: cat, fr: chat}}"
expected.words: une liste comme [chat, chien]
expected.pictures: une image ou une liste d’images
expected.set: "{{word: chat, match: cat}}"
expected.question: une question comme « As-tu … ? »
expected.sets: une liste de familles
expected.numbers: une liste comme [1, 2, 3]
expected.preset: le nom d’un jeu fourni
expected.standards: une liste comme [RF.K.3c]
expected.deck: « title: », puis « words: », « sets: » ou « sum: »
expected.entry: du texte, entre "guillemets" s’il commence par {{
expected.forms: ses formes
expected.sounds: une liste de débuts de mots, comme [a, e]
expected.sound_change: "{{word: ma, becomes: mon, before: [a, e]}}"
expected.tag: un code de langue, comme pl ou pt-BR
expected.names: une liste de six à huit prénoms
expected.list: une liste
expected.terms: "les termes en dessous, comme « pond: talon »"
expected.messages: les messages en dessous
expected.language: "« extends: fr », puis les termes et les messages à changer"
expected.player: le prénom d’un joueur
expected.card: une carte, comme 8S
expected.cards: une liste de cartes, comme [8S, QD]
expected.want: ce qui est demandé, comme 8
expected.ask: "{{ask: Eli, for: 8}}"
expected.hands: "les cartes de chaque joueur, comme « Nora: [8S, QD] »"
expected.asks: "une liste comme « - {{ask: Eli, for: 8}} »"
expected.scenario: « hands: » et « asks: »
expected.switches: "les règles en dessous, comme « book: pair »"
expected.players: "{{min: 2, max: 4}}"
expected.sentence: une phrase
expected.sentences: une liste de phrases
expected.base: le nom d’un jeu fourni, comme « pairs »
expected.variant: "« name: » et « rules: », avec des règles comme « book: pair » en retrait dessous"

languages.not_a_tag: Écrivez un code de langue, comme pl ou pt-BR.
languages.too_few_names: Donnez {count} prénoms différents, un par joueur.
languages.too_few_letters: Donnez quatre lettres, séparées par des espaces.
languages.repeated_placeholder: Utilisez un même champ {most} fois au plus.
languages.lone_brace: "Une accolade {{ ou }} est toute seule. Écrivez les champs ainsi : {{name}}."
languages.no_text_form: >-
  Il faut un « text » parmi les formes. Si c’est une phrase, mettez-la entre "guillemets".
languages.no_other_case: Il faut un cas « other », pour quand aucun autre ne convient.
languages.in_placeholder: "Dans {placeholder:quoted} : {problem}"
languages.lacks_entries: >-
  Entrées absentes de {file} ({count}), qui restent dans la langue de départ ({language}) :
  {keys:list}
languages.retired: >-
  {file} : ces phrases ne figurent plus sur les pages et sont laissées de côté : {keys:list}.
languages.lacks_forms: "{file} : il manque à « {term} » les formes {forms:list}."

scenarios.no_asks: L’exemple n’a aucune demande à montrer. Ajoutez-en sous « asks: ».
scenarios.card_used_up: Il ne reste plus de {code} dans le paquet. Nommez cette carte moins souvent.
scenarios.wrong_hands: Ces règles demandent de {fewest} à {most} mains, pas {hands}.
scenarios.stray_cards: >-
  Sans les autres cartes, aucune famille ne peut se faire avec {codes:list}. Nommez des familles
  entières, ou écrivez « other_cards: pond ».
scenarios.no_cards: Aucune carte n’est en jeu. Mettez-en dans les mains.
scenarios.no_pond: >-
  Ces règles distribuent toutes les cartes : il n’y a pas de pioche. Mettez-les toutes dans les
  mains, ou mettez-y des familles entières et écrivez « other_cards: gone ».
scenarios.not_a_card: >-
  {text:quoted} n’est pas une carte. Écrivez une valeur et un symbole (S, H, D, C), comme 10H.
scenarios.not_a_rank: >-
  {text:quoted} n’est pas une valeur de carte. Écrivez l’une de celles-ci : {ranks:list}.
scenarios.game_over: La partie est finie avant cette demande. Retirez-la, ainsi que les suivantes.
scenarios.asked_self: >-
  Ici, c’est à {player} de jouer : on ne peut pas demander à {player}. Demandez à {targets:or}.
scenarios.asked_empty_hand: >-
  Ici, {target} n’a pas de cartes : on ne peut rien lui demander. Demandez à {targets:or}.
scenarios.wrong_player: Ici, {player} ne peut pas demander à {target}. Demandez à {targets:or}.
scenarios.not_begun: >-
  {player} n’a aucune carte de cette famille et ne peut donc pas demander {want}. Demandez
  {wants:or}.{laid}
scenarios.already_held: "{player} a déjà {want}. Demandez {wants:or}."
scenarios.already_laid: "{want} est déjà sur la table. Demandez {wants:or}."
scenarios.laid: " ({player} a déjà posé {codes:list}.)"
