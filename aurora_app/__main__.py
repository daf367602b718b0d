from aurora_app.cli.main import main

main()
