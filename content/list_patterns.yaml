# What the list reader looks for. A list of regular expressions stands for any one of them.
# [^\W\d] is a letter of any alphabet.

# ---- Files

encodings: [utf-8, utf-8-sig, utf-16, utf-16-be, utf-16-le, utf-32, utf-32-be, utf-32-le, big5hkscs,
  cp932, cp949, euc_jis_2004, euc_kr, gb18030, iso2022_jp_2, cp874, koi8-r, koi8-u, cp1250, cp1251,
  cp1252, cp1253, cp1254, cp1255, cp1256, cp1257, cp1258]
mac_and_dos: [macroman, cp850]
# Where word processors put it. Mac and DOS text has letters at the same codes.
punctuation: ['[‘’“”]', '[…•–—£€½¼¾\xa0](?![a-z])']
# Offered whatever the detector says.
common_encodings: [windows-1250, windows-1251, macintosh]
line_end: ['\r\n', '[\r\v\f\x85\u2028\u2029]']
excel_setting: ['"?sep=(.)"?[,;\t]*']
anki_setting: ['#(separator|html|columns|if matches|(?:tags|deck|notetype|guid)(?: column)?):(.*)']
# A heading or a remark, as in "# Animals". In a CSV file, "# of legs,animal" is a row of cells.
heading_in_text: ['(?:#{1,6}|//|--|%|;;) ++([^\t]++)']
heading_in_csv: ['(?:#{1,6}|//) ++((?:[^\t,;]|, )++)']

# ---- Marks that start an entry

# Each goes only if those around it count up.
list_number:
  - '(?:[(\[]|No\. ?)?(?P<number>\d{1,4}) ?(?:\.[-)]|[.)\]、．）])(?:\s++|(?=[^\W\d])|$)'
  - '\(?(?P<letter>[A-Za-z])[.)]\s++(?=\S)'
# Each goes if most entries start with some mark.
list_mark:
  - '(?:[-*–—]\s|[+>]\s(?=[^\W\d])|o\t|[-*•]$)\s*+(?:\[[ x]\]\s++)?'
  - '(?:\(?(?:[ivxIVX]{1,5})[.)]|#\d{1,3})\s++(?=\S)'
  - '(?:[QA][.:]|(?:Question|Answer|Front|Back|Word|Term|Meaning|Definition):)\s++(?=\S)'
  - '[一二三四五六七八九十]{1,3}[、．.]'
  - '[✅✏⭐🔹🔸👉]\ufe0f?\s'
  - '\[[ x]\]\s++'  # a box or a line to tick
  - '[☐□] ?(?=[^\W\d]{2}|\w$)'
  - '_++ (?=\w+$)'
# Always goes. \uf0… are Word's own.
bullet: ['[•·●○◦▪■➢➤►✓✔①-⑳\uf0a7\uf0b7\uf0d8\uf0fc]\s*+(?=\w)']
# May belong on the card, as in "1 cat" or "-ing".
doubtful_mark:
  - '\s*+(?P<number>\d{1,3}[.)]?)(?:\s*+[-–—:,;]\s*+|\s++)(?!x ?\d)(?=[^\W\d]|[¿¡])'
  - '\s*+-(?=[^\W\d]|[¿¡])'
# The gap before a further numbered entry on the same line.
next_entry: ['(?<=\S)\s++(?=\(?\d{1,3}[.)]\s*+[^\W\d])']
# After a word or two, but not in "Name: ______" or "We sat on the ______".
line_to_write_on:
  - '(?i)^\s*+(?!name|date|nom)((?:[^\W\d_]|[''’-])++(?: [^\W\d_]++)?)?(?:[\s:–-]*+_{4,}+)++\s*+$'

# ---- Separators

separator_names: {tab: "\t", '\t': "\t", comma: ",", semicolon: ";", pipe: "|", colon: ":",
  dash: "-", –: "-", —: "-", space: " ", spaces: "  ", lines: "\n", none: "",
  →: "->", ⇒: "->", ➔: "->", ➜: "->", "-->": "->", "=>": "->"}
# A first row of known headings settles which of these it is.
heading_separators: ["\t", "|", ";", ",", "-", "=", ":", "/", "  "]
# How each may be typed, the surest first.
spellings:
  ",": [',(?!,*+ )(?!$)', ',']
  ";": [';(?!;*+ )(?!$)', ';']
  "|": ['(?<!\\)\|']
  " ": ['\s++']
  "  ": ['\s{2,}+']
  "(": ['\(|\)$']
  "...": ['[.…]{2,}+|…']
  ".": ['\.\s']
  "->": ['<?[-=]{1,2}>|[→⇒➔➜]']
# These part a line only between words, and one list may mix them.
word_marks:
  "-": '\s[-–—]{1,3}\s|(?<=\w\w)(?:\s[-–—]{1,3}(?![>\d])|[-–—]\s(?![-–—=:]))|[–—]'
  ":": '\s?::++|:\s|：'
  "=": '(?<![<>=])=(?![>=])'
# Between words, any of these may have been meant as a separator.
sign: ['[-/\\:;<>~*+#@|·–—•\u2190-\u21ff\u2794-\u27bf，、；＝－،=]++', '\(', '\.{3}']
# So may these, where a card starts like this.
hints:
  ",": '(?!.*[.!?。]["”»]?$).*,(?!\d{3}\b)|.*, ?\w+,'  # in a sentence, only between single words
  ".": '[^\W\d_]{4,}\. '  # "shell. I found a shell."
  "=": '[^_?□☐=]+=[^_?□☐]+$'  # not in "3 + __ = 10"
  ":": '.*\d ?[+×x*÷] ?\d+ ?:'  # after a sum
  "-": '.*\d ?[+×x*÷] ?\d+ ?[-–]'
  " ": '.*(?:[\u0370-\u1dff\u3040-\ud7ff] [A-Za-z]|[a-z] [\u0370-\u1dff\u3040-\ud7ff])'  # two scripts

# ---- Lines that are no cards

note:
  - '(?:name|date|class|nombre|fecha|nom|prénom|datum)\b ?(?::$|: ?_|_|\.{3})'  # to fill in
  - '[^\W\d][^:_]{0,20}: ?___'
  - '#[^\W\d]+$'  # a tag
  - 'total:? [\d.,]+$'
  - '\*(?=.* ).{2,60}(?<!\*)$'  # a footnote
  - '©|www\.|http|page \d'
  - '(?:table|sheet) ?1$'  # what a program calls any table
# Titles with a number, beside those that headers.yaml gives under `counted`.
numbered_title: ['\d(?:st|nd|rd|th|\.)? (?:grade|klasse)\b', '第.{1,3}[课課周単单]']
# "Card 2", "hsk_level" and "partOfSpeech".
column_name: ['[^\W\d_]+[ _]?\d', '[^\W_]+(?:_[^\W_]+)+', '[a-z]+[A-Z][a-z]+',
  '(?i:(?:12|24)[- ]hour(?: clock| time)?)', '-[a-z]{1,4}']
# A line across the page, or a Markdown table's or code block's.
rule: ['[\s|:]*+[-=_*~]{2}[-=_*~\s|:+]*+', '\|[ :]*+-[- |:]*+', '```\w*+',
  '\s*+[•·●○◦▪■➢➤►\uf0a7\uf0b7\uf0d8\uf0fc]\s*+']  # a bullet with nothing after it

# ---- Markup

sound: ['\[sound:[^\[\]]*+\]']
html: ['(?i:</\w++>|\S ?<br ?/?>|<img |&#?\w{2,8};)']
html_blocks: [br, div, p, li, ol, ul, hr, h1, h2, h3, h4, h5, h6]
# Dropped from any list, less the words in their groups.
decoration:
  - '(?<![\w*])(?:\*{1,3}(?=[^\s*])([^*]++)(?<=\S)\*{1,3}|`([^`]++)`)(?![\w*])'
  - '(?<=[^\W\d_]{2}) ?\*++\s*+$|^\*++(?=[^\W\d_]{2})'  # a footnote's star
# And these from Markdown.
markdown:
  - '(?<!\w)_{1,2}(?=\S)([^_]++)(?<=\S)_{1,2}(?!\w)'
  - '\[\[([^\[\]]++)\]\]'
  - '(?<!!)\[([^\[\]]++)\]\([^()\s]*+\)'
  - '\\(\|)'
# What would print as code, by its name in errors/lists.yaml.
debris:
  cloze: '\{\{c\d+::'
  tex: '\\[(\[]|\[latex\]|\[\$\$?\]|\$\$.|\\[a-z]+\{|\$[^$]*\\[a-z]|^\$[^$]*[\^_].*\$$'
  picture_in_text: '<img |!\[.*\]\('
  tags: '</\w+>|\[anki:'

# ---- Spreadsheets

months: [jan, janv, ene, gen, feb, févr, fev, mar, mars, mrz, mär, apr, abr, avr, may, mai, mag, jun,
  juin, giu, jul, juil, lug, aug, ago, août, sep, sept, set, oct, okt, ott, out, nov, dec, dez, déc,
  dic]
# 1/2, taken for a date, is saved as 2-Jan, 01-feb or 02. Jan.
date: ['(?:\d\d?[-/]|0\d\. )([^\W\d]{3,4})\.?', '([^\W\d]{3,4})\.?-\d\d']
error_cell: ['#(?:NAME\?|VALUE!|REF!|DIV/0!|NUM!|N/A|ERROR!)']
# Those that a workbook names by number alone. It spells out any currency but the dollar.
number_formats:
  0: 'General'
  1: '0'
  2: '0.00'
  3: '#,##0'
  4: '#,##0.00'
  5: '$#,##0;($#,##0)'
  6: '$#,##0;($#,##0)'
  7: '$#,##0.00;($#,##0.00)'
  8: '$#,##0.00;($#,##0.00)'
  9: '0%'
  10: '0.00%'
  11: '0.00E+00'
  12: '# ?/?'
  13: '# ??/??'
  18: 'h:mm AM/PM'
  19: 'h:mm:ss AM/PM'
  20: 'h:mm'
  21: 'h:mm:ss'
  37: '#,##0;(#,##0)'
  38: '#,##0;(#,##0)'
  39: '#,##0.00;(#,##0.00)'
  40: '#,##0.00;(#,##0.00)'
  41: '#,##0;(#,##0);"-"'
  42: '$#,##0;$(#,##0);$"-"'
  43: '#,##0.00;(#,##0.00);"-"'
  44: '$#,##0.00;$(#,##0.00);$"-"'
  49: '@'

# How a workbook shows a cell that is false or true.
truth_values:
  en: [FALSE, TRUE]
  es: [FALSO, VERDADERO]
  fr: [FAUX, VRAI]
  de: [FALSCH, WAHR]
