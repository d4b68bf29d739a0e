"""Page templates and styles, shipped as the package gofish_print_templates."""
