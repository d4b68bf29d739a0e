"""Opens users’ files, and checks what is typed in them. It knows no cards and no game."""
