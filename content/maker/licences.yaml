# What the built maker hands on beside its wheels and OpenMoji, which bring their own licence texts.
# Each `file` in licences/ is an unchanged copy: the Mozilla licence from Debian's base-files, and the
# others from their own releases.
- name: Pyodide
  note: By the Pyodide contributors and Mozilla, under the Mozilla Public License 2.0.
  address: https://github.com/pyodide/pyodide
  file: pyodide.txt
- name: Python
  note: >-
    By the Python Software Foundation, as built by Pyodide. Modules that this page never uses are left
    out of its standard library.
  address: https://www.python.org/
  file: python.txt
- name: Libraries built into Python
  note: >-
    Expat, libffi, libmpdec, zlib, Zstandard and others, each under its owners’ terms, which Python’s
    documentation gives.
  address: https://docs.python.org/3/license.html
- name: Emscripten
  note: >-
    Part of Pyodide. By the Emscripten authors, under the MIT License or the University of
    Illinois/NCSA Open Source License.
  address: https://github.com/emscripten-core/emscripten/blob/main/LICENSE
- name: musl
  note: Part of Pyodide. By Rich Felker and others, under the MIT License.
  address: https://musl.libc.org/
- name: bzip2
  note: Part of Pyodide. By Julian Seward, under the bzip2 licence.
  address: https://sourceware.org/bzip2/
- name: liblzma
  note: Part of Pyodide. By the XZ Utils authors, in the public domain or under the BSD Zero Clause License.
  address: https://tukaani.org/xz/
- name: SQLite
  note: Part of Pyodide. Its authors have put it in the public domain.
  address: https://www.sqlite.org/copyright.html
- name: HarfBuzz
  note: Part of uharfbuzz.
  address: https://github.com/harfbuzz/harfbuzz
  file: harfbuzz.txt
- name: The CMU Pronouncing Dictionary
  note: By Carnegie Mellon University. It tells how English words are said.
  address: https://github.com/cmusphinx/cmudict
  file: cmudict.txt
