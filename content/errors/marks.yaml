# How a message quotes text and joins a list.
quoted: “{text}”
or: " or "
and: " and "
