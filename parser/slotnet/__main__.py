from slotnet.cli import main

main()
