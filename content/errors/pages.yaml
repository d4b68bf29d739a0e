too_long_for_a_card: >-
  {text:quoted} is too long to read on a card. Shorten it, put a space in it, or use
  --card-size large.
does_not_fit: >-
  {text:quoted} does not fit on the {sheet} sheet. Shorten the longest names or card texts, or
  leave that sheet out.
runs_on: The {sheet} sheet runs on to another page.
not_drawn: "The page could not be drawn: {reason}"
no_font: No font has {letter:quoted} (U+{code_point:04X}){others}. Give one that does with --font.
other_letters: ", or {count} more of the letters"
card_not_printed: "{text:quoted} cannot be printed. {reason}"
no_pango: |-
  PDF and PNG need Edge, Chrome or the Pango library, and none was found. Do one of these:
    Add --format html, open that file in any browser, and print it.
    Install Edge or Chrome.
    {install}
no_browser_prints: |-
  {reasons:joined}Do one of these:
    Add --format html, open that file in any browser, and print it.
    {install}
browser_switched_off: |
  {browser} cannot make the PDF: whoever manages this computer has switched off its headless mode.
browser_hung: |
  {browser} had not made the PDF after {seconds} seconds, and was stopped.
browser_failed: |
  {browser} could not make the PDF. Its headless mode may be switched off on this computer.
made_by_browser: |-
  {browser} made this PDF, as the Pango library is missing. It is not PDF/UA, the standard for screen readers. For one that is:
    {install}
made_by_browser_for_a_site: |-
  A browser made the site’s PDFs, as the Pango library is missing. They are not PDF/UA, the standard for screen readers. For ones that are:
    {install}
more_than_planned: >-
  The browser made {pages} pages where {planned} were planned. Look through them before you print
  on both sides.
install_with: "Install Pango: {command}"
install_with_homebrew: "Install Pango with Homebrew (brew.sh): brew install pango"
install_with_msys2: >-
  Install Pango from a shell of MSYS2 (msys2.org): pacman -S mingw-w64-ucrt-x86_64-pango
install_somehow: Install your package manager’s “pango” package.
