"""Lists of each kind of match."""

import re

from helpers import file

TIMES = "6 x 3,18\n6 x 7,42\n7 x 4,28\n7 x 6,42\n6 x 8,48\n7 x 5,35\n7 x 7,49"
RHYMES = "cat,hat\ndog,log\nred,bed\nfox,box\nbee,tree\ncar,star"
SPANISH = "la mesa,table\nla silla,chair\nla cama,bed\nla luz,light\nel sol,sun\nel mar,sea"
SHORT = "do not,don’t\nwe will,we’ll\nI am,I’m\nis not,isn’t\nyou are,you’re\nit is,it’s"
EQUAL = "1/2,0.5\n2/4,50%\n1/4,0.25\n3/4,0.75\n1/5,0.2\n1/10,0.1"
# A list and its options, the kind that fits it, and what the holder of a card says.
LISTS = {
    "words": ("cat\ndog\ncow\npig", {}, "same", "cat", "“cat”"),
    "rhymes": (f"Word,Rhyme\n{RHYMES}", {}, "rhyme", "red", "a rhyme for “red”"),
    "first sounds": ("Word,First sound\nbat,bed\ncat,cup\ndog,dig\nfox,fan", {}, "first-sound", "cup", "something that starts like “cup”"),
    "first letters": ("Word,First sound\nbat,b\ncat,c\nsun,s\nfox,f", {}, "first-sound", "sun", "something that starts with s"),
    "named sounds": ("Word,First sound\nbat,b\ncat,c\nship,sh\nfox,f", {}, "first-sound", "ship", "something that starts with the sound sh"),
    "opposites": ("Word,Opposite\nhot,cold\nup,down\nbig,small\nwet,dry", {}, "opposite", "dry", "the opposite of “dry”"),
    "letters": ("A,a\nB,b\nC,c\nD,d", {}, "letter", "b", "the letter B"),
    "times of day": ("16:30,4:30 pm\n13:00,1 pm\n9:15,9.15 am\n20:45,8:45 PM", {}, "time", "16:30", "16:30"),
    "facts": (TIMES, {}, "value", "7 x 4", "a card worth 28"),
    "fractions": (EQUAL, {}, "value", "50%", "a card worth 50%"),
    "money": ("25¢ + 10¢,35¢\n$1 - 40¢,$0.60\n5¢ × 3,15¢\n50¢ + 50¢,$1", {}, "value", "5¢ × 3", "a card worth 15¢"),
    "amounts": ("word,picture\n3,ten-frame:3\n4,ten-frame:4\n5,ten-frame:5\n6,ten-frame:6", {}, "value", "4 (picture)", "a card worth 4"),
    "pictures": ("word,picture\ncat,🐈\ndog,🐕\ncow,🐄\npig,🐖", {}, "picture", "cow (picture)", "“cow”"),
    "languages": (f"Spanish,English\n{SPANISH}", {}, "translation", "bed", "“la cama”"),
    "English first": ("English,Spanish\nsun,sol\nsea,mar\nbed,cama\neye,ojo", {}, "translation", "bed", "“cama”"),
    "definitions": ("Term,Definition\nlava,rock\ndelta,mouth\nfog,cloud\nhail,ice", {}, "meaning", "ice", "“hail”"),
    "long matches": ("lava,rock that has melted\ndelta,land at a mouth\nfog,a very low cloud\nhail,ice from the sky", {}, "meaning", "ice from the sky", "“hail”"),
    "contractions": (SHORT, {}, "partner", "do not", "“don’t”"),
    "the other way": (SHORT, {}, "partner", "don’t", "“do not”"),
    "larger sets": ("go,went,gone\nsee,saw,seen\neat,ate,eaten\ndo,did,done", {}, "partner", "saw", "anything that goes with “saw”"),
    "shared rows": ("luego,then\ndespués,then\nya,now\nhoy,today", {}, "partner", "ya", "anything that goes with “ya”"),
}  # fmt: skip


def listed(rows, **options):
    has_headings = re.match("Word|word|Term|Spanish|English", rows) is not None
    return {"deck": file(rows, "Ours.csv"), "header": has_headings, **options}
