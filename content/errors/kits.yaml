too_large: A kit may hold {megabytes} MB at most. Use fewer or smaller pictures.
not_a_kit: This is not a kit that the maker saved.
several: This file holds several kits. Open it in the maker, and save the one that you want.
from_a_later_version: A later version of gofish-print saved this kit. Update yours to open it.
wrong_value: "{key:quoted} is damaged in this kit. Save it again from the maker."
bad_file_name: "{name:quoted} cannot be the name of a file here. Rename the file."
