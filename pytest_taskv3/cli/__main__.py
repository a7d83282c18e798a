from pytest_taskv3.cli.main import main

raise SystemExit(main())
