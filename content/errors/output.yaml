needs_a_name: "{count} pictures need a file name or a folder."
is_an_input: "{path:quoted} is an input file. Choose another --output."
unwritable: "Cannot write {path:quoted}: {reason}."
already_there: "{path:quoted} is already there. Choose another name."
wrong_suffix: "{path:quoted} is no name for {format} output. Change its suffix, or --format."
not_a_folder: >-
  {path:quoted} is a file, and a name with no ending such as .pdf is taken for a folder. Choose
  another --output.
not_a_document: >-
  {path:quoted} is already there, and is not a PDF, HTML or PNG file, so it was left as it is.
  Choose another --output.
not_our_page: >-
  {path:quoted} is already there, and is not an earlier page of this document. Move it, or choose
  another --output.
another_site: >-
  {folder:quoted} holds another site, or files that were changed since this one was built:
  {paths:quoted_list}. Move them, or choose a new folder.
port_in_use: "Cannot use port {port}: {reason}. Try another --port."
not_an_address: "{url:quoted} is not a web address. Write it as https://example.org/rules.html."
no_https: >-
  {url:quoted} would be looked for inside your own site. Put https:// before it, or ./ if it is a
  folder or file beside your page.
in_use: >-
  Cannot replace “{name}”, which may be open in a viewer or another program. Close it and try
  again, or choose another --output. The file is as it was.
each_needs_a_folder: >-
  Each list gets its own file, so --output must be a folder, such as term/, and not {path:quoted}.
