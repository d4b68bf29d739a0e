"""SVG pictures as drawing programs save them. All that says "secret" or is #bad must not be kept."""

from base64 import b64decode

from helpers import file
from pictured import pictures_on_cards

from gofish_print import Options, Source, render


def svg(inside):
    return f"""<?xml version="1.0"?><!-- secret --><svg xmlns="http://www.w3.org/2000/svg"
      xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:ink="urn:secret" viewBox="0 0 100 100"
      ink:docname="/home/secret/a.svg" id="secret-root" aria-label="secret">{inside}</svg>""".encode()


BOX = '<rect x="10" y="10" width="50" height="50" {}/>'
SEEN, UNSEEN = BOX.format('fill="green"'), '<circle cx="50" cy="50" r="40" fill="#bad" {}/>'
DRAWINGS = {name: svg(inside) for name, inside in {
    "notes": f"""<title>secret</title><desc>secret</desc><metadata><ink:who>secret</ink:who></metadata>
      <?secret?>secret<flowRoot>secret</flowRoot>
      <g ink:label="secret" data-name="secret" class="secret" style="-ink-font:secret;/*secret*/">
      secret<a href="#secret">{SEEN}</a></g>""",
    "attributes": SEEN + "".join(UNSEEN.format(how) for how in (
        'display="none"', 'visibility="hidden"', 'opacity="0"',
        'opacity="0.0"', 'fill-opacity="0"')),
    "styles": SEEN + "".join(UNSEEN.format(f'style="{how}"') for how in (
        "display:none", "visibility:hidden", "opacity:0", "fill:none")),
    "layers": f"""<g style="display:none"><text y="20">secret</text>{UNSEEN.format('display="inline"')}</g>
      <g visibility="hidden">{UNSEEN.format("")}{BOX.format('visibility="visible"')}</g>""",
    "sheets": f"""<style>/* secret */ .secret-a, #secret-b, g > .secret-c {{ display: none }}
      .secret-d {{ fill: blue }} rect {{ fill: red; stroke: black }} .secret-unused {{ fill: #bad }}
      .secret-e {{ opacity: 0 !important }}</style>{BOX.format('class="secret-d" fill="#bad"')}
      {UNSEEN.format('class="secret-a"')}{UNSEEN.format('id="secret-b"')}
      <g>{UNSEEN.format('class="secret-c"')}</g>{UNSEEN.format('class="secret-e" style="opacity:1"')}""",
    "definitions": f"""<defs><linearGradient id="secret-a"><stop stop-color="red"/>
      <stop offset="1" stop-color="blue"/></linearGradient><linearGradient id="secret-b" xlink:href="#secret-a"/>
      <linearGradient id="secret-c"><stop stop-color="#bad"/></linearGradient>{UNSEEN.format('id="secret-d"')}
      </defs><symbol id="secret-e">{UNSEEN.format("")}</symbol><g fill="url(#secret-b)">{BOX.format("")}</g>
      <use href="#secret-d" display="none"/><rect width="9" height="9" fill="url(#secret-c)" opacity="0"/>""",
    "used from a hidden layer": f"""<g display="none">{BOX.format('id="secret-a"')}{UNSEEN.format("")}</g>
      <symbol id="secret-b" viewBox="0 0 200 200">{SEEN}</symbol>
      <use xlink:href="#secret-a" x="30" y="30" fill="blue"/><use href="#secret-b" width="100" height="100"/>""",
    "clips and masks": f"""<clipPath id="secret-a"><circle cx="30" cy="30" r="25" fill="none"/>
      {UNSEEN.format('display="none"')}</clipPath><mask id="secret-b"><rect width="40" height="99" fill="white"/></mask>
      <g clip-path="url(#secret-a)"><g mask="url(#secret-b)">{SEEN}</g></g>""",
    "patterns and markers": f"""<defs><pattern id="secret-a" width="10" height="10" patternUnits="userSpaceOnUse">
      <rect width="5" height="5"/></pattern><marker id="secret-b" markerWidth="9" markerHeight="9">
      <circle cx="4" cy="4" r="4"/></marker></defs>{BOX.format('fill="url(#secret-a)"')}
      <path d="M10 80h60" fill="none" marker-end="url(#secret-b)"/>""",
    "filters": f"""<filter id="secret-a"><feGaussianBlur in="SourceAlpha" stdDeviation="3" result="secret-b"/>
      <feMerge><feMergeNode in="secret-b"/><feMergeNode in="SourceGraphic"/></feMerge></filter>
      {BOX.format('fill="red" filter="url(#secret-a)"')}""",
    "text": """<text y="40" font-size="20">a<title>secret</title>b<tspan fill="red">c</tspan>d</text>
      <text y="80" display="none">secret</text><text y="80" fill="none">secret</text>""",
}.items()}  # fmt: skip
# WeasyPrint follows none of these, so the picture that was drawn is the one that a browser shows.
FOR_BROWSERS = {name: svg(inside) for name, inside in {
    "unknown parts": f"""{SEEN}<ink:view>{UNSEEN.format("")}</ink:view>{UNSEEN.format('visibility="collapse"')}""",
    "media": f"""<style>@media all {{ circle {{ DISPLAY: None }} }} @media (width: 1px) {{ rect {{ fill: #bad }} }}
      </style>{SEEN}{UNSEEN.format("")}""",
    "variables": f"""<style>:root {{ --secret-a: green; --secret-b: #bad }} rect {{ fill: var(--secret-a) }}</style>
      {BOX.format("")}""",
    "text on a path": """<defs><path id="secret a" d="M0 90 90 10"/></defs><text><textPath href="#secret%20a">a<tspan
      display="none">secret</tspan>b</textPath></text>""",
    "quoted": f"""<radialGradient id="secret"><stop stop-color="red"/><stop offset="1"/></radialGradient>
      {BOX.format('style="fill: url(&quot;#secret&quot;)"')}""",
}.items()}  # fmt: skip


def deck_with(drawing):
    rows = "word,picture\na,a.svg\nb,shape:star\nc,shape:oval\nd,shape:heart"
    return Source("a.csv", rows.encode(), pictures=(file(drawing, "a.svg"),))


def as_printed(drawing):
    """What the HTML holds of it."""
    html = render(Options(deck=deck_with(drawing), sheets=["cards"], format="html")).data
    return b64decode(pictures_on_cards(html)["a"].partition(",")[2])
