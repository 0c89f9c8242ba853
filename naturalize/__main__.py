from naturalize.cli import main

main(prog_name="naturalize")
