not_a_tag: Write a language tag, such as pl or pt-BR.
too_few_names: List {count} different names, one for each seat.
too_few_letters: List four letters, with spaces between.
repeated_placeholder: Use a placeholder {most} times at most.
lone_brace: A {{ or }} has no partner. Write placeholders as {{name}}.
no_text_form: Forms need a “text”. If this is a sentence, put "quotes" around it.
no_other_case: A choice needs an “other”, for when nothing else fits.
in_placeholder: "In {placeholder:quoted}: {problem}"
lacks_entries: "{file} lacks {count} entries, which stay in {language}: {keys:list}"
retired: "{file}: the sheets no longer have these sentences, so they are left out: {keys:list}."
lacks_forms: "{file}: “{term}” lacks the forms {forms:list}."
