from gofish_print.cli import main

main()
