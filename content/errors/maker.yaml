in_row: "Row {line}: {problem}"
in_file: "{file}, line {line}: {problem}"
choice: "{label} {sample:quoted_and}"
needs_npm: >-
  The maker needs npm, to fetch Pyodide. Install Node.js from nodejs.org, or leave out --maker.
needs_pip: >-
  The maker needs pip, to fetch its libraries. Run “python -m ensurepip”, or leave out --maker.
fetch_failed: |-
  The maker could not be built, as {program} failed. Check that you are online. It said:
  {said}
wrong_hash: |-
  The maker was not built, as a file that {program} fetched is not the one that was tested. Clear {program}’s cache and try again. If that does not help, do not trust its source.
  {said}
no_licence: The maker was not built, as {name} comes with no license text to pass on.
